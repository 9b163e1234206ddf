## Games

game-paulista = Truco Paulista
game-mineiro = Truco Mineiro
game-argentino = Truco Argentino
game-cruce = Cruce
game-touti = Touti
game-toruro = Toruro

## Cards

suit-french-c = clubs
suit-french-d = diamonds
suit-french-h = hearts
suit-french-s = spades
suit-spanish-o = oros
suit-spanish-c = copas
suit-spanish-e = espadas
suit-spanish-b = bastos
rank-a = ace
rank-k = king
rank-q = queen
rank-j = jack
card-in-full = { $rank } of { $suit }
card-in-short = { $rank } { $suit }
card-face-down = face down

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

gesture-french-1 = a wink
gesture-french-2 = raised eyebrows
gesture-french-3 = a puffed cheek
gesture-french-4 = the tip of the tongue
gesture-french-5 = a lifted shoulder
gesture-french-6 = two fingers
gesture-french-7 = the little finger
gesture-french-8 = a shake of the head
gesture-spanish-1 = raised eyebrows
gesture-spanish-2 = a wink
gesture-spanish-3 = mouth to the right
gesture-spanish-4 = mouth to the left
gesture-spanish-5 = a bitten lower lip
gesture-spanish-6 = a kiss
gesture-spanish-7 = an open mouth
gesture-spanish-8 = closed eyes
signal-received = 🤫 { $name } signals with { $gesture }: **{ $card }**.
signal-sent = 🤫 You signalled { $card }, with { $gesture }.

## Toruro's pots

pot-cabeza = Cabeza
pot-barriga = Barriga
pot-cola = Cola
lulos = Lulos
note-owes = owes { $amount }
chips =
    { $count ->
        [one] { $count } chip
       *[other] { $count } chips
    }

## Drawn in the picture: keep these short.

fact-stake = Stake
fact-turn-up = Turn-up
fact-tops-french = Manilhas
fact-tops-spanish = Top cards
fact-trumps = Trumps
fact-bid = Best bid
fact-contract = Contract
fact-deal = Deal
# What the 7 of trumps stands for; a rank follows.
fact-seven = 7 plays as
not-yet = not yet
tie = tie
round-number = Round { $number }
last-trick = Last trick
this-trick = This trick
trick-and-taker = { $title }: { $name }
bid-and-promise = { $amount }: { $points } points
# One or two letters, on the badges of the dealer and of Truco's mano, the lead seat.
mark-dealer = D
mark-lead = M
note-dealer = dealer
note-leads = lead seat
note-dropped = dropped
note-stand-in = stand-in
note-resigned = resigned
note-bid = bid { $amount }
note-in = in
note-out = out
order-example-turn-up = With this turn-up
order-the-rest = Then, in any suit
order-in-a-suit = In each suit, best first
banner-paused = Paused
banner-scored = +{ $amount } for { $team }
banner-no-score = Nobody scores
banner-all-passed = All passed
banner-contract =
    { $detail ->
        [made] { $name } made the bid
       *[failed] { $name } fell short
    }
banner-swept = { $name } takes all
