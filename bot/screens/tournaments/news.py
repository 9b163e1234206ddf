"""What an event says in its channel: calls to a table, invitations, and public lines."""

from bot.screens.message import Colour, Reader, Screen, lines, moment, rows, small
from bot.screens.names import escaped, text_name
from bot.screens.tournaments.naming import Cast, listed, span_name
from bot.tournaments import running, starting
from bot.tournaments.model import Bout, Event, News, Now

_NAMES_ROOM = 1200


def _mentions(users: tuple[int, ...], between: str = " ") -> str:
    return between.join(f"<@{user}>" for user in users if user)


def thread_name(event: Event, bout: Bout, reader: Reader) -> str:
    """It names nobody, since it can't be taken back."""
    cast = Cast(event, reader.words)
    return f"{cast.tie(bout.tie)} · {cast.title}"


def call_screen(event: Event, bout: Bout, now: Now, reader: Reader) -> Screen:
    cast, words = Cast(event, reader.words), reader.words
    sides = (
        _mentions(event.entries[side].users, " & ") or words("cup-computers")
        for side in event.expected(bout)
    )
    ends = running.wait_ends(event, now, bout)
    text = lines(
        f"🏆 **{cast.tie(bout.tie)}** · {escaped(cast.title)}",
        " – ".join(sides),
        words("cup-call", time=moment(ends)) if ends else words("cup-is-paused"),
        small(words("cup-call-about")),
    )
    return [text, *rows([cast.button("here", colour=Colour.GREEN), cast.button("bracket")])]


def news_line(event: Event, news: News, reader: Reader) -> str:
    cast, words = Cast(event, reader.words), reader.words
    names = [text_name(member.name, words) for member in news.people]
    by, name, new = (*names, "", "", "")[:3]
    line = words(
        f"cup-news-{news.key}",
        by=by,
        name=name,
        new=new,
        names=listed(names, _NAMES_ROOM, words),
        sides=cast.text(news.sides, longest=60) or words("cup-nobody"),
        tie="" if news.tie is None else cast.tie(news.tie),
        span=span_name(news.amount, words),
    )
    if news.key == "corrected" and news.amount:
        line = f"{line} {words('cup-news-undone', count=news.amount)}"
    return f"🏆 **{escaped(cast.title)}** · {line}"


def mention_screen(event: Event, news: News, now: Now, reader: Reader) -> Screen:
    """For news that is addressed to people: an invitation, or the opening of check-in."""
    cast, words = Cast(event, reader.words), reader.words
    title, whom = escaped(cast.title), _mentions(news.mentions)
    if news.key == "asked":
        (asker,) = news.people
        text = words("cup-asked", mention=whom, name=text_name(asker.name, words), title=title)
        accept = cast.button("accept", asker.user, colour=Colour.GREEN)
        return [text, *rows([accept, cast.button("decline", asker.user)])]
    text = words("cup-check-in-call", title=title, time=moment(starting.next_at(event, now)))
    return [lines(text, whom), *rows([cast.button("enter", colour=Colour.GREEN, label="check-in")])]
