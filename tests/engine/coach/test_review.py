"""What a review counts as a decision and as a mistake, and what Try again deals."""

from collections import Counter
from random import Random

import pytest

from engine.coach import Why, evaluate, review
from engine.coach.redealing import redealt
from engine.game import Deal, Setup
from engine.games import GAMES
from engine.match import BACK, FOR_PARTNER, Match, Moved, Noted, Signalled
from engine.moves import Move, play
from engine.records.notation import read_seat_move
from tests import random_play
from tests.random_play import random_positions

CRUCE = ("Ah Th Kh Qh Ac 9s", "Jh As Ad Td 9c Jc", "9h Ts Ks 9d Tc Kc", "Qs Js Jd Qd Kd Qc")


def played(game, hands, *entries, setup=None, turn_up=None):
    rules = GAMES[game]
    deal = Deal(tuple(tuple(hand.split()) for hand in hands), turn_up)
    log = (Moved(*read_seat_move(e, rules.pack)) if isinstance(e, str) else e for e in entries)
    return Match.start(rules, setup or Setup(len(hands)), [deal, *log])


def decisions(match, seat, taps=1000):
    return review.decisions(match.game.key, match.setup, match.log, seat, taps)


def test_running_with_the_two_best_cards_is_a_mistake():
    match = played("mineiro", ("4d 5d 6d", "4c 7h 5s"), "0 raise", "1 decline")
    found = review.judged("mineiro", *decisions(match, 1))
    assert (found.worse, found.better.verb in ("accept", "raise")) == (Move("decline"), True)
    assert found.cost > 0.1


def test_a_mistake_at_high_stakes_is_not_lost_in_the_luck_of_them():
    hands = ("7d 7c Kd", "3s 4s 2s", "4d Ks 2d", "5d 5h As")
    setup = Setup(4, {"signals": 1}, score=(3, 7), dealer=0)
    first = ("1 play 4s", "2 play 4d", "3 play As", "0 raise", "1 accept", "0 play 7c")
    entries = (Signalled(2), *first, "3 raise", "0 raise")
    match = played("paulista", hands, *entries, setup=setup, turn_up="Ad")
    found = review.judged("paulista", decisions(match, 0)[-1])
    assert (found.worse, found.better) == (Move("raise"), Move("decline"))


def test_a_mistake_names_one_better_card():
    """The 4 would lose the round as cheaply as the queen, but the 2 wins it."""
    match = played("mineiro", ("Ks 5d 6d", "Qd 4s 2h"), "0 play Ks", "1 play Qd")
    [choice] = decisions(match, 1)
    assert evaluate("mineiro", choice.view, batches=1).of(play("Qd")).drawbacks[0].card == "4s"
    found = review.judged("mineiro", choice)
    assert (found.better, found.drawback) == (play("2h"), None)


def test_a_sound_move_that_failed_is_no_mistake():
    match = played("mineiro", ("4c 7h As", "7d 3c 3s"), "0 raise", "1 accept")
    assert review.judged("mineiro", *decisions(match, 1)) is None


def test_a_hopeless_bid_is_a_mistake_and_says_why():
    match = played("cruce", CRUCE, "0 pass", "1 pass", "2 pass", "3 bid 5")
    found = review.judged("cruce", *decisions(match, 3))
    assert (found.drawback.why, found.drawback.percent) == (Why.BID_FAILS, 99)


def test_where_no_fact_tells_two_cards_apart_the_contracts_chances_do():
    match = played("cruce", CRUCE, "0 bid 4", "1 pass", "2 pass", "3 pass", "0 play 9s")
    evaluation = evaluate("cruce", decisions(match, 0)[1].view)
    ace, nine = evaluation.of(play("Ah")), evaluation.of(play("9s"))
    reason = next(review._differences(match.view(0), ace._replace(reasons=()), nine))
    assert reason.why is Why.CONTRACT_ODDS
    assert reason.percent > 30 > reason.risk


def test_noise_is_not_a_mistake():
    """Three cards of one strength can differ only by luck."""
    for seed, card in enumerate(("3c", "3d", "3s")):
        match = played("mineiro", ("3c 3d 3s", "4d 5d 6d"), f"0 play {card}")
        [choice] = decisions(match, 0)
        assert review.judged("mineiro", choice) is None
        worths = evaluate("mineiro", choice.view, seed, batches=3)
        lead, error = worths.of(play("3c")).lead_over(worths.of(play("3d")))
        assert abs(lead) <= max(3.5 * error, 0.02)


def test_only_the_persons_own_moves_are_decisions():
    opening = ("0 bid 1", "1 pass", "2 pass", "3 pass")
    first = ("0 play Kh", "1 play Jh", "2 play 9h", "3 play Js")
    second = ("0 play Ac", "1 play 9c", "2 play Tc", "3 play Qc")
    away, back = Noted(0, "timed-out"), Noted(0, BACK)
    match = played("cruce", CRUCE, *opening, away, back, *first, away, *second, back, "0 play Ah")
    assert [str(each.move) for each in decisions(match, 0)] == ["bid 1", "play Ah"]
    assert [str(each.move) for each in decisions(match, 0, taps=1)] == ["play Ah"]


def test_an_answer_for_a_partner_is_the_answerers():
    hands = ("4d 5d 6d", "4s 5s 6s", "4h 5h 6h", "4c 7h As")
    match = played("mineiro", hands, "0 raise", Noted(3, FOR_PARTNER), "1 decline")
    [choice] = decisions(match, 3)
    assert (decisions(match, 1), choice.place) == ([], 2)
    assert review.judged("mineiro", choice).cost > 0.1


def test_a_long_match_gives_a_bounded_number_of_decisions():
    deal = played("cruce", CRUCE).log[0]
    passes = [Moved((n + s) % 4, Move("pass")) for n in range(200) for s in range(4)]
    log = [entry for n in range(200) for entry in (deal, *passes[4 * n : 4 * n + 4])]
    found = review.decisions("cruce", Setup(), log, 0, 1000)
    assert (len(found), found[-1].deal) == (review.MOST_DECISIONS + 1, 200)


def _sample(game, count):
    found = [m for seed in range(12) for m in random_positions(GAMES[game], seed, deals=2)]
    asked = (m for m in found if m.waiting and m.view(m.waiting[0]).hand)
    return Random(0).sample(list(asked), count)


def _again(match, seed):
    log = redealt(match.game.key, match.setup, match.log, match.waiting[0], seed)
    return Match.start(match.game, match.setup, log)


@pytest.mark.parametrize("game", GAMES)
def test_try_again_keeps_the_view_and_deals_the_rest_afresh(game):
    changed = 0
    for match in _sample(game, 20):
        again, seat = _again(match, 1), match.waiting[0]
        assert again.view(seat) == match.view(seat)
        changed += list(map(set, again.state.hands)) != list(map(set, match.state.hands))
    assert changed >= 12


@pytest.mark.parametrize("game", ["paulista", "mineiro", "argentino", "uruguayo", "touti"])
def test_the_new_hands_owe_nothing_to_the_real_ones(game):
    compared = 0
    for match in _sample(game, 10):
        if other := random_play.redealt(match, match.waiting[0], Random(0)):
            compared += 1
            hands = [list(map(set, _again(each, 5).state.hands)) for each in (match, other)]
            assert hands[0] == hands[1]
    assert compared


def test_a_reshuffled_discard_is_not_left_where_it_really_went():
    setup = Setup(10, {"all_play_first": 1})
    games = (random_positions(GAMES["toruro"], seed, 1, setup) for seed in range(50))
    match, card, holder = next(
        (match, card, other)
        for positions in games
        for match in positions
        if match.waiting and match.state.playing
        for card in match.view(match.waiting[0]).discarded
        for other, hand in enumerate(match.state.hands)
        if card in hand and other != match.waiting[0]
    )
    found = Counter(card in _again(match, seed).state.hands[holder] for seed in range(12))
    assert found[False] > found[True]
