"""A beginner, who looks at their own cards and at little else.

It forgets the score and the partner's signal, spends its best card when a smaller one would do,
overtakes a partner unless it plays last, calls only with a top card, and finds it hard to turn a
bet down.
"""

from collections.abc import Iterator
from random import Random

from engine.moves import Move, play
from engine.players.decision import Decision
from engine.players.truco.knowledge import A_TWO, FACE_DOWN, TOP_CARD, Knowledge, knowledge_of
from engine.players.truco.medium import first_legal
from engine.seats import team_of
from engine.truco.envido import ENVIDO
from engine.truco.flor import FLOR
from engine.truco.state import ACCEPT, DECLINE, RAISE, Topic
from engine.truco.view import TrucoView

_CALL_RATE = 0.5
_CURIOSITY = 0.4
_OVERKILL_RATE = 0.5
_COUNT_TO_CALL = 28
_COUNT_TO_ACCEPT = 24


def easy(view: TrucoView, random: Random, _effort: float) -> Decision:
    return Decision(first_legal(view, _preferences(view, random)))


def _preferences(view: TrucoView, random: Random) -> Iterator[Move]:
    if view.blind:
        return
    known, count = knowledge_of(view), view.count or 0
    on_table = [known.power(play) for play in view.table if play.seat == known.seat]
    best = max([*map(known.strength.__getitem__, view.hand), *on_table])
    if view.question is None:
        if count >= _COUNT_TO_CALL:
            yield ENVIDO
        if best >= TOP_CARD and view.raiser is None and random.random() < _CALL_RATE:
            yield RAISE
        yield from _cards(view, known, random)
    elif view.question.topic in (Topic.ENVIDO, Topic.FLOR):
        yield FLOR
        yield ACCEPT if count >= _COUNT_TO_ACCEPT else DECLINE
    else:
        curious = bool(view.hand) and random.random() < _CURIOSITY
        yield ACCEPT if best >= A_TWO or curious else DECLINE


def _cards(view: TrucoView, known: Knowledge, random: Random) -> Iterator[Move]:
    hand = sorted(view.hand, key=known.strength.__getitem__)
    leading = max(view.table, key=known.power, default=None)
    to_beat = known.power(leading) if leading else FACE_DOWN
    winners = [card for card in hand if known.strength[card] > to_beat]
    partner_leads = leading is not None and team_of(leading.seat) == known.team
    last = len(view.table) == len(known.seats) - 1
    if winners and not (partner_leads and last):
        overkill = leading is None or random.random() < _OVERKILL_RATE
        yield play(winners[-1] if overkill else winners[0])
    yield from map(play, hand)
