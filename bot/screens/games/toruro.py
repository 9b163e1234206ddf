"""Toruro's table and panel."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from bot.languages import Words
from bot.screens._height import packed
from bot.screens.games.base import Controls
from bot.screens.games.tricks import TrickScreen
from bot.screens.ids import make_id
from bot.screens.message import Block, Button, Choice, Colour, Field, Form
from bot.screens.reckoning import addition
from bot.screens.telling import Telling
from cards_art.scene import Fact, Pot
from engine.cards import Card, Cards, rank_of, suit_of
from engine.events import Kind
from engine.moves import PASS, Move
from engine.tricks.toruro import KEEP, SPLIT, STAY, even_split
from engine.tricks.toruro_state import POTS, Stage, ToruroView, toruro_powers

_LONGEST_AMOUNT = 12


class ToruroScreen(TrickScreen[ToruroView]):
    tallest = 720

    def scores(self, view: ToruroView, telling: Telling) -> dict[str, Any]:
        words = telling.words
        takers = [telling.names[trick.winner] for trick in view.tricks]
        takers += [telling.names[e.seat] for e in view.events if e.kind is Kind.SWEPT] * len(POTS)
        playing = view.stage is Stage.PLAYING
        pots = (
            Pot(
                words(f"pot-{name}"),
                view.pots[place],
                takers[place] if place < len(takers) else "",
                current=playing and place == len(takers),
            )
            for place, name in enumerate(POTS)
        )
        return {
            "pots": tuple(pots),
            "debts_label": words("lulos"),
            "debts": tuple((telling.names[seat], amount) for seat, amount in view.lulos),
        }

    def facts(self, view: ToruroView, telling: Telling) -> tuple[Fact, ...]:
        words, number = telling.words, view.deal_number
        count = f"{number}/{view.deal_limit}" if view.deal_limit else str(number)
        deal = Fact(words("fact-deal"), count)
        if view.turn_up is None:
            return (Fact(words("fact-trumps"), words("not-yet")), deal)
        trumps = Fact(words("fact-trumps"), cards=(view.turn_up,), suit=view.trump)
        rank = self._rank_of_seven(view)
        return (trumps, Fact(words("fact-seven"), rank), deal) if rank else (trumps, deal)

    def _rank_of_seven(self, view: ToruroView) -> str:
        """What the 7 of trumps stands for, if not for itself."""
        rank = min(rank_of(view.turn_up or "7o"), "7", key=self.game.ranks.index)
        return "" if rank == "7" else rank

    def marks(self, view: ToruroView, words: Words) -> Mapping[Card, str]:
        rank = self._rank_of_seven(view)
        return {f"7{view.trump}": words("mark-as", rank=rank)} if rank else {}

    def best_cards(self, view: ToruroView, words: Words) -> Cards:
        """The turn-up is out of play, and the 7 may stand for it."""
        in_play = (card for card in super().best_cards(view, words) if card != view.turn_up)
        return tuple(sorted(in_play, key=toruro_powers(view.turn_up).__getitem__, reverse=True))

    def result_notes(self, view: ToruroView, telling: Telling) -> list[str]:
        owed = Counter[int]()
        for seat, amount in view.lulos:
            owed[seat] += amount
        debts = " · ".join(
            f"{telling.names[seat]} {addition((view.score[seat], -owed[seat]))}"
            for seat in sorted(owed)
        )
        return [telling.words("result-debts", debts=debts)] if debts else []

    def player(self, view: ToruroView, seat: int, telling: Telling) -> dict[str, Any]:
        out = seat in view.passed
        note = "note-out" if out else "note-in" if seat in view.players else ""
        return {"chips": view.score[seat], "out": out, "note": note and telling.words(note)}

    def prompt(self, view: ToruroView, telling: Telling) -> list[str]:
        if not view.legal or view.stage is Stage.PLAYING:
            return super().prompt(view, telling)
        if view.stage is Stage.SPLITTING:
            return [telling.words("prompt-splitting", amount=view.lulos[0].amount)]
        if view.stage is Stage.STAYING:
            return [telling.words("prompt-staying", amount=sum(view.pots))]
        return [telling.words("prompt-exchanging" if KEEP in view.legal else "prompt-throw-one")]

    def move_label(self, view: ToruroView, move: Move, telling: Telling) -> str:
        if move.verb == "play":
            return telling.cards(move.cards)
        if move.cards:
            return telling.words("button-discard", cards=telling.cards(move.cards))
        if move.numbers:
            return " + ".join(map(str, move.numbers))
        return telling.words(f"button-{move.verb}")

    def controls(self, view: ToruroView, controls: Controls) -> list[Block]:
        words = controls.telling.words
        if SPLIT in view.legal:
            return self._splits(view.lulos[0].amount, controls)
        if KEEP in view.legal:
            spelled = controls.telling._replace(in_full=True)
            cards = [Choice(spelled.card(c), c, icon=controls.icon(suit_of(c))) for c in view.hand]
            everything = Move("discard", view.hand)
            buttons = [
                controls.button(words("button-keep"), KEEP, Colour.GREEN),
                controls.button(words("button-discard-all"), everything)._replace(icon=None),
            ]
            return [
                controls.select(words("select-discards"), "discard", cards, most=len(cards)),
                *packed(buttons),
            ]
        if view.legal and view.stage is Stage.EXCHANGING:
            return packed(
                controls.button(controls.card_label(card), Move("discard", (card,)), Colour.RED)
                for card in view.hand
            )
        choices = ((STAY, Colour.GREEN), (PASS, Colour.RED)) if STAY in view.legal else ()
        spoken = (controls.button(words(f"button-{m.verb}"), m, colour) for m, colour in choices)
        return controls.cards(view.hand) if view.stage is Stage.PLAYING else packed(spoken)

    def _splits(self, amount: int, controls: Controls) -> list[Block]:
        words = controls.telling.words
        all_on = (
            controls.button(
                words("button-all-on", pot=words(f"pot-{pot}")),
                SPLIT._replace(numbers=tuple(amount * (other == pot) for other in POTS)),
            )
            for pot in POTS
        )
        evenly = controls.button(words("button-evenly"), even_split(amount), Colour.GREEN)
        form_id = make_id("form", controls.table_id, controls.version, self.game.key, amount)
        return [*packed(all_on), *packed([evenly, Button(words("button-other-split"), form_id)])]

    def form(self, words: Words, table_id: str, version: int, amount: int) -> Form:
        parts = zip(POTS, even_split(amount).numbers, strict=True)
        return Form(
            words("form-split", amount=amount),
            make_id("fill", table_id, version, SPLIT.verb),
            [Field(words(f"pot-{pot}"), _LONGEST_AMOUNT, str(part)) for pot, part in parts],
        )
