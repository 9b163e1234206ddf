"""The table of a round robin or a Swiss, in two columns when it is long."""

from cards_art.backdrops import WIDTH
from cards_art.fonts import MEDIUM
from cards_art.furniture import panel
from cards_art.sprite import Box, Picture
from cards_art.text import label
from cards_art.tournament._sheet import SIDE, TOP, sheet
from cards_art.tournament.scenes import LeagueScene, Line

_ROWS, _PITCH, _GAP, _HEADING = 16, 50, 5, 32


def compose_league(scene: LeagueScene) -> Picture:
    columns = 1 if len(scene.lines) <= _ROWS else 2
    rows = -(-len(scene.lines) // columns)
    across, figure = (WIDTH - 2 * SIDE + _GAP) // columns, 120 if columns == 1 else 46
    picture = sheet(scene.title, scene.subtitle, TOP + _HEADING + rows * _PITCH + _GAP)
    for number, line in enumerate(scene.lines):
        column, row = divmod(number, rows)
        top = TOP + _HEADING + row * _PITCH
        box = Box(SIDE + column * across, top, across - _GAP, _PITCH - _GAP)
        _draw_line(picture, line, box, figure)
        for place, heading in enumerate(reversed(scene.headings) if row == 0 else ()):
            words = label(heading, 20, figure, "muted", "room", 0, MEDIUM)
            picture.put_before(words, box.right - 8 - place * figure, top - _HEADING // 2)
    return picture


def _draw_line(picture: Picture, line: Line, box: Box, figure: int) -> None:
    size = 28 if box.width > WIDTH // 2 else 24
    picture.put(panel(box.width, box.height, "panel", "room", "team0" * line.mine), box.x, box.y)
    ink = "muted" if line.out else "gold" if line.place == 1 else "white"
    place = label(str(line.place), size, 40, "gold" if line.place <= 3 else "muted", "panel")
    picture.put_centred(place, box.x + 24, box.middle)
    left = right = box.right - 8
    for number, text in enumerate(reversed(line.figures)):
        words = label(text, size, figure + 8, ink, "panel", 0, MEDIUM)
        left = picture.put_before(words, right - number * figure, box.middle)
    name = label(line.name, size, left - 6 - box.x - 48, ink, "panel")
    picture.put_after(name, box.x + 48, box.middle)
