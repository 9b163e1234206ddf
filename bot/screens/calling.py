"""Asking to be called, the call itself, and what a manager chooses about such messages."""

from collections.abc import Sequence

from bot.bulletins import Outreach
from bot.screens.finding import link_to
from bot.screens.ids import make_id
from bot.screens.message import (
    Button,
    Choice,
    Colour,
    Reader,
    Screen,
    Select,
    Source,
    heading,
    lines,
    moment,
    rows,
    small,
)
from bot.screens.names import text_name
from bot.tables.gathering import CALLS_A_DAY, FEW_HOURS, Wish, free_seats
from bot.tables.model import Table
from engine.games import FAMILIES


def call_me_screen(wish: Wish, ticked: Sequence[str], alerts_off: bool, reader: Reader) -> Screen:
    """`ticked` are the games that the buttons ask for."""
    words, games = reader.words, ",".join(ticked)
    state = words("calling-ask")
    if wish.families and wish.ends_at:
        state = words("calling-until", time=moment(wish.ends_at))
    elif wish.families:
        state = words("calling-always")
    names = {f: words(f"game-{f}") if words.has(f"game-{f}") else f.title() for f in FAMILIES}
    choices = [Choice(name, family, family in ticked) for family, name in names.items()]
    hours = words("button-call-me-hours", count=FEW_HOURS)
    buttons = [
        Button(hours, make_id("call-me-for", "hours", games), Colour.GREEN),
        Button(words("button-call-me-always"), make_id("call-me-for", "always", games)),
    ]
    if wish.families:
        buttons.append(Button(words("button-stop-calls"), make_id("stop-calls")))
    muted = f"**{words('calling-muted')}**" if alerts_off else ""
    return [
        lines(state, muted, small(words("calling-about", count=CALLS_A_DAY))),
        Select(words("select-game"), make_id("call-me-games"), choices, most=len(choices)),
        *rows(buttons),
    ]


def call_screen(table: Table, people: Sequence[int], role: int, reader: Reader) -> Screen:
    words = reader.words
    host, link = text_name(table.host_seat.name, words), link_to(table, reader)
    text = words("calling-text", name=host, table=link, count=free_seats(table))
    mentions = f"<@&{role}>" if role else " ".join(f"<@{user}>" for user in people)
    buttons = [Button(words("button-join"), make_id("answer-call", table.id), Colour.GREEN)]
    if not role:
        buttons.append(Button(words("button-stop-calls"), make_id("stop-calls")))
    return [lines(text, mentions), *rows(buttons)]


def outreach_screen(chosen: Outreach, reader: Reader) -> Screen:
    words, role, channel = reader.words, chosen.call_role, chosen.summary_channel
    calls = words("outreach-role", role=f"<@&{role}>") if role else words("outreach-no-role")
    summary = words("outreach-no-summary")
    if channel:
        summary = words("outreach-summary", channel=f"<#{channel}>")
    turn = "off" if channel else "on"
    no_role = Button(words("button-no-call-role"), make_id("call-role", "none"))
    return [
        lines(heading(words("button-outreach")), calls),
        Select(words("select-call-role"), make_id("call-role"), source=Source.ROLES),
        *rows([no_role] if role else []),
        summary,
        *rows(
            [
                Button(words(f"button-summary-{turn}"), make_id("summary-weekly", turn)),
                Button(words("button-to-setup"), make_id("setup-menu")),
            ]
        ),
    ]
