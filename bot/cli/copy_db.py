"""`trucobot copy-db`: moves a whole database between SQLite and PostgreSQL."""

import re
from argparse import Namespace

from bot.cli._progress import rows_bar
from bot.config import load_config
from bot.database_url import Location, is_url, location_of
from bot.errors import OwnerError
from bot.store.copying import copy


def main(args: Namespace) -> int:
    source, target = _location(args.source), _location(args.target)
    rows = copy(source, target, rows_bar)
    print(f"Copied and checked {rows:,} rows, from {source} to {target}")
    if args.target != "TRUCOBOT_DB":
        print("Set TRUCOBOT_DB to the copy before you start the bot.")
    return 0


def _location(argument: str) -> Location:
    """The setting's name stands for its value, so that no password need be on the command line."""
    if argument == "TRUCOBOT_DB":
        return load_config().usable_database()
    if not argument or (re.match(r"\w\w+://", argument) and not is_url(argument)):
        raise OwnerError("FROM and TO are each the path of an SQLite file, or a postgresql:// URL.")
    return location_of(argument)
