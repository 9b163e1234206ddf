## The pages of `/rules`, numbered from 1 with no gaps. Each fits a phone: about 700 characters.
## The card order is drawn under page 1. Fluent lets no line start with "*", "[" or ".".

## Shared by several games

rules-title-aim = Aim and cards
rules-title-house = House rulings
rules-house-intro = Tables differ on these points. Here they go like this:
rules-truco-rounds =
    A hand has up to three rounds of one card each, anticlockwise. Play any card you like. The seat after the dealer (the **lead seat**) starts the first, and a round's winner starts the next.
    - Win two rounds to take the hand.
    - A round is **tied** only if both teams played its best card. If just partners did, the earlier one wins it.
    - First round tied: the next round won settles the hand.
    - Second or third tied: the first round's winners take it.
rules-truco-answers =
    The next opponent picks one:
    - **Aceito:** play on for the new stake.
    - **Corro:** give up; the callers score the old stake.
    - **Raise:** accept, and ask for the next step.

    Play waits for the answer. After that, only the team that accepted may raise again.
rules-truco-house =
    - A raise made in answer goes back to the caller.
    - Calls have no cap near the end, and a score may pass the target.
rules-brazil-house =
    - After a tie, whoever played the first tied card leads.
    { rules-truco-house }
    - A round of face-down cards is a tie.
    - Iron hand: no calls, no face-down cards, and a new one after three ties.
    - A head shake signals a low card.
rules-tricks-winner = The highest trump takes the trick; with no trump in it, the highest card of the suit led does. The winner leads next.
rules-level-house = If both teams reach the target, the higher score wins; if level, play goes on.

## Truco Paulista

rules-paulista-1-title = { rules-title-aim }
rules-paulista-1 =
    Two teams race to **12 points**. Each player gets three cards from a pack of 40, and one more is turned up.

    The four cards of the next rank above that turn-up are the **manilhas**, which beat everything else. Among them the suit decides: ♣ (the zap), then ♥, ♠, ♦. If a 3 is turned up, the 4s are the manilhas.

    The rest, best first and whatever the suit: **3 2 A K J Q 7 6 5 4**.
rules-paulista-2-title = Playing a hand
rules-paulista-2 =
    { rules-truco-rounds }
    - All three tied: nobody scores.

    After the first round you may play a card **face down**. It stays secret, and any face-up card beats it.
rules-paulista-3-title = Calling truco
rules-paulista-3 =
    A hand starts at 1 point. On your turn, before you play, you may ask for the next step: **Truco** 3, **Seis** 6, **Nove** 9, **Doze** 12.

    { rules-truco-answers }

    Careful: **the caller loses a tie.** If you call with a card already down in that round, and the round ends in a tie with that card, your team loses the hand at the accepted stake.
rules-paulista-4-title = Hand of eleven
rules-paulista-4 =
    When just one team has 11, it gets a **hand of eleven**. Its partners see each other's cards and who leads, then choose:
    - **Aceito:** play for 3.
    - **Corro:** give the others 1.

    Nobody may call, but cards may go face down. If all three rounds tie, the other team scores 3.

    With both teams on 11 comes the **iron hand**, worth 1. You can't see your own cards: pick one by its place, and it lands face up.
rules-paulista-5-title = Signals
rules-paulista-5 =
    If the host allows it, **Signal** shows your partner the best card you have left. It costs no turn, and nobody else knows you did it. Use it whenever you like, except in an iron hand.
    - Zap: { gesture-french-1 }
    - Second manilha: { gesture-french-2 }
    - Third: { gesture-french-3 }
    - Fourth: { gesture-french-4 }
    - A 3: { gesture-french-5 }
    - A 2: { gesture-french-6 }
    - An ace: { gesture-french-7 }
    - Anything lower: { gesture-french-8 }
rules-paulista-6-title = { rules-title-house }
rules-paulista-6 =
    { rules-house-intro }
    { rules-brazil-house }
    - Hand of eleven: either partner answers, and the first answer stands.
    - The caller loses a tie even with their partner's card, and even after winning round one. A raise in answer is a call, and only the round's last call counts.

## Truco Mineiro

rules-mineiro-1-title = { rules-title-aim }
rules-mineiro-1 =
    Two teams race to **12 points**. Each player gets three cards from a pack of 40.

    Four cards, the **manilhas**, beat everything else, and they never change. Best first: **4♣** (the zap), **7♥**, **A♠**, **7♦**.

    The rest, best first and whatever the suit: **3 2 A K J Q 7 6 5 4**.
rules-mineiro-2-title = { rules-paulista-2-title }
rules-mineiro-2 = { rules-paulista-2 }
rules-mineiro-3-title = { rules-paulista-3-title }
rules-mineiro-3 =
    A hand starts at 2 points. On your turn, before you play, you may ask for the next step: **Truco** 4, **Seis** 6, **Dez** 10, **Doze** 12.

    { rules-truco-answers }
rules-mineiro-4-title = Hand of ten
rules-mineiro-4 =
    When just one team has 10, it gets a **hand of ten**. Its partners see each other's cards and who leads, then choose:
    - **Aceito:** play for 4.
    - **Corro:** give the others 2.

    Nobody may call, but cards may go face down.

    With both teams on 10 comes the **iron hand**, worth 2. You can't see your own cards: pick one by its place, and it lands face up.
rules-mineiro-5-title = { rules-paulista-5-title }
rules-mineiro-5 = { rules-paulista-5 }
rules-mineiro-6-title = { rules-title-house }
rules-mineiro-6 =
    { rules-house-intro }
    { rules-brazil-house }
    - Hand of ten: either partner answers, and the first answer stands.

## Truco Argentino

rules-argentino-1-title = { rules-title-aim }
rules-argentino-1 =
    Two teams race to **24 points** (or the table's target), and can win in mid-hand. Each player gets three of the 40 Spanish cards.

    Best first, each with its signal (suit counts only in the top four):
    - **1 espadas:** { gesture-spanish-1 }
    - **1 bastos:** { gesture-spanish-2 }
    - **7 espadas:** { gesture-spanish-3 }
    - **7 oros:** { gesture-spanish-4 }
    - **3s:** { gesture-spanish-5 }
    - **2s:** { gesture-spanish-6 }
    - **Other 1s:** { gesture-spanish-7 }
    - **12, 11, 10, other 7s, 6, 5, 4:** { gesture-spanish-8 }

    If the host allows it, **Signal** secretly shows your partner the best card you have left, at any time while you are in the hand.
rules-argentino-2-title = Playing a hand
rules-argentino-2 =
    { rules-truco-rounds }
    - All three tied: the lead seat's team wins.

    Unless a call awaits an answer, you may drop out with **Me voy al mazo**, and your partner plays on. If you both do, the others score the stake.
rules-argentino-3-title = Truco and envido
rules-argentino-3 =
    A hand is worth 1; **Truco** makes it 2, **Retruco** 3, **Vale cuatro** 4. Call whenever no call is open. The next opponent says **Quiero**, says **No quiero** (you score the old stake) or raises. Only the team that accepted may raise next.

    In round one, unless there is a flor, you may bet on the best **envido** in the cards as dealt: 20 plus the values of two of a suit, or else your top value. Face cards count 0; with three in three suits, the best one ranks you.
    - **Envido** adds 2, **Real envido** 3.
    - **Falta envido** makes the bet what the leaders lack.
    - Accepted, it scores at once; the lead seat's team wins ties.
    - Declined, it pays the bet before that call, at least 1.
rules-argentino-4-title = Flor
rules-argentino-4 =
    Three cards of one suit are a **flor**. It is announced for you as the hand starts, and cancels envido. It counts 20 plus all three values; the lead seat's team wins ties.

    If only one team has flor, each one scores 3 at once. If both do, the first from the lead seat calls, and the other team's first answers:
    - **Flor:** the best scores 3 for each flor at the table, when the hand ends and before its points.
    - **Me achico:** the callers score 4.
    - **Contraflor:** a bet of 6.
    - **Contraflor al resto:** 6 plus what is needed to win.
rules-argentino-5-title = House rulings: play and flor
rules-argentino-5 =
    { rules-house-intro }
    - After a tied round, the lead seat starts the next.
    { rules-truco-house }
    - If you drop out, your played cards and announced flor stand, but you have no envido.
    - In **Contraflor al resto**, what is needed to win is the target minus the leading score.
    - Either contraflor is compared at once if accepted; declined, it gives 4 to the team that asked.
    - A contraflor may be raised to al resto, and declining that costs 6.
rules-argentino-6-title = House rulings: envido
rules-argentino-6 =
    { rules-house-intro }
    - One envido contest a hand, and none once truco is accepted.
    - Open it on your turn, before playing. Either opponent may also open it against an unanswered first truco, even after playing; the truco waits.
    - The next opponent answers, and raises go back to the caller.
    - **Envido** may open, or follow a single envido.
    - **Real envido** may open, or follow envidos or real envidos while the bet is under the target.
    - **Falta envido** may come at any point, once, even if it lowers the bet.
    - Counts are told from the lead seat on. One that can't beat those told stays secret.

## Cruce

rules-cruce-1-title = { rules-title-aim }
rules-cruce-1 =
    Two teams of two race to **11 game points**, earned by taking valuable cards in tricks. The pack has 24 cards, six for each player, and play goes clockwise.

    In each suit, best first, with their points:
    - **Ace** 11
    - **Ten** (X) 10
    - **King** (IV), on horseback: 4
    - **Over-knave** (III), with the suit sign high: 3
    - **Under-knave** (II), with it low: 2
    - **Nine** (IX) 0

    The pack is Hungarian: hearts, bells, leaves and acorns. In French suits (see `/settings`), the two knaves are the queen and the jack.
rules-cruce-2-title = Bidding and play
rules-cruce-2 =
    Starting after the dealer, everyone speaks once: pass, or bid from **1 to 6**, above any earlier bid. You promise 33 points times your bid. If nobody bids, the deal moves on.

    The top bidder leads, and **that card's suit becomes trumps**.
    - Follow suit, and take the trick over if that suit still can, even from your partner.
    - Out of that suit, you must trump, above any trump played if you can.
    - With no trump either, play anything.

    { rules-tricks-winner }
rules-cruce-3-title = Marriages and scoring
rules-cruce-3 =
    Lead a king or an over-knave (queen) while you hold the other of its suit, and you have a **marriage**: 20 points, or 40 in trumps. The very first lead counts too.

    Each team adds its cards and marriages, and gets **a game point for each full 33**. Bidders who fall short of their promise lose their bid instead, even if that takes them below zero.

    In `/daily` you score 10 for each game point you end on, 10 for each that the others lack to reach 11, and 100 for a win.
rules-cruce-4-title = { rules-title-house }
rules-cruce-4 =
    { rules-house-intro }
    - A marriage is announced for you, and counts even if your team takes no trick.
    - { rules-level-house }
    - No part of a daily score goes below 0.

## Touti

rules-touti-1-title = { rules-title-aim }
rules-touti-1 =
    Two teams of two race to **600 points**. Each player gets ten of the 40 Spanish cards, and play goes anticlockwise.

    In each suit, best first, with their points:
    - **1:** 11
    - **3:** 10
    - **12:** 4
    - **11:** 3
    - **10:** 2
    - **7, 6, 5, 4, 2:** none

    The last trick is worth 10 more.
rules-touti-2-title = Bidding and play
rules-touti-2 =
    Pass, or bid the points that your team will take: **70 to 230**, in tens, above the last bid. The top bidder names trumps.

    Follow suit if you can; if you can't, play anything. { rules-tricks-winner }

    A **ghna**, the 12 and 11 of a suit in one hand, is worth 20, or 40 in trumps. It is announced after your team takes a trick.
rules-touti-3-title = Scoring and options
rules-touti-3 =
    Bidders who reach their bid score all that they took. If they fall short, the bid is taken off their score. The other team scores what it took.

    The host may add two options, both played in Morocco:
    - **{ option-must_beat }:** when following suit, take the trick over if you can, even from your partner. Out of the suit, you must trump, above any trump played if you can.
    - **{ option-contract_scoring }:** the bid goes to the bidders if they make it, and to the others if not. Nothing else is scored.
rules-touti-4-title = { rules-title-house }
rules-touti-4 =
    { rules-house-intro }
    - Bidding starts after the dealer and goes round until someone bids 230 or the other three have passed. A pass is final. If all pass, the deal moves on.
    - The seat after the dealer leads, whoever won the bidding.
    - A ghna is the 12 and 11 of a suit, both still in one hand.
    - After each trick, one new ghna is announced for the team that took it: trumps first, then the trick's winner before the partner, then oros, copas, espadas, bastos.
    - { rules-level-house }

## Toruro

rules-toruro-1-title = { rules-title-aim }
rules-toruro-1 =
    Three to ten play, each alone; five or more is best. Take tricks to win three pots, and finish with the **most chips**.

    Chips are play tokens that last for one game only. You start on 0 and can go below it.

    Each player gets three of the 40 Spanish cards. In each suit, best first: **1 3 12 11 10 7 6 5 4 2**.

    One more card is turned up to set trumps, and isn't played. If it outranks the 7, the **7 of trumps** takes its rank.
rules-toruro-2-title = Before the tricks
rules-toruro-2 =
    The dealer puts a chip in each pot: **cabeza**, **barriga** and **cola**. If there are **lulos** (debts), the smallest is paid; among equals, the dealer's, then the next seat's. Its owner splits it freely over the pots before seeing a card.

    Then, anticlockwise from the seat after the dealer, each player **stays** or **passes**. Someone left alone takes all three pots; if all the others pass, that is the dealer.

    In the same order, those who stayed keep their cards, or **change** one or two. Or they throw all three, draw four and throw one more.
rules-toruro-3-title = Tricks and lulos
rules-toruro-3 =
    The three tricks win cabeza, barriga and cola, in that order. The first player in after the dealer leads; a house ruling says when that must be a trump.

    Follow suit. If you can't, you must trump; with no trump either, play anything. { rules-tricks-winner }

    Stay and take no trick, and you owe a **lulo**: as much as the three pots together.
rules-toruro-4-title = The end, and options
rules-toruro-4 =
    The game is over when a deal leaves no lulo to pay. Any debts are taken off, and the most chips win.

    The host may choose:
    - **{ option-all_play_first }:** no passing in it.
    - **{ option-all_play_on_ace }:** no passing then.
    - **{ option-must_beat }:** take the trick over if you can, when following suit and when trumping.
    - **{ select-deals }:** stop after that many. Whenever four or more stay, someone gets a lulo, so a game with no limit can be long.
rules-toruro-5-title = { rules-title-house }
rules-toruro-5 =
    The **trump leads are a house ruling**. Tables differ on when a high trump must be led, so these are borrowed from its relative, Loo:
    - First trick: lead your best trump if you have two or more, or if it is the top one (the 1, or the 7 standing for it).
    - Second trick: lead your best trump, if you have any.

    Other house rulings:
    - If the stock runs out, passed hands and other players' discards are shuffled to make a new one.
    - The option to beat the trick, and the limit on deals.
    - Illegal cards can't be played here, so no lulo is ever a penalty for one.
