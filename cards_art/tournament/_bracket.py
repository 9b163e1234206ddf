"""A bracket that a phone can show whole.

From the third round on a box lies between the two that feed it, so the columns can overlap and
five rounds fit where three would.
"""

from itertools import pairwise

from PIL import Image

from cards_art.backdrops import WIDTH
from cards_art.cache import cached
from cards_art.fonts import BLACK, BOLD, MEDIUM
from cards_art.furniture import badge, panel
from cards_art.palette import INDEX
from cards_art.sprite import Box, Picture, Sprite
from cards_art.text import label
from cards_art.tournament._sheet import SIDE, TOP, sheet
from cards_art.tournament.scenes import BracketScene, Pairing, Round

_HEADING, _GAP, _LINE, _RIM = 32, 6, 2, 3
# By the number of rounds: a box's width, a name's height, and each column's left edge.
_TREES = {
    1: (440, 52, (140,)),
    2: (334, 46, (10, 376)),
    3: (270, 40, (10, 298, 440)),
    4: (250, 34, (10, 276, 368, 460)),
    5: (236, 29, (10, 260, 332, 403, 474)),
}


def compose_bracket(scene: BracketScene) -> Picture:
    tree = _tree_boxes(scene.tree)
    bottom = tree[0][-1].bottom + 2 * _GAP if tree else TOP
    lists = _list_boxes(scene.lists, bottom)
    bottom = max((box.bottom for boxes in lists for box in boxes), default=bottom)
    picture = sheet(scene.title, scene.subtitle, bottom + _GAP)
    for feeders, boxes in pairwise(tree):
        for number, feeder in enumerate(feeders):
            _connect(picture, feeder, boxes[number // 2])
    if tree:
        # Overlapping columns have no room for a heading each.
        path = " › ".join(drawn.heading for drawn in scene.tree)
        _draw_heading(picture, path, tree[0][0], WIDTH - SIDE - tree[0][0].x)
    for drawn, boxes in zip(scene.lists, lists, strict=True):
        _draw_heading(picture, drawn.heading, boxes[0], boxes[0].width)
    for drawn, boxes in zip((*scene.tree, *scene.lists), (*tree, *lists), strict=True):
        rows = max(2, *(len(pairing.slots) for pairing in drawn.pairings))
        for pairing, box in zip(drawn.pairings, boxes, strict=True):
            _draw_pairing(picture, pairing, box, (box.height - 2 * _RIM) // rows)
    return picture


def _draw_heading(picture: Picture, text: str, over: Box, room: int) -> None:
    heading = label(text, 23, room - 4, "gold", "room", 0, MEDIUM)
    picture.put_after(heading, over.x + 4, over.y - _HEADING // 2)


def _tree_boxes(rounds: tuple[Round, ...]) -> list[list[Box]]:
    if not rounds:
        return []
    width, row, lefts = _TREES[len(rounds)]
    height = 2 * (row + _RIM)
    pitch = height + (_GAP if len(rounds) > 4 else 3 * _GAP)
    return [
        [
            Box(left, TOP + _HEADING + round(pitch * ((n + 0.5) * 2**depth - 0.5)), width, height)
            for n in range(len(drawn.pairings))
        ]
        for depth, (drawn, left) in enumerate(zip(rounds, lefts, strict=True))
    ]


def _list_boxes(rounds: tuple[Round, ...], top: int) -> list[list[Box]]:
    """Rounds flow like words: a short one shares its line with the next."""
    slots = sum(len(pairing.slots) for drawn in rounds for pairing in drawn.pairings)
    columns, row = (2, 38) if slots <= 32 else (3, 29)
    across = (WIDTH - 2 * SIDE + _GAP) // columns
    found, column, bottom = [], columns, top
    for drawn in rounds:
        height = 2 * _RIM + row * max(2, *(len(pairing.slots) for pairing in drawn.pairings))
        if column + len(drawn.pairings) > columns:
            column, top = 0, bottom + _HEADING + _GAP
        boxes = []
        for _ in drawn.pairings:
            if column == columns:
                column, top = 0, bottom + _GAP
            boxes.append(Box(SIDE + column * across, top, across - _GAP, height))
            column, bottom = column + 1, max(bottom, top + height)
        column = column if len(boxes) < columns else columns
        found.append(boxes)
    return found


def _connect(picture: Picture, feeder: Box, box: Box) -> None:
    """Out to the right, and then up or down to the next box."""
    x = feeder.right + (2 * _GAP if box.x < feeder.right else (box.x - feeder.right) // 2)
    picture.put(_rule(x - feeder.right + _LINE, _LINE), feeder.right, feeder.middle)
    top, end = sorted((feeder.middle, box.middle))
    picture.put(_rule(_LINE, end - top), x, top)
    if x < box.x:
        picture.put(_rule(box.x - x, _LINE), x, box.middle)


@cached
def _rule(width: int, height: int) -> Sprite:
    return Sprite.of(Image.new("L", (width, height), INDEX["grain"]))


def _draw_pairing(picture: Picture, pairing: Pairing, box: Box, row: int) -> None:
    rim = "team1" if pairing.live else ""
    picture.put(panel(box.width, box.height, "panel", "room", rim), box.x, box.y)
    size = min(row * 5 // 6, 32)
    for number, slot in enumerate(pairing.slots):
        middle = box.y + _RIM + number * row + row // 2
        ink = {"won": "gold", "": "white"}.get(slot.state, "muted")
        right = box.right - 10
        if slot.score:
            score = label(slot.score, size, 60, ink, "panel", 0, BLACK)
            right = picture.put_before(score, right, middle) - 4
        weight = BOLD if slot.state in ("won", "") else MEDIUM
        left = box.x + 9
        if slot.mine:
            left = picture.put_after(badge(0, size - 4, "panel"), left - 2, middle) + 3
        if slot.name:
            name = label(slot.name, size, right - left, ink, "panel", 0, weight)
            picture.put_after(name, left, middle)
