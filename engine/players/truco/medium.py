"""A sound player, by rules of thumb."""

from collections.abc import Iterable, Iterator
from itertools import chain
from math import sqrt
from random import Random

from engine.moves import Move, play
from engine.players.decision import Decision
from engine.players.truco._checks import Checks
from engine.players.truco._count_odds import count_chance, count_share, yet_to_speak
from engine.players.truco._memory import Memory, Rate
from engine.players.truco.knowledge import Knowledge, as_caller, knowledge_of
from engine.players.truco.odds import Odds, break_even
from engine.truco.envido import ENVIDO, FALTA_ENVIDO, REAL_ENVIDO
from engine.truco.flor import AL_RESTO, CONTRAFLOR, FLOR, ME_ACHICO
from engine.truco.state import ACCEPT, DECLINE, RAISE, Topic
from engine.truco.styles import PAULISTA
from engine.truco.uruguayo import CON_FLOR_ENVIDO
from engine.truco.view import TrucoView

# scripts/truco_training/counter.hpp has the same rules of thumb, for hard to train against.
_CALL_FROM = (0.82, 0.74, 0.68)  # by round: an early call only scares the opponents off
_RAISE_FROM = 0.8
_BLUFF_UNDER = 0.3
_BLUFF_RATE = 0.13
_ENVIDO_BLUFF_RATE = 0.07
_ELEVEN_MARGIN = 0.03
_CURIOSITY = 0.28  # how far it will look past the odds to see a call

# What it expects of rivals, as shares of their chances. Beyond these it adjusts.
_USUAL_CALLS = 0.45
_USUAL_RUNS = 0.55
_USUAL_BIDS = 0.5
_USUAL_FALTAS = 0.05
_HANDS_TO_CONVINCE = 2
_DOUBT = 0.6  # more curiosity, for rivals who call too often
_GREED = 3  # more bluffs, for rivals who run too often

# Shares of all counts that one must beat. In Argentino these are 27, 25, 31 and 33.
_ENVIDO_FROM = 0.72
_LAST_WORD_FROM = 0.6
_REAL_FROM = 0.92
_FALTA_FROM = 0.98
_RAISE_A_COUNT_FROM = 0.68  # a chance
_SUSPICION = 0.55  # the share of plain envidos that it takes for bluffs
_FADING = 0.75  # what each further or bigger call leaves of that, and of the counts that would call
_SIZES = {ENVIDO.verb: 0, REAL_ENVIDO.verb: 1, FALTA_ENVIDO.verb: 2}


def medium(view: TrucoView, random: Random, _effort: float) -> Decision:
    if view.blind:
        return Decision(view.legal[0])
    known = knowledge_of(view)
    checks = Checks(view, known, random, 1)
    moves = chain(_preferences(view, known, random), view.legal)
    sound = (move for move in moves if move in view.legal and not checks.rule_out(move))
    return Decision(checks.improved(first_legal(view, sound), searching=False))


def first_legal(view: TrucoView, preferences: Iterable[Move]) -> Move:
    return next((move for move in preferences if move in view.legal), view.legal[0])


def _excess(rate: Rate, usual: float) -> float:
    """The share of the rivals' calls that good cards would not explain."""
    return max(1 - usual / rate.share(usual, _HANDS_TO_CONVINCE), 0)


def _bluff_rate(view: TrucoView, known: Knowledge) -> float:
    runs = Memory(view, known).of_rivals().runs.share(0.5, _HANDS_TO_CONVINCE)
    return _BLUFF_RATE + _GREED * max(runs - _USUAL_RUNS, 0)


def _runs(view: TrucoView, known: Knowledge, chance: float) -> bool:
    assert view.question is not None
    if view.question.topic is Topic.ELEVEN:
        return chance < break_even(view, known) + _ELEVEN_MARGIN
    hope = _CURIOSITY + _DOUBT * _excess(Memory(view, known).of_rivals().calls, _USUAL_CALLS)
    return chance + hope * sqrt(chance) * (1 - chance) < break_even(view, known)


def _preferences(view: TrucoView, known: Knowledge, random: Random) -> Iterator[Move]:
    topic = view.question.topic if view.question else None
    if topic is Topic.FLOR:
        yield from _flor_answers(view, known)
    elif topic is Topic.ENVIDO:
        yield from _envido_answers(view, known)
    else:
        if view.envido_open:
            yield from _envido_openings(view, known, random)
        yield from _stake_answers(view, known) if topic else _turn(view, known, random)


def _turn(view: TrucoView, known: Knowledge, random: Random) -> Iterator[Move]:
    odds = Odds(view, known)
    chances = {card: odds.playing(card) for card in view.hand}
    if RAISE in view.legal and view.stake < known.we_need:
        chance = _after_calling(view, known, max(chances.values()))
        may_bluff = view.rounds and view.raiser is None and chance < _BLUFF_UNDER
        bluffs = may_bluff and random.random() < _bluff_rate(view, known)
        if chance >= _CALL_FROM[len(view.rounds)] or bluffs or view.stake >= known.they_need:
            yield RAISE
    yield from map(play, sorted(chances, key=lambda c: (-round(chances[c], 6), known.strength[c])))


def _after_calling(view: TrucoView, known: Knowledge, chance: float) -> float:
    if known.style is PAULISTA and view.table:
        return Odds(as_caller(view, known), known).overall()
    return chance


def _stake_answers(view: TrucoView, known: Knowledge) -> Iterator[Move]:
    assert view.question is not None
    chance, worth = Odds(view, known).overall(), view.question.if_accepted
    if _runs(view, known, chance):
        yield DECLINE
    bold = _after_calling(view, known, chance) >= _RAISE_FROM
    if worth < known.we_need and (bold or worth >= known.they_need):
        yield RAISE
    yield ACCEPT


def _envido_openings(view: TrucoView, known: Knowledge, random: Random) -> Iterator[Move]:
    share = count_share(view)
    enough = _ENVIDO_FROM if yet_to_speak(view, known) else _LAST_WORD_FROM
    if share >= enough or random.random() < _ENVIDO_BLUFF_RATE:
        if view.needed_to_win == 1:
            yield FALTA_ENVIDO
        if share >= _REAL_FROM and known.we_need > 2:
            yield REAL_ENVIDO
        yield ENVIDO


def _envido_answers(view: TrucoView, known: Knowledge) -> Iterator[Move]:
    question = view.question
    assert question is not None
    fading = _FADING ** (len(question.calls) - 1 + _SIZES[question.calls[-1]])
    bluffs = _SUSPICION * fading
    if len(question.calls) == 1:
        rivals = Memory(view, known).of_rivals()
        falta = question.calls[0] == FALTA_ENVIDO.verb
        seen = (rivals.faltas, _USUAL_FALTAS) if falta else (rivals.bids, _USUAL_BIDS)
        bluffs += (1 - bluffs) * _excess(*seen)
    chance = count_chance(view, known, 1 - (1 - _ENVIDO_FROM) * fading, bluffs)
    if chance < break_even(view, known):
        yield DECLINE
    if question.worth_to(known.team) < known.we_need:
        if count_share(view) >= _FALTA_FROM and view.needed_to_win > question.if_accepted:
            yield FALTA_ENVIDO
        if chance > _RAISE_A_COUNT_FROM:
            yield REAL_ENVIDO
    yield ACCEPT


def _flor_answers(view: TrucoView, known: Knowledge) -> Iterator[Move]:
    question = view.question
    assert question is not None
    # A flor is announced whatever its count, so only a raise promises anything.
    fading = _FADING ** (len(question.calls) - 1 + (question.calls[-1] == AL_RESTO.verb))
    chance = count_chance(view, known, 1 - fading, _SUSPICION * fading)
    if chance < break_even(view, known):
        yield from (ME_ACHICO, DECLINE)
    if chance > _RAISE_A_COUNT_FROM and question.worth_to(known.team) < known.we_need:
        yield from (CONTRAFLOR, CON_FLOR_ENVIDO)
    yield from (FLOR, ACCEPT)
