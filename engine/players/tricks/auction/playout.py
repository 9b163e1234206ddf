"""The card play of Cruce and Touti, in many deals at once. A test holds it equal to the engine.

Trumps are always the first suit. Hands are kept by place in the trick, the leader's first, and
change places lane by lane when a trick is won, so that the same place is to play in every lane.
"""

from collections.abc import Callable, Sequence
from operator import and_, or_, xor
from typing import NamedTuple

from engine.players.tricks.auction.lanes import Grid, Lanes, Row, Tally, exchange, union
from engine.seats import TEAMS
from engine.tricks.touti import LAST_TRICK

SEATS = 4  # with partners
SUITS = range(4)
TRUMPS = 0
# Ranks go by Cruce's names. In Touti they are the 1, 3, 12, 11 and 10.
ACE, TEN, KING, QUEEN, JACK = range(5)
POINTS = (11, 10, 4, 3, 2)
MELD_POINTS = (40, 20, 20, 20)


class Variant(NamedTuple):
    key: str
    ranks: int
    must_beat: bool
    melds_by_leading: bool
    last_trick: int
    seats: int = SEATS
    stock: int = 0  # its cards at the deal

    @property
    def partners(self) -> bool:
        return self.seats == SEATS

    @property
    def sides(self) -> int:
        return TEAMS if self.partners else self.seats


CRUCE = Variant("cruce", 6, must_beat=True, melds_by_leading=True, last_trick=0)
TOUTI = Variant("touti", 10, must_beat=False, melds_by_leading=False, last_trick=LAST_TRICK)
STRICT_TOUTI = TOUTI._replace(key="strict-touti", must_beat=True)
CRUCE_FOR_THREE = CRUCE._replace(key="cruce-3", seats=3)
CRUCE_FOR_TWO = CRUCE._replace(key="cruce-2", seats=2, stock=8)

# By seat count, the swaps that bring a trick's holder to the first place: two places, and the
# holders for which they are swapped.
_TURNS = {
    2: ((0, 1, (1,)),),
    3: ((0, 1, (1, 2)), (1, 2, (1,)), (0, 2, (2,))),
    4: ((0, 2, (2, 3)), (1, 3, (2, 3)), (0, 1, (1, 3)), (1, 2, (1, 3)), (2, 3, (1, 3))),
}


def no_cards(variant: Variant) -> Grid:
    return [[0] * variant.ranks for _ in SUITS]


class Playout:
    """Starts before a lead. `hands`, `bidder`, `leader` and `bookish` are by seat.

    Any further `hands` are the stock, a card to each, top first.
    """

    def __init__(
        self,
        variant: Variant,
        every: Lanes,
        hands: list[Grid],
        bidder: Row,
        leader: Row,
        bookish: Sequence[Lanes] = (),
    ) -> None:
        self.variant = variant
        self.every = every
        self.hands = [[list(row) for row in hand] for hand in hands[: variant.seats]]
        self.stock = hands[variant.seats :]
        self.unplayed = [
            [union(holders) for holders in zip(*rows, strict=True)]
            for rows in zip(*hands, strict=True)
        ]
        self.voids = [[0] * len(SUITS) for _ in range(variant.seats)]
        self.bidder = list(bidder)
        self.bookish = list(bookish) or [0] * variant.seats  # where a place follows rules of thumb
        self.melded = [0] * len(SUITS)
        self.points = tuple(Tally() for _ in range(variant.sides))  # since this playout began
        self._leading = [every] + [0] * (variant.sides - 1)  # by side
        self.place = 0
        self.led = [0] * len(SUITS)
        self.table = no_cards(variant)
        self.beating = no_cards(variant)  # where that card would take the trick so far
        self.holder = list(leader)
        self._pass_lead()

    @property
    def over(self) -> bool:
        return not any(map(any, self.unplayed))

    @property
    def tricks_left(self) -> int:
        """With the one under way."""
        cards = sum(lanes & 1 for row in self.unplayed for lanes in row)
        return (cards + self.place) // self.variant.seats

    @property
    def first_team_leads(self) -> Lanes:
        return self._leading[0]

    def legal(self) -> Grid:
        hand = self.hands[self.place]
        if self.stock or not self.place:
            return hand
        due = [union(row) & led for row, led in zip(hand, self.led, strict=True)]
        free = self.every ^ union(due)
        if self.variant.must_beat:
            due[TRUMPS] |= free & union(hand[TRUMPS])
            free = self.every ^ union(due)
        legal = []
        for row, beating, lanes in zip(hand, self.beating, due, strict=True):
            if self.variant.must_beat and lanes:
                able = union(map(and_, row, beating)) & lanes
                loose = lanes ^ able | free
                legal.append(
                    [c and c & (able & b | loose) for c, b in zip(row, beating, strict=True)]
                )
            else:
                loose = lanes | free
                legal.append([card & loose for card in row])
        return legal

    def lay(self, cards: Grid) -> None:
        """One card in each lane, from the place whose turn it is."""
        hand, suits = self.hands[self.place], list(map(union, cards))
        if not self.place:
            self._open_trick(cards, suits)
        elif not self.stock:
            voids = self.voids[self.place]
            for suit in SUITS:
                voids[suit] |= self.led[suit] & ~suits[suit]
            if self.variant.must_beat:
                voids[TRUMPS] |= self.every ^ (union(map(and_, suits, self.led)) | suits[TRUMPS])
        for suit in SUITS:
            if suits[suit]:
                hand[suit] = list(map(xor, hand[suit], cards[suit]))
                self.unplayed[suit] = list(map(xor, self.unplayed[suit], cards[suit]))
                self.table[suit] = list(map(or_, self.table[suit], cards[suit]))
        self._contest(cards, suits)
        self.place += 1
        if self.place == self.variant.seats:
            self._close_trick()

    def finish(self, choose: Callable[["Playout"], Grid]) -> None:
        while not self.over:
            self.lay(choose(self))

    def couple(self, place: int, suit: int) -> Lanes:
        """Where that place holds a marriage or ghna that is still to be announced."""
        row = self.hands[place][suit]
        return row[KING] & row[QUEEN] & ~self.melded[suit]

    def _open_trick(self, cards: Grid, suits: Row) -> None:
        self.led = suits
        self.table = no_cards(self.variant)
        self.beating = [[lanes] * self.variant.ranks for lanes in (self.every, *suits[1:])]
        if self.variant.melds_by_leading:
            for suit, row in enumerate(cards):
                self._meld(suit, self.couple(0, suit) & (row[KING] | row[QUEEN]))

    def _contest(self, cards: Grid, suits: Row) -> None:
        taken = trumped = 0
        for suit, beating in enumerate(self.beating):
            if not (suits[suit] or trumped):
                continue
            still_open = self.every ^ trumped
            for rank, card in enumerate(cards[suit]):
                if card:
                    still_open ^= card & beating[rank]
                beating[rank] &= still_open
            taken |= self.every ^ still_open
            if suit == TRUMPS:
                trumped = taken
        kept = self.every ^ taken
        self.holder = [lanes & kept for lanes in self.holder]
        self.holder[self.place] = taken

    def _close_trick(self) -> None:
        self._pass_lead()
        self.place = 0
        for row in self.table:
            for points, lanes in zip(POINTS, row, strict=False):
                self._credit_leader(points, lanes)
        if self.stock:
            self._draw()
        elif self.over:
            self._credit_leader(self.variant.last_trick, self.every)
        elif not self.variant.melds_by_leading:
            self._announce_ghna()

    def _draw(self) -> None:
        for hand, card in zip(self.hands, self.stock, strict=False):
            hand[:] = [list(map(or_, *rows)) for rows in zip(hand, card, strict=True)]
        self.stock = self.stock[len(self.hands) :]

    def _announce_ghna(self) -> None:
        silent = self.every
        for suits in (SUITS[:1], SUITS[1:]):
            for place in (0, 2):
                for suit in suits:
                    lanes = self.couple(place, suit) & silent
                    silent ^= lanes
                    self._meld(suit, lanes)

    def _meld(self, suit: int, lanes: Lanes) -> None:
        self.melded[suit] |= lanes
        self._credit_leader(MELD_POINTS[suit], lanes)

    def _credit_leader(self, points: int, lanes: Lanes) -> None:
        if lanes:
            for tally, leading in zip(self.points, self._leading, strict=True):
                tally.add(points, lanes & leading)

    def _pass_lead(self) -> None:
        """Turn the places round until the trick's holder is first."""
        sides = range(self.variant.sides)
        self._leading = [
            union(
                lanes & self._leading[(side - place) % len(sides)]
                for place, lanes in enumerate(self.holder)
            )
            for side in sides
        ]
        for one, other, holders in _TURNS[self.variant.seats]:
            if lanes := union(self.holder[place] for place in holders):
                self._swap_places(one, other, lanes)

    def _swap_places(self, one: int, other: int, lanes: Lanes) -> None:
        if lanes == self.every:
            self.hands[one], self.hands[other] = self.hands[other], self.hands[one]
        else:
            for rows in zip(self.hands[one], self.hands[other], strict=True):
                exchange(*rows, lanes)
        exchange(self.voids[one], self.voids[other], lanes)
        for row in (self.bidder, self.bookish):
            moved = (row[one] ^ row[other]) & lanes
            row[one] ^= moved
            row[other] ^= moved
