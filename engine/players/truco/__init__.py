"""Truco's computer players, by game and then by level."""

from collections.abc import Mapping

from engine.players.decision import Player
from engine.players.truco.easy import easy
from engine.players.truco.hard import hard
from engine.players.truco.medium import medium
from engine.truco.styles import STYLES

PLAYERS: Mapping[str, Mapping[str, Player]] = {
    game: {"easy": easy, "medium": medium, "hard": hard} for game in STYLES
}
