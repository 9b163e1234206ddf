"""From a file's bytes to a JSON object, within limits."""

import json
import re
from typing import Any

from engine.records.faults import Fault, RecordError

MOST_BYTES = 5_000_000
MOST_DEPTH = 20

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)
# Slips in typing or pasting, by what stands where the JSON stops making sense.
_SLIPS = (
    ("cut-short", r"\s*\Z"),
    ("fence", r"`"),
    ("comment", r"//|/\*|#"),
    ("comma", r",\s*[]}]"),
    ("quotes", r"['“”„‘’«»]"),
    ("space", r"[\u00a0\u200b\u202f\ufeff]"),
    ("rich-text", r"\\rtf"),
)


class _Object(dict[str, Any]):
    """Keys lose their case. A repeated one is a fault only if it is read."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__()
        self.repeated: set[str] = set()
        for spelling, value in pairs:
            key = spelling.strip().lower()
            if key in self and self[key] != value:
                self.repeated.add(key)
            self[key] = value

    def get(self, key: str, default: Any = None, /) -> Any:
        if key in self.repeated:
            raise RecordError(Fault.REPEATED_KEY, key)
        return super().get(key, default)


def read_document(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_BYTES:
        raise RecordError(Fault.TOO_BIG, MOST_BYTES // 1_000_000)
    text = _decode(data)
    _check_depth(text)
    try:
        document = json.loads(text, object_pairs_hook=_Object, strict=False)
    except json.JSONDecodeError as error:
        place = f"{error.lineno}:{error.colno}"
        raise RecordError(Fault.NOT_JSON, place, cause=_slip(text, error)) from None
    except ValueError:
        # Python refuses to convert a number thousands of digits long.
        raise RecordError(Fault.NOT_JSON, "?") from None
    if not isinstance(document, dict):
        raise RecordError(Fault.NOT_OBJECT)
    return document


def _slip(text: str, error: json.JSONDecodeError) -> str:
    before, rest = text[: error.pos].rstrip(), text[error.pos :]
    if error.msg.startswith("Unterminated"):
        return "cut-short"
    if before.endswith(",") and rest.startswith(("]", "}")):
        return "comma"
    return next((name for name, pattern in _SLIPS if re.match(pattern, rest)), "")


def in_unicode(data: bytes) -> bool:
    """If not, the file is read as Windows-1252, and its accented letters may be wrong."""
    return _as_unicode(data) is not None


def _as_unicode(data: bytes) -> str | None:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return None


def _decode(data: bytes) -> str:
    text = _as_unicode(data)
    try:
        # Windows' old encoding can only garble names and cuts: the rest of a record is ASCII.
        return data.decode("cp1252") if text is None else text
    except UnicodeDecodeError:
        raise RecordError(Fault.ENCODING) from None


def _check_depth(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        if depth > MOST_DEPTH:
            raise RecordError(Fault.TOO_DEEP, MOST_DEPTH)
