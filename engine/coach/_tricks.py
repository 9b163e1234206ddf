"""What a seat can tell about a trick, in Cruce, Touti and Toruro alike."""

from collections.abc import Iterator, Mapping, Sequence

from engine.cards import Card, suit_of, without
from engine.coach.verdicts import Reason, Why
from engine.game import AnyGame
from engine.players.tricks.clues import plays_by_trick
from engine.tricks.game import TrickView
from engine.tricks.trick import Duties, TrickRules

_FEW = 3
_A_SMALL_SHARE = 5  # one in so many of the unseen cards


class TrickFacts:
    def __init__(
        self,
        game: AnyGame,
        view: TrickView,
        power: Mapping[Card, int],
        players: Sequence[int] = (),
        also_seen: Sequence[Card | None] = (),
    ) -> None:
        def is_ours(seat: int) -> bool:
            return game.side_of(seat, view.seats) == game.side_of(view.waiting[0], view.seats)

        self._view, self._power = view, power
        self._rules = TrickRules(power, view.trump, Duties(trump=False, beat=False))
        played = (card for plays in plays_by_trick(view) for _, card in plays)
        seen = {*view.hand, *played, *also_seen}
        self._unseen = [card for card in game.pack.cards if card not in seen]
        self.legal = [move.cards[0] for move in view.legal if move.cards]
        laid = dict(view.table)
        self.best = None if view.winning is None else laid[view.winning]
        self.partner_holds = view.winning is not None and is_ours(view.winning)
        to_play = [s for s in players or range(view.seats) if s not in (*laid, view.waiting[0])]
        self.opponents_done = all(map(is_ours, to_play))
        beyond_us = not (self.partner_holds or any(map(self.leads_with, self.legal)))
        self.only_partner_can_take = beyond_us and any(map(is_ours, to_play))

    def leads_with(self, card: Card) -> bool:
        """Whether it would be the best card on the table."""
        return self.best is None or self._rules.beats(card, self.best)

    def beaten_by(self, card: Card) -> list[Card]:
        return [other for other in self._unseen if self._rules.beats(other, card)]

    def is_trump(self, card: Card) -> bool:
        return suit_of(card) == self._view.trump

    def for_a_leading_card(self, card: Card) -> Iterator[Reason]:
        better, trumps = self.beaten_by(card), sum(map(self.is_trump, self._unseen))
        draws = self.best is None and self.is_trump(card) and trumps and not self._any_card_goes
        if not better:
            yield Reason(Why.UNBEATEN)
        elif not self.is_trump(card) and all(map(self.is_trump, better)):
            yield Reason(Why.TOP_OF_SUIT)
        if draws:
            yield Reason(Why.DRAWS_TRUMPS, trumps)
        if self.best and self.is_trump(card) and not self.is_trump(self.best):
            yield Reason(Why.TRUMPS_IN)
        # A card that is played to spare a stronger one of its suit is not chosen for its strength.
        rivals = (other for other in self.legal if suit_of(other) == suit_of(card))
        strongest = all(len(self.beaten_by(other)) >= len(better) for other in rivals)
        if strongest and 0 < len(better) <= min(_FEW, len(self._unseen) // _A_SMALL_SHARE):
            yield Reason(Why.FEW_BEAT, len(better))
        if self.best and not self.partner_holds and not all(map(self.leads_with, self.legal)):
            yield Reason(Why.BEATS, card=self.best)

    @property
    def _any_card_goes(self) -> bool:
        """As in Cruce for two, while the stock lasts."""
        return self._view.seats == 2 and bool(getattr(self._view, "stock", 0))

    def for_emptying_a_suit(self, card: Card) -> Iterator[Reason]:
        rest, suit = without(self._view.hand, card), suit_of(card)
        may_be_led = len(rest) > 1 and suit in map(suit_of, self._unseen)
        if may_be_led and suit not in map(suit_of, rest) and any(map(self.is_trump, rest)):
            yield Reason(Why.EMPTIES_SUIT, suit=suit)

    def for_what_is_kept(self, card: Card) -> Iterator[Reason]:
        if not self.is_trump(card) and any(map(self.is_trump, self.legal)):
            yield Reason(Why.KEEPS_TRUMPS)
        best = max(self.legal, key=self.rank)
        if self.rank(best) > self.rank(card):
            yield Reason(Why.KEEPS, card=best)
        elif self.leads_with(card):
            yield Reason(Why.HIGHEST)

    def rank(self, card: Card) -> tuple[bool, int]:
        return self.is_trump(card), self._power[card]
