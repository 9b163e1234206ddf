# Romanian, model-written from en/cards.ftl. No native speaker has checked it.
# As at a table of Cruce, a trick is a "mână", a deal a "rundă" and trumps "tromf", in every game.
# A number from 20 up takes "de" before its noun: that is the plural form "other".

## Games

game-paulista = Truco Paulista
game-mineiro = Truco Mineiro
game-argentino = Truco Argentino
game-cruce = Cruce
game-touti = Touti
game-toruro = Toruro

## Cards, named as they are drawn. Cruce's rules give the Hungarian pack's names.

suit-french-c = treflă
suit-french-d = romb
suit-french-h = inimă roșie
suit-french-s = pică
suit-spanish-o = monede
suit-spanish-c = cupe
suit-spanish-e = spade
suit-spanish-b = bâte
rank-a = as
rank-k = popă
rank-q = damă
rank-j = valet
card-in-full = { $rank } de { $suit }
card-in-short = { $rank } { $suit }
card-face-down = cu fața în jos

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

gesture-french-1 = un ochi închis
gesture-french-2 = sprâncenele ridicate
gesture-french-3 = un obraz umflat
gesture-french-4 = vârful limbii
gesture-french-5 = un umăr ridicat
gesture-french-6 = două degete
gesture-french-7 = degetul mic
gesture-french-8 = un „nu” din cap
gesture-spanish-1 = sprâncenele ridicate
gesture-spanish-2 = un ochi închis
gesture-spanish-3 = gura spre dreapta
gesture-spanish-4 = gura spre stânga
gesture-spanish-5 = buza de jos mușcată
gesture-spanish-6 = un pupic
gesture-spanish-7 = gura deschisă
gesture-spanish-8 = ambii ochi închiși
signal-received = 🤫 { $name } îți face semn cu { $gesture }: **{ $card }**.
signal-sent = 🤫 Ai făcut semn că ai { $card }, cu { $gesture }.

## Toruro's pots

pot-cabeza = Cabeza
pot-barriga = Barriga
pot-cola = Cola
lulos = Lulo-uri
note-owes = datorează { $amount }
chips =
    { $count ->
        [one] { $count } jeton
        [few] { $count } jetoane
       *[other] { $count } de jetoane
    }

## Drawn in the picture: keep these short.

fact-stake = Miză
fact-turn-up = Întoarsă
fact-tops-french = Manilhas
fact-tops-spanish = Cărți mari
fact-trumps = Tromf
fact-bid = Licitație
fact-contract = Licitat
fact-deal = Runda
fact-seven = 7 ține loc de
not-yet = încă nu
tie = egalitate
round-number = Mâna { $number }
last-trick = Ultima mână
this-trick = Mâna curentă
trick-and-taker = { $title }: { $name }
bid-and-promise =
    { $points ->
        [few] { $amount }: { $points } puncte
       *[other] { $amount }: { $points } de puncte
    }
mark-dealer = D
mark-lead = M
note-dealer = dă cărțile
note-leads = la mână
note-dropped = a ieșit
note-stand-in = înlocuitor
note-resigned = a abandonat
note-bid = a licitat { $amount }
note-in = joacă
note-out = pas
order-example-turn-up = Cu această carte întoarsă
order-the-rest = Apoi, în orice culoare
order-in-a-suit = În fiecare culoare, de la mare la mic
banner-paused = Pauză
banner-scored = +{ $amount } pentru { $team }
banner-no-score = Nimeni nu punctează
banner-all-passed = Toți au zis pas
banner-contract =
    { $detail ->
        [made] { $name } a făcut jocul
       *[failed] { $name } a căzut
    }
banner-swept = { $name } ia tot
