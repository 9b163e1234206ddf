"""Starting a bracket, and the results, corrections and withdrawals that move it on."""

from collections.abc import Mapping, Sequence

from bot.tournaments.brackets import _layouts
from bot.tournaments.brackets._model import NOBODY, Bracket, Feed, Format, How, Result, Stage, Tie
from bot.tournaments.brackets._rounds import needs_draw

_LAYOUTS = {
    Format.SINGLE: _layouts.single_elimination,
    Format.DOUBLE: _layouts.double_elimination,
    Format.ROUND_ROBIN: _layouts.round_robin,
}


def start(kind: Format, size: int, heat_size: int = 2) -> Bracket:
    if size < 2 or (heat_size > 2) != (kind is Format.HEATS):
        raise ValueError("A bracket needs two entrants, and only heats seat more than two")
    ties = _LAYOUTS[kind](size) if kind in _LAYOUTS else ()
    return _settled(Bracket(kind, size, ties, heat_size))


def over(bracket: Bracket) -> bool:
    return all(tie.result for tie in bracket.ties) and not needs_draw(bracket)


def ready(bracket: Bracket) -> list[int]:
    """The ties whose sides are known, and have no earlier tie left to play."""
    found = []
    busy: set[int | None] = {None}
    for index, tie in enumerate(bracket.ties):
        if tie.result is None:
            if busy.isdisjoint(tie.sides):
                found.append(index)
            busy.update(tie.sides)
    return found


def with_draw(bracket: Bracket, drawn: Sequence[Tie]) -> Bracket:
    return _settled(bracket._replace(ties=(*bracket.ties, *drawn), drawn_out=not drawn))


def decide(bracket: Bracket, results: Mapping[int, Result]) -> Bracket:
    """Deciding a tie again corrects it, and clears every tie that it had sent someone to."""
    for index, result in results.items():
        tie, order = bracket.ties[index], result.order
        if None in tie.sides or len(set(order) & set(tie.entrants)) != len(order):
            raise ValueError("The result doesn't fit the tie")
    return _with_results(bracket, results)


def reopen(bracket: Bracket, index: int) -> Bracket:
    """The tie is to be played again."""
    return _with_results(bracket, {index: None})


def withdraw(bracket: Bracket, entrant: int, *, barred: bool = False) -> Bracket:
    """The entrant loses every tie that it has left."""
    gone = tuple(sorted({*bracket.gone, entrant}))
    last = tuple(sorted({*bracket.barred, entrant})) if barred else bracket.barred
    return _settled(bracket._replace(gone=gone, barred=last))


def _with_results(bracket: Bracket, results: Mapping[int, Result | None]) -> Bracket:
    ties, kept = list(bracket.ties), bracket.last_step
    for index, result in results.items():
        old = ties[index]
        ties[index] = old._replace(result=result)
        if bracket.format is Format.HEATS and set(old.winners) != set(ties[index].winners):
            kept = min(kept, old.step)
    if bracket.format is Format.HEATS:
        ties = [tie for tie in ties if tie.step <= kept]
    return _settled(bracket._replace(ties=tuple(ties)))


def _settled(bracket: Bracket) -> Bracket:
    """Sends winners and losers on, and decides the ties that need no play."""
    ties, gone = list(bracket.ties), set(bracket.gone)
    for index, tie in enumerate(ties):
        if tie.feeds:
            sides = tuple(_fed(ties[feed.tie], feed) for feed in tie.feeds)
            if sides != tie.sides:
                tie = ties[index] = tie._replace(sides=sides, result=None)
        if tie.result is None and None not in tie.sides:
            final = ties[index - 1]
            if tie.stage is Stage.DECIDER and final.winners != final.sides[1:]:
                ties[index] = tie._replace(result=Result(_order(final), How.NEEDLESS))
            elif NOBODY in tie.sides or len(tie.sides) < 2 or not gone.isdisjoint(tie.sides):
                ties[index] = tie._replace(result=_unplayed(tie, gone))
    return bracket._replace(ties=tuple(ties))


def _order(tie: Tie) -> tuple[int, ...]:
    return tie.result.order if tie.result else ()


def _fed(source: Tie, feed: Feed) -> int | None:
    """When neither side came, both are out."""
    if source.result is None:
        return None
    if not source.winners:
        return NOBODY
    if feed.winner:
        return source.winners[0]
    return next((side for side in source.entrants if side not in source.winners), NOBODY)


def _unplayed(tie: Tie, gone: set[int]) -> Result | None:
    staying = tuple(side for side in tie.entrants if side not in gone)
    if len(staying) > tie.places:
        return None
    return Result(staying, How.BYE if len(tie.entrants) < 2 else How.WALKOVER)
