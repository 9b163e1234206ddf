"""What works at four seats works at two, three and six, through the real client."""

import json
import logging
from random import Random

import pytest

from bot.tables import presets
from bot.tables.model import Away, Ending
from bot.tables.terms import Terms
from engine.events import Kind
from engine.records.reading import read_record
from engine.records.verifying import verify
from tests.bot.club import NAMES, english
from tests.bot.test_matches import assert_played_out
from tests.bot.test_secrecy import everything_sent_to, named_in

other_sizes = pytest.mark.parametrize(
    ("game", "seats"), [("uruguayo", 2), ("cruce", 3), ("mineiro", 6)]
)


def party(club, seats):
    return [*club.players, *map(club.member, NAMES[4:seats])][:seats]


@pytest.mark.slow
@pytest.mark.parametrize("preset", presets.offered(Terms.usual("paulista")))
async def test_a_whole_match_of_each_preset(club, preset):
    club.bot.core.thinker.queued += 100  # as when overloaded, so that hard thinks briefly
    table_id = await club.lobby(players=[club.ana])
    await club.ana.select(club.public(table_id), "preset", preset)
    await club.bruno.click(club.public(table_id), "join")
    await club.ana.begin(table_id)
    table = await club.finish(table_id)
    assert_played_out(club, table)
    assert Terms.of(table) == presets.applied(Terms.usual("paulista"), preset)
    assert max(table.match.state.score) >= table.options.get("target", 12)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "people"), [("argentino", 6), ("uruguayo", 1)])
async def test_a_whole_match_of_pica_pica(club, game, people):
    club.bot.core.thinker.queued += 100
    rules = {"pica_pica": True, "any_answers": True, "target": 40}
    table_id = await club.start(game, party(club, people), seats=6, **rules)
    random = Random(0)
    while player := await club.next_player(table_id):
        table = await club.table(table_id)
        duel = table.match.state.duel
        assert table.match.needs_deal or not duel or table.seat_of(player.id) in duel
        await club.move(table_id, _NoFalta(random))
    table = club.stored(table_id)
    assert_played_out(club, table)
    assert {event.amount for event in table.match.history if event.kind is Kind.DUEL} == {1, 2, 3}


class _NoFalta:
    """A falta would jump over the scores at which duels are played."""

    def __init__(self, random):
        self.random = random

    def choice(self, controls):
        calm = [c for c in controls if not c["custom_id"].endswith(("falta-envido", "resto"))]
        return self.random.choice(calm)


@other_sizes
async def test_a_stand_in_plays_for_someone_reading_text_only(club, game, seats):
    table_id = await club.start(game, party(club, seats), seats=seats, pace="live")
    slow = await club.next_player(table_id)
    await slow.prefer("switches", "text_only")
    panel, table = await slow.hand(table_id), club.stored(table_id)
    hand = table.match.view(table.seat_of(slow.id)).hand
    assert not panel.files
    assert named_in(panel.text, table.game, hand) == set(hand)
    assert all(name in panel.text for name in NAMES[:seats])
    await club.wait(95)
    after = club.stored(table_id)
    assert after.seats[after.seat_of(slow.id)].away is Away.TIMED_OUT
    assert after.match.version > table.match.version


@pytest.mark.slow
@other_sizes
async def test_resigning_ratings_stats_replay_record_and_rematch(club, game, seats):
    people = party(club, seats)
    table_id = await club.start(game, people, seats=seats, switches=["open_record"])
    await club.finish_deal(table_id)
    await club.moves(table_id, 2 * seats)
    table = club.stored(table_id)
    losers = [seat for seat in range(seats) if table.side_of(seat)]
    for seat in losers:
        await club.resign(people[seat], table_id)
    table, result = club.stored(table_id), club.public(table_id)
    assert table.ending is Ending.RESIGNED
    assert [seat for seat, before, after in sorted(table.ratings) if after < before] == losers
    assert "1 won, 0 lost" in (await club.ana.slash("stats")).text
    assert "0 won, 1 lost" in (await club.bruno.slash("stats")).text
    record = (await club.ana.click(result, "record")).message.files[0]
    assert len(json.loads(record)["names"]) == seats
    assert verify(read_record(record)).state.score == table.match.state.score
    replay = (await people[-1].click(result, "replay")).message
    first = replay.pictures
    await people[-1].click(replay, "Next")
    assert replay.pictures != first
    assert (english("button-new-teams") in result.labels) == (seats == 6)
    await club.bruno.click(result, "Rematch")
    assert Terms.of(club.stored(club.stored(table_id).rematch)) == Terms.of(table)


async def test_a_signal_at_a_table_for_six_reaches_both_partners_and_nobody_else(club, caplog):
    caplog.set_level(logging.DEBUG, logger="bot")
    people = party(club, 6)
    table_id = await club.start("argentino", people, seats=6)
    panels = [await person.hand(table_id) for person in people]
    await club.ana.click(panels[0], "signal")
    table = club.stored(table_id)
    card = table.match.state.signals[0]
    told = [bool(named_in(everything_sent_to(person), table.game, [card])) for person in people]
    assert told == [True, False] * 3
    assert not named_in(caplog.text, table.game, [card])


async def test_two_players_are_offered_no_signal(club):
    table_id = await club.start(players=club.players[:2], seats=2)
    panel = await club.ana.hand(table_id)
    assert not panel.controls("signal")
    refused = await club.ana.forge(panel, f"tb1:signal:{table_id}:1")
    assert refused.text == english("refused-no-signal")
