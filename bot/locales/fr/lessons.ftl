# The guided first hands. Their steps are in engine/coach/lessons.py.

command-learn = apprendre
command-learn-about = Apprendre un jeu en une donne guidée, en privé
button-learn = Apprendre un jeu
lesson-offer = Tu débutes ? `/apprendre` t’explique en une donne.
lesson-which = Quel jeu ? Tu joues une donne guidée, que personne d’autre ne voit.
lesson-title = { $game } · étape { $step } sur { $steps }

## Truco

lesson-truco-order = Tu fais équipe avec le joueur d’en face, à trois cartes chacun. D’abord, **l’ordre des cartes** : quatre cartes battent tout. Viennent ensuite le 3, le 2, l’as et le reste, sans que la couleur compte.
lesson-paulista-order = Tu fais équipe avec le joueur d’en face, à trois cartes chacun. D’abord, **l’ordre des cartes** : on en retourne une, et le rang juste au-dessus, les **manilhas**, bat tout. Viennent ensuite le 3, le 2, l’as et le reste, de toute couleur.
lesson-uruguayo-order = Tu fais équipe avec le joueur d’en face, à trois cartes chacun. D’abord, **l’ordre des cartes** : on en retourne une, et cinq de sa couleur, les **piezas**, battent tout. Suivent quatre maîtresses, puis 3, 2, 1 et le reste.
lesson-argentino-envido = Avant ta première carte, tu peux parier sur ton **total** : deux d’une couleur font 20 plus leurs chiffres. Tu as 28, c’est bon. Touche **{ $move }**.
lesson-uruguayo-envido = Avant ta première carte, tu peux parier sur ton **total**. Ta pieza vaut 30, plus ton 7 : rien ne bat 37. Touche **{ $move }**.
lesson-truco-round = À chaque **pli**, chacun joue une carte et la plus forte gagne. Deux plis font la donne. Un 3 est fort : touche **{ $move }**.
lesson-truco-signal = Le premier pli est à toi. Un **signe** montre en secret ta meilleure carte à ton partenaire, sans user ton tour. Touche **{ $move }**.
lesson-truco-call = Tu as la meilleure carte du jeu : **monte l’enjeu**. Ils doivent accepter, relancer ou céder la donne. Touche **{ $move }**.
lesson-truco-answer = Ils relancent ! Chacun peut **bluffer**, et avec un mauvais jeu tu pourrais céder. Ici tu ne peux pas perdre : touche **{ $move }**.
lesson-truco-top = Qui gagne un pli entame le suivant. Encore un et la donne est à toi, et rien ne bat ta carte : touche **{ $move }**.
lesson-truco-score = Ton équipe **marque** l’enjeu, et la première à { $target } gagne. Une partie contre les bots, avec des conseils ?

## Cruce and Touti

lesson-cruce-order = Tu fais équipe avec le joueur d’en face, et vous gagnez des cartes pour leurs **points**. D’abord, **l’ordre dans une couleur** : le dix vient en second, avant le roi. Le nombre dans le coin est la valeur de la carte.
lesson-cruce-bid = Une **enchère** promet 33 points par palier, et la plus haute choisit l’atout. Tu as quatre cartes d’une couleur : touche **{ $move }**.
lesson-cruce-marriage = Ta première carte fixe l’**atout**, qui bat les autres couleurs. Entamer de la paire marquée, un **mariage**, vaut 40 à l’atout. Touche **{ $move }**.
lesson-trick = Dans un **pli**, il faut fournir la couleur, et la plus forte prend les points. L’as est maître : touche **{ $move }**.
lesson-lead-low = Ton partenaire t’a donné 10 points, voyant le pli à toi. Lâche à présent une carte qui **ne vaut rien** : touche **{ $move }**.
lesson-cruce-trump = Ils entament un as, et tu n’as pas sa couleur. Tu **dois couper**, et même ton plus petit atout gagne. Touche **{ $move }**.
lesson-the-rest = Les autres plis se jouent de même. Touche **{ $move }** pour les laisser jouer et voir le score.
lesson-cruce-score = Chaque 33 **marque** un point, mais qui chute perd son enchère. Le premier à 11 gagne. Une partie avec des conseils ?
lesson-touti-order = Tu fais équipe avec le joueur d’en face, et vous gagnez des cartes pour leurs **points**. D’abord, **l’ordre dans une couleur** : le 1 est maître, puis le 3. Le nombre dans le coin est la valeur de la carte.
lesson-touti-bid = Une **enchère** promet que ton équipe fera tant de points. Les cartes en valent 120, et ton jeu est fort : touche **{ $move }**.
lesson-touti-trumps = La plus haute enchère choisit l’**atout**, qui bat les autres couleurs. Prends ta plus longue : touche **{ $move }**.
lesson-touti-ghna = Le 12 et le 11 d’une couleur font une **ghna**. Elle compte quand ton camp fait un pli : 40 à l’atout, sinon 20. Lâche une carte sans valeur : touche **{ $move }**.
lesson-touti-trump = Tu n’as pas la couleur, donc tu joues ce que tu veux. Même un petit **atout** prend leur 3, qui vaut 10. Touche **{ $move }**.
lesson-touti-score = Chaque camp **marque** ses points, mais qui chute perd son enchère. Le premier à 600 gagne. Une partie avec des conseils ?

## Toruro

lesson-toruro-order = Chacun joue pour soi, avec trois cartes, pour trois pots de jetons : un par pli. D’abord, **l’ordre dans une couleur** : le 1 est maître, puis le 3. On retourne une carte : sa couleur est l’**atout**, qui bat les autres.
lesson-toruro-stay = Passer est gratuit. Si tu **restes** sans faire de pli, tu dois les trois pots. Ton 1 d’atout est un pli sûr : touche **{ $move }**.
lesson-toruro-exchange = Tu peux **changer** des cartes, pour trouver de l’atout. Garde tes deux 1 : ouvre la liste et choisis **{ $card }**.
lesson-toruro-trick = Tu as pioché un atout. Dans un **pli**, il faut fournir, sinon couper, et la meilleure carte prend ce pot. Touche **{ $move }**.
lesson-toruro-lead = Le premier pot est à toi : tu ne devras rien. Le gagnant rejoue, et **doit jouer atout** s’il en a. Touche **{ $move }**.
lesson-toruro-last = Un atout plus fort a pris le deuxième pot. Sans atout dans ce pli, la plus forte de la couleur gagne : touche **{ $move }**.
lesson-toruro-score = Un joueur sans pli doit un **lulo**, qui remplira les prochains pots. Qui finit avec le plus de jetons gagne. Une partie avec des conseils ?
