## What happened. $name is a player, and $team two names joined by "&".

event-dealt = { $name } deals.
event-turned =
    { $detail ->
        [muestra] The muestra is { $card }.
       *[turn-up] The turn-up is { $card }.
    }
event-played = { $name } plays { $card }.
event-played-down = { $name } plays a card face down.
event-passed = { $name } passes.
event-scored = **+{ $amount } for { $team }.**
event-no-score = All three rounds were tied: nobody scores.
event-won-round = { $name } takes round { $amount }.
event-tied = Round { $amount } is tied.
event-eleven = Hand of { $amount } for { $team }.
event-iron =
    { $detail ->
        [open] Iron hand: no calls, and the winners take the match.
       *[blind] Iron hand: everybody plays blind.
    }
event-duel = Duel { $amount }: { $name } against { $rival }.
event-called = { $name } calls **{ $call }!** ({ $worth })
event-accepted = { $name } accepts: **{ $call }**, { $worth }.
worth = for { $amount }
worth-up-to = for up to { $amount }
event-declined = { $name } declines: **{ $call }**.
event-answered-flor = { $name } answers **{ $call }**: the flors are compared when the hand ends.
event-answered-me-achico = { $name } backs down: **{ $call }**.
event-dropped = { $name } drops out.
event-flor = { $name } has flor.
event-counted =
    { $detail ->
        [flor] { $name } has a flor of { $amount }.
       *[envido] { $name } has { $amount } for the envido.
    }
event-conceded = { $name } can't beat that.
event-bid = { $name } bids { $bid }.
event-all-passed = Everybody passed: the next dealer deals.
event-trumps = { $name } makes { $suit } trumps.
event-took = { $name } takes the trick, worth { $amount }.
event-took-last = { $name } gets { $amount } for the last trick.
event-melded =
    { $detail ->
        [ghna] { $name } has **ghna** in { $suit }, for { $amount }.
       *[marriage] { $name } shows a **marriage** in { $suit }, for { $amount }.
    }
event-contract =
    { $detail ->
        [made] { $name } bid { $bid }, and the bid was made.
       *[failed] { $name } bid { $bid }, and the bid failed.
    }
event-summed = **{ $gain } for { $team }.**
event-split = { $name } pays a lulo of { $amount }: { $first } + { $second } + { $third }.
event-stayed = { $name } stays.
event-all-play = Nobody may pass in this deal.
event-kept = { $name } keeps all three cards.
event-exchanged =
    { $amount ->
        [1] { $name } changes one card.
        [3] { $name } discards three cards and draws four.
       *[other] { $name } changes { $amount } cards.
    }
event-threw-one = { $name } discards the extra card.
event-reshuffled = The stock ran out: the discards are shuffled into a new one.
event-won-pot = { $name } wins { $pot }: { $amount }.
event-swept = { $name } is left alone and takes all three pots: { $amount }.
event-lulo = { $name } took no trick and owes a **lulo** of { $amount }.

## Speech bubbles in the picture: keep these short.

say-passed = Pass
say-called = { $call }!
say-accepted = { $call }
say-declined = { $call }
say-dropped = { $call }
say-flor = Flor!
say-counted = { $amount }
say-conceded = { $call }
say-bid = { $amount }
say-melded =
    { $detail ->
        [ghna] Ghna! { $amount }
       *[marriage] Marriage! { $amount }
    }
say-stayed = Stay
say-kept = Keep
say-exchanged = Change { $amount }
say-lulo = Lulo! { $amount }

## Why a move can't be made

refused-match-over = The match is over.
refused-no-deal = No hand is being played.
refused-no-such-seat = There is no such seat.
refused-not-your-turn = It isn't your turn.
refused-not-held = You don't hold that card.
refused-not-allowed = That move isn't allowed now.
refused-unreadable = That isn't a move of this game.
refused-must-follow = You must follow suit: { $suit }.
refused-must-beat = You must beat the { $card }.
refused-must-trump = You can't follow suit, so you must play a trump: { $suit }.
refused-must-lead = You must lead your highest trump, the { $card }.
refused-bad-split = A split is three whole numbers from zero up that add up to { $amount }.
refused-no-signal = You can't signal now.
