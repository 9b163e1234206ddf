"""Each kind of move that another beats in every deal, and the search that finds them."""

from random import Random

import pytest

from benchmarks.blunders.__main__ import FAMILIES, blunders
from benchmarks.blunders.judging import beaten, open_cards
from engine.games import GAMES
from engine.match import Match
from engine.moves import PASS, Move, bid, play
from engine.players import decide
from engine.players.tricks.auction._last_tricks import OpenCards
from engine.players.tricks.auction.by_rule import by_the_book
from engine.players.tricks.auction.layout import layout_for
from engine.players.tricks.auction.outlook import prospects_of
from tests.engine.players.tricks_tables import choices, sound_players, stacked, turns


def judged(match: Match, move: Move):
    return FAMILIES[match.game.family].judge(match, move, Random(1))


def first_slip_by_the_book(table: str, kind: str) -> Match:
    """A position of that kind in which the rules of thumb alone go wrong."""
    for seed in range(300):
        for match in turns(table, "easy", seed):
            view = match.view(match.waiting[0])
            if view.trump and len(view.legal) > 1 and kind == stage_of(view):
                blunder = judged(match, by_the_book(match.game, view))
                if blunder and blunder.in_every_deal:
                    return match
    raise AssertionError("none turned up")


def stage_of(view) -> str:
    return f"stock of {view.stock}" if view.stock else f"{len(view.hand)} left"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "kind"),
    [
        ("touti", "2 left"),
        ("touti-must-beat", "3 left"),
        ("cruce", "2 left"),
        ("cruce-3", "3 left"),
        ("cruce-2", "7 left"),
        ("cruce-2", "stock of 2"),
    ],
)
def test_a_card_that_another_always_beats_is_not_played(table: str, kind: str) -> None:
    match = first_slip_by_the_book(table, kind)
    for level in ("medium", "hard"):
        move = decide(match.game.key, level, match.view(match.waiting[0]), 1).move
        assert judged(match, move) is None


@pytest.mark.parametrize("table", ["cruce", "cruce-3", "touti", "touti-both"])
def test_the_last_tricks_are_solved_as_the_engine_would(table: str) -> None:
    late = [
        m
        for seed in range(4)
        for m in turns(table, "random", seed)
        if len(m.view(m.waiting[0]).hand) == 3
    ]
    for match in late:
        game, view = match.game, match.view(match.waiting[0])
        side, layout = (
            view.seat % len(view.score),
            layout_for(game, view.must_beat, view.trump, view.seats),
        )

        def result(end, game=game, side=side) -> int:
            return prospects_of(game, game.goal_of(end), end.score, side)

        own = OpenCards(game, layout, view).worth_in(match.state.hands)
        engines = next(open_cards(game, [match.state], result))
        assert list(map(own, view.legal)) == list(map(engines, view.legal))
    assert late


@sound_players
def test_the_last_to_speak_takes_a_bid_that_is_sure_to_win_the_match(level: str) -> None:
    match = stacked("cruce", "|||Kh Qh 9c Jd 9d 9s", "pass, pass, pass", score=(0, 10))
    assert judged(match, PASS).better == bid(1)
    assert choices(level, match) == {"bid 1"}


def test_a_bid_above_what_wins_the_match_is_found() -> None:
    hand, rules = "11o 2o 1c 3c 12c 11c 6c 5c 1e 11b", {"contract_scoring": 1}
    match = stacked("touti", f"|||{hand}", "pass, pass, pass", score=(0, 560), **rules)
    assert judged(match, bid(110)).better == bid(70)
    assert judged(match, bid(70)) is None


@sound_players
def test_toruro_does_not_keep_the_lower_card_of_a_suit(level: str) -> None:
    match = stacked("toruro", "12c 11c 10c||", turn_up="4o", all_play_first=1)
    assert judged(match, Move("discard", ("12c", "11c"))).kind == "exchange"
    assert choices(level, match) <= {
        "discard 10c 11c 12c",
        "discard 10c 11c",
        "discard 10c",
        "keep",
    }


def test_a_move_is_beaten_only_by_one_that_is_never_worse_and_mostly_better() -> None:
    def verdict(*rivals: int):
        one, other = play("Ah"), play("Th")
        return beaten("card", one, (one, other), ({one: 0, other: r}.__getitem__ for r in rivals))

    assert verdict(1, 2, 1).in_every_deal
    assert not verdict(1, 0, 1).in_every_deal
    assert verdict(1, 0, 0) is verdict(5, 5, -1) is None


@pytest.mark.slow
@pytest.mark.parametrize("key", ["cruce", "touti", "toruro"])
def test_the_search_catches_a_random_player(key: str) -> None:
    assert next(blunders(GAMES[key], "random", 200, 1))
