"""The hard player of Toruro. Each exchange and card is played out on the same guessed deals."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from operator import mul, sub
from random import Random

from engine.cards import SPANISH_40
from engine.moves import Move, Moves
from engine.players.decision import Decision
from engine.players.tricks.toruro import tactics
from engine.players.tricks.toruro._habits import whims
from engine.players.tricks.toruro.closing import careful_word
from engine.players.tricks.toruro.inference import Guess, guesses
from engine.players.tricks.toruro.model import (
    TRUMPS,
    Hand,
    beats,
    numbering_in,
    numbers,
    own_hand,
    without,
)
from engine.players.tricks.toruro.playout import Playout, Takers
from engine.seats import around
from engine.tricks.toruro import STAY
from engine.tricks.toruro_state import POTS, Stage, ToruroView

_ROUNDS = 10
_DEALS_A_ROUND = 60
_FEWEST_DEALS_A_ROUND = 3
_SMALL_TABLE = 5
_HEAD_TO_HEAD = 2
# A choice is dropped once it trails the best by this many standard errors.
_CLEARLY_WORSE = 4


@dataclass
class _Trial:
    move: Move
    finish: Callable[[Playout], Takers]
    gains: list[int] = field(default_factory=list)
    deals_with_a_pot: int = 0


def hard(view: ToruroView, random: Random, effort: float) -> Decision:
    """Its chance is that of taking a pot; when it passes, that of taking one had it stayed."""
    if view.stage is Stage.SPLITTING:
        return Decision(_split(view))
    if len(view.legal) == 1:
        return Decision(view.legal[0])
    if view.stage is Stage.STAYING:
        return careful_word(view)
    trials = [_Trial(move, _finisher(view, move)) for move in _candidates(view)]
    running, deals = trials, guesses(view, random)
    for _ in range(_ROUNDS):
        _run(view, running, islice(deals, _deals_a_round(view.seats, effort)), random)
        best = max(running, key=lambda trial: sum(trial.gains))
        running = [trial for trial in running if not _clearly_worse(trial, best)]
        if len(running) == 1:
            break
    return Decision(best.move, best.deals_with_a_pot / len(best.gains))


def chips_by_move(
    view: ToruroView, moves: Moves, count: int, random: Random
) -> list[tuple[float, float]]:
    """For each: the chips that this seat can expect, and its chance of taking a pot."""
    trials = [_Trial(move, _finisher(view, move)) for move in moves]
    _run(view, trials, islice(guesses(view, random), count), random)
    return [(sum(t.gains) / count / view.seats, t.deals_with_a_pot / count) for t in trials]


def chips_by_split(
    view: ToruroView, splits: Moves, count: int, random: Random
) -> list[tuple[float, float]]:
    """The same for ways to split a lulo, counting only the chips that come back from it."""
    order, taken = around(view.lead, view.seats), []
    for _ in range(count):
        turned = replace(view, turn_up=random.choice(SPANISH_40.cards))
        stock = list(numbering_in(turned).values())
        random.shuffle(stock)
        playout = Playout(Guess({}, stock, []), view.must_beat, random)
        taken.append([seat == view.seat for seat in _after_speaking(order, order, {}, playout)])
    chance = sum(map(any, taken)) / count
    shares = [sum(pot) / count for pot in zip(*taken, strict=True)]
    return [(sum(map(mul, split.numbers, shares)), chance) for split in splits]


def _run(view: ToruroView, trials: list[_Trial], deals: Iterable[Guess], random: Random) -> None:
    seat, taken = view.waiting[0], [trick.winner for trick in view.tricks]
    habits = list(enumerate(whims(view))) if view.stage is Stage.STAYING else []
    for guess in deals:
        fixed = {other: whim > 0 for other, whim in habits if whim and random.random() < abs(whim)}
        for trial in trials:
            playout = Playout(guess, view.must_beat, random, fixed)
            takers = taken + trial.finish(playout)
            trial.gains.append(_chips(view, takers, playout.hands))
            trial.deals_with_a_pot += seat in takers


def _deals_a_round(seats: int, effort: float) -> int:
    """Fewer at a large table, where a deal takes longer and the choices are closer."""
    deals = min(_DEALS_A_ROUND, _DEALS_A_ROUND * _SMALL_TABLE**2 // seats**2)
    return max(round(deals * effort), _FEWEST_DEALS_A_ROUND)


def _split(view: ToruroView) -> Move:
    return Move("split", numbers=(0, 0, view.lulos[0].amount))


def _candidates(view: ToruroView) -> Moves:
    """Cheapest first, which settles ties."""
    cost = {move: sorted(map(tactics.worth, numbers(view, *move.cards))) for move in view.legal}
    moves = sorted(view.legal, key=cost.__getitem__)
    if view.stage is Stage.EXCHANGING:
        moves = [move for move in moves if not _wasteful(view, move)] or moves
    return tuple(moves)


def _wasteful(view: ToruroView, exchange: Move) -> bool:
    """It throws a trump, or a card above one of the same suit that it keeps.

    Against one rival, four new cards are often better than a lone low trump.
    """
    hand, thrown = own_hand(view), numbers(view, *exchange.cards)
    kept = [card for card in hand if card not in thrown]
    if not kept and len(view.players) == _HEAD_TO_HEAD and tactics.has_lone_low_trump(hand):
        return False
    return any(card >= TRUMPS or any(beats(card, low) for low in kept) for card in thrown)


def _finisher(view: ToruroView, move: Move) -> Callable[[Playout], Takers]:
    seat, hand, parted = view.waiting[0], own_hand(view), numbers(view, *move.cards)
    order = around(view.lead, view.seats)
    later = order[order.index(seat) + 1 :]
    if view.stage is Stage.STAYING:
        return partial(_after_speaking, order, later, {seat: hand} if move == STAY else {})
    if view.stage is Stage.EXCHANGING:
        kept = tuple(card for card in hand if card not in parted)
        return partial(_after_exchanging, view, later, hand, kept)
    table = tuple(numbers(view, card)[0] for _, card in view.table) + parted
    leader = view.table[0].seat if view.table else seat
    return partial(_after_playing, {seat: without(hand, *parted)}, leader, table)


def _after_speaking(
    order: tuple[int, ...], later: tuple[int, ...], own: dict[int, Hand], playout: Playout
) -> Takers:
    playout.hands.update(own)
    playout.speak(later)
    players = [seat for seat in order if seat in playout.hands]
    if len(players) == 1:
        return players * len(POTS)
    for seat in players:
        playout.exchange(seat)
    return playout.play(players[0])


def _after_exchanging(
    view: ToruroView, later: tuple[int, ...], hand: Hand, kept: Hand, playout: Playout
) -> Takers:
    playout.hands[view.waiting[0]] = hand
    playout.exchange(view.waiting[0], kept)
    for seat in later:
        if seat in playout.hands:
            playout.exchange(seat)
    return playout.play(view.players[0])


def _after_playing(own: dict[int, Hand], leader: int, table: Hand, playout: Playout) -> Takers:
    playout.hands.update(own)
    return playout.play(leader, table)


def _chips(view: ToruroView, takers: Takers, players: Collection[int]) -> int:
    """In chips times seats. A lulo that will be paid goes to pots in which everyone has a share."""
    seat, total = view.waiting[0], sum(view.pots)
    won = sum(pot for pot, taker in zip(view.pots, takers, strict=True) if taker == seat)
    owed = total if seat in players and not won else 0
    lulos = len(players) - len(set(takers))
    if view.deal_limit:
        lulos = min(lulos, max(view.deal_limit - view.deal_number - len(view.lulos), 0))
    return (won - owed) * view.seats + lulos * total


def _clearly_worse(trial: _Trial, best: _Trial) -> bool:
    gaps = list(map(sub, best.gains, trial.gains))
    total, squares = sum(gaps), sum(gap * gap for gap in gaps)
    return total * total * len(gaps) > _CLEARLY_WORSE**2 * (squares * len(gaps) - total * total)
