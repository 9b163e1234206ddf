"""The first three, on their steps."""

from cards_art import backdrops
from cards_art.backdrops import WIDTH
from cards_art.fonts import BLACK, MEDIUM
from cards_art.furniture import emblem, panel, token
from cards_art.palette import PLAIN
from cards_art.sprite import Box, Picture
from cards_art.text import label
from cards_art.tournament.scenes import PodiumScene

_HEIGHT, _FLOOR = 680, 636
# By place: the step's left edge, its width, its height and its colour.
_STEPS = ((244, 232, 290, "gold"), (36, 202, 236, "muted"), (482, 202, 196, "team1"))
_CUP = """
paint= gold M 20 -38 L 44 -38 Q 46 -2 16 6 L 16 -1 Q 37 -7 37 -31 L 20 -31
paint= gold M 0 -46 L 29 -46 Q 31 8 6 17 L 5 30 Q 16 32 18 38 L 0 38
paint= white M 0 -49 L 32 -49 32 -44 0 -44
paint= wood M 0 38 L 25 38 25 50 0 50
paint= white M 0 -33 L 3.5 -23 14 -23 5.5 -16.5 8.7 -6.5 0 -12.7
"""


def compose_podium(scene: PodiumScene) -> Picture:
    picture, centre = Picture(backdrops.table(_HEIGHT, 0, _HEIGHT), PLAIN), WIDTH // 2
    picture.put_centred(label(scene.title, 44, 620, "gold", "felt", 0, BLACK), centre, 62)
    picture.put_centred(label(scene.subtitle, 25, 620, "white", "felt", 0, MEDIUM), centre, 108)
    picture.put_centred(emblem(_CUP, 208, "felt", 104), centre, _FLOOR - _STEPS[0][2] - 102)
    for place, (names, step) in enumerate(zip(scene.steps, _STEPS, strict=False), 1):
        left, width, height, colour = step
        box = Box(left, _FLOOR - height, width, height)
        picture.put(panel(width, height, "panel", "shade", colour), box.x, box.y)
        picture.put_centred(token(str(place), 56, colour, "room", "panel"), box.centre, box.y + 40)
        pitch = min(52, (height - 84) // max(1, len(names)))
        first = box.y + 72 + (height - 80 - pitch * (len(names) - 1)) // 2
        for line, name in enumerate(names):
            size = min(pitch * 4 // 5, 40 if place == 1 else 32)
            words = label(name, size, width - 20, "gold" if place == 1 else "white", "panel")
            picture.put_centred(words, box.centre, first + line * pitch)
    return picture
