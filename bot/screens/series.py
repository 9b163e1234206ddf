"""Where a series stands, for the lobby, the panel and the result."""

from bot.languages import Words
from bot.screens.ids import make_id
from bot.screens.message import Button, Choice, Colour, Select, small
from bot.screens.names import names_at
from bot.tables import schedule, series
from bot.tables.model import Table
from engine.dealing import seed_hash

_MOST_NAMED = 3


def length_name(best_of: int, words: Words) -> str:
    return words("series-best-of", count=best_of) if best_of > 1 else words("series-single")


def length_select(table: Table, words: Words) -> Select:
    choices = [
        Choice(length_name(length, words), str(length), length == table.series.best_of)
        for length in series.LENGTHS
    ]
    return Select(words("select-series"), make_id("set", table.id, "series"), choices)


def _side_name(table: Table, side: int, words: Words) -> str:
    names = names_at(table, words).text
    return " & ".join(name for seat, name in enumerate(names) if table.side_of(seat) == side)


def _tally(table: Table, words: Words) -> str:
    """The leaders first. Among more than two sides, only those that have won."""
    score = series.score(table)
    order = sorted(range(len(score)), key=lambda side: -score[side])
    named = [side for side in order if score[side] or len(score) == 2][:_MOST_NAMED]
    return " · ".join(words.labelled(_side_name(table, s, words), str(score[s])) for s in named)


def standing_line(table: Table, seat: int | None, words: Words) -> str:
    """For a match under way. A player's is one short line, with their own wins first."""
    if table.series.best_of == 1:
        return ""
    score = list(series.score(table))
    where = {"number": table.series.number, "count": table.series.best_of}
    if not any(score):
        return small(words("series-match", **where))
    if seat is None:
        return small(f"{words('series-match', **where)} · {_tally(table, words)}")
    own = score.pop(table.side_of(seat))
    mood = "ahead" if own > max(score) else "behind" if own < max(score) else "level"
    return small(words(f"series-{mood}", own=own, other=max(score), count=table.series.best_of))


def result_lines(table: Table, words: Words) -> list[str]:
    if table.series.best_of == 1 or table.voided:
        return []
    score, length = series.score(table), length_name(table.series.best_of, words)
    found = [f"**{length}** · {_tally(table, words)}" if any(score) else f"**{length}**"]
    if series.played_out(table):
        best = [side for side, wins in enumerate(score) if wins == max(score)]
        winners = _side_name(table, best[0], words)
        verdict = words("series-won", names=winners) if len(best) == 1 else words("series-drawn")
        return [*found, verdict]
    if not (table.series.followed or series.goes_on(table)):
        found.append(words("series-stopped"))
        if (stayed := series.won_by_staying(table)) is not None:
            found.append(words("series-won", names=_side_name(table, stayed, words)))
        return found
    if series.played_again(table):
        found.append(words("series-played-again"))
    if table.open_record:
        found.append(
            small(words("series-next-hash", hash=f"`{seed_hash(series.next_seed(table))}`"))
        )
    if not table.series.followed:
        found.append(small(words("series-next", seconds=schedule.NEXT_MATCH_AFTER)))
    return found


def next_button(table: Table, words: Words) -> list[Button]:
    """It takes the place of Rematch until the series is over."""
    if not (table.series.followed or series.goes_on(table)):
        return []
    return [Button(words("button-next-match"), make_id("next-match", table.id), Colour.GREEN)]
