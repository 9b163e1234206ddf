"""A guided first hand of each game. The learner has seat 0, and leads."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from engine.cards import Card
from engine.game import Deal, Options, Setup
from engine.games import GAMES
from engine.match import Match, Moved, Signalled
from engine.moves import Move
from engine.players import decide
from engine.records.notation import read_move, read_seat_move

LEARNER = 0
SIGNAL = Move("signal")


class Step(NamedTuple):
    """One idea: the learner's move, if any, and the moves that follow it, as a record has them."""

    idea: str
    move: str = ""
    then: str = ""


class Lesson(NamedTuple):
    """The first step is the order of the cards, and the last the score.

    Whatever of the deal is left before the last step is played as medium would.
    """

    hands: tuple[str, ...]
    steps: tuple[Step, ...]
    turn_up: Card | None = None
    stock: str = ""
    options: Options = MappingProxyType({})


def _truco(hands: tuple[str, ...], turn_up: Card | None, order: str, *first: Step) -> Lesson:
    """Each seat plays its cards in the order listed."""

    def playing(idea: str, number: int) -> Step:
        own, *others = (hand.split()[number] for hand in hands)
        return Step(
            idea, f"play {own}", ", ".join(f"{s} play {c}" for s, c in enumerate(others, 1))
        )

    steps = (
        Step(order),
        *first,
        playing("truco-round", 0),
        Step("truco-signal", SIGNAL.verb),
        Step("truco-call", "raise", "1 raise"),
        Step("truco-answer", "accept"),
        playing("truco-top", 1),
        Step("truco-score"),
    )
    return Lesson(hands, steps, turn_up, options={"signals": 1})


_FRENCH = ("6h 2c Kd", "4h Qs 5h", "6s Ad 5c")
_SPANISH = ("5b 2e 12o", "4b 6o 10e", "5e 1o 11b")
_ENVIDO = "envido", "1 accept"

LESSONS: Mapping[str, Lesson] = {
    "paulista": _truco(("3s Jc 5d", *_FRENCH), "Qd", "paulista-order"),
    "mineiro": _truco(("3s 4c 5d", *_FRENCH), None, "truco-order"),
    "argentino": _truco(
        ("3o 1e 7e", *_SPANISH), None, "truco-order", Step("argentino-envido", *_ENVIDO)
    ),
    "uruguayo": _truco(
        ("3o 2c 7e", *_SPANISH), "6c", "uruguayo-order", Step("uruguayo-envido", *_ENVIDO)
    ),
    "cruce": Lesson(
        ("Ah Th Kh Qh Ac 9s", "Jh As Ad Td 9c Jc", "9h Ts Ks 9d Tc Kc", "Qs Js Jd Qd Kd Qc"),
        (
            Step("cruce-order"),
            Step("cruce-bid", "bid 3", "1 pass, 2 pass, 3 pass"),
            Step("cruce-marriage", "play Kh", "1 play Jh, 2 play 9h, 3 play Js"),
            Step("trick", "play Ac", "1 play 9c, 2 play Tc, 3 play Qc"),
            Step(
                "lead-low",
                "play 9s",
                "1 play As, 2 play Ks, 3 play Qs, 1 play Ad, 2 play 9d, 3 play Jd",
            ),
            Step("cruce-trump", "play Qh"),
            Step("the-rest"),
            Step("cruce-score"),
        ),
    ),
    "touti": Lesson(
        (
            "1o 3o 12o 11o 7o 1c 3c 2e 4b 5b",
            "2o 1e 3e 12e 2c 4c 5c 2b 6b 11b",
            "4o 10o 4e 5e 12c 7c 6c 1b 3b 10b",
            "5o 6o 6e 7e 10e 11e 11c 10c 7b 12b",
        ),
        (
            Step("touti-order"),
            Step("touti-bid", "bid 100", "1 pass, 2 pass, 3 pass"),
            Step("touti-trumps", "trump o"),
            Step("trick", "play 1o", "1 play 2o, 2 play 10o, 3 play 5o"),
            Step(
                "touti-ghna",
                "play 2e",
                "1 play 1e, 2 play 4e, 3 play 6e, 1 play 3e, 2 play 5e, 3 play 7e",
            ),
            Step("touti-trump", "play 7o"),
            Step("the-rest"),
            Step("touti-score"),
        ),
    ),
    "toruro": Lesson(
        ("1o 1c 4e", "3o 2o 7c", "4o 12b 5c"),
        (
            Step("toruro-order"),
            Step("toruro-stay", "stay", "1 stay, 2 stay"),
            Step("toruro-exchange", "discard 4e", "1 keep, 2 keep"),
            Step("toruro-trick", "play 1o", "1 play 2o, 2 play 4o"),
            Step("toruro-lead", "play 6o", "1 play 3o, 2 play 12b, 1 play 7c, 2 play 5c"),
            Step("toruro-last", "play 1c"),
            Step("toruro-score"),
        ),
        "5o",
        "6o",
    ),
}


def move_at(game: str, step: int) -> Move | None:
    spelled = LESSONS[game].steps[step].move
    if spelled == SIGNAL.verb:
        return SIGNAL
    return read_move(spelled, GAMES[game].pack) if spelled else None


@cache
def position_at(game: str, step: int) -> Match:
    """The match as that step finds it."""
    lesson, rules = LESSONS[game], GAMES[game]
    if not step:
        hands = tuple(tuple(hand.split()) for hand in lesson.hands)
        deal = Deal(hands, lesson.turn_up, tuple(lesson.stock.split()))
        return Match.start(rules, Setup(len(hands), lesson.options), [deal])
    match, move = position_at(game, step - 1), move_at(game, step - 1)
    if move:
        match = match.then(Signalled(LEARNER) if move == SIGNAL else Moved(LEARNER, move))
    for spelled in filter(None, lesson.steps[step - 1].then.split(", ")):
        match = match.then(Moved(*read_seat_move(spelled, rules.pack)))
    while step == len(lesson.steps) - 1 and match.waiting:
        seat = match.waiting[0]
        match = match.then(Moved(seat, decide(game, "medium", match.view(seat), 0).move))
    return match
