# The guided first hands. Their steps are in engine/coach/lessons.py.

command-learn = learn
command-learn-about = Learn a game with one guided hand, in private
button-learn = Learn a game
lesson-offer = New to the game? `/learn` teaches it in one hand.
lesson-which = Which game? You play one guided hand, and only you see it.
lesson-title = { $game } · step { $step } of { $steps }

## Truco

lesson-truco-order = You and the player opposite are a team, with three cards each. First, **the order of the cards**: four top cards beat everything. Below them come 3, 2, 1 and the rest, and suits don't count.
lesson-paulista-order = You and the player opposite are a team, with three cards each. First, **the order of the cards**: one is turned up, and the next rank above it, the **manilhas**, beats everything. Then come 3, 2, A and the rest, in any suit.
lesson-uruguayo-order = You and the player opposite are a team, with three cards each. First, **the order of the cards**: one is turned up, and five of its suit, the **piezas**, beat everything. Then come four top cards, then 3, 2, 1 and the rest.
lesson-argentino-envido = Before your first card you may bet on your **count**: two of a suit make 20 plus their numbers. Yours is 28, a good one. Tap **{ $move }**.
lesson-uruguayo-envido = Before your first card you may bet on your **count**. Your pieza is worth 30, plus your 7: nothing beats 37. Tap **{ $move }**.
lesson-truco-round = In a **round** everyone plays a card, and the highest wins. Two rounds take the hand. A 3 is strong: tap **{ $move }**.
lesson-truco-signal = The first round is yours. A **signal** shows your partner your best card, in secret, and takes no turn. Tap **{ $move }**.
lesson-truco-call = You hold the best card of all, so **raise the stake**. They must accept, raise again, or give up the hand. Tap **{ $move }**.
lesson-truco-answer = They raised back! Anyone may **bluff**, and with poor cards you could give up. You can't lose this one: tap **{ $move }**.
lesson-truco-top = A round's winner leads the next. One more takes the hand, and nothing beats your card: tap **{ $move }**.
lesson-truco-score = Your team **scores** the stake, and the first to { $target } wins. Ready for a match against the computers, with hints?

## Cruce and Touti

lesson-cruce-order = You and the player opposite are a team, and you win cards for their **points**. First, **the order in a suit**: the ten comes second, above the king. The number in each corner is what the card is worth.
lesson-cruce-bid = A **bid** promises 33 points for each step, and the highest bidder picks trumps. You have four of one suit: tap **{ $move }**.
lesson-cruce-marriage = Your first card names **trumps**, the suit that beats the others. Leading from a marked pair, a **marriage**, scores 40 in trumps. Tap **{ $move }**.
lesson-trick = In a **trick** everyone must follow the suit led, and its highest card takes the points. An ace is highest: tap **{ $move }**.
lesson-lead-low = Your partner gave you 10 points, knowing the trick was yours. Now lose a card that is **worth nothing**: tap **{ $move }**.
lesson-cruce-trump = They lead an ace, and you have none of its suit. Then you **must trump**, and even your lowest wins. Tap **{ $move }**.
lesson-the-rest = The other tricks go the same way. Tap **{ $move }** to have them played, and see the score.
lesson-cruce-score = Each full 33 **scores** one, but bidders who fall short lose their bid. The first to 11 wins. Ready for a match, with hints?
lesson-touti-order = You and the player opposite are a team, and you win cards for their **points**. First, **the order in a suit**: the 1 is highest, then the 3. The number in each corner is what the card is worth.
lesson-touti-bid = A **bid** promises that your team will take so many points. The cards hold 120, and yours are strong: tap **{ $move }**.
lesson-touti-trumps = The highest bidder names **trumps**, the suit that beats the others. Choose your longest: tap **{ $move }**.
lesson-touti-ghna = The 12 and 11 of a suit are a **ghna**. It scores when your team takes a trick: 40 in trumps, or else 20. Now lose a worthless card: tap **{ $move }**.
lesson-touti-trump = You have none of the suit led, so you may play anything. Even a small **trump** takes their 3, worth 10. Tap **{ $move }**.
lesson-touti-score = Each team **scores** what it took, but bidders who fall short lose their bid. The first to 600 wins. Ready for a match, with hints?

## Toruro

lesson-toruro-order = Everyone plays alone, with three cards, for three pots of chips: one for each trick. First, **the order in a suit**: the 1 is highest, then the 3. A card is turned up, and its suit is **trumps**, which beat the others.
lesson-toruro-stay = Passing is free. If you **stay** and take no trick, you owe all three pots. Your 1 of trumps is a sure trick: tap **{ $move }**.
lesson-toruro-exchange = You may **change** cards, hoping for trumps. Keep your two 1s: open the list below, and choose **{ $card }**.
lesson-toruro-trick = You drew a trump. In a **trick** everyone follows suit, or else must trump, and the best card takes that pot. Tap **{ $move }**.
lesson-toruro-lead = The first pot is yours, so you owe nothing. The winner leads again, and **must lead a trump** if they have one. Tap **{ $move }**.
lesson-toruro-last = A higher trump took the second pot. With no trump in this trick, the highest of the suit led wins: tap **{ $move }**.
lesson-toruro-score = One player took no trick, and owes a **lulo**, which fills the next pots. Whoever ends with most chips wins. Ready for a game, with hints?
