"""Re-dealing the cards that a seat can't see never changes its move."""

from collections.abc import Iterator, Sequence
from functools import reduce
from random import Random

import pytest

from engine.cards import Card
from engine.game import Deal, Setup
from engine.games import GAMES
from engine.match import Entry, Match, Moved
from engine.moves import Refused
from engine.players import LEVELS, decide
from engine.seats import partners_of
from engine.selfplay import positions
from engine.truco.state import TrucoState
from engine.truco.styles import STYLES
from tests.engine.players.truco_tables import drawn_setup


def first_hands(key: str) -> Iterator[Match]:
    """Each position of some opening hands, the last few of them on the brink of the match."""
    brink = STYLES[key].target - STYLES[key].stakes[0]
    for seed, score in enumerate([(0, 0)] * 10 + [(brink, 4), (4, brink), (brink, brink)]):
        setup = Setup(4, {"signals": seed % 2}, score)
        for match in positions(GAMES[key], setup, ["medium"] * 4, seed):
            if match.state.deal_over:
                break
            yield match


def other_tables(key: str) -> Iterator[Match]:
    """Some positions of two hands running, since the second may be duels."""
    random = Random(key)
    for seed, seats in enumerate((2, 4, 6, 6) * 2):
        setup = drawn_setup(GAMES[key], seats, random)
        for match in positions(GAMES[key], setup, ["medium"] * seats, seed):
            if match.deals > 2:
                break
            if not match.state.deal_over and random.random() < 0.5:
                yield match


def seen_by(state: TrucoState, seat: int) -> set[Card | None]:
    seen = {card for event in state.events for card in event.cards}
    if not state.blind:
        seen.update(state.dealt[seat])
    for partner in partners_of(seat, state.seats):
        seen.add(state.signals[partner])
        if state.eleven_team == seat % 2:
            seen.update(state.dealt[partner])
    return seen


def with_cards_swapped(log: Sequence[Entry], swaps: dict[Card, Card]) -> Iterator[Entry]:
    def swapped(cards: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(swaps.get(card, card) for card in cards)

    for entry in log:
        if isinstance(entry, Deal):
            yield entry._replace(hands=tuple(map(swapped, entry.hands)))
        elif isinstance(entry, Moved):
            yield Moved(entry.seat, entry.move._replace(cards=swapped(entry.move.cards)))
        else:
            yield entry


def redealt(match: Match, seat: int, random: Random) -> Match | None:
    """The same moves on other hidden cards, if some give the same announcements and signal."""
    seen, partners = seen_by(match.state, seat), partners_of(seat, match.setup.seats)
    hidden = [card for card in match.game.pack_for(match.setup.options).cards if card not in seen]
    dealt_at = max(at for at, entry in enumerate(match.log) if isinstance(entry, Deal))
    before = Match.start(match.game, match.setup, match.log[:dealt_at])
    for _ in range(20):
        swaps = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
        try:
            twin = reduce(Match.then, with_cards_swapped(match.log[dealt_at:], swaps), before)
        except Refused:  # another flor makes other moves legal
            continue
        same_signal = all(twin.state.signals[p] == match.state.signals[p] for p in partners)
        if same_signal and twin.state.events == match.state.events:
            return twin
    return None


@pytest.mark.parametrize("key", STYLES)
def test_other_hidden_cards_get_the_same_move(key: str) -> None:
    random, compared = Random(1), 0
    for seed, match in enumerate([*first_hands(key), *other_tables(key)]):
        seat = match.waiting[0]
        twin = redealt(match, seat, random)
        if twin is None or twin.state.hands == match.state.hands:
            continue
        compared += 1
        assert twin.view(seat) == match.view(seat)
        for level in LEVELS:
            decision = decide(key, level, match.view(seat), seed)
            assert decide(key, level, twin.view(seat), seed) == decision
    assert compared > 60
