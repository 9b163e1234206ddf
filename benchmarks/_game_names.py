"""The argument of a benchmark that takes any number of games."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence


def add_games(parser: ArgumentParser, games: Sequence[str]) -> None:
    """All of them by default, which argparse's own `choices` can't check."""

    def known(key: str) -> str:
        if key not in games:
            raise ArgumentTypeError(f"no such game: {key}")
        return key

    parser.add_argument(
        "games", nargs="*", type=known, default=games, metavar="GAME", help=", ".join(games)
    )
