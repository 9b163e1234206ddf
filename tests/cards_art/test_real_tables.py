"""Pictures of matches that were really played, as the bot's screens describe them."""

from argparse import Namespace
from dataclasses import replace
from itertools import islice

import pytest

from bot.cli import art
from bot.errors import OwnerError
from bot.languages import words_in
from bot.screens.message import Picture, Reader
from bot.screens.panel import panel_screen
from bot.screens.samples import sample_scenes, sample_tables
from bot.screens.table import table_screen
from bot.tables.model import Table
from cards_art.compose import compose
from cards_art.showcase import PHONE_WIDTH
from engine.games import GAMES
from tests.cards_art.pixels import decoded, drawn, inflated


def seen_by(table: Table, seat: int | None) -> bytes:
    reader = Reader(words_in("en"), "classic")
    screen = (
        table_screen(table, reader, 0) if seat is None else panel_screen(table, seat, reader, 0)
    )
    [picture] = (block for block in screen if isinstance(block, Picture))
    return drawn(picture.scene)


def with_a_card_traded(table: Table, first: int, second: int) -> Table:
    hands = [list(hand) for hand in table.match.state.hands]
    hands[first][0], hands[second][0] = hands[second][0], hands[first][0]
    state = table.match.state._replace(hands=tuple(map(tuple, hands)))
    return table._replace(started=replace(table.match, state=state))


@pytest.mark.parametrize("game", GAMES)
def test_a_hidden_card_changes_only_its_holders_pixels(game):
    tables = [
        table
        for table in islice(sample_tables(game, 3), 1, 24, 2)
        if table.live and all(table.match.state.hands) and not table.match.state.deal_over
    ]
    assert len(tables) >= 3
    for table in tables:
        twin = with_a_card_traded(table, 1, 3)
        for onlooker in (None, 0, 2):
            assert seen_by(twin, onlooker) == seen_by(table, onlooker)
        # While a lulo is being split, Toruro's players have not yet picked up their cards.
        picked_up = bool(table.match.view(1).hand)
        assert (seen_by(twin, 1) != seen_by(table, 1)) == picked_up


def test_art_writes_twelve_packs_and_every_game(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(art, "SCENES_CONSIDERED", 10)
    out = tmp_path / "new" / "art"
    assert art.main(Namespace(out=out)) == 0
    files = sorted(out.iterdir())
    assert [file.name.split("-")[0] for file in files] == ["deck"] * 12 + ["table"] * 7
    assert len({decoded(file.read_bytes()).tobytes() for file in files}) == 19
    assert sorted(capsys.readouterr().out.splitlines()) == list(map(str, files))


def test_art_says_where_it_cannot_write(tmp_path):
    (tmp_path / "taken").write_text("a file")
    with pytest.raises(OwnerError, match=r"can't write pictures to .*taken"):
        art.main(Namespace(out=tmp_path / "taken"))


def test_the_readme_pictures_show_every_game_and_every_deck(tmp_path, monkeypatch):
    monkeypatch.setattr(art, "SCENES_CONSIDERED", 10)
    images = {file.stem: decoded(file.read_bytes()) for file in art.write_readme_art(tmp_path)}
    assert set(images) == {"table", "games", "decks"}
    games, decks = images["games"], images["decks"]
    assert (games.width // PHONE_WIDTH, games.height // (PHONE_WIDTH * 5 // 6)) == (3, 3)
    felts = {decks.getpixel((30, decks.height * (2 * row + 1) // 8)) for row in range(4)}
    assert len(felts) == 4


@pytest.mark.parametrize("game", GAMES)
def test_reused_bands_give_the_picture_that_is_drawn_whole(game):
    def rows(picture):
        return inflated(picture.png())

    for scene in islice(sample_scenes(game, 3), 100):
        picture = compose(scene)
        in_bands = rows(picture)
        picture.changing = (0, picture.backdrop.height)
        assert in_bands == rows(picture)
