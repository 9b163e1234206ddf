"""A sound player, by rules of thumb."""

from collections.abc import Iterable, Iterator
from random import Random

from engine.moves import Move, play
from engine.players.decision import Decision
from engine.players.truco._count_odds import count_chance, count_share, yet_to_speak
from engine.players.truco.knowledge import Knowledge, as_caller, knowledge_of
from engine.players.truco.odds import Odds, break_even
from engine.truco.envido import ENVIDO, FALTA_ENVIDO, REAL_ENVIDO
from engine.truco.flor import AL_RESTO, CONTRAFLOR, FLOR, ME_ACHICO
from engine.truco.state import ACCEPT, DECLINE, RAISE, Topic
from engine.truco.uruguayo import CON_FLOR_ENVIDO
from engine.truco.view import TrucoView

_CALL_FROM = (0.8, 0.72, 0.66)  # by round: an early call only scares the opponents off
_RAISE_FROM = 0.8
_BLUFF_UNDER = 0.3
_BLUFF_RATE = 0.12
_ENVIDO_BLUFF_RATE = 0.07
_ELEVEN_MARGIN = 0.03

# Shares of all counts that one must beat. In Argentino these are 27, 25, 31 and 33.
_ENVIDO_FROM = 0.72
_LAST_WORD_FROM = 0.6
_REAL_FROM = 0.92
_FALTA_FROM = 0.98
_RAISE_A_COUNT_FROM = 0.68  # a chance
_SUSPICION = 0.55  # the share of plain envidos that it takes for bluffs
_FADING = 0.55  # what each further or bigger call leaves of that, and of the counts that would call
_SIZES = {ENVIDO.verb: 0, REAL_ENVIDO.verb: 1, FALTA_ENVIDO.verb: 2}


def medium(view: TrucoView, random: Random, _effort: float) -> Decision:
    return Decision(first_legal(view, _preferences(view, random)))


def first_legal(view: TrucoView, preferences: Iterable[Move]) -> Move:
    return next((move for move in preferences if move in view.legal), view.legal[0])


def _preferences(view: TrucoView, random: Random) -> Iterator[Move]:
    if view.blind:
        return
    known = knowledge_of(view)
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
    chance = Odds(as_caller(view, known), known).overall()
    bluffs = bool(view.rounds) and view.raiser is None and random.random() < _BLUFF_RATE
    bold = chance >= _CALL_FROM[len(view.rounds)] or (bluffs and chance < _BLUFF_UNDER)
    if view.stake < known.we_need and (bold or view.stake >= known.they_need):
        yield RAISE
    odds = Odds(view, known)
    best_first = sorted(view.hand, key=lambda c: (-round(odds.playing(c), 6), known.strength[c]))
    yield from map(play, best_first)


def _stake_answers(view: TrucoView, known: Knowledge) -> Iterator[Move]:
    assert view.question is not None
    chance, worth = Odds(view, known).overall(), view.question.if_accepted
    margin = _ELEVEN_MARGIN if view.question.topic is Topic.ELEVEN else 0
    if chance < break_even(view, known) + margin:
        yield DECLINE
    bold = Odds(as_caller(view, known), known).overall() >= _RAISE_FROM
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
    chance = count_chance(view, known, 1 - (1 - _ENVIDO_FROM) * fading, _SUSPICION * fading)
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
