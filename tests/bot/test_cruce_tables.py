"""Cruce for two and for three, through the real client."""

import logging
from random import Random

import pytest

from bot.tables.model import Ending
from engine.games import GAMES
from tests.bot.club import english
from tests.bot.test_matches import assert_played_out
from tests.bot.test_secrecy import everything_sent_to, named_in

CRUCE = GAMES["cruce"]


@pytest.mark.slow
@pytest.mark.parametrize("seats", [2, 3])
async def test_people_play_a_rated_match_across_a_restart(club, seats):
    table_id = await club.start("cruce", club.players[:seats], seats=seats)
    await club.moves(table_id, 7)
    before = await club.table(table_id)
    await club.restart()
    assert (await club.table(table_id)).match == before.match
    table = await club.finish(table_id)
    assert_played_out(club, table)
    [winner] = table.match.state.winners
    assert [seat for seat in range(seats) if table.won(seat)] == [winner]
    changes = {seat: after - before for seat, before, after in table.ratings}
    assert len(changes) == seats
    assert changes[winner] == max(changes.values()) > 0
    assert english("button-new-teams") not in club.public(table_id).labels


async def test_at_a_table_for_three_the_third_seat_is_nobodys_partner(club):
    table_id = await club.start("cruce", club.players[:3], seats=3)
    await club.moves(table_id, 6)  # enough to be rated
    await club.resign(club.ana, table_id)
    assert club.stored(table_id).live
    await club.resign(club.bruno, table_id)
    table = club.stored(table_id)
    assert table.ending is Ending.RESIGNED
    assert [table.won(seat) for seat in range(3)] == [False, False, True]
    assert [after > before for _, before, after in sorted(table.ratings)] == [False, False, True]


async def test_a_drawn_card_reaches_only_its_holder(club, caplog):
    caplog.set_level(logging.DEBUG, logger="bot")
    spectator, random = club.member("Eva"), Random(1)
    table_id = await club.start("cruce", club.players[:2], seats=2)
    await club.bruno.hand(table_id)
    while len((state := (await club.table(table_id)).match.state).tricks) < 5:
        shown = {card for event in state.events for card in event.cards}
        hidden = set(state.hands[1] + state.stock) - shown
        assert not named_in(everything_sent_to(club.ana), CRUCE, hidden)
        assert not named_in(everything_sent_to(spectator) + caplog.text, CRUCE, hidden)
        assert not named_in(everything_sent_to(club.bruno), CRUCE, state.stock)
        assert named_in(everything_sent_to(club.bruno), CRUCE, state.hands[1]) == {*state.hands[1]}
        await club.move(table_id, random)
    assert len(state.drawn[1]) == 4
