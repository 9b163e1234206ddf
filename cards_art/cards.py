"""Cards as sprites, in any size."""

from dataclasses import replace
from functools import lru_cache

from PIL import Image

from cards_art.cache import cached, cached_briefly
from cards_art.decks import DESIGNS, design_for
from cards_art.decks.deck import HEIGHT, WIDTH, Deck, Suit
from cards_art.furniture import cut_out, draw_token, sketch
from cards_art.pen import Look, Pen
from cards_art.sprite import Sprite
from engine.cards import Card, rank_of, suit_of

SMALLEST_FULL_CARD = 64  # a narrower one shows only its rank and suit
HALO = 4


def card_width(height: int) -> int:
    return round(height * WIDTH / HEIGHT)


@cached
def card_sprite(
    deck: str, pack: str, card: Card | None, width: int, height: int, corner: str = ""
) -> Sprite:
    painted = painted_card(deck, pack, card, width, height, corner).finished()
    return Sprite.of(DESIGNS[deck].palette.indices(painted), _silhouette(width, height))


@cached_briefly
def dimmed_card(
    deck: str, pack: str, card: Card | None, width: int, height: int, corner: str
) -> Sprite:
    lit = card_sprite(deck, pack, card, width, height, corner)
    return lit.recoloured(DESIGNS[deck].palette.dimming)


def painted_card(
    deck: str, pack: str, card: Card | None, width: int, height: int, corner: str = ""
) -> Pen:
    """In full colour, and still oversize."""
    design = design_for(deck, pack)
    pen = Pen.blank(width, height, design.palette.furniture["shade"], design.look)
    pen.box("paper", 0, 0, width, height, corner_radius(width))
    if card is None:
        design.draw_back(_in_card_units(pen, width, height))
    else:
        suit = design.suit(pack, suit_of(card))
        pen = pen.using(suit.look)
        if width >= SMALLEST_FULL_CARD:
            design.draw_face(_in_card_units(pen, width, height), rank_of(card), suit)
        else:
            _draw_index(design, pen, rank_of(card), suit, width, height)
    if corner:
        size = 18 + width / 7
        draw_token(pen.at(size / 2 + 3, height - size / 2 - 3), corner, size, "panel", "white")
    # Whatever was drawn past the rounded corners would show as specks there.
    outside = pen.using(Look(design.palette.furniture))
    outside.frame("shade", -3, complex(width, height), 3, corner_radius(width) + 3)
    pen.frame("edge", 0, complex(width, height), 1, corner_radius(width))
    return pen


def _draw_index(design: Deck, pen: Pen, rank: str, suit: Suit, width: int, height: int) -> None:
    size = min(height * 0.46, width * 0.84)
    design.draw_rank(pen.at(width / 2, height * 0.26), rank, height * 0.33, width - 6)
    design.draw_sign(pen.at(width / 2, height * 0.72, size / 21), suit)


@cached
def suit_tile(deck: str, pack: str, suit: str, size: int) -> Sprite:
    design = design_for(deck, pack)
    style = design.suit(pack, suit)
    pen = Pen.blank(size, size, design.palette.furniture["panel"], style.look)
    pen.disc("paper", size / 2, size / 2, size / 2)
    design.draw_sign(pen.at(size / 2, size / 2, size / 29), style)
    return Sprite.of(design.palette.indices(pen.finished()))


@cached
def halo(width: int, height: int, colour: str = "gold") -> Sprite:
    """To go under a card of that size."""
    reach = HALO if width >= SMALLEST_FULL_CARD else HALO - 1
    outer = width + 2 * reach, height + 2 * reach
    pen = sketch(*outer, "shade")
    pen.box(colour, 0, 0, *outer, corner_radius(width) + reach)
    return cut_out(pen, "shade")


def corner_radius(width: int) -> float:
    return max(4, width * 0.07)


def _in_card_units(pen: Pen, width: int, height: int) -> Pen:
    scaled = pen.at(0, 0, height / HEIGHT, wide=width * HEIGHT / (height * WIDTH))
    return replace(scaled, unit=abs(scaled.down))


@lru_cache(maxsize=32)
def _silhouette(width: int, height: int) -> Image.Image:
    pen = sketch(width, height, "room")
    pen.box("white", 0, 0, width, height, corner_radius(width))
    return pen.finished().convert("L").point(lambda level: 255 * (level > 70), "1")
