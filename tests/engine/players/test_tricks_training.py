"""The trainer plays the engine's games, and its networks are the ones that the players run."""

from copy import deepcopy
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from engine.dealing import shuffle_with
from engine.events import Event, Kind
from engine.game import Deal, Setup
from engine.games import GAMES
from engine.match import Match, Moved
from engine.moves import PASS, Move, bid, play
from engine.players import decide
from engine.players.tricks._trained import auction, auction_inputs
from engine.players.tricks._trained.network import ONE, layers_of, shipped
from engine.players.tricks.auction._bookish import CHANCES
from engine.players.tricks.auction._expecting import expected, play_on
from engine.players.tricks.auction._judgement import parsed
from engine.players.tricks.auction._judgement import shipped as shipped_cards
from engine.players.tricks.auction.by_rule import by_the_book
from engine.players.tricks.auction.layout import layout_for
from scripts.train_tricks import ARENAS
from scripts.tricks_training.auction import Auction
from scripts.tricks_training.auction_arena import points_taken
from scripts.tricks_training.card_play import Course, auctioned, cards_module_for, improved
from scripts.tricks_training.deals import dealt, shuffled
from scripts.tricks_training.learner import OTHERS
from scripts.tricks_training.selfplay import Plan, train
from scripts.tricks_training.sheets import gauged, numbers_in
from scripts.tricks_training.trying import Style, Trying
from tests.engine.players.tricks_tables import stacked, turns

AUCTIONS = [
    pytest.param(name, arena, id=arena.variant.key)
    for name, arenas in ARENAS.items()
    if name != "toruro"
    for arena in dict.fromkeys(arenas)
]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "arena"), AUCTIONS)
def test_a_deal_in_training_goes_as_it_would_at_the_table(name, arena) -> None:
    (game, variant), random, count = arena, np.random.default_rng(1), 40
    deals = dealt(game, variant, np.full((count, variant.seats), Style.FROZEN), random)
    deals.habit[:], deals.bookish[:] = 0, CHANCES[0]
    cards = shuffled(variant, count, random)
    learners = {Style.FROZEN: arena.learner(0).load(layers_of(name))}
    Auction(deals, cards, learners, Trying(random)).run()
    scores, names = (
        deals.settled(points_taken(deals, cards))[0],
        list(layout_for(game, False, "").spots),
    )
    differing = 0
    for row, piles in enumerate(cards):
        held = [tuple(names[at] for at in np.flatnonzero(pile)) for pile in piles]
        rules = {"target": deals.target[row], "two_clear": deals.two_clear[row]}
        options = {key: int(value) for key, value in rules.items()} | {
            "must_beat": variant.must_beat
        }
        setup = Setup(variant.seats, options, tuple(deals.score[row].tolist()))
        match = Match.start(
            game, setup, [Deal(tuple(held[: variant.seats]), None, sum(held[variant.seats :], ()))]
        )
        while match.waiting:
            view = match.view(match.waiting[0])
            if view.phase == "bidding":
                move = auction.word(game, view).move
            elif view.trump:
                move = by_the_book(game, view)
            elif (view.bidder, view.bid) != (deals.bidder[row], deals.amounts(deals.bid[row])):
                break
            else:
                card = names[deals.naming[row]]
                move = play(card) if view.phase == "playing" else Move("trump", suit=card[-1])
            match = match.then(Moved(view.seat, move))
        differing += match.state.score != tuple(scores[row])
    assert differing <= 1  # the players round, which can tip a close bid


@pytest.mark.slow
@pytest.mark.parametrize("table", ["cruce", "cruce-3", "touti"])
def test_whole_numbers_give_what_the_trainer_computes(table: str) -> None:
    match = list(turns(table, "medium", 1))[1]
    game, view = match.game, match.view(match.waiting[0])
    layout, name = (
        layout_for(game, view.must_beat, "", view.seats),
        auction.name_of(game, view.seats),
    )
    suits = auction_inputs.suits(layout.grid(view.hand, 1))
    readings = auction_inputs.readings(layout.variant, auction.standing(game, view))
    learner = ARENAS[name][0].learner(0).load(layers_of(name))
    every = np.ones((1, len(layout.spots) + OTHERS), bool)
    floats = learner.judge(np.array(suits, bool).reshape(1, -1), gauged(1, readings), every)
    wholes = np.array(shipped(name).judge(suits, readings).worths) / ONE
    assert wholes == pytest.approx(floats[0, -OTHERS:], abs=0.02)


@pytest.mark.slow
def test_a_new_network_learns() -> None:
    arena = ARENAS["cruce_2"][0]
    learners = {Style.LEARNER: arena.learner(1)}

    def seating(count: int, seats: int, _random: object) -> np.ndarray:
        return np.tile([Style.LEARNER] + [Style.MEDIUM] * (seats - 1), (count, 1))

    def result() -> float:
        styles = seating(3000, arena.seats, None)
        return arena.play(styles, learners, Trying(np.random.default_rng(0))).worth[:, 0].mean()

    before = result()
    list(train(Plan([arena], seating, 48_000, 0.01), learners, 1))
    assert result() > before + 0.02


@pytest.mark.slow
def test_a_new_card_play_learns() -> None:
    arena = ARENAS["cruce"][0]
    course = Course(arena, arena.learner(1).load(layers_of("cruce")), 4000)
    (learned,) = improved(course, (), 1)
    written = {}
    exec(cards_module_for(learned), written)
    assert list(map(parsed, written["TERMS"])) == learned
    assert lead_over_the_book(course, learned) > lead_over_the_book(course, [[]] * 4) + 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "arena"), [each for each in AUCTIONS if each.values[1].seats == 4]
)
def test_the_shipped_card_play_beats_the_rules_of_thumb(name, arena) -> None:
    course = Course(arena, arena.learner(1).load(layers_of(name)), 0)
    assert lead_over_the_book(course, shipped_cards(arena.variant)) > 1.5


def lead_over_the_book(course, judgement) -> float:
    """In card points a deal, with the sides swapped on the same deals."""
    start, leads = auctioned(course, 3000, np.random.default_rng(2)), []
    for side in (0, 1):
        playout = deepcopy(start)
        theirs = playout.first_team_leads ^ playout.every * (1 - side)
        playout.bookish = [theirs, playout.every ^ theirs] * 2
        playout.lay(expected(playout, judgement, naming=playout.variant.melds_by_leading))
        play_on(playout, judgement)
        points = [numbers_in(tally, 3000).mean() for tally in playout.points]
        leads.append(points[side] - points[1 - side])
    return sum(leads) / 2


def first_words(*words: Move) -> tuple[Event, ...]:
    said = (Event(Kind.BID, 0, *w.numbers) if w.numbers else Event(Kind.PASSED, 0) for w in words)
    return tuple(event for word in said for event in (Event(Kind.DEALT, 3), word))


@pytest.mark.parametrize(
    ("earlier", "habit"),
    [
        (first_words(*[bid(2)] * 5), 1),
        (first_words(*[bid(2)] * 3), 0),
        (first_words(*[bid(2), PASS] * 9), 0),
        (first_words(*[PASS] * 6), -1),
        (first_words(*[PASS] * 3), 0),
    ],
)
def test_a_habit_is_believed_only_after_several_deals(earlier, habit: int) -> None:
    view = replace(stacked("cruce", "|||").view(0), earlier=earlier)
    assert auction.habits(view) == [habit, 0, 0, 0]


@pytest.mark.parametrize(("key", "amount"), [("cruce", 2), ("touti", 70)])
def test_hard_bids_otherwise_against_a_seat_that_always_bids(key: str, amount: int) -> None:
    game, changed = GAMES[key], 0
    for seed in range(60):
        match = Match.start(game, Setup()).dealt(shuffle_with(Random(seed)))
        view = match.then(Moved(0, bid(amount))).view(1)
        warned = replace(view, earlier=first_words(*[bid(amount)] * 6))
        changed += decide(key, "hard", view, 1).move != decide(key, "hard", warned, 1).move
    assert changed
