"""Cruce for two once the stock is gone: both hands are known, so the best card can be proved."""

from collections.abc import Iterator, Sequence
from math import inf

from engine.cards import Card, Cards, suit_of, without
from engine.moves import Move
from engine.players.decision import Decision
from engine.players.tricks.auction.outlook import Outlook
from engine.players.tricks.auction.playout import MELD_POINTS, TRUMPS
from engine.players.tricks.clues import plays_by_trick
from engine.tricks.auction import AuctionGame, AuctionView
from engine.tricks.trick import Duties, Laid, TrickRules, powers

_Hands = tuple[Cards, Cards]
_Points = tuple[int, int]


class Endgame:
    """An alpha-beta search, trick by trick. Pairs hold this seat's first, then the other's."""

    def __init__(self, game: AuctionGame, view: AuctionView) -> None:
        assert view.bidder is not None
        self._view, self._seat = view, view.waiting[0]
        self._outlook = Outlook(game, view, view.bidder, view.bid)
        self._rules = TrickRules(powers(game.pack, game.ranks), view.trump, Duties(True, True))
        self._points = {card: game.points_of(card) for card in game.pack.cards}
        self._spouses: dict[Card, Card] = {}
        for suit in game.pack.suits:
            king, queen = game.meld_cards(suit)
            self._spouses |= {king: queen, queen: king}
        seen = {*view.hand, *(card for plays in plays_by_trick(view) for _, card in plays)}
        unseen = tuple(card for card in game.pack.cards if card not in seen)
        self._hands = view.hand, self._rules.ordered(unseen, game.pack)
        self._answers: dict[tuple[Cards, Card], list[tuple[Cards, int, bool]]] = {}
        self._marriages: dict[Cards, int] = {}
        self._bounds: dict[tuple[_Hands, int, _Points], tuple[float, float]] = {}

    def decide(self, moves: Sequence[Move]) -> Decision:
        """The first of the moves that do best against the best defence."""
        best, chosen = -inf, moves[0]
        for move in moves:
            value = self._after(move.cards[0], best)
            if value > best:
                best, chosen = value, move
        return Decision(chosen, float(best % 2))

    def weigh(self, move: Move) -> tuple[float, float]:
        """The prospects against the best defence, and 1 if the contract goes this seat's way."""
        return divmod(self._after(move.cards[0], -inf), 2)

    def _after(self, card: Card, floor: float) -> float:
        own, other = self._hands
        if not self._view.table:
            return self._after_lead(self._hands, 0, card, (0, 0), floor, inf)
        led = self._view.table[0].card
        points, hands = self._points[led] + self._points[card], (without(own, card), other)
        if self._rules.beats(card, led):
            return self._solve(hands, 0, (points, 0), floor, inf)
        return self._solve(hands, 1, (0, points), floor, inf)

    def _worth(self, own: int, other: int) -> int:
        """Twice the prospects, and one more if the contract goes this seat's way."""
        points = (other, own) if self._seat else (own, other)
        return 2 * self._outlook[points] + self._outlook.goes_well(points)

    def _solve(self, hands: _Hands, leader: int, taken: _Points, low: float, high: float) -> float:
        key = hands, leader, taken
        least, most = self._bounds.get(key) or self._limits(hands, taken)
        if least >= min(most, high):
            return least
        if most <= low:
            return most
        low, high = max(low, least), min(high, most)
        best = inf if leader else -inf
        for card in hands[leader]:
            if leader:
                best = min(best, self._after_lead(hands, 1, card, taken, low, min(high, best)))
            else:
                best = max(best, self._after_lead(hands, 0, card, taken, max(low, best), high))
            if best <= low if leader else best >= high:
                break
        self._bounds[key] = (best if best > low else least), (best if best < high else most)
        return best

    def _after_lead(
        self, hands: _Hands, leader: int, card: Card, taken: _Points, low: float, high: float
    ) -> float:
        best = -inf if leader else inf
        for rest, winner, points in self._tricks(hands, leader, card, taken):
            if leader:
                best = max(best, self._solve(rest, winner, points, max(low, best), high))
            else:
                best = min(best, self._solve(rest, winner, points, low, min(high, best)))
            if best >= high if leader else best <= low:
                break
        return best

    def _tricks(
        self, hands: _Hands, leader: int, card: Card, taken: _Points
    ) -> Iterator[tuple[_Hands, int, _Points]]:
        """For each answer to this lead: the hands left, who takes the trick, and the points."""
        left, marriage = without(hands[leader], card), self._marriage(card, hands[leader])
        own, other = (taken[0], taken[1] + marriage) if leader else (taken[0] + marriage, taken[1])
        for rest, points, beaten in self._answers_to(card, hands[1 - leader]):
            winner = leader ^ beaten
            after = (own, other + points) if winner else (own + points, other)
            yield (rest, left) if leader else (left, rest), winner, after

    def _answers_to(self, led: Card, hand: Cards) -> list[tuple[Cards, int, bool]]:
        if (hand, led) not in self._answers:
            self._answers[hand, led] = [
                (without(hand, c), self._points[led] + self._points[c], self._rules.beats(c, led))
                for c in reversed(self._rules.playable(hand, (Laid(0, led),))[0])
            ]
        return self._answers[hand, led]

    def _marriage(self, led: Card, hand: Cards) -> int:
        if self._spouses.get(led) not in hand:
            return 0
        return MELD_POINTS[TRUMPS if suit_of(led) == self._view.trump else -1]

    def _limits(self, hands: _Hands, taken: _Points) -> tuple[float, float]:
        """If either seat took all that is left."""
        left = sum(map(self._points.__getitem__, hands[0] + hands[1]))
        for hand in hands:
            if hand not in self._marriages:
                self._marriages[hand] = sum(self._marriage(card, hand) for card in hand) // 2
        own, other = (left + self._marriages[hand] for hand in hands)
        return self._worth(taken[0], taken[1] + other), self._worth(taken[0] + own, taken[1])
