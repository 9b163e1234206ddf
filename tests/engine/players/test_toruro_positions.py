"""Positions on which every good Toruro player agrees. Oros are trumps."""

from dataclasses import replace
from functools import partial
from itertools import combinations, islice
from random import Random

import pytest

from engine.events import Event, Kind
from engine.players import LEVELS, decide
from engine.players.tricks.toruro.inference import guesses
from engine.players.tricks.toruro.model import TRUMPS
from engine.tricks.toruro import STAY
from engine.tricks.toruro_state import Lulo
from tests.engine.players.tricks_tables import choices, sound_players, stacked

table = partial(stacked, "toruro", turn_up="4o")
every_level = pytest.mark.parametrize("level", LEVELS)


@every_level
def test_the_top_trump_stays_against_a_full_table(level: str) -> None:
    assert choices(level, table("||||1o 2c 4e", "stay, stay, stay, stay")) == {"stay"}


@every_level
def test_the_seven_stays_when_it_stands_for_the_top_trump(level: str) -> None:
    match = table("||||7o 2c 4e", "stay, stay, stay, stay", turn_up="1o")
    assert choices(level, match) == {"stay"}


@every_level
def test_small_plain_cards_pass_against_a_full_table(level: str) -> None:
    assert choices(level, table("||||2c 4e 5b", "stay, stay, stay, stay")) == {"pass"}


@sound_players
def test_the_lowest_trump_passes_against_eight(level: str) -> None:
    assert choices(level, table("|" * 8 + "2o 4e 5b", "stay," * 8, deal_limit=1)) == {"pass"}


@every_level
def test_trumps_are_kept_and_small_cards_changed(level: str) -> None:
    match = table("1o 2c 4e||", "stay, stay, stay")
    assert choices(level, match) == {"discard 2c 4e"}


def test_hard_gives_up_a_lone_low_trump_against_one_rival() -> None:
    match = table("|2o 5c 10e|||", "stay, stay, pass, pass, pass, keep")
    view = replace(match.view(1), pots=(1, 1, 7))
    assert len(decide("toruro", "hard", view, 1).move.cards) == 3


@every_level
def test_three_small_cards_are_changed_for_four(level: str) -> None:
    assert choices(level, table("2c 4e 5b||", all_play_first=1)) == {"discard 2c 4e 5b"}


@sound_players
def test_the_last_player_takes_the_trick_with_the_cheaper_trump(level: str) -> None:
    match = table("1c 2b 4b|2c 5b 6b|1o 2o 7e", "keep, keep, keep, 1c, 2c", all_play_first=1)
    assert choices(level, match) == {"2o"}


@sound_players
def test_the_second_trump_is_not_dropped_under_the_first(level: str) -> None:
    match = table("1o 2b 4b|3o 2o 7e|", "keep, keep, keep, 1o", all_play_first=1)
    assert choices(level, match) == {"2o"}


@every_level
@pytest.mark.parametrize("amount", [3, 4, 10**30 + 1])
def test_a_split_adds_up(level: str, amount: int) -> None:
    match = table("||")
    game = match.game
    state = game.deal(match.state._replace(lulos=(Lulo(1, amount),)), match.log[0])
    move = decide("toruro", level, game.view(state, 1), 1).move
    assert game.refusal(state, 1, move) is None


def in_a_long_game(level: str, hand: str, moves: str, seats: int, **changes: object) -> str:
    before = moves.count(",") + bool(moves)
    match = table("|" * before + hand + "|" * (seats - before - 1), moves)
    view = replace(match.view(before), deal_number=90, lulos=(Lulo(0, 6),) * 9)
    return decide("toruro", level, replace(view, **changes), 1, 0.1).move.verb


@every_level
@pytest.mark.parametrize("seats", [5, 10])
def test_a_good_hand_stays_however_long_the_game(level: str, seats: int) -> None:
    assert in_a_long_game(level, "3o 12o 2c", "", seats) == "stay"


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_hand_that_loses_chips_does_not_add_to_the_lulos_of_an_endless_game(level: str) -> None:
    doubtful = "10o 2c 4e", "stay, stay", 5
    assert in_a_long_game(level, *doubtful, deal_limit=100) == "stay"
    assert in_a_long_game(level, *doubtful) == in_a_long_game("hard", *doubtful) == "pass"


@every_level
def test_a_good_hand_stays_where_the_aces_prolong_the_game(level: str) -> None:
    assert in_a_long_game(level, "3o 12o 2c", "", 10, all_play_on_ace=True) == "stay"


@pytest.mark.parametrize(("seats", "gives_way"), [(8, False), (10, True)])
def test_a_long_list_tips_close_choices_only_where_it_may_never_empty(
    seats: int, gives_way: bool
) -> None:
    def stays(**changes: object) -> int:
        hands = (" ".join(each) for each in combinations(("3o", "12o", "11o", "7o", "2o", "2c"), 3))
        words = (in_a_long_game("hard", hand, "", seats, **changes) for hand in hands)
        return list(words).count("stay")

    assert (stays(all_play_on_ace=True, lulos=(Lulo(0, 6),) * 40) < stays()) == gives_way


def test_hard_stays_on_less_against_seats_that_always_stay() -> None:
    def stays(earlier: tuple[Event, ...]) -> int:
        hands = (f"||||{rank}o 2c 4e" for rank in (2, 5, 7, 10, 11, 12, 3))
        views = (table(each, "stay, stay, pass, pass").view(4) for each in hands)
        return sum(
            decide("toruro", "hard", replace(v, earlier=earlier), 1).move == STAY for v in views
        )

    always = (Event(Kind.STAYED, 0), Event(Kind.STAYED, 1)) * 12
    assert stays(always) > stays(())


def stays_while_a_rash_seat(leads: bool, deals_left: int) -> int:
    """Of some poor hands, how many the dealer stays on. Seat 0 has stayed on nothing thrice."""
    blind = Event(Kind.DEALT, 4), Event(Kind.STAYED, 0), Event(Kind.EXCHANGED, 0, 3)
    others = (Event(Kind.PASSED, seat) for seat in (1, 2, 3, 4))
    earlier, chips = (*blind, *others) * 3, 3 if leads else -6
    hands = ("12c 5e 2b", "1c 1e 2b", "2o 4c 5e", "5o 4c 5e", "7o 4c 5e", "11o 4c 5e")
    views = (table(f"||||{h}", "stay, stay, stay, pass", deal_limit=15).view(4) for h in hands)
    past = {"earlier": earlier, "score": (4 * chips, *[-chips] * 4), "deal_number": 15 - deals_left}
    return sum(decide("toruro", "hard", replace(v, **past), 1).move == STAY for v in views)


def test_hard_risks_a_lulo_rather_than_let_the_match_end_while_a_rash_seat_leads() -> None:
    assert stays_while_a_rash_seat(True, 11) > stays_while_a_rash_seat(False, 11)


def test_hard_risks_less_when_a_lulo_cannot_prolong_the_match() -> None:
    assert stays_while_a_rash_seat(True, 0) < stays_while_a_rash_seat(True, 11)


def test_hard_stays_on_anything_before_seats_that_never_stay() -> None:
    never = tuple(Event(Kind.PASSED, seat) for seat in (1, 2)) * 40
    view = replace(table("2c 4e 5b||", deal_limit=60).view(0), earlier=never)
    assert decide("toruro", "hard", view, 1).move == STAY


def test_a_seat_that_always_stays_shows_less_by_staying() -> None:
    def trumps_guessed(earlier: tuple[Event, ...]) -> int:
        view = replace(table("||1c 2c 4c||", "stay, pass").view(2), earlier=earlier)
        return sum(max(each.hands[0]) >= TRUMPS for each in islice(guesses(view, Random(1)), 300))

    assert trumps_guessed((Event(Kind.STAYED, 0),) * 20) < 0.8 * trumps_guessed(())


def test_hard_is_sure_of_a_trick_with_the_top_trump_only() -> None:
    assert decide("toruro", "hard", table("1o 2c 4e||||").view(0), 1, 0.2).chance == 1
    assert 0.2 < decide("toruro", "hard", table("5o 2c 4e||||").view(0), 1, 0.2).chance < 0.9
