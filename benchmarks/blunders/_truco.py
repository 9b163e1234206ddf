"""Truco's blunders, judged in the engine itself on deals that fit the view.

A card or an answer is worth what it brings with open cards and no further bets. A call may be a
bluff, so it is a blunder only where the seat that answers can tell that it will win.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

from benchmarks.blunders.judging import Blunder, Family, beaten
from engine.coach._truco_deals import guesses
from engine.events import Kind
from engine.game import AnyGame, Setup
from engine.match import Match
from engine.moves import Move, play
from engine.players.truco.actions import BETS, Action
from engine.seats import other_team, team_of
from engine.truco import flor
from engine.truco.game import Truco
from engine.truco.state import ACCEPT, RAISE, Topic, TrucoState

_DEALS = 300
_DEALS_FOR_A_CALL = 40
_MOST_CARDS = 12  # more take the engine too long, and leave nothing sure
_MOST_CARDS_FOR_A_CALL = 4
_ANSWERS = (Action.ACCEPT, Action.DECLINE)
_THE_MATCH = 1000


def _setup(game: AnyGame, random: Random) -> Setup:
    assert isinstance(game, Truco)
    seats = random.choice(game.seat_counts)
    options = {o.key: random.choice(o.values or (0, 1)) for o in game.options if o.fits(seats)}
    setup = Setup(seats, options, dealer=random.randrange(seats))
    points = range(0, game.start(setup).target, game.style.stakes[0])
    return replace(setup, score=(random.choice(points), random.choice(points)))


def _judge(match: Match, move: Move, random: Random) -> Blunder | None:
    game, state, seat = match.game, match.state, match.waiting[0]
    assert isinstance(game, Truco)
    cards = sum(len(state.hands[each]) for each in state.still_in(0))
    topic = state.question.topic if state.question else None
    on_counts = topic in (Topic.ENVIDO, Topic.FLOR)
    if state.blind or (cards > _MOST_CARDS and not on_counts):
        return None
    legal, deals = game.legal(state, seat), _fitting(game, state, seat, random)
    if move == RAISE:
        if cards > _MOST_CARDS_FOR_A_CALL or not _hopeless_call(game, seat, deals, random):
            return None
        return Blunder("call", legal[0])
    if move.cards:
        kind, others = "card", tuple(other for other in legal if other.cards)
    elif BETS.get(move) in _ANSWERS:
        kind, others = f"{topic}-answer", tuple(m for m in legal if BETS.get(m) in _ANSWERS)
    else:
        return None
    worths = (partial(_worth, game, deal, seat, on_counts) for deal in deals)
    return beaten(kind, move, others, worths)


def _fitting(game: Truco, state: TrucoState, seat: int, random: Random) -> Iterator[TrucoState]:
    return (guess.state for guess in guesses(game, game.view(state, seat), random, _DEALS))


def _lead(state: TrucoState, team: int) -> int:
    if state.winners:
        return _THE_MATCH if team in state.winners else -_THE_MATCH
    return state.score[team] - state.score[other_team(team)]


def _worth(game: Truco, state: TrucoState, seat: int, on_counts: bool, move: Move) -> int:
    after, team = game.apply(state, seat, move), team_of(seat)
    if on_counts:
        return _lead(flor.settle(after), team)
    ended = _played_out(game, after)
    return _lead(ended, team)


def _scorer(ended: TrucoState) -> int:
    return next(e.team for e in reversed(ended.events) if e.kind in (Kind.SCORED, Kind.NO_SCORE))


def _played_out(game: Truco, state: TrucoState) -> TrucoState:
    """The end of the hand, when every seat sees all the cards and plays its best."""
    if state.deal_over:
        return state
    ends = []
    for card in state.hands[state.turn]:
        ends.append(_played_out(game, game.apply(state, state.turn, play(card))))
        if _scorer(ends[-1]) == team_of(state.turn):
            break
    return max(ends, key=partial(_lead, team=team_of(state.turn)))


def _hopeless_call(game: Truco, seat: int, deals: Iterator[TrucoState], random: Random) -> bool:
    """Whether in every deal the call costs points, and the seat that answers can tell so."""
    team, found = team_of(seat), False
    for deal in islice(deals, _DEALS_FOR_A_CALL):
        quiet = game.apply(deal, seat, ACCEPT) if deal.question else deal
        called = game.apply(deal, seat, RAISE)
        rival = game.waiting(called)[0]
        worth = partial(_worth, game, seat=rival, on_counts=False, move=ACCEPT)
        if -worth(called) >= _lead(_played_out(game, quiet), team):
            return False
        theirs = islice(_fitting(game, called, rival, random), _DEALS_FOR_A_CALL)
        if any(worth(guess) != worth(called) for guess in theirs):
            return False
        found = True
    return found


FAMILY = Family(_setup, _judge)
