"""Asking for a computer's seat, and the table's answer."""

from collections.abc import Sequence

from bot.languages import Words
from bot.screens.finding import link_to
from bot.screens.ids import make_id
from bot.screens.message import Button, Choice, Colour, Reader, Screen, Select, lines, rows, small
from bot.screens.names import names_at, text_name
from bot.tables import newcomers
from bot.tables.model import Table
from bot.tables.newcomers import SeatRequest


def _seat_label(table: Table, seat: int, names: Sequence[str], words: Words) -> str:
    partners = " & ".join(names[ally] for ally in table.allies(seat))
    return words("seat-beside", name=names[seat], partners=partners) if partners else names[seat]


def which_seat_screen(table: Table, seats: Sequence[int], reader: Reader) -> Screen:
    words, names = reader.words, names_at(table, reader.words).plain
    choices = [Choice(_seat_label(table, seat, names, words), str(seat)) for seat in seats]
    select = Select(words("select-seat"), make_id("pick-seat", table.id), choices)
    return [words("seat-which", table=link_to(table, reader)), select]


def question_screen(
    table: Table, request: SeatRequest, mentioned: Sequence[int], reader: Reader
) -> Screen:
    words, names = reader.words, names_at(table, reader.words).text
    awaited = (
        f"<@{table.seats[seat].user}>" if table.seats[seat].user in mentioned else names[seat]
        for seat in newcomers.undecided(request, table)
    )
    text = words(
        "seat-question",
        name=text_name(request.name, words),
        seat=_seat_label(table, request.seat, names, words),
        table=link_to(table, reader),
    )

    def button(answer: str, colour: Colour) -> Button:
        button_id = make_id("seat-answer", table.id, request.user, answer)
        return Button(words(f"button-seat-{answer}"), button_id, colour)

    return [
        lines(text, words("seat-awaiting", names=", ".join(awaited))),
        *rows([button("yes", Colour.GREEN), button("no", Colour.GREY)]),
    ]


def answered_screen(table: Table, request: SeatRequest, stands: bool, reader: Reader) -> Screen:
    """What the question becomes after a tap."""
    words = reader.words
    if stands:
        return question_screen(table, request, (), reader)
    if table.seat_of(request.user) is not None:
        return [words("seat-given", name=text_name(request.name, words))]
    if request.refused:
        return [words("seat-refused", name=text_name(request.name, words))]
    return [words("seat-request-over")]


def seated_screen(table: Table, user: int, reader: Reader) -> Screen:
    words = reader.words
    text = words("seat-yours", mention=f"<@{user}>", table=link_to(table, reader))
    button = Button(words("button-my-hand"), make_id("hand", table.id), Colour.BLUE)
    return [lines(text, small(words("seat-unrated"))), *rows([button])]
