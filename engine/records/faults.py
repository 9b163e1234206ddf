"""What can be wrong with a record."""

from enum import StrEnum

from engine.moves import Refusal

_QUOTED_LENGTH = 40


class Fault(StrEnum):
    TOO_BIG = "too-big"
    TOO_DEEP = "too-deep"
    ENCODING = "encoding"
    NOT_JSON = "not-json"
    NOT_OBJECT = "not-object"
    REPEATED_KEY = "repeated-key"
    MISSING = "missing"
    WRONG_TYPE = "wrong-type"
    NEWER_FORMAT = "newer-format"
    UNKNOWN_GAME = "unknown-game"
    UNKNOWN_OPTION = "unknown-option"
    SCORE_COUNT = "score-count"
    IMPOSSIBLE_SCORE = "impossible-score"
    NO_SUCH_DEALER = "no-such-dealer"
    HAND_COUNT = "hand-count"
    HAND_SIZE = "hand-size"
    OUTSIDE_PACK = "outside-pack"
    DEALT_TWICE = "dealt-twice"
    NO_TURN_UP = "no-turn-up"
    NO_RESHUFFLE = "no-reshuffle"
    WRONG_RESHUFFLE = "wrong-reshuffle"
    ILLEGAL_MOVE = "illegal-move"
    WRONG_HASH = "wrong-hash"
    WRONG_DEALER = "wrong-dealer"
    WRONG_DEAL = "wrong-deal"
    WRONG_STOCK = "wrong-stock"
    WRONG_RESULT = "wrong-result"
    UNPLAYED_DEAL = "unplayed-deal"
    OPTION_SEATS = "option-seats"
    OPTION_VALUE = "option-value"
    OUTSIDE_CLEAN_PACK = "outside-clean-pack"
    STOCK_SIZE = "stock-size"


class RecordError(Exception):
    """`value` is what was found, and `allowed` what could have been, if that is a short list.

    `deal` and `move` count from 1, and `refusal` says why not. `cause` names the slip,
    in typing or saving the file, that is likely behind the fault.
    """

    def __init__(
        self,
        fault: Fault,
        value: object = "",
        *,
        deal: int = 0,
        move: int | None = None,
        refusal: Refusal | None = None,
        allowed: tuple[int, ...] = (),
        cause: str = "",
    ) -> None:
        super().__init__(fault.value)
        self.fault = fault
        shown = str(value)[:_QUOTED_LENGTH]
        self.value = "".join(letter if letter.isprintable() else "?" for letter in shown)
        self.deal = deal
        self.move = move
        self.refusal = refusal
        self.allowed = allowed
        self.cause = cause
