## Truco Uruguayo

game-uruguayo = Truco Uruguayo
uruguayo-accept = Quiero
uruguayo-decline = No quiero
call-con-flor-envido = Con flor envido

## Signals, from the best card down.

gesture-uruguayo-1 = { gesture-spanish-1 }
gesture-uruguayo-2 = { gesture-spanish-6 }
gesture-uruguayo-3 = le nez froncé
gesture-uruguayo-4 = un clin de l’œil droit
gesture-uruguayo-5 = un clin de l’œil gauche
gesture-uruguayo-6 = { gesture-spanish-3 }
gesture-uruguayo-7 = { gesture-spanish-4 }
gesture-uruguayo-8 = { gesture-spanish-5 }
gesture-uruguayo-9 = { gesture-spanish-7 }
gesture-uruguayo-10 = { gesture-french-4 }
gesture-uruguayo-11 = { gesture-spanish-8 }

## Its pages in `/rules`

rules-uruguayo-1-title = { rules-title-aim }
rules-uruguayo-1 =
    Deux équipes jouent en **30 points** (ou au but de la table), et peuvent gagner en pleine donne. Chacun reçoit trois des 40 cartes espagnoles. On en retourne une de plus, la **muestra**, qui ne se joue pas.

    Cinq cartes de sa couleur, les **piezas**, battent tout le reste. En ordre décroissant : **2, 4, 5, 11** (perico) et **10** (perica). Si la muestra est l’une d’elles, le 12 de cette couleur prend sa place.

    Viennent ensuite le **1 d’espadas**, le **1 de bastos**, le **7 d’espadas** et le **7 d’oros**.

    Les autres, en ordre décroissant et toutes couleurs confondues : **3 2 1 12 11 10 7 6 5 4**.
rules-uruguayo-2-title = { rules-argentino-2-title }
rules-uruguayo-2 = { rules-argentino-2 }
rules-uruguayo-3-title = { rules-argentino-3-title }
rules-uruguayo-3 =
    Une donne vaut 1 ; **Truco** 2, **Retruco** 3, **Vale cuatro** 4. Annonce à ton tour, avant de jouer. L’adversaire suivant accepte, refuse (tu marques l’ancien enjeu) ou relance. Ensuite, seule l’équipe qui a accepté relance.

    Au premier pli, s’il n’y a pas de flor, tu peux parier sur le meilleur **envido**. Les piezas comptent **30, 29, 28, 27, 27** : ajoute ta meilleure autre carte, de n’importe quelle couleur. Sans pieza, compte 20 plus deux cartes d’une couleur, sinon ta plus haute valeur. Les figures valent 0.
    - **Envido** ajoute 2, **Real envido** 3.
    - **Falta envido** vaut ce qui manque à l’équipe en tête.
    - Accepté, il se marque aussitôt ; à égalité, l’équipe du premier gagne.
    - Refusé, il rapporte le pari précédent, 1 au moins.
rules-uruguayo-4-title = { rules-argentino-4-title }
rules-uruguayo-4 =
    Tu as une **flor** si tes cartes, piezas mises à part, sont d’une seule couleur : deux piezas suffisent donc. Elle est annoncée d’office et annule l’envido. Elle compte 20, plus 10, 9, 8, 7 ou 7 par pieza, plus la valeur des autres cartes.

    Chaque flor d’une équipe vaut 3, aussitôt si l’autre n’en a pas. Sinon, la seconde répond, et l’équipe de la meilleure flor marque :
    - **Flor :** ses propres flors, en fin de donne.
    - **Con flor envido :** ses propres flors et 2.
    - **Contraflor al resto :** toutes les flors, et ce qui manque à l’équipe en tête.

    On peut refuser ces deux derniers. L’équipe qui a demandé marque alors ses propres flors, et 2 de plus si elle relançait un con flor envido.
rules-uruguayo-5-title = { rules-paulista-5-title }
rules-uruguayo-5 =
    Si l’hôte le permet, **Signe** montre en secret à ton équipe la meilleure carte qui te reste, tant que tu es en jeu.
    - Le 2 de la muestra : { gesture-uruguayo-1 }
    - Le 4 : { gesture-uruguayo-2 }
    - Le 5 : { gesture-uruguayo-3 }
    - Le perico : { gesture-uruguayo-4 }
    - La perica : { gesture-uruguayo-5 }
    - 1 d’espadas ou de bastos : { gesture-uruguayo-6 }
    - 7 d’espadas ou d’oros : { gesture-uruguayo-7 }
    - Un 3 : { gesture-uruguayo-8 }
    - Un autre 2 : { gesture-uruguayo-9 }
    - Un autre 1 : { gesture-uruguayo-10 }
    - Plus bas : { gesture-uruguayo-11 }
rules-uruguayo-6-title = { rules-argentino-5-title }
rules-uruguayo-6 =
    { rules-house-intro }
    - Après une égalité, le premier entame.
    { rules-truco-house }
    - Si tu jettes tes cartes, celles déjà jouées et ta flor annoncée comptent, mais tu n’as plus d’envido.
    - Les réponses à une flor, et ce que chacune rapporte, sont les nôtres. La première flor à partir du premier annonce, et la première de l’autre équipe répond.
    - Entre deux flors égales, l’équipe du premier gagne.
rules-uruguayo-7-title = { rules-argentino-6-title }
rules-uruguayo-7 = { rules-argentino-6 }
