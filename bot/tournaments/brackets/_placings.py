"""Who stands where."""

from typing import NamedTuple

from bot.tournaments.brackets._model import Bracket, Format, How, Stage


class Standing(NamedTuple):
    place: int  # sides that went out together share one, but never the first
    entrant: int
    wins: int
    losses: int
    opposition: int  # its opponents' wins


def wins_of(bracket: Bracket) -> list[int]:
    """A bye is a win only in a Swiss, where it stands for a round."""
    unplayed = (How.NEEDLESS,) if bracket.format is Format.SWISS else (How.NEEDLESS, How.BYE)
    wins = [0] * bracket.size
    for tie in bracket.ties:
        if tie.result and tie.result.how not in unplayed:
            for side in tie.winners:
                wins[side] += 1
    return wins


def placings(bracket: Bracket) -> list[Standing]:
    wins = wins_of(bracket)
    losses, opposition = [0] * bracket.size, [0] * bracket.size
    for tie in bracket.ties:
        if tie.result and tie.result.how is not How.NEEDLESS:
            for side in tie.entrants:
                losses[side] += side not in tie.winners
                opposition[side] += sum(wins[other] for other in tie.entrants if other != side)
    by_table = bracket.format in (Format.SWISS, Format.ROUND_ROBIN)
    earned = _table_merits(bracket, wins, opposition) if by_table else _depths(bracket)
    merits = [(side not in bracket.barred, *merit) for side, merit in enumerate(earned)]
    order = sorted(range(bracket.size), key=merits.__getitem__, reverse=True)
    found: list[Standing] = []
    for rank, side in enumerate(order):
        shared = rank > 1 and merits[side] == merits[order[rank - 1]]
        place = found[-1].place if shared else rank + 1
        found.append(Standing(place, side, wins[side], losses[side], opposition[side]))
    return found


def _table_merits(
    bracket: Bracket, wins: list[int], opposition: list[int]
) -> list[tuple[int, ...]]:
    """Wins, opponents' wins, wins over those still level, matches won less lost, and seed."""
    level = list(zip(wins, opposition, strict=True))
    between, margin = [0] * bracket.size, [0] * bracket.size
    for tie in bracket.ties:
        if tie.result and tie.winners and len(tie.entrants) == 2:
            first, second = tie.entrants
            between[tie.winners[0]] += level[first] == level[second]
            score = tie.result.score or [int(side in tie.winners) for side in tie.entrants]
            margin[first] += score[0] - score[1]
            margin[second] -= score[0] - score[1]
    return [(*level[side], between[side], margin[side], -side) for side in range(bracket.size)]


def _depths(bracket: Bracket) -> list[tuple[int, ...]]:
    """How far each side got, and then how it did there."""
    depths: list[tuple[int, ...]] = [(0, 0, 0)] * bracket.size
    stayed_away: set[int] = set()
    for tie in bracket.ties:
        order = tie.result.order if tie.result else tie.entrants
        for side in tie.entrants:
            finish = order.index(side) if side in order else bracket.heat_size - 1
            if tie.stage is Stage.THIRD:
                depths[side] = (*depths[side][:2], 1 + (side in tie.winners))
            else:
                depths[side] = (tie.step, -finish if tie.result else 0, 0)
            if tie.result and side not in order:
                stayed_away.add(side)
            else:
                stayed_away.discard(side)
    last = bracket.ties[-1] if bracket.ties else None
    if last and last.result and not last.winners:
        # Nobody came to the final, so the title goes to the best of those who did play.
        came = [side for side in range(bracket.size) if side not in stayed_away]
        came = [side for side in came if side not in bracket.barred]
        if came:
            depths[max(came, key=depths.__getitem__)] = (last.step + 1, 0, 0)
    return depths
