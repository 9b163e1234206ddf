"""Seeded matches of any game, and the same positions with the hidden cards dealt otherwise."""

from itertools import takewhile
from random import Random

from engine.dealing import shuffle_with
from engine.events import Kind
from engine.game import Deal, Setup
from engine.match import Match, Moved, Reshuffled
from engine.moves import Refused
from engine.tricks.toruro import SPLIT
from engine.tricks.toruro_state import Stage
from engine.truco.state import HandKind

# Near the end, where the hands of eleven and the iron hands are.
LATE_SCORES = {
    "paulista": [(11, 3), (11, 11), (9, 11)],
    "mineiro": [(10, 4), (10, 10), (8, 10)],
    "argentino": [(22, 20), (6, 4), (13, 9)],
    "uruguayo": [(28, 20), (6, 4), (13, 9)],
    "cruce": [(10, 10)],
    "touti": [(560, 590)],
}
# What the rules make public about cards that are still held.
ANNOUNCED = {Kind.FLOR, Kind.COUNTED, Kind.CONCEDED, Kind.MELDED, Kind.SCORED}


def random_setup(game, random):
    seats = random.choice(game.seat_counts)
    options = {
        o.key: random.randint(1, 4) if o.per_seat else random.choice(o.values or (0, 1))
        for o in game.options
        if o.fits(seats)
    }
    late = [(*score, 0)[: game.sides(seats)] for score in LATE_SCORES.get(game.key, ())]
    possible = (score for score in late if game.possible_start(Setup(seats, options, score)))
    return Setup(seats, options, random.choice([(), (), *possible]), random.randrange(seats))


def every_rule_on(game, seats):
    """Each switch that fits, the highest of each listed number, and two deals."""
    return {
        o.key: 2 if o.per_seat else max(o.values or (1,)) for o in game.options if o.fits(seats)
    }


def legal_moves(match):
    seats = range(match.setup.seats)
    return [(seat, move) for seat in seats for move in match.game.legal(match.state, seat)]


def random_move(match, random):
    """Cards are favoured, or few hands would get past their calls."""
    legal = legal_moves(match)
    weights = [1 if move.verb in ("raise", "drop", "bid") else 8 for _, move in legal]
    [(seat, move)] = random.choices(legal, weights)
    if move == SPLIT:
        amount = match.view(seat).lulos[0].amount
        low, high = sorted(random.randint(0, amount) for _ in range(2))
        move = move._replace(numbers=(low, high - low, amount - high))
    return seat, move


def random_positions(game, seed, deals=4, setup=None):
    """The match after each entry, until it is won or that many deals have been played."""
    random = Random(seed)
    shuffle = shuffle_with(random)
    match = Match.start(game, setup or random_setup(game, random))
    while not match.over and not (match.needs_deal and match.deals == deals):
        if match.needs_deal:
            match = match.dealt(shuffle)
        else:
            match = match.moved(*random_move(match, random), shuffle)
        if random.random() < 0.3:
            match = match.signalled([random.randrange(match.setup.seats)])
        yield match


def _this_deal(match):
    after = list(takewhile(lambda entry: not isinstance(entry, Deal), reversed(match.log)))
    start = len(match.log) - len(after) - 1
    return Match.start(match.game, match.setup, match.log[:start]), match.log[start:]


def _known_cards(before, entries, seat):
    """By the rules and the log, not by the view, which is what is being tested."""
    deal, known, match = entries[0], set(), before
    for entry in entries:
        match = match.then(entry)
        state = match.state
        if getattr(state, "stage", None) is Stage.SPLITTING:
            continue
        known.add(deal.turn_up)
        if isinstance(entry, Moved) and entry.move.verb == "play":
            known.update(entry.move.cards)
        if isinstance(entry, Moved) and entry.move.verb == "blind":
            known.add(deal.hands[entry.seat][entry.move.numbers[0] - 1])
        kind = getattr(state, "kind", None)
        blind = kind is HandKind.IRON and not before.setup.options.get("open_iron")
        if seat is not None and not blind:
            known.update(state.hands[seat])
            if kind is HandKind.ELEVEN and state.eleven_team == seat % 2:
                known.update(*state.hands[seat % 2 :: 2])
    return known


def _renamed(entry, swap):
    def cards(some):
        return tuple(swap.get(card, card) for card in some)

    match entry:
        case Deal(hands, turn_up, stock):
            return Deal(tuple(map(cards, hands)), swap.get(turn_up, turn_up), cards(stock))
        case Moved(seat, move):
            return Moved(seat, move._replace(cards=cards(move.cards)))
        case Reshuffled(stock):
            return Reshuffled(cards(stock))
    return entry


def _told(match, seat):
    signals = getattr(match.state, "signals", ())
    own_team = signals[seat % 2 :: 2] if seat is not None else ()
    return [event for event in match.state.events if event.kind in ANNOUNCED], own_team


def redealt(match, seat, random):
    """The same play with other hidden cards, or None if no such deal turns up."""
    before, entries = _this_deal(match)
    known = _known_cards(before, entries, seat)
    hidden = [card for card in match.game.pack_for(match.setup.options).cards if card not in known]
    for count in (len(hidden), len(hidden), 6, 4, 2, 2, 2):
        chosen = random.sample(hidden, min(count, len(hidden)))
        swap = dict(zip(chosen, chosen[1:] + chosen[:1], strict=True))
        other = before
        try:
            for entry in entries:
                other = other.then(_renamed(entry, swap))
        except Refused:
            continue
        if other.state != match.state and _told(other, seat) == _told(match, seat):
            return other
    return None
