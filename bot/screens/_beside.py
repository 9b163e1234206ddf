"""The text of a panel: what just happened and what is asked, in the room that there is."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.screens._coaching import hint_lines
from bot.screens._height import estimated_height, text_height
from bot.screens.advice import advice_lines
from bot.screens.message import Block, Picture, Screen, lines, small
from bot.screens.position import Position
from bot.screens.series import standing_line
from bot.screens.table import fitted, news_before_the_call, notice_lines, turn_line
from bot.screens.telling import CARD_EVENTS
from bot.tables.model import Away
from bot.tables.turns import answers_for_partner
from engine.coach import Hint
from engine.moves import Move

_LONGEST_RECAP = 20
_USUAL_NEWS = 2


class _Parts(NamedTuple):
    """In the order in which they are read."""

    series: str
    news: Sequence[str]
    notices: Sequence[str]
    question: Sequence[str]
    turn: str
    asked: Sequence[str]
    secrets: Sequence[str]

    def lines(self) -> list[str]:
        told = [self.series, *self.news, *self.notices]
        return [*told, *self.question, self.turn, *self.asked, *self.secrets]


def panel_text(
    position: Position,
    top: Sequence[Block],
    room: float,
    lag: float,
    *,
    recap: bool,
    armed: Move | None,
    hint: Hint | None = None,
) -> str:
    """`room` is in pixels, and binds only beside a picture."""
    view, screen, telling = position.view, position.screen, position.telling
    assert view.seat is not None
    parts = _Parts(
        standing_line(position.table, view.seat, telling.words),
        news_before_the_call(position),
        notice_lines(position),
        screen.status(view, telling),
        turn_line(position, lag),
        _asked(position, view.seat, armed),
        [] if view.deal_over else screen.secrets(view, telling),
    )
    if hint:
        # It says that it is the reader's turn, and what was asked gives way to it if need be.
        advice = hint_lines(position, hint)
        parts = parts._replace(
            notices=[*parts.notices, *parts.asked],
            turn="",
            asked=[advice[0], *_smaller(advice[1:])],
        )
    if position.reader.text_only:
        rest = parts._replace(news=()).lines()
        return lines(*fitted(_whole_news(position, view.seat, parts.news), top, rest), *rest)
    choices = _ever_shorter(
        position, parts, _ever_less_news(position, view.seat, parts.news, recap)
    )
    for parts in choices:
        if text_height(parts.lines()) <= room:
            break
    return lines(*parts.lines())


def fitted_result(screen: Screen, tallest: int) -> Screen:
    """Without the heading that the picture repeats, and with as much of the story as fits."""
    match screen:
        case [str(), Picture() as picture, str(details), *buttons]:
            told = details.splitlines()
            room = tallest - estimated_height([picture, *buttons])
            if text_height(told) > room:
                told = _smaller(told)
            while told and text_height(told) > room:
                del told[0]
            return [picture, lines(*told), *buttons]
    return screen


def _asked(position: Position, seat: int, armed: Move | None) -> list[str]:
    table, view, screen, telling = position.table, position.view, position.screen, position.telling
    words = telling.words
    found = [] if view.deal_over else screen.prompt(view, telling)
    if armed:
        found += screen.warning(view, armed, telling)
    for_partner = [words("prompt-for-partner")] if answers_for_partner(table, seat) else []
    found += advice_lines(table, seat, telling) or for_partner
    away = table.seats[seat].away
    if away:
        found.append(words("you-resigned" if away is Away.RESIGNED else "take-seat-first"))
    if table.place.lost_at is not None:
        found.append(words("prompt-lost"))
    return found


def missed_lines(position: Position, seat: int, *, cards: bool = True) -> list[str]:
    """What has happened since this player's last move."""
    history = position.table.match.history
    missed = range(position.table.seats[seat].seen, len(history))
    told = (at for at in missed if cards or history[at].kind not in CARD_EVENTS)
    return [position.telling.line(history, at) for at in told]


def _whole_news(position: Position, seat: int, news: Sequence[str]) -> Sequence[str]:
    words, missed = position.reader.words, missed_lines(position, seat)
    if not missed:
        return news
    told = [f"- {line}" for line in missed[-_LONGEST_RECAP:]]
    earlier = len(missed) - len(told)
    return [
        *(line for line in news if position.view.deal_over and line not in told),
        words("recap"),
        *([small(words("recap-earlier", count=earlier))] * (earlier > 0)),
        *told,
        *(position.shout_in_text() if not position.view.deal_over else ()),
    ]


def _ever_less_news(
    position: Position, seat: int, news: Sequence[str], recap: bool
) -> Iterator[Sequence[str]]:
    """The oldest line goes first. A recap drops the cards played, which the picture has."""
    view, words = position.view, position.reader.words
    missed = missed_lines(position, seat) if recap and not view.deal_over else []
    if missed:
        yield _smaller([words("recap"), *missed])
        said = missed_lines(position, seat, cards=False)[-_LONGEST_RECAP:] or missed
        for start in range(len(said)):
            yield _smaller([words("recap-in-part"), *said[start:]])
    if not view.deal_over:
        most = _USUAL_NEWS + bool(position.screen.gains(view, position.telling))
        news = _since_own_move(position, seat, news)[-most:]
    news = _smaller([line.removeprefix("- ") for line in news])
    for start in range(max(1, len(news))):
        yield news[start:]


def _since_own_move(position: Position, seat: int, news: Sequence[str]) -> list[str]:
    """What came before a player's own move is news to them no longer."""
    if not news:
        return []
    table, events = position.table, position.view.events
    own_move = table.seats[seat].seen - 1 - len(table.match.earlier)
    since = (
        at for at in range(max(0, own_move), len(events)) if events[at].kind not in CARD_EVENTS
    )
    fresh = {small(position.telling.line(events, at)) for at in since}
    fresh.update(position.shout_in_text())
    return [line for line in news if line in fresh]


def _ever_shorter(
    position: Position, parts: _Parts, news: Iterator[Sequence[str]]
) -> Iterator[_Parts]:
    parts = parts._replace(notices=_smaller(parts.notices))
    for fewer in news:
        yield (parts := parts._replace(news=fewer))
    if parts.secrets:
        brief = position.screen.secrets(position.view, position.telling, brief=True)
        yield (parts := parts._replace(secrets=brief))
    yield (parts := parts._replace(question=_smaller(parts.question), asked=_smaller(parts.asked)))
    together = " · ".join(parts.secrets)
    yield (parts := parts._replace(secrets=_smaller(parts.secrets)))
    yield (parts := parts._replace(secrets=_smaller([together] if together else [])))
    # The picture names the caller and the stand-ins, and the public table has the votes.
    yield (parts := parts._replace(question=parts.question[-1:]))
    yield (parts := parts._replace(news=()))
    yield (parts := parts._replace(notices=()))
    yield (parts := parts._replace(turn=parts.turn and small(parts.turn)))
    yield (parts := parts._replace(series=""))
    yield (parts := parts._replace(secrets=()))
    yield parts._replace(question=())


def _smaller(found: Sequence[str]) -> list[str]:
    return [small(line.removeprefix(small(""))) for line in found]
