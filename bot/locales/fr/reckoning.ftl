# French, model-written from en/reckoning.ftl. No native speaker has checked it.

## Why a score is what it is. Each follows "+4 for Ana & Bea." and is given its full stop.
## $sum is a number or an addition, such as "2 + 2 = 4". $why is another of these.

why-rounds = Plis { $first } et { $second } gagnés
why-round-and-tie = Avec une égalité, le pli { $number } décide
why-all-tied = Après trois égalités, le camp qui ouvre gagne
why-all-tied-eleven = Trois égalités font perdre la main de { $number }
why-caller-tied = { $name } a annoncé { $call }, puis égalité : qui annonce perd
why-at-stake = { $why }, avec { $call } accepté
why-in-eleven = { $why }, en main de { $number }
why-ran =
    { $detail ->
        [spanish] { $name } a refusé { $call } : l’enjeu reste à { $sum }
       *[french] { $name } a fui devant { $call } : l’enjeu reste à { $sum }
    }
why-ran-eleven = { $name } a refusé la main de { $number }
why-dropped =
    { $count ->
        [1] { $names } a jeté ses cartes
       *[other] { $names } ont jeté leurs cartes
    }
why-dropped-early = { $why } avant l’envido, soit 1 de plus : { $sum }
why-declined = { $calls } : refus de { $name }, donc { $sum }
why-declined-own-flors = { $calls } : refus de { $name }, donc les flors de qui annonce comptent : { $sum }
why-compared = { $calls }, accepté : { $counts }, pour { $sum }
why-falta = { $calls }, accepté : { $counts }, et { $rest }
why-flor =
    { $count ->
        [1] { $names } avait une flor, pour { $sum }
       *[other] { $names } avaient une flor : { $sum }
    }
why-flors-compared = Flor contre flor : { $counts }, pour { $sum }
why-backed-down = Flor contre flor : { $name } a renoncé, ce qui coûte { $sum }
why-al-resto = { $calls }, accepté : { $counts } ; { $rest }, donc { $sum }
counts-beaten = { $first } bat { $second }
counts-unbeaten = personne ne bat { $first }
counts-tied = { $first } partout, avantage au camp qui ouvre
counts-tied-at-0 = { $first } partout, départagés aux figures puis à la place
rest-lacked = il manquait { $amount } au meneur
rest-duel = en duel la falta vaut { $amount }
rest-to-win = dans les { $malas } il donne les { $amount } qui manquent

## Cruce and Touti. $took is a number, or an addition of the parts below.

why-bidder-made-units = Il fallait { $needed }. Total : { $took }, { $units }
why-other-units = Total : { $took }, { $units }
full-units =
    { $count ->
        [0] moins de { $unit }
        [1] soit une fois { $unit }
       *[other] soit { $count } fois { $unit }
    }
why-bidder-made-points = Il fallait { $needed }. Total : { $took }, et tout compte
why-bidder-failed-points = Il fallait { $needed }. Total : { $took }, donc l’enchère de { $bid } est retirée
why-other-points = Total : { $took }
why-bidder-made-bid = Il fallait { $needed }. Total : { $took }, et seule l’enchère compte
why-bidder-failed-bid = Il fallait { $needed }. Total : { $took }, donc l’enchère va aux adversaires
why-other-made-bid = Seule l’enchère compte, et elle est réussie
why-other-failed-bid = L’enchère de { $bid } a chuté, et se marque ici
part-cards = { $amount } de cartes
part-marriage = { $amount } de mariage
part-ghna = { $amount } de ghna
part-took-last = { $amount } du dernier pli

## Toruro. These and the rest are whole sentences.

paid-dealer = { $name } a distribué : { $amount }
paid-lulo = { $name } a payé un lulo : { $amount }
dealt-with-ante = { $name } distribue, et met un jeton dans chaque pot : { $amount }.
why-lulo =
    { $count ->
        [1] { $names } n’a fait aucun pli et doit les trois pots : un **lulo** de { $sum }.
       *[other] { $names } n’ont fait aucun pli et doivent les trois pots : un **lulo** de { $sum } par tête.
    }

## Why the match ends, or goes on

verdict-no-lulo = La partie s’arrête ici : il ne restait aucun lulo à payer.
verdict-deal-limit = La partie s’arrête ici : la limite de donnes, { $count }, est atteinte.
verdict-highest = Plusieurs camps ont atteint { $target } : le plus haut gagne.
verdict-level = Égalité à { $score } : la partie continue.
verdict-margin = Il faut { $margin } d’avance pour gagner : la partie continue.
record-stock = Pioche, en partant du dessus : { $cards }
daily-parts = Ton score de { $own } × { $each } + { $lacked } qui manquent aux autres × { $each } + { $win } pour la victoire = { $score }
