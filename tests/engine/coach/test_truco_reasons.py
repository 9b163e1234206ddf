"""Of the reasons that are true in Truco, the first is the one that explains the move."""

from functools import partial

import pytest

from bot.languages import LANGUAGES, words_in
from engine.coach import Why, evaluate, hint, review
from engine.coach._evaluating import analyst_of
from engine.coach._truco_chance import held_to_the_cards
from engine.coach._truco_reasons import drawbacks, reasons
from engine.moves import play
from engine.players.truco.knowledge import knowledge_of
from engine.truco.envido import ENVIDO, FALTA_ENVIDO, REAL_ENVIDO
from engine.truco.state import ACCEPT, DECLINE, RAISE
from tests.engine.players.test_truco_positions import position

WON_THEN_LOST = "play 4s,play 5d,play 6h,play Ac"
TWO_ROUNDS = "play 3c,play 4d,play 5c,play Kd"


@pytest.mark.parametrize(
    ("hands", "moves", "card", "chance", "why"),
    [
        ("4h 6s Kd|Jc Jd Jh|3s 5c 5d|Qc Qd Qh", "", "4h", 0.5, Why.PARTNER_CAN_BEAT),
        ("4h 6s Kd|Jc Jd Jh|7s 5c 5d|Qc Qd Qh", "", "4h", 0.5, Why.KEEPS),
        ("4d Jd Jh|4h 6s 7c|Qc Qd Qh|3s 5c 5d", "play 4d", "4h", 0.5, Why.PARTNER_CAN_BEAT),
        ("4d Jd Jh|5h Ks 7h|Qc Qd Qh|6s 5c 5d", "play 4d", "5h", 0.5, Why.KEEPS),
        ("4d Jd Jh|5h Ks 7h", "play 4d", "5h", 0.5, Why.TAKES_ROUND),
        ("3c Kc 5d|4d Kd 6h", "play 3c,play 4d,play Kc", "6h", 0, Why.HAND_IS_LOST),
        ("3c Kc 5d|4d Ad 6h", "play 3c,play 4d,play Kc", "Ad", 0.5, Why.TAKES_ROUND),
        ("3c 5s 5d|4d Kd Kh", "play 3c,play 4d", "5s", 0.5, Why.EQUAL_CARDS),
        ("3c 5c 6s|4d Kd Kh", f"{TWO_ROUNDS},play Kh", "6s", 0, Why.TOO_WEAK_TO_RAISE),
        ("3c 5c 6s|4d Kd Kh", f"raise,accept,{TWO_ROUNDS},play Kh", "6s", 0, Why.LAST_CARD),
        ("3c 5c 6s|4d Kd 7h", TWO_ROUNDS, "7h", 0.9, Why.FEW_BEAT),
    ],
)
def test_the_first_reason_for_a_card(hands, moves, card, chance, why):
    view = position("mineiro", hands, moves, signals=True)
    assert next(reasons(view, knowledge_of(view), play(card), chance)).why is why


@pytest.mark.parametrize(("chance", "why"), [(0.2, Why.TOO_WEAK_TO_RAISE), (0.9, Why.CALLS_EARLY)])
def test_a_poor_call_has_its_drawback(chance, why):
    view = position("mineiro", "4h 6s Kd|Jc Jd Jh")
    assert [each.why for each in drawbacks(view, knowledge_of(view), RAISE, chance)] == [why]


@pytest.mark.parametrize(
    ("game", "hands", "moves", "for_it", "against"),
    [
        ("mineiro", "Kc 5c 6s|Kd 4d 3h", "play Kc", [Why.TIES], []),
        ("mineiro", "3c Kc 6s|Kd 4d 3h", "play 3c,play 4d,play Kc", [], [Why.TIE_LOSES]),
        ("mineiro", "4s Ac Kc|Kd 5d 6h", f"{WON_THEN_LOST},play Kc", [Why.TIE_WINS], []),
        ("paulista", "Kc 5c 6s|Kd 4d 3h", "play Kc,raise,accept", [], [Why.TIE_LOSES]),
    ],
)
def test_a_tie_is_told_by_what_it_does_to_the_hand(game, hands, moves, for_it, against):
    view = position(game, hands, moves)
    known, about_ties = knowledge_of(view), (Why.TIES, Why.TIE_WINS, Why.TIE_LOSES)
    for said, expected in ((reasons, for_it), (drawbacks, against)):
        assert [
            r.why for r in said(view, known, play("Kd"), 0.5) if r.why in about_ties
        ] == expected


@pytest.mark.parametrize(("chance", "whys"), [(0.2, []), (0.6, [Why.RAISES_THIN]), (0.9, [])])
def test_raising_back_on_fair_cards_has_its_drawback(chance, whys):
    view = position("mineiro", "4h 6s Kd|Jc Jd Jh", "raise")
    assert [each.why for each in drawbacks(view, knowledge_of(view), RAISE, chance)] == whys


@pytest.mark.parametrize(
    ("score", "why"), [((0, 0), Why.BET_TOO_LOW), ((22, 20), Why.BET_TOO_HIGH)]
)
def test_two_bets_on_a_good_count_are_told_apart_by_their_points(score, why):
    """Near the end a falta is worth less than a real envido."""
    analyst = analyst_of("argentino", position("argentino", "7c 6c 4b|4e 5e 1b", score=score))
    assert [each.why for each in analyst.drawbacks_beside(REAL_ENVIDO, FALTA_ENVIDO)] == [why]
    assert analyst.drawbacks_beside(REAL_ENVIDO, play("4b")) == ()


def test_a_card_is_not_praised_as_hard_to_beat_beside_a_stronger_one():
    view = position("mineiro", "4h 3s 7h|Jc Jd Jh")
    worths = evaluate("mineiro", view, batches=1)
    three, seven = worths.of(play("3s")), worths.of(play("7h"))
    assert next(review._differences(view, three, seven)).why is Why.KEEPS
    assert next(review._differences(view, seven, three)).why is Why.FEW_BEAT


@pytest.mark.parametrize(("hand", "excused"), [("7c 6c 4b", True), ("4c 5o 6b", False)])
def test_only_a_good_count_excuses_an_envido(hand, excused):
    worths = evaluate("argentino", position("argentino", f"{hand}|4e 5e 1b"), batches=1)
    card = worths.of(play(hand[-2:]))
    assert review._is_a_ruse(card.reasons[0], card, worths.of(ENVIDO)) == excused


@pytest.mark.parametrize(
    ("last_card", "estimate", "least", "most"),
    [("4c", 0.35, 1, 1), ("7h", 0.35, 0.7, 0.99), ("4h", 0.35, 0, 0), ("Ah", 0.35, 0.35, 0.35)],
)
def test_an_estimate_gives_way_only_to_cards_that_all_but_decide(last_card, estimate, least, most):
    view = position("mineiro", f"3c 5c 6s|4d Kd {last_card}", TWO_ROUNDS)
    assert least <= held_to_the_cards(estimate, view, knowledge_of(view)) <= most


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hand_that_is_as_good_as_decided_gets_words_and_no_figure(language):
    lost, won = (
        (Why.BLUFF, Why.DECLINE_ODDS, Why.TOO_WEAK_TO_RAISE),
        (Why.CALL_ODDS, Why.ACCEPT_ODDS),
    )
    for whys, percent in ((lost, 1), (won, 99)):
        for why in whys:
            said = partial(words_in(language), f"why-{why}", number=2, risk=4)
            assert "%" in said(percent=45)
            assert "%" not in said(percent=percent)


def test_the_last_card_of_a_hand_keeps_nobody_guessing():
    view = position("mineiro", "3c 5c 6s|4d Kd Kh", f"{TWO_ROUNDS},play Kh")
    [hidden] = [move for move in view.legal if move.verb == "down"]
    assert [each.why for each in reasons(view, knowledge_of(view), hidden, 0)] == [Why.LAST_CARD]


@pytest.mark.parametrize(
    ("answer", "chance", "why"),
    [
        (ACCEPT, 0.15, Why.CATCHES_BLUFFS),
        (ACCEPT, 0.3, Why.ACCEPT_ODDS),
        (DECLINE, 0.3, Why.DECLINE_ODDS),
        (DECLINE, 0.5, Why.RESPECTS_CALL),
    ],
)
def test_no_chance_is_quoted_that_argues_against_the_answer(answer, chance, why):
    view = position("mineiro", "4h 6s Kd|Jc Jd Jh", "raise")
    assert [each.why for each in reasons(view, knowledge_of(view), answer, chance)] == [why]


def test_a_lost_hand_has_no_cards_to_mix():
    moves = "play 7d,play Js,play 5c,play Jc,play 7h,play 6s,play 2c"
    view = position("paulista", "7d Qh 2s|Js 7h Kd|5c 6s 7c|Jc 2c Ad", moves, turn_up="3d")
    found = hint("paulista", view)
    assert (found.reason.why, found.other) == (Why.HAND_IS_LOST, None)
