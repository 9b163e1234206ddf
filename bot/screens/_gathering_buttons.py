"""The buttons for finding people that a lobby and a table carry."""

from bot.languages import Words
from bot.screens.ids import make_id
from bot.screens.message import Button, Colour
from bot.tables import gathering, newcomers
from bot.tables.model import Table


def call_buttons(table: Table, words: Words) -> list[Button]:
    call = Button(words("button-call"), make_id("call", table.id))
    return [call] if gathering.free_seats(table) else []


def seat_buttons(table: Table, words: Words) -> list[Button]:
    ask = Button(words("button-ask-seat"), make_id("ask-seat", table.id))
    return [ask] if newcomers.open_seats(table) else []


def challenge_buttons(table: Table, words: Words) -> list[Button]:
    return [
        Button(words("button-accept-challenge"), make_id("join", table.id), Colour.GREEN),
        Button(words("button-decline-challenge"), make_id("decline", table.id)),
    ]
