"""What reaches a spectator and an opponent, through the real client."""

import logging
import re
from random import Random, SystemRandom

import pytest

from bot.screens.telling import card_name
from bot.tables import lobby, play
from bot.tables.model import Person, Place
from engine.games import GAMES
from tests.bot.club import english


def spellings(game, card):
    return [card_name(english, game.pack, card, in_full=full) for full in (True, False)] + [card]


def named_in(text, game, cards):
    return {
        card
        for card in cards
        if any(re.search(rf"(?<!\w){name}(?!\w)", text) for name in spellings(game, card))
    }


def everything_sent_to(player):
    """Without the line that lists the top cards: it names them wherever they are."""
    text = "\n".join("\n".join((m.text, m.alt, *m.ids, *m.labels)) for m in player.sees())
    return re.sub(r"Stake: [^\n.]*", "", text)


@pytest.mark.parametrize("game", ["paulista", "mineiro", "argentino", "toruro"])
async def test_no_card_in_a_hand_reaches_an_opponent_a_spectator_or_the_log(club, caplog, game):
    caplog.set_level(logging.DEBUG, logger="bot")
    spectator, random = club.member("Eva"), Random(1)
    options = {"seats": 4} if game == "toruro" else {"signals": True}
    table_id = await club.start(game, **options)
    if game != "toruro":
        await club.bruno.click(await club.bruno.hand(table_id), "signal")
    while await club.in_a_deal(table_id):
        state = (await club.table(table_id)).match.state
        theirs = state.hands[1] + state.hands[3]
        held = sum(state.hands, ())
        assert not named_in(everything_sent_to(club.ana), GAMES[game], theirs)
        assert not named_in(everything_sent_to(spectator), GAMES[game], held)
        assert not named_in(caplog.text, GAMES[game], held)
        assert named_in(everything_sent_to(club.bruno), GAMES[game], held) >= set(state.hands[1])
        await club.move(table_id, random)


async def test_a_signal_edits_the_two_partners_panels_and_nothing_else(club):
    table_id = await club.start(signals=True)
    own, partners = await club.ana.hand(table_id), await club.carla.hand(table_id)
    others = [message for message in club.messages() if message.id not in (own.id, partners.id)]
    before = [(repr(m.stored.components), m.stored.edited_timestamp) for m in others]
    revision = club.stored(table_id).revision
    club.requests.clear()
    await club.ana.click(own, "signal")
    assert len(club.requests) == 2  # the answer to the tap, and an edit
    assert [(repr(m.stored.components), m.stored.edited_timestamp) for m in others] == before
    table = club.stored(table_id)
    assert table.revision == revision
    assert named_in(partners.text, table.game, table.match.state.hands[0])


async def test_a_signal_waits_for_a_closed_panel_across_a_restart(club):
    table_id = await club.start("argentino", signals=True)
    await club.restart()
    await club.ana.click(await club.ana.hand(table_id), "signal")
    await club.restart()
    table = club.stored(table_id)
    signalled = [table.match.state.signals[0]]
    partners = await club.carla.hand(table_id)
    assert named_in(everything_sent_to(club.carla), table.game, signalled)
    assert "Ana" in partners.text.splitlines()[-1]


async def test_a_server_cannot_reach_another_servers_table(club):
    table_id = await club.start()
    away = club.elsewhere(club.ana)
    message = (await away.slash("help")).message
    for action in ("hand", "summary", "replay"):
        answer = await away.forge(message, f"tb1:{action}:{table_id}")
        assert answer.text == english("no-such-table")


def test_real_deals_come_from_the_operating_system(monkeypatch):
    table = lobby.open_lobby("touti", Person(1, "Ana"), 1, Place(1), 0)
    assert play.start(table, 0, 1).match.log != play.start(table, 0, 1).match.log
    monkeypatch.setattr(SystemRandom, "getrandbits", lambda _, bits: 0)
    assert play.start(table, 0, 1).match.log == play.start(table, 0, 1).match.log
