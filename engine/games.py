"""Every game, by its key in a record."""

from collections.abc import Mapping

from engine.game import AnyGame
from engine.tricks.cruce import Cruce
from engine.tricks.toruro import Toruro
from engine.tricks.touti import Touti
from engine.truco.argentino import Argentino
from engine.truco.brazilian import Brazilian, Paulista
from engine.truco.styles import ARGENTINO, MINEIRO, PAULISTA, URUGUAYO
from engine.truco.uruguayo import Uruguayo

_ALL: tuple[AnyGame, ...] = (
    Paulista(PAULISTA),
    Brazilian(MINEIRO),
    Argentino(ARGENTINO),
    Uruguayo(URUGUAYO),
    Cruce(),
    Touti(),
    Toruro(),
)

GAMES: Mapping[str, AnyGame] = {game.key: game for game in _ALL}

# Each family's styles, the usual one first.
FAMILIES: Mapping[str, tuple[AnyGame, ...]] = {
    game.family: tuple(style for style in _ALL if style.family == game.family) for game in _ALL
}
