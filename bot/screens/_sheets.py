"""Rows as files for a spreadsheet, in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeAlias

from babel import Locale
from xlsxwriter import Workbook

from bot.languages import LANGUAGES

Cells: TypeAlias = Sequence[str | int | None]

_FORMULA = re.compile(r"^[-+@#－＋＠]|[=＝]")
_TRUTHS = frozenset(
    ("true", "false", "verdadeiro", "verdadero", "falso", "vrai", "faux", "adevărat", "fals")
)
# As in 1e5, 5 pm, R$ 5 and 5 de maio.
_PARTS_OF_NUMBERS = ("e", "am", "pm", "r", "lei", "de")


def as_workbook(title: str, headings: Cells, rows: Sequence[Cells]) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet(title)
        # As text, a cell stays so even when someone edits it.
        bold, text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
        sheet.write_row(0, 0, headings, bold)
        for number, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells):
                if isinstance(cell, str):
                    sheet.write_string(number, column, _not_markup(cell), text)
                elif cell is not None:
                    sheet.write_number(number, column, cell)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(rows), len(headings) - 1)
        sheet.autofit()
    return file.getvalue()


def _not_markup(text: str) -> str:
    """XlsxWriter takes a string between `<r>` and `</r>` for its own XML."""
    return f"{text} " if text.endswith("</r>") else text


def as_csv(headings: Cells, rows: Iterable[Cells]) -> bytes:
    text = io.StringIO()
    # Quoted and first in its row, a name stays one cell even where the separator is a semicolon.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    writer.writerows((_as_text(str(name)), *rest) for name, *rest in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a formula, a number, a date or a truth."""
    letters = set(re.findall(r"[^\W\d]+", name.lower()))
    numeric = re.search(r"\d", name) and letters <= _words_in_numbers()
    return f"'{name}" if numeric or name.lower() in _TRUTHS or _FORMULA.search(name) else name


@cache
def _words_in_numbers() -> frozenset[str]:
    months = (
        name.lower().rstrip(".")
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for name in Locale.parse(language, sep="-").months["format"][width].values()
    )
    return frozenset((*months, *_PARTS_OF_NUMBERS))
