"""The standings as files for a spreadsheet."""

import csv
import io

import pytest
from openpyxl import load_workbook

from bot.languages import LANGUAGES, words_in
from bot.screens import standings
from bot.standings.boards import ALL_TIME, Line

HARMLESS = [
    "Ana2",
    "xX_99",
    "🔥Zé",
    "_ana",
    "2pac",
    "Marco7",
    "Ștefan 3",
    "(Bia)",
    "Maio",
    "Ana;+1",
]
RISKY = [
    "=1+1",
    "+55",
    "-Ana",
    "@x",
    "#N/A",
    "007",
    "1e5",
    "1/2",
    "50%",
    "Mar 5",
    "5 de maio",
    "VRAI",
]


def boards(*names):
    blank = Line(*[None] * (len(Line._fields) - len(Line._field_defaults)))
    listed = [
        blank._replace(place=1, names=(name,), wins=3, losses=2, rating=1040) for name in names
    ]
    return [("cruce", ALL_TIME, listed)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_workbook_has_columns_numbers_and_every_name_as_text(language):
    words, names = words_in(language), [*HARMLESS, *RISKY, "{=1+1}", "https://a.example"]
    sheet = load_workbook(io.BytesIO(standings.workbook(boards(*names), words).data)).active
    headings, *rows = sheet.values
    assert headings[0] == words("column-name")
    assert rows == [(name, "Cruce", words("period-all"), 1, 3, 2, 1040) for name in names]
    assert {(cell.data_type, cell.hyperlink) for cell in sheet["A"]} == {("s", None)}


def test_a_name_can_t_pass_for_the_workbook_s_markup():
    data = standings.workbook(boards("<r><t></r>"), words_in("en")).data
    assert load_workbook(io.BytesIO(data)).active["A2"].value.strip() == "<r><t></r>"


def test_the_csv_guards_only_the_names_that_a_spreadsheet_would_change():
    text = standings.spreadsheet(boards(*HARMLESS, *RISKY), words_in("en")).data.decode("utf-8-sig")
    names = [row[0] for row in csv.reader(io.StringIO(text))][1:]
    assert names == [*HARMLESS, *(f"'{name}" for name in RISKY)]
