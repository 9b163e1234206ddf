# Brazilian Portuguese, model-written from en/cards.ftl. No native speaker has checked it.

## Games

game-paulista = Truco Paulista
game-mineiro = Truco Mineiro
game-argentino = Truco Gaudério
game-cruce = Cruce
game-touti = Touti
game-toruro = Toruro

## Cards

suit-french-c = paus
suit-french-d = ouros
suit-french-h = copas
suit-french-s = espadas
suit-spanish-o = ouros
suit-spanish-c = copas
suit-spanish-e = espadas
suit-spanish-b = bastos
rank-a = ás
rank-k = rei
rank-q = dama
rank-j = valete
card-in-full = { $rank } de { $suit }
card-in-short = { $rank } { $suit }
card-face-down = carta coberta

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
argentino-accept = Quero
argentino-decline = Não quero

## Signals: Brazil's gestures, then Argentina's, from the best card down.

gesture-french-1 = uma piscada
gesture-french-2 = as sobrancelhas erguidas
gesture-french-3 = a bochecha inflada
gesture-french-4 = a ponta da língua
gesture-french-5 = um ombro levantado
gesture-french-6 = dois dedos
gesture-french-7 = o dedo mindinho
gesture-french-8 = um não de cabeça
gesture-spanish-1 = as sobrancelhas erguidas
gesture-spanish-2 = uma piscada
gesture-spanish-3 = a boca para a direita
gesture-spanish-4 = a boca para a esquerda
gesture-spanish-5 = uma mordida no lábio de baixo
gesture-spanish-6 = um beijo
gesture-spanish-7 = a boca aberta
gesture-spanish-8 = os olhos fechados
signal-received = 🤫 { $name } dá sinal com { $gesture }: **{ $card }**.
signal-sent = 🤫 Você deu sinal de { $card }, com { $gesture }.

## Toruro's pots

pot-cabeza = Cabeza
pot-barriga = Barriga
pot-cola = Cola
lulos = Lulos
note-owes = deve { $amount }
chips =
    { $count ->
        [0] { $count } fichas
        [one] { $count } ficha
       *[other] { $count } fichas
    }

## Drawn in the picture: keep these short.

fact-stake = Valendo
fact-turn-up = Vira
fact-tops-french = Manilhas
fact-tops-spanish = Maiores
fact-trumps = Trunfo
fact-bid = Maior lance
fact-contract = Contrato
fact-deal = Mão
fact-seven = O 7 vale
not-yet = a definir
tie = empate
round-number = Rodada { $number }
last-trick = Última vaza
this-trick = Esta vaza
trick-and-taker = { $title }: { $name }
bid-and-promise = { $amount }: { $points } pontos
mark-dealer = D
mark-lead = M
note-dealer = dá as cartas
note-leads = é mão
note-dropped = saiu da mão
note-stand-in = bot no lugar
note-resigned = desistiu
note-bid = lance { $amount }
note-in = dentro
note-out = fora
order-example-turn-up = Com esta vira
order-the-rest = Depois, em qualquer naipe
order-in-a-suit = Em cada naipe, da maior à menor
banner-paused = Em pausa
banner-scored = +{ $amount } para { $team }
banner-no-score = Ninguém pontua
banner-all-passed = Ninguém deu lance
banner-contract =
    { $detail ->
        [made] { $name } cumpriu
       *[failed] { $name } não cumpriu
    }
banner-swept = { $name } leva tudo
