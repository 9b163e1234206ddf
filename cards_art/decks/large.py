"""A huge rank and suit beside a slab of colour, drawn flat, for small screens and weak sight."""

from cards_art.decks.courts import draw_portrait
from cards_art.decks.deck import COURTS, HEIGHT, NUMBERS, WIDTH, Deck, Suit
from cards_art.decks.pips import Layouts, pairs, pip_places
from cards_art.drawings.busts import WAIST
from cards_art.drawings.suits import SPANISH_SIGNS
from cards_art.fonts import BLACK
from cards_art.palette import colours
from cards_art.pen import Look, Pen

# The suits' colours differ in lightness as well as hue, which every kind of eye can see.
INKS = colours(
    paper="#ffffff",
    edge="#77746c",
    ink="#14161c",
    red="#c8102e",
    blue="#0b62e0",
    amber="#dd8d00",
    gold="#ffdf5e",
    skin="#ffd9b8",
    blush="#ffb39c",
    hair="#6b3d1c",
    mist="#ccd6e4",
    slate="#66738a",
)
SUIT_COLOURS = {
    "clubs": ("blue", "ink", "mist"),
    "diamonds": ("amber", "ink", "slate"),
    "hearts": ("red", "ink", "mist"),
    "spades": ("ink", "slate", "mist"),
    "coins": ("amber", "ink", "slate"),
    "cups": ("red", "ink", "mist"),
    "swords": ("blue", "ink", "mist"),
    "batons": ("ink", "slate", "mist"),
}
SLAB_LEFT, SLAB_WIDTH, MARGIN = 49, 47, 4
PORTRAIT_SCALE = 1.6
LONG_SLIMMING = 0.76
# The slab is too narrow for swords or batons side by side, so they slant one above another, and
# from four on they are laid out like the spots of a die.
LONG_SUITS: Layouts = {
    1: (3.4, [(0, 0)]),
    2: (2.1, [(0, -30), (0, 30)]),
    3: (1.7, [(0, -42), (0, 0), (0, 42)]),
    4: (1.5, pairs(10.5, -32, 32)),
    5: (1.4, [*pairs(10.5, -43, 43), (0, 0)]),
    6: (1.4, pairs(10.5, -43, 0, 43)),
    7: (1.15, [*pairs(10.5, -48, 14, 48), (0, -17)]),
}


class LargeIndex(Deck):
    felt = (24, 92, 140)
    look = Look(INKS, outline=0).recoloured(
        white="paper", fur="slate", horse="paper", pupil="ink", lips="red"
    )
    suit_colours = SUIT_COLOURS
    rank_weight = BLACK - 100
    blends = (
        *(("paper", ink, 7) for ink in ("ink", "red", "blue", "amber")),
        *(("ink", ink, 4) for ink in ("red", "blue", "amber", "gold", "skin", "hair")),
        *(("gold", ink, 3) for ink in ("paper", "red", "blue", "amber")),
        *(("dim", ink, 3) for ink in ("red", "blue", "amber", "ink")),
        *(("hair", ink, 2) for ink in ("skin", "red", "blue", "amber")),
    )
    _more_inks = colours(green="#009e80")
    _more_blends = (("paper", "green", 6), ("ink", "green", 2), ("dim", "green", 3))

    def draw_face(self, pen: Pen, rank: str, suit: Suit) -> None:
        pen.box("suit", SLAB_LEFT, MARGIN, SLAB_WIDTH, HEIGHT - 2 * MARGIN, 3)
        slab = pen.at(SLAB_LEFT + SLAB_WIDTH / 2, HEIGHT / 2)
        reversed_out = suit._replace(look=suit.look.recoloured(suit="paper", paper="suit"))
        if rank in COURTS:
            self._draw_cropped_portrait(pen, COURTS[rank])
            self.draw_sign(slab.at(0, -49, 1.05), reversed_out)
        else:
            self.draw_pips(slab.using(reversed_out.look), NUMBERS[rank], reversed_out)
        self.draw_rank(pen.at(25, 31), rank, 46, 39)
        self.draw_sign(pen.at(25, 84, 1.8), suit)

    def draw_pips(self, pen: Pen, count: int, suit: Suit) -> None:
        if suit.long:
            scale, centres = LONG_SUITS[count]
            slant = 35 if count in (2, 3) else 0
            for x, y in centres:
                pen.at(x, y, scale, slant, LONG_SLIMMING).draw(SPANISH_SIGNS[suit.name])
            return
        for x, y, scale, turn, _ in pip_places(count, suit.name):
            self.draw_sign(pen.at(x * 0.76, y * 1.04, min(1.8, scale * 0.72), turn), suit)

    def _draw_cropped_portrait(self, pen: Pen, court: str) -> None:
        # The horse is in profile, so it is moved over to keep its muzzle on the slab.
        scale, shift = (1.3, 11) if court == "knight" else (PORTRAIT_SCALE, 0)
        waist = pen.at(SLAB_LEFT + SLAB_WIDTH / 2 + shift, HEIGHT - MARGIN, scale)
        draw_portrait(waist.at(0, -WAIST), court)
        self._trim(pen)

    def _trim(self, pen: Pen) -> None:
        right = SLAB_LEFT + SLAB_WIDTH
        pen.box("paper", 20, MARGIN, SLAB_LEFT - 20, HEIGHT - MARGIN - 2)
        pen.box("paper", right, MARGIN, WIDTH - right, HEIGHT - MARGIN)
        slab = complex(SLAB_WIDTH, HEIGHT - 2 * MARGIN)
        # The paper frame trims the figure at the slab's rounded corners.
        pen.at(SLAB_LEFT, MARGIN).frame("paper", -2, slab, 3, 5)
        pen.at(SLAB_LEFT, MARGIN).frame("suit", 0, slab, 2.2, 3)

    def draw_back(self, pen: Pen) -> None:
        pen.box("ink", 6, 6, WIDTH - 12, HEIGHT - 12, 4)
        centre = pen.at(WIDTH / 2, HEIGHT / 2)
        for colour, size in (("paper", 1), ("blue", 0.9), ("paper", 0.62), ("amber", 0.52)):
            centre.at(0, 0, size).paint(colour, (-60j, 40, 60j, -40))
        centre.disc("paper", 0, 0, 11)
        centre.disc("red", 0, 0, 7.5)
        for corner in (-32 - 54j, 32 - 54j, 32 + 54j, -32 + 54j):
            centre.disc("paper", corner.real, corner.imag, 5)
