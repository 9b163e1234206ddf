# French, model-written from en/cards.ftl. No native speaker has checked it.
# As at a Moroccan table of Touti, a bid is an "achat" in the texts that only Touti shows.
# The space before ":", ";", "!", "?" and "%" is a no-break space, in every file.

## Games

game-paulista = Truco Paulista
game-mineiro = Truco Mineiro
game-argentino = Truco Argentino
game-cruce = Cruce
game-touti = Touti
game-toruro = Toruro

## Cards. The Spanish suits keep their names, and Touti's rules give the Darija ones.

suit-french-c = trèfle
suit-french-d = carreau
suit-french-h = cœur
suit-french-s = pique
suit-spanish-o = oros
suit-spanish-c = copas
suit-spanish-e = espadas
suit-spanish-b = bastos
rank-a = as
rank-k = roi
rank-q = dame
rank-j = valet
# The variants are the suits above that start with a vowel.
card-in-full =
    { $suit ->
        [oros] { $rank } d’{ $suit }
        [espadas] { $rank } d’{ $suit }
       *[other] { $rank } de { $suit }
    }
card-in-short = { $rank } { $suit }
card-face-down = face cachée

## Truco's calls keep the style's own words in every language.

call-truco = Truco
call-six = Seis
call-nine = Nove
call-ten = Dez
call-twelve = Doze
call-retruco = Retruco
call-vale-cuatro = Vale cuatro
call-envido = Envido
call-real-envido = Real envido
call-falta-envido = Falta envido
call-flor = Flor
call-me-achico = Me achico
call-contraflor = Contraflor
call-contraflor-al-resto = Contraflor al resto
call-drop = Me voy al mazo
call-accept = Aceito
call-decline = Corro
argentino-accept = Quiero
argentino-decline = No quiero

## Signals: Brazil's gestures, then Argentina's, from the best card down.

gesture-french-1 = un clin d’œil
gesture-french-2 = les sourcils levés
gesture-french-3 = une joue gonflée
gesture-french-4 = le bout de la langue
gesture-french-5 = une épaule levée
gesture-french-6 = deux doigts
gesture-french-7 = le petit doigt
gesture-french-8 = un non de la tête
gesture-spanish-1 = les sourcils levés
gesture-spanish-2 = un clin d’œil
gesture-spanish-3 = la bouche à droite
gesture-spanish-4 = la bouche à gauche
gesture-spanish-5 = la lèvre du bas mordue
gesture-spanish-6 = un bisou
gesture-spanish-7 = la bouche ouverte
gesture-spanish-8 = les yeux fermés
signal-received = 🤫 { $name } te fait signe avec { $gesture } : **{ $card }**.
signal-sent = 🤫 Tu as fait signe avec { $gesture } : { $card }.

## Toruro's pots

pot-cabeza = Cabeza
pot-barriga = Barriga
pot-cola = Cola
lulos = Lulos
note-owes = doit { $amount }
chips =
    { $count ->
        [one] { $count } jeton
       *[other] { $count } jetons
    }

## Drawn in the picture: keep these short.

fact-stake = Enjeu
fact-turn-up = Retourne
fact-tops-french = Manilhas
fact-tops-spanish = Maîtresses
fact-trumps = Atout
fact-bid = Enchère
fact-contract = Contrat
fact-deal = Donne
fact-seven = Le 7 vaut
not-yet = à venir
tie = égalité
round-number = Pli { $number }
last-trick = Dernier pli
this-trick = Pli en cours
trick-and-taker = { $title } : { $name }
bid-and-promise = { $amount } ({ $points } points)
mark-dealer = D
mark-lead = M
note-dealer = distribue
note-leads = premier
note-dropped = a jeté
note-stand-in = remplaçant
note-resigned = abandon
note-bid = enchère { $amount }
note-in = reste
note-out = passe
order-example-turn-up = Avec cette retourne
order-the-rest = Puis, toutes couleurs
order-in-a-suit = Par couleur, en ordre décroissant
banner-paused = En pause
banner-scored = +{ $amount } pour { $team }
banner-no-score = Personne ne marque
banner-all-passed = Tout le monde passe
banner-contract =
    { $detail ->
        [made] { $name } réussit le contrat
       *[failed] { $name } chute
    }
banner-swept = { $name } rafle tout
