"""The searches' own models of the rules agree with the engine."""

from collections.abc import Sequence
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import suit_of
from engine.dealing import shuffle_with
from engine.events import Kind
from engine.game import Setup
from engine.games import GAMES
from engine.match import Match, Moved
from engine.moves import PASS, Move, bid, play
from engine.players import decide
from engine.players.tricks.auction.by_rule import by_the_book
from engine.players.tricks.auction.hand_value import trumps_first
from engine.players.tricks.auction.lanes import Grid, Tally, first, picker
from engine.players.tricks.auction.layout import Layout, layout_for, resume
from engine.players.tricks.auction.outlook import Outlook
from engine.players.tricks.auction.playout import Playout
from engine.players.tricks.auction.trials import Contract, try_contracts
from engine.players.tricks.toruro import model, tactics
from engine.players.tricks.toruro.inference import Guess
from engine.players.tricks.toruro.playout import Playout as ToruroPlayout
from engine.tricks.toruro_state import Stage
from tests.engine.players.tricks_tables import TABLES, turns

AUCTIONS = [table for table, (key, _) in TABLES.items() if key != "toruro"]
WAYS_TO_PLAY = ["cruce", "cruce-2", "cruce-3", "touti", "touti-must-beat"]
LANES = 6

seeds = st.integers(0, 2**32)


def examples(count: int) -> settings:
    return settings(max_examples=count, deadline=None, derandomize=True, database=None)


def any_seat(table: str, random: Random) -> int:
    return random.randrange(TABLES[table][1].seats)


def contracted(table: str, random: Random, bidder: int) -> Match:
    """A fresh deal, just after the bidding."""
    key, setup = TABLES[table]
    match = Match.start(GAMES[key], setup).dealt(shuffle_with(random))
    amount = random.choice(match.game.bid_range[:6])
    while match.state.phase == "bidding":
        seat = match.waiting[0]
        match = match.then(Moved(seat, bid(amount) if seat == bidder else PASS))
    return match


def after(match: Match, move: Move) -> Match:
    return match.then(Moved(match.waiting[0], move))


def in_lanes(layout: Layout, cards_by_lane: Sequence[Sequence[str]]) -> Grid:
    holding = dict.fromkeys(layout.spots, 0)
    for lane, cards in enumerate(cards_by_lane):
        for card in cards:
            holding[card] |= 1 << lane
    return layout.spread(holding)


def hands_of(layout: Layout, matches: Sequence[Match]) -> list[Grid]:
    """And after the hands, each card of the stock."""
    piles = [[*match.state.hands, *zip(match.state.stock)] for match in matches]
    return [in_lanes(layout, by_lane) for by_lane in zip(*piles, strict=True)]


def totals(match: Match) -> list[int]:
    return [sum(parts) for parts in zip(match.state.points, match.state.bonuses, strict=True)]


def play_alongside(layout: Layout, playout: Playout, matches: list[Match], random: Random) -> None:
    """Random cards to the end of the deal: the same ones are legal, and the same score results."""
    starts = list(matches)
    while not playout.over:
        cards = []
        for lane, match in enumerate(matches):
            legal = [move.cards[0] for move in match.game.legal(match.state, match.waiting[0])]
            if match.state.trump:
                assert set(layout.cards(playout.legal(), lane)) == set(legal)
            else:
                legal = [card for card in legal if suit_of(card) == layout.suits[0]]
            cards.append([random.choice(legal)])
            matches[lane] = after(match, play(*cards[-1]))
        playout.lay(in_lanes(layout, cards))
    taken = zip(*(points.values(len(matches)) for points in playout.points), strict=True)
    for start, end, points in zip(starts, matches, taken, strict=True):
        assert end.state.deal_over
        assert [sum(parts) for parts in zip(totals(start), points, strict=True)] == totals(end)
        view = start.view(start.waiting[0])
        outlook = Outlook(start.game, view, view.bidder % len(view.score), view.bid)
        assert tuple(outlook.score(points)) == end.state.score


@pytest.mark.parametrize("table", AUCTIONS)
@examples(8)
@given(seed=seeds)
def test_deals_played_side_by_side_follow_the_engine(table: str, seed: int) -> None:
    random, matches = Random(seed), []
    game, bidder = GAMES[TABLES[table][0]], any_seat(table, random)
    trump = random.choice(game.pack.suits)
    while len(matches) < LANES:
        match = contracted(table, random, bidder)
        if match.state.phase == "naming":
            matches.append(after(match, Move("trump", suit=trump)))
        elif trump in map(suit_of, match.state.hands[bidder]):
            matches.append(match)
    view = matches[0].view(matches[0].waiting[0])
    layout = layout_for(game, view.must_beat, trump, view.seats)
    playout = resume(layout, view, hands_of(layout, matches), first(LANES))
    play_alongside(layout, playout, matches, random)


@pytest.mark.parametrize("table", WAYS_TO_PLAY)
@examples(30)
@given(seed=seeds)
def test_a_playout_resumed_in_mid_deal_follows_the_engine(table: str, seed: int) -> None:
    random = Random(seed)
    match = contracted(table, random, any_seat(table, random))
    for _ in range(random.randrange(1, len(match.game.pack.cards))):
        match = after(match, random.choice(match.game.legal(match.state, match.waiting[0])))
    view = match.view(match.waiting[0])
    layout = layout_for(match.game, view.must_beat, view.trump, view.seats)
    play_alongside(layout, resume(layout, view, hands_of(layout, [match]), 1), [match], random)


@pytest.mark.parametrize("table", WAYS_TO_PLAY)
@examples(6)
@given(seed=seeds)
def test_a_contract_on_trial_takes_what_the_rules_of_thumb_take_at_the_table(
    table: str, seed: int
) -> None:
    """There they see one hand, so this also shows that the playouts don't look at the others."""
    random = Random(seed)
    bidder = any_seat(table, random)
    match = contracted(table, random, bidder)
    view = match.view(bidder)
    layout = layout_for(match.game, view.must_beat, "", view.seats)
    naming = random.choice(view.legal)
    opening = naming.cards[0] if naming.cards else None
    named = suit_of(opening) if opening else naming.suit
    contract = Contract(bidder, [int(suit == named) for suit in layout.suits], opening)
    [[points]] = try_contracts(layout, view, hands_of(layout, [match]), 1, [contract])
    match = after(match, naming)
    while match.waiting:
        match = after(match, by_the_book(match.game, match.view(match.waiting[0])))
    assert list(points) == totals(match)


@examples(20)
@given(seed=seeds)
def test_each_lane_moves_its_own_trumps_to_the_front(seed: int) -> None:
    random, game = Random(seed), GAMES["touti"]
    hands = [random.sample(game.pack.cards, 10) for _ in game.pack.suits]
    moved = trumps_first(in_lanes(layout_for(game, False, ""), hands), [1, 2, 4, 8])
    for lane, (suit, hand) in enumerate(zip(game.pack.suits, hands, strict=True)):
        assert set(layout_for(game, False, suit).cards(moved, lane)) == set(hand)


@examples(40)
@given(
    sums=st.lists(st.tuples(st.integers(0, 50), st.integers(0, 255)), max_size=5),
    bar=st.integers(-5, 300),
)
def test_a_tally_counts_in_each_lane(sums: list[tuple[int, int]], bar: int) -> None:
    tally, floor = Tally(), Tally()
    for amount, lanes in sums:
        tally.add(amount, lanes)
    counts = [sum(amount for amount, lanes in sums if lanes >> lane & 1) for lane in range(8)]
    assert list(tally.values(8)) == counts
    assert tally.reaches(bar, 255) == sum(1 << at for at in range(8) if counts[at] >= bar)
    floor.add(30, 255)
    assert floor.raise_to(tally) == sum(1 << at for at in range(8) if counts[at] > 30)
    assert list(floor.values(8)) == [max(count, 30) for count in counts]


def test_picked_lanes_keep_their_order() -> None:
    assert picker([3, 0, 0, 1], 4)(0b0011) == 0b1110


@examples(60)
@given(seed=seeds, table=st.sampled_from([table for table in TABLES if table not in AUCTIONS]))
def test_toruro_allows_and_awards_what_the_engine_does(table: str, seed: int) -> None:
    for match in turns(table, "random", seed):
        view = match.view(match.waiting[0])
        if view.stage is not Stage.PLAYING:
            continue
        number, hand = model.numbering_in(view), model.own_hand(view)
        legal = model.numbers(view, *(move.cards[0] for move in view.legal))
        if not view.table:
            assert model.leads(hand) == legal
            continue
        led, best = view.table[0].card, dict(view.table)[view.winning]
        assert model.answers(hand, number[led], number[best], view.must_beat) == legal
        beats = match.game.rules(match.state).beats
        for card in view.hand:
            assert model.beats(number[card], number[best]) == beats(card, best)


@examples(40)
@given(seed=seeds, seats=st.integers(3, 5), must_beat=st.booleans())
def test_a_toruro_playout_ends_as_medium_does_at_the_table(
    seed: int, seats: int, must_beat: bool
) -> None:
    game, setup = GAMES["toruro"], Setup(seats, {"must_beat": must_beat, "deal_limit": 1})
    match = Match.start(game, setup).dealt(shuffle_with(Random(seed)))
    view, state = match.view(0), match.state
    number = model.numbering_in(view)
    pack = [number[card] for card in (*sum(state.hands, ()), *state.stock)]
    playout = ToruroPlayout(Guess({}, pack[::-1], []), must_beat, Random(0))
    playout.speak(state.order)
    while match.waiting:
        match = after(match, decide("toruro", "medium", match.view(match.waiting[0]), 0).move)
    assert tuple(playout.hands) == match.state.players
    if len(playout.hands) > 1:
        for seat in match.state.players:
            playout.exchange(seat)
        assert playout.play(match.state.players[0]) == [t.winner for t in match.state.tricks]


def test_a_toruro_playout_remakes_the_stock_from_the_cards_that_the_engine_does() -> None:
    before = None
    for match in turns("toruro-10", "medium", 0):
        if any(event.kind is Kind.RESHUFFLED for event in match.state.events):
            break
        before = match
    state, view = before.state, before.view(before.waiting[0])
    hand, stock = model.own_hand(view), model.numbers(view, *state.stock)
    thrown = model.numbers(view, *(card for _, card in state.thrown))
    kept = tactics.keepers(hand)
    drawn = set()
    for seed in range(100):
        playout = ToruroPlayout(Guess({0: hand}, [*stock], [*thrown]), True, Random(seed))
        playout.exchange(0)
        assert len(set(playout.hands[0])) == 3
        drawn.update(playout.hands[0])
    remade = next(entry.stock for entry in match.log[1:] if hasattr(entry, "stock"))
    assert {*kept, *stock} < drawn <= {*kept, *stock, *model.numbers(view, *remade)}
