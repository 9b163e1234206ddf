"""Real positions between computer players, for sample pictures and benchmarks."""

from collections.abc import Iterator

from bot.languages import words_in
from bot.screens.message import Picture, Reader
from bot.screens.panel import panel_screen
from bot.screens.result import result_scene
from bot.screens.table import table_screen
from bot.tables import endings, lobby
from bot.tables.model import Ending, Person, Phase, Place, Seat, Table
from cards_art.scene import ResultScene, TableScene
from engine.selfplay import positions

_NAMES = ("Ana", "João", "Lucía", "Ștefan", "Amina", "Mateo", "Ioana", "Yassine", "Bia", "Tomás")


def sample_tables(game_key: str, seed: int, seats: int = 0) -> Iterator[Table]:
    """The table after each deal and move of one match, the last being finished."""
    table = lobby.open_lobby(game_key, Person(1, _NAMES[0]), 1, Place(1), 0)
    table = lobby.resize(table, 0, 1, seats or len(table.seats))
    sitters = (Seat(user, name) for user, name in enumerate(_NAMES[: len(table.seats)], 1))
    table = table._replace(seats=tuple(sitters), phase=Phase.PLAYING, number=seed % 99 + 1)
    for match in positions(table.game, table.setup, ["medium"] * len(table.seats), seed):
        table = table._replace(started=match)
        yield endings.finish(table, Ending.PLAYED) if match.over else table


def sample_scenes(
    game_key: str, seed: int, deck: str = "classic", language: str = "en", seats: int = 0
) -> Iterator[TableScene | ResultScene]:
    """For each position, the public table and then each seat's panel."""
    reader = Reader(words_in(language), deck)
    for table in sample_tables(game_key, seed, seats):
        if not table.live:
            yield result_scene(table, reader)
            return
        panels = [panel_screen(table, seat, reader, 0) for seat in table.people]
        for screen in (table_screen(table, reader, 0), *panels):
            for block in screen:
                if isinstance(block, Picture) and isinstance(block.scene, TableScene):
                    yield block.scene
