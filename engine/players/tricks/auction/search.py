"""The hard player of Cruce and Touti."""

from collections.abc import Mapping
from random import Random

from engine.cards import suit_of
from engine.moves import Move, Moves, play
from engine.players.decision import Decision
from engine.players.tricks.auction._endgame import Endgame
from engine.players.tricks.auction.bid_search import BidSearch
from engine.players.tricks.auction.by_rule import medium
from engine.players.tricks.auction.inference import likely_hands
from engine.players.tricks.auction.lanes import first
from engine.players.tricks.auction.layout import Layout, layout_for
from engine.players.tricks.auction.outlook import Outlook, match_chance
from engine.players.tricks.auction.playout import JACK
from engine.players.tricks.auction.trials import Contract, Results, try_cards, try_contracts
from engine.tricks.auction import AuctionGame, AuctionView, Phase

# Cruce's deals are short, so it can try more of them in the same time.
_DEALS: Mapping[str, int] = {"cruce": 1500, "touti": 500}
_DEALS_WITHOUT_PARTNERS = 200
_FEWEST_DEALS = 20


def hard(game: AuctionGame, view: AuctionView, random: Random, effort: float) -> Decision:
    layout = layout_for(game, view.must_beat, view.trump, view.seats)
    moves = _distinct_plays(layout, view) if view.trump else view.legal
    if len(moves) == 1:
        return Decision(moves[0])
    if layout.variant.stock and not view.stock:
        usual = medium(game, view, random, effort).move
        return Endgame(game, view).decide(sorted(moves, key=lambda move: move != usual))
    deals = _DEALS[game.key] if layout.variant.partners else _DEALS_WITHOUT_PARTNERS
    count = max(round(deals * effort), _FEWEST_DEALS)
    if view.phase is Phase.BIDDING:
        return _bid_search(game, layout, view, count, random).decide()
    outlook, tried = _tried(game, layout, view, moves, count, random)
    move, results = max(zip(moves, tried, strict=True), key=lambda trial: outlook.total(trial[1]))
    return Decision(move, outlook.chance(results))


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
        outlook, tried = _tried(game, layout, view, moves, count, random)
        found = [(outlook.total(each) / count, outlook.chance(each)) for each in tried]
    return [(match_chance(prospects), chance) for prospects, chance in found]


def _bid_search(
    game: AuctionGame, layout: Layout, view: AuctionView, count: int, random: Random
) -> BidSearch:
    hands = list(map(layout.spread, likely_hands(game, view, count, random)))
    own = [_contract(layout, view, move, count) for move in _namings(layout, view)]
    return BidSearch(game, layout, view, hands, count, own, random)


def _tried(
    game: AuctionGame, layout: Layout, view: AuctionView, moves: Moves, count: int, random: Random
) -> tuple[Outlook, list[Results]]:
    holdings = likely_hands(game, view, count, random)
    if view.trump:
        cards = [move.cards[0] for move in moves]
        tried = try_cards(layout, view, holdings, count, cards, game.points_a_bid)
    else:
        hands = list(map(layout.spread, holdings))
        contracts = [_contract(layout, view, move, count) for move in moves]
        tried = try_contracts(layout, view, hands, count, contracts, game.points_a_bid)
    assert view.bidder is not None
    return Outlook(game, view, game.side_of(view.bidder, view.seats), view.bid), tried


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
