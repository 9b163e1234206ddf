"""The person leads: who is asked, what their partner advises, and what it may not start."""

from collections import Counter
from random import Random

import pytest

from bot.screens.advice import advice_lines
from bot.screens.telling import Telling
from bot.store.codec import decode_table, encode_entry, encode_table
from bot.tables import play
from bot.tables.model import Seat
from bot.tables.schedule import COMPUTER_PAUSE, LONG_PAUSE, next_due
from bot.tables.turns import awaited, computer_view, player_view
from engine.dealing import shuffle_with
from engine.events import Kind
from engine.game import Setup
from engine.games import FAMILIES, GAMES
from engine.match import Match
from engine.moves import Move
from engine.players import decide
from engine.players.truco.advice import Help, advise
from engine.truco.state import ACCEPT, RAISE
from tests.bot.club import english
from tests.bot.screens.test_reckoning import FLORS, FRENCH, NAMES, played
from tests.bot.seating import table_at
from tests.random_play import random_positions, redealt

THIRTY_THREE = ("3o 12b 4c", "1e 5c 2c", "10o 11b 4e", "7e 6e 4o")
TRUCOS = [game.key for game in FAMILIES["truco"]]


def alone_in(seat, match):
    table = table_at(match, NAMES[: match.setup.seats])
    seats = [own if at == seat else Seat(computer=True) for at, own in enumerate(table.seats)]
    return table._replace(seats=tuple(seats))


def advice(table, seat):
    return advice_lines(table, seat, Telling(english, table.game, NAMES[: len(table.seats)]))


def answered(table, seat, verb):
    return play.move(table, 0, table.seats[seat].user, table.match.version, Move(verb))


def test_an_envido_is_not_declined_for_a_person_who_holds_33():
    table = alone_in(3, played("argentino", THIRTY_THREE, "0 envido"))
    assert (table.match.waiting, awaited(table)) == ((1,), (3,))
    after = answered(table, 3, "accept")
    assert after.match.state.score == (0, 2)
    stored = decode_table(encode_table(after), map(encode_entry, after.match.log))
    assert stored.match.state.events == after.match.state.events
    told = Telling(english, table.game, NAMES[:4]).lines(stored.match.state.events)
    assert "Davi accepts: **Quiero**, for 2." in told


def test_a_raise_for_the_partner_is_the_persons_and_comes_back_to_them():
    table = answered(alone_in(3, played("paulista", FRENCH, "0 raise")), 3, "raise")
    telling = Telling(english, table.game, NAMES[:4])
    assert telling.caller(table.match.state.events, "six") == 3
    assert telling.speech(table.match.state.events) == {0: "Truco!", 3: "Seis!"}
    assert awaited(play.move_for(table, 0, 0, RAISE)) == (3,)


def test_a_person_with_no_flor_answers_for_their_partners():
    table = alone_in(3, played("argentino", FLORS, signals=1))
    assert "me-achico" in {move.verb for move in player_view(table, 3).legal}
    assert advice(table, 3) == ["🤫 Bia: “Don't count on my flor.”"]


def test_nobody_is_asked_who_dropped_out_or_chose_not_to_be():
    assert not awaited(alone_in(3, played("argentino", THIRTY_THREE, "3 drop", "0 envido")))
    table = alone_in(3, played("argentino", THIRTY_THREE, "0 envido"))
    assert not awaited(table.with_seat(3, partner_decides=True))


@pytest.mark.parametrize("key", TRUCOS)
def test_whatever_the_table_the_person_is_asked_and_no_card_changes_who_or_when(key):
    asked = 0
    for seed in range(25):
        random = Random(seed)
        for match in random_positions(GAMES[key], seed, deals=3):
            state, seat = match.state, random.randrange(match.setup.seats)
            if not state.question:
                continue
            table = alone_in(seat, match)
            ours = match.waiting[0] % 2 == seat % 2 and seat not in state.out
            assert awaited(table) == (seat,) * ours
            legal = player_view(table, seat).legal
            assert len(set(legal)) == len(legal)
            if ours:
                asked += seat not in match.waiting
                assert play.move(table, 0, seat + 1, match.version, random.choice(legal))
            if not (ours and state.signals_on) or state.duel or match.setup.seats == 2:
                assert advice(table, seat) == []
            if other := redealt(match, None, random):
                assert next_due(alone_in(seat, other)) == next_due(table)
    assert asked


def test_advice_comes_from_the_partners_own_cards_and_only_with_signals():
    hands = ["3c 5h Qd", "5c 6d Kh", "Ac 7s 4h", "Jd 4s 6c"]
    strong = alone_in(3, played("paulista", hands, "0 raise", signals=1))
    assert advice(strong, 3) == ["🤫 Bia: “Accept, I have something.”"]
    assert advice(alone_in(3, played("paulista", hands, "0 raise")), 3) == []
    assert advice(alone_in(2, strong.match), 2) == []
    hands[0], hands[3] = hands[3], hands[0]
    assert advice(alone_in(3, played("paulista", hands, "0 raise", signals=1)), 3) == advice(
        strong, 3
    )
    hands[1], hands[0] = hands[0], hands[1]
    weak = alone_in(3, played("paulista", hands, "0 raise", signals=1))
    assert advice(weak, 3) == ["🤫 Bia: “Don't count on me.”"]


def test_a_partner_with_a_high_count_asks_for_the_envido_first():
    table = alone_in(1, played("argentino", THIRTY_THREE, "0 raise", signals=1))
    assert "Envido first!" in advice(table, 1)[0]


@pytest.mark.parametrize("key", TRUCOS)
def test_the_stronger_the_advice_the_more_often_the_hand_is_won(key):
    random, hands, won = Random(1), Counter(), Counter()
    while hands.total() < 400:
        match = Match.start(GAMES[key], Setup()).dealt(shuffle := shuffle_with(random))
        if match.state.question:
            continue
        match = match.moved(0, RAISE, shuffle)
        said = advise(match.view(1)).help
        match = match.moved(1, ACCEPT, shuffle)
        while not match.state.deal_over:
            seat = match.waiting[0]
            best = max(match.state.hands[seat], key=match.state.strength.get)
            match = match.moved(seat, Move("play", (best,)), shuffle)
        hands[said] += 1
        won[said] += match.state.events[-1].team == 1
    none, some, much = (won[level] / hands[level] for level in Help)
    assert none < 0.5 < some < much


def test_a_partner_leaves_the_bet_for_the_match_to_its_person():
    match = played("argentino", THIRTY_THREE)
    assert "falta-envido" not in {move.verb for move in computer_view(alone_in(2, match), 0).legal}
    assert "falta-envido" in {move.verb for move in computer_view(alone_in(1, match), 0).legal}
    nine = played("paulista", FRENCH, "0 raise", "1 raise", "0 raise", "1 accept", "0 play 3c")
    assert RAISE in nine.view(1).legal
    view = computer_view(alone_in(3, nine), 1)
    assert RAISE not in view.legal
    assert decide("paulista", "hard", view, 0).move in view.legal


@pytest.mark.parametrize("key", GAMES)
def test_computers_wait_longer_after_a_deciding_card_unless_everyone_wants_them_instant(key):
    pauses = {}
    for match in (m for seed in range(4) for m in random_positions(GAMES[key], seed, 2)):
        table = alone_in(0, match)
        if match.waiting and not awaited(table):
            pauses[match.state.events[-1].kind] = next_due(table).at
            instant = table.with_seat(0, instant=True)
            assert next_due(instant).at == 0
            other = next(
                seat for seat in range(1, len(table.seats) + 1) if seat not in match.waiting
            )
            if other < len(table.seats) and not match.game.partner_answers(match.state):
                assert next_due(instant.with_seat(other, user=99, computer=False)).at > 0
    deciding = {
        pauses[kind] for kind in (Kind.WON_ROUND, Kind.TOOK, Kind.WON_POT) if kind in pauses
    }
    assert (pauses[Kind.PLAYED], deciding) == (COMPUTER_PAUSE, {LONG_PAUSE})
