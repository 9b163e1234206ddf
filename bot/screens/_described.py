"""A scene in words, for alt text and for readers who have turned pictures off."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from bot.languages import Words
from bot.screens.games.base import ShownTrick
from bot.screens.message import text_length, within
from bot.screens.telling import Telling
from cards_art.scene import Fact, Player, Pot, Shown, TableScene, Tally

_MOST_DEBTS_ROOM, _LEAST_DEBTS_ROOM = 1300, 300
# Everyone at a table reads the same lines.
_shared = lru_cache(maxsize=256)


def described(
    scene: TableScene, tricks: Iterable[ShownTrick], telling: Telling, hands: str, *, alt: bool
) -> list[str]:
    """A line for each part, the score first. `hands` is the message for another seat's cards."""
    words = telling.words
    held = [
        words(hands, name=player.name, cards=_cards(player.cards, telling))
        for player in scene.players
        if player.cards and player.cards[0].card
    ]
    if scene.hand and scene.hand[0].card:
        held.insert(0, words("line-your-cards", cards=_cards(scene.hand, telling)))
    played = [trick_line(trick, telling) for trick in tricks]
    parts = [
        _facts_line(scene.facts, scene.stock, telling),
        _players_line(scene.players, scene.debts, words),
        *debts_lines(scene, telling),
    ]
    # Alt text is cut short at its limit, so the cards go first there.
    body = [*held, *played[::-1], *parts] if alt else [*parts, *played, *held]
    return [_score_line(scene.tallies, scene.pots, words), *body]


def trick_label(trick: ShownTrick, telling: Telling) -> str:
    if not trick.finished:
        return trick.title
    taker = telling.words("tie") if trick.winner is None else telling.names[trick.winner]
    return telling.words("trick-and-taker", title=trick.title, name=taker)


@_shared
def trick_line(trick: ShownTrick, telling: Telling) -> str:
    plays = ", ".join(f"{telling.card(card)} ({telling.names[seat]})" for seat, card in trick.plays)
    return f"{trick_label(trick, telling)} — {plays}"


def _cards(cards: Iterable[Shown], telling: Telling) -> str:
    return ", ".join(_bracketed(telling.card(shown.card), [shown.mark]) for shown in cards)


def _bracketed(text: str, notes: Sequence[str]) -> str:
    return f"{text} ({', '.join(filter(None, notes))})" if any(notes) else text


@_shared
def _score_line(tallies: tuple[Tally, ...], pots: tuple[Pot, ...], words: Words) -> str:
    scores = [
        _bracketed(words.labelled(t.label, f"{t.value}/{t.target}"), [t.note]) for t in tallies
    ]
    return " · ".join(
        scores + [_bracketed(words.labelled(pot.label, str(pot.chips)), [pot.note]) for pot in pots]
    )


@_shared
def _facts_line(facts: tuple[Fact, ...], stock: int, telling: Telling) -> str:
    def value(fact: Fact) -> str:
        cards = telling.cards(fact.cards)
        named = fact.text or (fact.suit and telling.suit(fact.suit))
        return _bracketed(named, [cards]) if named else cards

    words = telling.words
    # Who took each round is told with its cards.
    told = [words.labelled(f.label, value(f)) if value(f) else "" for f in facts]
    told.append(words.labelled(words("fact-stock"), str(stock)) if stock else "")
    return " · ".join(filter(None, told))


@_shared
def _players_line(
    players: tuple[Player, ...], debts: tuple[tuple[str, int], ...], words: Words
) -> str:
    def entry(player: Player) -> str:
        owed = sum(amount for name, amount in debts if name == player.name)
        notes = [
            words("chips", count=player.chips) if player.chips is not None else "",
            words("note-owes", amount=owed) if owed else "",
            words("note-dealer") if player.dealer else "",
            words("note-leads") if player.leads else "",
            player.note,
        ]
        return _bracketed(player.name, notes)

    return " · ".join(map(entry, players))


def debts_lines(scene: TableScene, telling: Telling) -> list[str]:
    if not scene.debts:
        return []
    # Long names take their room from this list, all over the message.
    room = _MOST_DEBTS_ROOM - 2 * text_length("".join(telling.names))
    entries = [f"{name} {amount}" for name, amount in scene.debts]
    count = len(within(max(room, _LEAST_DEBTS_ROOM), entries))
    listed = [
        _bracketed(str(amount), [name for name, _ in equal])
        for amount, equal in groupby(scene.debts[:count], itemgetter(1))
    ]
    if count < len(scene.debts):
        listed.append(telling.words("and-more", count=len(scene.debts) - count))
    return [telling.words.labelled(scene.debts_label, " · ".join(listed))]
