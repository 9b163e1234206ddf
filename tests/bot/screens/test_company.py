"""The screens of series, finding a game and the standings' news, each at its worst."""

import pytest

from bot.bulletins import Outreach
from bot.edge.payloads import alert_of
from bot.languages import LANGUAGES, words_in
from bot.screens import calling, gathering, highlights, newcomers
from bot.screens.message import Reader
from bot.screens.series import result_lines
from bot.screens.table import table_screen
from bot.standings.boards import Line
from bot.standings.highlights import Climb, Feat, HeadToHead, Podium, Week
from bot.tables import lobby, play
from bot.tables.gathering import Wish, challenging
from bot.tables.model import Away, Person, Phase, Place, Series
from bot.tables.newcomers import ask
from engine.games import FAMILIES, GAMES
from tests.bot.screens.test_limits import SNOWFLAKE, assert_fits

LOUD = "@everyone **<@1>** " + "*" * 13
HOST, GUEST = Person(SNOWFLAKE, LOUD), Person(SNOWFLAKE - 1, LOUD)


def opened(game="paulista"):
    return lobby.open_lobby(game, HOST, SNOWFLAKE, Place(SNOWFLAKE, SNOWFLAKE), 0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_they_fit_and_a_name_stays_text(language):
    reader = Reader(words := words_in(language))
    shared = lobby.join(opened(), 0, GUEST)
    challenge, started = challenging(opened(), [GUEST], None), play.start(opened(), 0, HOST.id)
    request = ask(started, 0, GUEST, 2)
    tied, feat = (
        (Line(1, (LOUD, LOUD), 9, 9, 1000, True, False),) * 10,
        Feat((LOUD,) * 9, 9, "touti"),
    )
    others = tuple((game, line) for game in GAMES for line in tied)
    needs = ("unlisted", "first", "unrated", "matches", "points", "wins")
    alerts = [
        calling.call_screen(shared, [SNOWFLAKE] * 20, 0, reader),
        gathering.challenge_screen(challenge, GUEST.id, reader),
        newcomers.question_screen(started, request, [HOST.id], reader),
        newcomers.answered_screen(started, request._replace(refused=True), False, reader),
        newcomers.seated_screen(started, GUEST.id, reader),
    ]
    assert not any(alert_of(screen).content.endswith("…") for screen in alerts)
    for screen in (
        *alerts,
        table_screen(challenge, reader, 0),
        gathering.seat_found_screen(shared, GUEST.id, reader),
        gathering.seat_found_screen(shared._replace(starts_itself=True), HOST.id, reader),
        calling.call_me_screen(Wish(tuple(FAMILIES), 1.0), list(FAMILIES), True, reader),
        calling.outreach_screen(Outreach(SNOWFLAKE, SNOWFLAKE), reader),
        newcomers.which_seat_screen(started, [1, 2, 3], reader),
        highlights.week_screen(Week(740_000, 9, tied, feat, tied, feat), reader),
        highlights.podium_screen(Podium(9, "cruce", tied, others), reader),
        [highlights.climb_line(Climb(need, 21, tied[0]), words) for need in needs],
        [highlights.head_to_head_lines(LOUD, HeadToHead(3, 2, 1, 1, 1), words)],
    ):
        assert_fits(screen)
        text = "".join(block for block in screen if isinstance(block, str))
        assert "@everyone" not in text
        assert "<@1>" not in text


@pytest.mark.parametrize(
    ("number", "wins", "away", "says"),
    [
        (1, (), None, "The next match starts by itself"),
        (1, (), Away.TIMED_OUT, "The series stops here"),
        (2, (1, 0), Away.RESIGNED, "The series goes to Ana"),
    ],
)
def test_a_result_says_what_becomes_of_the_series(number, wins, away, says):
    table = lobby.open_lobby("paulista", Person(1, "Ana"), 1, Place(1), 0)
    table = play.start(lobby.join(table, 0, Person(2, "Bruno")), 0, 1).with_seat(1, away=away)
    table = table._replace(phase=Phase.FINISHED, ranks=(0, 1), series=Series(3, "", number, wins))
    assert says in "".join(result_lines(table, words_in("en")))
