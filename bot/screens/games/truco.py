"""Truco's table and panel."""

from collections.abc import Mapping
from typing import Any

from bot.languages import Words
from bot.screens.games.base import Controls, GameScreen, ShownTrick
from bot.screens.message import Block, Button, Colour, rows
from bot.screens.telling import Telling
from cards_art.scene import Fact, Shown, Tally
from engine.cards import Cards
from engine.events import Kind
from engine.moves import Move
from engine.seats import other_team, team_of
from engine.truco.flor import FLOR, ME_ACHICO
from engine.truco.game import Truco
from engine.truco.state import ACCEPT, DECLINE, DROP, RAISE, Play, Topic
from engine.truco.styles import strengths, top_cards
from engine.truco.view import TrucoView

_COLOURS = {
    ACCEPT: Colour.GREEN,
    FLOR: Colour.GREEN,
    DECLINE: Colour.RED,
    ME_ACHICO: Colour.RED,
    DROP: Colour.GREY,
}
_EXAMPLE_TURN_UPS = {"french": "7d", "spanish": "6c"}


class TrucoScreen(GameScreen[TrucoView]):
    def __init__(self, game: Truco) -> None:
        super().__init__(game)
        self.style = game.style
        self.argentine = game.pack.style == "spanish"

    def scores(self, view: TrucoView, telling: Telling) -> dict[str, Any]:
        tallies = (
            Tally(
                telling.side(team),
                team,
                points,
                view.target,
                "matchsticks" if self.argentine else "beans",
            )
            for team, points in enumerate(view.score)
        )
        return {"tallies": tuple(tallies)}

    def facts(self, view: TrucoView, telling: Telling) -> tuple[Fact, ...]:
        words = telling.words
        turned = (Fact(words("fact-turn-up"), cards=(view.turn_up,)),) if view.turn_up else ()
        tops = Fact(words(f"fact-tops-{self.game.pack.style}"), cards=view.tops)
        return (Fact(words("fact-stake"), str(view.stake)), *turned, tops)

    def tricks(self, view: TrucoView, telling: Telling) -> list[ShownTrick]:
        def shown(number: int, plays: tuple[Play, ...], winner: int | None) -> ShownTrick:
            title = telling.words("round-number", number=number)
            cards = tuple((play.seat, play.card) for play in plays)
            return ShownTrick(title, cards, winner, number <= len(view.rounds))

        found = [shown(number, *played) for number, played in enumerate(view.rounds, 1)]
        if view.table:
            found.append(shown(len(found) + 1, view.table, self._ahead(view)))
        return found

    def _ahead(self, view: TrucoView) -> int | None:
        strength = view.strength
        face_up = [(strength[play.card], play.seat) for play in view.table if play.card]
        best = [seat for power, seat in face_up if power == max(face_up)[0]]
        return best[0] if len(set(map(team_of, best))) == 1 else None

    def player(self, view: TrucoView, seat: int, telling: Telling) -> dict[str, Any]:
        if seat in view.out:
            note = telling.words("note-dropped") if seat in view.dropped else ""
            return {"out": True, "note": note}
        for event in view.events:
            if event.kind is Kind.COUNTED and event.seat == seat:
                return {"note": f"{telling.call(event.detail)} {event.amount}"}
        return {"note": telling.call("flor")} if seat in view.flors else {}

    def hand(self, view: TrucoView) -> tuple[Shown, ...]:
        if view.blind:
            return tuple(Shown(None, bool(view.legal), corner=str(place)) for place in view.blind)
        return super().hand(view)

    def open_hands(self, view: TrucoView) -> Mapping[int, Cards]:
        return dict(view.open_hands)

    def is_a_card(self, move: Move) -> bool:
        return bool(move.cards or move.numbers)

    def may_signal(self, view: TrucoView) -> bool:
        return view.may_signal

    def status(self, view: TrucoView, telling: Telling) -> list[str]:
        question = view.question
        if question is None:
            return []
        opening_flor = question.topic is Topic.FLOR and len(question.calls) == 1
        topic = "flor-opening" if opening_flor else str(question.topic)
        if telling.words.has(f"question-{topic}-{self.game.key}"):
            topic += f"-{self.game.key}"
        return [
            telling.words(
                f"question-{topic}",
                call=telling.call(question.calls[-1]) if question.calls else "",
                name=telling.names[question.caller],
                team=telling.side(other_team(team_of(question.asked[0]))),
                accept=telling.call("accept"),
                decline=telling.call("decline"),
                accepted=question.if_accepted,
                declined=question.if_declined,
            )
        ]

    def prompt(self, view: TrucoView, telling: Telling) -> list[str]:
        words, found = telling.words, []
        if view.blind:
            found.append(words("prompt-iron"))
        if view.count is not None and (view.has_flor or not view.flors):
            kind = "flor" if view.has_flor else "envido"
            found.append(words(f"prompt-own-{kind}", count=view.count))
        face_up = {card for trick in self.tricks(view, telling) for _, card in trick.plays}
        for seat, card in view.signals:
            if card in face_up:
                continue
            number = view.gesture(card)
            found.append(
                words(
                    "signal-sent" if seat == view.seat else "signal-received",
                    name=telling.names[seat],
                    gesture=words(f"gesture-{self.style.gestures}-{number}"),
                    card=telling.card(card),
                )
            )
        return found

    def move_label(self, view: TrucoView, move: Move, telling: Telling) -> str:
        if move.cards:
            card = telling.card(move.cards[0])
            return card if move.verb == "play" else telling.words("button-down", card=card)
        if move.numbers:
            return telling.words("button-blind", number=move.numbers[0])
        return telling.call(view.next_call[0] if move == RAISE and view.next_call else move.verb)

    def controls(self, view: TrucoView, controls: Controls) -> list[Block]:
        telling = controls.telling

        def button(move: Move) -> Button:
            label = self.move_label(view, move, telling)
            return controls.button(label, move, _COLOURS.get(move, Colour.BLUE))

        down = (
            controls.button(
                telling.words("button-down", card=controls.card_label(move.cards[0])),
                move,
                Colour.GREY,
            )
            for move in view.legal
            if move.verb == "down"
        )
        return [
            *controls.cards(view.hand),
            *rows(button(Move("blind", numbers=(place,))) for place in view.blind),
            *rows(down),
            *rows(button(move) for move in view.legal if not (move.cards or move.numbers)),
        ]

    def card_order(self, words: Words) -> list[tuple[str, tuple[Shown, ...]]]:
        turn_up = _EXAMPLE_TURN_UPS[self.game.pack.style] if self.game.turns_up else None
        tops, strength = top_cards(self.style, turn_up), strengths(self.style, turn_up)
        plain = {strength[card]: card for card in self.game.pack.cards if card not in tops}
        rest = tuple(Shown(plain[power]) for power in sorted(plain, reverse=True))
        example = [(words("order-example-turn-up"), (Shown(turn_up),))] if turn_up else []
        return [
            *example,
            (words(f"fact-tops-{self.game.pack.style}"), tuple(map(Shown, tops))),
            (words("order-the-rest"), rest),
        ]
