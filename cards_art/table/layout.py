"""Released names, kept for programs that import them. The table is laid out by `_plan`."""

from cards_art.backdrops import WIDTH
from cards_art.sprite import Box
from cards_art.table._plan import Spot as Spot
from cards_art.table._plan import plan_for

MARGIN = 8
HEADLINE = Box(MARGIN, 3, WIDTH - 2 * MARGIN, 34)
SCORES = Box(MARGIN, 40, WIDTH - 2 * MARGIN, 76)
FACTS = Box(MARGIN, 122, WIDTH - 2 * MARGIN, 68)
TABLE_TOP = 196
SEATS_TOP, SEATS_BOTTOM = 198, 602
PUBLIC_HEIGHT, PANEL_HEIGHT = 608, 816
HAND = Box(22, 614, WIDTH - 44, 196)
DEBTS_BESIDE_HAND = Box(22, 616, 208, 188)
HAND_BESIDE_DEBTS = Box(240, HAND.y, HAND.right - 240, HAND.height)
DEBTS_UNDER_TABLE = Box(MARGIN, 614, WIDTH - 2 * MARGIN, 98)
PAST_CORNERS = (Box(20, 464, 182, 78), Box(WIDTH - 202, 464, 182, 78))

PLATE_WIDTH, PLATE_HEIGHT = 196, 58
CARD_WIDTH, CARD_HEIGHT = 96, 138
UP, DOWN, LEFT = -1j, 1j, -1 + 0j
MOST_WITH_CORNERS = 4  # more players leave no room on the felt for past tricks
MOST_WITH_FULL_CARDS = 6


def spots(players: int) -> tuple[Spot, ...]:
    return plan_for(players, panel=False).spots
