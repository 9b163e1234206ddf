"""Every screen stays inside Discord's limits at its worst."""

from dataclasses import replace
from random import Random

import pytest

from bot.edge.payloads import payload_of, scenes_in
from bot.languages import LANGUAGES, words_in
from bot.preferences import Preferences, ServerSettings
from bot.screens import daily, finding, learning, lobby, panel, replay, settings, setup, standings
from bot.screens.message import Reader, text_length
from bot.screens.stats import stats_screen
from bot.screens.table import summary_screen, table_screen
from bot.standings.boards import Company, DailyLine, GameRecord, Line, Page, Stats
from bot.tables import endings
from bot.tables.model import Away, Cut, Ending, Pace, Phase, RatingChange
from engine.game import Setup
from engine.games import GAMES
from engine.tricks.toruro_state import Lulo
from tests.bot.club.seen import walk
from tests.bot.seating import table_at
from tests.random_play import every_rule_on, random_positions

# Escaping doubles the first, and Discord counts each letter of the second as two.
LONGEST_NAMES = ["א" + "*" * 31, "🂡" * 32]
SNOWFLAKE = 2**63 - 1

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def assert_fits(screen):
    parts = list(walk(payload_of(screen, [b"" for _ in scenes_in(screen)]).components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40
    assert sum(text_length(part.get("content", "")) for part in parts) <= 4000
    assert len(ids) == len(set(ids))
    assert all(len(custom_id) <= 100 for custom_id in ids)
    for part in parts:
        assert len(part.get("components", ())) <= 5
        assert 0 < text_length(part.get("label", "x")) <= 80
        assert 0 < len(part.get("options", "x")) <= 25
        assert part.get("max_values", 1) <= len(part.get("options", range(25)))
        assert all(0 < text_length(option["label"]) <= 100 for option in part.get("options", ()))
        assert all(0 < text_length(item["description"]) <= 1024 for item in part.get("items", ()))


def readers(language):
    return [Reader(words_in(language), text_only=text_only) for text_only in (False, True)]


def crowded(match, name, random):
    if match.game.key == "toruro":
        lulos = tuple(Lulo(number % 10, 10**9 + number) for number in range(200))
        match = replace(match, state=match.state._replace(lulos=lulos))
    table = table_at(match, [name] * match.setup.seats)
    table = table._replace(number=10**6, proposed_pace=Pace.CASUAL, stand_in_votes=(0,))
    for seat in range(1, len(table.seats)):
        table = table.with_seat(seat, away=random.choice([None, *Away]))
    return table.with_place(lost_at=random.choice([None, 0]))


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_table_fits_at_its_worst(language, game):
    random = Random(0)
    setup = Setup(game.seat_counts[-1], every_rule_on(game, game.seat_counts[-1]))
    for number, match in enumerate(random_positions(game, 1, deals=2, setup=setup)):
        table = crowded(match, LONGEST_NAMES[number % 2], random)
        reader, seat = random.choice(readers(language)), (*match.waiting, 0)[0]
        assert_fits(table_screen(table, reader, 0))
        assert_fits(
            panel.panel_screen(table.with_seat(seat, away=None), seat, reader, 0, recap=True)
        )
        if match.state.deal_over:
            assert_fits(summary_screen(table, reader))
            assert_fits(panel.more_screen(table, 0, reader))
            changes = tuple(RatingChange(seat, 1000, 1234) for seat in table.people)
            ended = endings.finish(table, Ending.PLAYED)._replace(ratings=changes, open_record=True)
            assert_fits(table_screen(ended, reader, 0))
            for step in (0, number):
                assert_fits(replay.replay_screen(ended, 1, replay.OPEN, step, reader))


@pytest.mark.parametrize("name", LONGEST_NAMES, ids=["markup", "emoji"])
def test_the_menus_fit_at_their_worst(language, name):
    tables = []
    for game in GAMES.values():
        options = every_rule_on(game, game.seat_counts[-1])
        match = next(random_positions(game, 0, setup=Setup(game.seat_counts[-1], options)))
        table = table_at(match, [name] * match.setup.seats)._replace(guild=SNOWFLAKE, number=10**6)
        tables.append(table.with_place(channel=SNOWFLAKE, message=SNOWFLAKE))
    lobbies = [
        table._replace(
            phase=Phase.LOBBY,
            open_record=True,
            cuts=tuple(Cut(seat.user, "𝐖" * 32) for seat in table.seats),
        )
        for table in tables
    ]
    line = Line(10**5, (name, name), 10**5, 10**5, 1234, True, True)
    record, company = GameRecord(10**5, 10**5, (1000, 1234), {"calls": 10**6}), Company(name, 9, 9)
    stats = Stats(dict.fromkeys(GAMES, record), 5, 5, company, (company,) * 3)
    server = ServerSettings(channels=(SNOWFLAKE,) * 25)
    asked = standings.Asked("argentino", "season", True, 3)
    for reader in readers(language):
        screens = [
            *(table_screen(table, reader, 0) for table in lobbies),
            *(lobby.options_screen(table, reader) for table in lobbies),
            *(learning.rules_screen(game, page, reader) for game in GAMES for page in range(7)),
            learning.help_screen(reader),
            finding.tables_screen((tables * 9)[:50], (lobbies * 5)[:25], 1, reader),
            settings.settings_screen(Preferences(), reader),
            setup.setup_screen(server, [name] * 500, reader),
            setup.pick_table_screen("shut", (tables * 5)[:25], reader),
            standings.standings_screen(asked, Page((line,) * 11, True), 99, reader),
            stats_screen(name, stats, reader),
            daily.leaderboard_screen(
                9, "today", "hard", [DailyLine(1, name, 9, 9, True)] * 11, reader
            ),
        ]
        for screen in screens:
            assert_fits(screen)
