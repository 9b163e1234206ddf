"""The dark sheet, with a title, that brackets and tables are drawn on."""

from cards_art import backdrops
from cards_art.backdrops import WIDTH
from cards_art.fonts import BLACK, MEDIUM
from cards_art.palette import PLAIN
from cards_art.sprite import Picture
from cards_art.text import label

SIDE, TOP = 10, 96


def sheet(title: str, subtitle: str, height: int) -> Picture:
    # Heights are rounded up so that few backdrops are ever kept.
    picture = Picture(backdrops.room(WIDTH, height + -height % 16), PLAIN)
    width = WIDTH - 2 * SIDE
    picture.put_centred(label(title, 38, width, "gold", "room", 0, BLACK), WIDTH // 2, 32)
    picture.put_centred(label(subtitle, 24, width, "muted", "room", 0, MEDIUM), WIDTH // 2, 71)
    return picture
