"""The picture at the end of a match."""

from cards_art import backdrops
from cards_art.backdrops import WIDTH
from cards_art.cache import cached
from cards_art.decks import DESIGNS
from cards_art.fan import fan
from cards_art.fonts import BLACK, MEDIUM
from cards_art.furniture import CROWN, badge, cut_out, emblem, panel, sketch, team_colour
from cards_art.paths import star
from cards_art.scene import Placing, ResultScene
from cards_art.sprite import Box, Picture, Sprite
from cards_art.text import label

HEIGHT = 720
SIDE = 36
PLACINGS_BOTTOM = 664
FAN_TOP = 63
GAP = 6
_FAN_HEIGHT, _AROUND_PLACINGS = 176, 387
_MOST_IN_A_COLUMN = 5
RIBBON = """
paint* team1 M 300 -26 L 352 -26 336 12 352 50 300 50
paint* wood M 300 38 L 324 38 300 50
paint= gold M 0 -38 L 324 -38 324 38 0 38
line= white M 0 -33 L 324 -33 M 0 33 L 324 33
"""
# Across from the centre, down, and the size of each star beside the cards.
SPARKLES = ((294, 96, 34), (258, 66, 18), (318, 148, 18), (312, 226, 24))


def height_of(scene: ResultScene) -> int:
    """No taller than its placings need, so that it leaves a phone room for the story."""
    count = len(scene.placings)
    names = max((len(placing.names) for placing in scene.placings), default=1)
    rows = count if count <= _MOST_IN_A_COLUMN else -(-count // 2)
    return min(HEIGHT, _AROUND_PLACINGS + rows * (34 + 26 * names))


def compose_result(scene: ResultScene) -> Picture:
    height = height_of(scene)
    picture = Picture(backdrops.table(height, 0, height), DESIGNS[scene.deck].palette)
    centre = WIDTH // 2
    picture.put_centred(label(scene.title, 30, 470, "gold", "felt"), centre, 44)
    for across, y, size in SPARKLES[:-1]:
        for side in (-1, 1):
            picture.put_centred(_sparkle(size), centre + side * across, y)
    cards = fan(scene.deck, scene.pack, scene.cards, _FAN_HEIGHT)
    picture.put(cards, centre - cards.width // 2, FAN_TOP)
    middle = FAN_TOP + cards.height + 30
    picture.put_centred(_ribbon(), centre, middle)
    picture.put_centred(label(scene.headline, 44, 610, "panel", "gold", 60, BLACK), centre, middle)
    top = middle + 62
    bottom = height - (HEIGHT - PLACINGS_BOTTOM)
    _draw_placings(picture, scene.placings, Box(SIDE, top, WIDTH - 2 * SIDE, bottom - top))
    if scene.footer:
        picture.put_centred(
            label(scene.footer, 23, 600, "white", "felt", 0, MEDIUM), centre, height - 36
        )
    return picture


def _draw_placings(picture: Picture, placings: tuple[Placing, ...], area: Box) -> None:
    columns = 1 if len(placings) <= _MOST_IN_A_COLUMN else 2
    rows = max(1, -(-len(placings) // columns))
    pitch, across = min(112, (area.height + GAP) // rows), (area.width + GAP) // columns
    top = area.middle - (pitch * rows - GAP) // 2
    rank = 1
    for place, placing in enumerate(placings):
        if place and placing.score != placings[place - 1].score:
            rank = place + 1
        column, row = divmod(place, rows)
        box = Box(area.x + column * across, top + row * pitch, across - GAP, pitch - GAP)
        _draw_placing(picture, placing, rank, box)


def _draw_placing(picture: Picture, placing: Placing, rank: int, box: Box) -> None:
    rim = "gold" if placing.won else "" if placing.team is None else team_colour(placing.team)
    picture.put(panel(box.width, box.height, "panel", "shade", rim), box.x, box.y)
    size = min(56, box.height - 14)
    if placing.won:
        picture.put_after(emblem(CROWN, size, "panel", 27), box.x + 12, box.middle)
    elif placing.team is None and rank > 1:
        figure = label(str(rank), min(34, size * 3 // 4), size, "muted", "panel")
        picture.put_centred(figure, box.x + 12 + size // 2, box.middle)
    left = box.x + size + 20
    if placing.team is not None:
        left = picture.put_after(badge(placing.team, 30, "panel"), left, box.middle) + 10
    ink = "gold" if placing.won else "white"
    score = label(placing.score, min(60, size + 2), box.width // 3, ink, "panel", 0, BLACK)
    right = picture.put_before(score, box.right - 16, box.middle) - 10
    pitch = min(46, (box.height - 10) // max(1, len(placing.names)))
    for line, name in enumerate(placing.names):
        middle = box.middle + round((line - (len(placing.names) - 1) / 2) * pitch)
        words = label(name, min(34, pitch * 4 // 5), right - left, "white", "panel")
        picture.put_after(words, left, middle)


@cached
def _ribbon() -> Sprite:
    pen = sketch(708, 104, "shade")
    pen.at(354, 52).draw(RIBBON)
    return cut_out(pen, "shade")


@cached
def _sparkle(size: int) -> Sprite:
    pen = sketch(size, size, "felt")
    pen.at(size / 2, size / 2).paint("gold", star(4, size / 2, size / 7))
    return cut_out(pen, "felt")
