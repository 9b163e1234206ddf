"""What the picture marks is true, and is there when a player needs it."""

import pytest

from bot.screens.message import Picture, Reader
from bot.screens.table import table_screen
from engine.game import Deal, Setup
from engine.games import GAMES
from engine.match import Match, Moved
from engine.records.notation import read_seat_move
from tests.bot.club import english
from tests.bot.screens.test_panels import CRUCE, FRENCH, SPANISH, Panel, position
from tests.bot.seating import table_at
from tests.random_play import random_positions

FLORS = ("7e 6e 4e", "1c 5c 2c", "3o 12b 4c", "1b 11o 10o")
BIDDING = ("0 bid 2", "1 pass", "2 pass", "3 pass")


def dealt(key, hands, *moves, turn_up=None, stock="", score=(), **options):
    game = GAMES[key]
    deal = Deal(tuple(tuple(hand.split()) for hand in hands), turn_up, tuple(stock.split()))
    log = [deal, *(Moved(*read_seat_move(move, game.pack)) for move in moves)]
    return table_at(Match.start(game, Setup(len(hands), options, score), log))


def public_scene(table):
    screen = table_screen(table, Reader(english), 0)
    return next(block.scene for block in screen if isinstance(block, Picture))


def marks(panel):
    return {shown.card: shown.mark for shown in panel.scene.hand if shown.mark}


def test_a_call_stands_for_everyone_until_it_is_answered():
    table = position("argentino", SPANISH, "0 raise")
    scenes = [public_scene(table), *(Panel(table, seat).scene for seat in range(4))]
    assert {scene.call for scene in scenes} == {("TRUCO!", "P0", "for 2")}
    assert "\n# TRUCO!" in Panel(table, 2).in_text
    assert Panel(position("argentino", SPANISH, "0 raise", "1 accept"), 1).scene.call is None


def test_a_postponed_truco_returns_as_itself():
    scene = Panel(position("argentino", SPANISH, "0 raise", "1 envido", "2 decline"), 1).scene
    assert scene.call == ("TRUCO!", "P0", "for 2")


def test_the_banner_shows_both_sides_when_both_score():
    table = position("argentino", FLORS, "1 flor", "1 raise", "2 decline")
    assert public_scene(table).gains == (
        ("+6", "P0 & P2", 0, "Flor"),
        ("+1", "P1 & P3", 1, "the hand"),
    )
    assert [gain.label for gain in Panel(table, 1).scene.gains] == ["Them", "Us"]


@pytest.mark.parametrize(
    ("moves", "shown"),
    [
        (("0 play 4o",), True),
        (("0 envido",), True),
        (("0 envido", "1 decline"), False),
        (("0 raise", "1 accept"), False),
        (("0 drop",), False),
        (("0 play 4o", "1 play 5c", "2 play 4c", "3 play 10o"), False),
    ],
)
def test_my_envido_is_shown_only_while_it_can_count(moves, shown):
    assert ("Your envido" in Panel(position("argentino", SPANISH, *moves), 0).text) == shown


def test_the_card_that_took_a_round_stands_out_until_the_next_is_led():
    moves = ("0 play 3c", "1 play 6d", "2 play 7s", "3 play 6c")
    played = [p.played for p in Panel(position("mineiro", FRENCH, *moves), 1).scene.players]
    assert [(card.winning, card.dim) for card in played] == [(True, False)] + [(False, True)] * 3


def test_no_card_is_starred_in_a_round_that_a_declined_call_cut_short():
    table = position("mineiro", FRENCH, "0 play 3c", "1 raise", "2 decline")
    assert not public_scene(table).players[0].played.winning


def test_piezas_are_marked_and_so_is_the_12_that_stands_for_one():
    hands = ("2o 12o 7e", "12c 3b 6e")
    panel = Panel(dealt("uruguayo", hands, turn_up="4o"), 0)
    assert marks(panel) == {"2o": "Pieza", "12o": "Pieza 4"}
    assert "12 of oros (Pieza 4)" in panel.alt
    assert "Muestra: 4 of oros" in panel.in_text
    assert marks(Panel(dealt("uruguayo", hands, turn_up="6o"), 0)) == {"2o": "Pieza"}


@pytest.mark.parametrize(
    ("target", "notes"), [(30, ["1 buenas", "malas"]), (18, ["7 buenas", "malas"])]
)
def test_a_long_match_is_scored_in_malas_and_buenas(target, notes):
    tallies = public_scene(dealt("argentino", SPANISH, score=(16, 9), target=target)).tallies
    assert [(t.note, t.target, t.halved) for t in tallies] == [(n, target, True) for n in notes]
    assert not any(t.note for t in public_scene(dealt("argentino", SPANISH, target=15)).tallies)


def test_a_duel_rests_the_others_and_leaves_its_last_cards_in_view():
    setup = Setup(6, {"pica_pica": 1}, (6, 6))
    match = next(
        match
        for seed in range(50)
        for match in random_positions(GAMES["argentino"], seed, setup=setup)
        if match.state.duels and match.state.duels[-1].rounds and not match.state.duels[-1].table
    )
    players, before = public_scene(table_at(match)).players, match.state.duels[-1]
    assert {seat for seat, p in enumerate(players) if not p.resting} == set(match.state.duel)
    assert {seat for seat, p in enumerate(players) if p.played} == set(before.seats)
    assert not any(player.out for player in players)


def test_only_truco_marks_a_lead_seat():
    assert not any(p.leads for p in public_scene(position("cruce", CRUCE, *BIDDING)).players)
    assert public_scene(position("argentino", SPANISH)).players[0].leads


def test_on_lead_a_marriage_is_named_with_its_worth():
    panel = Panel(position("cruce", CRUCE, *BIDDING), 0)
    assert marks(panel) == dict.fromkeys(("Kh", "Qh", "Kc", "Qc"), "+40")
    trick = ("0 play Jc", "1 play Ac", "2 play Jh", "3 play 9s", "1 play 9d", "2 play Ad")
    later = position("cruce", CRUCE, *BIDDING, *trick, "3 play Js", "0 play 9c")
    assert marks(Panel(later, 0)) == {"Kc": "+40", "Qc": "+40", "Kh": "+20", "Qh": "+20"}
    assert (
        "IV acorns or III acorns for **40**; IV hearts or III hearts for **20**"
        in Panel(later, 0).text
    )
    assert not marks(Panel(position("cruce", CRUCE, *BIDDING, "0 play Jc", "1 play Ac"), 2))


def test_touti_shows_its_points_and_a_ghna_to_keep():
    cards = GAMES["touti"].pack.cards
    hands = [" ".join(card for card in cards if card.endswith(suit)) for suit in "oceb"]
    panel = Panel(dealt("touti", hands, "0 bid 70", *BIDDING[1:], "0 trump c"), 0)
    assert [shown.corner for shown in panel.scene.hand[:6]] == ["11", "10", "4", "3", "2", "0"]
    assert "12 oros and 11 oros for **20**" in panel.text


def test_cruce_for_two_shows_the_stock_and_only_its_holder_the_drawn_card():
    hands = ("Ah Th 9h Jh Ac Tc 9c Jc", "Kh Qd Kc Qs Ad Td 9d Jd")
    moves = ("0 bid 1", "1 pass", "0 play Ah", "1 play 9d")
    table = dealt("cruce", hands, *moves, stock="As Ts 9s Js Ks Qh Qc Kd")
    first, second = Panel(table, 0), Panel(table, 1)
    assert (marks(first), marks(second)) == ({"As": "new"}, {"Ts": "new"})
    assert "You drew **A leaves**" in first.text
    assert public_scene(table).stock == 6
    assert "Stock: 6" in second.in_text


@pytest.mark.parametrize(("turn_up", "stands_for"), [("3o", "3"), ("7c", None), ("4o", None)])
def test_toruro_speaks_of_the_7_only_when_it_stands_for_another_card(turn_up, stands_for):
    panel = Panel(dealt("toruro", ("7o 1c 2c", "1e 2e 3e", "1b 2b 3b"), turn_up=turn_up), 0)
    assert {fact.label: fact.text for fact in panel.scene.facts}.get("7 plays as") == stands_for
    assert marks(panel) == ({"7o": "= 3"} if stands_for else {})


def test_beside_the_picture_are_only_the_news_since_my_move_and_what_is_asked():
    table = position("paulista", FRENCH, "0 raise", "1 accept", "0 play 3c")
    assert Panel(table, 1).text.splitlines()[0] == "-# P0 calls **Truco!** (for 3)"
    [told] = Panel(table.with_seat(0, seen=len(table.match.history)), 0).text.splitlines()
    assert told.startswith("Waiting for **P1**")
