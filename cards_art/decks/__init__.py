"""The four designs."""

from cards_art.decks._hungarian import HUNGARIAN_DESIGNS
from cards_art.decks.classic import Classic
from cards_art.decks.deck import Deck
from cards_art.decks.folk import Folk
from cards_art.decks.large import LargeIndex
from cards_art.decks.night import Night
from cards_art.hungarian import HUNGARIAN

DESIGNS: dict[str, Deck] = {
    "classic": Classic(),
    "large": LargeIndex(),
    "folk": Folk(),
    "night": Night(),
}


def design_for(deck: str, pack: str) -> Deck:
    """What draws that pack's faces and signs in that deck."""
    return (HUNGARIAN_DESIGNS if pack == HUNGARIAN.style else DESIGNS)[deck]
