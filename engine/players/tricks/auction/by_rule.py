"""The easy and medium players of Cruce and Touti."""

from random import Random

from engine.cards import Card
from engine.moves import PASS, Move, bid, play
from engine.players.decision import Decision
from engine.players.tricks.auction._endgame import Endgame
from engine.players.tricks.auction._last_tricks import corrected
from engine.players.tricks.auction._sure import sound_words
from engine.players.tricks.auction.bidding import Bidding, Offer
from engine.players.tricks.auction.hand_value import appraise
from engine.players.tricks.auction.layout import layout_for, resume
from engine.players.tricks.auction.rulebook import BEGINNER, RULEBOOK
from engine.players.tricks.auction.tactics import Tactics, choose
from engine.tricks.auction import AuctionGame, AuctionView, Phase

# How far a beginner misjudges a hand, either way, in points.
_MISJUDGEMENT = 25


def medium(game: AuctionGame, view: AuctionView, _random: Random, _effort: float) -> Decision:
    """By the book, unless it can see that another move is better however the cards lie."""
    if len(view.legal) == 1:
        return Decision(view.legal[0])
    move = by_the_book(game, view)
    if view.phase is Phase.BIDDING:
        sound = sound_words(game, view)
        return Decision(move if move in sound else sound[0])
    if game.has_stock_for(view.seats) and not view.stock:
        moves = sorted(view.legal, key=lambda other: other != move)
        return Decision(Endgame(game, view).decide(moves).move)
    return Decision(corrected(game, view, move, view.legal))


def by_the_book(game: AuctionGame, view: AuctionView) -> Move:
    tactics = RULEBOOK[layout_for(game, view.must_beat, "", view.seats).variant]
    offers = Bidding(game, view).offers(view.waiting[0], view.bidder, view.bid)
    return _move(game, view, tactics, offers)


def easy(game: AuctionGame, view: AuctionView, random: Random, _effort: float) -> Decision:
    """Misjudges its hand, and never bids more than it has to."""
    error = random.randint(-_MISJUDGEMENT, _MISJUDGEMENT)
    lowest = Bidding(game, view).offers(view.waiting[0], view.bidder, view.bid)[-1:]
    offers = [Offer(amount, needed + error) for amount, needed in lowest]
    return Decision(_move(game, view, BEGINNER, offers))


def _move(game: AuctionGame, view: AuctionView, tactics: Tactics, offers: list[Offer]) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    if view.trump:
        move = play(_card(game, view, tactics, view.trump))
    else:
        move = _before_trumps(game, view, tactics, offers)
    if move in view.legal:
        return move
    return PASS if PASS in view.legal else view.legal[0]


def _before_trumps(
    game: AuctionGame, view: AuctionView, tactics: Tactics, offers: list[Offer]
) -> Move:
    layout = layout_for(game, view.must_beat, "", view.seats)
    points, trumps = appraise(layout.variant, layout.grid(view.hand, 1), 1)
    trump = layout.suits[trumps.index(1)]
    if view.phase is Phase.NAMING:
        return Move("trump", suit=trump)
    if view.phase is Phase.PLAYING:
        return play(_card(game, view, tactics, trump))
    worth = points.values(1)[0]
    return next((bid(amount) for amount, needed in offers if worth >= needed), PASS)


def _card(game: AuctionGame, view: AuctionView, tactics: Tactics, trump: str) -> Card:
    layout = layout_for(game, view.must_beat, trump, view.seats)
    places = range(view.seats + view.stock)
    hands = [layout.grid(view.hand if place == view.seat else (), 1) for place in places]
    playout = resume(layout, view, hands, 1)
    return layout.cards(choose(playout, tactics, naming_trumps=not view.trump))[0]
