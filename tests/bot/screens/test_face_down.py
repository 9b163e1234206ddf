"""Nothing that anyone else is shown tells which card went face down."""

from random import Random

import pytest

from bot.screens.message import Reader
from bot.screens.panel import panel_screen
from bot.screens.table import table_screen
from bot.tables import play
from bot.tables.model import Seat
from engine.dealing import shuffle_with
from engine.game import Setup
from engine.games import GAMES
from engine.match import Match, Moved, Signalled
from engine.records.notation import read_seat_move
from tests.bot.club import english
from tests.bot.screens.test_panels import FRENCH, Panel, position, signalled
from tests.bot.seating import table_at

FIRST_ROUND = ("0 play Qd", "1 play 6d", "2 play 7s", "3 play 6c")


def moved(table, *moves):
    for move in moves:
        table = table._replace(
            started=table.match.then(Moved(*read_seat_move(move, table.game.pack)))
        )
    return table


def shown_to_others(table, seat):
    for reader in (Reader(english), Reader(english, text_only=True)):
        yield table_screen(table, reader, 0)
        for other in set(table.people) - {seat}:
            yield panel_screen(table, other, reader, 0, recap=True)
            yield table.match.view(other)


def quiet_move(table, random):
    seat = table.match.waiting[0]
    legal = table.game.legal(table.match.state, seat)
    return seat, random.choice([move for move in legal if move.verb in ("play", "accept")])


@pytest.mark.parametrize("computer", [False, True], ids=["person", "computer"])
@pytest.mark.parametrize("on_the_brink", [False, True], ids=["ordinary", "eleven"])
@pytest.mark.parametrize(("key", "seats"), [("paulista", 4), ("mineiro", 4), ("paulista", 6)])
def test_either_card_face_down_shows_the_same(key, seats, on_the_brink, computer):
    game, random = GAMES[key], Random(0)
    score = (game.style.target - game.style.stakes[0], 0) if on_the_brink else ()
    for _ in range(4):
        match = Match.start(game, Setup(seats, {"signals": 1}, score)).dealt(shuffle_with(random))
        table = table_at(match.then(Signalled(0)))
        table = table._replace(seats=(Seat(computer=True), *table.seats[1:])) if computer else table
        while not (table.match.state.rounds and table.match.waiting == (0,)):
            table = play.move_for(table, 0, *quiet_move(table, random))
        downs = [move for move in game.legal(table.match.state, 0) if move.verb == "down"]
        first, second = (play.move_for(table, 0, 0, move) for move in downs)
        while True:
            assert list(shown_to_others(first, 0)) == list(shown_to_others(second, 0))
            if first.match.waiting in ((), (0,)):
                break
            move = quiet_move(first, random)
            first, second = (play.move_for(each, 0, *move) for each in (first, second))


def test_a_signal_is_old_after_a_face_down_card_until_it_is_sent_again():
    table = signalled(position("mineiro", FRENCH, *FIRST_ROUND, "0 play 5h"), 1)
    assert "2♠" in Panel(table, 3).text
    table = moved(table, "1 down Kh")
    panel = Panel(table, 3)
    assert "that signal is old" in panel.text
    assert "2♠" not in panel.text
    assert "2 of spades" not in panel.in_text + panel.alt
    assert "2♠" in Panel(signalled(table, 1), 3).text


def test_a_signal_goes_when_no_cards_are_left():
    hands = ("4c 5h Qd", "2s 6d Kh", "3s 7s 4h", "Jd 5s 6c")
    table = signalled(position("mineiro", hands, "0 play Qd", "1 play Kh", "2 play 7s"), 0)
    table = moved(table, "3 play 6c", "1 play 6d", "2 play 3s", "3 play 5s", "0 down 4c")
    table = moved(table, "2 play 4h", "3 play Jd", "0 play 5h")
    assert "🤫" not in Panel(table, 2).text


def test_a_partners_hand_of_eleven_stays_as_it_was_dealt():
    table = position("mineiro", FRENCH, "0 accept", *FIRST_ROUND, "0 down 3c", score=(10, 0))
    cards = Panel(table, 2).scene.players[0].cards
    assert [(shown.card, shown.dim) for shown in cards] == [
        ("3c", False),
        ("5h", False),
        ("Qd", True),
    ]
