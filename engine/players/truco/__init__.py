"""Truco's computer players, by game and then by level."""

from collections.abc import Mapping
from random import Random

from engine.players.decision import Decision, Player
from engine.players.truco.easy import easy
from engine.players.truco.hard import hard
from engine.players.truco.medium import medium
from engine.truco.styles import STYLES
from engine.truco.table_rules import TableRules
from engine.truco.view import TrucoView


def _at_the_usual_table(player: Player) -> Player:
    """Only the beginner knows other tables."""

    def decide(view: TrucoView, random: Random, effort: float) -> Decision:
        usual = view.rules == TableRules(STYLES[view.style].target)
        known = usual and view.seats == 4 and not view.piezas
        return (player if known else easy)(view, random, effort)

    return decide


PLAYERS: Mapping[str, Mapping[str, Player]] = {
    game: {"easy": easy, "medium": _at_the_usual_table(medium), "hard": _at_the_usual_table(hard)}
    for game in STYLES
}
