"""Reading a record from a file, for `replay` and `verify`."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from bot.cli._terminal import print_any_letter as print_any_letter
from bot.languages import Words
from bot.screens.narration import fault_text
from engine.records.document import MOST_BYTES
from engine.records.faults import RecordError
from engine.records.reading import Record, read_record
from engine.records.replaying import Replay


class Failure(NamedTuple):
    error: str
    move: int | None = None


def play_file(path: Path, play: Callable[[Record], Replay], words: Words) -> Replay | Failure:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        return Failure(words("fault-unreadable-file", value=error.strerror or ""))
    record = None
    try:
        record = read_record(data)
        return play(record)
    except RecordError as error:
        return Failure(fault_text(error, record.game.pack if record else None, words), error.move)
