# Spanish, model-written from en/cards.ftl. No native speaker has checked it.

## Games

game-paulista = Truco Paulista
game-mineiro = Truco Mineiro
game-argentino = Truco Argentino
game-cruce = Cruce
game-touti = Touti
game-toruro = Toruro

## Cards

suit-french-c = tréboles
suit-french-d = diamantes
suit-french-h = corazones
suit-french-s = picas
suit-spanish-o = oros
suit-spanish-c = copas
suit-spanish-e = espadas
suit-spanish-b = bastos
rank-a = as
rank-k = rey
rank-q = reina
rank-j = jota
card-in-full = { $rank } de { $suit }
card-in-short = { $rank } { $suit }
card-face-down = carta tapada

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

gesture-french-1 = un guiño
gesture-french-2 = las cejas levantadas
gesture-french-3 = una mejilla inflada
gesture-french-4 = la punta de la lengua
gesture-french-5 = un hombro levantado
gesture-french-6 = dos dedos
gesture-french-7 = el meñique
gesture-french-8 = un no de cabeza
gesture-spanish-1 = las cejas levantadas
gesture-spanish-2 = un guiño
gesture-spanish-3 = la boca a la derecha
gesture-spanish-4 = la boca a la izquierda
gesture-spanish-5 = el labio de abajo mordido
gesture-spanish-6 = un beso
gesture-spanish-7 = la boca abierta
gesture-spanish-8 = los ojos cerrados
signal-received = 🤫 { $name } te hace la seña con { $gesture }: **{ $card }**.
signal-sent = 🤫 Hiciste la seña de { $card }, con { $gesture }.

## Toruro's pots

pot-cabeza = Cabeza
pot-barriga = Barriga
pot-cola = Cola
lulos = Lulos
note-owes = debe { $amount }
chips =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }

## Drawn in the picture: keep these short.

fact-stake = En juego
fact-turn-up = Muestra
fact-tops-french = Manilhas
fact-tops-spanish = Bravas
fact-trumps = Triunfo
fact-bid = Mejor puja
fact-contract = Contrato
fact-deal = Mano
fact-seven = El 7 vale
not-yet = aún no
tie = parda
round-number = Baza { $number }
last-trick = Última baza
this-trick = Esta baza
trick-and-taker = { $title }: { $name }
bid-and-promise = { $amount }: { $points } puntos
mark-dealer = R
mark-lead = M
note-dealer = reparte
note-leads = es mano
note-dropped = al mazo
note-stand-in = suplente
note-resigned = abandonó
note-bid = pujó { $amount }
note-in = entró
note-out = pasó
order-example-turn-up = Con esta muestra
order-the-rest = Luego, de cualquier palo
order-in-a-suit = En cada palo, de mayor a menor
banner-paused = En pausa
banner-scored = +{ $amount } para { $team }
banner-no-score = Nadie suma
banner-all-passed = Nadie pujó
banner-contract =
    { $detail ->
        [made] { $name } cumplió
       *[failed] { $name } no llegó
    }
banner-swept = { $name } se lleva todo
