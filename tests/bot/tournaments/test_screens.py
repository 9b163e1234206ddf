from itertools import combinations

import pytest

from bot.languages import LANGUAGES, words_in
from bot.screens.message import TEXT_LIMIT, Picture, Reader, Row, Select, text_length
from bot.screens.tournaments import board, bracket, entrant, news, organiser, questions
from bot.screens.tournaments._pages import pages_of
from bot.screens.tournaments.naming import Cast
from bot.tournaments import organising
from bot.tournaments.brackets import Format
from bot.tournaments.model import News
from cards_art.compose import compose
from tests.bot.tournaments.samples import BOSS, NOW, after_rounds, entered
from tests.cards_art.test_layout import boxes, overlap

ENGLISH = Reader(words_in("en"))
IN_TEXT = ENGLISH._replace(text_only=True)
AWKWARD = "*_@everyone_*😀😀😀😀😀😀<:|~#>"


def text_of(screen):
    return "\n".join(block for block in screen if isinstance(block, str))


def check(screen, limit=TEXT_LIMIT):
    ids = [b.id for block in screen if isinstance(block, Row) for b in block.buttons]
    assert 0 < text_length(text_of(screen)) <= limit
    assert "@everyone" not in text_of(screen)
    assert len(ids) == len(set(ids))
    assert all(len(found) <= 100 for found in ids)
    assert all(len(block.choices) <= 25 for block in screen if isinstance(block, Select))


@pytest.mark.parametrize("kind", Format)
def test_the_largest_event_with_the_worst_names_fits_discord(kind):
    size = 34 if kind is Format.ROUND_ROBIN else 256 if kind is not Format.SWISS else 70
    event = after_rounds(2, size, kind, AWKWARD, seats=6)
    pages = len(pages_of(Cast(event, ENGLISH.words)))
    tie = event.bouts[0].tie
    for screen in (
        board.board_screen(event, NOW, IN_TEXT),
        *(bracket.bracket_screen(event, 100, n, True, ENGLISH) for n in (0, 1, pages - 1, 999)),
        entrant.watch_screen(event, 0, {}, ENGLISH),
        entrant.match_screen(
            event, event.users_of(event.expected(event.bouts[0]))[0], {}, NOW, ENGLISH
        ),
        organiser.whom_screen(event, 3, "replace", ENGLISH),
        organiser.ties_screen(event, 0, ENGLISH),
        organiser.winners_screen(event, tie, ENGLISH),
    ):
        check(screen)
    check(news.call_screen(event, event.bouts[0], NOW, ENGLISH), 2000)


def test_a_full_list_of_entries_fits():
    event = entered(570, seats=4, name=AWKWARD)
    check(board.board_screen(event, NOW, ENGLISH))
    assert "Players: 512 of 512" in text_of(board.board_screen(event, NOW, ENGLISH))


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize("size", [2, 5, 16, 32, 33, 64])
def test_the_pages_show_every_side_and_no_word_is_covered(kind, size):
    event = after_rounds(3, size, kind, "Wolfgang Amadeus ")
    cast, told = Cast(event, ENGLISH.words), ""
    pages = pages_of(cast)
    assert size > 32 or kind is not Format.SINGLE or len(pages) == 1
    for page in range(min(len(pages), 3)):
        told += text_of(bracket.bracket_screen(event, 100, page, True, ENGLISH))
        screen = bracket.bracket_screen(event, 100, page, False, ENGLISH)
        (picture,) = (block for block in screen if isinstance(block, Picture))
        placed, backdrop = boxes(picture.scene), compose(picture.scene).backdrop
        assert backdrop.height <= 2 * backdrop.width
        assert all(b.right <= backdrop.width and b.bottom <= backdrop.height for _, b in placed)
        assert not [a for a, b in combinations(placed, 2) if a[0] and overlap(a[1], b[1])]
    assert all(name in told for name in cast.sides)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", Format)
def test_every_screen_can_be_said_in_every_language(kind, language):
    reader = Reader(words_in(language))
    for event in (after_rounds(1, 5, kind), after_rounds(9, 5, kind)):
        check(board.board_screen(event, NOW, reader))
        check(board.rules_screen(event, reader))
        check(organiser.menu_screen(event, True, reader))
        for entry in event.entries:
            check(entrant.match_screen(event, entry.users[0], {}, NOW, reader))
    check(board.podium_screen(event, reader))
    lost = News(1, "corrected", (BOSS,), (0,), 0, 2)
    assert "Olga" in news.news_line(event, lost, reader)


def test_a_correction_names_the_ties_that_it_undoes():
    event = after_rounds(2, 8, Format.SINGLE)
    loser = next(
        side for side in event.bracket.ties[0].sides if side != event.bracket.ties[0].winners[0]
    )
    question = text_of(questions.correction(event, 0, (loser,), ENGLISH))
    assert organising.undone_by(event, 0, (loser,)) == [4, 6, 7]
    assert all(name in question for name in ("Semi-finals, tie 1", "Third place", "Final"))
    assert "Semi-finals, tie 2" not in question
