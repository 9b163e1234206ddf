"""One player at the table: their plate, their cards and what they are saying."""

from typing import Any

from cards_art import furniture
from cards_art.emblems import emblem_sprite
from cards_art.fonts import BLACK, MEDIUM
from cards_art.furniture import badge, bubble, emblem, panel, team_colour, token
from cards_art.rows import draw_backs, draw_tiles
from cards_art.scene import Player, TableScene
from cards_art.sprite import Box, Picture
from cards_art.table._cards import draw_played
from cards_art.table._layers import layered
from cards_art.table._lettering import SMALL, words
from cards_art.table._plan import Spot
from cards_art.table.counters import chips_shown, seat_chips

TOKEN = 27
_BUTTON = 32
_AFTER_THE_NOTE = Player._fields.index("note") + 1


def draw_seat(picture: Picture, scene: TableScene, player: Player, spot: Spot, own: bool) -> None:
    """`own` is the seat whose hand is drawn large, and so not here."""
    held = () if own else player.cards
    face_up = any(shown.card for shown in held)
    shared = spot.speech == spot.held
    speech_box, held_box = spot.speech, spot.held
    if (
        not player.played
        and spot.towards.real
        and spot.plate.middle in range(spot.played.y, spot.played.bottom)
    ):
        # The place for the card lies between the plate and the speech, and is free.
        speech_box = held_box = _spanning(spot.speech, spot.played)
    squeezed_out = shared and face_up

    note = (squeezed_out and player.speech) or player.note
    awaited = "gold" if own or scene.hand is None else "white"
    _draw_plate(
        picture,
        spot.plate,
        (player.name, player.team, (), None, "", note, *player[_AFTER_THE_NOTE:]),
        awaited if player.turn else "",
        scene.dealer_mark,
        scene.lead_mark,
    )
    if player.played:
        colour = "white" if player.team is None else team_colour(player.team)
        draw_played(picture, spot.played, scene.deck, scene.pack, player.played, colour)
    if face_up:
        draw_tiles(picture, scene.deck, scene.pack, held, held_box)
    elif held and not (player.out or (shared and player.speech)):
        draw_backs(picture, scene.deck, len(held), held_box, spot.plate)
    if player.speech and not squeezed_out:
        _draw_speech(picture, speech_box, player.speech, spot.towards)


def _spanning(box: Box, other: Box) -> Box:
    left = min(box.x, other.x + 2)
    return Box(left, box.y, max(box.right, other.right - 2) - left, box.height)


@layered
def _draw_plate(
    picture: Picture,
    box: Box,
    seated: tuple[Any, ...],
    awaited: str,
    dealer_mark: str,
    lead_mark: str,
) -> None:
    """`seated` is a Player's fields, and `awaited` the plate's colour on their turn."""
    player = Player._make(seated)
    if player.turn:
        fill, rim, ink, soft = awaited, "panel", "panel", "panel"
    elif player.out or player.resting:
        fill, rim, ink, soft = "room", "panel", "muted", "muted"
    else:
        fill, rim, ink, soft = "panel", team_colour(player.team), "white", "muted"
    picture.put(panel(box.width, box.height, fill, "shade", rim), box.x, box.y)

    has_chips, note = player.chips is not None, player.note
    two_lines = has_chips or bool(note)
    upper, lower = (box.y + 15, box.y + 41) if two_lines else (box.middle, box.middle)
    left = _draw_avatar(picture, player, box, upper + 1 if has_chips else box.middle, fill)
    right = box.right - 5
    marks = [(dealer_mark, "white", "panel")] * player.dealer
    marks += [(lead_mark, "red", "white")] * player.leads
    for mark, colour, letter in marks:
        button = token(mark, TOKEN - 1 if two_lines else _BUTTON, colour, letter, fill)
        right = picture.put_before(button, right, lower) - 1

    if two_lines:
        name = words(player.name, SMALL - 1, box.right - 8 - left, ink, fill)
    else:
        name = words(player.name, 27, right - left, ink, fill, 50)
    picture.put_after(name, left, upper)
    if player.chips is not None:
        stack = seat_chips(chips_shown(abs(player.chips), 4), player.chips < 0, fill)
        picture.put_after(stack, box.x + 8, lower)
        amount = words(str(player.chips), SMALL - 1, 64, ink, fill, 0, BLACK)
        left = picture.put_after(amount, left, lower) + 5
    if note:
        told = words(note, SMALL - 1, right - left - 2, soft, fill, 0, MEDIUM)
        picture.put_after(told, right - 2 - told.width if has_chips else left, lower)


def _draw_avatar(picture: Picture, player: Player, box: Box, middle: int, ground: str) -> int:
    if player.out:
        glyph = furniture.CROSS
    else:
        glyph = furniture.ROBOT if player.computer or player.stand_in else furniture.PERSON
    size = 40 if middle == box.middle else 28
    medal = player.emblem and not player.out
    avatar = (
        emblem_sprite(player.emblem, size, ground)
        if medal
        else badge(player.team, size, ground, glyph)
    )
    right = picture.put_after(avatar, box.x + 5, middle)
    if medal and middle == box.middle:
        picture.put(badge(player.team, 24, "shade", glyph), box.x - 2, box.bottom - 22)
    if player.stand_in:
        picture.put(emblem(furniture.HOURGLASS, 24, "shade", 16), box.x - 3, box.y - 4)
    return right + 3


@layered
def _draw_speech(picture: Picture, box: Box, speech: str, towards: complex) -> None:
    said = words(speech, 30, box.width - 12, "panel", "white", box.height - 4, BLACK - 100)
    # In steps, so that there are few sizes of bubble to draw.
    width = min(box.width, (said.width + 50) // 32 * 32)
    height = min(box.height, 52 if said.height > 40 else 44)
    centre = box.centre + round(towards.real * (box.width - width) / 2)
    middle = box.middle + round(towards.imag * (box.height - height) / 2)
    tail = towards * furniture.TAIL / 2
    outline = bubble(width, height, towards)
    picture.put_centred(outline, centre + round(tail.real), middle + round(tail.imag))
    picture.put_centred(said, centre, middle)
