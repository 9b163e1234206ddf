"""Positions on which every good Truco player agrees."""

from collections import Counter
from dataclasses import replace

import pytest

from engine.game import Deal, Setup
from engine.games import GAMES
from engine.moves import Move
from engine.players import LEVELS, decide
from engine.truco.state import RAISE
from engine.truco.view import TrucoView

sound_players = pytest.mark.parametrize("level", ["medium", "hard"])


def position(
    key: str,
    hands: str,
    moves: str = "",
    score: tuple[int, ...] = (),
    *,
    signals: bool = False,
    turn_up: str = "7s",
    seat: int | None = None,
    **rules: int,
) -> TrucoView:
    """The awaited seat's view. Seat 0 leads, and Paulista's top cards are the queens."""
    game, dealt = GAMES[key], tuple(tuple(hand.split()) for hand in hands.split("|"))
    deal = Deal(dealt, turn_up if game.turns_up else None)
    state = game.start(Setup(len(dealt), {"signals": 1, **rules}, score))
    if rules.get("pica_pica"):
        state = state._replace(dealt=dealt)  # as after an ordinary hand
    state = game.deal(state, deal)
    for move in filter(None, moves.split(",")):
        verb, *cards = move.split()
        state = game.apply(state, game.waiting(state)[0], Move(verb, tuple(cards)))
    for signaller in range(len(dealt)):
        if signals and game.may_signal(state, signaller):
            state = game.signal(state, signaller)
    view: TrucoView = game.view(state, game.waiting(state)[0] if seat is None else seat)
    return view


def choices(level: str, view: TrucoView, seeds: int = 10) -> Counter[str]:
    return Counter(str(decide(view.style, level, view, seed).move) for seed in range(seeds))


def cards_chosen(level: str, view: TrucoView) -> set[str]:
    plays = tuple(move for move in view.legal if move.verb == "play")
    return {move.split()[1] for move in choices(level, replace(view, legal=plays))}


def answers(level: str, view: TrucoView) -> set[str]:
    plain = tuple(move for move in view.legal if move.verb in ("accept", "decline"))
    return set(choices(level, replace(view, legal=plain)))


@sound_players
def test_the_last_seat_takes_the_round_with_its_cheapest_winner(level: str) -> None:
    view = position("mineiro", "Kc 5c 6c|5d 6d Qd|Jc 5h 6h|4c 2d 4d", "play Kc,play 5d,play Jc")
    assert cards_chosen(level, view) == {"2d"}


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_overtakes_a_partner_who_has_the_round(level: str) -> None:
    view = position("mineiro", "Kc 5c 6c|2h 6d Qd|Jc 5h 6h|7h 3d 4d", "play Kc,play 2h,play Jc")
    assert cards_chosen(level, view) == {"4d"}


@sound_players
def test_a_tie_is_enough_after_a_won_first_round(level: str) -> None:
    moves = "play 3h,play 5c,play 4h,play 5h,play 6d,play 2c"
    view = position("mineiro", "3h 6d Qd|5c 2c 4d|4h 2s 5s|5h 6h Jh", moves)
    assert cards_chosen(level, view) == {"2s"}


@sound_players
def test_a_paulista_tie_that_takes_the_hand_is_not_spoilt_by_a_call(level: str) -> None:
    moves = "play 3c,play 4c,play 5c,play 6c,play 4d,play 3h,play 5d,play 6d,"
    moves += "play Kh,play 5h,play 6h"
    view = position("paulista", "3c 4d Kc|4c 3h Kh|5c 5d 5h|6c 6d 6h", moves)
    assert choices(level, view).keys() == {"play Kc"}


@sound_players
def test_the_two_best_cards_never_run(level: str) -> None:
    view = position("paulista", "3c 3d 2c|Qc Qh 4d|5c 5d 5h|6c 6d 6h", "raise")
    assert "decline" not in choices(level, view)


@sound_players
def test_a_hand_that_is_lost_on_the_table_is_given_up(level: str) -> None:
    moves = "play 3c,play 4c,play 5c,play 6c,play 4d,play 3h,play 5d,play 6d,"
    moves += "play 4h,play Qc,play 6h,raise"
    view = position("paulista", "3c 4d Kc|4c 3h 4h|5c 5d Qc|6c 6d 6h", moves)
    assert choices(level, view).keys() == {"decline"}


@sound_players
def test_nobody_declines_the_match_away(level: str) -> None:
    view = position("argentino", "1e 1b 7o|4c 5o 6b|4e 5c 6o|4b 5e 6c", "raise", (23, 10))
    assert "decline" not in choices(level, view)


@sound_players
@pytest.mark.parametrize(
    ("hands", "answer"),
    [
        ("Qc 3d 4c|5c 5d 5h|Qs 2d 4h|6c 6d 6h", "accept"),
        ("4c 5s 6s|Kc Kd Kh|4d 4h 7d|Ac Ad Ah", "decline"),
    ],
)
def test_a_hand_of_eleven_is_judged_on_all_six_cards(level: str, hands: str, answer: str) -> None:
    assert choices(level, position("paulista", hands, score=(11, 5))).keys() == {answer}


@sound_players
def test_a_partners_signal_turns_a_fold_into_a_call(level: str) -> None:
    hands = "5c 5d Kh|3h 4c 4d|6c 6d Kd|Qc 5h 6h"
    moves = "play 5c,play 3h,play 6c,play 5h,play 4c,play Kd,play 6h,raise"
    assert answers(level, position("paulista", hands, moves)) == {"decline"}
    assert answers(level, position("paulista", hands, moves, signals=True)) == {"accept"}


@sound_players
def test_the_best_envido_is_never_declined_and_a_poor_one_refuses_the_falta(level: str) -> None:
    best = position("argentino", "4e 5c 6o|7c 6c 4b|4o 5e 6b|10c 11o 12b", "falta-envido")
    poor = position("argentino", "7c 6c 4b|4e 5c 10o|4o 5e 6b|10c 11o 12b", "falta-envido")
    assert choices(level, best).keys() == {"accept"}
    assert choices(level, poor).keys() == {"decline"}


@pytest.mark.parametrize(("last", "answer"), [("7e", "decline"), ("4e", "accept")])
def test_hard_reads_the_last_card_from_an_envido_count(last: str, answer: str) -> None:
    """Seat 0 has shown the 6 of espadas, so 33 means the 7 of espadas and 30 the 4."""
    moves = "envido,accept,play 6e,play 2c,play 5c,drop,"
    moves += "play 4c,drop,play 3b,raise"
    view = position("argentino", f"6e 3b {last}|2c 4c 3o|5c 10o 11b|4b 5o 12c", moves)
    assert answers("hard", view) == {answer}
    assert decide("argentino", "hard", view, 1).chance == (answer == "accept")


@sound_players
def test_weak_hands_bluff_sometimes_but_not_always(level: str) -> None:
    views = [
        position(
            "paulista",
            f"{won} {rest}|4c Kd Kh|5c 5d 5h|6c 6d 6h",
            f"play {won},play 4c,play 5c,play 6c",
            signals=signals,
        )
        for won in ("3c", "Jc")
        for signals in (True, False)
        for rest in ("4d 4h", "4s 5s", "6s 4d", "7c 4h")
    ]
    moves = sum((choices(level, view, 30) for view in views), Counter[str]())
    assert 0 < moves["raise"] < moves.total()


@pytest.mark.parametrize("level", LEVELS)
def test_a_call_that_was_taken_out_of_legal_is_not_made(level: str) -> None:
    moves = "play 3c,play 4c,play 5c,play 6c,play 4d,play 3h,play 5d,play 6d,"
    view = position(
        "paulista", "3c 4d Qc|4c 3h Kh|5c 5d 5h|6c 6d 6h", moves + "play Kh,play 5h,play 6h"
    )
    assert "raise" in choices(level, view)
    narrowed = replace(view, legal=tuple(move for move in view.legal if move != RAISE))
    assert choices(level, narrowed).keys() == {"play Qc"}


@sound_players
@pytest.mark.parametrize(
    ("key", "hands", "moves"),
    [
        # The best card of all is on the table.
        ("mineiro", "3c 4d 3d|5c 3h 4c", "play 3c,play 5c,play 4d,play 3h,play 4c"),
        # Seat 0 has said 31 and shown the 5, so everybody knows of the 6 and that it is beaten.
        (
            "argentino",
            "3c 5b 6b|4c 2o 12e",
            "envido,accept,play 3c,play 4c,play 5b,play 2o,play 12e",
        ),
    ],
)
def test_nobody_bluffs_when_the_whole_table_can_see_that_it_has_lost(level, key, hands, moves):
    assert "raise" not in choices(level, position(key, hands, moves), 60)


@sound_players
def test_nobody_raises_against_the_last_card_without_a_sure_win(level):
    moves = "play 5c,play 3h,play 4d,play 6c,play 3d,raise"
    view = position("mineiro", "5c 6c 3d|3h 4d Kc", moves)
    assert "raise" not in choices(level, view, 30)


@sound_players
def test_the_card_that_takes_the_hand_comes_after_a_call(level):
    view = position("mineiro", "5c 6c 5d|Kc Kh 4d", "play 5c,play Kc,play 4d,play 6c,play 5d")
    assert choices(level, view).keys() == {"raise"}


@sound_players
def test_a_falta_that_costs_no_more_than_refusing_it_is_taken(level):
    view = position("argentino", "7c 6c 4b|4e 10c 11o", "falta-envido", (10, 23))
    assert choices(level, view).keys() == {"accept"}


RAISED_BACK = "play 4c,raise,accept,play 3s,play 6d,play 7h,play 4d,play Ac,play 2c,raise,raise"


@pytest.mark.parametrize(
    ("key", "hands", "moves", "score"),
    [
        # The 3 takes this round, and only the zap beats the partner's card in the last.
        ("paulista", "4c 3h 6s|3s 4d Kd|6d Ac 5h|7h 2c Jd", RAISED_BACK, ()),
        ("paulista", "4c 3h 6s|3s 4d Kd|6d Ac 5h|7h 2c Jd", RAISED_BACK, (2, 0)),
        ("argentino", "7c 3c 4b|4e 5o 1b", "envido,envido,real-envido,falta-envido", ()),
    ],
)
def test_hard_isnt_raised_off_cards_that_hardly_ever_lose(key, hands, moves, score):
    view = position(key, hands, moves, score, signals=True, turn_up="4h")
    assert answers("hard", view) == {"accept"}


def test_hard_still_runs_from_a_raise_with_cards_that_often_lose():
    view = position("paulista", "4c 3h 6s|3s 4d Kd|6d Ac Kh|7h 2c Jd", RAISED_BACK, signals=True)
    assert "decline" in answers("hard", view)


@sound_players
def test_a_good_card_isnt_spent_on_a_tie_that_loses_the_hand(level: str) -> None:
    lost = "play Jh,play 6h,play 5c,play Ad,play 2s"
    view = position("mineiro", "Jh 2d Ah|6h 4d 5d|5c Qh 6s|Ad 2s Kd", lost, signals=True)
    assert cards_chosen(level, view) == {"Ah"}
