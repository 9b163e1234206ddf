"""Checking that an open record's deals are those that its seed and cuts give."""

import unicodedata

from engine.cards import Cards
from engine.dealing import cut_key, first_dealer, keyed_shuffle, make_deal, make_stock, seed_hash
from engine.game import Deal
from engine.records.faults import Fault, RecordError
from engine.records.reading import Record, field
from engine.records.replaying import Replay


def verify(record: Record) -> Replay:
    """Raises RecordError for the first thing that is wrong, in the order of play."""
    game, seats, document = record.game, record.setup.seats, record.document
    seed, cuts = field(document, "seed", str).strip().lower(), field(document, "cuts", list, [])
    if not (seed.isascii() and all(isinstance(cut, str) and cut.isprintable() for cut in cuts)):
        raise RecordError(Fault.WRONG_TYPE, "cuts" if seed.isascii() else "seed")
    if seed_hash(seed) != field(document, "seed_hash", str).strip().lower():
        raise RecordError(Fault.WRONG_HASH)
    # A cut is taken in composed letters, which some systems and editors decompose.
    shuffle = keyed_shuffle(cut_key(seed, [unicodedata.normalize("NFC", cut) for cut in cuts]))
    # A garbled cut spoils the very first shuffles, and must not pass for a crooked deal.
    garbled = "" if all(cut.isascii() and "?" not in cut for cut in cuts) else "cut-letters"
    if first_dealer(seats, shuffle) != record.setup.dealer:
        raise RecordError(Fault.WRONG_DEALER, record.setup.dealer, cause=garbled)

    def check_deal(deal: Deal, number: int) -> None:
        derived = make_deal(game, seats, shuffle, number, record.setup.options)
        if deal != derived:
            pairs = zip(_in_order(deal), _in_order(derived), strict=False)
            card = next((found for found, due in pairs if found != due), "stock")
            raise RecordError(Fault.WRONG_DEAL, card, deal=number, cause=garbled * (number == 1))

    def check_stock(stock: Cards, deal: int, number: int) -> None:
        if stock != make_stock(game, stock, shuffle, deal, number):
            raise RecordError(Fault.WRONG_STOCK, deal=deal)

    replay = Replay(record, check_deal, check_stock)
    if replay.deals < len(record.deals):
        raise RecordError(Fault.UNPLAYED_DEAL, deal=replay.deals + 1)
    score = list(replay.state.score)
    if any(record.setup.score) or field(document, "final_score", list, score) != score:
        raise RecordError(Fault.WRONG_RESULT, score)
    return replay


def _in_order(deal: Deal) -> Cards:
    return sum(deal.hands, ()) + ((deal.turn_up,) if deal.turn_up else ()) + deal.stock
