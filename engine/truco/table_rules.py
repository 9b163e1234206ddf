"""Truco's table rules: how each is declared, and the set that a match is played under."""

from typing import NamedTuple

from engine.game import Option

_TARGETS = (15, 18, 24, 30, 40)

SIGNALS = Option("signals", recorded=False, usual=1, idle_at=(2,))
ANY_ANSWERS = Option("any_answers", idle_at=(2,))
CLEAN_PACK = Option("clean_pack")
OPEN_IRON = Option("open_iron")
PLAIN_TIES = Option("plain_ties")
NO_FLOR = Option("no_flor")
FALTA_WINS = Option("falta_wins")
DROP_COSTS_ENVIDO = Option("drop_costs_envido")
PICA_PICA = Option("pica_pica", seats=(6,))


def target_option(usual: int) -> Option:
    return Option("target", numeric=True, values=_TARGETS, default=usual)


class TableRules(NamedTuple):
    """Each field is the option of that name. A `target` of 0 is the style's own."""

    target: int = 0
    any_answers: bool = False
    clean_pack: bool = False
    open_iron: bool = False
    plain_ties: bool = False
    no_flor: bool = False
    falta_wins: bool = False
    drop_costs_envido: bool = False
    pica_pica: bool = False
