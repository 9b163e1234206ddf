# Romanian, model-written from en/delivery.ftl. No native speaker has checked it.

notice-stand-in = { $mention }, ai lipsit, așa că un bot joacă pentru tine la **{ $table }**. Dacă nu revii, poți pierde partida.
notice-paused = { $mention }, ți-a expirat timpul la **{ $table }** și nu mai joacă nimeni. Dacă nu revine nimeni, partida se închide { $time }.
notice-last-call = { $mention }, ultima chemare: **{ $table }** se închide { $time } dacă nu revine nimeni, iar tu poți pierde prin abandon.
lobby-stranded = Nu pot scrie în canalul mesei **{ $table }**. Revine de îndată ce pot, sau o poți muta.
panel-in-thread = Masa ta e în { $thread }. Apasă acolo **Cărțile mele** ca să joci lângă ea.
not-a-member = Am fost adăugat pe acest server doar cu comenzile, așa că nu pot posta o masă. Cine administrează serverul poate rezolva asta [invitându-mă ca bot]({ $link }).
not-in-thread = Nu pot scrie în acest fir privat până nu sunt în el. Menționează { $bot } aici ca să mă adaugi, apoi încearcă din nou.
locked-thread = Acest fir e blocat, așa că nu pot posta o masă în el. Folosește alt canal sau cere-i unui moderator să-l deblocheze.
