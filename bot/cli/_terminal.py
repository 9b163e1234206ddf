"""Printing to whatever terminal the owner has."""

import io
import sys


def print_any_letter() -> None:
    """A terminal that lacks a letter shows a question mark instead of failing."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
