## The named tables. A line about one is at most 100 characters.

preset-paulista = Paulista
preset-mineiro = Mineiro
preset-mano-a-mano = Mano a mano
preset-argentino-30 = Argentino a 30 sin flor
preset-argentino-15 = Argentino a 15
preset-uruguayo = Uruguayo
preset-gauderio = Gaudério
preset-pairs = Doi la doi
preset-paulista-about = Până la 12. Cartea întoarsă dă manilhas.
preset-mineiro-about = Până la 12, cu manilhas fixe.
preset-mano-a-mano-about = Același stil, unu la unu.
preset-pairs-about = Același stil, în patru.
preset-argentino-30-about = Jocul obișnuit din Argentina: cu envido, fără flor.
preset-argentino-15-about = Partida scurtă, fără flor.
preset-uruguayo-about = Până la 30, cu muestra, piezas și flor.
preset-gauderio-about = Argentino cu flor, până la 24; în doi, până la 18.

## The lobby

lobby-trio = **Echipa { $number }:** { $names }
rules-dropped = Nu se mai joacă, fiindcă nu se potrivește cu masa aceasta: { $rules }.
lobby-changed = **S-au schimbat ritmul sau regulile.** Se așteaptă acordul de la { $names }.
button-agree = De acord
partner-newcomer = Cineva care a intrat între timp…
start-how = Sunteți doi. Jucați unu la unu sau cu boți pe celelalte locuri?
button-one-against-one = Unu la unu
button-with-computers = Cu boți

## Why a request changed nothing

guests-must-agree = Ritmul sau regulile s-au schimbat după ce s-au așezat alții. Așteaptă să apese **{ button-agree }** sau anulează schimbarea.
changed-again = Masa s-a schimbat din nou. Uită-te la ea înainte să fii de acord.
already-agreed = Nicio schimbare nu așteaptă acordul tău.
no-longer-two = Nu mai sunteți doar doi. Apasă din nou **{ button-start }**.
bad-seats = Jocul acesta nu se joacă cu atâtea locuri. Alege dintre { $counts }.
rules-clash = Nu s-a deschis nicio masă: **{ $rule }** nu se potrivește cu stilul, locurile sau celelalte reguli cerute.

## A server's usual table

button-usual = Masa obișnuită
usual-is = { $command } deschide: **{ $table }**
usual-unset = { $command } deschide ultima masă a fiecărei gazde. Alege una mai jos pentru toată lumea; gazda o va putea schimba oricum.
button-usual-keep = Folosește-o pe aceasta
button-usual-clear = Lasă gazda să aleagă
button-to-setup = Înapoi

## Options

options-outdated = Masa s-a schimbat de când s-a deschis meniul, așa că nu s-a modificat nimic. Acum e la zi.
