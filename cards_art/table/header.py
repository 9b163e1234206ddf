"""Above the table: the scores or the pots, then the title and the standing facts."""

from functools import lru_cache

from cards_art import rows
from cards_art.cache import cached
from cards_art.cards import card_sprite, suit_tile
from cards_art.fonts import BLACK, MEDIUM
from cards_art.furniture import badge, block, panel, sketch, team_colour
from cards_art.scene import Call, Fact, Gain, Pot, TableScene, Tally
from cards_art.sprite import Box, Picture, Sprite
from cards_art.table import _plan, _ribbons, counters
from cards_art.table._layers import layered
from cards_art.table._lettering import SMALL, words
from cards_art.text import text_width

GAP = 6
PADDING = 10
TILE_WIDTH, TILE_HEIGHT = 42, 58
_TILE = (TILE_WIDTH, rows.TILE_HEIGHT)
_PIP = 30
_NARROWEST_TITLE = 84


def draw_headline(picture: Picture, scene: TableScene, strip: Box = _plan.STRIP) -> None:
    """A call, a score or a banner if there is one, and otherwise the title and the facts."""
    if not (scene.call or scene.gains or scene.banner):
        draw_facts(picture, scene, strip)
        return
    pinned = tuple(fact for fact in scene.facts if fact.pinned)
    asked = scene.hand is None or scene.players[scene.bottom].turn
    call = scene.call and (scene.call, "gold" if asked else "white")
    _draw_ribbon(picture, strip, scene.deck, scene.pack, pinned, call, scene.gains, scene.banner)


@layered
def _draw_ribbon(
    picture: Picture,
    strip: Box,
    deck: str,
    pack: str,
    pinned: tuple[Fact, ...],
    call: tuple[Call, str] | None,
    gains: tuple[Gain, ...],
    banner: str,
) -> None:
    """A `call` comes with its colour."""
    for fact in pinned:
        width = _natural_width(fact)
        _draw_fact(picture, strip._replace(x=strip.right - width, width=width), deck, pack, fact)
        strip = strip._replace(width=strip.width - width - GAP)
    if call:
        _ribbons.draw_call(picture, call[0], strip, call[1])
    elif gains:
        _ribbons.draw_gains(picture, gains, strip)
    else:
        _ribbons.draw_banner(picture, banner, strip)


def draw_scores(picture: Picture, scene: TableScene) -> None:
    boxes = iter(_shared(len(scene.tallies) + len(scene.pots)))
    for tally in scene.tallies:
        _draw_tally(picture, next(boxes), tally)
    for pot in scene.pots:
        _draw_pot(picture, next(boxes), pot)


@lru_cache(maxsize=8)
def _shared(count: int) -> tuple[Box, ...]:
    row = _plan.SCORES
    pitch = (row.width + GAP) // max(1, count)
    return tuple(row._replace(x=row.x + n * pitch, width=pitch - GAP) for n in range(count))


@layered
def _draw_tally(picture: Picture, box: Box, tally: Tally) -> None:
    colour = team_colour(tally.team)
    picture.put(panel(box.width, box.height, "panel", "room", colour), box.x, box.y)
    left, right, upper, lower = box.x + PADDING, box.right - PADDING, box.y + 18, box.y + 50
    value = words(str(tally.value), 36, 104, "white", "panel", 0, BLACK)
    target = words(f"/{tally.target}", SMALL - 2, 70, "muted", "panel", 0, MEDIUM)
    column = max(value.width, target.width, 44)
    picture.put_centred(value, right - column // 2, box.y + 23)
    picture.put_before(target, right - (column - target.width) // 2, box.y + 56)
    right -= column + GAP
    if tally.style != "number":
        count = max(0, min(tally.value, tally.target))
        if tally.style == "beans":
            picture.put_after(counters.beans(count, tally.target), left, lower)
        else:
            picture.put_after(counters.matchsticks(count, tally.target, tally.halved), left, lower)
        if tally.note:
            note = words(tally.note, SMALL, 120, "white", "panel", 0, MEDIUM)
            right = picture.put_before(note, right, upper) - GAP
    elif tally.note:
        note = words(tally.note, SMALL + 1, right - left, "white", "panel", 0, MEDIUM)
        picture.put_after(note, left, lower)
    else:
        upper = box.middle
    if tally.team is not None:
        left = picture.put_after(badge(tally.team, 24, "panel"), left, upper) + 4
    picture.put_after(words(tally.label, 24, right - left, colour, "panel"), left, upper)


@layered
def _draw_pot(picture: Picture, box: Box, pot: Pot) -> None:
    rim = "white" if pot.current else ""
    picture.put(panel(box.width, box.height, "panel", "room", rim), box.x, box.y)
    heap = counters.pot_chips(counters.chips_shown(pot.chips, 3 * counters.CHIPS_TO_A_STACK))
    left = picture.put_after(heap, box.x + 6, box.middle) + 2
    right = box.right - PADDING
    name = words(pot.label, SMALL, right - left, rim or "muted", "panel")
    picture.put_after(name, left, box.y + 16)
    amount = words(str(pot.chips), 32, 72, "white", "panel", 0, BLACK)
    left = picture.put_after(amount, left, box.y + 49) + GAP
    if pot.note:
        note = words(pot.note, SMALL, right - left, "white", "panel", 0, MEDIUM)
        picture.put_before(note, right, box.y + 50)


def draw_facts(picture: Picture, scene: TableScene, strip: Box) -> None:
    """From the right, leaving the title whatever room is over."""
    _draw_facts(picture, strip, scene.deck, scene.pack, scene.title, scene.facts)


@layered
def _draw_facts(
    picture: Picture, strip: Box, deck: str, pack: str, title: str, facts: tuple[Fact, ...]
) -> None:
    widths = _fact_widths(facts, strip.width)
    x = strip.right - sum(widths) - GAP * (len(widths) - 1)
    if (room := x - strip.x - 2 * GAP) >= _NARROWEST_TITLE:
        name = words(
            title.replace(" · ", " "), SMALL + 1, room, "muted", "room", strip.height, MEDIUM
        )
        picture.put_centred(name, (strip.x + x - GAP) // 2, strip.middle)
    for fact, width in zip(facts, widths, strict=True):
        _draw_fact(picture, Box(x, strip.y, width, strip.height), deck, pack, fact)
        x += width + GAP


def _signs_width(fact: Fact) -> int:
    return (len(fact.cards) + bool(fact.suit)) * (TILE_WIDTH + 3) + len(fact.takers) * _PIP


@lru_cache(maxsize=1024)
def _natural_width(fact: Fact) -> int:
    value = _signs_width(fact) + (text_width(fact.text, 32) + GAP if fact.text else 0)
    # In steps, so that there are few sizes of panel to draw.
    return min(280, (max(value, text_width(fact.label, SMALL, MEDIUM)) + 23) // 8 * 8)


def _fact_widths(facts: tuple[Fact, ...], total: int) -> tuple[int, ...]:
    """Where they don't all fit, cards keep their room and the words give way."""
    wanted = [_natural_width(fact) for fact in facts]
    fixed = [_signs_width(fact) + PADDING for fact in facts]
    over = sum(wanted) + GAP * (len(facts) - 1) - total
    if over <= 0:
        return tuple(wanted)
    share = max(0, 1 - over / max(1, sum(wanted) - sum(fixed)))
    return tuple(int(f + (w - f) * share) // 2 * 2 for f, w in zip(fixed, wanted, strict=True))


@layered
def _draw_fact(picture: Picture, box: Box, deck: str, pack: str, fact: Fact) -> None:
    picture.put(panel(box.width, box.height, "panel", "room"), box.x, box.y)
    name = words(fact.label, SMALL, box.width - PADDING, "muted", "panel", 0, MEDIUM)
    picture.put_centred(name, box.centre, box.y + 14)
    parts = [card_sprite(deck, pack, card, *_TILE, "") for card in fact.cards]
    if fact.suit:
        parts.append(suit_tile(deck, pack, fact.suit, TILE_WIDTH))
    if fact.takers:
        parts.append(_pips(fact.takers))
    if fact.text and (room := box.width - _signs_width(fact) - PADDING - 4) > _PIP:
        parts.append(words(fact.text, 32, room, "white", "panel"))
    gap = GAP if fact.text else 3
    x = box.centre - (sum(part.width + gap for part in parts) - gap) // 2
    for part in parts:
        x = picture.put_after(part, x, box.y + 53) + gap


@cached
def _pips(takers: tuple[int | str, ...]) -> Sprite:
    """Each round in the shape and colour of the team that took it."""
    pen = sketch(_PIP * len(takers), _PIP, "panel")
    for place, taker in enumerate(takers):
        pip = pen.at((place + 0.5) * _PIP, _PIP / 2)
        if taker == "tie":
            pip.box("white", -10, -8, 20, 5)
            pip.box("white", -10, 3, 20, 5)
        elif taker == "open":
            pip.disc("muted", 0, 0, 9)
            pip.disc("panel", 0, 0, 7)
        elif taker:
            pip.paint("team1", (-14, -14j, 14, 14j))
        else:
            pip.disc("team0", 0, 0, 12)
    return block(pen)
