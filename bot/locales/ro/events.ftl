# Romanian, model-written from en/events.ftl. No native speaker has checked it.

## What happened. $name is a player, and $team two names joined by "&".

event-dealt = { $name } împarte.
event-turned =
    { $detail ->
        [muestra] Muestra este { $card }.
       *[turn-up] Cartea întoarsă este { $card }.
    }
event-played = { $name } pune { $card }.
event-played-down = { $name } pune o carte cu fața în jos.
event-passed = { $name } zice pas.
event-scored = **+{ $amount } pentru { $team }.**
event-no-score = Toate cele trei mâini au fost egale: nimeni nu punctează.
event-won-round = { $name } ia mâna { $amount }.
event-tied = Egalitate în mâna { $amount }.
event-eleven = Rundă de { $amount } pentru { $team }.
event-iron =
    { $detail ->
        [open] Rundă de fier: fără strigări, iar cine o ia câștigă partida.
       *[blind] Rundă de fier: toți joacă pe nevăzute.
    }
event-duel = Duelul { $amount }: { $name } contra { $rival }.
event-called = { $name } strigă **{ $call }!** ({ $worth })
event-accepted = { $name } acceptă: **{ $call }**, { $worth }.
worth = pe { $amount }
worth-up-to = pe cel mult { $amount }
event-declined = { $name } refuză: **{ $call }**.
event-answered-flor = { $name } răspunde **{ $call }**: se compară la sfârșitul rundei.
event-answered-me-achico = { $name } dă înapoi: **{ $call }**.
event-dropped = { $name } iese din rundă.
event-flor = { $name } are flor.
event-counted =
    { $detail ->
        [flor] { $name } are flor de { $amount }.
       *[envido] { $name } are { $amount } la envido.
    }
event-conceded = { $name } nu are mai mult.
event-bid = { $name } licitează { $bid }.
event-all-passed = Toți au zis pas: împarte următorul.
event-trumps = { $name } alege tromful: { $suit }.
event-took = { $name } ia mâna, care face { $amount }.
event-took-last = { $name } primește { $amount } pentru ultima mână.
event-melded =
    { $detail ->
        [ghna] { $name } are **ghna** de { $suit }, pentru { $amount }.
       *[marriage] { $name } **strigă { $amount }** de { $suit }.
    }
event-contract =
    { $detail ->
        [made] { $name } a licitat { $bid } și a făcut jocul.
       *[failed] { $name } a licitat { $bid } și a căzut.
    }
event-summed = **{ $gain } pentru { $team }.**
event-split = { $name } plătește un lulo de { $amount }: { $first } + { $second } + { $third }.
event-stayed = { $name } joacă.
event-all-play = În această rundă nimeni nu poate zice pas.
event-kept = { $name } păstrează toate cele trei cărți.
event-exchanged =
    { $amount ->
        [1] { $name } schimbă o carte.
        [3] { $name } aruncă trei cărți și trage patru.
       *[other] { $name } schimbă { $amount } cărți.
    }
event-threw-one = { $name } aruncă a patra carte.
event-reshuffled = Talonul s-a terminat: cărțile aruncate se amestecă într-unul nou.
event-won-pot = { $name } câștigă { $pot }: { $amount }.
event-swept = { $name } rămâne fără adversari și ia toate cele trei poturi: { $amount }.
event-lulo = { $name } n-a luat nicio mână și datorează un **lulo** de { $amount }.

## Speech bubbles in the picture: keep these short.

say-passed = Pas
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
       *[marriage] Strig { $amount }!
    }
say-stayed = Joc
say-kept = Păstrez
say-exchanged = Schimb { $amount }
say-lulo = Lulo! { $amount }

## Why a move can't be made

refused-match-over = Partida s-a încheiat.
refused-no-deal = Nu se joacă nicio rundă.
refused-no-such-seat = Locul acela nu există.
refused-not-your-turn = Nu e rândul tău.
refused-not-held = Nu ai cartea aceea.
refused-not-allowed = Mutarea aceea nu e permisă acum.
refused-unreadable = Asta nu e o mutare din acest joc.
refused-must-follow = Trebuie să dai la culoare: { $suit }.
refused-must-beat = Trebuie să pui mai mare decât { $card }.
refused-must-trump = Nu ai culoarea, deci trebuie să tai cu tromf: { $suit }.
refused-must-lead = Trebuie să deschizi cu cel mai mare tromf al tău: { $card }.
refused-bad-split = E nevoie de trei numere întregi, de la zero în sus, cu suma { $amount }.
refused-no-signal = Nu poți face semne acum.
