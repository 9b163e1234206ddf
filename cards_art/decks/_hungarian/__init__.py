"""The Hungarian pack, in each of the four designs."""

from cards_art.decks._hungarian.classic import HungarianClassic
from cards_art.decks._hungarian.folk import HungarianFolk
from cards_art.decks._hungarian.large import HungarianLarge
from cards_art.decks._hungarian.night import HungarianNight
from cards_art.decks.deck import Deck

HUNGARIAN_DESIGNS: dict[str, Deck] = {
    "classic": HungarianClassic(),
    "large": HungarianLarge(),
    "folk": HungarianFolk(),
    "night": HungarianNight(),
}
