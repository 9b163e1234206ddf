"""Swiss pairing, as a maximum-weight matching."""

from collections.abc import Callable, Iterator
from heapq import nsmallest
from itertools import combinations, groupby

from bot.tournaments.brackets._model import NOBODY, Bracket
from bot.tournaments.brackets._placings import wins_of

# The matching's time grows with its edges, so a large field first tries only each side's
# likeliest opponents and its neighbours in the table.
_SHORTLIST, _LARGE = 4, 32


def pair(bracket: Bracket) -> list[tuple[int, int]]:
    """Nobody meets twice, and a bye is a meeting with NOBODY. Empty if that can't be done."""
    wins = wins_of(bracket)
    field = sorted(set(range(bracket.size)) - set(bracket.gone), key=lambda s: (-wins[s], s))
    if len(field) < 2:
        return []
    cost = _costs(field, wins)
    field += [NOBODY] * (len(field) % 2)
    met = {frozenset(tie.sides) for tie in bracket.ties}
    allowed = {
        (a, b): cost(a, b) for a, b in combinations(field, 2) if frozenset((a, b)) not in met
    }
    for edges in _attempts(field, allowed):
        pairs = _match(edges)
        if 2 * len(pairs) == len(field):
            ordered = (pair if pair in allowed else (pair[1], pair[0]) for pair in pairs)
            return sorted(ordered, key=lambda pair: (NOBODY in pair, field.index(pair[0])))
    return []


def _costs(field: list[int], wins: list[int]) -> Callable[[int, int], int]:
    """Equal wins matter most. Within a group, its upper half meets its lower half in order."""
    size, ranks = len(field), {side: rank for rank, side in enumerate(field)}
    halves = {won: len(list(group)) // 2 for won, group in groupby(field, wins.__getitem__)}

    def cost(upper: int, lower: int) -> int:
        if lower == NOBODY:
            return (wins[upper] + 1) * size**5 + (size - ranks[upper]) * size
        gap = wins[upper] - wins[lower]
        ideal = 0 if gap else halves[wins[upper]]
        return gap**2 * size**3 + (ranks[lower] - ranks[upper] - ideal) ** 2

    return cost


def _attempts(
    field: list[int], allowed: dict[tuple[int, int], int]
) -> Iterator[dict[tuple[int, int], int]]:
    if len(field) > _LARGE:
        edges_of: dict[int, list[tuple[int, int]]] = {side: [] for side in field}
        for edge in allowed:
            for side in edge:
                edges_of[side].append(edge)
        likely = {
            edge
            for edges in edges_of.values()
            for edge in nsmallest(_SHORTLIST, edges, key=allowed.__getitem__)
        }
        for distance in range(1, _SHORTLIST + 1):
            likely.update(zip(field, field[distance:], strict=False))
        yield {edge: cost for edge, cost in allowed.items() if edge in likely}
    yield allowed


def _match(costs: dict[tuple[int, int], int]) -> set[tuple[int, int]]:
    # Slow to import and large, and most bots never hold a Swiss.
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    ceiling = 1 + max(costs.values(), default=0)
    graph.add_weighted_edges_from((a, b, ceiling - cost) for (a, b), cost in costs.items())
    pairs: set[tuple[int, int]] = networkx.max_weight_matching(graph, maxcardinality=True)
    return pairs
