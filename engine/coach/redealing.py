"""A past position with every card that one seat couldn't see dealt afresh.

The new hands are drawn from the seat's view alone. The log only lends its shape, so playing on
from the result tells nothing of the cards that were really held.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from engine.cards import Card, Cards
from engine.coach._truco_deals import guesses as truco_guesses
from engine.events import Kind
from engine.game import AnyGame, Deal, Setup
from engine.games import GAMES
from engine.match import FOR_PARTNER, Entry, Match, Moved, Noted, Reshuffled
from engine.moves import Refused
from engine.players.tricks.auction.inference import likely_hands
from engine.players.tricks.toruro.inference import guesses as toruro_guesses
from engine.players.tricks.toruro.model import numbering_in
from engine.tricks.auction import AuctionGame, AuctionView
from engine.tricks.toruro_state import ToruroView
from engine.truco.game import Truco
from engine.truco.view import TrucoView

_TRIES = 300
_LANES = 20
_GUESSES_A_DEAL = 20


def redealt(
    game: str, setup: Setup, log: Sequence[Entry], seat: int, seed: int
) -> tuple[Entry, ...] | None:
    """A log that leaves the seat with the same view as this one, or None if none turns up."""
    log = [e for e in log if not isinstance(e, Noted) or e.what == FOR_PARTNER]
    start = max(place for place, entry in enumerate(log) if isinstance(entry, Deal))
    rules, random, entries = GAMES[game], Random(seed), log[start:]
    past = Match.start(rules, setup, log[:start])
    before = Match(rules, setup, past.state)
    real = _after(before, entries)
    view = real.view(seat)
    if isinstance(rules, Truco) and isinstance(view, TrucoView):
        proposals = _truco(rules, view, entries, random)
    else:
        proposals = _tricks(real, seat, entries, random)
    for proposal in islice(proposals, _TRIES):
        try:
            if _after(before, proposal).view(seat) == view:
                return (*log[:start], *proposal)
        except Refused:
            continue
    return None


def _after(match: Match, entries: Iterable[Entry]) -> Match:
    for entry in entries:
        match = match.then(entry)
    return match


def _truco(
    game: Truco, view: TrucoView, entries: Sequence[Entry], random: Random
) -> Iterator[list[Entry]]:
    for _ in range(_TRIES):
        found = list(truco_guesses(game, view, random, _GUESSES_A_DEAL))
        if not found:
            continue
        state = random.choices(found, [guess.weight for guess in found])[0].state
        plays = (*(laid for each in state.rounds for laid in each.plays), *state.table)
        down = (laid.card for laid in plays if laid.down and laid.card)
        own = (e.move.cards[0] for e in entries if isinstance(e, Moved) and e.move.verb == "down")
        names = dict(zip(own, down, strict=True))
        moves = (_renamed(entry, names) for entry in entries[1:])
        # Of two cards of one strength a signal shows the first, so the order is drawn too.
        fixed = {view.seat, *dict(view.open_hands)}
        hands = (
            hand if seat in fixed else tuple(random.sample(hand, len(hand)))
            for seat, hand in enumerate(state.dealt)
        )
        yield [Deal(tuple(hands), view.turn_up), *moves]


def _tricks(
    real: Match, seat: int, entries: Sequence[Entry], random: Random
) -> Iterator[list[Entry]]:
    view = real.view(seat)
    shown = {card for event in view.events if event.kind is not Kind.MELDED for card in event.cards}
    in_sight = shown | set(view.hand)
    thrown = set(getattr(view, "discarded", ()))
    hidden = [card for card in real.game.pack.cards if card not in in_sight | thrown]
    for hands in _guessed_hands(real.game, view, random):
        names: dict[Card, Card] = {}
        for other, guessed in hands.items():
            places = [card for card in real.state.hands[other] if card in hidden]
            cards = [card for card in random.sample(guessed, len(guessed)) if card in hidden]
            names |= zip(places, cards, strict=False)
        left = [card for card in hidden if card not in names.values()]
        random.shuffle(left)
        names |= zip((card for card in hidden if card not in names), left, strict=True)
        yield list(_with_fresh_reshuffles(entries, names, in_sight, seat, random))


def _guessed_hands(game: AnyGame, view: object, random: Random) -> Iterator[dict[int, Cards]]:
    """What each other seat that is still playing holds now."""
    while isinstance(game, AuctionGame) and isinstance(view, AuctionView):
        holdings = likely_hands(game, view, _LANES, random)[: view.seats]
        lane = 1 << random.randrange(_LANES)
        yield {
            seat: tuple(card for card, lanes in holding.items() if lanes & lane)
            for seat, holding in enumerate(holdings)
            if seat != view.seat
        }
    assert isinstance(view, ToruroView)
    cards = {number: card for card, number in numbering_in(view).items()}
    for guess in toruro_guesses(view, random):
        yield {seat: tuple(map(cards.__getitem__, hand)) for seat, hand in guess.hands.items()}


def _with_fresh_reshuffles(
    entries: Sequence[Entry],
    names: dict[Card, Card],
    in_sight: set[Card],
    seat: int,
    random: Random,
) -> Iterator[Entry]:
    """The seat knows its own discards, but not where a reshuffle then put them."""
    for place, entry in enumerate(entries):
        if isinstance(entry, Reshuffled):
            later = (e for e in entries[place:] if isinstance(e, Moved) and e.seat == seat)
            met = in_sight.union(*(each.move.cards for each in later))
            lost = [card for card in entry.stock if card not in met]
            mixed = random.sample([names.get(card, card) for card in lost], len(lost))
            names = names | dict(zip(lost, mixed, strict=True))
        yield _renamed(entry, names)


def _renamed(entry: Entry, names: dict[Card, Card]) -> Entry:
    def renamed(cards: Cards) -> Cards:
        return tuple(names.get(card, card) for card in cards)

    match entry:
        case Deal(hands, turn_up, stock):
            return Deal(tuple(map(renamed, hands)), turn_up, renamed(stock))
        case Moved(seat, move) if move.verb != "play":
            return Moved(seat, move._replace(cards=renamed(move.cards)))
        case Reshuffled(stock):
            return Reshuffled(renamed(stock))
    return entry
