# Romanian, model-written from en/records.ftl. No native speaker has checked it.

## `trucobot replay` and `trucobot verify`. $value is what the file holds, and $deal counts from 1.

record-seat = Locul { $number }
record-deal = Runda { $number }
record-score = Scor: { $score }
record-waiting = Înregistrarea se oprește aici; la rând: { $names }.
record-no-more-deals = Înregistrarea se oprește aici, fără alte runde.
record-verified = Hash-ul, toate rundele ({ $deals }) și toate mutările ({ $moves }) sunt corecte. Verifică dacă masa a arătat acest hash înainte de start: { $hash }
record-cuts = Verifică și dacă a arătat aceste tăieturi, în această ordine: { $words }
record-uncut = Nimeni n-a tăiat pachetul, deci asta nu dovedește că botul nu și-a ales seed-ul.
record-unfinished = Înregistrarea se oprește înainte ca partida să fie câștigată.
fault-unreadable-file = Fișierul nu poate fi citit: { $value }.
fault-too-big = Fișierul e prea mare: limita este de { $value } MB.
fault-too-deep = Prea multe niveluri de imbricare: limita este { $value }.
fault-encoding = Fișierul nu e text într-o codificare cunoscută. Salvează-l ca UTF-8.
fault-not-json = Fișierul nu e JSON valid (linie:coloană { $value }).
fault-not-object = O înregistrare trebuie să fie un singur obiect JSON.
fault-repeated-key = Cheia "{ $value }" apare de două ori, cu valori diferite.
fault-missing = Câmpul "{ $value }" lipsește sau e gol.
fault-wrong-type = Câmpul "{ $value }" are o valoare de tip greșit.
fault-newer-format = Înregistrarea are un format mai nou, { $value }. Actualizează Trucobot ca s-o citești.
fault-unknown-game = Joc necunoscut: "{ $value }".
fault-unknown-option = Opțiune necunoscută pentru acest joc: "{ $value }".
fault-score-count = "score" are nevoie de câte un număr pentru fiecare tabără: { $value } în total.
fault-impossible-score = Scor imposibil, { $value }: o partidă din acest joc nu poate fi la acest scor.
fault-no-such-dealer = Nu există locul { $value }, deci nu poate împărți.
fault-hand-count = Runda { $deal } are cărți pentru un număr greșit de jucători: { $value }.
fault-hand-size = În runda { $deal }, un jucător are un număr greșit de cărți: { $value }.
fault-outside-pack = În runda { $deal }, cartea "{ $value }" nu e din pachetul acestui joc.
fault-dealt-twice = În runda { $deal }, cartea { $value } e împărțită de două ori.
fault-no-turn-up = Runda { $deal } are nevoie de o carte la "turn_up".
fault-no-reshuffle = În runda { $deal } talonul s-a terminat, iar înregistrarea nu are "reshuffles" pentru ea.
fault-wrong-reshuffle = În runda { $deal }, talonul reamestecat nu e format din cărțile aruncate.
fault-illegal-move = Mutarea { $move }, "{ $value }", e refuzată. { $why }
fault-wrong-hash = Seed-ul nu se potrivește cu hash-ul.
fault-wrong-dealer = Din seed și din tăieturi nu reiese că locul { $value } împarte primul.
fault-wrong-deal = Runda { $deal } nu e cea dată de seed și de tăieturi. Prima diferență: { $value }.
fault-wrong-stock = În runda { $deal }, reamestecarea nu e cea dată de seed și de tăieturi.
fault-wrong-result = Scorurile din înregistrare nu sunt cele date de mutările ei: { $value }.
fault-unplayed-deal = Runda { $deal } e în înregistrare, dar mutările nu ajung la ea.
fault-option-seats = Opțiunea "{ $value }" nu se poate juca cu acest număr de locuri.
fault-option-value = Opțiunea "{ $value }" nu este oferită. Valori posibile: { $allowed }.
fault-outside-clean-pack = În runda { $deal }, cartea { $value } nu face parte din pachetul redus.
fault-stock-size = Runda { $deal } are nevoie de un "stock" de { $value } cărți.
