"""Cruce is drawn and named in the Hungarian pack, unless its reader chooses French suits."""

import re

import pytest

from bot.languages import LANGUAGES, words_in
from bot.screens.learning import rules_screen
from bot.screens.message import Picture, Reader
from bot.screens.packs import card_name
from bot.screens.panel import panel_screen
from bot.screens.result import result_scene
from bot.screens.samples import sample_tables
from bot.screens.table import table_screen
from engine.games import GAMES

PACK = GAMES["cruce"].pack
FRENCH = re.compile(r"\b(queen|jack|diamonds|spades|clubs)\b|[♣♦♠]")
HUNGARIAN = re.compile(r"knave|\b(bells|leaves|acorns)\b")


@pytest.mark.parametrize(
    ("card", "name"),
    [
        ("Ah", "as de roșu"),
        ("Td", "zecar de dubă"),
        ("Ks", "pătrar de verde"),
        ("Qc", "treiar de ghindă"),
        ("Jh", "doiar de roșu"),
        ("9d", "nouar de dubă"),
    ],
)
def test_cards_have_their_romanian_names(card, name):
    assert card_name(words_in("ro"), PACK, card, in_full=True) == name


@pytest.mark.parametrize("in_full", [True, False])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_a_name_of_its_own(language, in_full):
    assert len({card_name(words_in(language), PACK, c, in_full=in_full) for c in PACK.cards}) == 24


def test_other_games_keep_french_suits():
    assert card_name(words_in("en"), GAMES["paulista"].pack, "Qd", in_full=False) == "Q♦"


@pytest.mark.parametrize(
    ("style", "own", "other"), [("hungarian", HUNGARIAN, FRENCH), ("french", FRENCH, HUNGARIAN)]
)
def test_no_screen_of_a_match_mixes_the_two_packs(style, own, other):
    reader = Reader(words_in("en", style == "french"))
    *playing, finished = sample_tables("cruce", 1)
    screens = [
        screen
        for table in playing[:60]
        for each in (reader, reader._replace(text_only=True))
        for screen in (table_screen(table, each, 0), panel_screen(table, 0, each, 0))
    ]
    assert own.search(repr(screens))
    assert not other.search(repr(screens))
    scenes = [block.scene for screen in screens for block in screen if isinstance(block, Picture)]
    assert {scene.pack for scene in (*scenes, result_scene(finished, reader))} == {style}
    pages = (block for page in range(3) for block in rules_screen("cruce", page, reader))
    order = next(block for block in pages if isinstance(block, Picture))
    assert order.scene.rows[0][1] == style
    assert not other.search(order.alt)


def icon_packs(panel):
    return {
        part["emoji"]["name"].split("_")[0] for part in panel.parts if "id" in part.get("emoji", ())
    }


async def until_a_card_is_played(club, table_id):
    while not (await club.table(table_id)).match.view(None).table:
        await club.move(table_id)


async def test_a_player_s_choice_changes_their_panel_and_only_a_host_s_the_table(club):
    table_id = await club.start("cruce", [club.ana, club.bruno, club.carla, club.dinu])
    await until_a_card_is_played(club, table_id)
    anas, brunos = await club.ana.hand(table_id), await club.bruno.hand(table_id)
    await club.wait(10)
    assert icon_packs(anas) == icon_packs(brunos) == {"hungarian"}
    before = club.public(table_id).pictures

    await club.bruno.prefer("pack", "french")
    await club.wait(10)
    assert icon_packs(anas) == {"hungarian"}
    assert "hungarian" not in icon_packs(brunos)
    assert FRENCH.search(brunos.alt)
    assert club.public(table_id).pictures == before

    chooser = (await club.ana.forge(anas, "tb1:deck")).message
    await club.ana.select(chooser, "choose-pack", "french")
    await club.wait(10)
    assert FRENCH.search(anas.alt)
    assert club.public(table_id).pictures != before


async def test_without_icons_a_button_names_its_suit(club, errors_expected):
    club.fail("GET", "/applications/*/emojis", 403)
    await club.restart()
    table_id = await club.start("cruce")
    await until_a_card_is_played(club, table_id)
    panel = await (await club.next_player(table_id)).hand(table_id)
    assert not icon_packs(panel)
    assert sum(bool(re.search("hearts|bells|leaves|acorns", text)) for text in panel.labels) == 6
