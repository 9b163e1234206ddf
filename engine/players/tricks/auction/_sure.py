"""The bids and passes that are wrong however the cards lie."""

from itertools import takewhile

from engine.moves import Move, Moves
from engine.players.tricks.auction.outlook import Outlook
from engine.players.tricks.auction.playout import MELD_POINTS, TRUMPS
from engine.tricks.auction import PASSED, AuctionGame, AuctionView
from engine.tricks.cruce import Cruce

MOST_IN_A_DEAL = 230


def speaks_last(game: AuctionGame, view: AuctionView) -> bool:
    """Whether any bid would end the auction."""
    if isinstance(game, Cruce):
        return view.seat == view.dealer
    return view.bids.count(PASSED) == view.seats - 1


def sound_words(game: AuctionGame, view: AuctionView) -> Moves:
    """Only the lowest bid that ends the auction and wins the match for sure, if there is one."""
    last = speaks_last(game, view)
    winning = (move for move in view.legal if last and move.numbers and _wins(game, view, move))
    return next(((move,) for move in winning), view.legal)


def _wins(game: AuctionGame, view: AuctionView, move: Move) -> bool:
    side, sure = game.side_of(view.waiting[0], view.seats), sure_points(game, view)
    outlook = Outlook(game, view, side, move.numbers[0])
    worst = tuple(
        sure if each == side else MOST_IN_A_DEAL - sure for each in range(len(view.score))
    )
    return game.goal_of(view).winner(outlook.score(worst)) == side


def sure_points(game: AuctionGame, view: AuctionView) -> int:
    """As the bidder: the top trumps, and in Cruce a marriage that is led at once."""
    best = 0
    for suit in game.pack.suits:
        tops = takewhile(view.hand.__contains__, (rank + suit for rank in game.ranks))
        married = isinstance(game, Cruce) and set(game.meld_cards(suit)) <= set(view.hand)
        best = max(best, sum(map(game.points_of, tops)) + MELD_POINTS[TRUMPS] * married)
    return best
