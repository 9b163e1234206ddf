# A player's review of a finished match.

button-review = Analyse
button-try-again = Rejouer d’ici
review-heading = Décision coûteuse { $place } sur { $count } · donne { $deal }
review-chose = Tu as choisi **{ $move }**.
review-better = Mieux valait **{ $move }**.
review-cost-match = Cela t’a coûté environ { $number } chances sur 100 de gagner la partie.
review-cost-chips =
    { $number ->
        [1] Cela t’a coûté environ un jeton, en moyenne.
       *[other] Cela t’a coûté environ { $number } jetons, en moyenne.
    }
review-clean =
    { $number ->
        [1] Aucune erreur nette dans ta seule décision.
       *[other] Aucune erreur nette dans tes { $number } décisions.
    }
review-best = Ton meilleur moment · donne { $deal }
review-gain-match = Avec **{ $move }**, tu perdais environ { $number } chances sur 100 de gagner la partie.
review-gain-chips =
    { $number ->
        [1] Avec **{ $move }**, tu aurais environ un jeton de moins.
       *[other] Avec **{ $move }**, tu aurais environ { $number } jetons de moins.
    }
review-no-best = Aucune ne se détache des autres coups possibles.
review-nothing = Tu n’as pris aucune décision dans cette partie : rien à analyser.
review-about = Jugé sur ce que tu voyais seulement. **Rejouer d’ici** redistribue les cartes cachées.
review-in-part = La partie était longue : seules tes { $count } dernières décisions sont vues.
review-crowded = Beaucoup d’analyses attendent. Réessaie dans une minute.
practice-too-soon = Tu viens d’ouvrir un entraînement. Attends quelques secondes.
ending-replaced = Cet entraînement s’est fermé quand tu en as ouvert un autre.
