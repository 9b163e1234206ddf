"""The running totals: tallies and ratings, kept equal to what the results add up to."""

from collections.abc import Iterable, Sequence

from bot.standings.rating import Rating
from bot.standings.totals import Played, Ratings, derive
from bot.store.connection import Connection

_NO_RATING = (None, None, None)


def count(db: Connection, played: Played, step: int) -> None:
    """Adds a result's wins and losses, or with -1 takes them away."""
    rows = [(*entry, step * won, step * (not won)) for entry, won in played.entries()]
    db.executemany(
        "INSERT INTO tallies (board, user, partner, wins, losses) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (user, board, partner) DO UPDATE"
        " SET wins = tallies.wins + excluded.wins, losses = tallies.losses + excluded.losses",
        rows,
    )
    if step < 0:
        emptied = "DELETE FROM tallies WHERE (board, user, partner, wins, losses) = (?, ?, ?, 0, 0)"
        db.executemany(emptied, [row[:3] for row in rows])


def present_rating(db: Connection, guild: int, game: str, user: int) -> Rating | None:
    query = "SELECT mu, sigma, matches FROM ratings WHERE (user, guild, game) = (?, ?, ?)"
    row = db.execute(query, (user, guild, game)).fetchone()
    return Rating(*row) if row else None


def ratings_before(db: Connection, result: int) -> Ratings:
    query = "SELECT user, mu, sigma, matches FROM outcomes WHERE result = ? AND user IS NOT NULL"
    rows = db.execute(query, (result,))
    return {user: None if rating[0] is None else Rating(*rating) for user, *rating in rows}


def rate_from(db: Connection, played: Played, before: Ratings) -> Ratings:
    """Writes the ratings as they stand after this result."""
    after = played.ratings_after(before)
    _write_step(db, played, before, after)
    for user, rating in after.items():
        whose = (user, played.guild, played.game)
        if rating:
            db.execute(
                "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
                " ON CONFLICT (user, guild, game)"
                " DO UPDATE SET (mu, sigma, matches) = (?4, ?5, ?6)",
                (*whose, *rating),
            )
        else:
            db.execute("DELETE FROM ratings WHERE (user, guild, game) = (?, ?, ?)", whose)
    db.executemany(
        "UPDATE tallies SET (rating, rated, tier) = (?, ?, ?)"
        " WHERE (board, user, partner) = (?, ?, ?)",
        [(*ranking, *entry) for entry, ranking in played.ranked(after)],
    )
    return after


def rate_again(db: Connection, first: Played, later: Iterable[Played]) -> list[int]:
    """After `first` has become rated, or ceased to be. Returns the results that this reached."""
    changed, reached = dict(rate_from(db, first, ratings_before(db, first.id))), [first.id]
    for played in later:
        if changed.keys() & played.users:
            before = ratings_before(db, played.id)
            corrected = {user: changed.get(user, rating) for user, rating in before.items()}
            changed.update(rate_from(db, played, corrected))
            reached.append(played.id)
    return reached


def _write_step(db: Connection, played: Played, before: Ratings, after: Ratings) -> None:
    db.executemany(
        "UPDATE outcomes SET (mu, sigma, matches, rating) = (?, ?, ?, ?)"
        " WHERE result = ? AND user = ?",
        [
            (*(before[user] or _NO_RATING), rating.shown if rating else None, played.id, user)
            for user, rating in after.items()
        ],
    )


def erase(db: Connection, guild: int) -> None:
    boards = (f"{guild} ", f"{guild}!")  # every key that begins with the server
    for table in ("tallies", "pair_merits"):
        db.execute(f"DELETE FROM {table} WHERE board >= ? AND board < ?", boards)
    db.execute("DELETE FROM ratings WHERE guild = ?", (guild,))


def replace(db: Connection, guild: int, results: Sequence[Played]) -> None:
    totals = derive(results)
    erase(db, guild)
    for played, before, after in totals.steps:
        db.execute("UPDATE results SET rated = ? WHERE id = ?", (played.rated, played.id))
        _write_step(db, played, before, after)
    db.executemany(
        "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?)",
        [(user, guild, game, *rating) for (game, user), rating in totals.ratings.items()],
    )
    db.executemany(
        "INSERT INTO tallies (board, user, partner, wins, losses, rating, rated, tier)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(*entry, wins, losses, *rank) for entry, (wins, losses, rank) in totals.tallies.items()],
    )
