"""Positions on which every good Touti player agrees."""

import pytest

from engine.players import LEVELS
from tests.engine.players.tricks_tables import choices, sound_players, stacked

STRONG = "1c 3c 12c 11c 7c 6c 1o 1e 2e 2b"
WORTHLESS = "2o 4o 5o 2c 4c 2e 4e 5e 2b 4b"
OROS = "bid 70, pass, pass, pass, trump o"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("contract_scoring", [0, 1])
def test_six_top_trumps_overbid(level: str, contract_scoring: int) -> None:
    match = stacked("touti", f"|{STRONG}||", "bid 80", contract_scoring=contract_scoring)
    assert all(move.startswith("bid") for move in choices(level, match))


@pytest.mark.parametrize("level", LEVELS)
def test_a_hand_without_a_point_passes(level: str) -> None:
    assert choices(level, stacked("touti", f"|{WORTHLESS}||", "bid 80")) == {"pass"}


@sound_players
def test_a_bid_that_scores_only_itself_is_made_high(level: str) -> None:
    match = stacked("touti", f"|||{STRONG}", "pass, pass, pass", contract_scoring=1)
    assert all(110 <= int(move.split()[1]) <= 170 for move in choices(level, match))


@sound_players
@pytest.mark.parametrize(
    ("hand", "score", "enough"),
    [("11o 2o 1c 3c 12c 11c 6c 5c 1e 11b", 560, 70), (STRONG, 510, 90), (STRONG, 590, 70)],
)
def test_no_more_is_bid_than_wins_the_match(level: str, hand: str, score: int, enough: int) -> None:
    rules = {"score": (0, score), "contract_scoring": 1}
    last = stacked("touti", f"|||{hand}", "pass, pass, pass", **rules)
    assert choices(level, last) == {f"bid {enough}"}
    earlier = stacked("touti", f"|{hand}||", "pass", **rules)
    assert all(70 <= int(move.split()[1]) <= enough for move in choices(level, earlier))


@pytest.mark.parametrize("level", LEVELS)
def test_the_long_suit_with_a_ghna_is_named(level: str) -> None:
    match = stacked("touti", f"{STRONG}|||", "bid 100, pass, pass, pass")
    assert choices(level, match) == {"trump c"}


@sound_players
def test_a_bare_three_goes_on_the_partners_trick(level: str) -> None:
    hands = "2o|1o|4o|3c 2e 4e 5e 6e 7e 2b 4b 5b 6b"
    assert choices(level, stacked("touti", hands, f"{OROS}, 2o, 1o, 4o")) == {"3c"}


@sound_players
def test_the_partners_trick_is_not_trumped(level: str) -> None:
    hands = "2c|1c|4c|12o 7o 3e 4e 5e 6e 2b 4b 5b 6b"
    assert not choices(level, stacked("touti", hands, f"{OROS}, 2c, 1c, 4c")) & {"12o", "7o"}


@sound_players
def test_a_rich_trick_is_trumped(level: str) -> None:
    hands = "1c|4c|3c|7o 2o 4e 5e 6e 7e 2b 4b 5b 6b"
    assert choices(level, stacked("touti", hands, f"{OROS}, 1c, 4c, 3c")) <= {"2o", "7o"}


@sound_players
def test_a_three_is_not_dropped_under_the_opponents_ace(level: str) -> None:
    hands = "1c|3c 2c 4c 2o 4o 2e 4e 2b 4b 5b||"
    assert choices(level, stacked("touti", hands, f"{OROS}, 1c")) <= {"2c", "4c"}


@sound_players
def test_a_ghna_is_kept_whole_until_it_is_announced(level: str) -> None:
    hands = "1o|12o 11o 10o 2c 4c 1e 4e 2b 4b 5b||"
    assert choices(level, stacked("touti", hands, f"{OROS}, 1o")) == {"10o"}
