"""What an entrant sees in private: their entry, their next match, and the tables to watch."""

from collections.abc import Mapping

from bot.screens.finding import link_to
from bot.screens.ids import make_id
from bot.screens.message import (
    Block,
    Button,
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
from bot.screens.names import escaped, text_name
from bot.screens.tournaments.board import start_line
from bot.screens.tournaments.naming import Cast, length_name, listed
from bot.tables.model import Pace, Table
from bot.tournaments import brackets, entering, matches
from bot.tournaments.model import Bout, Event, Now, Status

_SIDES_A_PAGE = 20


def entry_screen(event: Event, user: int, now: Now, reader: Reader) -> Screen:
    cast, words, number = Cast(event, reader.words), reader.words, event.own_entry(user)
    entry, placed = event.entries[number], entering.admitted(event)
    title = escaped(cast.title)
    if number in placed:
        found = [words("cup-you-are-in", title=title)]
    else:
        ahead = sum(earlier not in placed for earlier in range(number))
        found = [words("cup-you-wait", title=title, number=ahead + 1)]
    found.append(start_line(cast, now))
    if event.status is Status.CHECK_IN:
        found.append(words("cup-checked-in"))
    elif event.plan.pace is Pace.LIVE:
        found.append(words("cup-will-call"))
    if len(entry.members) > 1:
        found.append(words("cup-your-side", side=cast.text([number])))
    if len(entry.members) == event.plan.team_size:
        return [lines(*found)]
    if entry.asked:
        found.append(words("cup-you-asked", names=", ".join(f"<@{u}>" for u in entry.asked)))
    found.append(words("cup-no-partner"))
    ask = Select(words("select-cup-partner"), make_id("cup-ask", event.id), source=Source.PEOPLE)
    return [lines(*found), ask]


def _where(cast: Cast, bout: Bout, table: Table | None, reader: Reader) -> str:
    if table:
        return link_to(table, reader)
    waiting = cast.words("cup-gathering")
    return f"[{waiting}]({cast.url(bout.channel, bout.call)})" if bout.channel else waiting


def _in_a_bout(
    cast: Cast, bout: Bout, user: int, table: Table | None, now: Now, reader: Reader
) -> tuple[list[str], list[Button]]:
    event, words = cast.event, cast.words
    sides = event.expected(bout)
    found = [words.labelled(f"**{cast.tie(bout.tie)}**", cast.text(sides, " – "))]
    if event.plan.best_of > 1:
        score = matches.score_of(event, bout.tie)
        found.append(
            words.labelled(length_name(event.plan, words), " – ".join(str(score[s]) for s in sides))
        )
    found.append(_where(cast, bout, table, reader))
    if table:
        found.append(small(words("cup-tie-ends", time=moment(now.on_wall(bout.ends_at)))))
        return found, [Button(words("button-my-hand"), make_id("hand", table.id), Colour.BLUE)]
    members = (member for side in sides for member in event.entries[side].members)
    missing = [text_name(member.name, words) for member in members if member.user not in bout.here]
    if missing:
        key = "cup-you-are-here" if user in bout.here else "cup-still-to-come"
        found.append(words(key, names=listed(missing, 1000, words)))
    if missing and bout.wait_until is not None and not event.paused:
        found.append(words("cup-wait-ends", time=moment(now.on_wall(bout.wait_until))))
    label = "look-again" if user in bout.here else ""
    return found, [cast.button("here", colour=Colour.GREY if label else Colour.GREEN, label=label)]


def _between_bouts(cast: Cast, side: int) -> tuple[str, bool]:
    """What lies ahead of the side, and whether anything does."""
    event, words = cast.event, cast.words
    bracket = event.bracket
    own = [(index, tie) for index, tie in enumerate(bracket.ties) if side in tie.sides]
    if event.live and side not in bracket.gone:
        for index, tie in own:
            if tie.result is None and not event.bout_of(side):
                others = cast.text((other for other in tie.entrants if other != side), " – ")
                key = "cup-next-tie" if others else "cup-next-tie-unknown"
                return words(key, tie=cast.tie(index), sides=others), True
        if brackets.may_be_drawn(bracket, side):
            return words("cup-next-round"), True
    if side in bracket.barred:
        return words("cup-you-are-barred"), False
    if event.status is Status.FINISHED:
        place = next(row.place for row in brackets.placings(bracket) if row.entrant == side)
        return words("cup-your-place", number=place, count=bracket.size), False
    return words("cup-nothing-left"), False


def match_screen(
    event: Event, user: int, tables: Mapping[str, Table], now: Now, reader: Reader
) -> Screen:
    cast, side = Cast(event, reader.words), event.own_entry(user)
    bout, still_in = event.bout_of(side), True
    if bout and side in event.expected(bout):
        found, buttons = _in_a_bout(cast, bout, user, tables.get(bout.table), now, reader)
    else:
        ahead, still_in = _between_bouts(cast, side)
        found, buttons = [ahead], []
    if event.paused:
        found.append(reader.words("cup-is-paused"))
    buttons += [cast.button("leave")] * still_in
    return [lines(heading(escaped(cast.title)), *found), *rows(buttons)]


def watch_screen(event: Event, page: int, tables: Mapping[str, Table], reader: Reader) -> Screen:
    cast, size = Cast(event, reader.words), _SIDES_A_PAGE // event.plan.sides
    pages = max(1, -(-len(event.bouts) // size))
    page = min(page, pages - 1)
    found = [
        lines(
            reader.words.labelled(
                f"**{cast.tie(b.tie)}**", _where(cast, b, tables.get(b.table), reader)
            ),
            small(cast.text(event.expected(b), " – ", 40)),
        )
        for b in sorted(event.bouts, key=lambda bout: bout.tie)[page * size : (page + 1) * size]
    ]
    text = lines(heading(escaped(cast.title)), lines(*found) or reader.words("cup-no-tables"))
    buttons: list[Block] = rows(cast.turning("watching", page, pages))
    return [text, *buttons]
