# Spanish, model-written from en/events.ftl. No native speaker has checked it.

## What happened. $name is a player, and $team two names joined by "&".

event-dealt = Reparte { $name }.
event-turned =
    { $detail ->
        [muestra] La muestra es { $card }.
       *[turn-up] La muestra es { $card }.
    }
event-played = { $name } juega { $card }.
event-played-down = { $name } juega una carta tapada.
event-passed = { $name } pasa.
event-scored = **+{ $amount } para { $team }.**
event-no-score = Las tres bazas fueron pardas: nadie suma.
event-won-round = { $name } gana la baza { $amount }.
event-tied = La baza { $amount } es parda.
event-eleven = Mano de { $amount } para { $team }.
event-iron =
    { $detail ->
        [open] Mano de hierro: sin cantos, y quien la gana se lleva la partida.
       *[blind] Mano de hierro: se juega a ciegas.
    }
event-duel = Duelo { $amount }: { $name } contra { $rival }.
event-called = { $name } canta **¡{ $call }!** ({ $worth })
event-accepted = { $name } dice **{ $call }**, { $worth }.
worth = por { $amount }
worth-up-to = por hasta { $amount }
event-declined = { $name } dice **{ $call }**.
event-answered-flor = { $name } contesta **{ $call }**: las flores se comparan al final de la mano.
event-answered-me-achico = { $name } dice **{ $call }**.
event-dropped = { $name } se va al mazo.
event-flor = { $name } canta flor.
event-counted =
    { $detail ->
        [flor] { $name } tiene { $amount } de flor.
       *[envido] { $name } tiene { $amount } de envido.
    }
event-conceded = { $name } dice «son buenas».
event-bid = { $name } puja { $bid }.
event-all-passed = Nadie pujó: reparte la persona siguiente.
event-trumps = { $name } elige { $suit } como triunfo.
event-took = { $name } se lleva la baza, que vale { $amount }.
event-took-last = { $name } suma { $amount } por la última baza.
event-melded =
    { $detail ->
        [ghna] { $name } canta **ghna** en { $suit }, por { $amount }.
       *[marriage] { $name } canta un **matrimonio** en { $suit }, por { $amount }.
    }
event-contract =
    { $detail ->
        [made] { $name } pujó { $bid } y cumplió.
       *[failed] { $name } pujó { $bid } y no llegó.
    }
event-summed = **{ $gain } para { $team }.**
event-split = { $name } paga un lulo de { $amount }: { $first } + { $second } + { $third }.
event-stayed = { $name } entra.
event-all-play = Nadie puede pasar en esta mano.
event-kept = { $name } se queda con sus tres cartas.
event-exchanged =
    { $amount ->
        [1] { $name } cambia una carta.
        [3] { $name } descarta tres cartas y roba cuatro.
       *[other] { $name } cambia { $amount } cartas.
    }
event-threw-one = { $name } descarta la carta que sobra.
event-reshuffled = Se acabó el mazo: se barajan los descartes para formar otro.
event-won-pot = { $name } gana la { $pot }: { $amount }.
event-swept = Solo queda { $name }, que se lleva los tres pozos: { $amount }.
event-lulo = { $name } no hizo baza y debe un **lulo** de { $amount }.

## Speech bubbles in the picture: keep these short.

say-passed = Paso
say-called = ¡{ $call }!
say-accepted = { $call }
say-declined = { $call }
say-dropped = { $call }
say-flor = ¡Flor!
say-counted = { $amount }
say-conceded = { $call }
say-bid = { $amount }
say-melded =
    { $detail ->
        [ghna] ¡Ghna! { $amount }
       *[marriage] ¡Las { $amount }!
    }
say-stayed = Entro
say-kept = Me planto
say-exchanged = Cambio { $amount }
say-lulo = ¡Lulo! { $amount }

## Why a move can't be made

refused-match-over = La partida terminó.
refused-no-deal = No hay ninguna mano en juego.
refused-no-such-seat = Ese asiento no existe.
refused-not-your-turn = No es tu turno.
refused-not-held = No tienes esa carta.
refused-not-allowed = Esa jugada no vale ahora.
refused-unreadable = Esa jugada no existe en este juego.
refused-must-follow = Debes seguir el palo: { $suit }.
refused-must-beat = Debes matar esta carta: { $card }.
refused-must-trump = No tienes del palo, así que debes jugar triunfo: { $suit }.
refused-must-lead = Debes salir con tu triunfo más alto: { $card }.
refused-bad-split = El reparto son tres números enteros, de cero en adelante, que sumen { $amount }.
refused-no-signal = Ahora no puedes hacer señas.
