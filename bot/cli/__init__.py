"""The `trucobot` command. Each subcommand is a module here, imported only when it is run."""

import importlib
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from bot.cli._terminal import print_any_letter
from bot.database_url import is_url
from bot.errors import OwnerError
from engine.games import GAMES
from engine.players import LEVELS

_OR_INPUT = "or - for standard input"


def _positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Its own messages quote arguments, and a URL may hold a password, even with spaces."""
        if is_url(message) or "://" in message:
            message = "the arguments don't fit. Put each database's URL in quotes"
        super().error(message)


def build_parser() -> ArgumentParser:
    parser = _Parser(prog="trucobot", description="Card tables for Discord.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, summary: str, module: str = "") -> ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(module=module or name)
        return subparser

    command("run", "Run the bot on Discord.")

    preview = command("try", "Play in a browser, with no token and no Discord.", "preview")
    preview.add_argument("--no-browser", action="store_true", help="only print the URL")
    preview.add_argument("--port", type=_positive, help="on loopback; any free one by default")

    replay = command("replay", "Tell recorded matches in words.")
    replay.add_argument("files", metavar="FILE", nargs="+", type=Path, help=_OR_INPUT)
    replay.add_argument("--json", action="store_true", help="print each last position instead")
    replay.add_argument("--french-suits", action="store_true", help="for Cruce's cards")

    verify = command("verify", "Check an open record's hash, deals and moves.")
    verify.add_argument("file", metavar="FILE", type=Path, help=_OR_INPUT)
    for telling in (replay, verify):
        telling.add_argument("--language", default="en", help="en, es, fr, pt-BR or ro")

    arena = command("arena", "Play two kinds of computer player against each other.")
    arena.add_argument("game", metavar="GAME", choices=list(GAMES), help=", ".join(GAMES))
    kinds = ("random", *LEVELS)
    for side in "ab":
        arena.add_argument(side, metavar=side.upper(), choices=kinds, help=", ".join(kinds))
    arena.add_argument("--seats", type=_positive, metavar="N", help="4 by default; 5 in Toruro")
    arena.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="KEY[=VALUE]",
        help="a table rule, by its name in a record; may be repeated",
    )
    arena.add_argument("--matches", type=_positive, default=1000)
    arena.add_argument("--seed", type=int, default=0)
    arena.add_argument("--jobs", type=_positive, help="processes; one for each core by default")
    arena.add_argument("--json", action="store_true")

    art = command("art", "Write a contact sheet of each pack and a sample table of each game.")
    art.add_argument("--out", metavar="DIR", type=Path, required=True)

    command("doctor", "Check the settings, the token's form, the database, the fonts and the disk.")

    backup = command("backup", "Copy the database, even while the bot runs.")
    backup.add_argument("file", metavar="FILE", type=Path, help="an SQLite file, for either kind")

    copy = command("copy-db", "Move a database between SQLite and PostgreSQL.", "copy_db")
    kind = "an SQLite file, a postgresql:// URL, or the word TRUCOBOT_DB for that setting's value"
    copy.add_argument("source", metavar="FROM", help=kind)
    copy.add_argument("target", metavar="TO", help="the same, and empty")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    print_any_letter()
    args = build_parser().parse_args(argv)
    try:
        status: int = importlib.import_module(f"bot.cli.{args.module}").main(args)
    except OwnerError as error:
        print(f"trucobot: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
