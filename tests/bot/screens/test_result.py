"""The result: its story, its cards and the daily's parts."""

import re

from bot.screens.message import Picture, Reader
from bot.screens.result import result_scene, result_screen
from bot.tables import daily
from bot.tables.model import Mode
from engine.game import Deal, Setup
from engine.games import GAMES
from engine.match import Match, Moved
from engine.records.notation import read_seat_move
from engine.tricks.toruro_state import toruro_powers
from tests.bot.club import english
from tests.bot.seating import table_at
from tests.random_play import random_positions

HANDS = (("3c", "5h", "Qd"), ("2s", "6d", "Kh"))
READER = Reader(english)


def paulista(*deals):
    """For two. Each deal is its moves."""
    game, log = GAMES["paulista"], []
    for moves in deals:
        log += [Deal(HANDS, "4d"), *(Moved(*read_seat_move(move, game.pack)) for move in moves)]
    return table_at(Match.start(game, Setup(2), log))


def finished(key, setup):
    """Some matches that ended with their first deal."""
    matches = (m for seed in range(8) for m in random_positions(GAMES[key], seed, 1, setup))
    tables = [table_at(match) for match in matches if match.over]
    assert len(tables) > 2
    return tables


def text_of(table):
    return "\n".join(block for block in result_screen(table, READER) if isinstance(block, str))


def test_the_story_has_the_comeback_and_the_biggest_hand():
    table = paulista(
        ("0 raise", "1 raise", "0 raise", "1 raise", "0 decline"),
        ("1 raise", "0 raise", "1 raise", "0 raise", "1 decline"),
        ("0 raise", "1 raise", "0 raise", "1 decline"),
    )
    assert table.match.state.score == (15, 9)
    assert "A comeback, from 0 against 9! Biggest hand: +9 for P0, in deal 2." in text_of(table)


def test_whoever_led_throughout_made_no_comeback():
    table = paulista(
        ("0 raise", "1 raise", "0 raise", "1 decline"),
        ("1 raise", "0 raise", "1 raise", "0 raise", "1 decline"),
    )
    assert "comeback" not in text_of(table)
    assert "Biggest hand: +9 for P0, in deal 2." in text_of(table)


def test_the_fan_is_of_the_last_deals_best_cards():
    table = paulista(*[("0 raise", "1 decline"), ("1 play 2s", "0 raise", "1 decline")] * 5)
    ended = table._replace(ranks=(0, 1))
    assert result_scene(ended, READER).cards == ("5c", "5h", "5s", "5d")
    for table in finished("toruro", Setup(3, {"deal_limit": 1})):
        turned = table.match.state.turn_up
        trumps = [c for c in table.game.pack.cards if c[-1] == turned[-1] and c != turned]
        best = sorted(trumps, key=toruro_powers(turned).get, reverse=True)
        assert list(result_scene(table, READER).cards) == best[:4]


def test_the_dailys_parts_add_up_to_its_score():
    for played in finished("cruce", Setup(score=(10, 9))):
        table = played._replace(mode=Mode.DAILY, day=1)
        line = next(line for line in text_of(table).splitlines() if "for winning" in line)
        own, each, lacked, again, win, total = map(int, re.findall(r"\d+", line))
        assert own == max(table.match.state.score[0], 0)
        assert own * each + lacked * again + win == total == daily.score_of(table)


def test_alt_text_adds_no_full_stop_to_a_sentence_that_has_ended():
    screen = result_screen(finished("paulista", Setup(2, score=(11, 11)))[0], READER)
    (alt,) = (block.alt for block in screen if isinstance(block, Picture))
    assert re.fullmatch(r"Truco Paulista · #\d+\. [^.]+ wins! [^.]+", alt)
