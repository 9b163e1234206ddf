"""Truco's table and panel."""

from collections.abc import Mapping
from typing import Any, Literal

from bot.languages import Words
from bot.screens._height import packed
from bot.screens.games import _truco_calls, _truco_secrets
from bot.screens.games.base import Controls, GameScreen, ShownTrick
from bot.screens.message import Block, Button, Colour
from bot.screens.telling import Telling
from cards_art.scene import Call, Fact, Gain, Shown, Tally
from engine.cards import Card, Cards, rank_of
from engine.events import Kind
from engine.moves import Move
from engine.seats import team_of, team_seats
from engine.truco.flor import FLOR, ME_ACHICO
from engine.truco.game import Truco
from engine.truco.rounds import ROUNDS
from engine.truco.state import ACCEPT, DECLINE, DROP, RAISE, Play, Round
from engine.truco.styles import piezas_of, strengths, top_cards
from engine.truco.view import TrucoView

_COLOURS = {
    ACCEPT: Colour.GREEN,
    FLOR: Colour.GREEN,
    DECLINE: Colour.RED,
    ME_ACHICO: Colour.RED,
}
_EXAMPLE_TURN_UPS = {"french": "Qd", "spanish": "6c"}  # the queen is in a clean pack too
_LONGEST_WITHOUT_HALVES = 15


class TrucoScreen(GameScreen[TrucoView]):
    marks_lead = True

    def __init__(self, game: Truco) -> None:
        super().__init__(game)
        self.style = game.style
        self.argentine = game.pack.style == "spanish"

    def scores(self, view: TrucoView, telling: Telling) -> dict[str, Any]:
        halved, half = self.argentine and view.target > _LONGEST_WITHOUT_HALVES, view.target // 2

        def tally(team: int, points: int) -> Tally:
            good = f"{points - half} {telling.words('half-buenas')}"
            note = good if points > half else telling.words("half-malas")
            style: Literal["matchsticks", "beans"] = "matchsticks" if self.argentine else "beans"
            return Tally(
                telling.side(team), team, points, view.target, style, note * halved, halved
            )

        return {"tallies": tuple(tally(*entry) for entry in enumerate(view.score))}

    def facts(self, view: TrucoView, telling: Telling) -> tuple[Fact, ...]:
        words = telling.words
        takers = [_taker(played) for played in view.rounds]
        takers += ["open"] * (ROUNDS - len(takers))
        duel = words("duel-number", number=len(view.duels) + 1) if view.duel else ""
        found = [
            Fact(duel or words("fact-rounds"), takers=tuple(takers)),
            Fact(words("fact-stake"), str(view.stake)),
        ]
        if view.turn_up:
            label = words("fact-muestra" if view.piezas else "fact-turn-up")
            found.append(Fact(label, cards=(view.turn_up,), pinned=True))
        label = words("fact-piezas" if view.piezas else f"fact-tops-{self.game.pack.style}")
        return (*found, Fact(label, cards=view.piezas or view.tops))

    def marks(self, view: TrucoView, words: Words) -> Mapping[Card, str]:
        if not view.piezas:
            return dict.fromkeys(view.tops if view.turn_up else (), words("mark-manilha"))
        return {
            card: words("mark-pieza") if rank_of(card) == rank else words("mark-as", rank=rank)
            for card, rank in zip(view.piezas, self.style.pieza_ranks, strict=True)
        }

    def own_marks(self, view: TrucoView, words: Words) -> Mapping[Card, str]:
        marks = dict(self.marks(view, words))
        for card, rank in zip(view.piezas, self.style.pieza_ranks, strict=True):
            if rank_of(card) != rank:
                marks[card] = words("mark-spare-pieza", rank=rank)
        return marks

    def best_cards(self, view: TrucoView, words: Words) -> Cards:
        return view.tops

    def tricks(self, view: TrucoView, telling: Telling) -> list[ShownTrick]:
        def shown(number: int, plays: tuple[Play, ...], winner: int | None) -> ShownTrick:
            title = telling.words("round-number", number=number)
            return ShownTrick(title, _laid(plays), winner, number <= len(view.rounds))

        found = [shown(number, *played) for number, played in enumerate(view.rounds, 1)]
        if view.table:
            ahead = None if view.deal_over else self._ahead(view)
            found.append(shown(len(found) + 1, view.table, ahead))
        # A duel starts with the move that ends the one before, whose last cards stay in view.
        ended_by_cards = view.duels and view.duels[-1].rounds and not view.duels[-1].table
        if ended_by_cards and (found or not _called_in_this_duel(view)):
            plays, winner = view.duels[-1].rounds[-1]
            title = telling.words("duel-number", number=len(view.duels))
            found.insert(0, ShownTrick(title, _laid(plays), winner, True))
        return found

    def _ahead(self, view: TrucoView) -> int | None:
        strength = view.strength
        face_up = [(strength[play.card], play.seat) for play in view.table if play.card]
        best = [seat for power, seat in face_up if power == max(face_up)[0]]
        return best[0] if len(set(map(team_of, best))) == 1 else None

    def player(self, view: TrucoView, seat: int, telling: Telling) -> dict[str, Any]:
        if seat in view.dropped:
            return {"out": True, "note": telling.words("note-dropped")}
        if seat in view.out:
            number = (seat - view.dealer - 1) % (view.seats // 2) + 1
            return {"resting": True, "note": telling.words("duel-number", number=number)}
        for event in view.events:
            if event.kind is Kind.COUNTED and event.seat == seat:
                return {"note": f"{telling.call(event.detail)} {event.amount}"}
        return {"note": telling.call("flor")} if seat in view.flors else {}

    def hand(self, view: TrucoView) -> tuple[Shown, ...]:
        if view.blind:
            return tuple(Shown(None, bool(view.legal), corner=str(place)) for place in view.blind)
        if view.seat in view.dropped:
            return tuple(Shown(card, dim=True) for card in view.hand)
        return super().hand(view)

    def open_hands(self, view: TrucoView) -> Mapping[int, Cards]:
        return dict(view.open_hands)

    def is_a_card(self, move: Move) -> bool:
        return bool(move.cards or move.numbers)

    def may_signal(self, view: TrucoView) -> bool:
        return view.may_signal

    def asks_twice(self, move: Move) -> bool:
        return move == DROP

    def warning(self, view: TrucoView, move: Move, telling: Telling) -> list[str]:
        if move != DROP or view.seat is None:
            return []
        team = set(team_seats(team_of(view.seat), view.seats))
        key = "warning-drop" if team - view.out - {view.seat} else "warning-drop-last"
        return [telling.words(key)]

    def call(self, view: TrucoView, telling: Telling) -> Call | None:
        return _truco_calls.ribbon(view, view.question, telling) if view.question else None

    def gains(self, view: TrucoView, telling: Telling) -> tuple[Gain, ...]:
        return _truco_calls.gains(view, telling)

    def status(self, view: TrucoView, telling: Telling) -> list[str]:
        return _truco_calls.question_lines(view, view.question, telling) if view.question else []

    def prompt(self, view: TrucoView, telling: Telling) -> list[str]:
        return [telling.words("prompt-iron")] if view.blind else []

    def secrets(self, view: TrucoView, telling: Telling, *, brief: bool = False) -> list[str]:
        signals = _truco_secrets.signals(view, telling, brief=brief)
        return [*_truco_secrets.own_count(view, telling), *signals]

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

        said = [button(m) for m in view.legal if not (m.cards or m.numbers or m == DROP)]
        if DROP in view.legal:
            said = self._with_drop_last(view, said, controls)
        spoken = packed(said)
        if view.question or view.seat in view.out:
            return spoken
        down = (
            controls.button(self.move_label(view, move, telling), move, Colour.GREY, icon=False)
            for move in view.legal
            if move.verb == "down"
        )
        return [
            *controls.cards(view.hand, icons=False),
            *packed(button(Move("blind", numbers=(place,))) for place in view.blind),
            *packed(down),
            *spoken,
        ]

    def _with_drop_last(
        self, view: TrucoView, calls: list[Button], controls: Controls
    ) -> list[Button]:
        """Never at the start of a row, where Refresh lies below, and it doesn't move when armed."""
        telling = controls.telling
        if not calls:
            next_call = view.next_call[0] if view.next_call else self.style.calls[-1]
            calls = [controls.button(telling.call(next_call), RAISE)]
        label = telling.call(DROP.verb)
        drop = controls.button(label, DROP, Colour.GREY)
        if controls.armed == DROP:
            drop = drop._replace(label=telling.words("button-sure", label=label), colour=Colour.RED)
        return [*calls, drop]

    def card_order(self, words: Words) -> list[tuple[str, tuple[Shown, ...]]]:
        turn_up = _EXAMPLE_TURN_UPS[self.game.pack.style] if self.game.turns_up else None
        tops, strength = top_cards(self.style, turn_up), strengths(self.style, turn_up)
        plain = {strength[card]: card for card in self.game.pack.cards if card not in tops}
        rest = tuple(Shown(plain[power]) for power in sorted(plain, reverse=True))
        example = [(words("order-example-turn-up"), (Shown(turn_up),))] if turn_up else []
        piezas = piezas_of(self.style, turn_up)
        return [
            *example,
            *([(words("fact-piezas"), tuple(map(Shown, piezas)))] if piezas else []),
            (words(f"fact-tops-{self.game.pack.style}"), tuple(map(Shown, tops[len(piezas) :]))),
            (words("order-the-rest"), rest),
        ]


def _called_in_this_duel(view: TrucoView) -> bool:
    latest = (e.kind for e in reversed(view.events) if e.kind in (Kind.CALLED, Kind.DUEL))
    return next(latest) is Kind.CALLED


def _laid(plays: tuple[Play, ...]) -> tuple[tuple[int, Card | None], ...]:
    return tuple((play.seat, play.card) for play in plays)


def _taker(played: Round) -> int | Literal["tie", "open"]:
    return "tie" if played.winner is None else team_of(played.winner)
