"""Playing a move out in sampled deals, to find one that the cards prove better."""

from collections.abc import Iterable, Sequence

from engine.cards import Cards
from engine.moves import Move
from engine.players.truco.open_cards import OpenCards

# A smaller gain may be worth less than what the strategy's card hides from the opponents.
_TELLING_GAIN = 0.15
# A card that has gained nothing in this many deals is given up, to save time.
_PATIENCE = 12


def surely_better_card(
    cards: OpenCards, deals: Iterable[Sequence[Cards]], chosen: Move, others: Sequence[Move]
) -> Move | None:
    """A card that wins every deal that the chosen one wins, and a telling share more."""
    gains, dealt = dict.fromkeys(others, 0), 0
    for hands in deals:
        dealt += 1
        chosen_wins = cards.we_win(hands, chosen)
        for other in list(gains):
            gain = cards.we_win(hands, other) - chosen_wins
            gains[other] += gain
            if gain < 0 or (dealt >= _PATIENCE and not gains[other]):
                del gains[other]
        if not gains:
            return None
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] > _TELLING_GAIN * dealt else None


def always_better_card(
    cards: OpenCards, deals: Iterable[Sequence[Cards]], chosen: Move, others: Sequence[Move]
) -> Move | None:
    """A card that wins every deal, where the chosen one wins none. It is quick to say no."""
    found = None
    for hands in deals:
        if cards.we_win(hands, chosen):
            return None
        others = [other for other in others if cards.we_win(hands, other)]
        if not others:
            return None
        found = others[0]
    return found


def sure_winner(winners: Iterable[int | None]) -> int | None:
    """The team that all these outcomes agree on."""
    winners = iter(winners)
    first = next(winners, None)
    return first if first is not None and all(other == first for other in winners) else None


def after_evidence(chance: float, times: float) -> float:
    """The chance whose odds are that many times as good."""
    return chance * times / (chance * times + 1 - chance)


def mostly(outcomes: Iterable[bool], share: float, most: int) -> bool:
    """Whether over that share are true, of at most `most`. It is quick to say no."""
    lost = count = 0
    for won in outcomes:
        lost, count = lost + (not won), count + 1
        if lost >= (1 - share) * most:
            return False
    return lost < (1 - share) * count


def sure_outcome(cards: OpenCards, deals: Iterable[Sequence[Cards]]) -> bool | None:
    """Whether our side takes the hand, if all the deals agree."""
    won = sure_winner(map(cards.we_win, deals))
    return None if won is None else bool(won)


def spoils_a_sure_win(
    before: OpenCards, after: OpenCards, deals: Iterable[Sequence[Cards]]
) -> bool:
    """Whether every deal is won as things stand, and lost after the change."""
    dealt = False
    for hands in deals:
        if not before.we_win(hands) or after.we_win(hands):
            return False
        dealt = True
    return dealt
