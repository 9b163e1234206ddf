# Spanish, model-written from en/reckoning.ftl. No native speaker has checked it.

## Why a score is what it is. Each follows "+4 for Ana & Bea." and is given its full stop.
## $sum is a number or an addition, such as "2 + 2 = 4". $why is another of these.

why-rounds = Bazas { $first } y { $second } ganadas
why-round-and-tie = Con parda, decide la baza { $number }
why-all-tied = Con tres pardas gana quien es mano
why-all-tied-eleven = Con tres pardas se pierde la mano de { $number }
why-caller-tied = { $name } cantó { $call } y hubo parda: pierde quien canta
why-at-stake = { $why }, con { $call } querido
why-in-eleven = { $why }, en mano de { $number }
why-ran =
    { $detail ->
        [spanish] { $name } no quiso el { $call }: la mano queda en { $sum }
       *[french] { $name } corrió del { $call }: la mano queda en { $sum }
    }
why-ran-eleven = { $name } no quiso jugar la mano de { $number }
why-dropped =
    { $count ->
        [1] { $names } se fue al mazo
       *[other] { $names } se fueron al mazo
    }
why-dropped-early = { $why } sin envido, que cuesta 1 más: { $sum }
why-declined = { $calls }: { $name } no quiso, así que { $sum }
why-declined-own-flors = { $calls }: { $name } no quiso, y cuentan las flores de quien cantó: { $sum }
why-compared = { $calls }, querido: { $counts }, por { $sum }
why-falta = { $calls }, querida: { $counts }, y { $rest }
why-flor =
    { $count ->
        [1] Flor de { $names }, por { $sum }
       *[other] Flores de { $names }: { $sum }
    }
why-flors-compared = Flor contra flor: { $counts }, por { $sum }
why-backed-down = Flor contra flor: { $name } se achicó, y eso cuesta { $sum }
why-al-resto = { $calls }, querida: { $counts }; { $rest }, así que { $sum }
counts-beaten = { $first } gana a { $second }
counts-unbeaten = nadie supera { $first }
counts-tied = { $first } iguales, y gana quien es mano
counts-tied-at-0 = { $first } iguales: deciden las figuras, y luego la mano
rest-lacked =
    { $amount ->
        [1] al puntero le faltaba { $amount }
       *[other] al puntero le faltaban { $amount }
    }
rest-duel = en un duelo la falta es { $amount }
rest-to-win = en { $malas } da los { $amount } que faltan para ganar

## Cruce and Touti. $took is a number, or an addition of the parts below.

why-bidder-made-units = Hacían falta { $needed }. Total: { $took }, { $units }
why-other-units = Total: { $took }, { $units }
full-units =
    { $count ->
        [0] que no llega a { $unit }
        [1] donde cabe un { $unit }
       *[other] donde caben { $count } veces { $unit }
    }
why-bidder-made-points = Hacían falta { $needed }. Total: { $took }, y se anota todo
why-bidder-failed-points = Hacían falta { $needed }. Total: { $took }, así que se resta la puja de { $bid }
why-other-points = Total: { $took }
why-bidder-made-bid = Hacían falta { $needed }. Total: { $took }, y solo se anota la puja
why-bidder-failed-bid = Hacían falta { $needed }. Total: { $took }, así que la puja es del rival
why-other-made-bid = Solo se anota la puja, y se cumplió
why-other-failed-bid = La puja de { $bid } no se cumplió, y se anota aquí
part-cards = { $amount } en cartas
part-marriage = { $amount } de matrimonio
part-ghna = { $amount } de ghna
part-took-last = { $amount } de últimas

## Toruro. These and the rest are whole sentences.

paid-dealer = Repartió { $name }: { $amount }
paid-lulo = { $name } pagó un lulo: { $amount }
dealt-with-ante = Reparte { $name }, y pone una ficha en cada pozo: { $amount }.
why-lulo =
    { $count ->
        [1] { $names } no hizo baza y debe los tres pozos: un **lulo** de { $sum }.
       *[other] { $names } no hicieron baza y deben los tres pozos: un **lulo** de { $sum } cada cual.
    }

## Why the match ends, or goes on

verdict-no-lulo = El juego termina aquí: no quedó ningún lulo por pagar.
verdict-deal-limit = El juego termina aquí: se llegó al límite de manos, { $count }.
verdict-highest = Más de un bando llegó a { $target }: gana el más alto.
verdict-level = Empate a { $score }: se sigue jugando.
verdict-margin = Hay que ganar por { $margin }: se sigue jugando.
record-stock = Mazo, de arriba abajo: { $cards }
daily-parts = Tu marcador de { $own } × { $each } + { $lacked } que le faltan al rival × { $each } + { $win } por ganar = { $score }
