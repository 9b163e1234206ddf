"""What hard concludes about the hidden cards from the bids and the play."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from engine.match import Match
from engine.players.tricks.auction.inference import likely_hands
from engine.players.tricks.auction.lanes import at_least, first, union
from engine.players.tricks.auction.sampling import deal_unseen, in_random_order
from engine.players.tricks.clues import ruled_out
from engine.players.tricks.toruro.inference import Guess, guesses
from engine.players.tricks.toruro.model import TRUMPS, numbers
from tests.engine.players.tricks_tables import stacked, turns

DEALS = 400

CRUCE = "Ah Th Kh Qh Ac 9s|Jh 9h Tc Kc Ad Js|As Ts Ks Qs Qc Td|Jc 9c Kd Qd Jd 9d"
TOUTI = (
    "1o 3o 12o 11o 7o 6o 1c 2c 2e 2b|10o 5o 3c 12c 7c 1e 7e 6e 7b 6b|"
    "4o 2o 11c 10c 6c 3e 12e 11e 5b 4b|5c 4c 10e 5e 4e 1b 3b 12b 11b 10b"
)


def share(match: Match, seat: int, cards: str) -> float:
    """Of the awaited seat's guesses, those in which `seat` holds any of these cards."""
    holdings = likely_hands(match.game, match.view(match.waiting[0]), DEALS, Random(1))
    return union(holdings[seat].get(card, 0) for card in cards.split()).bit_count() / DEALS


def toruro_guesses(match: Match) -> list[Guess]:
    return list(islice(guesses(match.view(match.waiting[0]), Random(1)), DEALS))


def test_a_suit_not_followed_is_not_held() -> None:
    match = stacked("touti", TOUTI, "bid 70, pass, pass, pass, trump o, 1o, 5o, 2o, 4c")
    assert share(match, 3, "10o 4o") == 0
    assert share(match, 2, "10o 4o") > 0.3


def test_a_card_that_was_not_beaten_could_not_be() -> None:
    match = stacked("cruce", CRUCE, "pass, pass, bid 1, pass, Qc, 9c")
    assert share(match, 3, "Tc Kc") == 0
    assert share(match, 1, "Tc Kc") > 0


def test_a_seat_that_did_not_trump_has_no_trumps() -> None:
    match = stacked("cruce", CRUCE, "pass, pass, bid 1, pass, As, 9d, 9s, Js, Td, Jd, Ac")
    assert share(match, 0, "Ts Ks Qs") == 0
    assert share(match, 2, "Ts Ks Qs") == 1


def test_a_marriage_places_the_other_card() -> None:
    assert share(stacked("cruce", CRUCE, "bid 2, pass, pass, pass, Qh"), 0, "Kh") == 1


def test_a_king_led_without_a_marriage_denies_the_queen() -> None:
    match = stacked("cruce", "Kc 9h|Ah|Qc|", "bid 1, pass, pass, pass, Kc")
    assert share(match, 0, "Qc") == 0


def test_a_ghna_places_both_cards() -> None:
    moves = "bid 70, pass, pass, pass, trump o, 1o, 5o, 2o, 4c, 2b"
    match = stacked("touti", TOUTI, moves)
    assert share(match, 0, "12o") == share(match, 0, "11o") == 1


def test_a_high_bid_suggests_a_marriage_and_a_low_bid_or_a_pass_denies_one() -> None:
    def married(word: str) -> float:
        match = stacked("cruce", CRUCE, word)
        held = likely_hands(match.game, match.view(1), DEALS, Random(1))[0]
        return union(held["K" + suit] & held["Q" + suit] for suit in "hsd").bit_count() / DEALS

    assert married("bid 3") > 0.6
    assert married("bid 1") < 0.15
    assert married("pass") < 0.15


@pytest.mark.parametrize("table", ["cruce", "cruce-2", "cruce-3", "touti", "touti-must-beat"])
def test_guesses_are_whole_deals_and_the_true_one_is_never_ruled_out(table: str) -> None:
    for match in islice(turns(table, "random", 5), 0, None, 2):
        view, hands = match.view(match.waiting[0]), match.state.hands
        unseen = [card for card in sum(hands, match.state.stock) if card not in view.hand]
        if table != "cruce-2":
            barred = ruled_out(view, match.game.rules(match.state), unseen)
            assert not any(card in hands[seat] for seat, card in barred)
        holdings, every = likely_hands(match.game, view, 8, Random(1)), first(8)
        for holding, held in zip(holdings, view.held + (1,) * view.stock, strict=True):
            assert at_least(holding.values(), held + 1) == [every] * held + [0]
        for card in unseen:
            assert at_least([holding.get(card, 0) for holding in holdings], 2) == [every, 0]


def test_every_deal_that_fits_is_about_as_likely() -> None:
    holders = {"a": (0, 1), "b": (0, 1, 2), "c": (0, 1, 2), "d": (1, 2), "e": (0, 1, 2)}
    holdings = deal_unseen(holders, [2, 2, 1], 6000, Random(1))
    deals = Counter(
        tuple(seat for card in holders for seat in range(3) if holdings[seat][card] >> lane & 1)
        for lane in range(6000)
    )
    assert all(seat in holders[c] for deal in deals for c, seat in zip(holders, deal, strict=True))
    assert len(deals) == 15
    assert 330 < min(deals.values()) <= max(deals.values()) < 470


def test_every_order_of_a_stock_is_about_as_likely() -> None:
    every, odd = first(6000), int("10" * 3000, 2)
    pile = in_random_order({"a": every, "b": odd, "c": every, "d": every ^ odd}, 3, 6000, Random(1))
    orders = Counter(
        "".join(card for place in pile for card, lanes in place.items() if lanes >> lane & 1)
        for lane in range(6000)
    )
    assert {"".join(sorted(order)) for order in orders} == {"abc", "acd"}
    assert len(orders) == 12
    assert 430 < min(orders.values()) <= max(orders.values()) < 570


def test_with_a_stock_a_marriage_is_still_held_and_a_suit_not_followed_may_be() -> None:
    moves = "bid 2, pass, Kh, 9d, 9c, Jc"
    match = stacked("cruce", "Kh Qh 9c Ah Ac Ad As Td|9d Jc", moves, stock="9s Js Jd Qd")
    assert share(match, 0, "Qh") == 1
    match = stacked("cruce", "Kh Qh 9c Ah Ac Ad As Td|9d Jc", "bid 2, pass, Kh, 9d")
    assert share(match, 1, "Th Jh 9h") > 0.5


def test_a_queen_led_without_a_marriage_puts_the_king_in_the_stock_or_the_last_draw() -> None:
    hands, stock = "Qh 9c Jc Qc Jd Qd Js Qs|9d Ac Ad As Td Tc Ts 9s", "Kc Kd"
    assert share(stacked("cruce", hands, "bid 1, pass, Qh", stock=stock), 0, "Kh") == 0
    later = stacked("cruce", hands, "bid 1, pass, Qh, 9d, 9c", stock=stock)
    assert 0.03 < share(later, 0, "Kh") < 0.3


def test_a_toruro_player_who_neither_followed_nor_trumped_holds_neither() -> None:
    moves = "stay, stay, stay, keep, keep, keep, 1c, 2e"
    match = stacked("toruro", "1c 4b 5b|2e 4e 6b|2o 3c 7b", moves, turn_up="4o")
    view = match.view(2)
    barred = numbers(view, *(c for c in match.game.pack.cards if c[-1] in "oc" and c != "4o"))
    assert all(set(guess.hands[1]).isdisjoint(barred) for guess in toruro_guesses(match))


def test_in_toruro_staying_suggests_trumps_and_passing_denies_them() -> None:
    found = toruro_guesses(stacked("toruro", "||1c 2c 4c||", "stay, pass", turn_up="4o"))
    assert sum(max(guess.hands[0]) >= TRUMPS for guess in found) > 0.8 * DEALS
    assert sum(max(guess.thrown) >= TRUMPS for guess in found) < 0.4 * DEALS


def test_toruro_guesses_use_each_unseen_card_once_across_a_reshuffle() -> None:
    for match in turns("toruro-10", "random", 1):
        view = match.view(match.waiting[0])
        hands, stock, thrown = next(guesses(view, Random(1)))
        cards = [*sum(hands.values(), ()), *stock, *thrown]
        shown = numbers(view, *view.hand, *(c for e in view.events[2:] for c in e.cards))
        assert len(set(cards)) == len(cards)
        assert set(cards).isdisjoint(shown)
        for seat, hand in hands.items():
            assert len(hand) == view.held[seat]
            assert set(numbers(view, *match.state.hands[seat])) <= set(cards)
