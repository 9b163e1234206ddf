# French, model-written from en/rules.ftl. No native speaker has checked it.

## The pages of `/rules`, numbered from 1 with no gaps. Each fits a phone: about 700 characters.
## The card order is drawn under page 1. Fluent lets no line start with "*", "[" or ".".

## Shared by several games

rules-title-aim = But et cartes
rules-title-house = Règles maison
rules-house-intro = Ces points varient selon les tables. Ici, on joue ainsi :
rules-truco-rounds =
    Une donne compte jusqu’à trois plis, en sens antihoraire. Joue la carte que tu veux. Le joueur après le donneur (le **premier**) entame, puis qui prend un pli entame le suivant.
    - Deux plis gagnent la donne.
    - Il n’y a **égalité** que si les deux équipes ont joué la plus forte carte. Entre partenaires, la première posée l’emporte.
    - Égalité au premier pli : le prochain pli gagné décide.
    - Égalité au deuxième ou au troisième : le premier pli décide.
rules-truco-answers =
    L’adversaire suivant choisit :
    - **Aceito :** on joue pour le nouvel enjeu.
    - **Corro :** il renonce ; ton équipe marque l’ancien enjeu.
    - **Relancer :** il accepte et demande le palier suivant.

    Le jeu attend la réponse. Ensuite, seule l’équipe qui a accepté peut relancer.
rules-truco-house =
    - Une relance faite en réponse revient à qui avait annoncé.
    - Pas de plafond aux annonces en fin de partie : le score peut dépasser le but.
rules-brazil-house =
    - Après une égalité, qui a posé la première des cartes égales entame.
    { rules-truco-house }
    - Un pli de cartes toutes cachées fait égalité.
    - Main de fer : ni annonce ni carte cachée ; après trois égalités, on en rejoue une.
    - Un non de la tête signale une petite carte.
rules-tricks-winner = Le plus gros atout prend le pli ou, à défaut, la plus forte carte de la couleur demandée. Qui le prend entame le suivant.
rules-level-house = Si les deux équipes atteignent le but, le meilleur score gagne ; à égalité, on continue.

## Truco Paulista

rules-paulista-1-title = { rules-title-aim }
rules-paulista-1 =
    Deux équipes jouent en **12 points**. Chacun reçoit trois cartes d’un paquet de 40, et on en retourne une de plus.

    Les quatre cartes du rang juste au-dessus de cette retourne sont les **manilhas**, qui battent tout le reste. Entre elles, la couleur décide : ♣ (le zap), puis ♥, ♠, ♦. Si la retourne est un 3, les manilhas sont les 4.

    Les autres, en ordre décroissant et toutes couleurs confondues : **3 2 A K J Q 7 6 5 4**.
rules-paulista-2-title = Jouer une donne
rules-paulista-2 =
    { rules-truco-rounds }
    - Trois égalités : personne ne marque.

    Après le premier pli, tu peux jouer une carte **face cachée**. Elle reste secrète, et toute carte visible la bat.
rules-paulista-3-title = Annoncer truco
rules-paulista-3 =
    Une donne vaut d’abord 1 point. À ton tour, avant de jouer, tu peux demander le palier suivant : **Truco** 3, **Seis** 6, **Nove** 9, **Doze** 12.

    { rules-truco-answers }

    Attention : **qui annonce perd à égalité.** Si tu annonces alors qu’une carte est déjà posée dans ce pli, et que le pli finit à égalité avec cette carte, ton équipe perd la donne, pour l’enjeu accepté.
rules-paulista-4-title = Main de onze
rules-paulista-4 =
    Quand une seule équipe a 11, elle joue une **main de onze**. Ses partenaires voient les cartes l’un de l’autre, savent qui entame, puis choisissent :
    - **Aceito :** jouer pour 3.
    - **Corro :** laisser 1 aux adversaires.

    Personne ne peut annoncer, mais on peut jouer face cachée. Après trois égalités, l’autre équipe marque 3.

    À 11 partout vient la **main de fer**, qui vaut 1. Tu ne vois pas tes cartes : tu en choisis une par sa position, et elle tombe face visible.
rules-paulista-5-title = Signes
rules-paulista-5 =
    Si l’hôte le permet, **Signe** montre à ton partenaire la meilleure carte qui te reste. Cela ne coûte pas ton tour, et personne d’autre ne le sait. Fais-le quand tu veux, sauf en main de fer.
    - Zap : { gesture-french-1 }
    - Deuxième manilha : { gesture-french-2 }
    - Troisième : { gesture-french-3 }
    - Quatrième : { gesture-french-4 }
    - Un 3 : { gesture-french-5 }
    - Un 2 : { gesture-french-6 }
    - Un as : { gesture-french-7 }
    - Plus faible : { gesture-french-8 }
rules-paulista-6-title = { rules-title-house }
rules-paulista-6 =
    { rules-house-intro }
    { rules-brazil-house }
    - Main de onze : l’un ou l’autre partenaire répond, et la première réponse compte.
    - Qui annonce perd à égalité même avec la carte de son partenaire, même après un premier pli gagné. Une relance en réponse est une annonce ; seule la dernière du pli compte.

## Truco Mineiro

rules-mineiro-1-title = { rules-title-aim }
rules-mineiro-1 =
    Deux équipes jouent en **12 points**. Chacun reçoit trois cartes d’un paquet de 40.

    Quatre cartes, les **manilhas**, battent tout le reste et ne changent jamais. En ordre décroissant : **4♣** (le zap), **7♥**, **A♠**, **7♦**.

    Les autres, en ordre décroissant et toutes couleurs confondues : **3 2 A K J Q 7 6 5 4**.
rules-mineiro-2-title = { rules-paulista-2-title }
rules-mineiro-2 = { rules-paulista-2 }
rules-mineiro-3-title = { rules-paulista-3-title }
rules-mineiro-3 =
    Une donne vaut d’abord 2 points. À ton tour, avant de jouer, tu peux demander le palier suivant : **Truco** 4, **Seis** 6, **Dez** 10, **Doze** 12.

    { rules-truco-answers }
rules-mineiro-4-title = Main de dix
rules-mineiro-4 =
    Quand une seule équipe a 10, elle joue une **main de dix**. Ses partenaires voient les cartes l’un de l’autre, savent qui entame, puis choisissent :
    - **Aceito :** jouer pour 4.
    - **Corro :** laisser 2 aux adversaires.

    Personne ne peut annoncer, mais on peut jouer face cachée.

    À 10 partout vient la **main de fer**, qui vaut 2. Tu ne vois pas tes cartes : tu en choisis une par sa position, et elle tombe face visible.
rules-mineiro-5-title = { rules-paulista-5-title }
rules-mineiro-5 = { rules-paulista-5 }
rules-mineiro-6-title = { rules-title-house }
rules-mineiro-6 =
    { rules-house-intro }
    { rules-brazil-house }
    - Main de dix : l’un ou l’autre partenaire répond, et la première réponse compte.

## Truco Argentino

rules-argentino-1-title = { rules-title-aim }
rules-argentino-1 =
    Deux équipes jouent en **24 points** (ou au but de la table), et peuvent gagner en pleine donne. Chacun reçoit trois des 40 cartes espagnoles.

    En ordre décroissant, avec leur signe (la couleur ne compte que pour les quatre premières) :
    - **1 d’espadas :** { gesture-spanish-1 }
    - **1 de bastos :** { gesture-spanish-2 }
    - **7 d’espadas :** { gesture-spanish-3 }
    - **7 d’oros :** { gesture-spanish-4 }
    - **Les 3 :** { gesture-spanish-5 }
    - **Les 2 :** { gesture-spanish-6 }
    - **Autres 1 :** { gesture-spanish-7 }
    - **12, 11, 10, autres 7, 6, 5, 4 :** { gesture-spanish-8 }

    Si l’hôte le permet, **Signe** montre en secret à ton partenaire la meilleure carte qui te reste, tant que tu es en jeu.
rules-argentino-2-title = Jouer une donne
rules-argentino-2 =
    { rules-truco-rounds }
    - Trois égalités : l’équipe du premier gagne.

    Si aucune annonce n’attend de réponse, tu peux jeter tes cartes avec **Me voy al mazo**, et ton partenaire continue. Si vous jetez tous les deux, les adversaires marquent l’enjeu.
rules-argentino-3-title = Truco et envido
rules-argentino-3 =
    Une donne vaut 1 ; **Truco** 2, **Retruco** 3, **Vale cuatro** 4. Annonce dès qu’aucune réponse n’est attendue. L’adversaire suivant dit **Quiero**, **No quiero** (tu marques l’ancien enjeu) ou relance. Ensuite, seule l’équipe qui a accepté relance.

    Au premier pli, s’il n’y a pas de flor, tu peux parier sur le meilleur **envido** des cartes reçues : 20 plus deux cartes d’une même couleur, sinon ta plus haute valeur. Les figures valent 0 ; avec trois de trois couleurs, la plus forte départage.
    - **Envido** ajoute 2, **Real envido** 3.
    - **Falta envido** vaut ce qui manque à l’équipe en tête.
    - Accepté, il se marque aussitôt ; à égalité, l’équipe du premier gagne.
    - Refusé, il rapporte le pari précédent, 1 au moins.
rules-argentino-4-title = Flor
rules-argentino-4 =
    Trois cartes d’une même couleur font une **flor**. Elle est annoncée d’office en début de donne et annule l’envido. Elle compte 20 plus les trois valeurs ; à égalité, l’équipe du premier gagne.

    Si une seule équipe en a, chaque flor marque 3 aussitôt. Sinon, la première flor à partir du premier annonce, et la première de l’autre équipe répond :
    - **Flor :** la meilleure marque 3 par flor à la table, en fin de donne et avant les points de celle-ci.
    - **Me achico :** l’équipe qui a annoncé marque 4.
    - **Contraflor :** un pari de 6.
    - **Contraflor al resto :** 6 plus ce qui manque pour gagner.
rules-argentino-5-title = Règles maison : jeu et flor
rules-argentino-5 =
    { rules-house-intro }
    - Après une égalité, le premier entame.
    { rules-truco-house }
    - Si tu jettes tes cartes, celles déjà jouées et ta flor annoncée comptent, mais tu n’as plus d’envido.
    - Pour **Contraflor al resto**, ce qui manque est le but moins le meilleur score.
    - Toute contraflor acceptée se compare aussitôt ; refusée, elle donne 4 à l’équipe qui l’a demandée.
    - On peut relancer une contraflor en al resto, et refuser coûte alors 6.
rules-argentino-6-title = Règles maison : envido
rules-argentino-6 =
    { rules-house-intro }
    - Un seul envido par donne, et aucun une fois le truco accepté.
    - Ouvre-le à ton tour, avant de jouer. Face à un premier truco sans réponse, chaque adversaire le peut aussi, même après avoir joué ; le truco attend.
    - L’adversaire suivant répond, et les relances reviennent à qui a annoncé.
    - **Envido** ouvre, ou suit un seul envido.
    - **Real envido** ouvre, ou suit des envidos ou real envidos tant que le pari est sous le but.
    - **Falta envido** vient à tout moment, une fois, même s’il baisse le pari.
    - Les comptes se disent à partir du premier. Qui n’a pas mieux garde le sien secret.

## Cruce

rules-cruce-1-title = { rules-title-aim }
rules-cruce-1 =
    Deux équipes de deux jouent en **11 points de partie**, gagnés en ramassant de bonnes cartes dans les plis. Le paquet compte 24 cartes, six par joueur, et on joue en sens horaire.

    Dans chaque couleur, en ordre décroissant, avec leurs points :
    - **As** 11
    - **Dix** (X) 10
    - **Roi** (IV), à cheval : 4
    - **Valet supérieur** (III), à l’enseigne en haut : 3
    - **Valet inférieur** (II), à l’enseigne en bas : 2
    - **Neuf** (IX) 0

    Les cartes sont hongroises : cœur, grelot, feuille et gland. En cartes françaises (voir `/réglages`), les deux valets sont la dame et le valet.
rules-cruce-2-title = Enchères et jeu
rules-cruce-2 =
    En commençant après le donneur, chacun parle une fois : il passe, ou demande de **1 à 6**, au-dessus des enchères précédentes. Tu promets 33 points fois ton enchère. Si tous passent, le suivant distribue.

    Le plus offrant entame, et **la couleur de cette carte devient l’atout**.
    - Fournis, et monte si cette couleur peut encore prendre le pli, même sur ton partenaire.
    - Sans la couleur, tu dois couper, et surcouper si tu le peux.
    - Sans atout non plus, joue ce que tu veux.

    { rules-tricks-winner }
rules-cruce-3-title = Mariages et score
rules-cruce-3 =
    Entame d’un roi ou d’un valet supérieur (dame) en ayant l’autre de la même couleur, et c’est un **mariage** : 20 points, ou 40 à l’atout. Cela vaut dès la première entame.

    Chaque équipe additionne cartes et mariages, et marque **un point de partie par tranche entière de 33**. Les preneurs qui chutent perdent à la place le montant de leur enchère, quitte à passer sous zéro.

    Au `/défi`, tu marques 10 par point de partie à la fin, 10 par point qui manque aux adversaires pour faire 11, et 100 pour la victoire.
rules-cruce-4-title = { rules-title-house }
rules-cruce-4 =
    { rules-house-intro }
    - Le mariage est annoncé d’office, et compte même si ton équipe ne fait aucun pli.
    - { rules-level-house }
    - Aucune part du score du jour ne descend sous 0.

## Touti

rules-touti-1-title = { rules-title-aim }
rules-touti-1 =
    Deux équipes de deux jouent en **600 points**, en sens antihoraire. Chacun reçoit dix des 40 cartes espagnoles : oros (or, dheb), copas (coupes, tbayeq), espadas (épées, chbada) et bastos (bâtons, khal).

    Dans chaque couleur, en ordre décroissant, avec leurs points :
    - **As (1) :** 11
    - **Trois :** 10
    - **Rey (12) :** 4
    - **Caballo (11) :** 3
    - **Sota (10) :** 2
    - **7, 6, 5, 4, 2 :** rien

    Le dernier pli vaut 10 de plus.
rules-touti-2-title = L’achat et le jeu
rules-touti-2 =
    Passe, ou **achète** en annonçant les points que fera ton équipe : **de 70 à 230**, de dix en dix, au-dessus de la dernière enchère. Le plus offrant choisit l’atout.

    Fournis si tu le peux ; sinon, joue ce que tu veux. { rules-tricks-winner }

    Une **ghna**, le rey et le caballo (12 et 11) d’une couleur dans la même main, vaut 20, ou 40 à l’atout. Elle s’annonce après un pli de ton équipe.
rules-touti-3-title = Score et options
rules-touti-3 =
    Les acheteurs qui réussissent marquent tout ce qu’ils ont fait. S’ils chutent, l’achat est retiré de leur score. L’autre équipe marque ce qu’elle a fait.

    L’hôte peut ajouter deux options, toutes deux jouées au Maroc :
    - **{ option-must_beat } :** en fournissant, prends le pli si tu le peux, même sur ton partenaire. Sans la couleur, tu dois couper, et surcouper si tu le peux.
    - **{ option-contract_scoring } :** son montant va aux acheteurs s’ils réussissent, sinon aux adversaires. Rien d’autre n’est marqué.
rules-touti-4-title = { rules-title-house }
rules-touti-4 =
    { rules-house-intro }
    - Les enchères commencent après le donneur et tournent jusqu’à 230, ou jusqu’à ce que les trois autres aient passé. Passer est définitif. Si tous passent, le suivant distribue.
    - Le joueur après le donneur entame, quel que soit l’acheteur.
    - Une ghna, c’est le 12 et le 11 d’une couleur, encore dans la même main.
    - Après chaque pli, une seule nouvelle ghna est annoncée pour l’équipe qui l’a pris : l’atout d’abord, puis le gagnant du pli avant son partenaire, puis oros, copas, espadas, bastos.
    - { rules-level-house }

## Toruro

rules-toruro-1-title = { rules-title-aim }
rules-toruro-1 =
    De trois à dix joueurs, chacun pour soi ; c’est mieux à cinq ou plus. Fais des plis pour gagner trois pots et finir avec **le plus de jetons**.

    Les jetons sont fictifs et ne durent qu’une partie. Tu pars de 0 et peux passer en dessous.

    Chacun reçoit trois des 40 cartes espagnoles. Dans chaque couleur, en ordre décroissant : **1 3 12 11 10 7 6 5 4 2**.

    Une carte de plus est retournée pour fixer l’atout, et ne se joue pas. Si elle est plus forte que le 7, le **7 d’atout** prend son rang.
rules-toruro-2-title = Avant les plis
rules-toruro-2 =
    Le donneur met un jeton dans chaque pot : **cabeza**, **barriga** et **cola**. S’il y a des **lulos** (dettes), le plus petit est payé ; à égalité, celui du donneur, puis du suivant. Qui le doit le répartit à son gré entre les pots, avant de voir ses cartes.

    Puis, en sens antihoraire après le donneur, chacun **reste** ou **passe**. Qui reste seul rafle les trois pots ; si tous les autres passent, c’est le donneur.

    Dans le même ordre, ceux qui restent gardent leurs cartes ou en **changent** une ou deux. Ou bien ils écartent les trois, en piochent quatre et en écartent encore une.
rules-toruro-3-title = Plis et lulos
rules-toruro-3 =
    Les trois plis gagnent cabeza, barriga et cola, dans cet ordre. Le premier joueur resté après le donneur entame ; une règle maison dit quand ce doit être à l’atout.

    Fournis. Sinon, tu dois couper ; sans atout non plus, joue ce que tu veux. { rules-tricks-winner }

    Si tu restes sans faire de pli, tu dois un **lulo** : le total des trois pots.
rules-toruro-4-title = Fin et options
rules-toruro-4 =
    La partie s’arrête quand une donne ne laisse aucun lulo à payer. Une fois les dettes déduites, qui a le plus de jetons gagne.

    L’hôte peut choisir :
    - **{ option-all_play_first } :** personne n’y passe.
    - **{ option-all_play_on_ace } :** personne ne passe alors.
    - **{ option-must_beat } :** prends le pli si tu le peux, en fournissant comme en coupant.
    - **{ select-deals } :** on s’arrête à ce nombre. Dès que quatre joueurs restent, quelqu’un prend un lulo : sans limite, la partie peut durer.
rules-toruro-5-title = { rules-title-house }
rules-toruro-5 =
    Les **entames à l’atout sont une règle maison**. L’obligation d’entamer d’un gros atout varie selon les tables. Celles-ci viennent donc du Loo, un jeu voisin :
    - Premier pli : entame de ton meilleur atout si tu en as au moins deux, ou si c’est le plus fort (le 1, ou le 7 qui le remplace).
    - Deuxième pli : entame de ton meilleur atout, si tu en as.

    Autres règles maison :
    - Si la pioche s’épuise, on en refait une en battant les mains passées et les écarts des autres.
    - L’obligation de monter et la limite de donnes.
    - Aucune carte interdite ne peut être jouée ici : il n’y a donc pas de lulo de pénalité.
