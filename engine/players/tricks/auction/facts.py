"""What the player whose turn it is can tell from their own hand and the cards played."""

from functools import cached_property
from operator import and_, xor

from engine.players.tricks.auction.lanes import Grid, Lanes, Row, at_least, union
from engine.players.tricks.auction.playout import (
    ACE,
    KING,
    QUEEN,
    SUITS,
    TEN,
    TRUMPS,
    Playout,
)


class Facts:
    """Each Grid is a choice of cards. Each Row says, suit by suit, where something is true."""

    def __init__(self, playout: Playout) -> None:
        self._playout = playout
        self._every = playout.every
        self._place = playout.place
        self._hand = playout.hands[playout.place]
        self.legal = playout.legal()
        self.trump = [self._every, 0, 0, 0]
        self.led = playout.led
        self._seats, self._partners = playout.variant.seats, playout.variant.partners
        self._is_last = self._place == self._seats - 1
        self.last = self._all_suits(self._every if self._is_last else 0)

    @cached_property
    def couple(self) -> Row:
        return [self._playout.couple(self._place, suit) for suit in SUITS]

    @cached_property
    def spare(self) -> Grid:
        """Legal, and no part of a meld still to be announced."""
        spare = [list(row) for row in self.legal]
        for row, couple in zip(spare, self.couple, strict=True):
            row[KING] &= ~couple
            row[QUEEN] &= ~couple
        return spare

    @cached_property
    def master(self) -> Grid:
        """Spare, and no other player has a better card of its suit."""
        master = []
        for row, out in zip(self.spare, self._out, strict=True):
            unbeaten, tops = self._every, []
            for card, rival in zip(row, out, strict=True):
                tops.append(card & unbeaten)
                unbeaten ^= unbeaten & rival
            master.append(tops)
        return master

    @cached_property
    def exposed(self) -> Grid:
        return [list(map(xor, *rows)) for rows in zip(self.spare, self.master, strict=True)]

    @cached_property
    def taking(self) -> Grid:
        return self._beating(self.spare)

    @cached_property
    def sure(self) -> Grid:
        """Takes the trick, and only a trump could take it back."""
        return self.taking if self._is_last else self._beating(self.master)

    @cached_property
    def attacking(self) -> Row:
        sides = self._playout.variant.sides
        return self._all_suits(union(self._playout.bidder[self._place % sides :: sides]))

    @cached_property
    def partner_sure(self) -> Row:
        lanes = self._playout.holder[self._place - 2] if self._partners and self._place > 1 else 0
        if lanes and not self._is_last:
            voids = self._playout.voids[-1]
            for led, void, out, beating in zip(
                self.led, voids, self._out, self._playout.beating, strict=True
            ):
                lanes &= ~(led & ~void & union(map(and_, out, beating)))
            higher_trump = union(map(and_, self._out[TRUMPS], self._playout.beating[TRUMPS]))
            lanes &= ~(self.ruffed[TRUMPS] & higher_trump)
        return self._all_suits(lanes)

    @cached_property
    def trumps_against(self) -> Row:
        """An opponent may still hold a trump."""
        drawn = self._every
        for place in self._opponents(0):
            drawn &= self._playout.voids[place][TRUMPS]
        return self._all_suits(self._out_counts[TRUMPS][0] & ~drawn)

    @cached_property
    def ruffed(self) -> Row:
        """An opponent who is still to play can be expected to trump this trick."""
        ruffs = [0] * len(SUITS)
        for place in self._opponents(self._place):
            voids = self._playout.voids[place]
            armed = union(self._out[TRUMPS]) & ~voids[TRUMPS]
            for suit in SUITS[1:]:
                ruffs[suit] |= armed & (voids[suit] | self._every ^ union(self._out[suit]))
        return self._all_suits(union(map(and_, ruffs, self.led))) if self._place else ruffs

    @cached_property
    def rich(self) -> Row:
        return self._all_suits(union(row[ACE] | row[TEN] for row in self._playout.table))

    @cached_property
    def single(self) -> Row:
        return [counts[0] ^ counts[1] for counts in self._counts]

    @cached_property
    def short(self) -> Row:
        return [counts[0] ^ counts[2] for counts in self._counts]

    @cached_property
    def has_trump(self) -> Row:
        return self._all_suits(union(self._hand[TRUMPS]))

    @cached_property
    def has_ace(self) -> Row:
        return [row[ACE] for row in self._hand]

    @cached_property
    def guards_ten(self) -> Row:
        return [row[TEN] & out[ACE] for row, out in zip(self._hand, self._out, strict=True)]

    @cached_property
    def honour_out(self) -> Row:
        """Another player holds the ace or the ten."""
        return [out[ACE] | out[TEN] for out in self._out]

    @cached_property
    def plenty_out(self) -> Row:
        """The other players hold at least three of the suit."""
        return [counts[2] for counts in self._out_counts]

    @cached_property
    def _out(self) -> Grid:
        pairs = zip(self._playout.unplayed, self._hand, strict=True)
        return [list(map(xor, *rows)) for rows in pairs]

    @cached_property
    def _counts(self) -> Grid:
        return [at_least(row, 3) for row in self._hand]

    @cached_property
    def _out_counts(self) -> Grid:
        return [at_least(row, 3) for row in self._out]

    def _opponents(self, start: int) -> list[int]:
        """Their places, from this one on."""
        sides = self._playout.variant.sides
        return [place for place in range(start, self._seats) if (place - self._place) % sides]

    def _beating(self, cards: Grid) -> Grid:
        return [list(map(and_, *rows)) for rows in zip(cards, self._playout.beating, strict=True)]

    @staticmethod
    def _all_suits(lanes: Lanes) -> Row:
        return [lanes] * len(SUITS)
