"""What a server's results add up to."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import NamedTuple, TypeAlias

from bot.standings.boards import ALL_GAMES, Board, period_keys
from bot.standings.outcome import Outcome
from bot.standings.rating import PROVISIONAL_MATCHES, RATED_A_DAY, Rating, rate
from engine.games import GAMES

_PROVISIONAL_TIER, _ESTABLISHED_TIER = 10_000, 30_000

# By user. Someone who has been in no rated match has None.
Ratings: TypeAlias = Mapping[int, Rating | None]
# A board's key, a user, and their partner or 0.
Entry: TypeAlias = tuple[str, int, int]


class Played(NamedTuple):
    """A result. Those of one day with the same `crew` share the daily cap; with none, no rating."""

    id: int
    guild: int
    game: str
    day: int
    season: int
    rated: bool
    crew: str | None
    outcomes: Sequence[Outcome]

    @property
    def users(self) -> list[int]:
        return sorted(outcome.user for outcome in self.outcomes if outcome.user is not None)

    def boards(self, *, pairs: bool = False) -> list[Board]:
        lists = ((self.game, 0), (self.game, len(self.outcomes)), (ALL_GAMES, 0))
        return [
            Board(self.guild, game, period, pairs, seats)
            for period in period_keys(self.day, self.season).values()
            for game, seats in lists
        ]

    def entries(self) -> Iterator[tuple[Entry, bool]]:
        """Each line that this adds to, and whether with a win. A pair wins only if both do."""
        people = sorted((o.user, o.side, o.won) for o in self.outcomes if o.user and o.user > 0)
        for board in self.boards():
            yield from (((board.key, user, 0), won) for user, _, won in people)
        pairs = [(a, b) for a, b in combinations(people, 2) if a[1] == b[1]]
        for board in self.boards(pairs=True) if pairs else ():
            yield from (((board.key, a[0], b[0]), a[2] and b[2]) for a, b in pairs)

    def ratings_after(self, before: Ratings) -> Ratings:
        if not self.rated:
            return before
        outcomes = [o._replace(user=None) if o.late else o for o in self.outcomes]
        ratings = {user: rating or Rating() for user, rating in before.items()}
        return {**before, **rate(outcomes, ratings)}

    def ranked(self, after: Ratings) -> Iterator[tuple[Entry, "Ranking"]]:
        """A game has one rating, which its lists for every seat count show."""
        periods = period_keys(self.day, self.season).values()
        for period, seats in product(periods, (0, *GAMES[self.game].seat_counts)):
            board = Board(self.guild, self.game, period, seats=seats)
            for user, rating in after.items():
                yield (board.key, user, 0), _ranking(board, rating)


class Ranking(NamedTuple):
    """How a line shows a rating. `tier` is what ranks ahead of wins."""

    rating: int | None = None
    rated: int = 0
    tier: int = 0


def _ranking(board: Board, rating: Rating | None) -> Ranking:
    """Established ratings rank first, then provisional ones, then people with none."""
    if rating is None:
        return Ranking()
    tier = _ESTABLISHED_TIER if rating.matches >= PROVISIONAL_MATCHES else _PROVISIONAL_TIER
    return Ranking(rating.shown, rating.matches, rating.shown + tier if board.by_rating else 0)


class Totals(NamedTuple):
    steps: list[tuple[Played, Ratings, Ratings]]  # each result, with ratings before and after
    ratings: dict[tuple[str, int], Rating]  # by game and user
    tallies: dict[Entry, tuple[int, int, Ranking]]  # wins and losses first


def derive(results: Iterable[Played]) -> Totals:
    """From one server's results that stand, oldest first."""
    totals = Totals([], {}, {})
    met: Counter[tuple[int, str | None]] = Counter()
    for played in results:
        met[played.day, played.crew] += 1
        rated = played.crew is not None and met[played.day, played.crew] <= RATED_A_DAY
        played = played._replace(rated=rated)
        before = {user: totals.ratings.get((played.game, user)) for user in played.users}
        after = played.ratings_after(before)
        totals.steps.append((played, before, after))
        totals.ratings.update({(played.game, user): new for user, new in after.items() if new})
        for entry, won in played.entries():
            wins, losses, ranking = totals.tallies.get(entry, (0, 0, Ranking()))
            totals.tallies[entry] = (wins + won, losses + (not won), ranking)
        for entry, ranking in played.ranked(after):
            if entry in totals.tallies:
                totals.tallies[entry] = (*totals.tallies[entry][:2], ranking)
    return totals
