"""Near the end of a deal, giving up a card for one that does better however the others lie."""

from collections.abc import Callable, Iterator, Sequence
from math import inf
from random import Random

from engine.cards import Card, Cards, suit_of, without
from engine.events import Kind
from engine.moves import Move, Moves
from engine.players.tricks.auction.inference import likely_hands, possible_holders
from engine.players.tricks.auction.layout import Layout, layout_for
from engine.players.tricks.auction.outlook import outlook_in
from engine.players.tricks.auction.playout import MELD_POINTS
from engine.players.tricks.auction.sampling import deal_unseen
from engine.players.tricks.auction.trials import try_cards
from engine.seats import add, put
from engine.tricks.auction import AuctionGame, AuctionView
from engine.tricks.trick import Duties, Laid, TrickRules, powers

TRICKS = 3
_DEALS = 24
# A card is no rival once its gains fall this far short of half of the deals.
_PATIENCE = 1

_Hands = tuple[Cards, ...]
_Worth = Callable[[Move], float]


def corrected(game: AuctionGame, view: AuctionView, move: Move, moves: Moves) -> Move:
    """Another of the moves, if it is never worse and often better. No seed has a say."""
    layout = layout_for(game, view.must_beat, view.trump, view.seats)
    if view.stock == view.seats:
        deals = _played_on(game, layout, view, moves)
    elif len(view.hand) <= TRICKS:
        deals = map(
            OpenCards(game, layout, view).worth_in, guessed_hands(game, view, _DEALS, Random(0))
        )
    else:
        return move
    gains: dict[Move, list[float]] = {other: [] for other in moves if other != move}
    for worth in deals:
        own = worth(move)
        for other, found in list(gains.items()):
            found.append(worth(other) - own)
            if found[-1] < 0 or 2 * (sum(map(bool, found)) + _PATIENCE) < len(found):
                del gains[other]
        if not gains:
            break
    return max([move, *gains], key=lambda each: sum(gains.get(each, ())))


def guessed_hands(
    game: AuctionGame, view: AuctionView, count: int, random: Random
) -> Iterator[_Hands]:
    """Different deals that fit the suits not followed and the melds, with no stock left."""
    room = [held * (seat != view.seat) for seat, held in enumerate(view.held)]
    holdings, seen = deal_unseen(possible_holders(game, view), room, count, random), set()
    holdings[view.waiting[0]] = dict.fromkeys(view.hand, -1)
    for lane in random.sample(range(count), count):
        hands = tuple(
            tuple(c for c, lanes in each.items() if lanes >> lane & 1) for each in holdings
        )
        if hands not in seen:
            seen.add(hands)
            yield hands


def _played_on(
    game: AuctionGame, layout: Layout, view: AuctionView, moves: Moves
) -> Iterator[_Worth]:
    """Before the last draw little is hidden, but too many tricks are left to solve each deal."""
    holdings = likely_hands(game, view, _DEALS, Random(0))
    tried = try_cards(layout, view, holdings, _DEALS, [move.cards[0] for move in moves])
    outlook = outlook_in(game, view)
    for points in zip(*tried, strict=True):
        yield dict(zip(moves, map(outlook.__getitem__, points), strict=True)).__getitem__


class OpenCards:
    """An alpha-beta search, with the awaited seat's side against all the others."""

    def __init__(self, game: AuctionGame, layout: Layout, view: AuctionView) -> None:
        self._view, self._variant, self._outlook = view, layout.variant, outlook_in(game, view)
        duties = Duties(trump=view.must_beat, beat=view.must_beat)
        self._rules = TrickRules(powers(game.pack, game.ranks), view.trump, duties)
        self._points_of, self._sides = game.points_of, len(view.score)
        shown = {event.suit for event in view.events if event.kind is Kind.MELDED}
        gone = {card for trick in view.tricks for _, card in trick.plays}
        couples = zip(map(game.meld_cards, layout.suits), layout.suits, MELD_POINTS, strict=True)
        self._melds = tuple(
            (frozenset(cards), points)
            for cards, suit, points in couples
            if suit not in shown and gone.isdisjoint(cards)
        )
        self._legal: dict[tuple[Cards, str, Card], Cards] = {}

    def worth_in(self, hands: _Hands) -> _Worth:
        view, zeros = self._view, (0,) * self._sides
        best = self._rules.winning(view.table) if view.table else None
        trick = tuple(card for _, card in view.table)
        return lambda move: self._after(
            move.cards, hands, view.waiting[0], trick, best, zeros, self._melds, -inf, inf
        )

    def _after(
        self,
        cards: Sequence[Card],
        hands: _Hands,
        seat: int,
        trick: Cards,
        best: Laid | None,
        taken: tuple[int, ...],
        melds: tuple[tuple[frozenset[Card], int], ...],
        low: float,
        high: float,
    ) -> float:
        """What the best of these cards comes to."""
        ours, seats = (seat - self._view.waiting[0]) % self._sides == 0, len(hands)
        for card in cards:
            left, points, unshown = put(hands, seat, without(hands[seat], card)), taken, melds
            table, turn = (*trick, card), (seat + 1) % seats
            holder = best if best and not self._rules.beats(card, best.card) else Laid(seat, card)
            if not trick and self._variant.melds_by_leading:
                for couple, worth in melds:
                    if card in couple and couple.issubset(hands[seat]):
                        points = add(points, seat % self._sides, worth)
            if len(table) < seats:
                legal = self._answers(left[turn], table[0], holder.card)
                value = self._after(legal, left, turn, table, holder, points, melds, low, high)
            else:
                turn, won = holder.seat, sum(map(self._points_of, table))
                if melds and not self._variant.melds_by_leading:
                    ghna = _ghna(melds, left[turn], left[turn ^ 2])
                    unshown = tuple(meld for meld in melds if meld is not ghna)
                    won += ghna[1] if ghna else 0
                won += 0 if left[turn] else self._variant.last_trick
                points = add(points, turn % self._sides, won)
                value = (
                    self._after(left[turn], left, turn, (), None, points, unshown, low, high)
                    if left[turn]
                    else self._outlook[points]
                )
            low, high = (max(low, value), high) if ours else (low, min(high, value))
            if low >= high:
                break
        return low if ours else high

    def _answers(self, hand: Cards, led: Card, best: Card) -> Cards:
        key = hand, suit_of(led), best
        if len(hand) > 1 and key not in self._legal:
            self._legal[key] = self._rules.playable(hand, (Laid(0, led), Laid(1, best)))[0]
        return self._legal.get(key, hand)


def _ghna(
    melds: Sequence[tuple[frozenset[Card], int]], winners: Cards, partners: Cards
) -> tuple[frozenset[Card], int] | None:
    held = (meld for hand in (winners, partners) for meld in melds if meld[0].issubset(hand))
    return max(held, key=lambda meld: meld[1], default=None)
