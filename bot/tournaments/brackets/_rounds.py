"""The formats that are drawn a round at a time: Swiss, and heats."""

from bot.tournaments.brackets._model import Bracket, Format, Stage, Tie
from bot.tournaments.brackets._swiss import pair


def planned_rounds(bracket: Bracket) -> int:
    """A Swiss has enough rounds to leave at most one side unbeaten."""
    return (bracket.size - 1).bit_length() if bracket.format is Format.SWISS else bracket.last_step


def needs_draw(bracket: Bracket) -> bool:
    return _rounds_left(bracket) and all(tie.result for tie in bracket.ties)


def may_be_drawn(bracket: Bracket, entrant: int) -> bool:
    """Whether it has a place in a round that is yet to be drawn."""
    last = (tie for tie in bracket.ties if tie.step == bracket.last_step)
    through = bracket.format is Format.SWISS or any(entrant in tie.winners for tie in last)
    return _rounds_left(bracket) and entrant not in bracket.gone and (through or not bracket.ties)


def _rounds_left(bracket: Bracket) -> bool:
    if bracket.format not in (Format.SWISS, Format.HEATS) or bracket.drawn_out:
        return False
    if bracket.format is Format.SWISS:
        return bracket.last_step < planned_rounds(bracket)
    return not bracket.ties or bracket.ties[-1].stage is not Stage.FINAL


def draw(bracket: Bracket) -> tuple[Tie, ...]:
    """The next round, or nothing if there can be none. A large Swiss takes a second or so."""
    number = bracket.last_step + 1
    if bracket.format is Format.SWISS:
        return tuple(Tie(Stage.MAIN, number, number, sides) for sides in pair(bracket))
    return _heats(bracket, number)


def _heats(bracket: Bracket, number: int) -> tuple[Tie, ...]:
    last = [tie for tie in bracket.ties if tie.step == number - 1]
    through = sorted((place, side) for tie in last for place, side in enumerate(tie.winners))
    field = [side for _, side in through] if last else list(range(bracket.size))
    field = [side for side in field if side not in bracket.gone]
    count = -(-len(field) // bracket.heat_size)
    if count <= 1:
        return (Tie(Stage.FINAL, number, number, tuple(field)),)
    heats: list[list[int]] = [[] for _ in range(count)]
    for rank, side in enumerate(field):
        lap, heat = divmod(rank, count)
        heats[-1 - heat if lap % 2 else heat].append(side)
    # The better half goes on, or more if the final has room for them.
    room = bracket.heat_size // count
    places = max(1, len(field) // count // 2, min(room, len(field) // count - 1))
    return tuple(Tie(Stage.MAIN, number, number, tuple(heat), places=places) for heat in heats)
