"""`/learn`: a guided hand of each game, by the panel's own buttons."""

import pytest

from bot.languages import LANGUAGES, words_in
from bot.screens._height import estimated_height
from bot.screens.games import SCREENS
from bot.screens.lessons import lesson_screen
from bot.screens.message import Reader
from bot.tables.model import Mode
from engine.coach.lessons import LESSONS, position_at
from engine.games import GAMES
from tests.bot.club import english

# Three minutes, at 180 words a minute and five seconds to look and tap at each step.
WORDS_A_SECOND, SECONDS_A_STEP, SECONDS = 3, 5, 180


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_a_fair_deal_that_the_learner_wins(game):
    steps = len(LESSONS[game].steps)
    deal = position_at(game, 0).log[0]
    cards = [*sum(deal.hands, deal.stock), *filter(None, [deal.turn_up])]
    assert len(set(cards) & set(GAMES[game].pack.cards)) == len(cards)
    end = position_at(game, steps - 1).state
    assert end.deal_over
    assert end.score[0] > max(end.score[1:])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_fits_a_phone_and_three_minutes(game, language):
    reader, seconds = Reader(words_in(language)), 0
    for step in range(len(LESSONS[game].steps)):
        screen = lesson_screen(game, step, "Ana", reader)
        assert not step or estimated_height(screen) <= SCREENS[game].tallest
        taught = next(block for block in screen if isinstance(block, str)).rpartition("👉")[2]
        seconds += SECONDS_A_STEP + len(taught.split()) / WORDS_A_SECOND
    assert seconds < SECONDS


@pytest.mark.parametrize("game", ["uruguayo", "toruro"])
async def test_a_lesson_has_one_thing_to_tap_at_a_time_and_ends_in_practice(club, game):
    lesson = (await club.ana.slash("learn", game=game)).message
    for step in range(len(LESSONS[game].steps) - 1):
        [control] = [p for p in lesson.parts if "custom_id" in p and not p.get("disabled")]
        if step == 2:
            await club.restart()
        if "options" in control:
            await club.ana.select(lesson, "lesson", control["options"][0]["value"])
        else:
            assert not step or f"**{control['label']}**" in lesson.text
            await club.ana.click(lesson, "lesson")
    assert not club.sql("SELECT * FROM tables")
    assert not club.bruno.sees()
    await club.ana.click(lesson, "first-practice")
    table = club.stored(lesson.find("refresh").split(":")[2])
    assert (table.game_key, table.mode, table.private) == (game, Mode.PRACTICE, True)


async def test_help_and_the_lobby_lead_to_it(club):
    assert "`/learn`" in club.public(await club.lobby(players=[club.ana])).text
    which = (await club.bruno.click((await club.bruno.slash("help")).message, "learn")).message
    assert set(which.choices("lesson-of").values()) == set(GAMES)
    await club.bruno.select(which, "lesson-of", "cruce")
    assert english("lesson-cruce-order") in which.text
    for forged in ("lesson:chess:1", "lesson:cruce:-1", "first-practice:chess"):
        assert (await club.bruno.forge(which, f"tb1:{forged}")).text == english("bad-choice")
