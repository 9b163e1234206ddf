# A player's review of a finished match.

button-review = Analiză
button-try-again = Încearcă iar
review-heading = Decizia costisitoare { $place } din { $count } · runda { $deal }
review-chose = Ai ales **{ $move }**.
review-better = Mai bine era **{ $move }**.
review-cost-match = Te-a costat cam { $number } din 100 de șanse de a câștiga partida.
review-cost-chips =
    { $number ->
        [one] Te-a costat cam un jeton, în medie.
        [few] Te-a costat cam { $number } jetoane, în medie.
       *[other] Te-a costat cam { $number } de jetoane, în medie.
    }
review-clean =
    { $number ->
        [one] Nicio greșeală clară în singura ta decizie.
        [few] Nicio greșeală clară în cele { $number } decizii ale tale.
       *[other] Nicio greșeală clară în cele { $number } de decizii ale tale.
    }
review-best = Cel mai bun moment al tău · runda { $deal }
review-gain-match = Cu **{ $move }** pierdeai cam { $number } din 100 de șanse de a câștiga partida.
review-gain-chips =
    { $number ->
        [one] Cu **{ $move }** aveai cam un jeton mai puțin.
        [few] Cu **{ $move }** aveai cam { $number } jetoane mai puțin.
       *[other] Cu **{ $move }** aveai cam { $number } de jetoane mai puțin.
    }
review-no-best = Niciuna nu s-a deosebit de celelalte mutări posibile.
review-nothing = N-ai luat nicio decizie în partida asta: nu e nimic de analizat.
review-about = Judecat doar după ce vedeai. **Încearcă iar** împarte din nou cărțile ascunse.
review-in-part = Partida a fost lungă: sunt analizate ultimele tale { $count } de decizii.
review-crowded = Sunt multe analize în așteptare. Încearcă din nou într-un minut.
practice-too-soon = Tocmai ai deschis un antrenament. Așteaptă câteva secunde.
ending-replaced = Antrenamentul s-a închis când ai deschis altul.
