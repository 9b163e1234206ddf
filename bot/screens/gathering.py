"""What `/play` answers, and a challenge."""

from bot.screens._gathering_buttons import call_buttons, challenge_buttons
from bot.screens.finding import link_to
from bot.screens.ids import make_id
from bot.screens.message import Button, Colour, Reader, Screen, lines, rows
from bot.screens.names import text_name
from bot.tables import gathering
from bot.tables.model import Table


def seat_found_screen(table: Table, user: int, reader: Reader) -> Screen:
    words, link = reader.words, link_to(table, reader)
    seated = words("play-opened" if user == table.host else "play-seated", table=link)
    if gathering.is_ready(table):
        return [seated]
    missing = sum(not (seat.person or seat.computer) for seat in table.seats)
    start = words("play-you-start" if user == table.host else "play-host-starts")
    if table.starts_itself and missing:
        start = words("play-starts-itself", count=missing)
    label = "start-now" if gathering.may_start(table, user) else "computers-instead"
    buttons = [Button(words(f"button-{label}"), make_id("play-now", table.id), Colour.BLUE)]
    if user == table.host:
        buttons += call_buttons(table, words)
    return [lines(seated, start), *rows(buttons)]


def challenge_screen(table: Table, user: int, reader: Reader) -> Screen:
    """The mention that asks one of those who are named."""
    words = reader.words
    partners = (table.seats[seat].user for seat in table.allies(table.own_seat(table.host)))
    text = words(
        "challenge-partner" if user in partners else "challenge-rival",
        mention=f"<@{user}>",
        name=text_name(table.host_seat.name, words),
        table=link_to(table, reader),
    )
    return [text, *rows(challenge_buttons(table, words))]
