"""Replays, open records, and `trucobot verify` on what the bot hands out."""

import json

import pytest

from bot.cli import main
from engine.dealing import seed_hash
from engine.events import Kind
from tests.bot.club import english
from tests.bot.test_secrecy import named_in


async def test_a_replay_shows_what_that_seat_or_a_spectator_saw(club):
    table_id, eva = await club.start(players=club.players[:2]), club.member("Eva")
    refused = await eva.forge(club.public(table_id), f"tb1:replay:{table_id}")
    assert refused.text == english("not-finished")
    await club.finish_deal(table_id)
    await club.resign(club.bruno, table_id)
    table, result = club.stored(table_id), club.public(table_id)
    hands = table.match.log[0].hands

    def cards_in(message):
        lines = [line for line in message.alt.split(". ") if "ards" in line.split(":")[0]]
        return named_in("\n".join(lines), table.game, sum(hands, ()))

    replay = (await club.ana.click(result, "replay")).message
    assert cards_in(replay) == set(hands[0])
    first = replay.pictures
    await club.ana.click(replay, "Next")
    assert replay.pictures != first
    assert not cards_in((await eva.click(result, "replay")).message)
    for forged in (f"step:{table_id}:own:0", f"step:{table_id}:open:0"):
        assert (await eva.forge(result, f"tb1:{forged}")).text == english("bad-choice")
    assert (await club.ana.forge(result, f"tb1:record:{table_id}")).text == english("no-record")


async def open_record(club, game, switches=(), **options):
    """The record of one deal, and the lobby's text just before the start."""
    table_id = await club.lobby(game, [club.ana], switches=["open_record", *switches], **options)
    lobby = club.public(table_id)
    refused = await club.ana.fill(await club.ana.click(lobby, "cut"), "two words")
    assert refused.text == english("bad-cut", limit=32)
    await club.ana.fill(await club.ana.click(lobby, "cut"), "mâine")
    shown = lobby.text
    await club.ana.click(lobby, "start")
    refused = await club.ana.forge(lobby, f"tb1:record:{table_id}")
    assert refused.text == english("not-finished")
    await club.finish_deal(table_id)
    await club.resign(club.ana, table_id)
    download = (await club.member("Eva").click(club.public(table_id), "record")).message
    return table_id, json.loads(download.files[0]), shown


@pytest.fixture
def verify(tmp_path, capsys):
    def run(record):
        path = tmp_path / "record.json"
        path.write_text(json.dumps(record))
        status = main(["verify", str(path)])
        said = capsys.readouterr()
        assert status == bool(said.err)
        return said.err or said.out

    return run


async def test_an_open_record_verifies_and_any_change_to_it_is_named(club, verify):
    table_id, record, lobby = await open_record(club, "mineiro")
    assert seed_hash(record["seed"]) in lobby
    assert record["seed"] not in lobby
    assert "mâine" in lobby
    assert "are right" in verify(record)

    first, *others = record["deals"][0]["hands"]
    dealt = " ".join((first, *others))
    spare = next(c for c in club.stored(table_id).game.pack.cards if c not in dealt)
    changed = [{"hands": [spare + first[2:], *others]}]
    assert f"first differs at: {spare}" in verify(record | {"deals": changed})
    assert "doesn't match the hash" in verify(record | {"seed": "0" * 64})
    assert "the cuts" in verify(record | {"cuts": ["azi"]})
    assert "Move 1," in verify(record | {"moves": ["0 accept", *record["moves"]]})
    assert "scores" in verify(record | {"final_score": [12, 12]})

    replay = (await club.bruno.click(club.public(table_id), "replay")).message
    await club.bruno.select(replay, "eyes", "open")
    assert replay.alt.count("Cards of") == 4


async def test_ten_players_run_the_stock_out_and_the_match_replays_exactly(club, verify):
    table_id, record, _ = await open_record(club, "toruro", ["all_play_first"], seats=10)
    table = await club.table(table_id)
    assert Kind.RESHUFFLED in [event.kind for event in table.match.history]
    assert club.stored(table_id).match == table.match
    assert "are right" in verify(record)
    stocks = record["deals"][0]["reshuffles"]
    stocks[0] = " ".join(reversed(stocks[0].split()))
    assert "reshuffle" in verify(record)


async def test_a_rematch_has_a_seed_of_its_own(club):
    table_id, record, _ = await open_record(club, "mineiro")
    await club.ana.click(club.public(table_id), "Rematch")
    again = club.stored(club.stored(table_id).rematch)
    assert again.open_record
    assert (again.seed == record["seed"], again.cuts) == (False, ())
