"""What a panel says and offers in the positions that have rules of their own."""

from dataclasses import replace

from bot.screens.message import Picture, Reader, Row
from bot.screens.panel import more_screen, panel_screen
from bot.screens.replay import OWN, SPECTATOR, replay_screen
from bot.tables import endings
from bot.tables.model import Away, Ending, Pace, Seat
from bot.tables.turns import awaited, computer_view, level_of
from engine.game import Deal, Setup
from engine.games import GAMES
from engine.match import Match, Moved, Signalled
from engine.records.notation import read_seat_move
from engine.tricks.toruro_state import Lulo
from engine.truco.state import ACCEPT, RAISE
from tests.bot.club import english
from tests.bot.seating import table_at
from tests.random_play import random_positions

FRENCH = ("3c 5h Qd", "2s 6d Kh", "Ac 7s 4h", "Jd 5s 6c")
SPANISH = ("7e 6e 4o", "1e 5c 2c", "3o 12b 4c", "1b 11o 10o")
CRUCE = ("Kh Qh 9c Jc Qc Kc", "Ah 9h Tc Ac 9d Jd", "Th Jh Qd Kd Td Ad", "9s Js Qs Ks Ts As")


def position(key, hands, *moves, score=()):
    game = GAMES[key]
    deal = Deal(tuple(tuple(hand.split()) for hand in hands), "4d" if game.turns_up else None)
    log = [deal, *(Moved(*read_seat_move(move, game.pack)) for move in moves)]
    return table_at(Match.start(game, Setup(options={"signals": 1}, score=score), log))


def text_of(screen):
    return "\n".join(block for block in screen if isinstance(block, str))


def signalled(table, seat):
    return table._replace(started=table.match.then(Signalled(seat)))


class Panel:
    def __init__(self, table, seat):
        screen = panel_screen(table, seat, Reader(english), 0)
        self.text = text_of(screen)
        [(self.scene, self.alt)] = [block for block in screen if isinstance(block, Picture)]
        self.in_text = text_of(panel_screen(table, seat, Reader(english, text_only=True), 0))
        buttons = [button for block in screen if isinstance(block, Row) for button in block.buttons]
        self.moves = [
            button.label for button in buttons if ":move:" in button.id and button.enabled
        ]


def test_a_question_says_what_each_answer_is_worth():
    panel = Panel(position("mineiro", FRENCH, "0 raise", "1 raise"), 0)
    assert "**Aceito:** play for 6. **Corro:** give up 4." in panel.text
    assert set(panel.moves) == {"Aceito", "Corro", "Dez"}


def test_argentino_has_its_own_words_and_shows_my_count():
    panel = Panel(position("argentino", SPANISH, "0 raise"), 1)
    assert {"Quiero", "No quiero", "Retruco", "Envido"} <= set(panel.moves)
    assert "Your envido: **27**" in panel.text


def test_a_hand_of_eleven_shows_six_cards_to_that_team_alone():
    table = position("paulista", FRENCH, score=(11, 4))
    assert "Dealt to P2: ace of clubs, 7 of spades, 4 of hearts" in Panel(table, 0).alt
    assert "Dealt to" not in Panel(table, 1).alt
    assert awaited(table.with_seat(0, user=None, computer=True)) == (2,)


def test_an_iron_hand_shows_three_backs():
    panel = Panel(position("paulista", FRENCH, score=(11, 11)), 0)
    assert [shown.card for shown in panel.scene.hand] == [None] * 3
    assert panel.moves == ["Card 1", "Card 2", "Card 3"]


def test_cruce_explains_bids_trumps_marriages_and_duties():
    assert "2: 66 points" in Panel(position("cruce", CRUCE), 0).moves
    bidding = ("0 bid 2", "1 pass", "2 pass", "3 pass")
    assert "first card names trumps" in Panel(position("cruce", CRUCE, *bidding), 0).text
    panel = Panel(position("cruce", CRUCE, *bidding, "0 play Kh"), 1)
    assert "You must beat the king of hearts" in panel.text
    assert "40" in panel.text
    assert panel.moves == ["A hearts"]
    assert [(shown.card, shown.corner) for shown in panel.scene.hand if shown.lit] == [("Ah", "11")]


def test_a_stand_in_starts_no_deciding_bet_but_may_answer_one():
    def legal(seat, score, *moves):
        table = position("paulista", FRENCH, *moves, score=score)
        return computer_view(table.with_seat(seat, away=Away.TIMED_OUT), seat).legal

    assert RAISE in legal(0, (0, 0))
    assert RAISE not in legal(0, (0, 9))
    assert ACCEPT in legal(1, (9, 9), "0 raise")


def test_a_persons_partner_plays_hard_whatever_the_level():
    table = position("cruce", CRUCE)._replace(level="easy")
    table = table._replace(seats=(table.seats[0], *[Seat(computer=True)] * 3))
    assert [level_of(table, seat) for seat in (1, 2, 3)] == ["easy", "hard", "easy"]


def test_announced_counts_stay_in_view_and_private_ones_never_come():
    called = ("0 envido", "1 accept")
    assert "P0 has 33 for the envido" in Panel(position("argentino", SPANISH, *called), 3).in_text
    later = Panel(position("argentino", SPANISH, *called, "0 play 4o", "1 play 5c"), 3)
    assert [player.note for player in later.scene.players] == ["Envido 33", "", "", ""]
    assert "Envido 33" in later.alt


def test_a_signal_goes_once_its_card_lies_face_up():
    table = signalled(position("mineiro", FRENCH), 0)
    assert "P0 signals" in Panel(table, 2).text
    played = table.match.then(Moved(*read_seat_move("0 play 3c", table.game.pack)))
    assert "P0 signals" not in Panel(table._replace(started=played), 2).text


def test_a_replay_shows_a_seat_its_count_and_its_signals():
    table = signalled(position("argentino", SPANISH), 2)
    own, spectator = (
        text_of(replay_screen(table, 1, eyes, 0, Reader(english))) for eyes in (OWN, SPECTATOR)
    )
    for secret in ("Your envido: **33**", "P2 signals"):
        assert secret in own
        assert secret not in spectator


def test_the_result_shows_the_cards_that_decided_it():
    first = ("0 blind 1", "1 blind 1", "2 blind 1", "3 blind 1")
    second = ("0 blind 2", "1 blind 2", "2 blind 2", "3 blind 2")
    table = position("paulista", FRENCH, *first, *second, score=(11, 11))
    assert table.ending is Ending.PLAYED
    assert "5♥ (P0), 6♦ (P1), 7♠\ufe0e (P2), 5♠\ufe0e (P3)" in Panel(table, 3).text


def test_a_long_list_of_lulos_is_whole_and_the_result_says_what_it_took_off():
    match = next(random_positions(GAMES["toruro"], 0, setup=Setup(10)))
    lulos = tuple(Lulo(number % 10, 3 * (1 + number // 20)) for number in range(80))
    table = table_at(replace(match, state=match.state._replace(lulos=lulos)))
    text = Panel(table, 0).in_text
    [listed] = [line for line in text.splitlines() if "Lulos: 3 (" in line]
    assert listed.count("P7") == 8
    assert text.count("owes 60") == 10
    assert "Lulos: 3 (" in text_of(more_screen(table, 0, Reader(english)))
    assert "P7 0 \u2212 60 = \u221260" in Panel(endings.finish(table, Ending.PLAYED), 0).text


def test_a_text_only_summary_keeps_the_order_of_play():
    table = position("argentino", SPANISH, "0 envido", "1 accept", "0 raise", "1 decline")
    table = table.with_seat(1, seen=len(table.match.history) - 1)
    text = text_of(panel_screen(table, 1, Reader(english, text_only=True), 0))
    assert text.index("Envido, accepted") < text.index("P1 declined Truco")


def test_toutis_summary_names_the_last_tricks_bonus():
    match = next(m for m in random_positions(GAMES["touti"], 0) if any(m.state.score))
    assert "+ 10 last trick = " in Panel(table_at(match), 0).text


def test_a_pace_vote_leaves_out_whoever_has_resigned():
    table = position("cruce", CRUCE)._replace(proposed_pace=Pace.LIVE, pace_votes=(0, 1, 2))
    assert "2 of 3 agree" in Panel(table.with_seat(0, away=Away.RESIGNED), 1).text
