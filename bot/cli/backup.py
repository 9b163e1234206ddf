"""`trucobot backup`: a consistent copy of the database, even while the bot runs."""

import sqlite3
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from bot.cli._progress import rows_bar
from bot.config import load_config
from bot.database_url import DatabaseUrl, is_url
from bot.errors import OwnerError
from bot.store.copying import back_up
from bot.store.schema import copy_database, version_of

_BESIDE_A_DATABASE = ("", "-wal", "-shm", ".lock")


def main(args: Namespace) -> int:
    source = load_config().database
    target: Path = args.file
    if is_url(str(target)):
        raise OwnerError("A backup is a file. To fill a database, use `trucobot copy-db`.")
    if isinstance(source, DatabaseUrl):
        _refuse_to_replace(target)
        back_up(source, target, partial(rows_bar, hidden=not sys.stderr.isatty()))
    else:
        _copy_file(source, target)
    print(f"Copied {source} to {target}")
    return 0


def _refuse_to_replace(target: Path) -> None:
    """Anything but an earlier backup."""
    try:
        version_of(target)
    except OwnerError:
        raise OwnerError(f"{target} exists and isn't a backup. Name another file.") from None


def _copy_file(source: Path, target: Path) -> None:
    if not version_of(source):
        raise OwnerError(f"There is no database at {source}. Set TRUCOBOT_DB to the bot's file.")
    if str(target.resolve()) in (f"{source.resolve()}{suffix}" for suffix in _BESIDE_A_DATABASE):
        raise OwnerError(f"{target} is part of the database itself. Name another file.")
    _refuse_to_replace(target)
    try:
        copy_database(source, target)
    except (OSError, ValueError, sqlite3.Error) as error:
        raise OwnerError(
            f"Can't write {target} ({error}). Name a file in a writable folder with room for it."
        ) from None
