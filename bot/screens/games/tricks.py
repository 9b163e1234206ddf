"""What the screens of the trick-taking games share."""

from typing import Any, TypeVar

from bot.languages import Words
from bot.screens.games.base import GameScreen, ShownTrick
from bot.screens.telling import Telling, refusal_text
from cards_art.scene import Shown
from engine.cards import Cards
from engine.tricks.game import TrickGame, TrickView

V = TypeVar("V", bound=TrickView)


class TrickScreen(GameScreen[V]):
    game: TrickGame[Any, V]

    def tricks(self, view: V, telling: Telling) -> list[ShownTrick]:
        words = telling.words
        found = [ShownTrick(words("last-trick"), *trick, True) for trick in view.tricks[-1:]]
        if view.table:
            found.append(ShownTrick(words("this-trick"), view.table, view.winning, False))
        return found

    def prompt(self, view: V, telling: Telling) -> list[str]:
        return [refusal_text(telling.words, self.game.pack, view.duty)] if view.duty else []

    def best_cards(self, view: V, words: Words) -> Cards:
        return tuple(rank + (view.trump or self.game.pack.suits[0]) for rank in self.game.ranks)

    def card_order(self, words: Words) -> list[tuple[str, tuple[Shown, ...]]]:
        suit = self.game.pack.suits[0]
        return [(words("order-in-a-suit"), tuple(self.shown(r + suit) for r in self.game.ranks))]
