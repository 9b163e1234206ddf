# The coach's hints, and its reasons for and against a move.

hint-line = 💡 **{ $move }** · { $reason }
hint-mix = Mix it up: **{ $move }** about one time in { $times }.
coach-failed = The coach couldn't work that out just now. Try again in a moment.
coach-working = The coach is still working on your last request.

## Why a move is good. Each must fit two lines of a phone, after the move's name.

why-only_move = It's your only move.
why-blind = You can't see a card yet, so the choice matters little.
why-tried_best = It does best, judging by all that you've seen.
why-unbeaten = No unseen card beats it.
why-few_beat =
    { $number ->
        [1] Only one unseen card beats it.
       *[other] Only { $number } unseen cards beat it.
    }
why-beats = It beats the best card down, { $card }.
why-keeps = It saves your { $card } for later.
why-partner_has_round = Your partner's { $card } leads this round, so spend your weakest.
why-partner_can_beat = Play low: your partner has shown you { $card }, and is still to play.
why-cannot_beat = You can't beat { $card }, so spend your weakest.
why-hides = It can't take this round, so keep them guessing.
why-ties = It ties their { $card }, and after a tie the next round decides.
why-tie_wins = A tie is enough: you took the first round.
why-takes_round = It takes this round: no opponent is left to play.
why-takes_hand = It takes this round, and with it the hand.
why-must_win_round = Lose this round and the hand is lost, so play your best.
why-first_round = Fight for the first round with your best: it settles ties.
why-hand_is_lost = None of your cards can save this hand.
why-last_card = It's your last card.
why-equal_cards = Your cards are equally strong, so any will do.
why-too_weak_to_raise =
    { $percent ->
        [1] Your side's cards are as good as beaten, so don't raise.
       *[other] Your side's cards win only about { $percent }%: too little to raise on.
    }
why-nothing_to_lose = Losing this hand loses the match anyway, so raising is free.
why-count_nothing_to_lose = Losing this bet loses the match anyway, so raising is free.
why-running_loses = Refusing would give them the match.
why-call_odds =
    { $percent ->
        [99] Your side's cards can hardly lose, so play for more.
       *[other] Your side's cards win about { $percent }% of the time, so play for more.
    }
why-bluff =
    { $percent ->
        [1] A pure bluff: your side is as good as beaten, but they may run.
       *[other] A bluff: your side's cards win about { $percent }%, but they may run.
    }
why-accept_odds =
    { $percent ->
        [99] Your side's cards can hardly lose, so don't give them { $number }.
       *[other] You win about { $percent }% of such hands; refusing gives them { $number } for sure.
    }
why-decline_odds =
    { $percent ->
        [1] Your side is as good as beaten: give up { $number } rather than { $risk }.
       *[other] You win about { $percent }% of such hands: give up { $number } rather than risk { $risk }.
    }
why-catches_bluffs = It may be a bluff, and running gives them { $number } for sure.
why-respects_call = Their call suggests better cards: give up { $number } rather than risk { $risk }.
why-count =
    { $percent ->
        [99] Hardly any hand beats your { $number }.
       *[other] Your { $number } beats about { $percent }% of the hands an opponent could hold.
    }
why-count_bluff =
    { $percent ->
        [1] A pure bluff: your { $number } beats hardly any hand, but they may refuse.
       *[other] A bluff: your { $number } beats about { $percent }% of hands, but they may refuse.
    }
why-count_shared =
    { $percent ->
        [1] Your { $number } beats hardly any hand, but a partner's count plays too.
       *[other] Your { $number } beats about { $percent }% of hands, but a partner's count plays too.
    }
why-count_cheap = Your { $number } beats about { $percent }% of hands; refusing gives them { $risk } for sure.
why-count_too_low =
    { $percent ->
        [1] Your { $number } beats hardly any hand: don't risk { $risk }.
       *[other] Your { $number } beats { $percent }% of hands, but callers tend to hold more: don't risk { $risk }.
    }
why-highest = It's the strongest that you can play, so the hardest to beat.
why-trumps_in = It trumps a trick that has no trump yet.
why-loads_partner = Your partner is winning this trick so far, so add { $number } points.
why-partner_may_take = Only your partner can take this trick: bet { $number } points on that.
why-marriage = It shows your marriage for { $number }.
why-trump_couple = You hold { $number } of that suit, with { $couple } for 40.
why-trump_length = It makes { $suit } trumps, and you hold { $number }.
why-feeds_partner = Your partner has this trick for sure, so add { $number } points.
why-partner_has_trick = Your partner already holds this trick.
why-takes_points = It takes this trick, and its { $number } points.
why-takes_trick = It takes this trick, and you lead next.
why-draws_trumps =
    { $number ->
        [1] It draws trumps: one is still unseen.
       *[other] It draws trumps: { $number } are still unseen.
    }
why-top_of_suit = Only a trump can beat it.
why-gives_least = You can't take this trick, and it gives the fewest points.
why-keeps_couple = It keeps { $couple } together, to score later.
why-empties_suit = It's your last of its suit, so you can trump that suit next.
why-risks_least = It risks the fewest points, and keeps your better cards.
why-keeps_trumps = It spends no trump: you keep that for a later trick.
why-contract_odds = The contract then goes your way about { $percent }% of the time, not { $risk }%.
why-bid_odds = You'd reach its { $number } points about { $percent }% of the time.
why-shuts_out = It makes outbidding you harder, and you'd make it about { $percent }% of the time.
why-partner_bid = Your partner holds the bid: raising only makes it harder.
why-bid_too_high = The lowest bid open to you would fail about { $percent }% of the time.
why-their_bid_fails = Let them play it: their bid fails about { $percent }% of the time.
why-takes_pot = It takes this trick and its pot of { $number }.
why-sure_trick = Your { $card } is the top trump: a sure trick, so no lulo.
why-trick_odds = You then take a trick about { $percent }% of the time.
why-lulo_odds = If you stayed, you'd take no trick and owe { $risk } about { $percent }% of the time.
why-all_trumps = All three are trumps.
why-draws_to_trumps =
    { $number ->
        [1] It keeps every trump, and draws one card that may be another.
       *[other] It keeps your trump, and draws { $number } cards that may be more.
    }
why-draws_four = You hold no trump, and this draws four new cards.
why-swaps_low_trump = Your only trump is low, and four new cards may bring a better one.
why-lowest_plain = It's your lowest card outside trumps.

## Why a move was poor.

why-wasted = Your { $card } would have done as much in this round.
why-calls_early = They may just run, and you could still have called later.
why-raises_thin = Opponents who stay in for more tend to hold better cards.
why-tie_loses = It only ties, and here a tie loses the hand.
why-bet_too_low = It plays for too few points.
why-bet_too_high = It plays for too many points.
why-gives_points = It put { $number } points on a trick that an opponent held.
why-breaks_couple = It split { $couple } before they scored.
why-bid_fails = That bid fails about { $percent }% of the time.
why-throws_trump = It threw a trump away.
