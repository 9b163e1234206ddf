"""Toruro. Cards are solved; staying and exchanging are held to what no draw can change."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from benchmarks.blunders.judging import Blunder, Family, beaten, open_cards
from engine.cards import Card, suit_of
from engine.game import AnyGame, Setup
from engine.match import Match
from engine.moves import PASS, Move, offered
from engine.players.tricks.clues import plays_by_trick, ruled_out
from engine.tricks.toruro import STAY, Toruro
from engine.tricks.toruro_state import Stage, ToruroState, ToruroView

_DEALS = 60
_MOST_PLAYERS_SOLVED = 6


def _setup(game: AnyGame, random: Random) -> Setup:
    options = {option.key: int(random.random() < 0.3) for option in game.options}
    return Setup(
        random.choice(game.seat_counts), options | {"deal_limit": random.choice((0, 1, 15))}
    )


def _judge(match: Match, move: Move, random: Random) -> Blunder | None:
    game, seat = match.game, match.waiting[0]
    view, power = match.view(seat), match.game.rules(match.state).power  # type: ignore[attr-defined]
    assert isinstance(game, Toruro)
    assert isinstance(view, ToruroView)
    if view.stage is Stage.STAYING:
        sure = any(suit_of(c) == view.trump and power[c] == len(game.ranks) for c in view.hand)
        return Blunder("pass", STAY) if sure and move == PASS else None
    if view.stage is Stage.EXCHANGING:
        # Keeping the higher card of a suit, or a trump for a plain card, leaves the draw as it is.
        for thrown in move.cards:
            for kept in set(view.hand).difference(move.cards):
                lower = suit_of(kept) == suit_of(thrown) and power[kept] < power[thrown]
                if lower or suit_of(kept) != view.trump == suit_of(thrown):
                    better = move._replace(cards=tuple({*move.cards, kept} - {thrown}))
                    assert offered(better, view.legal)
                    return Blunder("exchange", better, in_every_deal=False)
        return None
    if len(view.players) > _MOST_PLAYERS_SOLVED and not view.tricks:
        return None
    deals = islice(_deals(game, match.state, view, random), _DEALS)
    solved = open_cards(game, deals, lambda end: game.standing(end)[seat])
    return beaten(f"card with {len(view.hand)} left", move, view.legal, solved)


def _deals(
    game: Toruro, state: ToruroState, view: ToruroView, random: Random
) -> Iterator[ToruroState]:
    seen = {view.turn_up, *view.hand, *(c for plays in plays_by_trick(view) for _, c in plays)}
    unseen: list[Card] = [card for card in game.pack.cards if card not in seen]
    barred = set(ruled_out(view, game.rules(state), unseen))
    for _ in range(10 * _DEALS):
        left, hands = random.sample(unseen, len(unseen)), []
        for seat, held in enumerate(view.held):
            fitting = (card for card in left if (seat, card) not in barred)
            hands.append(view.hand if seat == view.seat else tuple(islice(fitting, held)))
            left = [card for card in left if card not in hands[-1]]
        if tuple(map(len, hands)) == view.held:
            yield state._replace(hands=tuple(hands))


FAMILY = Family(_setup, _judge)
