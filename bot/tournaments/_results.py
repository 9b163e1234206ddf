"""Writing into an event's bracket, and keeping its bouts and tables in step with it."""

from bot.tournaments import brackets
from bot.tournaments.brackets import Bracket, How, Result
from bot.tournaments.model import Bout, Event

_FORFEITS_ALLOWED = 1


def _redrawn(event: Event, bracket: Bracket) -> set[int]:
    """The ties that had their sides, and now have others or none."""
    new = bracket.ties
    return {
        index
        for index, tie in enumerate(event.bracket.ties)
        if None not in tie.sides and (index >= len(new) or new[index].sides != tie.sides)
    }


def undone(event: Event, bracket: Bracket) -> list[int]:
    """The ties, played or under way, that this bracket would wipe out."""
    ties, begun = event.bracket.ties, {bout.tie for bout in event.bouts}
    begun |= {n for n, tie in enumerate(ties) if tie.result and not tie.result.automatic}
    return sorted(begun & _redrawn(event, bracket))


def with_bracket(event: Event, bracket: Bracket) -> Event:
    redrawn = _redrawn(event, bracket)
    ended = [b for b in event.bouts if b.tie in redrawn or bracket.ties[b.tie].result]
    return event._replace(
        drawn=bracket,
        bouts=tuple(bout for bout in event.bouts if bout not in ended),
        played=tuple(played for played in event.played if played.tie not in redrawn),
        discarded=(*event.discarded, *(bout.table for bout in ended if bout.table)),
    )


def without_table(event: Event, bout: Bout) -> Event:
    event = event._replace(discarded=(*event.discarded, bout.table)) if bout.table else event
    return event.with_bout(bout._replace(table="", deserted_at=None))


def decided(event: Event, tie: int, result: Result) -> Event:
    return with_bracket(event, brackets.decide(event.bracket, {tie: result}))


def forfeited(event: Event, bout: Bout, order: tuple[int, ...]) -> Event:
    """`order` holds those who came. A side that keeps others waiting again is out."""
    absent = tuple(side for side in event.expected(bout) if side not in order)
    event = decided(event, bout.tie, Result(order, How.FORFEIT))
    return missed(event, bout.tie, absent)


def missed(event: Event, tie: int, absent: tuple[int, ...]) -> Event:
    if absent:
        event = event.saying("forfeit", sides=absent, tie=tie)
    for side in absent:
        results = (t.result for t in event.bracket.ties if side in t.sides and t.result)
        forfeits = sum(result.how is How.FORFEIT and side not in result.order for result in results)
        if forfeits > _FORFEITS_ALLOWED:
            event = with_bracket(event, brackets.withdraw(event.bracket, side))
            event = event.saying("dropped", sides=(side,))
    return event
