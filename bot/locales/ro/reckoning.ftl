# Romanian, model-written from en/reckoning.ftl. No native speaker has checked it.

## Why a score is what it is. Each follows "+4 for Ana & Bea." and is given its full stop.
## $sum is a number or an addition, such as "2 + 2 = 4". $why is another of these.

why-rounds = Mâinile { $first } și { $second } luate
why-round-and-tie = La egalitate, decide mâna { $number }
why-all-tied = La trei egalități câștigă tabăra primului jucător
why-all-tied-eleven = Cu trei egalități se pierde runda de { $number }
why-caller-tied = { $name } a strigat { $call } și a ieșit egal: cine strigă pierde
why-at-stake = { $why }, cu { $call } acceptat
why-in-eleven = { $why }, în runda de { $number }
why-ran =
    { $detail ->
        [spanish] { $name } a refuzat { $call }, deci miza rămâne { $sum }
       *[french] { $name } a fugit de { $call }, deci miza rămâne { $sum }
    }
why-ran-eleven = { $name } a refuzat runda de { $number }
why-dropped =
    { $count ->
        [1] { $names } a ieșit din rundă
       *[other] { $names } au ieșit din rundă
    }
why-dropped-early = { $why } înainte de envido, deci 1 în plus: { $sum }
why-declined = { $calls }: { $name } a refuzat, deci { $sum }
why-declined-own-flors = { $calls }: { $name } a refuzat, deci contează flor-urile celor care au strigat: { $sum }
why-compared = { $calls }, acceptat: { $counts }, pentru { $sum }
why-falta = { $calls }, acceptat: { $counts }, iar { $rest }
why-flor =
    { $count ->
        [1] { $names } a avut flor, pentru { $sum }
       *[other] { $names } au avut flor: { $sum }
    }
why-flors-compared = Flor contra flor: { $counts }, pentru { $sum }
why-backed-down = Flor contra flor: { $name } a dat înapoi, ceea ce costă { $sum }
why-al-resto = { $calls }, acceptat: { $counts }; { $rest }, deci { $sum }
counts-beaten = { $first } bate { $second }
counts-unbeaten = nimeni nu bate { $first }
counts-tied = { $first } egal, și câștigă tabăra primului jucător
counts-tied-at-0 = { $first } egal: decid figurile, apoi locul
rest-lacked = liderul mai avea nevoie de { $amount }
rest-duel = în duel falta face { $amount }
rest-to-win = în { $malas } dă restul de { $amount } până la victorie

## Cruce and Touti. $took is a number, or an addition of the parts below.

why-bidder-made-units = Trebuiau { $needed }. Total: { $took }, { $units }
why-other-units = Total: { $took }, { $units }
full-units =
    { $count ->
        [0] sub { $unit }
        [1] adică o dată { $unit }
       *[other] adică de { $count } ori { $unit }
    }
why-bidder-made-points = Trebuiau { $needed }. Total: { $took }, și se scrie tot
why-bidder-failed-points = Trebuiau { $needed }. Total: { $took }, deci se scade licitația de { $bid }
why-other-points = Total: { $took }
why-bidder-made-bid = Trebuiau { $needed }. Total: { $took }, și se scrie doar licitația
why-bidder-failed-bid = Trebuiau { $needed }. Total: { $took }, deci licitația merge la adversari
why-other-made-bid = Se scrie doar licitația, iar ea a fost făcută
why-other-failed-bid = Licitația de { $bid } a căzut și se scrie aici
part-cards = { $amount } din cărți
part-marriage = { $amount } strigate
part-ghna = { $amount } ghna
part-took-last = { $amount } ultima mână

## Toruro. These and the rest are whole sentences.

paid-dealer = { $name } a împărțit: { $amount }
paid-lulo = { $name } a plătit un lulo: { $amount }
dealt-with-ante = { $name } împarte și pune câte un jeton în fiecare pot: { $amount }.
why-lulo =
    { $count ->
        [1] { $names } n-a luat nicio mână și datorează cele trei poturi: un **lulo** de { $sum }.
       *[other] { $names } n-au luat nicio mână și datorează cele trei poturi: câte un **lulo** de { $sum }.
    }

## Why the match ends, or goes on

verdict-no-lulo = Jocul se încheie aici: n-a rămas niciun lulo de plătit.
verdict-deal-limit = Jocul se încheie aici: s-a atins limita de runde, { $count }.
verdict-highest = Mai multe tabere au ajuns la { $target }: câștigă scorul mai mare.
verdict-level = Egal la { $score }: jocul continuă.
verdict-margin = Trebuie un avans de { $margin }: jocul continuă.
record-stock = Talonul, de sus în jos: { $cards }
daily-parts = Scorul tău de { $own } × { $each } + { $lacked } lipsă la adversari × { $each } + { $win } pentru victorie = { $score }
