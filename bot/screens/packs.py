"""Which pack a reader sees, and what its cards and suits are called."""

from bot.languages import Words
from engine.cards import Card, Pack, rank_of, suit_of

# The black suits ask to stay letters: as emojis they vanish on a dark screen.
_SIGNS = {"c": "♣\ufe0e", "d": "♦", "h": "♥", "s": "♠\ufe0e"}


def pack_style(words: Words, pack: Pack) -> str:
    """The style in which this reader sees the pack: for scenes, icons and names."""
    return pack.style


def rank_label(card: Card, style: str = "french") -> str:
    """As printed on the card."""
    return rank_of(card).replace("T", "10")


def suit_name(words: Words, pack: Pack, suit: str) -> str:
    return words(f"suit-{pack_style(words, pack)}-{suit}")


def card_name(words: Words, pack: Pack, card: Card, *, in_full: bool) -> str:
    rank, suit = rank_label(card), suit_name(words, pack, suit_of(card))
    if in_full:
        spelled = words(f"rank-{rank.lower()}") if rank.isalpha() else rank
        return words("card-in-full", rank=spelled, suit=suit)
    if pack.style == "french":
        return rank + _SIGNS[suit_of(card)]
    return words("card-in-short", rank=rank, suit=suit)
