"""From a JSON object to a record whose game, options, score and deals are sound."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, TypeVar

from engine.cards import Cards, Pack
from engine.game import AnyGame, Deal, Options, Setup
from engine.games import GAMES
from engine.options import BadOption, Misfit, completed
from engine.records.document import read_document
from engine.records.faults import Fault, RecordError
from engine.records.notation import read_card

FORMAT = 1
_LARGEST_SCORE = 10**30

T = TypeVar("T")


@dataclass(frozen=True)
class Record:
    """Moves stay as typed, so that the first one at fault is the one reported."""

    game: AnyGame
    setup: Setup
    deals: tuple[Deal, ...]
    reshuffles: tuple[tuple[Cards, ...], ...]  # by deal
    moves: tuple[object, ...]
    document: dict[str, Any]


def read_record(data: bytes) -> Record:
    document = read_document(data)
    version = field(document, "format", int, FORMAT)
    if version != FORMAT:
        newer = version > FORMAT
        raise RecordError(
            *((Fault.NEWER_FORMAT, version) if newer else (Fault.WRONG_TYPE, "format"))
        )
    name = field(document, "game", str)
    game = GAMES.get(name.strip().lower())
    if game is None:
        raise RecordError(Fault.UNKNOWN_GAME, name)
    options = _options(game, field(document, "options", dict, {}))
    pack = game.pack_for(options)
    dealt = [_deal(game, pack, raw, n) for n, raw in enumerate(field(document, "deals", list), 1)]
    deals = tuple(deal for deal, _ in dealt)
    seats = _seats(game, deals)
    _check_options(game, seats, options)
    dealer = field(document, "dealer", int, seats - 1)
    if not 0 <= dealer < seats:
        raise RecordError(Fault.NO_SUCH_DEALER, dealer)
    setup = Setup(seats, options, _score(game, seats, document), dealer)
    if not game.possible_start(setup):
        raise RecordError(Fault.IMPOSSIBLE_SCORE, list(setup.score))
    moves = tuple(field(document, "moves", list, []))
    return Record(game, setup, deals, tuple(stocks for _, stocks in dealt), moves, document)


def field(source: dict[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    value = source.get(key)
    if value is None:
        if default is None:
            raise RecordError(Fault.MISSING, key)
        return default
    if not isinstance(value, kind) or isinstance(value, bool):
        raise RecordError(Fault.WRONG_TYPE, key)
    return value


def _options(game: AnyGame, raw: dict[str, Any]) -> dict[str, int]:
    known = {option.key: option for option in game.options}
    options = {}
    for key in raw:
        if key not in known:
            raise RecordError(Fault.UNKNOWN_OPTION, key)
        value = raw.get(key)
        if value is None or value is False:
            continue
        sound = (type(value) is int and value >= 0) if known[key].numeric else value in (0, 1)
        if not sound:
            raise RecordError(Fault.WRONG_TYPE, key)
        options[key] = int(value)
    return options


def _check_options(game: AnyGame, seats: int, options: Options) -> None:
    try:
        completed(game, seats, options)
    except BadOption as bad:
        if bad.misfit is Misfit.SEATS:
            raise RecordError(Fault.OPTION_SEATS, bad.key) from None
        listed = next(option.values for option in game.options if option.key == bad.key)
        raise RecordError(
            Fault.OPTION_VALUE, f"{bad.key}: {options[bad.key]}", allowed=listed
        ) from None


def _seats(game: AnyGame, deals: tuple[Deal, ...]) -> int:
    if not deals and not game.in_teams:
        raise RecordError(Fault.MISSING, "deals")
    seats = len(deals[0].hands) if deals else game.usual_seats
    for number, deal in enumerate(deals, 1):
        if len(deal.hands) != seats:
            raise RecordError(Fault.HAND_COUNT, len(deal.hands), deal=number)
    return seats


def _score(game: AnyGame, seats: int, document: dict[str, Any]) -> tuple[int, ...]:
    sides = game.sides(seats)
    score = tuple(field(document, "score", list, [0] * sides))
    if len(score) != sides:
        raise RecordError(Fault.SCORE_COUNT, sides)
    if not all(type(points) is int and abs(points) < _LARGEST_SCORE for points in score):
        raise RecordError(Fault.WRONG_TYPE, "score")
    return score


def _deal(game: AnyGame, pack: Pack, raw: object, number: int) -> tuple[Deal, tuple[Cards, ...]]:
    if not isinstance(raw, dict):
        raise RecordError(Fault.WRONG_TYPE, "deals")
    written = field(raw, "hands", list)
    seats = len(written)
    if seats not in game.seat_counts:
        raise RecordError(Fault.HAND_COUNT, seats, deal=number)
    hands = tuple(_cards(game, hand, "hands", number) for hand in written)
    size, has_stock = game.hand_size_for(seats), game.has_stock_for(seats)
    for hand in hands:
        if len(hand) != size:
            raise RecordError(Fault.HAND_SIZE, len(hand), deal=number)
    turned = _cards(game, raw.get("turn_up") or "", "turn_up", number) if game.turns_up else ()
    if len(turned) != game.turns_up:
        raise RecordError(Fault.NO_TURN_UP, deal=number)
    stock = _cards(game, raw.get("stock") or "", "stock", number) if has_stock else ()
    cards = sum(hands, turned + stock)
    if stray := next((card for card in cards if card in pack.left_out), None):
        raise RecordError(Fault.OUTSIDE_CLEAN_PACK, stray, deal=number)
    card, times = Counter(cards).most_common(1)[0]
    if times > 1:
        raise RecordError(Fault.DEALT_TWICE, card, deal=number)
    if has_stock and game.needs_whole_stock and len(cards) != len(pack.cards):
        raise RecordError(Fault.STOCK_SIZE, len(pack.cards) - len(cards) + len(stock), deal=number)
    stocks = field(raw, "reshuffles", list, []) if has_stock else []
    reshuffles = tuple(_cards(game, cards, "reshuffles", number) for cards in stocks)
    return Deal(hands, turned[0] if turned else None, stock), reshuffles


def _cards(game: AnyGame, raw: object, key: str, deal: int) -> Cards:
    if isinstance(raw, list) and all(isinstance(word, str) for word in raw):
        raw = " ".join(raw)
    if not isinstance(raw, str):
        raise RecordError(Fault.WRONG_TYPE, key)
    cards = []
    for word in raw.split():
        card = read_card(word, game.pack)
        if card is None:
            raise RecordError(Fault.OUTSIDE_PACK, word, deal=deal)
        cards.append(card)
    return tuple(cards)
