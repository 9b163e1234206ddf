"""The hard player of Cruce and Touti."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from engine.cards import suit_of
from engine.moves import Move, Moves, play
from engine.players.decision import Decision
from engine.players.tricks._trained.auction import word
from engine.players.tricks.auction._endgame import Endgame
from engine.players.tricks.auction._judgement import ALL_BOOKISH, Company, Judgement, shipped
from engine.players.tricks.auction._last_tricks import corrected
from engine.players.tricks.auction._planning import with_best_sequel
from engine.players.tricks.auction._sure import sound_words
from engine.players.tricks.auction.bid_search import BidSearch
from engine.players.tricks.auction.by_rule import by_the_book
from engine.players.tricks.auction.inference import likely_deals, likely_hands
from engine.players.tricks.auction.lanes import first
from engine.players.tricks.auction.layout import Layout, layout_for
from engine.players.tricks.auction.outlook import Outlook, match_chance, outlook_in
from engine.players.tricks.auction.playout import JACK
from engine.players.tricks.auction.sampling import Holdings
from engine.players.tricks.auction.trials import Contract, Results, try_cards, try_contracts
from engine.tricks.auction import AuctionGame, AuctionView, Phase
from engine.tricks.cruce import Cruce

# Cruce's deals are short, so it can try more of them in the same time.
_DEALS: Mapping[str, int] = {"cruce": 1024, "touti": 768}
_DEALS_WITHOUT_PARTNERS = 200
_FEWEST_DEALS = 20
# Judgement takes ten times as long as the rules of thumb, however few the deals.
_EFFORT_FOR_JUDGEMENT = 0.3


def hard(game: AuctionGame, view: AuctionView, random: Random, effort: float) -> Decision:
    layout = layout_for(game, view.must_beat, view.trump, view.seats)
    moves = _distinct_plays(layout, view) if view.trump else view.legal
    if len(moves) == 1:
        return Decision(moves[0])
    if view.phase is Phase.BIDDING:
        view = replace(view, legal=sound_words(game, view))
        if not view.contract_scoring:
            return word(game, view)
    if layout.variant.stock and not view.stock:
        usual = by_the_book(game, view)
        return Endgame(game, view).decide(sorted(moves, key=lambda move: move != usual))
    deals = _DEALS[game.key] if layout.variant.partners else _DEALS_WITHOUT_PARTNERS
    count = max(round(deals * effort), _FEWEST_DEALS)
    if view.phase is Phase.BIDDING:
        return _bid_search(game, layout, view, count, random).decide()
    if layout.variant.partners:
        judgement = shipped(layout.variant) if effort >= _EFFORT_FOR_JUDGEMENT else ()
        weighed = _weighed(game, view, moves, count, random, judgement)
    else:
        weighed = _planned(game, view, moves, count, random)
    move = corrected(game, view, max(moves, key=lambda move: weighed[move][0]), moves)
    return Decision(move, weighed[move][1])


def _weighed(
    game: AuctionGame,
    view: AuctionView,
    moves: Moves,
    count: int,
    random: Random,
    judgement: Judgement = (),
) -> dict[Move, tuple[int, float]]:
    """The total of each move's prospects, and its chance."""
    holdings, company = likely_deals(game, view, count, random, judgement)
    if isinstance(game, Cruce):
        # Neither model is much nearer to how Cruce is really played, and their errors differ.
        either = [lanes | random.getrandbits(count) for lanes in company.bookish]
        company = company._replace(bookish=either)
    outlook, tried = tried_on(game, view, moves, holdings, count, company)
    pairs = zip(moves, tried, strict=True)
    return {move: (outlook.total(each), outlook.chance(each)) for move, each in pairs}


def _planned(
    game: AuctionGame, view: AuctionView, moves: Moves, count: int, random: Random
) -> dict[Move, tuple[int, float]]:
    """The same, allowing for this seat's best card in the next trick."""
    if len(view.hand) <= 2:
        return _weighed(game, view, moves, count, random)
    holdings, weighed = likely_hands(game, view, count, random), {}
    for trump in {view.trump or suit_of(move.cards[0]) for move in moves}:
        cards = [m.cards[0] for m in moves if view.trump or suit_of(m.cards[0]) == trump]
        weighed.update(with_best_sequel(game, replace(view, trump=trump), cards, holdings, count))
    return weighed


def prospects_by_move(
    game: AuctionGame, view: AuctionView, moves: Moves, count: int, random: Random
) -> list[tuple[float, float]]:
    """For each: the chances of winning the match, and of the contract going this seat's way."""
    layout = layout_for(game, view.must_beat, view.trump, view.seats)
    if layout.variant.stock and not view.stock:
        found = list(map(Endgame(game, view).weigh, moves))
    elif view.phase is Phase.BIDDING:
        found = list(map(_bid_search(game, layout, view, count, random).weigh, moves))
    else:
        outlook, tried = tried_on(game, view, moves, likely_hands(game, view, count, random), count)
        found = [(outlook.total(each) / count, outlook.chance(each)) for each in tried]
    return [(match_chance(prospects), chance) for prospects, chance in found]


def _bid_search(
    game: AuctionGame, layout: Layout, view: AuctionView, count: int, random: Random
) -> BidSearch:
    hands = list(map(layout.spread, likely_hands(game, view, count, random)))
    own = [_contract(layout, view, move, count) for move in _namings(layout, view)]
    return BidSearch(game, layout, view, hands, count, own, random)


def tried_on(
    game: AuctionGame,
    view: AuctionView,
    moves: Moves,
    holdings: Holdings,
    count: int,
    company: Company = ALL_BOOKISH,
) -> tuple[Outlook, list[Results]]:
    """Each card or choice of trumps, played on to the end of the deal."""
    layout = layout_for(game, view.must_beat, view.trump, view.seats)
    if view.trump:
        cards = [move.cards[0] for move in moves]
        tried = try_cards(layout, view, holdings, count, cards, game.points_a_bid, company)
    else:
        hands = list(map(layout.spread, holdings))
        contracts = [_contract(layout, view, move, count) for move in moves]
        tried = try_contracts(layout, view, hands, count, contracts, game.points_a_bid, company)
    return outlook_in(game, view), tried


def _distinct_plays(layout: Layout, view: AuctionView) -> Moves:
    """Cheapest first, which settles ties. Of pointless cards in sequence, only the lowest."""
    gone = {layout.spots[card] for trick in view.tricks for _, card in trick.plays}
    legal = {layout.spots[move.cards[0]]: move for move in view.legal}

    def has_twin_below(suit: int, rank: int) -> bool:
        lower = ((suit, below) for below in range(rank + 1, layout.variant.ranks))
        return rank > JACK and next((spot for spot in lower if spot not in gone), None) in legal

    spots = sorted(legal, key=lambda spot: (spot[1], spot[0]), reverse=True)
    return tuple(legal[spot] for spot in spots if not has_twin_below(*spot))


def _namings(layout: Layout, view: AuctionView) -> Moves:
    """The ways to name trumps that are worth trying before bidding."""
    held = [suit_of(card) for card in view.hand]
    longest = max(map(held.count, layout.suits))
    suits = [suit for suit in layout.suits if held.count(suit) >= max(longest - 2, 2)]
    if layout.variant.melds_by_leading:
        return tuple(play(card) for card in view.hand if suit_of(card) in suits)
    return tuple(Move("trump", suit=suit) for suit in suits)


def _contract(layout: Layout, view: AuctionView, naming: Move, count: int) -> Contract:
    opening = naming.cards[0] if naming.cards else None
    named = suit_of(opening) if opening else naming.suit
    trump = [first(count) if suit == named else 0 for suit in layout.suits]
    return Contract(view.waiting[0], trump, opening)
