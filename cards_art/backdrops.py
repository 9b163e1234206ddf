"""What lies under everything else: the room, and the lamplit table with its wooden rail."""

from functools import cache

from PIL import Image, ImageDraw

from cards_art.cache import cached
from cards_art.furniture import sketch
from cards_art.palette import GLOW_START, GLOW_STEPS, INDEX, PLAIN
from cards_art.sprite import Backdrop, mask_without

WIDTH = 720
CORNER = 60
REACH = 190  # of the shadow that the rail casts on the felt
# From the outside in: each layer's colour and its distance from the table's edge.
RAIL = (("wood", 0), ("grain", 2), ("wood", 5), ("room", 12), ("shade", 13), ("felt", 16))
_LIT_RAIL = (("gold", 0), ("room", 12), ("shade", 13), ("felt", 16))


@cached
def room(width: int, height: int) -> Backdrop:
    return Backdrop.of(Image.new("L", (width, height), INDEX["room"]))


@cached
def table(height: int, top: int, bottom: int, width: int = WIDTH, lit: bool = False) -> Backdrop:
    """The table runs from `top` to `bottom`, which may lie beyond the picture.

    A `lit` one has its rail in the accent colour.
    """
    pixels = Image.new("L", (width, height), INDEX["room"])
    pixels.paste(_stretched(_corners(lit), width, bottom - top), (0, top))
    return Backdrop.of(pixels)


@cache
def _corners(lit: bool) -> Image.Image:
    """A table that is all corner but for its middle row and column."""
    side = 2 * REACH + 1
    felt = Image.new("L", (side, side), GLOW_START)
    for step in range(1, GLOW_STEPS):
        inset = 16 + (REACH - 30) * (step / GLOW_STEPS) ** 1.7
        bounds = (inset, inset, side - 1 - inset, side - 1 - inset)
        # With round corners every row would differ, and a picture be an eighth larger.
        ImageDraw.Draw(felt).rectangle(bounds, GLOW_START + step)
    pen = sketch(side, side, "room")
    for colour, edge in _LIT_RAIL if lit else RAIL:
        pen.box(colour, edge, edge, side - 2 * edge, side - 2 * edge, CORNER - edge)
    rail = PLAIN.indices(pen.finished())
    felt.paste(rail, mask=mask_without(rail, INDEX["felt"]))
    return felt


def _stretched(image: Image.Image, width: int, height: int) -> Image.Image:
    """Enlarged by repeating the middle row and column, which also compresses very well."""
    for length in (width, height):
        half, rows = min(image.width, length) // 2, image.height
        longer = image.crop((half, 0, half + 1, rows)).resize(
            (length, rows), Image.Resampling.NEAREST
        )
        longer.paste(image.crop((0, 0, half, rows)))
        longer.paste(image.crop((image.width - half, 0, image.width, rows)), (length - half, 0))
        image = longer.transpose(Image.Transpose.TRANSPOSE)
    return image
