# Romanian, model-written from en/table.ftl. No native speaker has checked it.

## Names

computer-name = Bot { $number }
player-name = Jucător { $number }
nameless = Cineva
table-title = { $game } · #{ $number }
table-title-practice = Antrenament de { $game } · #{ $number }
table-title-daily = { $game }, partida zilei · { $day }
and-more = și încă { $count }
colon = :

## The lobby

seat-empty = loc liber
seat-held = { $name } (loc rezervat)
seat-host = { $name } (gazdă)
seats = { $count } locuri
lobby-team = **Echipa { $number }:** { $names }
lobby-pace = { $pace }
lobby-level = Nivelul boților: { $level }
lobby-about = „Începe” pune boți pe locurile libere și pe cele rezervate. Înscrierile se închid { $time }.
lobby-open-record = **Înregistrare publică:** la sfârșitul partidei se văd toate cărțile. Hash-ul seed-ului este { $hash }
lobby-cut = { $name } a tăiat pachetul cu { $word }
pace-live = Rapid: 90 de secunde pe mutare
pace-casual = Lejer: 10 minute pe mutare
pace-relaxed = Pe îndelete: 24 de ore pe mutare
level-easy = ușor
level-medium = mediu
level-hard = greu
deal-limit =
    { $count ->
        [0] Fără limită de runde
        [one] Cel mult o rundă
        [few] Cel mult { $count } runde
       *[other] Cel mult { $count } de runde
    }
deals-each = Runde pentru fiecare jucător: { $count }
options-about = Doar tu vezi aceste opțiuni. Fiecare schimbare apare imediat la masă.
option-signals = Partenerii își pot face semne
option-signals-about = Arată-i partenerului, în secret, cea mai bună carte a ta.
option-must_beat = Obligat să bați
option-must_beat-about = Pune mai mare când poți și taie cu tromf când nu ai culoarea.
option-contract_scoring = Se scrie doar licitația
option-contract_scoring-about = Echipa care a licitat primește cât a licitat dacă face jocul; dacă nu, primesc adversarii.
option-all_play_first = Toți joacă prima rundă
option-all_play_first-about = În prima rundă nimeni nu poate zice pas.
option-all_play_on_ace = Toți joacă dacă se întoarce un 1
option-all_play_on_ace-about = Nimeni nu poate zice pas când cartea întoarsă e un 1.
option-open_record = Înregistrare publică
option-open_record-about = Oricine poate verifica împărțirile. La final se văd toate cărțile, chiar și cele nejucate.
select-style = Stil
select-seats = Locuri
select-pace = Ritm
select-level = Boți
select-switches = Regulile mesei: niciuna aleasă
select-deals = Numărul de runde
select-partner = Alege-ți partenerul
select-remove = Scoate pe cineva
select-invite = Invită jucători și rezervă-le locuri
button-join = Intră
button-leave = Pleacă
button-start = Începe
button-practice = Antrenament
button-computer = Adaugă un bot
button-options = Opțiuni
button-cancel = Închide masa
button-deck = Pachet
button-cut = Taie
form-cut = Taie pachetul
form-cut-word = Orice cuvânt, din litere și cifre
cut-done = Ai tăiat pachetul. Cuvântul tău apare la masă.
notice-invited = { $mention }, ai un loc rezervat la **{ $table }**.

## The table and the panel

button-my-hand = Cărțile mele
button-next-hand = Runda următoare
button-last-hand = Runda trecută
button-back = Îmi reiau locul
button-rules = Reguli
button-refresh = Actualizează
button-more = Mai mult
button-signal = Semn
button-hint = Sfat
button-move-here = Mută masa aici
button-settings = Setări
button-resign = Abandonează
button-call-stand-in = Cheamă înlocuitorul
button-never-mind = Înapoi
button-confirm = { $label }? Apasă din nou
button-down = Pe dos: { $card }
button-blind = Cartea { $number }
button-pass = Pas
button-stay = Joc
button-keep = Le păstrez pe toate
button-discard = Aruncă { $cards }
button-discard-all = Le schimb pe toate
button-evenly = În mod egal
button-all-on = Tot pe { $pot }
button-other-split = Altă împărțire
select-higher-bid = Licitează mai mult
select-discards = Alege cărțile de schimbat
form-split =
    { $amount ->
        [one] Împarte un jeton
        [few] Împarte { $amount } jetoane
       *[other] Împarte { $amount } de jetoane
    }
line-your-cards = Cărțile tale: { $cards }
line-cards-of = { $name } are: { $cards }
status-turn = La rând: **{ $names }**
status-your-turn = 👉 **E rândul tău**
status-deadline = { $turn } · ⏳ { $time }
status-next-deal = Runda următoare se împarte { $time }.
status-paused = **Pauză:** toți lipsesc. Dacă nu revine nimeni, masa se închide { $time } și pierde tabăra care a plecat prima.
status-stand-ins =
    { $count ->
        [1] Un bot joacă pentru { $names }.
        [2] Boții joacă pentru { $names }.
       *[other] Boții joacă pentru { $count } jucători.
    }
status-pace-vote = S-a propus alt ritm ({ $pace }). De acord: { $votes } din { $needed }. Răspunde la **Mai mult**, lângă cărțile tale.
status-stand-in-vote = Se cheamă înlocuitorul. De acord: { $votes } din { $needed }. Răspunde la **Mai mult**, lângă cărțile tale.
prompt-iron = Rundă de fier: nimeni nu-și vede cărțile. Alege una după poziție.
prompt-own-envido = La envido ai **{ $count }**
prompt-own-flor = La flor ai **{ $count }**
prompt-for-partner = Răspunzi tu în locul partenerului.
prompt-bidding = Licitează sau zi pas.
prompt-naming = Ai câștigat licitația: alege tromful.
prompt-first-card = **Prima ta carte dă tromful.**
prompt-splitting = Ai de plătit un lulo de **{ $amount }**. Împarte-l între cele trei poturi.
prompt-staying = Joacă sau zi pas. Dacă joci și nu iei nicio mână, datorezi **{ $amount }**.
prompt-exchanging = Păstrează cărțile sau schimbă din ele. Dacă le schimbi pe toate trei, tragi patru.
prompt-throw-one = Apasă pe cartea pe care o arunci.
prompt-lost = Nu am putut scrie în canalul acestei mese, așa că timpul e oprit. În cel mult 30 de zile, folosește `/cărți` într-un canal în care pot scrie, chiar și același, și mut-o acolo.
recap = **De la ultima ta mutare**
recap-earlier = (mai vechi, neafișate: { $count })
panel-asleep = Cărțile acestea nu se mai actualizează. Apasă ca să le aduci la zi.
more-about =
    Ritmul se schimbă când toți îl aleg pe același. După ce masa a așteptat pe cineva { $minutes ->
        [one] un minut
        [few] { $minutes } minute
       *[other] { $minutes } de minute
    }, ceilalți pot conveni să cheme înlocuitorul.
pace-voted = Am notat. Ritmul se schimbă când toți l-au ales pe același.
pace-now = Ritmul este: { $pace }.
stand-in-voted = Am notat. Înlocuitorul vine când toți ceilalți sunt de acord.
stand-in-called = Înlocuitorul a preluat jocul.
resign-question = Abandonezi la **{ $table }**? Pierzi partida și nu mai poți reveni. Dacă ai un partener om, poate juca mai departe.
resign-question-practice = Închei **{ $table }**? Antrenamentul nu contează.
resign-question-daily = Abandonezi la **{ $table }**? Primești 0 puncte și nu mai ai altă încercare.
resigned = Ai abandonat.
dismissed = Nu s-a schimbat nimic.
no-summary = Încă nu s-a terminat nicio rundă.
in-thread = Masa asta se joacă în { $thread }.
notice-turn = { $mention }, e rândul tău la **{ $table }**. Timpul expiră { $time }.

## The end

result-winners =
    { $count ->
        [one] { $names } a câștigat!
        [few] { $names } au câștigat!
       *[other] { $names } au câștigat!
    }
result-shared = { $count } jucători împart victoria!
result-footer =
    { $deals ->
        [one] { $deals } rundă
        [few] { $deals } runde
       *[other] { $deals } de runde
    }
result-resigned = Abandon: { $names }.
result-called = Partida nu contează pentru: { $names }.
result-ratings = **Ratinguri:** { $changes }
result-debts = S-au scăzut lulo-urile neplătite: { $debts }.
ending-played = Partida s-a jucat până la capăt.
ending-resigned = Partida s-a încheiat prin abandon.
ending-forfeited = N-a revenit nimeni. Pierde cine a plecat fiind condus sau, altfel, tabăra care a plecat prima.
ending-cancelled = Masa a fost anulată.
ending-expired = Masa s-a închis, fiindcă partida n-a mai început.
ending-shut = Cineva care administrează serverul a închis masa, fără rezultat.
ending-abandoned = Masa s-a închis fără rezultat, după 30 de zile în care a fost inaccesibilă.
button-rematch = Revanșă
button-new-teams = Echipe noi
button-replay = Reluare
button-record = Descarcă înregistrarea
