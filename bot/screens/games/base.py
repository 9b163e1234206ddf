"""What each game adds to the table and the panel."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from bot.languages import Words
from bot.screens import packs
from bot.screens._height import packed
from bot.screens.ids import make_id
from bot.screens.message import Block, Button, Choice, Colour, Form, Reader, Select
from bot.screens.telling import Telling
from bot.tables.model import Denied
from cards_art.scene import Call, Fact, Gain, Shown
from engine.cards import Card, Cards, suit_of
from engine.game import AnyGame, View
from engine.moves import Move, offered, play

V = TypeVar("V", bound=View)


class ShownTrick(NamedTuple):
    """`winner` is the seat that took it, or that holds it so far."""

    title: str
    plays: tuple[tuple[int, Card | None], ...]
    winner: int | None
    finished: bool


def icon_name(pack_style: str, suit: str) -> str:
    return f"{pack_style}_{suit}"


class Controls(NamedTuple):
    """Makes one panel's buttons. `armed` is a move that has had the first of its two taps."""

    table_id: str
    version: int
    reader: Reader
    telling: Telling
    legal: Sequence[Move]
    armed: Move | None = None

    @property
    def _style(self) -> str:
        return packs.pack_style(self.reader.words, self.telling.game.pack)

    def icon(self, suit: str) -> tuple[str, int] | None:
        name = icon_name(self._style, suit)
        usable = name in self.reader.icons and not self.reader.text_only
        return (name, self.reader.icons[name]) if usable else None

    def card_label(self, card: Card) -> str:
        """It names the suit, since an icon may fail to load."""
        return self.telling.card(card)

    def button(
        self, label: str, move: Move, colour: Colour = Colour.BLUE, *, icon: bool = True
    ) -> Button:
        enabled = offered(self.telling.game.listed(move), self.legal)
        if move == self.armed:
            label, colour = self.reader.words("button-confirm", label=label), Colour.GREEN
        suit = suit_of(move.cards[0]) if move.cards else move.suit
        return Button(
            label,
            make_id("move", self.table_id, self.version, move),
            colour if enabled else Colour.GREY,
            enabled,
            self.icon(suit) if suit and icon else None,
        )

    def cards(self, hand: Cards, *, icons: bool = True) -> list[Block]:
        """Without `icons` where they would cost a row, or repeat the label's own suit sign."""
        icons = icons and self._style != "french"
        return packed(self.button(self.card_label(card), play(card), icon=icons) for card in hand)

    def select(self, placeholder: str, verb: str, choices: list[Choice], most: int = 1) -> Select:
        """The move is the verb followed by the values chosen."""
        select_id = make_id("pick", self.table_id, self.version, verb)
        return Select(placeholder, select_id, choices, most=most)


class GameScreen(ABC, Generic[V]):
    clockwise = False
    marks_lead = False  # whether the lead seat matters all through a deal
    tallest = 640  # pixels, for the whole panel on a phone

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @abstractmethod
    def scores(self, view: V, telling: Telling) -> dict[str, Any]:
        """The TableScene fields that show the score."""

    @abstractmethod
    def facts(self, view: V, telling: Telling) -> tuple[Fact, ...]: ...

    @abstractmethod
    def tricks(self, view: V, telling: Telling) -> list[ShownTrick]:
        """Those in view, oldest first. The last lies in the middle of the table."""

    @abstractmethod
    def prompt(self, view: V, telling: Telling) -> list[str]:
        """For a player's eyes only: what they are asked."""

    @abstractmethod
    def controls(self, view: V, controls: Controls) -> list[Block]: ...

    @abstractmethod
    def move_label(self, view: V, move: Move, telling: Telling) -> str: ...

    @abstractmethod
    def card_order(self, words: Words) -> list[tuple[str, tuple[Shown, ...]]]:
        """Labelled rows, best card first, for the rules."""

    def status(self, view: V, telling: Telling) -> list[str]:
        """For everybody: what is being decided."""
        return []

    def secrets(self, view: V, telling: Telling, *, brief: bool = False) -> list[str]:
        """What only this player knows, beyond their cards."""
        return []

    def call(self, view: V, telling: Telling) -> Call | None:
        """The question that the whole table waits on."""
        return None

    def gains(self, view: V, telling: Telling) -> tuple[Gain, ...]:
        """What each side has just scored."""
        return ()

    def marks(self, view: V, words: Words) -> Mapping[Card, str]:
        """The cards that this deal has made special, wherever they lie."""
        return {}

    def own_marks(self, view: V, words: Words) -> Mapping[Card, str]:
        """The same for the player's hand, which may have more."""
        return self.marks(view, words)

    def best_cards(self, view: V, words: Words) -> Cards:
        """Those that ranked highest in this deal, for the result's picture."""
        return tuple(shown.card for shown in self.card_order(words)[0][1] if shown.card)

    def result_notes(self, view: V, telling: Telling) -> list[str]:
        """What explains the final scores, beyond the last deal's summary."""
        return []

    def player(self, view: V, seat: int, telling: Telling) -> dict[str, Any]:
        """Further Player fields."""
        return {}

    def shown(self, card: Card | None, *, winning: bool = False) -> Shown:
        return Shown(card, winning=winning, corner=self.corner(card) if card else "")

    def corner(self, card: Card) -> str:
        return ""

    def hand(self, view: V) -> tuple[Shown, ...]:
        assert view.seat is not None
        if not view.hand:
            return (Shown(None),) * view.held[view.seat]
        playable = {move.cards[0] for move in view.legal if move.verb == "play"}
        return tuple(
            Shown(card, card in playable, bool(playable) and card not in playable, corner=corner)
            for card, corner in zip(view.hand, map(self.corner, view.hand), strict=True)
        )

    def open_hands(self, view: V) -> Mapping[int, Cards]:
        """Other seats' cards that this one may see."""
        return {}

    def is_a_card(self, move: Move) -> bool:
        """Whether a player who wants to tap twice for a card must do so for this move."""
        return bool(move.cards)

    def asks_twice(self, move: Move) -> bool:
        """Whether everybody must tap twice for this move."""
        return False

    def warning(self, view: V, move: Move, telling: Telling) -> list[str]:
        """What a second tap on this move would do."""
        return []

    def may_signal(self, view: V) -> bool:
        return False

    def form(self, words: Words, table_id: str, version: int, amount: int) -> Form:
        """Built from the button's id alone: a form can't wait for the table to be read."""
        raise Denied("unknown-button")


AnyScreen: TypeAlias = GameScreen[Any]
