## Turnee. Un „duel” este întâlnirea a două tabere, într-o partidă sau mai multe.

command-tournament = turneu
command-tournament-about = Vezi turneele și campionii acestui server sau organizează unul
ending-called-off = Turneul nu mai are nevoie de această masă, așa că s-a închis fără rezultat.
permission-manage_roles = Gestionează rolurile
permission-create_events = Creează evenimente

## Nume

cup-title = Turneul { $number }
cup-computer = Bot
cup-computers = Boți
cup-nobody = nimeni
cup-more = și încă { $count }
cup-minutes =
    { $count ->
        [one] { $count } minut
        [few] { $count } minute
       *[other] { $count } de minute
    }
cup-hours =
    { $count ->
        [one] { $count } oră
        [few] { $count } ore
       *[other] { $count } de ore
    }
cup-days =
    { $count ->
        [one] { $count } zi
        [few] { $count } zile
       *[other] { $count } de zile
    }
cup-format-single = Eliminare directă
cup-format-double = Dublă eliminare
cup-format-robin = Fiecare cu fiecare
cup-format-swiss = Sistem elvețian
cup-format-heats = Serii
cup-length-1 = O partidă
cup-length-3 = Două din trei
cup-length-5 = Trei din cinci
cup-length-heats = { $count } partide pe serie
cup-round-main = Etapa { $number }
cup-round-quarter = Sferturi
cup-round-semi = Semifinale
cup-round-final = Finala
cup-round-third = Finala mică
cup-round-winners = Învingători { $number }
cup-round-losers = Recalificări { $number }
cup-round-decider = A doua finală
cup-tie = { $round }, duelul { $number }
cup-heat = { $round }, seria { $number }
cup-status-entry = înscrieri deschise
cup-status-check-in = se face prezența
cup-status-running = în desfășurare
cup-status-paused = în pauză
cup-status-finished = încheiat
cup-status-cancelled = anulat

## /turneu și formularul

cup-hub = Turnee
cup-none = Nu e niciunul în curs. Alege mai jos un joc ca să creezi un turneu în acest canal.
cup-none-ask = Nu e niciunul în curs. Cine administrează serverul poate crea un turneu aici.
cup-managers = Poate organiza doar cine administrează serverul, dacă nu alegi un rol.
cup-organisers = Poate organiza cine administrează serverul, precum și: { $roles }
select-cup-open = Deschide un turneu
select-cup-new = Turneu nou: alege jocul
select-cup-organisers = Roluri care pot organiza
form-cup-rules = Regulile mesei
form-cup-format = Sistem
form-cup-length = Lungimea unui duel
form-cup-pace = Ritm
form-cup-start = Când începe
form-cup-name = Numele turneului
cup-start-about = O așteptare (45m, 2h, 3z) sau o oră cu fusul ei (20:30 București, 2027-03-05 20:30 UTC+2)
cup-format-single-about = Cine pierde iese. Se joacă și pentru locul trei.
cup-format-double-about = Cine pierde de două ori iese.
cup-format-robin-about = Toată lumea joacă cu toată lumea. Potrivit când sunteți puțini.
cup-format-swiss-about = Câteva etape, cu adversari care au tot atâtea victorii. Nimeni nu e eliminat.
cup-format-heats-about = Cei mai buni de la fiecare masă merg mai departe, până rămâne una.
cup-pace-live = Dintr-o bucată, cu prezență și 5 minute ca să ajungi la fiecare masă.
cup-pace-casual = Cam într-o zi, cu 30 de minute ca să ajungi la fiecare masă.
cup-pace-relaxed = În mai multe zile, cu un termen pentru fiecare etapă.
button-cup-again = Înapoi la formular
cup-created = Înscrierile sunt deschise. Poți schimba acestea până la start sau le poți lăsa așa.
cup-settings-about = Poți schimba acestea până la start.
cup-role = Campionii vor primi { $role }.
cup-places = Locuri: { $count }
cup-places-teams = Locuri pentru echipe: { $count }
select-cup-places = Locuri
select-cup-switches = Opțiuni
select-cup-role = Un rol pentru campioni
switch-cup-by_rating = Echipe după rating
switch-cup-by_rating-about = Cei înscriși singuri formează echipe echilibrate, nu trase la sorți.
switch-cup-computers = Completează cu boți
switch-cup-computers-about = Joacă alături de cine rămâne singur și acolo unde cineva ar sta o etapă.
switch-cup-weekly = Repetă în fiecare săptămână
switch-cup-weekly-about = La sfârșit se deschid înscrierile pentru aceeași zi și oră.
switch-cup-listed = Pune-l între evenimentele serverului
switch-cup-listed-about = Cere permisiunea Creează evenimente.
button-cup-name = Dă-i un nume

## Mesajul public

cup-starts = Începe: { $date } ({ $time }).
cup-check-in-later = Prezența se deschide cu { $minutes } minute înainte.
cup-check-in-open = **Se face prezența.** Joacă doar cine are ✅. Încă te poți înscrie, confirmând prezența.
cup-weekly = Se repetă în fiecare săptămână.
cup-entered = **Participanți: { $count } din { $limit }**
cup-waiting-list = **Lista de așteptare:** { $names }
cup-is-paused = ⏸️ **În pauză.** Partidele începute continuă, dar nu se deschid mese și nu curge niciun termen.
cup-was-cancelled = Acest turneu a fost anulat.
cup-under-way = Dueluri în curs: { $count }
cup-round-of = Etapa { $number } din { $count }
cup-round-ends = { $round }: termenul expiră { $time }.
button-cup-enter = Mă înscriu
button-cup-check-in = Confirm prezența
button-cup-leave = Mă retrag
button-cup-rules = Regulament
button-cup-organise = Organizează
button-cup-mine = Partida mea
button-cup-watch = Privește
button-cup-bracket = Rezultate
button-cup-export = Exportă
button-cup-hall = Galeria campionilor

## Tabloul

cup-page = Pagina { $number } din { $count }
cup-bye = liber
cup-mark-absent = NP
cup-column-record = V–Î
cup-column-opposition = Adv
cup-won = { $name } (victorie)
cup-opposition = victoriile adversarilor: { $count }
cup-out = nu mai joacă
button-cup-text = Ca text
button-cup-picture = Ca imagine

## Regulament

cup-how-single = Cine pierde un duel iese. Învinșii din semifinale joacă pentru locul trei.
cup-how-double = Cine pierde un duel ajunge în recalificări; dacă mai pierde unul, iese. Dacă tabăra neînvinsă pierde finala, se mai joacă una.
cup-how-robin = Fiecare tabără joacă o dată cu fiecare dintre celelalte.
cup-how-swiss = În fiecare etapă întâlnești o tabără cu tot atâtea victorii, sau cât mai aproape, și niciodată aceeași de două ori. La număr impar, una dintre ultimele stă, ceea ce contează ca victorie; nimeni nu stă de două ori.
cup-how-heats = Merge mai departe jumătatea mai bună a fiecărei serii, sau mai mulți dacă încap în finală, până rămâne o masă. La mai multe partide, primești un punct pentru fiecare jucător care termină în urma ta; ultima partidă departajează.
cup-how-tie-breaks = Contează întâi victoriile. Departajează victoriile adversarilor (Adv), apoi duelurile directe, apoi partidele câștigate minus cele pierdute, apoi ordinea capilor de serie.
cup-how-at-random = Echipele celor înscriși singuri se trag la sorți.
cup-how-by-rating = Cei înscriși singuri fac echipă după rating: cel mai mare cu cel mai mic.
cup-how-seeds = Capii de serie vin din ratingurile acestui server.
cup-how-left-out = Dacă nu ies echipe întregi, rămân pe dinafară ultimii înscriși singuri.
cup-how-computers = Boții ocupă locurile rămase; între ei, trece cel mai bine cotat.
cup-how-wait = Te menționez când duelul tău e gata, iar cărțile se împart după ce toți au apăsat **Sunt aici**. Tabăra care nu e completă în { $wait } pierde prin neprezentare (NP), la fel ca aceea în care cineva lasă toate mutările înlocuitorului. La a doua neprezentare, iese din turneu.
cup-how-neither = Dacă nu vine nicio tabără sau toți pleacă de la masă, pierd amândouă, iar în sistem eliminatoriu ies amândouă.
cup-how-rounds = Fiecare etapă are un termen de cel puțin { $span } de la deschidere.
cup-how-limit = Un duel poate ține { $span }.
cup-how-late = Apoi îl câștigă tabăra cu mai multe partide câștigate, altfel cea care conduce la masă, altfel cea după care nu se așteaptă. Tabăra care a consumat cea mai mare parte din acest timp, de trei ori cât celelalte, iese ultima chiar dacă conduce.

## Înscrierea

cup-you-are-in = Ai un loc la **{ $title }**.
cup-you-wait = **{ $title }** e plin, așa că ai numărul { $number } pe lista de așteptare. Urci dacă cineva se retrage sau lipsește la prezență.
cup-checked-in = Ți-ai confirmat prezența. ✅
cup-will-call = Te menționez când se face prezența.
cup-your-side = Echipa ta: { $side }
cup-no-partner = Cheamă pe cineva în echipă sau nu face nimic și vei juca alături de alt participant.
cup-you-asked = Se așteaptă răspuns de la: { $names }
select-cup-partner = Cheamă în echipa mea
cup-asked = { $mention }, { $name } te cheamă în echipă la **{ $title }**.
button-cup-accept = Accept
button-cup-decline = Refuz
cup-declined = Ai refuzat.
cup-check-in-call = 🏆 **{ $title }** începe { $time }. Confirmă prezența, altfel îți pierzi locul.
cup-you-left = Te-ai retras.
cup-ask-withdraw = Te retragi? Tabăra ta pierde toate duelurile rămase și nu mai poate reveni.

## În joc

cup-call = Duelul e gata. Apasă **Sunt aici**: așteptarea se încheie { $time }.
cup-call-about = Cărțile se împart când au venit toți. Tabăra care nu vine pierde.
button-cup-here = Sunt aici
button-cup-look-again = Verifică din nou
cup-gathering = își așteaptă jucătorii
cup-you-are-here = Ai ajuns. Masa se deschide când mai vin: { $names }.
cup-still-to-come = Mai trebuie să vină: { $names }.
cup-wait-ends = Așteptarea se încheie { $time }.
cup-tie-ends = Termenul acestui duel expiră { $time }.
cup-next-tie = Urmează **{ $tie }**, cu { $sides }. Te menționez când e gata.
cup-next-tie-unknown = Urmează **{ $tie }**. Te menționez când se știe adversarul.
cup-next-round = Etapa următoare se stabilește când se termină aceasta. Te menționez.
cup-nothing-left = Nu mai ai dueluri de jucat.
cup-you-are-barred = Tabăra ta a fost descalificată.
cup-your-place = Locul tău: { $number } din { $count }.
cup-no-tables = Acum nu se joacă niciun duel.

## Organizarea

cup-organise-about = Fiecare acțiune cere o confirmare și este anunțată în canal.
cup-done = Gata.
cup-is-lost = Nu pot scrie în canalul lui, așa că e în pauză. **Reia** îl continuă în canalul în care ești.
button-cup-settings = Setări
button-cup-start = Începe acum
button-cup-pause = Pune pauză
button-cup-resume = Reia
button-cup-extend = Dă mai mult timp
button-cup-replace = Înlocuiește pe cineva
button-cup-disqualify = Descalifică
button-cup-correct = Corectează un rezultat
button-cup-cancel = Anulează turneul
select-cup-extend = Cât timp în plus?
select-cup-replace = Pe cine înlocuiești?
select-cup-newcomer = Cine intră în loc de { $name }?
select-cup-disqualify = Pe cine descalifici?
select-cup-tie = Care duel?
select-cup-winner = Cine îl câștigă?
select-cup-through = Care { $count } merg mai departe?
cup-nothing-to-pick = Încă nu e nimic de ales.
cup-ask-start = Închizi înscrierile și începi acum, cu toți cei care au loc?
cup-ask-start-checked-in = Închizi înscrierile și începi acum, doar cu cei care și-au confirmat prezența?
cup-ask-pause = Îl pui pe pauză? Partidele începute continuă, dar nu se deschid mese și nu curge niciun termen.
cup-ask-resume = Îl reiei? Așteptările și termenele continuă de unde au rămas.
cup-ask-postpone = Amâni startul cu { $span }?
cup-ask-extend = Prelungești cu { $span } toate așteptările și termenele?
cup-ask-replace = Intră { $new } în loc de { $name }? Tabăra își păstrează rezultatele, iar o partidă a ei aflată în curs se reia de la zero.
cup-ask-remove = Scoți de pe listă pe { $name }? Nu se va mai putea înscrie.
cup-ask-disqualify = Descalifici pe { $sides }? Tabăra pierde toate duelurile rămase și termină ultima. Nu se poate reveni.
cup-ask-correct = **{ $tie }**: dai victoria taberei { $sides }? Ratingurile nu se schimbă.
cup-closes-table = Masa lui se va închide.
cup-undoes-nothing = Nu se șterge niciun duel ulterior.
cup-undoes = **Dueluri ulterioare care se șterg și se rejoacă cu taberele corecte: { $count }**
cup-ask-cancel = Îl anulezi de tot? Mesele se închid, nimeni nu ia titlul și nu se mai repetă.

## Anunțuri

cup-news-started = { $by } a dat startul.
cup-news-paused = { $by } l-a pus pe pauză.
cup-news-resumed = { $by } l-a reluat.
cup-news-postponed = { $by } a amânat startul cu { $span }.
cup-news-extended = { $by } a prelungit cu { $span } toate așteptările și termenele.
cup-news-replaced = { $by } a făcut o schimbare: intră { $new } în loc de { $name }.
cup-news-removed = { $by } a scos de pe listă pe { $name }.
cup-news-disqualified = { $by } a descalificat tabăra { $sides }.
cup-news-corrected = { $tie }: { $by } a dat victoria taberei { $sides }.
cup-news-undone = Dueluri ulterioare șterse: { $count }.
cup-news-cancelled = { $by } l-a anulat.
cup-news-withdrew = Retragere: { $sides }.
cup-news-forfeit = { $tie }: înfrângere prin neprezentare pentru { $sides }.
cup-news-dropped = Iese după a doua neprezentare: { $sides }.
cup-news-stalled = { $tie }: în cea mai mare parte a timpului s-a așteptat după { $sides }, iar asta contează înaintea scorului.
cup-news-out-of-time = { $tie }: termenul a expirat, iar victoria merge la { $sides }.
cup-news-replay = { $tie }: masa s-a închis fără rezultat, așa că partida se rejoacă.
cup-news-void-replayed = { $tie }: o partidă a fost anulată și se rejoacă.
cup-news-void-stands = { $tie }: o partidă a fost anulată pentru rating. Rezultatul duelului rămâne, dacă nu îl corectează un organizator.
cup-news-left-out = Nu s-a putut face echipă pentru: { $names }. Îmi pare rău!
cup-news-too-few = Anulat: au fost prea puțini jucători.
cup-news-unplayed = S-a încheiat fără campion, fiindcă nu s-a jucat niciun duel.
cup-news-no-role = N-am putut da rolul campionilor. Am nevoie de **Gestionează rolurile** și de un rol al meu deasupra lui. Rolul nu trebuie să permită moderarea sau organizarea.
cup-news-no-listed = Nu l-am putut pune între evenimentele serverului. Am nevoie de **Creează evenimente**.

## Sfârșitul

cup-podium = { $title }: podiumul
cup-podium-about = { $game } · înscrieri: { $count }
cup-hall = Galeria campionilor
cup-hall-empty = Aici nu s-a câștigat încă niciun turneu.
cup-hall-most = Cele mai multe titluri
cup-hall-latest = Cele mai recente
cup-titles = 🏆 Titluri: { $count } ({ $events })
cup-exported = { $title }: locurile și duelurile, pentru o foaie de calcul.
cup-column-seed = Cap de serie
cup-column-tie = Duel
cup-column-score = Scor
cup-column-how = Decis prin
cup-decided-played = joc
cup-decided-forfeit = neprezentare
cup-decided-ruled = organizator
cup-decided-bye = etapă liberă
cup-decided-walkover = retragere

## Refuzuri

cup-unknown = Nu găsesc acel turneu.
cup-over = Acel turneu s-a încheiat.
cup-started = Acel turneu a început, așa că înscrierile și setările sunt închise.
cup-not-started = Acel turneu nu a început.
cup-changed = Turneul s-a schimbat între timp. Deschide din nou **Organizează**.
cup-organisers-only = Poate face asta doar cine administrează serverul sau are un rol ales pentru asta în `/turneu`.
cup-too-many = Un server poate avea { $limit } turnee deodată.
cup-too-few = Sunt prea puțini jucători ca să înceapă.
cup-no-heats = Seriile sunt pentru jocuri în trei sau mai mulți, fără echipe.
cup-bad-places = La acest sistem, numărul de locuri e între 2 și { $limit }.
cup-two-values = Bifează un singur scor sau număr de runde până la care se joacă.
cup-bad-start = Nu înțeleg când începe. Scrie o așteptare, ca **45m**, **2h** sau **3z**, ori o oră cu fusul ei, ca **20:30 București** sau **2027-03-05 20:30 UTC+2**.
cup-no-zone = Discord nu-mi spune fusul tău orar. După oră, scrie orașul principal al fusului sau decalajul, ca **20:30 București** sau **20:30 UTC+2**.
cup-start-range = Trebuie să înceapă peste cel puțin { $minutes } minute și cel mult { $days } de zile.
cup-needs-permission = Pentru asta am nevoie de permisiunea **{ $permission }**. Cine administrează serverul o poate da rolului meu.
cup-bad-role = Pot da doar un rol obișnuit, aflat sub al meu.
cup-not-your-role = Poți alege doar un rol pe care l-ai putea da și tu: îți trebuie **Gestionează rolurile** și un rol mai înalt.
cup-powerful-role = Alege un rol fără puteri: unul care nu poate modera, gestiona serverul sau organiza. Organizatorii pot hotărî cine îl câștigă.
cup-not-entered = Nu te-ai înscris la acest turneu.
cup-not-playing = Nu ai loc în acest turneu. Înscrierile s-au închis la start, fără cei care încă așteptau sau nu își confirmaseră prezența.
cup-full = Turneul și lista de așteptare sunt pline.
cup-banned = Un organizator te-a scos de pe lista acestui turneu.
cup-team-full = Echipa ta e completă.
cup-has-partner = Acea persoană are deja echipă.
cup-asked-already = Ai chemat deja acea persoană.
cup-asked-enough = Poți chema { $limit } persoane la un turneu.
cup-asked-today = N-a fost invitat nimeni: tu sau acea persoană ați atins limita zilnică de invitații fără răspuns. Se poate înscrie și te poate invita ea.
cup-not-asked = Invitația nu e pentru tine sau nu mai e valabilă.
cup-no-room-for-partner = Turneul e plin și nu mai încape nimeni. Încearcă din nou dacă se retrage cineva.
cup-no-tie = Acum nu ai niciun duel de jucat.
cup-no-such-entrant = Acea persoană nu e în turneu.
cup-already-in = Acea persoană e deja în turneu.
cup-not-a-member = Nu găsesc acea persoană pe acest server.
cup-same-result = Acesta e deja rezultatul.
cup-fixed-pace = Mesele unui turneu păstrează ritmul ales de organizator.
