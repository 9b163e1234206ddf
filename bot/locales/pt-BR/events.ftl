# Brazilian Portuguese, model-written from en/events.ftl. No native speaker has checked it.

## What happened. $name is a player, and $team two names joined by "&".

event-dealt = { $name } dá as cartas.
event-turned =
    { $detail ->
        [muestra] A muestra é { $card }.
       *[turn-up] A vira é { $card }.
    }
event-played = { $name } joga { $card }.
event-played-down = { $name } joga uma carta coberta.
event-passed = { $name } passa.
event-scored =
    { $amount ->
        [1] **+{ $amount } tento para { $team }.**
       *[other] **+{ $amount } tentos para { $team }.**
    }
event-no-score = As três rodadas empataram: ninguém pontua.
event-won-round = { $name } faz a rodada { $amount }.
event-tied = A rodada { $amount } empatou.
event-eleven = Mão de { $amount } para { $team }.
event-iron =
    { $detail ->
        [open] Mão de ferro: sem truco, e quem ganhar leva a partida.
       *[blind] Mão de ferro: todo mundo joga no escuro.
    }
event-duel = Duelo { $amount }: { $name } contra { $rival }.
event-called = { $name } pede **{ $call }!** ({ $worth })
event-accepted = { $name } diz **{ $call }**, { $worth }.
worth = valendo { $amount }
worth-up-to = valendo até { $amount }
event-declined = { $name } diz **{ $call }**.
event-answered-flor = { $name } responde **{ $call }**: as flores são comparadas no fim da mão.
event-answered-me-achico = { $name } diz **{ $call }**.
event-dropped = { $name } vai ao baralho.
event-flor = { $name } tem flor.
event-counted =
    { $detail ->
        [flor] { $name } tem flor de { $amount }.
       *[envido] { $name } tem { $amount } de envido.
    }
event-conceded = { $name } não tem mais que isso.
event-bid = { $name } dá o lance de { $bid }.
event-all-passed = Todo mundo passou: o baralho segue adiante.
event-trumps = { $name } escolhe { $suit } como trunfo.
event-took = { $name } leva a vaza, que vale { $amount }.
event-took-last = { $name } ganha { $amount } pela última vaza.
event-melded =
    { $detail ->
        [ghna] { $name } tem **ghna** de { $suit }, valendo { $amount }.
       *[marriage] { $name } mostra um **casamento** de { $suit }, valendo { $amount }.
    }
event-contract =
    { $detail ->
        [made] { $name } deu o lance de { $bid } e cumpriu.
       *[failed] { $name } deu o lance de { $bid } e não cumpriu.
    }
event-summed = **{ $gain } para { $team }.**
event-split = { $name } paga um lulo de { $amount }: { $first } + { $second } + { $third }.
event-stayed = { $name } fica.
event-all-play = Ninguém pode passar nesta mão.
event-kept = { $name } fica com as três cartas.
event-exchanged =
    { $amount ->
        [1] { $name } troca uma carta.
        [3] { $name } descarta três cartas e compra quatro.
       *[other] { $name } troca { $amount } cartas.
    }
event-threw-one = { $name } descarta a carta que sobra.
event-reshuffled = O monte acabou: os descartes são embaralhados e formam outro.
event-won-pot = { $name } leva { $pot }: { $amount }.
event-swept = Só resta { $name }, que leva os três potes: { $amount }.
event-lulo = { $name } não fez vaza e deve um **lulo** de { $amount }.

## Speech bubbles in the picture: keep these short.

say-passed = Passo
say-called = { $call }!
say-accepted = { $call }
say-declined = { $call }
say-dropped = { $call }
say-flor = Flor!
say-counted = { $amount }
say-conceded = { $call }
say-bid = { $amount }
say-melded =
    { $detail ->
        [ghna] Ghna! { $amount }
       *[marriage] Casamento! { $amount }
    }
say-stayed = Fico
say-kept = Não troco
say-exchanged = Troco { $amount }
say-lulo = Lulo! { $amount }

## Why a move can't be made

refused-match-over = A partida acabou.
refused-no-deal = Não há mão em andamento.
refused-no-such-seat = Esse lugar não existe.
refused-not-your-turn = Não é a sua vez.
refused-not-held = Você não tem essa carta.
refused-not-allowed = Essa jogada não vale agora.
refused-unreadable = Essa jogada não existe neste jogo.
refused-must-follow = Você precisa seguir o naipe: { $suit }.
refused-must-beat = Você precisa matar esta carta: { $card }.
refused-must-trump = Sem o naipe, você precisa jogar trunfo: { $suit }.
refused-must-lead = Você precisa sair com seu maior trunfo: { $card }.
refused-bad-split = A divisão são três números inteiros, de zero para cima, que somam { $amount }.
refused-no-signal = Você não pode dar sinal agora.
