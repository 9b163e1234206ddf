"""What became of asking for a rematch, and its lobby's choice of teams."""

from bot.languages import Words
from bot.screens.finding import link_to
from bot.screens.ids import make_id
from bot.screens.message import Button, Colour, Reader, Screen, lines, rows
from bot.tables import latecomers
from bot.tables.model import Phase, Table
from bot.tables.regrouping import has_new_teams


def teams_line(table: Table, words: Words) -> str:
    new = has_new_teams(table)
    return "" if new is None else words("rematch-new-teams" if new else "rematch-same-teams")


def teams_buttons(table: Table, words: Words) -> list[Button]:
    """The other choice, if there is one."""
    new = has_new_teams(table)
    label = words("button-same-teams" if new else "button-new-teams")
    return [] if new is None else [Button(label, make_id("teams", table.id, int(not new)))]


def rematch_screen(table: Table, user: int, new_teams: bool, reader: Reader) -> Screen:
    words, link = reader.words, link_to(table, reader)
    if table.phase is not Phase.LOBBY:
        return under_way_screen(table, user, reader)
    told = lines(words("rematch-open", link=link), teams_line(table, words))
    if has_new_teams(table) in (None, new_teams):
        return [told]
    return [lines(told, words("rematch-other-choice")), *rows(teams_buttons(table, words))]


def under_way_screen(table: Table, user: int, reader: Reader) -> Screen:
    words, link = reader.words, link_to(table, reader)
    if table.seat_of(user) is not None:
        hand = Button(words("button-my-hand"), make_id("hand", table.id), Colour.BLUE)
        return [words("rematch-open", link=link), *rows([hand])]
    if latecomers.kept_seat(table, user) is None:
        return [words("rematch-went-on", link=link)]
    unrated = words("seat-kept-unrated") * latecomers.missed_a_deal(table)
    take = Button(words("button-take-seat"), make_id("take-seat", table.id), Colour.GREEN)
    return [lines(words("seat-kept", link=link), unrated), *rows([take])]
