"""Staying in Toruro by a network."""

from engine.moves import PASS
from engine.players.decision import Decision
from engine.players.tricks._trained import toruro_inputs as inputs
from engine.players.tricks._trained.network import ONE, PASSING, Network, shipped
from engine.players.tricks.toruro.model import ACE, TRUMPS, own_hand
from engine.tricks.toruro import STAY
from engine.tricks.toruro_state import ToruroView

STAYING = PASSING + 1


def word(view: ToruroView, network: Network | None = None, *, margin: int = 0) -> Decision:
    """Stays if that gains more than `margin` hundredths of the pots.

    Its chance is that of taking a pot; when it passes, that of taking one had it stayed.
    """
    if TRUMPS + ACE in own_hand(view):
        return Decision(STAY, 1)
    network = network or shipped("toruro", knows_trumps=True)
    verdict = network.judge(inputs.suits(view), inputs.readings(view))
    stays = 100 * (verdict.worths[STAYING] - verdict.worths[PASSING]) > margin * ONE
    return Decision(STAY if stays else PASS, verdict.chance)
