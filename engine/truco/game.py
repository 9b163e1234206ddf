"""What the styles of Truco share."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any

from engine.cards import Card, Cards, Pack, without
from engine.events import Event, Events, Kind, shared_event
from engine.game import Deal, Game, Option, Options, Setup
from engine.moves import Move, Moves, Reason, Refusal, Refused
from engine.seats import TEAMS, around, partners_of, put, team_of, team_seats
from engine.truco import duels, stakes
from engine.truco.rounds import ROUNDS, hand_winner, round_winner, strongest
from engine.truco.state import (
    ACCEPT,
    DECLINE,
    RAISE,
    HandKind,
    Play,
    Question,
    Round,
    Topic,
    TrucoState,
)
from engine.truco.styles import Style, pack_of, top_cards
from engine.truco.table_rules import CLEAN_PACK, SIGNALS, TableRules
from engine.truco.view import TrucoView


class Truco(Game[TrucoState, TrucoView]):
    family = "truco"
    hand_size = 3
    seat_counts = range(2, 7, 2)
    options: tuple[Option, ...] = (SIGNALS,)

    def __init__(self, style: Style) -> None:
        self.style = style
        self.key = style.key
        self.pack = style.pack
        self.turns_up = bool(style.pieza_ranks) or not style.fixed_tops

    @abstractmethod
    def _begin(self, state: TrucoState) -> TrucoState:
        """What happens by itself once the cards are dealt."""

    @abstractmethod
    def _opener_after_tie(self, state: TrucoState, tied: Sequence[Play]) -> int: ...

    @abstractmethod
    def _all_tied(self, state: TrucoState) -> int | None:
        """The team that scores after three ties."""

    def _tie_loser(self, state: TrucoState, tied: Sequence[Play]) -> int | None:
        """The team that this tie costs the hand."""
        return None

    def _count(self, state: TrucoState, seat: int) -> tuple[int | None, bool]:
        """The seat's envido or flor, and whether it is a flor."""
        return None, False

    def _rules(self, setup: Setup) -> TableRules:
        chosen: dict[str, Any] = {"target": self.style.target}
        for option in self.options:
            named = option.default or option.key in setup.options
            if named and option.key in TableRules._fields and option.offered_at(setup.seats):
                value = option.value_in(setup.options)
                chosen[option.key] = value if option.numeric else bool(value)
        return TableRules(**chosen)

    def pack_for(self, options: Options) -> Pack:
        clean = bool(options) and CLEAN_PACK in self.options and bool(CLEAN_PACK.value_in(options))
        return pack_of(self.style, clean)

    def start(self, setup: Setup) -> TrucoState:
        return TrucoState(
            self.style,
            setup.score or (0,) * TEAMS,
            (setup.dealer - 1) % setup.seats,
            ((),) * setup.seats,
            signals_on=bool(SIGNALS.value_in(setup.options)) and SIGNALS.offered_at(setup.seats),
            stake=self.style.stakes[0],
            rules=self._rules(setup),
        )

    def possible_score(self, score: tuple[int, ...]) -> bool:
        return self.possible_start(Setup(score=score))

    def possible_start(self, setup: Setup) -> bool:
        step, target = self.style.stakes[0], self._rules(setup).target
        return all(0 <= points < target and points % step == 0 for points in setup.score)

    def deal(self, state: TrucoState, deal: Deal) -> TrucoState:
        seats = len(state.hands)
        dealer = (state.dealer + 1) % seats
        fresh = TrucoState(
            self.style,
            state.score,
            dealer,
            deal.hands,
            state.signals_on,
            deal_over=False,
            events=_dealing(dealer, deal.turn_up),
            dealt=deal.hands,
            turn_up=deal.turn_up,
            turn=(dealer + 1) % seats,
            stake=self.style.stakes[0],
            signals=(None,) * seats,
            rules=state.rules,
        )
        return self._begin(duels.begin_next(fresh) if duels.are_due(state) else fresh)

    def waiting(self, state: TrucoState) -> tuple[int, ...]:
        if state.deal_over:
            return ()
        return state.question.asked if state.question else (state.turn,)

    def _stake_answers(self, state: TrucoState) -> Moves:
        return (ACCEPT, DECLINE, RAISE) if stakes.next_call(state) else (ACCEPT, DECLINE)

    def _answers(self, state: TrucoState, question: Question) -> Moves:
        return self._stake_answers(state)

    def partner_answers(self, state: TrucoState) -> Moves:
        return self._answers(state, state.question) if state.question and not state.duel else ()

    def in_the_hand(self, state: TrucoState, seat: int) -> bool:
        return seat not in state.out

    def _lay(self, state: TrucoState, seat: int, card: Card, down: bool = False) -> TrucoState:
        play, event = _laying(seat, card, down)
        table, hands = (*state.table, play), [*state.hands]
        hands[seat] = without(hands[seat], card)
        turn = _next_to_play(table[0].seat, seat, len(hands), state.out)
        if down and state.signals[seat]:
            state = state._replace(old_signals=state.old_signals | {seat})
        if turn is None:
            return self._end_round(state, tuple(hands), table, event)
        return state.laid(tuple(hands), table, turn, event)

    def _pass_turn(self, state: TrucoState, out: frozenset[int], event: Event) -> TrucoState:
        """After `event`, which leaves these seats out of the hand."""
        table, seats = state.table, len(state.hands)
        if table:
            turn = _next_to_play(table[0].seat, table[-1].seat, seats, out)
        else:
            turn = (
                _next_to_play(state.turn, state.turn, seats, out)
                if state.turn in out
                else state.turn
            )
        if turn is None:
            return self._end_round(state._replace(out=out), state.hands, table, event)
        return state._replace(out=out, turn=turn, events=(*state.events, event))

    def _end_round(
        self, state: TrucoState, hands: tuple[Cards, ...], table: tuple[Play, ...], last: Event
    ) -> TrucoState:
        """`last` is the event that completed `table`, and left these hands."""
        best = strongest(state, table)
        winner, number = round_winner(best), len(state.rounds) + 1
        if winner is None:
            state = state._replace(table=table)
            loser, opener = self._tie_loser(state, best), self._opener_after_tie(state, best)
            event = shared_event(Kind.TIED, amount=number)
        else:
            loser, opener, event = None, winner, shared_event(Kind.WON_ROUND, winner, number)
        state = state._replace(
            hands=hands,
            rounds=(*state.rounds, Round(table, winner)),
            table=(),
            last_call=None,
            turn=state.still_in(opener)[0] if opener in state.out else opener,
            events=(*state.events, last, event),
        )
        if loser is not None:
            return stakes.end_hand(state, 1 - loser, "caller-tied")
        if number == 1:
            return state
        team = hand_winner([None if seat is None else seat % TEAMS for _, seat in state.rounds])
        if team is not None:
            return stakes.end_hand(state, team, "rounds")
        if number == ROUNDS:
            return stakes.end_hand(state, self._all_tied(state), "all-tied")
        return state

    def may_signal(self, state: TrucoState, seat: int) -> bool:
        return (
            state.signals_on
            and not state.deal_over
            and state.kind is not HandKind.IRON
            and not state.duel
            and seat not in state.out
            and bool(state.hands[seat])
        )

    def signal(self, state: TrucoState, seat: int) -> TrucoState:
        if not self.may_signal(state, seat):
            raise Refused(Refusal(Reason.NO_SIGNAL))
        best = max(state.hands[seat], key=state.strength.__getitem__)
        if state.signals[seat] == best and seat not in state.old_signals:
            return state
        return state._replace(
            signals=put(state.signals, seat, best), old_signals=state.old_signals - {seat}
        )

    def _bet_worth(self, state: TrucoState, move: Move) -> int:
        raised = stakes.next_call(state) if move == RAISE else None
        return raised[1] if raised else 0

    def decides_match(self, state: TrucoState, seat: int, move: Move) -> bool:
        worth = self._bet_worth(state, move)
        return worth > 0 and worth >= state.target - max(state.score)

    def figures(self, events: Events, seat: int) -> dict[str, int]:
        figures = {"calls": 0, "calls-declined": 0}
        caller = -1
        for event in events:
            if event.kind is Kind.CALLED and event.detail in self.style.calls:
                caller = event.seat
                figures["calls"] += caller == seat
            elif event.kind is Kind.DECLINED and event.detail == Topic.TRUCO:
                figures["calls-declined"] += caller == seat
        return figures

    def view(self, state: TrucoState, seat: int | None) -> TrucoView:
        blind = state.blind
        dealt: Cards = ()
        places: tuple[int, ...] = ()
        partners: tuple[int, ...] = ()
        team: tuple[int, ...] = ()
        count, has_flor = None, False
        if seat is not None and state.dealt:
            count, has_flor = self._count(state, seat)
            team = team_seats(team_of(seat), state.seats)
            dealt = () if blind else state.dealt[seat]
            places = unplayed_places(state, seat) if blind else ()
            partners = partners_of(seat, state.seats) if state.eleven_team == team_of(seat) else ()
        return TrucoView(
            **self._common_view(state, seat, sees_hand=not blind),
            style=self.key,
            turn_up=state.turn_up,
            tops=top_cards(self.style, state.turn_up, state.rules.clean_pack),
            kind=state.kind,
            turn=state.turn,
            table=_face_up(state.table),
            rounds=tuple(Round(_face_up(plays), winner) for plays, winner in state.rounds),
            stake=state.stake,
            raiser=state.raiser,
            next_call=stakes.next_call(state),
            question=state.question,
            postponed=state.postponed,
            last_call=state.last_call,
            out=state.out,
            envido_open=state.envido_open,
            flors=state.flors,
            flors_wait=state.flors_wait,
            dealt=dealt,
            count=count,
            blind=places,
            open_hands=tuple((partner, state.dealt[partner]) for partner in partners),
            signals=tuple((mate, card) for mate in team if (card := state.signals[mate])),
            old_signals=state.old_signals.intersection(team),
            may_signal=seat is not None and self.may_signal(state, seat),
            rules=state.rules,
            has_flor=has_flor,
            duel=state.duel,
            duels=state.duels,
        )


def unplayed_places(state: TrucoState, seat: int) -> tuple[int, ...]:
    held = state.hands[seat]
    return tuple(place for place, card in enumerate(state.dealt[seat], 1) if card in held)


@cache
def _dealing(dealer: int, turn_up: Card | None) -> Events:
    turned = (Event(Kind.TURNED, cards=(turn_up,)),) if turn_up else ()
    return (Event(Kind.DEALT, dealer), *turned)


@cache
def _laying(seat: int, card: Card, down: bool) -> tuple[Play, Event]:
    event = Event(Kind.PLAYED_DOWN, seat) if down else Event(Kind.PLAYED, seat, 0, (card,))
    return Play(seat, card, down), event


@cache
def _next_to_play(opener: int, last: int, seats: int, out: frozenset[int]) -> int | None:
    """Who follows `last` in a round that `opener` began, or None when it has gone round."""
    order = around(opener, seats)
    return next((seat for seat in order[order.index(last) + 1 :] if seat not in out), None)


def _face_up(plays: tuple[Play, ...]) -> tuple[Play, ...]:
    return tuple(Play(play.seat, None, down=True) if play.down else play for play in plays)
