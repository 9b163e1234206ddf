"""Reads pictures back."""

import zlib
from io import BytesIO

from PIL import Image

from cards_art import render
from cards_art.backdrops import room
from cards_art.cards import card_sprite
from cards_art.decks import DESIGNS
from cards_art.sprite import Picture


def decoded(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png)).convert("RGB")


def inflated(png: bytes) -> bytes:
    """For comparing. ISA-L packs the same rows into other bytes about one time in 4,000."""
    start, end = png.index(b"IDAT"), png.rindex(b"IEND")
    return png[: start - 4] + zlib.decompress(png[start + 4 : end - 8]) + png[end:]


def drawn(scene) -> bytes:
    return inflated(render(scene))


def card_image(deck: str, pack: str, card: str | None, width: int, height: int) -> Image.Image:
    picture = Picture(room(width, height), DESIGNS[deck].palette)
    picture.put(card_sprite(deck, pack, card, width, height), 0, 0)
    return decoded(picture.png())
