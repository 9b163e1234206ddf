# A player's review of a finished match.

button-review = Review
button-try-again = Try again
review-heading = Costly decision { $place } of { $count } · deal { $deal }
review-chose = You chose **{ $move }**.
review-better = Better was **{ $move }**.
review-cost-match = It took about { $number } in 100 off your chance of winning the match.
review-cost-chips =
    { $number ->
        [1] It cost about one chip, on average.
       *[other] It cost about { $number } chips, on average.
    }
review-clean =
    { $number ->
        [1] No clear mistake in your one decision.
       *[other] No clear mistake in your { $number } decisions.
    }
review-best = Your best moment · deal { $deal }
review-gain-match = **{ $move }** would have taken about { $number } in 100 off your chance of winning the match.
review-gain-chips =
    { $number ->
        [1] With **{ $move }** you'd have about one chip less.
       *[other] With **{ $move }** you'd have about { $number } chips less.
    }
review-no-best = None of them stood out from the other moves you had.
review-nothing = You made no decision in this match, so there is nothing to review.
review-about = Judged only by what you could see. **Try again** deals the hidden cards afresh.
review-in-part = The match was long, so this covers your last { $count } decisions.
review-crowded = Many reviews are waiting. Try again in a minute.
practice-too-soon = You have just opened a practice. Wait a few seconds before the next.
ending-replaced = This practice closed when you opened another.
