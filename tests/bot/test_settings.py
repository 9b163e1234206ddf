"""Each player's settings, help and the rules."""

import pytest

from bot.edge.commands import definitions
from engine.events import Kind
from engine.games import GAMES
from engine.match import Moved


async def test_a_card_can_need_two_taps(club):
    table_id = await club.start()
    player = await club.next_player(table_id)
    await player.prefer("switches", "confirm")
    panel = await player.hand(table_id)
    first, second = (control["custom_id"] for control in panel.controls("move")[:2])
    for card in (first, second):
        await player.click(panel, card)
    assert await club.version(table_id) == 1
    assert sum("Tap again" in label for label in panel.labels) == 1
    await player.click(panel, second)
    assert await club.version(table_id) == 2


async def until_one_legal_card_of_several(club, table_id):
    while player := await club.next_player(table_id):
        table = await club.table(table_id)
        view = table.match.view(table.seat_of(player.id))
        if len(view.legal) == 1 < len(view.hand) and view.legal[0].cards:
            return player
        await club.move(table_id)
    pytest.fail("every play had a choice")


async def test_an_only_move_is_played_just_for_those_who_ask(club):
    table_id = await club.start("cruce")
    player = await until_one_legal_card_of_several(club, table_id)
    before = await club.version(table_id)
    assert "You must" in (await player.hand(table_id)).text
    await club.wait(10)
    assert await club.version(table_id) == before
    await player.prefer("switches", "autoplay")
    await club.wait(1)
    assert await club.version(table_id) == before + 1


async def test_the_last_trick_plays_itself(club):
    table_id = await club.start("cruce")
    await club.finish_deal(table_id)
    table = club.stored(table_id)
    moves = sum(isinstance(entry, Moved) for entry in table.match.log)
    assert moves - sum(seat.moves for seat in table.seats) == 4


async def test_a_whole_match_can_be_played_in_text_only(club):
    await club.ana.prefer("switches", "text_only")
    table_id = await club.start("mineiro", [club.ana])
    await club.next_player(table_id)
    panel = await club.ana.hand(table_id)
    assert " of " in panel.controls("move")[0]["label"]
    while await club.move(table_id):
        assert not panel.files
    assert "win" in panel.text


async def test_a_panel_has_its_players_deck_and_the_table_its_hosts(club):
    table_id = await club.start()
    panel, public = await club.bruno.hand(table_id), club.public(table_id)
    pictures = panel.pictures, public.pictures
    await club.bruno.prefer("deck", "night")
    assert (panel.pictures != pictures[0], public.pictures != pictures[1]) == (True, False)
    await club.ana.prefer("deck", "folk")
    assert public.pictures != pictures[1]


async def call_to_anas_partner(club):
    table_id = await club.start(players=club.players[:2])
    while await club.next_player(table_id) is not club.bruno:
        await club.ana.click(await club.ana.hand(table_id), "move")
    await club.bruno.click(await club.bruno.hand(table_id), "raise")
    await club.wait(20)
    return table_id


async def test_a_person_answers_for_a_computer_partner_though_their_settings_never_chose(club):
    released = '{"deck": "night", "answers_calls": false}'
    club.sql("REPLACE INTO people VALUES (?, ?)", club.ana.id, released)
    table_id = await call_to_anas_partner(club)
    panel = await club.ana.hand(table_id)
    assert "🤫 Bot Tatu: " in panel.text
    assert "Bot Tatu: " not in (await club.bruno.hand(table_id)).text
    await club.ana.click(panel, "accept")
    answer = club.stored(table_id).match.history[-1]
    assert (answer.kind, answer.seat, answer.speaker) == (Kind.ACCEPTED, 2, 0)
    assert "Ana accepts" in (await club.bruno.hand(table_id)).text


async def test_a_person_may_leave_calls_to_their_partner(club):
    await club.ana.prefer("switches")
    table_id = await call_to_anas_partner(club)
    events = club.stored(table_id).match.history
    call = next(at for at, e in enumerate(events) if (e.kind, e.seat) == (Kind.CALLED, 1))
    assert events[call + 1].speaker == 2


async def card_buttons(club):
    """With or without an icon, each names its suit."""
    table_id = await club.start("touti")
    while not (await club.table(table_id)).match.state.playing:
        await club.move(table_id)
    panel = await club.ana.hand(table_id)
    cards = [part for part in panel.parts if ":play " in part.get("custom_id", "")]
    assert len(cards) == 10
    assert all(card["label"].endswith(("oros", "copas", "espadas", "bastos")) for card in cards)
    return cards


async def test_card_buttons_have_suit_icons_uploaded_once(club):
    club.requests.clear()
    await club.restart()
    assert not [request for request in club.requests if request.method != "GET"]
    assert all("emoji" in card for card in await card_buttons(club))


async def test_card_buttons_use_words_when_the_icons_fail(club, errors_expected):
    club.fail("GET", "/applications/*/emojis", 403)
    await club.restart()
    assert not any("emoji" in card for card in await card_buttons(club))


@pytest.mark.parametrize("game", GAMES)
async def test_the_rules_open_with_the_card_order_and_end_with_the_house_rulings(club, game):
    page = (await club.ana.slash("rules", game=game)).message
    assert page.files
    assert page.alt
    while "Next" in [control["label"] for control in page.controls("rules-page")]:
        await club.ana.click(page, "Next")
    assert "House rulings" in page.text


def test_every_command_is_localised():
    for command in definitions():
        # One in a member's menu has no description.
        described = ["description_localizations"] if command["type"] == 1 else []
        for field in ("name_localizations", *described):
            assert set(command[field]) == {"es-ES", "es-419", "fr", "pt-BR", "ro"}
