"""Reading a record from a file, for `replay` and `verify`."""

import glob
import os
import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from bot.cli._terminal import print_any_letter as print_any_letter
from bot.languages import Words, words_in
from bot.screens.narration import fault_text
from engine.records.document import MOST_BYTES, in_unicode
from engine.records.faults import RecordError
from engine.records.reading import Record, read_record
from engine.records.replaying import Replay


class Failure(NamedTuple):
    error: str
    move: int | None = None


def files_named(path: Path) -> list[Path]:
    """Windows' shells leave `*.json` for the program to expand."""
    found = [] if os.path.lexists(path) else sorted(glob.glob(str(path)))  # noqa: PTH207
    return [Path(name) for name in found] or [path]


def play_file(path: Path, play: Callable[[Record], Replay], words: Words) -> Replay | Failure:
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        return Failure(words("fault-unreadable-file", value=error.strerror or ""))
    record = None
    try:
        record = read_record(data)
        if not in_unicode(data):
            print(f"{path}: {words('slip-old-encoding')}", file=sys.stderr)
        return play(record)
    except RecordError as error:
        # A fault is in the file, whose cards have French letters.
        as_written = words_in(words.language, french_suits=True)
        pack = record.game.pack if record else None
        slip = f" {words(f'slip-{error.cause}')}" if error.cause else ""
        return Failure(fault_text(error, pack, as_written) + slip, error.move)
