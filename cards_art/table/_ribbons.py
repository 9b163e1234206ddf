"""What takes the place of the facts for a moment: a call, a score, or a banner."""

from cards_art.fonts import BLACK, BOLD, MEDIUM
from cards_art.furniture import panel, team_colour
from cards_art.scene import Call, Gain
from cards_art.sprite import Box, Picture
from cards_art.table._lettering import SMALL, words

_GAP, _PADDING = 6, 14
_ASIDE = 150  # for the caller's name and what the call is worth


def draw_call(picture: Picture, call: Call, box: Box, fill: str) -> None:
    picture.put(panel(box.width, box.height, fill, "room"), box.x, box.y)
    aside = [
        words(text, 26, _ASIDE, "panel", fill, 0, weight)
        for text, weight in ((call.caller, MEDIUM), (call.worth, BOLD))
        if text
    ]
    width = max((line.width + _PADDING for line in aside), default=0)
    cry = words(call.words, 68, box.width - width - 2 * _PADDING, "panel", fill, 0, BLACK)
    left = picture.put_after(cry, box.centre - (cry.width + width) // 2, box.middle) + _PADDING
    for row, line in enumerate(aside):
        picture.put_after(line, left, box.middle + 32 * row - 16 * (len(aside) - 1))


def draw_gains(picture: Picture, gains: tuple[Gain, ...], strip: Box) -> None:
    pitch = (strip.width + _GAP) // len(gains)
    for place, gain in enumerate(gains):
        box = Box(strip.x + place * pitch, strip.y, pitch - _GAP, strip.height)
        fill = "white" if gain.team is None else team_colour(gain.team)
        picture.put(panel(box.width, box.height, fill, "room"), box.x, box.y)
        figure = words(gain.figure, 56, box.width * 2 // 5, "panel", fill, 0, BLACK)
        room = box.width - figure.width - 2 * _PADDING
        lines = [words(gain.label, 28, room, "panel", fill, 0 if gain.why else 66)]
        if gain.why:
            lines.append(words(gain.why, SMALL + 1, room, "panel", fill, 0, MEDIUM))
        width = figure.width + 10 + max(line.width for line in lines)
        left = picture.put_after(figure, box.centre - width // 2, box.middle) + 10
        for row, line in enumerate(lines):
            picture.put_after(line, left, box.middle + 32 * row - 16 * (len(lines) - 1))


def draw_banner(picture: Picture, text: str, box: Box) -> None:
    picture.put(panel(box.width, box.height, "white", "room"), box.x, box.y)
    banner = words(text, 40, box.width - 2 * _PADDING, "panel", "white", box.height - 8)
    picture.put_centred(banner, box.centre, box.middle)
