"""The formats whose every tie is known from the start."""

from collections.abc import Iterable, Sequence

from bot.tournaments.brackets._model import NOBODY, Feed, Stage, Tie


def _seeded(size: int) -> list[int]:
    """The first round's order, in which the best seeds meet last and take the byes."""
    order = [0]
    while len(order) < size:
        order = [seed for kept in order for seed in (kept, 2 * len(order) - 1 - kept)]
    return [seed if seed < size else NOBODY for seed in order]


def _winners(ties: Iterable[int]) -> list[Feed]:
    return [Feed(tie, True) for tie in ties]


def _losers(ties: Iterable[int]) -> list[Feed]:
    return [Feed(tie, False) for tie in ties]


def _add_round(ties: list[Tie], stage: Stage, number: int, feeds: Sequence[Feed]) -> range:
    first, step = len(ties), 1 + max(ties[feed.tie].step for feed in feeds)
    pairs = zip(feeds[::2], feeds[1::2], strict=True)
    ties += [Tie(stage, number, step, (None, None), pair) for pair in pairs]
    return range(first, len(ties))


def _tree(size: int) -> tuple[list[Tie], list[range]]:
    order = _seeded(size)
    ties = [Tie(Stage.MAIN, 1, 1, pair) for pair in zip(order[::2], order[1::2], strict=True)]
    rounds = [range(len(ties))]
    while len(rounds[-1]) > 1:
        rounds.append(_add_round(ties, Stage.MAIN, len(rounds) + 1, _winners(rounds[-1])))
    return ties, rounds


def single_elimination(size: int) -> tuple[Tie, ...]:
    ties, rounds = _tree(size)
    final = ties.pop()._replace(stage=Stage.FINAL)
    if size > 3:
        _add_round(ties, Stage.THIRD, 1, _losers(rounds[-2]))
    return (*ties, final)


def double_elimination(size: int) -> tuple[Tie, ...]:
    ties, rounds = _tree(size)
    alive = _losers(rounds[0])
    for number, upper in enumerate(rounds[1:], 1):
        alive = _winners(_add_round(ties, Stage.LOSERS, 2 * number - 1, alive))
        dropping = _losers(upper)
        # Those who drop cross over, which puts off meeting the same side again.
        half = len(dropping) // 2
        dropping = dropping[::-1] if number % 2 else dropping[half:] + dropping[:half]
        feeds = [feed for pair in zip(dropping, alive, strict=True) for feed in pair]
        alive = _winners(_add_round(ties, Stage.LOSERS, 2 * number, feeds))
    final = _add_round(ties, Stage.FINAL, 1, _winners(rounds[-1]) + alive)
    _add_round(ties, Stage.DECIDER, 1, _winners(final) + _losers(final))
    return tuple(ties)


def round_robin(size: int) -> tuple[Tie, ...]:
    """By the circle method, turned so that the two best seeds meet last."""
    circle = [*range(1, size), *[NOBODY] * (size % 2)]
    ties = []
    for number in range(1, len(circle) + 1):
        seats = [0, *circle]
        pairs = (sorted((seats[n], seats[-1 - n])) for n in range(len(seats) // 2))
        ties += [Tie(Stage.MAIN, number, number, tuple(p)) for p in pairs if NOBODY not in p]
        circle = [circle[-1], *circle[:-1]]
    return tuple(ties)
