# The guided first hands. Their steps are in engine/coach/lessons.py.

command-learn = învață
command-learn-about = Învață un joc dintr-o rundă ghidată, în privat
button-learn = Învață un joc
lesson-offer = Ești la început? `/învață` îți arată jocul într-o rundă.
lesson-which = Ce joc? Joci o rundă ghidată, pe care o vezi doar tu.
lesson-title = { $game } · pasul { $step } din { $steps }

## Truco

lesson-truco-order = Faci echipă cu cel din fața ta, cu câte trei cărți. Întâi, **ordinea cărților**: patru cărți le bat pe toate. Urmează 3, 2, asul și restul, iar culoarea nu contează.
lesson-paulista-order = Faci echipă cu cel din fața ta, cu câte trei cărți. Întâi, **ordinea cărților**: una se întoarce, iar cele imediat mai mari, **manilhas**, le bat pe toate. Urmează 3, 2, asul și restul, de orice culoare.
lesson-uruguayo-order = Faci echipă cu cel din fața ta, cu câte trei cărți. Întâi, **ordinea cărților**: una se întoarce, iar cinci din culoarea ei, **piezas**, le bat pe toate. Urmează patru cărți mari, apoi 3, 2, 1 și restul.
lesson-argentino-envido = Înainte de prima carte poți paria pe **puncte**: două de o culoare fac 20 plus cifrele lor. Ai 28, e bine. Apasă **{ $move }**.
lesson-uruguayo-envido = Înainte de prima carte poți paria pe **puncte**. Pieza ta face 30, plus șeptarul: nimic nu bate 37. Apasă **{ $move }**.
lesson-truco-round = La fiecare **mână** toți pun o carte, iar cea mai mare câștigă. Două mâini iau runda. Un 3 e tare: apasă **{ $move }**.
lesson-truco-signal = Prima mână e a ta. Un **semn** îi arată în secret partenerului cea mai bună carte a ta, fără să pierzi rândul. Apasă **{ $move }**.
lesson-truco-call = Ai cea mai mare carte din joc: **ridică miza**. Ei trebuie să accepte, să ridice iar sau să cedeze runda. Apasă **{ $move }**.
lesson-truco-answer = Au ridicat și ei! Oricine poate da **cacealma**, iar cu cărți slabe ai putea ceda. Acum nu poți pierde: apasă **{ $move }**.
lesson-truco-top = Cine ia mâna iese la următoarea. Încă una și iei runda, iar cartea ta e de nebătut: apasă **{ $move }**.
lesson-truco-score = Echipa ta **primește** miza, iar prima la { $target } câștigă. Încerci o partidă cu boții, cu sfaturi?

## Cruce and Touti

lesson-cruce-order = Faci echipă cu cel din fața ta, și strângeți cărți pentru **punctele** lor. Întâi, **ordinea într-o culoare**: zecarul e al doilea, peste pătrar. Numărul din colț arată cât face cartea.
lesson-cruce-bid = Când **licitezi**, promiți câte 33 de puncte, iar cine dă mai mult alege tromful. Ai patru de o culoare: apasă **{ $move }**.
lesson-cruce-marriage = Prima ta carte dă **tromful**, care bate celelalte culori. Dacă ieși din perechea marcată, **strigi** 40 la tromf. Apasă **{ $move }**.
lesson-trick = Într-o **mână** toți dau la culoare, iar cea mai mare carte ia punctele. Asul e cel mai mare: apasă **{ $move }**.
lesson-lead-low = Partenerul ți-a pus 10 puncte, văzând că mâna e a ta. Acum scapă de o carte care **nu face nimic**: apasă **{ $move }**.
lesson-cruce-trump = Ei ies cu un as, iar tu n-ai culoarea. Atunci **trebuie să tai**, și chiar tromful cel mic câștigă. Apasă **{ $move }**.
lesson-the-rest = Celelalte mâini merg la fel. Apasă **{ $move }** ca să fie jucate și să vezi scorul.
lesson-cruce-score = Fiecare 33 **aduce** un punct, dar cine nu face cât a licitat scade atât. Primul la 11 câștigă. Încerci o partidă cu sfaturi?
lesson-touti-order = Faci echipă cu cel din fața ta, și strângeți cărți pentru **punctele** lor. Întâi, **ordinea într-o culoare**: 1 e cea mai mare, apoi 3. Numărul din colț arată cât face cartea.
lesson-touti-bid = Când **licitezi**, promiți că echipa ta strânge atâtea puncte. Cărțile fac 120, iar ale tale sunt tari: apasă **{ $move }**.
lesson-touti-trumps = Cine licitează mai mult alege **tromful**, care bate celelalte culori. Ia culoarea cea mai lungă: apasă **{ $move }**.
lesson-touti-ghna = 12 și 11 de o culoare fac o **ghna**. Contează când echipa ta ia o mână: 40 la tromf, altfel 20. Acum scapă de o carte fără valoare: apasă **{ $move }**.
lesson-touti-trump = N-ai culoarea, deci poți da orice. Chiar și un **tromf** mic le ia treiul, care face 10. Apasă **{ $move }**.
lesson-touti-score = Fiecare echipă **primește** cât a strâns, dar cine nu face cât a licitat scade atât. Prima la 600 câștigă. Încerci o partidă cu sfaturi?

## Toruro

lesson-toruro-order = Fiecare joacă singur, cu trei cărți, pentru trei poturi de jetoane: unul la fiecare mână. Întâi, **ordinea într-o culoare**: 1 e cea mai mare, apoi 3. Se întoarce o carte, iar culoarea ei e **tromf** și le bate pe celelalte.
lesson-toruro-stay = Pasul e gratis. Dacă **joci** și nu iei nicio mână, datorezi toate trei poturile. Cu 1 de tromf ai o mână sigură: apasă **{ $move }**.
lesson-toruro-exchange = Poți **schimba** cărți, sperând la tromfi. Păstrează cei doi ași: deschide lista de mai jos și alege **{ $card }**.
lesson-toruro-trick = Ai tras un tromf. Într-o **mână** dai la culoare, altfel trebuie să tai, iar cartea cea mai bună ia potul. Apasă **{ $move }**.
lesson-toruro-lead = Primul pot e al tău, deci nu datorezi nimic. Cine ia iese din nou, și **trebuie să dea tromf** dacă are. Apasă **{ $move }**.
lesson-toruro-last = Un tromf mai mare a luat al doilea pot. Fără tromf în mâna asta, câștigă cea mai mare din culoare: apasă **{ $move }**.
lesson-toruro-score = Cineva n-a luat nimic și datorează un **lulo**, care umple poturile următoare. Câștigă cine are la final mai multe jetoane. Încerci o partidă cu sfaturi?
