"""Where everything goes on the table, for two to ten players."""

from functools import lru_cache
from typing import NamedTuple

from cards_art.backdrops import WIDTH
from cards_art.sprite import Box

SCORES = Box(8, 4, WIDTH - 16, 70)
STRIP = Box(8, 78, WIDTH - 16, 80)  # the facts, or in their place a call or a banner
FELT_TOP, FELT_BOTTOM = 162, 470
PUBLIC_HEIGHT, PANEL_HEIGHT = 536, 644
HAND = Box(20, 480, WIDTH - 40, 184)  # held, so the foot of each card is out of the picture
BESIDE_HAND = Box(18, 474, 210, PANEL_HEIGHT - 478)
HAND_ASIDE = Box(238, HAND.y, HAND.right - 238, HAND.height)
UNDER_TABLE = Box(8, PUBLIC_HEIGHT + 4, WIDTH - 16, 68)
STOCK = Box(548, 254, 96, 138)

UP, LEFT = -1j, -1 + 0j
_PLATE = (204, 56)
_CARD = (96, 138)
_MOST_WITH_FULL_CARDS = 6


class Spot(NamedTuple):
    """`speech` and `held` are the same box where there is room for only one of them."""

    plate: Box
    played: Box
    speech: Box
    towards: complex  # from the speech to the plate
    held: Box


class Plan(NamedTuple):
    """`spots` run anticlockwise from the bottom: up the right side and down the left."""

    spots: tuple[Spot, ...]
    past: tuple[Box, ...] = ()  # with none, the last trick goes among the facts


@lru_cache(maxsize=32)
def plan_for(players: int, *, panel: bool) -> Plan:
    if players > _MOST_WITH_FULL_CARDS:
        return Plan(_crowded(players, FELT_BOTTOM if panel else PUBLIC_HEIGHT - 14))
    near, far = Box(312, 328, *_CARD), Box(312, 224, *_CARD)
    left: list[Spot] = []
    past: tuple[Box, ...] = ()
    if players <= 2:
        near, far = Box(242, 304, 112, 162), Box(366, 226, 112, 162)
        past = (Box(26, 250, 188, 82), Box(506, 250, 188, 82))
    elif players == 3:
        left, past = [_side(190, 182)], (Box(20, 314, 188, 82),)
    elif players == 4:
        left, past = [_side(301, 264, 50)], (Box(20, 218, 188, 81), Box(512, 218, 188, 81))
    elif players == 5:
        left = [_side(190, 182), _side(336, 328)]
    else:
        left, past = [_side(228, 224), _side(350, 328)], (Box(36, 166, 206, 58),)
    top = [] if players % 2 else [_end(FELT_TOP + 2, far)]
    if players == _MOST_WITH_FULL_CARDS:
        top = [top[0]._replace(held=top[0].speech)]
    bottom = _own(near, beside_hand=len(left) > 1) if panel else _end(FELT_BOTTOM + 2, near)
    return Plan((bottom, *map(_mirrored, reversed(left)), *top, *left), past)


def _end(y: int, card: Box) -> Spot:
    plate = Box(250, y, 220, _PLATE[1])
    return Spot(plate, card, Box(480, y, 226, 52), LEFT, Box(14, y + 2, 230, 50))


def _own(card: Box, *, beside_hand: bool) -> Spot:
    """The reader's hand takes the near edge, so their plate moves to one side."""
    if beside_hand:
        plate = BESIDE_HAND._replace(height=_PLATE[1])
        below = Box(plate.x + 6, plate.bottom + 10, plate.width - 12, 56)
        return Spot(plate, card, below, UP, below)
    plate = Box(card.x - _PLATE[0] - 8, 416, *_PLATE)
    beside = Box(card.right + 14, plate.y, 260, 52)
    return Spot(plate, card, beside, LEFT, beside)


def _side(plate_y: int, card_y: int, room: int = 54) -> Spot:
    plate = Box(3, plate_y, *_PLATE)
    below = Box(14, plate.bottom + 8, 190, room)
    return Spot(plate, Box(212, card_y, *_CARD), below, UP, below)


def _crowded(players: int, bottom: int) -> tuple[Spot, ...]:
    """Two columns of seats. Ten fill them; fewer leave an end of the table to a centred seat."""
    rows = min(5, players // 2 + 1)
    pitch = (bottom - FELT_TOP - 6) // rows
    tops = [FELT_TOP + 6 + row * pitch for row in range(rows)]
    cells = [_cell(3, y, pitch) for y in tops]
    if players >= 2 * rows:
        return (cells[-1], *map(_mirrored, reversed(cells)), *cells[:-1])
    ends = [_cell(230, y, pitch) for y in (tops[0], tops[-1])]
    top = ends[:1] if players % 2 == 0 else []
    left = cells[len(top) : -1]
    return (ends[1], *map(_mirrored, reversed(left)), *top, *left)


def _cell(x: int, y: int, height: int) -> Spot:
    plate = Box(x, y + (height - _PLATE[1]) // 2, *_PLATE)
    tall = min(68, height - 4)
    played = Box(plate.right + 5, y + (height - tall) // 2, 50, tall)
    beside = Box(played.right + 8, plate.y + 2, 86, 52)
    return Spot(plate, played, beside, LEFT, beside)


def _mirrored(spot: Spot) -> Spot:
    def flip(box: Box) -> Box:
        return box._replace(x=WIDTH - box.right)

    towards = -spot.towards.conjugate()
    return Spot(flip(spot.plate), flip(spot.played), flip(spot.speech), towards, flip(spot.held))
