"""What the end of a deal is worth to a side: its prospects of winning the match."""

from collections.abc import Mapping, Sequence
from math import fsum, sqrt

from engine.players.tricks._odds import odds_from
from engine.players.tricks.auction.trials import Results
from engine.tricks.auction import AuctionGame, AuctionView, Goal

# The variance that a lead gathers for each point that the two sides still need between them.
_SPREAD: Mapping[str, int] = {"cruce": 4, "touti": 130}
# Prospects are whole numbers, so that their sums are the same on every machine.
_CERTAIN = 1_000_000
# Keeps a side playing for points when the match is as good as won or lost.
_A_WHOLE_TARGET_AHEAD = 100_000


def prospects(game: AuctionGame, ours: int, theirs: int) -> int:
    """With two sides and the usual goal."""
    return prospects_of(game, Goal(game.target), (ours, theirs), 0)


def prospects_of(game: AuctionGame, goal: Goal, score: Sequence[int], side: int) -> int:
    ours, others = score[side], [*score[:side], *score[side + 1 :]]
    pride = (ours * len(others) - sum(others)) * _A_WHOLE_TARGET_AHEAD // goal.target // len(others)
    if (winner := goal.winner(score)) is not None:
        return pride + (_CERTAIN if winner == side else -_CERTAIN)
    if game.key == "cruce" and len(others) == 1:
        return pride + round(_CERTAIN * _cruce_edge(goal, ours, others[0]))
    edges = []
    for theirs in others:
        lead, needed = ours - theirs, max(2 * goal.target - ours - theirs, 2 * goal.margin - 1)
        edges.append(_CERTAIN * lead / sqrt(lead * lead + _SPREAD[game.key] * needed))
    if len(edges) == 1:
        return pride + round(edges[0])
    # The odds against beating all the others are the sum of the odds against beating each.
    against = fsum((_CERTAIN - edge) / max(_CERTAIN + edge, 1) for edge in edges)
    return pride + round(_CERTAIN * (1 - against) / (1 + against))


def _cruce_edge(goal: Goal, ours: int, theirs: int) -> float:
    """From -1 to 1. Fitted to the chances that hard's bidding gives at each score.

    Small needs are much alike, since one deal meets any of them.
    """
    own = max(goal.target, theirs + goal.margin) - ours
    other = max(goal.target, ours + goal.margin) - theirs
    both = (own + other) ** 2
    odds = odds_from(1.6 * (sqrt(other) - sqrt(own)) * max(both - 6, 0) / (both + 2))
    return (odds - 1) / (odds + 1)


def match_chance(prospects: float) -> float:
    """Prospects, on the scale of a chance. Playing for points can take it just past 0 or 1."""
    return (1 + prospects / _CERTAIN) / 2


class Outlook(dict[tuple[int, ...], int]):
    """The viewer's prospects under one contract, by the points that each side has yet to take."""

    def __init__(self, game: AuctionGame, view: AuctionView, bidders: int, bid: int) -> None:
        self._game, self._view, self._bidders, self._bid = game, view, bidders, bid
        self._team = game.side_of(view.waiting[0], view.seats)
        self._goal = game.goal_of(view)
        self._taken = [sum(parts) for parts in zip(view.points, view.bonuses, strict=True)]
        self._needed = bid * game.points_a_bid - self._taken[bidders]

    def __missing__(self, points: tuple[int, ...]) -> int:
        self[points] = value = prospects_of(self._game, self._goal, self.score(points), self._team)
        return value

    def score(self, points: tuple[int, ...]) -> list[int]:
        made, score = points[self._bidders] >= self._needed, list(self._view.score)
        if self._view.contract_scoring:
            score[self._bidders if made else 1 - self._bidders] += self._bid
            return score
        for team, taken in enumerate(self._taken):
            failed = team == self._bidders and not made
            score[team] += (
                -self._bid if failed else (taken + points[team]) // self._game.points_a_bid
            )
        return score

    def goes_well(self, points: tuple[int, ...]) -> bool:
        """Whether the contract goes the viewer's way."""
        return (points[self._bidders] >= self._needed) == (self._team == self._bidders)

    def chance(self, results: Results) -> float:
        """That the contract goes the viewer's way."""
        made = sum(points[self._bidders] >= self._needed for points in results) / len(results)
        return made if self._team == self._bidders else 1 - made

    def total(self, results: Results) -> int:
        return sum(map(self.__getitem__, results))


def outlook_in(game: AuctionGame, view: AuctionView) -> Outlook:
    """Under the contract that is being played."""
    assert view.bidder is not None
    return Outlook(game, view, game.side_of(view.bidder, view.seats), view.bid)
