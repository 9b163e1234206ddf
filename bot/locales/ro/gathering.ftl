## /play and challenges. `menu-challenge` is in a member's menu, and is at most 32 characters.

command-play = joacă
command-play-about = Găsește o partidă: intră la o masă, deschide una sau provoacă pe cineva
menu-challenge = Provoacă
argument-against = contra
argument-against-about = Provoacă această persoană
argument-and_against = și_contra
argument-and_against-about = Partenerul ei, ca să provoci o pereche
argument-partner = partener
argument-partner-about = Partenerul tău într-o provocare; altfel, un bot
play-opened = Masa ta e deschisă: { $table }.
play-seated = Ai loc la { $table }.
play-starts-itself =
    { $count ->
        [one] Începe când se mai așază { $count } persoană.
        [few] Începe când se mai așază { $count } persoane.
       *[other] Începe când se mai așază { $count } de persoane.
    }
play-host-starts = Începe când o pornește gazda.
play-you-start = Începe când o pornești tu.
button-start-now = Joc acum, cu boți
button-computers-instead = Plec și joc cu boți
lobby-starts-itself = Începe singură când se umple.
lobby-challenge = O provocare: începe după ce acceptă toți și expiră { $time }.
challenge-sent = Provocarea ta e la { $table }. Primești cărțile după ce e acceptată.
challenge-rival = { $mention }, { $name } te provoacă: { $table }.
challenge-partner = { $mention }, { $name } vrea să faceți pereche într-o provocare: { $table }.
button-accept-challenge = Accept
button-decline-challenge = Refuz
challenge-twice = O provocare cere persoane diferite: nu te poți numi pe tine, nici pe cineva de două ori.
challenge-whom = Spune și pe cine provoci, cu opțiunea **{ argument-against }**.
challenge-no-pairs = Jocul acesta nu se joacă în perechi.
challenge-not-yours = Provocarea aceasta e pentru altcineva.

## Being called to a lobby

command-call-me = cheamă-mă
command-call-me-about = Primește o mențiune când o masă de jocul tău are nevoie de oameni
calling-ask = Să te menționez când o masă de aici are nevoie de oameni? Alege jocurile și pentru cât timp.
calling-until = ✅ Te chem la aceste jocuri. Mă opresc { $time }.
calling-always = ✅ Te chem la aceste jocuri până îmi spui să mă opresc.
calling-about = Cel mult de { $count } ori pe zi, când o gazdă cheamă jucători.
calling-muted = Ai notificările oprite în `/setări`, deci nu vei primi nicio chemare.
calling-role = Pe acest server, mesele care au nevoie de oameni menționează { $role }. Ia acest rol ca să primești chemările.
button-call-me-hours = Timp de { $count } ore
button-call-me-always = Mereu
button-stop-calls = Nu mă mai chema
calls-stopped = Nu te mai chem pe acest server. Cu `/cheamă-mă` pornești din nou.
button-call = Cheamă jucători
calling-text =
    { $count ->
        [one] { $name } mai caută { $count } jucător la { $table }.
        [few] { $name } mai caută { $count } jucători la { $table }.
       *[other] { $name } mai caută { $count } de jucători la { $table }.
    }
calling-sent = Chemarea a fost trimisă.
called-already = S-au chemat deja jucători la această masă.
nobody-to-call = Acum nu am pe cine chema la acest joc. Lumea se înscrie cu `/cheamă-mă`.
limit-role-calls = Rolul a fost chemat de { $limit } ori într-o zi, adică limita.

## Taking a computer's seat

button-ask-seat = Cer un loc
seat-which = Poți lua locul unui bot la { $table }, dacă cei de la masă sunt de acord. Partida nu îți schimbă ratingul.
select-seat = Cer locul lui…
seat-beside = { $name }, care joacă cu { $partners }
seat-asked = Am întrebat la masă. Locul e al tău când sunt toți de acord.
seat-question = { $name } vrea să intre la { $table }, în locul lui { $seat }.
seat-awaiting = Mai e nevoie de acord de la: { $names }
button-seat-yes = Să intre
button-seat-no = Nu acum
seat-given = { $name } a luat locul unui bot.
seat-refused = Masa continuă partida fără { $name }.
seat-yours = { $mention }, ai primit locul la { $table }.
seat-unrated = Partida aceasta nu îți schimbă ratingul.
seat-gone = Locul acela nu mai e liber.
seat-not-your-say = Pot răspunde doar cei care joacă la această masă.
seat-request-over = Cererea aceasta de loc a expirat.
seat-asked-already = Ai cerut deja, iar masa încă nu a răspuns.
seat-was-refused = Masa a spus nu pentru această partidă. `/joacă` îți găsește alta.
limit-seat-requests = Cineva de la masă ar fi menționat mai des decât e permis într-o zi. `/joacă` îți găsește alta.

## What a manager chooses about them

button-outreach = Chemări și rezumat
outreach-no-role = Chemarea unei mese îi menționează pe cei înscriși cu `/cheamă-mă`.
outreach-role = Chemarea unei mese menționează { $role }.
select-call-role = Menționează un rol în loc
button-no-call-role = Fără rol
role-is-everyone = O chemare nu poate menționa pe toată lumea. Alege un rol pe care jucătorii și-l iau singuri.
role-not-mentionable = Nu pot notifica acel rol. În setările lui, permite oricui să îl menționeze, apoi alege-l din nou.
outreach-no-summary = Nu se publică un rezumat săptămânal.
outreach-summary = Rezumatul săptămânal apare în { $channel } luni la miezul nopții (UTC). Tot acolo apare podiumul fiecărui sezon.
button-summary-on = Publică-l în acest canal
button-summary-off = Oprește rezumatul
