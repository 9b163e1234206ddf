"""A table that has ended."""

from collections.abc import Iterable

from bot.languages import Words
from bot.screens.daily import date_of
from bot.screens.games import SCREENS
from bot.screens.ids import make_id
from bot.screens.message import (
    Block,
    Button,
    Colour,
    Picture,
    Reader,
    Screen,
    heading,
    last_within,
    lines,
    rows,
    sentences,
    small,
)
from bot.screens.names import names_at
from bot.screens.packs import pack_style
from bot.screens.position import title_of, trick_line
from bot.screens.reckoning import verdict
from bot.screens.series import next_button, result_lines
from bot.screens.shouts import shout_at, shout_line
from bot.screens.story import story_lines
from bot.screens.telling import Telling
from bot.tables import daily, endings
from bot.tables.model import Away, Ending, Mode, Table
from cards_art.scene import Placing, ResultScene
from engine.tricks.cruce import DAILY_EACH_POINT

_DECORATION = 4
_SUMMARY_ROOM = 1000


def closed_screen(table: Table, reader: Reader) -> Screen:
    return [lines(heading(title_of(table, reader)), reader.words(f"ending-{table.ending}"))]


def _placings(table: Table, names: tuple[str, ...]) -> list[Placing]:
    game, standing = table.game, table.game.standing(table.match.state)
    return [
        Placing(
            tuple(name for seat, name in enumerate(names) if table.side_of(seat) == side),
            str(standing[side]),
            any(table.won(seat) for seat in range(len(names)) if table.side_of(seat) == side),
            side if game.in_teams_for(len(names)) else None,
        )
        for side in sorted(range(len(standing)), key=table.ranks.__getitem__)
    ]


def _headline(table: Table, telling: Telling) -> str:
    winners = [seat for seat in range(len(table.seats)) if table.won(seat)]
    if not winners:
        return telling.words("result-drawn" if table.drawn else "result-nobody")
    if len(winners) > len(table.allies(0)) + 2:
        return telling.words("result-shared", count=len(winners))
    return telling.words("result-winners", names=telling.people(winners), count=len(winners))


def _scores(placings: Iterable[Placing], words: Words) -> str:
    return " · ".join(words.labelled(" & ".join(p.names), p.score) for p in placings)


def result_scene(table: Table, reader: Reader) -> ResultScene:
    words, names = reader.words, names_at(table, reader.words).drawn
    best = SCREENS[table.game_key].best_cards(table.match.view(None), words)
    return ResultScene(
        reader.deck,
        pack_style(words, table.game.pack),
        title_of(table, reader),
        _headline(table, Telling(words, table.game, names)),
        tuple(_placings(table, names)),
        best[:_DECORATION],
        words("result-footer", deals=table.match.deals),
    )


def result_screen(table: Table, reader: Reader) -> Screen:
    words, names = reader.words, names_at(table, reader.words).text
    if table.voided:
        text = lines(heading(title_of(table, reader)), words("result-void"))
        return [text, *rows(_buttons(table, reader), 3)]
    telling = Telling(words, table.game, names, reader.text_only)
    top: list[Block] = [
        lines(
            heading(title_of(table, reader)),
            f"**{_headline(table, telling)}**",
            _scores(_placings(table, names), words),
        )
    ]
    if not reader.text_only:
        scene = result_scene(table, reader)
        alt = sentences(scene.title, scene.headline, _scores(scene.placings, words))
        top.append(Picture(scene, alt))
    shout = shout_at(table, table.match.view(None), reader) if table.match.over else None
    shouted = [small(shout_line(telling, shout))] if shout and table.won(shout.seat) else []
    return [*top, lines(*shouted, *_details(table, telling)), *rows(_buttons(table, reader), 3)]


def _details(table: Table, telling: Telling) -> list[str]:
    words, screen, view = telling.words, SCREENS[table.game_key], table.match.view(None)
    story = [words(f"ending-{table.ending}")]
    if table.ending is Ending.PLAYED:
        deciding = [trick_line(trick, telling) for trick in screen.tricks(view, telling)[-1:]]
        story = [*map(small, (*deciding, *telling.summary(view.events), *verdict(telling, view)))]
    story += map(small, screen.result_notes(view, telling))
    found = [*last_within(_SUMMARY_ROOM, story), *story_lines(table, telling)]
    sitters = {seat: table.seats[seat] for seat in table.people}
    noted = {
        "resigned": [seat for seat, s in sitters.items() if s.away is Away.RESIGNED],
        "left-behind": [seat for seat, s in sitters.items() if s.gave_up and s.left_behind],
        "called": [s for s in sitters if sitters[s].away is Away.CALLED and not table.won(s)],
    }
    found += (
        words(f"result-{why}", names=telling.people(who)) for why, who in noted.items() if who
    )
    if len(set(map(table.side_of, sitters))) > 1 and not (
        table.ratings or endings.contested(table)
    ):
        found.append(small(words("result-uncontested")))
    if table.ratings:
        changes = (
            f"{telling.names[seat]} {after} ({after - before:+d})"
            for seat, before, after in table.ratings
        )
        found.append(words("result-ratings", changes=" · ".join(changes)))
    if table.mode is Mode.DAILY:
        found.append(words("daily-score", day=date_of(table.day), score=daily.score_of(table)))
        found += _daily_parts(table, words)
    return [*found, *result_lines(table, words)]


def _daily_parts(table: Table, words: Words) -> list[str]:
    if not (parts := daily.parts_of(table)):
        return []
    own, lacked, win = parts
    counts = {"own": own // DAILY_EACH_POINT, "lacked": lacked // DAILY_EACH_POINT}
    return [small(words("daily-parts", **counts, each=DAILY_EACH_POINT, win=win, score=sum(parts)))]


def _buttons(table: Table, reader: Reader) -> list[Button]:
    words = reader.words
    looking_back = [Button(words("button-replay"), make_id("replay", table.id))]
    looking_back.append(Button(words("button-review"), make_id("review", table.id)))
    if table.ending is Ending.PLAYED:
        looking_back.insert(0, Button(words("button-last-hand"), make_id("summary", table.id)))
    if table.mode is Mode.DAILY:
        share = Button(words("button-share"), make_id("share", table.id), Colour.GREEN)
        board = Button(words("button-leaderboard"), make_id("daily-board", table.id))
        return [*([] if table.voided else [share]), board, *looking_back]
    if table.event:
        ahead = Button(words("button-cup-mine"), make_id("cup-mine", table.event), Colour.GREEN)
        results = Button(words("button-cup-bracket"), make_id("cup-bracket", table.event))
        return [ahead, results, *looking_back]
    buttons = [Button(words("button-rematch"), make_id("rematch", table.id, 0), Colour.GREEN)]
    if table.allies(0) and len(table.people) > 1:
        buttons.append(Button(words("button-new-teams"), make_id("rematch", table.id, 1)))
    buttons = (next_button(table, words) or buttons) + looking_back
    if table.open_record:
        buttons.append(Button(words("button-record"), make_id("record", table.id)))
    return buttons
