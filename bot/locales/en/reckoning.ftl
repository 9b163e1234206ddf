## Why a score is what it is. Each follows "+4 for Ana & Bea." and is given its full stop.
## $sum is a number or an addition, such as "2 + 2 = 4". $why is another of these.

why-rounds = Rounds { $first } and { $second } won
why-round-and-tie = After a tie, round { $number } decides
why-all-tied = Three ties go to the lead seat's side
why-all-tied-eleven = Three ties lose a hand of { $number }
why-caller-tied = { $name } called { $call } and the round tied: the caller loses
why-at-stake = { $why }, with { $call } accepted
why-in-eleven = { $why }, in a hand of { $number }
why-ran =
    { $detail ->
        [spanish] { $name } declined { $call }, so the stake stays at { $sum }
       *[french] { $name } ran from { $call }, so the stake stays at { $sum }
    }
why-ran-eleven = { $name } ran from the hand of { $number }
why-dropped =
    { $count ->
        [1] { $names } dropped out
       *[other] { $names } dropped out
    }
why-dropped-early = { $why } before any envido, which costs 1 more: { $sum }
why-declined = { $calls }: declined by { $name }, so { $sum }
why-declined-own-flors = { $calls }: declined by { $name }, so the callers' own flors count: { $sum }
why-compared = { $calls }, accepted: { $counts }, for { $sum }
why-falta = { $calls }, accepted: { $counts }, and { $rest }
why-flor =
    { $count ->
        [1] { $names } had flor, for { $sum }
       *[other] { $names } each had flor: { $sum }
    }
why-flors-compared = Flor against flor: { $counts }, for { $sum }
why-backed-down = Flor against flor: { $name } backed down, which costs { $sum }
why-al-resto = { $calls }, accepted: { $counts }; { $rest }, so { $sum }
counts-beaten = { $first } beats { $second }
counts-unbeaten = nobody beats { $first }
counts-tied = { $first } each, and the lead seat's side wins ties
counts-tied-at-0 = { $first } each, settled by face cards, then seats
rest-lacked = the leader lacked { $amount }
rest-duel = a duel's falta is { $amount }
rest-to-win = in the { $malas } it pays the { $amount } needed to win

## Cruce and Touti. $took is a number, or an addition of the parts below.

why-bidder-made-units = Needed { $needed }, took { $took }: { $units }
why-other-units = Took { $took }: { $units }
full-units =
    { $count ->
        [0] short of a full { $unit }
        [1] one full { $unit }
       *[other] { $count } full { $unit }s
    }
why-bidder-made-points = Needed { $needed }, took { $took }, and it all scores
why-bidder-failed-points = Needed { $needed }, took { $took }, so the bid of { $bid } is lost
why-other-points = Took { $took }
why-bidder-made-bid = Needed { $needed }, took { $took }, and only the bid scores
why-bidder-failed-bid = Needed { $needed }, took { $took }, so the others score the bid
why-other-made-bid = Only the bid scores, and it was made
why-other-failed-bid = The bid of { $bid } failed, so it scores here
part-cards = { $amount } in cards
part-marriage = { $amount } marriage
part-ghna = { $amount } ghna
part-took-last = { $amount } last trick

## Toruro. These and the rest are whole sentences.

paid-dealer = { $name } dealt: { $amount }
paid-lulo = { $name } paid a lulo: { $amount }
dealt-with-ante = { $name } deals, and puts a chip in each pot: { $amount }.
why-lulo =
    { $count ->
        [1] { $names } took no trick, and owes the three pots: a **lulo** of { $sum }.
       *[other] { $names } took no trick, and each owes the three pots: a **lulo** of { $sum }.
    }

## Why the match ends, or goes on

verdict-no-lulo = The game ends here: no lulo was left to pay.
verdict-deal-limit = The game ends here: the limit on deals, { $count }, was reached.
verdict-highest = More than one side reached { $target }, so the highest wins.
verdict-level = Level at { $score }, so play goes on.
verdict-margin = It takes a lead of { $margin } to win, so play goes on.
record-stock = Stock, top first: { $cards }
daily-parts = Your score of { $own } × { $each } + { $lacked } that the others lack × { $each } + { $win } for winning = { $score }
