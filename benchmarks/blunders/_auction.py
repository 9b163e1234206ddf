"""Cruce and Touti. A late card is solved, an early one played on, and a bid bounded."""

from random import Random

from benchmarks.blunders.judging import Blunder, Family, beaten, open_cards
from engine.game import AnyGame, Setup
from engine.match import Match
from engine.moves import PASS, Move
from engine.players.tricks.auction._endgame import Endgame
from engine.players.tricks.auction._last_tricks import guessed_hands
from engine.players.tricks.auction._sure import MOST_IN_A_DEAL, sure_points
from engine.players.tricks.auction.inference import likely_hands
from engine.players.tricks.auction.outlook import Outlook, prospects_of
from engine.players.tricks.auction.search import tried_on
from engine.tricks.auction import AuctionGame, AuctionState, AuctionView, Phase

_DEALS = 60
_DEALS_PLAYED_ON = 200
_TRICKS_SOLVED = {2: 5, 3: 4, 4: 4}  # by seat count


def _setup(game: AnyGame, random: Random) -> Setup:
    """Half of the sides are within a deal of the target."""
    assert isinstance(game, AuctionGame)
    seats = random.choice([*game.seat_counts, game.usual_seats])
    options = {option.key: random.choice(option.values or (0, 1)) for option in game.options}
    target, step = options.get("target", game.target), game.bid_range.step
    spans = (random.choice((target, game.target // 4)) for _ in range(game.sides(seats)))
    return Setup(seats, options, tuple(target - random.randrange(step, s + 1, step) for s in spans))


def _judge(match: Match, move: Move, random: Random) -> Blunder | None:
    game, view = match.game, match.view(match.waiting[0])
    assert isinstance(game, AuctionGame)
    assert isinstance(view, AuctionView)
    if view.phase is Phase.BIDDING:
        return _judge_word(game, match.state, view, move)
    if len(view.hand) <= _TRICKS_SOLVED[view.seats] and not view.stock:
        goal, side = game.goal_of(view), game.side_of(match.waiting[0], view.seats)
        deals = (
            match.state._replace(hands=each) for each in guessed_hands(game, view, _DEALS, random)
        )
        solved = open_cards(game, deals, lambda end: prospects_of(game, goal, end.score, side))
        return beaten(f"card with {len(view.hand)} left", move, view.legal, solved)
    if game.has_stock_for(view.seats) and not view.stock:
        endgame = Endgame(game, view)
        return beaten("open endgame", move, view.legal, [lambda card: endgame.weigh(card)[0]])
    holdings = likely_hands(game, view, _DEALS_PLAYED_ON, random)
    outlook, tried = tried_on(game, view, view.legal, holdings, _DEALS_PLAYED_ON)
    by_deal = [map(outlook.__getitem__, points) for points in zip(*tried, strict=True)]
    random.shuffle(by_deal)
    worths = (dict(zip(view.legal, each, strict=True)).__getitem__ for each in by_deal)
    return beaten("early card" if view.trump else "trumps", move, view.legal, worths)


def _judge_word(
    game: AuctionGame, state: AuctionState, view: AuctionView, move: Move
) -> Blunder | None:
    """Only where a bid would end the auction: any other may be meant to shut a seat out."""
    if game.apply(state, view.waiting[0], view.legal[1]).phase is Phase.BIDDING:
        return None
    for other in view.legal:
        if _bounds(game, view, other)[0] > _bounds(game, view, move)[1]:
            return Blunder("pass" if move == PASS else "bid", other)
        if () < other.numbers < move.numbers and _is_enough(game, view, other):
            return Blunder("bid too high", other)
    return None


def _bounds(game: AuctionGame, view: AuctionView, word: Move) -> tuple[int, int]:
    """The worst and the best that can follow, however the points fall."""
    side, sides = game.side_of(view.waiting[0], view.seats), range(len(view.score))
    bidder, amount = (view.waiting[0], word.numbers[0]) if word.numbers else (view.bidder, view.bid)
    if bidder is None:
        return (level := prospects_of(game, game.goal_of(view), view.score, side)), level
    outlook = Outlook(game, view, game.side_of(bidder, view.seats), amount)
    worst, best = (
        outlook[tuple(own if each == side else MOST_IN_A_DEAL - own for each in sides)]
        for own in (sure_points(game, view) if word.numbers else 0, MOST_IN_A_DEAL)
    )
    return worst, best


def _is_enough(game: AuctionGame, view: AuctionView, word: Move) -> bool:
    """Whether this bid, if it is made, does all that a higher one would."""
    side = game.side_of(view.waiting[0], view.seats)
    return not view.contract_scoring or view.score[side] + word.numbers[0] >= game.target


FAMILY = Family(_setup, _judge)
