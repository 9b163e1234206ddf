"""One player's record in a server."""

from collections.abc import Sequence

from bot.languages import Words
from bot.screens.highlights import head_to_head_lines
from bot.screens.message import Picture, Reader, Screen, heading, lines, sentences, small
from bot.screens.names import text_name
from bot.screens.tournaments.honours import titles_line
from bot.standings.boards import Company, GameRecord, Stats
from bot.standings.highlights import HeadToHead
from bot.standings.rating import PROVISIONAL_MATCHES
from bot.tournaments.honours import Title
from cards_art.scene import ChartScene

_MATCHES_CHARTED = 100


def _won_and_lost(record: GameRecord | Company, words: Words) -> str:
    return words("standings-record", wins=record.wins, losses=record.losses)


def _game_lines(game: str, record: GameRecord, words: Words) -> str:
    found = [f"**{words(f'game-{game}')}**", _won_and_lost(record, words)]
    if record.ratings:
        rated = len(record.ratings) - 1 if record.rated is None else record.rated
        mark = "?" * (rated < PROVISIONAL_MATCHES)
        found.append(words("standings-rating", rating=f"{record.ratings[-1]}{mark}"))
    figures = [words(f"figure-{key}", count=count) for key, count in record.figures.items()]
    return lines(" · ".join(found), small(" · ".join(figures)) if figures else "")


def _company_lines(stats: Stats, words: Words) -> list[str]:
    key = "stats-winning" if stats.streak > 0 else "stats-losing"
    found = [words(key, count=abs(stats.streak), best=stats.best_streak)]
    if stats.partner and stats.partner.wins:
        name, record = text_name(stats.partner.name, words), _won_and_lost(stats.partner, words)
        found.append(words("stats-partner", name=name, record=record))
    if stats.rivals:
        rivals = (f"{text_name(r.name, words)} ({_won_and_lost(r, words)})" for r in stats.rivals)
        found.append(words("stats-rivals", rivals=" · ".join(rivals)))
    return found


def stats_screen(
    name: str,
    stats: Stats,
    reader: Reader,
    titles: Sequence[Title] = (),
    rivalry: HeadToHead | None = None,
) -> Screen:
    words = reader.words
    title = heading(words("stats-title", name=text_name(name, words)))
    title = lines(title, titles_line(titles, words))
    if not stats.games:
        return [lines(title, words("stats-empty"))]
    games = (_game_lines(game, record, words) for game, record in stats.games.items())
    met = head_to_head_lines(name, rivalry, words) if rivalry else ""
    text = lines(title, met, *games, *_company_lines(stats, words))
    charted = tuple(
        (words(f"game-{game}"), record.ratings[-_MATCHES_CHARTED:])
        for game, record in stats.games.items()
        if record.ratings
    )
    if reader.text_only or not charted:
        return [text]
    chart = ChartScene(words("stats-chart"), charted)
    told = (
        words("stats-chart-line", game=game, first=str(ratings[0]), last=str(ratings[-1]))
        for game, ratings in charted
    )
    return [text, Picture(chart, sentences(chart.title, *told))]
