# The coach's hints, and its reasons for and against a move.

hint-line = 💡 **{ $move }** · { $reason }
hint-mix = Variază: **{ $move }** cam o dată din { $times }.
coach-failed = Antrenorul n-a putut calcula acum. Încearcă din nou în câteva clipe.
coach-working = Antrenorul încă lucrează la ultima ta cerere.

## Why a move is good. Each must fit two lines of a phone, after the move's name.

why-only_move = E singura ta mutare.
why-blind = Încă nu vezi nicio carte, deci alegerea contează puțin.
why-tried_best = Iese cel mai bine, după tot ce ai văzut.
why-unbeaten = Nicio carte nevăzută n-o bate.
why-few_beat =
    { $number ->
        [1] O singură carte nevăzută o bate.
       *[other] Doar { $number } cărți nevăzute o bat.
    }
why-beats = Bate cea mai mare carte de pe masă, { $card }.
why-keeps = Păstrezi { $card } pentru mai târziu.
why-partner_has_round = Partenerul ține mâna cu { $card }: dă-o pe cea mai mică.
why-partner_can_beat = Joacă mic: partenerul ți-a arătat { $card } și urmează să joace.
why-cannot_beat = Nu poți bate { $card }: dă-o pe cea mai mică.
why-hides = Nu poate lua mâna: lasă-i să ghicească.
why-ties = Face egal cu { $card } de la ei, iar apoi decide mâna următoare.
why-tie_wins = Ajunge un egal: ați luat prima mână.
why-takes_round = Ia mâna: nu mai joacă niciun adversar.
why-takes_hand = Ia mâna și, cu ea, runda.
why-must_win_round = Dacă pierzi mâna asta, pierzi runda: dă ce ai mai bun.
why-first_round = Luptă pentru prima mână cu ce ai mai bun: ea decide egalurile.
why-hand_is_lost = Niciuna dintre cărțile tale nu salvează runda.
why-last_card = E ultima ta carte.
why-equal_cards = Cărțile tale sunt la fel de tari: merge oricare.
why-too_weak_to_raise =
    { $percent ->
        [1] Runda e ca și pierdută: nu ridica miza.
       *[other] Aveți doar vreo { $percent }% șanse: prea puțin ca să ridici miza.
    }
why-nothing_to_lose = Dacă pierzi runda, pierzi oricum partida: ridici pe gratis.
why-count_nothing_to_lose = Dacă pierzi pariul, pierzi oricum partida: ridici pe gratis.
why-running_loses = Dacă refuzi, le dai partida.
why-call_odds =
    { $percent ->
        [99] Runda e ca și câștigată: joacă pe mai mult.
       *[other] Cărțile voastre câștigă cam în { $percent }% din cazuri: joacă pe mai mult.
    }
why-bluff =
    { $percent ->
        [1] Cacealma curată: runda e ca și pierdută, dar ei pot fugi.
       *[other] O cacealma: aveți cam { $percent }% șanse, dar ei pot fugi.
    }
why-accept_odds =
    { $percent ->
        [99] Runda e ca și câștigată: nu le da { $number }.
       *[other] Câștigi cam { $percent }% din astfel de runde; refuzul le dă sigur { $number }.
    }
why-decline_odds =
    { $percent ->
        [1] Runda e ca și pierdută: dă { $number } în loc de { $risk }.
       *[other] Câștigi cam { $percent }% din astfel de runde: dă { $number }, nu risca { $risk }.
    }
why-catches_bluffs = Poate e cacealma, iar refuzul le dă sigur { $number }.
why-respects_call = Strigarea lor sugerează cărți mai bune: dă { $number }, nu risca { $risk }.
why-count =
    { $percent ->
        [99] Aproape nicio mână nu bate { $number }.
       *[other] Cu { $number } bați cam { $percent }% din ce poate avea un adversar.
    }
why-count_bluff =
    { $percent ->
        [1] Cacealma curată: cu { $number } nu bați aproape nimic, dar ei pot refuza.
       *[other] O cacealma: cu { $number } bați cam { $percent }% din mâini, dar ei pot refuza.
    }
why-count_shared =
    { $percent ->
        [1] Cu { $number } nu bați aproape nimic, dar contează și partenerul.
       *[other] Cu { $number } bați cam { $percent }% din mâini, dar contează și partenerul.
    }
why-count_cheap = Cu { $number } bați cam { $percent }% din mâini; refuzul le dă sigur { $risk }.
why-count_too_low =
    { $percent ->
        [1] Cu { $number } nu bați aproape nimic: nu risca { $risk }.
       *[other] Cu { $number } bați cam { $percent }% din mâini, mai puține când ei cer: nu risca { $risk }.
    }
why-highest = E cea mai tare pe care o poți da, deci cel mai greu de bătut.
why-trumps_in = Taie o mână în care încă nu e tromf.
why-loads_partner = Partenerul ține deocamdată mâna: pune-i { $number } puncte.
why-partner_may_take = Doar partenerul poate lua mâna: mizează { $number } puncte.
why-marriage = Cu ea strigi { $number }.
why-trump_couple = Ai { $number } din culoarea asta, cu { $couple } pentru 40.
why-trump_length = Tromful va fi { $suit }, și ai { $number }.
why-feeds_partner = Mâna e sigur a partenerului: pune-i { $number } puncte.
why-partner_has_trick = Partenerul ține deja mâna.
why-takes_points =
    { $number ->
        [one] Ia mâna, cu { $number } punct.
        [few] Ia mâna, cu { $number } puncte.
       *[other] Ia mâna, cu { $number } de puncte.
    }
why-takes_trick = Ia mâna, și ieși tu.
why-draws_trumps =
    { $number ->
        [1] Scoate tromfii: mai e unul nevăzut.
       *[other] Scoate tromfii: mai sunt { $number } nevăzuți.
    }
why-top_of_suit = Doar un tromf o poate bate.
why-gives_least = Nu poți lua mâna, iar ea dă cele mai puține puncte.
why-keeps_couple = Păstrezi { $couple }, ca să strigi mai târziu.
why-empties_suit = E ultima din culoarea ei: apoi poți tăia cu tromf.
why-risks_least = Riscă cele mai puține puncte, și păstrezi cărțile bune.
why-keeps_trumps = Nu dai tromf: îl păstrezi pentru altă mână.
why-contract_odds = Așa licitația iese în favoarea ta cam în { $percent }% din cazuri, nu în { $risk }%.
why-bid_odds = Ai ajunge la { $number } cam în { $percent }% din cazuri.
why-shuts_out = E mai greu să liciteze peste tine, și ai face-o cam în { $percent }% din cazuri.
why-partner_bid = Licitația e a partenerului: dacă urci, e doar mai greu.
why-bid_too_high = Cea mai mică licitație a ta ar pica în vreo { $percent }% din cazuri.
why-their_bid_fails = Lasă-i să joace: pică în vreo { $percent }% din cazuri.
why-takes_pot = Ia mâna și potul de { $number }.
why-sure_trick = { $card } e cel mai mare tromf: mână sigură, fără lulo.
why-trick_odds = Așa iei o mână cam în { $percent }% din cazuri.
why-lulo_odds = Dacă joci, nu iei nimic și datorezi { $risk } cam în { $percent }% din cazuri.
why-all_trumps = Toate trei sunt tromfi.
why-draws_to_trumps =
    { $number ->
        [1] Păstrezi tromfii și tragi o carte, poate încă unul.
       *[other] Păstrezi tromful și tragi { $number } cărți, poate alți tromfi.
    }
why-draws_four = N-ai tromf, și așa tragi patru cărți noi.
why-swaps_low_trump = Singurul tău tromf e mic, iar patru cărți noi pot aduce unul mai bun.
why-lowest_plain = E cea mai mică dintre cărțile care nu-s tromf.

## Why a move was poor.

why-wasted = { $card } ar fi făcut la fel în mâna asta.
why-calls_early = Ei pot fugi, iar miza o puteai ridica și mai târziu.
why-raises_thin = Cine rămâne la o miză mai mare are de obicei cărți mai bune.
why-tie_loses = Face doar egal, iar aici egalul pierde runda.
why-bet_too_low = Pune prea puține puncte în joc.
why-bet_too_high = Pune prea multe puncte în joc.
why-gives_points = A pus { $number } puncte într-o mână ținută de un adversar.
why-breaks_couple = A despărțit { $couple } înainte să strigi.
why-bid_fails = Licitația asta pică în vreo { $percent }% din cazuri.
why-throws_trump = A aruncat un tromf.
