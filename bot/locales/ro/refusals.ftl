# Romanian, model-written from en/refusals.ftl. No native speaker has checked it.

## Why a request changed nothing

not-started = La masa asta nu s-a început încă.
not-seated = Nu ai loc la masa asta.
table-over = Masa asta s-a închis.
not-finished = Partida nu s-a terminat.
already-started = Partida a început deja.
host-only = Doar gazda poate face asta.
table-full = Nu e niciun loc liber.
too-many-guests = Nu am invitat pe nimeni: mai e loc doar pentru { $count }.
already-seated = Ai deja loc aici.
seats-changed = Locurile s-au schimbat. Deschide din nou opțiunile.
bad-choice = Asta nu e printre variante.
too-few-seats = Locuri ocupate: { $count }. Scoate mai întâi pe cineva.
no-cutting = Pachetul se poate tăia doar când înregistrarea e publică.
no-record = Doar o masă cu înregistrare publică arată toate cărțile.
bad-cut = Taie cu un singur cuvânt, din litere și cifre: cel mult { $limit }.
practice-alone = Antrenamentul e pentru o singură persoană, contra boților.
practice-only = Sfaturile se dau doar la antrenament, când e rândul tău.
no-bots = Alți boți de Discord nu pot juca. Folosește **Adaugă un bot**.
you-resigned = Ai abandonat această partidă.
take-seat-first = Masa te socotește absent. Apasă **Îmi reiau locul** ca să joci.
stale = Jocul mersese mai departe, așa că apăsarea n-a avut efect. Acum cărțile tale sunt la zi.
already-dealt = Runda următoare s-a împărțit deja.
nobody-to-replace = Masa nu așteaptă pe altcineva.
too-soon-for-stand-in =
    Înlocuitorul poate fi chemat după ce masa a așteptat pe cineva { $minutes ->
        [one] un minut
        [few] { $minutes } minute
       *[other] { $minutes } de minute
    }.
not-lost = Masa asta nu trebuie mutată.
table-corrupt = Datele mesei sunt deteriorate, așa că am pus-o deoparte și l-am anunțat pe proprietarul botului.
no-such-table = Nu găsesc masa aceea aici.
no-tables = Nu ai nicio partidă în curs aici. Deschide o masă cu `/truco`, `/cruce`, `/touti` sau `/toruro`.
limit-person =
    Pe un server poți sta la cel mult { $limit ->
        [one] o masă
        [few] { $limit } mese
       *[other] { $limit } de mese
    }. Termină sau părăsește mai întâi una: le vezi cu `/mese`.
limit-channel =
    Un canal poate avea cel mult { $limit ->
        [one] o masă
        [few] { $limit } mese
       *[other] { $limit } de mese
    }, iar acesta e plin. Încearcă în alt canal.
limit-server =
    Un server poate avea cel mult { $limit ->
        [one] o masă
        [few] { $limit } mese
       *[other] { $limit } de mese
    }, iar acesta e plin.
limit-clicks = Prea multe apăsări: limita e { $limit } pe secundă. Așteaptă puțin.
no-result = Masa aceea nu are niciun rezultat de anulat.
too-old-to-void =
    Rezultatul e prea vechi ca să fie anulat: de atunci { $limit ->
        [one] s-a jucat o partidă
        [few] s-au jucat { $limit } partide
       *[other] s-au jucat { $limit } de partide
    } din acel joc.
bad-number = Scrie numărul mesei, de exemplu 12.
daily-used = Ai folosit deja încercarea de azi. Următoarea se deschide la miezul nopții, UTC.
already-shared = Ai distribuit deja acest scor aici.
unknown-button = Nu cunosc butonul sau comanda asta. Încearcă `/cărți` sau `/ajutor`.
not-saved = N-am putut salva, așa că nu s-a întâmplat nimic: nu s-a făcut nicio mutare. Mai încearcă peste puțin timp.
not-confirmed = Am pierdut legătura cu baza de date chiar când salvam, așa că nu știu încă dacă a contat. Ceasurile sunt oprite, iar masa va arăta cum stau lucrurile de îndată ce revin.
busy = Am prea mult de lucru acum, așa că nu s-a întâmplat nimic. Mai încearcă peste câteva secunde.
went-wrong = Ceva n-a mers la mine. Vezi cu `/cărți` unde a rămas jocul.
upload-refused = Discord nu mă lasă acum să trimit fișiere pe acest server.
server-only = Asta merge doar pe un server.
managers-only = Pentru asta ai nevoie de permisiunea **Gestionează serverul**.
wrong-channel = Aici nu se pot deschide mese. Încearcă în { $channels }.
missing-permissions = Am nevoie de mai multe permisiuni în acest canal: **{ $permissions }**. Cine administrează serverul le poate da din setările canalului.

## Discord's own names for its permissions

permission-view_channel = Vezi canalul
permission-send_messages = Trimite mesaje
permission-attach_files = Atașează fișiere
permission-create_public_threads = Creează fire publice
permission-send_messages_in_threads = Trimite mesaje în fire
