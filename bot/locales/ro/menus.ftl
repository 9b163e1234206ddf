# Romanian, model-written from en/menus.ftl. No native speaker has checked it.

## Help: this must fit one phone screen.

help =
    ### Trucobot
    `/joacă` îți găsește o partidă, cu oameni sau cu boți. `/cheamă-mă` te anunță când alții vor să joace.
    `/truco` `/cruce` `/touti` `/toruro` deschid o masă. Prietenii apasă **Intră**; **Începe** pune boți pe locurile rămase.
    `/cărți` îți arată cărțile, doar ție.
    `/mese` arată unde joci.
    `/zilnic` e partida de Cruce a zilei.
    `/clasament` și `/statistici` țin scorul.
    `/turneu` arată turneele acestui server.
    `/setări` are pachetul și notificările.
    Nu trebuie să stai online: te menționez când îți vine rândul.
button-privacy = Ce date păstrez
privacy =
    ### Ce date păstrez
    - ID-ul tău de Discord, numele afișat și setările tale.
    - Partidele jucate, mutare cu mutare, cu rezultatele și ratingurile lor.
    - Scorurile tale la Crucea zilei.
    - Turneele la care te-ai înscris sau pe care le-ai organizat, pe cine ai invitat în echipă și titlurile tale.
    - Ce ai cerut cu `/cheamă-mă`, ultimele chemări și cererile tale de loc.
    Nu citesc și nu păstrez niciodată ce se scrie în chat. Un server își vede doar propriile mese și clasamente. Scorul zilei și seria ta apar pe fiecare server pe care ai folosit `/zilnic`.
    `/uită-mă` îți șterge peste tot numele, setările, titlurile și locul din clasamente. Partidele tale rămân pentru ceilalți jucători, sub un ID anonim.
    Rămân mesajele deja postate, care îți arată în continuare numele; cuvintele cu care ai tăiat cărțile; semne codate care mențin limitele zilnice și o excludere din clasament sau dintr-un turneu; și copiile de rezervă mai vechi.
    Mesele, numele și clasamentul unui server se șterg la 30 de zile după ce mă scoate.
forget-question =
    { "**" }Șterg ce am păstrat despre tine, pe toate serverele?** Abandonezi partidele în curs, te retragi din turnee (cu toată echipa, dacă au început) și pierzi setările, clasamentul, titlurile și seria zilnică. Nu se poate anula.
    { "**" }Ce rămâne:** mesajele deja postate, care îți arată în continuare numele; partidele trecute, sub un id anonim; cuvintele cu care ai tăiat cărțile; semne codate care mențin limitele zilnice și o excludere din clasament sau dintr-un turneu; și copiile de rezervă mai vechi.
button-forget = Uită-mă
forgotten = Gata. Te-am uitat.

## Finding a table

tables-mine = Mesele tale
tables-none = Nu stai la nicio masă aici.
tables-lobbies = Mese care așteaptă jucători
tables-your-turn = e rândul tău
tables-away = lipsești
tables-lost = canalul ei e inaccesibil
tables-playing = în curs
tables-lobby = locuri ocupate: { $taken } din { $seats }
tables-held = ai un loc rezervat
which-table = Joci la mai multe mese. Pe care o alegi?
select-table = Vezi-ți cărțile de la…
rematch-open = Revanșa e la { $link }. Ai deja loc.
table-moved = Masa s-a mutat aici.

## Rules

rules-which = Ce joc?
rules-page = Pagina { $page } din { $pages }
rules-order = Ordinea cărților
select-game = Joc
button-previous = Înapoi
button-next = Înainte

## Each player's settings

language-name = Română
settings-title = Setările tale
settings-about = Se aplică pe toate serverele.
language-automatic = Limba: ca în Discord
language-chosen = Limba: { $language }
deck-chosen = Pachet: { $deck }
deck-classic = Clasic
deck-classic-about = Ca un pachet adevărat.
deck-large = Cifre mari
deck-large-about = Cifre uriașe și patru culori pe care le deosebesc și jucătorii cu daltonism.
deck-folk = Popular
deck-folk-about = Ca o gravură în lemn.
deck-night = Nocturn
deck-night-about = Pentru ecrane întunecate.
deck-about = Acest pachet apare la cărțile tale și la mesele unde ești gazdă.
pack-french = Cărți franțuzești
pack-spanish = Cărți spaniole
alerts-mention = Când e rândul meu: menționează-mă
alerts-dm = Când e rândul meu: mesaj privat
alerts-dm-about = Dacă ai mesajele private închise, te menționez.
alerts-off = Când e rândul meu: fără notificare
switch-confirm = Două apăsări pentru a pune o carte
switch-confirm-about = Te ferește de apăsări greșite.
switch-autoplay = Joacă pentru mine când am o singură mutare
switch-autoplay-about = După o pauză variabilă. Durata tot le poate arăta celorlalți că n-ai avut de ales.
switch-answers_calls = Răspund eu la strigări pentru botul partener
switch-answers_calls-about = Când trebuie să răspundă un bot din echipa ta, decizi tu.
switch-text_only = Doar text
switch-text_only-about = Fără imagini, cu fiecare carte scrisă în cuvinte. Ideal cu un cititor de ecran.
select-language = Limbă
select-deck = Pachet
select-alerts = Notificări
select-preferences = Alte setări: niciuna aleasă

## For those who manage the server

setup-title = Configurarea serverului
setup-channels-any = Se pot deschide mese în orice canal.
setup-channels = Se pot deschide mese în { $channels }.
setup-season = Suntem în sezonul { $number }.
setup-left-out = În afara clasamentului: { $names }
setup-language-automatic = Limba meselor: a fiecărei gazde
setup-threads-on = Fiecare masă are firul ei
setup-threads-off = Mesele stau în canal
select-threads = Fire
select-channels = Alege canalele în care se poate juca
select-left-out = Scoate pe cineva din clasament sau adaugă la loc
button-any-channel = Permite orice canal
button-shut = Închide o masă
button-void = Anulează un rezultat
button-season = Sezon nou
button-export = Exportă clasamentul
button-by-number = Scrie numărul ei
select-any-table = Masă
form-number = Numărul mesei
shut-which = Ce masă închid, fără rezultat?
shut-question = Închid **{ $table }** fără rezultat?
shut-done = Masa **{ $table }** s-a închis.
void-which = Ce rezultat anulez?
void-question = Anulez rezultatul de la **{ $table }**? Clasamentul și ratingurile vor fi ca și cum partida nu s-ar fi jucat. Anularea e definitivă.
void-done = Rezultatul de la **{ $table }** a fost anulat.
season-question = Începem sezonul { $number }? Victoriile și înfrângerile pornesc de la zero, ratingurile se păstrează, iar sezoanele trecute rămân în `/clasament`.
season-done = A început sezonul { $number }.
export-done = Fiecare sezon și totalul general, pentru fiecare joc. Deschide fișierul .xlsx în Excel sau în alt program de calcul tabelar; cel .csv e pentru programe.

## Replays

replay-step = Reluare · runda { $deal } din { $deals } · pasul { $step } din { $steps }
replay-own = Cum am văzut eu
replay-spectator = Cum a văzut un spectator
replay-open = Cu toate cărțile pe față
select-eyes = Prin ochii cui
button-previous-deal = Runda anterioară
button-next-deal = Runda următoare
record-about = Toată partida, cu seed-ul ei. `trucobot verify FIȘIER` verifică hash-ul, fiecare împărțire și fiecare mutare.
