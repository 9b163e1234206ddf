"""The tables and panels of Cruce and Touti."""

from collections.abc import Mapping
from typing import Any

from bot.languages import Words
from bot.screens._height import packed
from bot.screens.games.base import Controls
from bot.screens.games.tricks import TrickScreen
from bot.screens.message import Block, Choice, Colour
from bot.screens.telling import Telling
from cards_art.scene import Fact, Gain, Tally
from engine.cards import Card
from engine.events import Kind
from engine.moves import PASS, Move
from engine.tricks.auction import AuctionGame, AuctionView, Phase

_IN_TRUMPS, _IN_ANOTHER_SUIT = 40, 20
_MOST_CARDS_WITH_ICONS = 6  # in Cruce


class AuctionScreen(TrickScreen[AuctionView]):
    game: AuctionGame
    bid_buttons: int

    def scores(self, view: AuctionView, telling: Telling) -> dict[str, Any]:
        target = self.game.goal_of(view).target

        def tally(side: int) -> Tally:
            taken, note = view.points[side] + view.bonuses[side], ""
            if view.trump and side == self._bidding_side(view):
                needed = view.bid * self.game.points_a_bid
                note = telling.words("points-of", points=taken, needed=needed)
            elif view.trump:
                note = telling.words("points-so-far", points=taken)
            team = self._team(view, side)
            return Tally(telling.side(side), team, view.score[side], target, "number", note)

        return {"tallies": tuple(map(tally, range(len(view.score)))), "stock": view.stock}

    def _bidding_side(self, view: AuctionView) -> int | None:
        return None if view.bidder is None else self.game.side_of(view.bidder, view.seats)

    def _team(self, view: AuctionView, side: int) -> int | None:
        return side if self.game.in_teams_for(view.seats) else None

    def gains(self, view: AuctionView, telling: Telling) -> tuple[Gain, ...]:
        events = view.events if view.deal_over else ()
        why = {e.team: telling.words(f"gain-{e.detail}") for e in events if e.kind is Kind.CONTRACT}
        return tuple(
            Gain(
                f"{event.amount:+d}".replace("-", "−") if event.amount else "0",
                telling.side(event.team),
                self._team(view, event.team),
                why.get(event.team, ""),
            )
            for event in events
            if event.kind is Kind.SUMMED
        )

    def facts(self, view: AuctionView, telling: Telling) -> tuple[Fact, ...]:
        words = telling.words
        trumps = telling.suit(view.trump) if view.trump else words("not-yet")
        label = words("fact-bid" if view.phase is Phase.BIDDING else "fact-contract")
        contract = telling.bid(view.bid) if view.bid else words("not-yet")
        return (Fact(words("fact-trumps"), trumps, suit=view.trump), Fact(label, contract))

    def corner(self, card: Card) -> str:
        return str(self.game.points_of(card))

    def _melds(self, view: AuctionView) -> dict[str, int]:
        """By suit, what each couple in the player's hand is worth, if it can still be shown."""
        shown = {event.suit for event in view.events if event.kind is Kind.MELDED}
        return {
            suit: _IN_TRUMPS if view.trump in (suit, "") else _IN_ANOTHER_SUIT
            for suit in self.game.pack.suits
            if suit not in shown and set(self.game.meld_cards(suit)) <= set(view.hand)
        }

    def _melds_to_show(self, view: AuctionView) -> dict[str, int]:
        """Those that the card now to be played bears on."""
        return self._melds(view) if view.legal and view.phase is Phase.PLAYING else {}

    def own_marks(self, view: AuctionView, words: Words) -> Mapping[Card, str]:
        marks = dict.fromkeys(view.drawn[-1:] if self._just_drew(view) else (), words("mark-drawn"))
        for suit, worth in self._melds_to_show(view).items():
            marks |= dict.fromkeys(self.game.meld_cards(suit), f"+{worth}")
        return marks

    def _just_drew(self, view: AuctionView) -> bool:
        """Whether a card was drawn after the last trick, and is still in the hand."""
        return len(view.drawn) == len(view.tricks) > 0 and view.drawn[-1] in view.hand

    def secrets(self, view: AuctionView, telling: Telling, *, brief: bool = False) -> list[str]:
        words, melds, found = telling.words, self._melds_to_show(view), []
        if self._just_drew(view):
            found.append(words("prompt-drew", card=telling.card(view.drawn[-1])))
        couples = []
        for suit, worth in melds.items():
            first, second = map(telling.card, self.game.meld_cards(suit))
            key = f"couple-{self.game.meld_name}"
            couples.append(words(key, first=first, second=second, worth=worth))
        if brief and len(couples) > 1:
            found.append(words(f"prompt-marked-{self.game.meld_name}"))
        elif couples:
            found.append(words(f"prompt-{self.game.meld_name}", couples="; ".join(couples)))
        return found

    def player(self, view: AuctionView, seat: int, telling: Telling) -> dict[str, Any]:
        return {"note": telling.words("note-bid", amount=view.bid)} if seat == view.bidder else {}

    def prompt(self, view: AuctionView, telling: Telling) -> list[str]:
        if not view.legal or view.trump:
            return super().prompt(view, telling)
        if view.phase is Phase.PLAYING:
            return [telling.words("prompt-first-card")]
        return [telling.words(f"prompt-{view.phase}")]

    def move_label(self, view: AuctionView, move: Move, telling: Telling) -> str:
        if move.cards:
            return telling.card(move.cards[0])
        if move.suit:
            return telling.suit(move.suit)
        return telling.bid(move.numbers[0]) if move.numbers else telling.words("button-pass")

    def controls(self, view: AuctionView, controls: Controls) -> list[Block]:
        telling = controls.telling
        spoken = [move for move in view.legal if not move.cards]
        likely, rest = spoken[: self.bid_buttons + 1], spoken[self.bid_buttons + 1 :]
        buttons = (
            controls.button(
                self.move_label(view, move, telling),
                move,
                Colour.RED if move == PASS else Colour.BLUE,
            )
            for move in likely
        )
        blocks = packed(buttons)
        if rest:
            higher = [Choice(telling.bid(move.numbers[0]), str(move.numbers[0])) for move in rest]
            blocks.append(controls.select(telling.words("select-higher-bid"), "bid", higher))
        if view.phase is not Phase.PLAYING:
            return blocks
        return [*blocks, *controls.cards(view.hand, icons=self._has_room_for_icons(view))]

    def _has_room_for_icons(self, view: AuctionView) -> bool:
        return True


class CruceScreen(AuctionScreen):
    clockwise = True
    bid_buttons = 6

    def _melds_to_show(self, view: AuctionView) -> dict[str, int]:
        return {} if view.table else super()._melds_to_show(view)

    def _has_room_for_icons(self, view: AuctionView) -> bool:
        return self.game.hand_size_for(view.seats) <= _MOST_CARDS_WITH_ICONS


class ToutiScreen(AuctionScreen):
    bid_buttons = 4
    tallest = 720

    def _melds_to_show(self, view: AuctionView) -> dict[str, int]:
        """A ghna counts only if both its cards are kept through the trick."""
        return super()._melds_to_show(view) if len(view.hand) > len(self.game.meld_ranks) else {}
