"""Which pack a reader sees, and what its cards and suits are called."""

from bot.languages import Words
from cards_art.hungarian import HUNGARIAN, RANK_LABELS
from engine.cards import FRENCH_24, Card, Pack, rank_of, suit_of

# The black suits ask to stay letters: as emojis they vanish on a dark screen.
_SIGNS = {"c": "♣\ufe0e", "d": "♦", "h": "♥", "s": "♠\ufe0e"}


def pack_style(words: Words, pack: Pack) -> str:
    """The style in which this reader sees the pack: for scenes, icons and names."""
    return HUNGARIAN.style if pack == FRENCH_24 and not words.french_suits else pack.style


def rank_label(card: Card, style: str = "french") -> str:
    """As printed on the card."""
    if style == HUNGARIAN.style:
        return RANK_LABELS[rank_of(card)]
    return rank_of(card).replace("T", "10")


def suit_name(words: Words, pack: Pack, suit: str) -> str:
    return words(f"suit-{pack_style(words, pack)}-{suit}")


def card_name(words: Words, pack: Pack, card: Card, *, in_full: bool) -> str:
    style, suit = pack_style(words, pack), suit_name(words, pack, suit_of(card))
    if in_full:
        return words("card-in-full", rank=_rank_name(words, style, card), suit=suit)
    if style == "french":
        return rank_label(card) + _SIGNS[suit_of(card)]
    return words("card-in-short", rank=rank_label(card, style), suit=suit)


def _rank_name(words: Words, style: str, card: Card) -> str:
    if style == HUNGARIAN.style:
        return words(f"rank-hungarian-{rank_of(card).lower()}")
    label = rank_label(card)
    return words(f"rank-{label.lower()}") if label.isalpha() else label
