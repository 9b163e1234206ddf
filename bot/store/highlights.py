"""Reading what stands out in a server's results."""

from collections import Counter

from bot.standings.boards import ALL_GAMES, PAGE, Board, Line, period_keys, season_key
from bot.standings.highlights import Climb, Feat, HeadToHead, Podium, Tally, Week, climb
from bot.standings.rating import Rating
from bot.store import habits, standings
from bot.store.connection import Connection
from bot.store.standings import _COLUMNS, _LISTED, _line, _place
from engine.games import GAMES

_STEPS = 3
_SHORTEST_STREAK = 2


def _row(db: Connection, board: Board, where: str, **values: int) -> tuple[int, ...] | None:
    query = f"SELECT {_COLUMNS} FROM tallies WHERE {_LISTED} AND {where} LIMIT 1"
    asked = {"board": board.key, "guild": board.guild, **values}
    found: tuple[int, ...] | None = db.execute(query, asked).fetchone()
    return found


def page_of(db: Connection, board: Board, user: int) -> int:
    """The page that lists them, or else the first."""
    own = _row(db, board, "user = :user", user=user)
    if own is None:
        return 0
    before = db.execute(
        f"SELECT count(*) FROM tallies WHERE {_LISTED} AND merit >= :merit"
        " AND (merit > :merit OR user < :user)",
        {"board": board.key, "guild": board.guild, "merit": own[0], "user": user},
    )
    return int(before.fetchone()[0]) // PAGE


def way_up(db: Connection, board: Board, user: int) -> Climb:
    own = _row(db, board, "user = :user", user=user)
    ahead = own and _row(db, board, "merit > :merit ORDER BY merit, user DESC", merit=own[0])

    def tally(row: tuple[int, ...] | None) -> Tally | None:
        if not row:
            return None
        return Tally(_line(db, board, _place(db, board, row[0]), row, user), row[-1])

    return climb(tally(own), tally(ahead), by_rating=board.by_rating)


def head_to_head(db: Connection, guild: int, user: int, other: int) -> HeadToHead:
    rows = db.execute(
        "SELECT me.side = them.side, me.won, them.won FROM outcomes AS me"
        " CROSS JOIN outcomes AS them ON them.result = me.result AND them.user = ?"
        " CROSS JOIN results ON id = me.result WHERE me.user = ? AND guild = ? AND NOT void",
        (other, user, guild),
    ).fetchall()
    against = [(mine, theirs) for partners, mine, theirs in rows if not partners]
    together = [mine and theirs for partners, mine, theirs in rows if partners]
    own_wins, their_wins = (sum(match[side] for match in against) for side in (0, 1))
    return HeadToHead(len(against), own_wins, their_wins, len(together), sum(together))


def _best(db: Connection, board: Board, places: int = 1) -> tuple[Line, ...]:
    """Nobody is honoured without a win."""
    listed = standings.page(db, board, 0, 0).lines
    return tuple(line for line in listed if line.place <= places and line.wins)


def _feat(amounts: Counter[tuple[int, str, str]], least: int) -> Feat | None:
    """The amounts are by user, name and game. Those who are level in one game share it."""
    for (_, _, game), most in amounts.most_common(1):
        level = (key for key, amount in amounts.items() if (key[2], amount) == (game, most))
        if most >= least:
            return Feat(tuple(name for _, name, _ in level), most, game)
    return None


def week(db: Connection, guild: int, monday: int) -> Week:
    days = (guild, monday, monday + 6)
    stand = "results.guild = ? AND day BETWEEN ? AND ? AND NOT void"
    matches = db.execute(f"SELECT count(*) FROM results WHERE {stand}", days).fetchone()[0]
    rows = db.execute(
        "SELECT user, name, game, won, rated AND NOT late, mu, rating FROM results"
        " CROSS JOIN outcomes ON result = id CROSS JOIN members USING (user, guild)"
        f" WHERE {stand} AND NOT left_out ORDER BY id, seat",
        days,
    )
    gains = Counter[tuple[int, str, str]]()
    runs, longest = Counter[int](), Counter[tuple[int, str, str]]()
    for user, name, game, won, rated, mu, after in rows:
        if rated and after is not None:
            gains[user, name, game] += after - (Rating() if mu is None else Rating(mu)).shown
        runs[user] = runs[user] + 1 if won else 0
        longest[user, name, ""] = max(longest[user, name, ""], runs[user])
    board = Board(guild, ALL_GAMES, period_keys(monday, 0)["week"])
    return Week(
        monday,
        matches,
        _best(db, board),
        _feat(gains, 1),
        _best(db, board._replace(pairs=True)),
        _feat(longest, _SHORTEST_STREAK),
    )


def podium(db: Connection, guild: int, season: int) -> Podium:
    game, period = habits.most_played(db, guild, season) or ALL_GAMES, season_key(season)
    others = (other for other in GAMES if game not in (other, ALL_GAMES))
    firsts = [(other, line) for other in others for line in _best(db, Board(guild, other, period))]
    listed = standings.page(db, Board(guild, game, period), 0, 0).lines
    steps = tuple(line for line in listed if line.place <= _STEPS)
    return Podium(season, game, steps, tuple(firsts))
