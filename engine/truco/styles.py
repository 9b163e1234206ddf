"""What tells one style of Truco from another, and the strength of its cards."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from engine.cards import FRENCH_40, SPANISH_40, Card, Cards, Pack, rank_of, suit_of

_WEAKEST_FIRST = {
    "french": ("4", "5", "6", "7", "Q", "J", "K", "A", "2", "3"),
    "spanish": ("4", "5", "6", "7", "10", "11", "12", "1", "2", "3"),
}
_TOP_SUITS_BEST_FIRST = "chsd"
_LOW_RANKS = 4  # those that a clean pack leaves out
_SPARE_PIEZA = "12"
# From the best card down. The 1s of espadas and bastos share a gesture, and so do the two 7s.
_PIEZA_GESTURES = (1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 9, 10, 11)
_GESTURES = (1, 2, 3, 4, 5, 6, 7, 8)


@dataclass(frozen=True, eq=False)
class Style:
    key: str
    pack: Pack
    target: int
    stakes: tuple[int, ...]
    calls: tuple[str, ...]  # the call that asks for each stake after the first
    fixed_tops: Cards  # best first; empty where a turn-up sets them
    pieza_ranks: tuple[str, ...] = ()  # best first: in the turn-up's suit, these beat the tops

    @property
    def gestures(self) -> str:
        """Which set of gestures its signals use."""
        return self.key if self.pieza_ranks else self.pack.style

    @property
    def ranks(self) -> tuple[str, ...]:
        """Weakest first, top cards aside."""
        return _WEAKEST_FIRST[self.pack.style]


PAULISTA = Style(
    "paulista", FRENCH_40, 12, (1, 3, 6, 9, 12), ("truco", "six", "nine", "twelve"), ()
)
MINEIRO = Style(
    "mineiro",
    FRENCH_40,
    12,
    (2, 4, 6, 10, 12),
    ("truco", "six", "ten", "twelve"),
    ("4c", "7h", "As", "7d"),
)
ARGENTINO = Style(
    "argentino",
    SPANISH_40,
    24,
    (1, 2, 3, 4),
    ("truco", "retruco", "vale-cuatro"),
    ("1e", "1b", "7e", "7o"),
)
URUGUAYO = replace(ARGENTINO, key="uruguayo", target=30, pieza_ranks=("2", "4", "5", "11", "10"))

STYLES: Mapping[str, Style] = {
    style.key: style for style in (PAULISTA, MINEIRO, ARGENTINO, URUGUAYO)
}


@cache
def pack_of(style: Style, clean: bool) -> Pack:
    """A clean pack has no 4 to 7, but for those that are always top cards."""
    if not clean:
        return style.pack
    low = {card for card in style.pack.cards if rank_of(card) in style.ranks[:_LOW_RANKS]}
    return replace(style.pack, left_out=frozenset(low.difference(style.fixed_tops)))


@cache
def piezas_of(style: Style, turn_up: Card | None) -> Cards:
    """Best first. The 12 takes the place of one that is turned up."""
    if turn_up is None:
        return ()
    ranks = (_SPARE_PIEZA if rank == rank_of(turn_up) else rank for rank in style.pieza_ranks)
    return tuple(rank + suit_of(turn_up) for rank in ranks)


@cache
def top_cards(style: Style, turn_up: Card | None, clean: bool = False) -> Cards:
    """Best first."""
    if turn_up is None or style.fixed_tops:
        return piezas_of(style, turn_up) + style.fixed_tops
    ranks = style.ranks[_LOW_RANKS:] if clean else style.ranks
    rank = ranks[(ranks.index(rank_of(turn_up)) + 1) % len(ranks)]
    return tuple(rank + suit for suit in _TOP_SUITS_BEST_FIRST)


@cache
def strengths(style: Style, turn_up: Card | None, clean: bool = False) -> Mapping[Card, int]:
    """0 to 9 for the plain ranks, 10 to 13 for the top cards, and 14 to 18 for piezas."""
    plain = {card: style.ranks.index(rank_of(card)) for card in pack_of(style, clean).cards}
    tops = reversed(top_cards(style, turn_up, clean))
    return plain | {card: strength for strength, card in enumerate(tops, len(style.ranks))}


def gesture(style: Style, turn_up: Card | None, card: Card, clean: bool = False) -> int:
    """Which of the style's gestures shows this card: 1 for the best, the last for a low one."""
    strength = strengths(style, turn_up, clean)
    numbers = _PIEZA_GESTURES if style.pieza_ranks else _GESTURES
    return numbers[min(max(strength.values()) - strength[card], len(numbers) - 1)]
