## Truco Uruguayo

game-uruguayo = Truco Uruguayo
uruguayo-accept = Quiero
uruguayo-decline = No quiero
call-con-flor-envido = Con flor envido

## Signals, from the best card down.

gesture-uruguayo-1 = { gesture-spanish-1 }
gesture-uruguayo-2 = { gesture-spanish-6 }
gesture-uruguayo-3 = a wrinkled nose
gesture-uruguayo-4 = a wink of the right eye
gesture-uruguayo-5 = a wink of the left eye
gesture-uruguayo-6 = { gesture-spanish-3 }
gesture-uruguayo-7 = { gesture-spanish-4 }
gesture-uruguayo-8 = { gesture-spanish-5 }
gesture-uruguayo-9 = { gesture-spanish-7 }
gesture-uruguayo-10 = { gesture-french-4 }
gesture-uruguayo-11 = { gesture-spanish-8 }

## Its pages in `/rules`

rules-uruguayo-1-title = { rules-title-aim }
rules-uruguayo-1 =
    Two teams race to **30 points** (or the table's target), and can win in mid-hand. Each player gets three of the 40 Spanish cards. One more, the **muestra**, is turned up and isn't played.

    Five cards of its suit, the **piezas**, beat everything else. Best first: **2, 4, 5, 11** (perico) and **10** (perica). If the muestra is one of them, that suit's 12 takes its place.

    Then come **1 espadas, 1 bastos, 7 espadas** and **7 oros**.

    The rest, best first and whatever the suit: **3 2 1 12 11 10 7 6 5 4**.
rules-uruguayo-2-title = { rules-argentino-2-title }
rules-uruguayo-2 = { rules-argentino-2 }
rules-uruguayo-3-title = { rules-argentino-3-title }
rules-uruguayo-3 =
    A hand is worth 1; **Truco** makes it 2, **Retruco** 3, **Vale cuatro** 4. Call on your turn, before you play. The next opponent accepts, declines (you score the old stake) or raises. Only the team that accepted may raise next.

    In round one, unless there is a flor, you may bet on the best **envido**. The piezas count **30, 29, 28, 27, 27**: add your best other card, of any suit. With no pieza, count 20 plus two of a suit, or else your top value. Face cards count 0.
    - **Envido** adds 2, **Real envido** 3.
    - **Falta envido** makes the bet what the leaders lack.
    - Accepted, it scores at once; the lead seat's team wins ties.
    - Declined, it pays the bet before that call, at least 1.
rules-uruguayo-4-title = { rules-argentino-4-title }
rules-uruguayo-4 =
    You have a **flor** if your cards, piezas aside, are all of one suit: so with any two piezas. It is announced for you, and cancels envido. It counts 20, plus 10, 9, 8, 7 or 7 for each pieza, plus the other cards' values.

    A team's flors are worth 3 each, at once if the others have none. If both teams have flor, the later one answers, and the best flor's team scores:
    - **Flor:** its own flors, when the hand ends.
    - **Con flor envido:** its own flors and 2.
    - **Contraflor al resto:** every flor, and what the leaders lack.

    The last two may be declined. The team that asked then scores its own flors, and 2 more if it had raised a con flor envido.
rules-uruguayo-5-title = { rules-paulista-5-title }
rules-uruguayo-5 =
    If the host allows it, **Signal** secretly shows your team the best card you have left, at any time while you are in the hand.
    - The 2 of the muestra: { gesture-uruguayo-1 }
    - The 4: { gesture-uruguayo-2 }
    - The 5: { gesture-uruguayo-3 }
    - The perico: { gesture-uruguayo-4 }
    - The perica: { gesture-uruguayo-5 }
    - 1 espadas or 1 bastos: { gesture-uruguayo-6 }
    - 7 espadas or 7 oros: { gesture-uruguayo-7 }
    - A 3: { gesture-uruguayo-8 }
    - Another 2: { gesture-uruguayo-9 }
    - Another 1: { gesture-uruguayo-10 }
    - Anything lower: { gesture-uruguayo-11 }
rules-uruguayo-6-title = { rules-argentino-5-title }
rules-uruguayo-6 =
    { rules-house-intro }
    - After a tied round, the lead seat starts the next.
    { rules-truco-house }
    - If you drop out, your played cards and announced flor stand, but you have no envido.
    - The answers to a flor, and what each pays, are ours. The first flor from the lead seat calls, and the other team's first answers.
    - Between equal flors, the lead seat's team wins.
rules-uruguayo-7-title = { rules-argentino-6-title }
rules-uruguayo-7 = { rules-argentino-6 }
