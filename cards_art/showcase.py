"""Several pictures on one sheet, for the README."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from PIL import Image

from cards_art import backdrops
from cards_art.cards import card_width
from cards_art.decks import DESIGNS
from cards_art.palette import FURNITURE
from cards_art.rows import draw_card
from cards_art.scene import Shown
from cards_art.sprite import Box, Picture
from cards_art.text import label

PHONE_WIDTH = 360
GAP = 8
SIDE, TOP, CARD_HEIGHT = 40, 60, 164
SAMPLES = (
    *(("french", card) for card in ("As", "7h", "Qd", "Kc")),
    *(("spanish", card) for card in ("5o", "10c", "11e", "3b", None)),
)
_SECOND_ROW = tuple(
    ("hungarian", card) for card in ("Ah", "Ad", "As", "Ac", "Td", "Kh", "Qc", "Js", "9c")
)


def decks_side_by_side(names: Mapping[str, str]) -> bytes:
    """Two rows of the same cards from each named deck."""
    return _tiled([_opened(_row(deck, name)) for deck, name in names.items()], columns=1)


def on_phones(pictures: Sequence[bytes]) -> bytes:
    images = [_opened(png) for png in pictures]
    for image in images:
        image.thumbnail((PHONE_WIDTH, image.height), Image.Resampling.LANCZOS)
    return _tiled(images, columns=3)


def _row(deck: str, name: str) -> bytes:
    pitch = card_width(CARD_HEIGHT) + GAP
    width, height = 2 * SIDE + pitch * len(SAMPLES) - GAP, TOP + 2 * CARD_HEIGHT + GAP + 32
    picture = Picture(backdrops.table(height, 0, height, width), DESIGNS[deck].palette)
    picture.put_centred(label(name, 28, width, "gold", "felt"), width // 2, TOP - 22)
    for place, (pack, card) in enumerate((*SAMPLES, *_SECOND_ROW)):
        row, column = divmod(place, len(SAMPLES))
        box = Box(SIDE + column * pitch, TOP + row * (CARD_HEIGHT + GAP), pitch - GAP, CARD_HEIGHT)
        draw_card(picture, deck, pack, Shown(card), box)
    return picture.png()


def _opened(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png)).convert("RGB")


def _tiled(images: Sequence[Image.Image], columns: int) -> bytes:
    """In full colour: one palette for all four decks would dull them."""
    across = max(image.width for image in images) + GAP
    down = max(image.height for image in images) + GAP
    rows = -(-len(images) // columns)
    sheet = Image.new("RGB", (across * columns - GAP, down * rows - GAP), FURNITURE["room"])
    for place, image in enumerate(images):
        row, column = divmod(place, columns)
        sheet.paste(image, (column * across, row * down))
    file = BytesIO()
    sheet.save(file, "PNG", optimize=True)
    return file.getvalue()
