# Brazilian Portuguese, model-written from en/reckoning.ftl. No native speaker has checked it.

## Why a score is what it is. Each follows "+4 for Ana & Bea." and is given its full stop.
## $sum is a number or an addition, such as "2 + 2 = 4". $why is another of these.

why-rounds = Rodadas { $first } e { $second } feitas
why-round-and-tie = Com empate, a rodada { $number } decide
why-all-tied = Com três empates, ganha quem é mão
why-all-tied-eleven = Com três empates, perde-se a mão de { $number }
why-caller-tied = { $name } pediu { $call } e a rodada empatou: quem pede perde
why-at-stake = { $why }, com { $call } aceito
why-in-eleven = { $why }, na mão de { $number }
why-ran =
    { $detail ->
        [spanish] { $name } não quis o { $call }: a mão fica em { $sum }
       *[french] { $name } correu do { $call }: a mão fica em { $sum }
    }
why-ran-eleven = { $name } correu da mão de { $number }
why-dropped =
    { $count ->
        [1] { $names } foi ao baralho
       *[other] { $names } foram ao baralho
    }
why-dropped-early = { $why } antes do envido, o que custa mais 1: { $sum }
why-declined = { $calls }: { $name } não quis, então { $sum }
why-declined-own-flors = { $calls }: { $name } não quis, e contam as flores de quem pediu: { $sum }
why-compared = { $calls }, aceito: { $counts }, valendo { $sum }
why-falta = { $calls }, aceita: { $counts }, e { $rest }
why-flor =
    { $count ->
        [1] Flor de { $names }, valendo { $sum }
       *[other] Flores de { $names }: { $sum }
    }
why-flors-compared = Flor contra flor: { $counts }, valendo { $sum }
why-backed-down = Flor contra flor: { $name } se achicou, o que custa { $sum }
why-al-resto = { $calls }, aceita: { $counts }; { $rest }, então { $sum }
counts-beaten = { $first } ganha de { $second }
counts-unbeaten = ninguém passa de { $first }
counts-tied = { $first } a { $first }, e ganha quem é mão
counts-tied-at-0 = { $first } a { $first }: decidem as figuras, depois quem é mão
rest-lacked =
    { $amount ->
        [1] faltava { $amount } tento a quem liderava
       *[other] faltavam { $amount } tentos a quem liderava
    }
rest-duel = no duelo a falta vale { $amount }
rest-to-win = nas { $malas } ela dá os { $amount } tentos que faltam

## Cruce and Touti. $took is a number, or an addition of the parts below.

why-bidder-made-units = Precisava de { $needed }. Total: { $took }, { $units }
why-other-units = Total: { $took }, { $units }
full-units =
    { $count ->
        [0] que não chega a { $unit }
        [1] onde cabe um { $unit }
       *[other] onde cabem { $count } vezes { $unit }
    }
why-bidder-made-points = Precisava de { $needed }. Total: { $took }, e vale tudo
why-bidder-failed-points = Precisava de { $needed }. Total: { $took }, então perde o lance de { $bid }
why-other-points = Total: { $took }
why-bidder-made-bid = Precisava de { $needed }. Total: { $took }, e só o lance pontua
why-bidder-failed-bid = Precisava de { $needed }. Total: { $took }, então o lance vai para os rivais
why-other-made-bid = Só o lance pontua, e ele foi cumprido
why-other-failed-bid = O lance de { $bid } não foi cumprido, e pontua aqui
part-cards = { $amount } em cartas
part-marriage = { $amount } de casamento
part-ghna = { $amount } de ghna
part-took-last = { $amount } da última vaza

## Toruro. These and the rest are whole sentences.

paid-dealer = { $name } deu as cartas: { $amount }
paid-lulo = { $name } pagou um lulo: { $amount }
dealt-with-ante = { $name } dá as cartas e põe uma ficha em cada pote: { $amount }.
why-lulo =
    { $count ->
        [1] { $names } não fez vaza e deve os três potes: um **lulo** de { $sum }.
       *[other] { $names } não fizeram vaza e devem os três potes: um **lulo** de { $sum } cada.
    }

## Why the match ends, or goes on

verdict-no-lulo = O jogo acaba aqui: não sobrou nenhum lulo para pagar.
verdict-deal-limit = O jogo acaba aqui: chegou-se ao limite de mãos, { $count }.
verdict-highest = Mais de um lado chegou a { $target }: ganha o mais alto.
verdict-level = Empate em { $score }: o jogo continua.
verdict-margin = É preciso abrir { $margin } para vencer: o jogo continua.
record-stock = Monte, de cima para baixo: { $cards }
daily-parts = Seu placar de { $own } × { $each } + { $lacked } que faltam aos rivais × { $each } + { $win } pela vitória = { $score }
