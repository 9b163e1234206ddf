"""The panel's second tap, the last card and the lone player's table, through the real client."""

from bot.tables.turns import awaited
from engine.events import Kind
from tests.bot.club import english


async def test_dropping_out_is_explained_and_takes_a_second_tap(club):
    table_id = await club.start("argentino")
    while (await club.table(table_id)).match.state.question:
        await club.move(table_id)
    player = await club.next_player(table_id)
    panel, version = await player.hand(table_id), await club.version(table_id)
    await player.click(panel, "drop")
    assert await club.version(table_id) == version
    assert english("warning-drop") in panel.text
    await player.click(panel, "refresh")
    assert english("warning-drop") not in panel.text
    await player.click(panel, "drop")
    assert await club.version(table_id) == version
    await player.click(panel, "drop")
    assert (await club.table(table_id)).match.history[-1].kind is Kind.DROPPED


async def test_a_last_card_says_that_it_plays_itself_and_offers_no_tap(club):
    table_id = await club.start("cruce")
    while not (table := await club.table(table_id)).game.forced(table.match.state):
        await club.move(table_id)
    [seat] = table.match.waiting
    player = club.everyone[table.seats[seat].user]
    panel = await player.hand(table_id)
    assert not awaited(table)
    assert not panel.controls("move")
    assert "plays itself" in panel.text
    assert "Waiting for" not in panel.text + club.public(table_id).text


async def test_a_lone_players_table_is_two_lines_until_somebody_asks_to_watch(club):
    table_id = await club.start(players=[club.ana])
    await club.move(table_id)
    public = club.public(table_id)
    assert not public.files
    assert len(public.text.splitlines()) == 2
    await club.bruno.click(public, "watch")
    assert public.files
    await club.restart()
    await club.move(table_id)
    assert club.public(table_id).files
