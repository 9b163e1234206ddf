"""Truco: hard's strategy says what good play is, and playing the hand out says what it is worth."""

from collections import Counter
from collections.abc import Hashable, Mapping
from functools import cached_property
from random import Random
from statistics import fmean

from engine.coach import _truco_reasons
from engine.coach._trials import Analyst, Batch, Chances, Outcome
from engine.coach._truco_chance import held_to_the_cards
from engine.coach._truco_deals import guesses, others_have_bet, policy, signalled
from engine.coach.verdicts import Reason, Reasons, Why
from engine.moves import Move, Moves
from engine.players import decide
from engine.players.decision import Decision
from engine.players.truco.knowledge import knowledge_of
from engine.players.truco.odds import _match_chance
from engine.truco.flor import FLOR
from engine.truco.game import Truco
from engine.truco.state import ACCEPT, TrucoState
from engine.truco.view import TrucoView

_DEALS_A_BATCH = 16
_GUESSES_A_DEAL = 4  # to choose among, when there are bets to explain
_MOST_ATTEMPTS = 2000
_DRAWS = 48  # of hard's move, to learn its mix
_EFFORT = 0.5


class TrucoAnalyst(Analyst[TrucoView]):
    def __init__(self, game: Truco, view: TrucoView) -> None:
        self._game, self.view, self._known = game, view, knowledge_of(view)
        self._drawn: dict[int, Decision] = {}

    def _decision(self, seed: int) -> Decision:
        if seed not in self._drawn:
            self._drawn[seed] = decide(self._game.key, "hard", self.view, seed, _EFFORT)
        return self._drawn[seed]

    @cached_property
    def _chance(self) -> float:
        return held_to_the_cards(self._decision(0).chance or 0, self.view, self._known)

    def mix(self) -> Mapping[Move, float]:
        counts = Counter(self._decision(seed).move for seed in range(_DRAWS))
        return {move: count / _DRAWS for move, count in counts.items()}

    def makes(self, move: Move) -> bool:
        return any(self._decision(seed).move == move for seed in range(_DRAWS))

    def kind_of(self, move: Move) -> Hashable:
        if not move.cards:
            return move
        lost = _truco_reasons.is_lost(self.view, self._known)
        return Why.HAND_IS_LOST if lost else self._known.strength[move.cards[0]]

    def reasons(self, move: Move, chances: Chances) -> Reasons:
        if self.view.blind:
            return (Reason(Why.BLIND),)
        return tuple(_truco_reasons.reasons(self.view, self._known, move, self._chance))

    def drawbacks(self, move: Move, chances: Chances) -> Reasons:
        if self.view.blind:
            return ()
        return tuple(_truco_reasons.drawbacks(self.view, self._known, move, self._chance))

    def drawbacks_beside(self, move: Move, better: Move) -> Reasons:
        on_a_good_count = all(
            any(reason.why is Why.COUNT for reason in self.reasons(each, {}))
            for each in (move, better)
        )
        if not on_a_good_count:
            return ()
        # Any deal will do: the hidden cards don't change what a bet is for.
        guess = next(guesses(self._game, self.view, Random(0), _MOST_ATTEMPTS), None)
        if guess is None:
            return ()
        more = self._at_stake(guess.state, move) - self._at_stake(guess.state, better)
        return (Reason(Why.BET_TOO_HIGH if more > 0 else Why.BET_TOO_LOW),) if more else ()

    def _at_stake(self, state: TrucoState, bet: Move) -> int:
        question = state.question if bet in (ACCEPT, FLOR) else self._after(state, bet).question
        assert question
        return question.worth_to(self._known.team)

    def _after(self, state: TrucoState, move: Move) -> TrucoState:
        game, seat = self._game, self._known.seat
        own = move in game.legal(state, seat)  # or else an answer for a partner
        return game.apply(state, seat if own else game.waiting(state)[0], move)

    def batch(self, moves: Moves, random: Random) -> Batch:
        deals = [] if self.view.blind else self._likely_deals(random)
        if not deals:
            return dict.fromkeys(moves, Outcome(_match_chance(self._known, 0)))
        seeds = [random.getrandbits(32) for _ in deals]
        return {
            move: Outcome(fmean(map(self._played_out, deals, [move] * len(deals), seeds)))
            for move in moves
        }

    def _likely_deals(self, random: Random) -> list[TrucoState]:
        choosing = others_have_bet(self.view)
        wanted = range(_DEALS_A_BATCH * (_GUESSES_A_DEAL if choosing else 1))
        fitting = guesses(self._game, self.view, random, _MOST_ATTEMPTS)
        found = [guess for _, guess in zip(wanted, fitting, strict=False)]
        if found and choosing:
            found = random.choices(found, [guess.weight for guess in found], k=_DEALS_A_BATCH)
        return [guess.state for guess in found]

    def _played_out(self, state: TrucoState, move: Move, seed: int) -> float:
        game, known, random = self._game, self._known, Random(seed)
        state = self._after(state, move)
        while not state.deal_over and state.duel == self.view.duel:
            state = signalled(game, state)
            seat = game.waiting(state)[0]
            mix = policy(game.view(state, seat))
            state = game.apply(state, seat, random.choices(list(mix), list(mix.values()))[0])
        ours, theirs = (state.target - state.score[t] for t in (known.team, 1 - known.team))
        return _match_chance(known._replace(we_need=ours, they_need=theirs), 0)
