"""The way up a list, a head-to-head record, the weekly summary and a season's podium."""

from collections.abc import Sequence

from bot.languages import Words
from bot.screens.daily import date_of
from bot.screens.ids import make_id
from bot.screens.message import (
    Button,
    Picture,
    Reader,
    Screen,
    heading,
    lines,
    rows,
    sentences,
    small,
)
from bot.screens.names import plain_name, text_name
from bot.standings.boards import Line, season_key
from bot.standings.highlights import Climb, Feat, HeadToHead, Podium, Week
from cards_art import drawable
from cards_art.tournament.scenes import PodiumScene

_MEDALS = "🥇🥈🥉"
_MOST_NAMED = 3


def _names(line: Line, words: Words) -> str:
    return " & ".join(text_name(name, words) for name in line.names)


def climb_line(climb: Climb, words: Words) -> str:
    if climb.ahead is None:
        return words(f"climb-{climb.need}")
    return words(f"climb-{climb.need}", count=climb.amount, name=_names(climb.ahead, words))


def head_to_head_lines(name: str, record: HeadToHead, words: Words) -> str:
    name = text_name(name, words)
    found = [words("head-to-head-none", name=name)]
    if record.against:
        score = {"own": record.own_wins, "other": record.their_wins, "count": record.against}
        found = [words("head-to-head", name=name, **score)]
    if record.together:
        lost = record.together - record.shared_wins
        shared = words("standings-record", wins=record.shared_wins, losses=lost)
        found.append(words("head-to-head-together", record=shared))
    return lines(*found)


def _few(names: Sequence[str]) -> str:
    return ", ".join([*names[:_MOST_NAMED], *["…"] * (len(names) > _MOST_NAMED)])


def _holders(feat: Feat, words: Words) -> str:
    return _few([text_name(name, words) for name in feat.names])


def _sharing(best: Sequence[Line], words: Words) -> dict[str, str]:
    record = words("standings-record", wins=best[0].wins, losses=best[0].losses)
    return {"names": _few([_names(line, words) for line in best]), "record": record}


def week_screen(week: Week, reader: Reader) -> Screen:
    """Empty when there is nothing to tell."""
    words, found = reader.words, []
    if not week.matches:
        return []
    if week.champions:
        found.append(words("week-champion", **_sharing(week.champions, words)))
    if climb := week.climb:
        name, game = _holders(climb, words), words(f"game-{climb.game}")
        found.append(words("week-climb", name=name, count=climb.amount, game=game))
    if week.pairs:
        found.append(words("week-pair", **_sharing(week.pairs, words)))
    if streak := week.streak:
        found.append(words("week-streak", name=_holders(streak, words), count=streak.amount))
    title = heading(words("week-title", day=date_of(week.monday)))
    return [lines(title, *found, small(words("week-matches", count=week.matches)))]


def podium_picture(title: str, subtitle: str, listed: Sequence[Line], words: Words) -> Picture:
    steps = [
        [plain_name(line.names[0], words) for line in listed if line.place == place]
        for place in range(1, len(_MEDALS) + 1)
    ]
    drawn = tuple(tuple(drawable(n) or words("nameless") for n in s[:_MOST_NAMED]) for s in steps)
    told = (f"{place}. {', '.join(step)}" for place, step in enumerate(steps, 1) if step)
    return Picture(PodiumScene(title, subtitle, drawn), sentences(title, subtitle, *told))


def podium_screen(podium: Podium, reader: Reader) -> Screen:
    """Empty for a season in which nothing was played."""
    words = reader.words
    if not podium.lines:
        return []
    season, game = words("period-numbered", number=podium.season), words(f"game-{podium.game}")
    medals = (f"{_MEDALS[line.place - 1]} {_names(line, words)}" for line in podium.lines)
    firsts: dict[str, list[Line]] = {}
    for other, line in podium.others:
        firsts.setdefault(other, []).append(line)
    others = (
        small(
            words("podium-other", game=words(f"game-{key}"), names=_sharing(best, words)["names"])
        )
        for key, best in firsts.items()
    )
    text = lines(heading(words("podium-title", number=podium.season)), game, *medals, *others)
    picture = [] if reader.text_only else [podium_picture(season, game, podium.lines, words)]
    whole = make_id("board", podium.game, season_key(podium.season), 0)
    return [text, *picture, *rows([Button(words("standings-title"), whole)])]
