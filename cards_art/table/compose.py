"""Puts a table together."""

from functools import lru_cache

from cards_art import backdrops
from cards_art.decks import DESIGNS
from cards_art.scene import TableScene
from cards_art.sprite import Box, Picture
from cards_art.table import _plan
from cards_art.table._cards import draw_held, draw_shadow, draw_stock
from cards_art.table.header import GAP, draw_headline, draw_scores
from cards_art.table.history import draw_debts, draw_past, fitted_to_debts
from cards_art.table.seats import draw_seat

_MOST_WIDE_TILES = 5


def compose_table(scene: TableScene) -> Picture:
    panel, count = scene.hand is not None, len(scene.players)
    plan = _plan.plan_for(count, panel=panel)
    own_plate = plan.spots[0].plate
    plate_beside_hand = panel and own_plate.y >= _plan.FELT_BOTTOM
    debts = _debts_box(scene, own_plate if plate_beside_hand else None)
    picture = _empty_table(scene, debts)
    draw_scores(picture, scene)
    _draw_headline_and_past(picture, scene, plan.past)
    if scene.stock:
        draw_stock(picture, scene, _plan.STOCK)
    feet: dict[int, int] = {}  # of the cards laid so far, by their left edges
    for place, spot in _farthest_first(count, panel):
        player = scene.players[(scene.bottom + (-place if scene.clockwise else place)) % count]
        own = panel and place == 0
        if own and plate_beside_hand and debts:
            player = player._replace(speech="")
        if player.played:
            if feet.get(spot.played.x, 0) > spot.played.y:
                draw_shadow(picture, spot.played)
            feet[spot.played.x] = spot.played.bottom
        draw_seat(picture, scene, player, spot, own)
    if debts:
        draw_debts(picture, scene, debts)
    if scene.hand:
        aside = debts or plate_beside_hand
        box = _plan.HAND_ASIDE if aside else _plan.HAND
        draw_held(picture, box, scene.deck, scene.pack, scene.hand)
    return picture


@lru_cache(maxsize=32)
def _farthest_first(players: int, panel: bool) -> list[tuple[int, _plan.Spot]]:
    """So that nearer cards lie over farther ones."""
    spots = _plan.plan_for(players, panel=panel).spots
    return sorted(enumerate(spots), key=lambda entry: entry[1].played.y)


def _debts_box(scene: TableScene, under: Box | None) -> Box | None:
    if not (scene.debts and scene.debts_label):
        return None
    room = _plan.UNDER_TABLE if scene.hand is None else _plan.BESIDE_HAND
    if under:
        room = room._replace(y=under.bottom + 4, height=room.bottom - under.bottom - 4)
    return fitted_to_debts(scene, room)


def _empty_table(scene: TableScene, debts: Box | None) -> Picture:
    if scene.hand is None:
        edge, lit = _plan.PUBLIC_HEIGHT - 2, False
        changing_to = height = debts.bottom + 4 if debts else _plan.PUBLIC_HEIGHT
    else:
        # The reader sits at this table, so its near edge is out of the picture.
        height, edge = _plan.PANEL_HEIGHT, _plan.PANEL_HEIGHT + backdrops.CORNER
        changing_to, lit = _plan.FELT_BOTTOM + 2, scene.players[scene.bottom].turn
    backdrop = backdrops.table(height, _plan.FELT_TOP, edge, backdrops.WIDTH, lit)
    picture = Picture(backdrop, DESIGNS[scene.deck].palette)
    picture.changing = (_plan.FELT_TOP - 2, changing_to)
    picture.header = (backdrops.room(backdrops.WIDTH, _plan.FELT_TOP), _plan.STRIP.y - 2)
    return picture


def _draw_headline_and_past(picture: Picture, scene: TableScene, corners: tuple[Box, ...]) -> None:
    strip = _plan.STRIP
    if corners:
        for past, corner in zip(scene.past[-len(corners) :], corners, strict=False):
            draw_past(picture, scene, past, corner, "felt")
    elif scene.past:
        count = len(scene.past[-1].cards)
        width = max(190, 8 + count * (45 if count <= _MOST_WIDE_TILES else 31))
        box = strip._replace(x=strip.right - width, width=width)
        draw_past(picture, scene, scene.past[-1], box, "room")
        strip = strip._replace(width=strip.width - width - GAP)
    draw_headline(picture, scene, strip)
