"""Suit icons for Discord's buttons."""

from functools import cache
from io import BytesIO

from PIL import Image

from cards_art.decks import design_for
from cards_art.pen import Pen

SIZE = 128
OVERSIZE = 4


@cache
def suit_icon(pack: str, suit: str) -> bytes:
    """A transparent PNG. The suit is on a scrap of card, which shows on a button of any colour."""
    deck = design_for("classic", pack)
    style = deck.suit(pack, suit)
    pen = Pen.on(Image.new("RGBA", (SIZE * OVERSIZE,) * 2), style.look, OVERSIZE)
    pen.box("edge", 0, 0, SIZE, SIZE, 30)
    pen.box("paper", 3, 3, SIZE - 6, SIZE - 6, 27)
    deck.draw_sign(pen.at(SIZE / 2, SIZE / 2, 4.4 if style.long else 5), style)
    file = BytesIO()
    pen.finished().save(file, "PNG")
    return file.getvalue()
