## Truco Uruguayo

game-uruguayo = Truco Uruguayo
uruguayo-accept = Quiero
uruguayo-decline = No quiero
call-con-flor-envido = Con flor envido

## Signals, from the best card down.

gesture-uruguayo-1 = { gesture-spanish-1 }
gesture-uruguayo-2 = { gesture-spanish-6 }
gesture-uruguayo-3 = nasul încrețit
gesture-uruguayo-4 = ochiul drept închis
gesture-uruguayo-5 = ochiul stâng închis
gesture-uruguayo-6 = { gesture-spanish-3 }
gesture-uruguayo-7 = { gesture-spanish-4 }
gesture-uruguayo-8 = { gesture-spanish-5 }
gesture-uruguayo-9 = { gesture-spanish-7 }
gesture-uruguayo-10 = { gesture-french-4 }
gesture-uruguayo-11 = { gesture-spanish-8 }

## Its pages in `/rules`

rules-uruguayo-1-title = { rules-title-aim }
rules-uruguayo-1 =
    Două echipe joacă până la **30 de puncte** (sau la ținta mesei) și pot câștiga în plină rundă. Fiecare primește trei din cele 40 de cărți spaniole. Încă una, **muestra**, se întoarce pe față și nu se joacă.

    Cinci cărți din culoarea ei, numite **piezas**, bat orice altceva. De la mare la mic: **2, 4, 5, 11** (perico) și **10** (perica). Dacă muestra e una dintre ele, îi ia locul cartea de 12 din acea culoare.

    Urmează **1 de spade, 1 de bâte, 7 de spade** și **7 de monede**.

    Restul, de la mare la mic, în orice culoare: **3 2 1 12 11 10 7 6 5 4**.
rules-uruguayo-2-title = { rules-argentino-2-title }
rules-uruguayo-2 = { rules-argentino-2 }
rules-uruguayo-3-title = { rules-argentino-3-title }
rules-uruguayo-3 =
    Runda face 1; cu **Truco** 2, **Retruco** 3, **Vale cuatro** 4. Strigi la rândul tău, înainte să pui cartea. Următorul adversar acceptă, refuză (primești vechea miză) sau ridică. Apoi ridică doar echipa care a acceptat.

    În prima mână, dacă nu e flor, poți paria pe cel mai mare **envido**. Piezas fac **30, 29, 28, 27, 27**: adaugi cea mai mare dintre celelalte cărți, de orice culoare. Fără pieza, ai 20 plus două cărți de o culoare, altfel cea mai mare valoare. Figurile fac 0.
    - **Envido** adaugă 2, **Real envido** 3.
    - **Falta envido** e pe cât îi lipsește echipei care conduce.
    - Acceptat, se scrie pe loc; la egalitate câștigă echipa primului loc.
    - Refuzat, aduce pariul dinaintea strigării, cel puțin 1.
rules-uruguayo-4-title = { rules-argentino-4-title }
rules-uruguayo-4 =
    Ai **flor** dacă, lăsând deoparte orice pieza, cărțile tale sunt de o singură culoare: deci și cu oricare două piezas. Se anunță singură și anulează envido. Face 20, plus 10, 9, 8, 7 sau 7 pentru fiecare pieza, plus valorile celorlalte cărți.

    Fiecare flor a unei echipe face 3, pe loc dacă cealaltă nu are. Dacă au amândouă, răspunde a doua, iar echipa cu cea mai bună flor primește:
    - **Flor:** punctele propriilor flor, la sfârșitul rundei.
    - **Con flor envido:** aceleași puncte și încă 2.
    - **Contraflor al resto:** fiecare flor de la masă și cât îi lipsește echipei care conduce.

    Ultimele două pot fi refuzate. Cine a cerut primește atunci punctele propriilor flor, și încă 2 dacă ridicase un con flor envido.
rules-uruguayo-5-title = { rules-paulista-5-title }
rules-uruguayo-5 =
    Dacă gazda permite, **Semn** îi arată în secret echipei tale cea mai bună carte care ți-a rămas, oricând cât ești în rundă.
    - 2 din culoarea întoarsă: { gesture-uruguayo-1 }
    - 4: { gesture-uruguayo-2 }
    - 5: { gesture-uruguayo-3 }
    - Perico: { gesture-uruguayo-4 }
    - Perica: { gesture-uruguayo-5 }
    - 1 de spade sau de bâte: { gesture-uruguayo-6 }
    - 7 de spade sau de monede: { gesture-uruguayo-7 }
    - Orice 3: { gesture-uruguayo-8 }
    - Alt 2: { gesture-uruguayo-9 }
    - Alt 1: { gesture-uruguayo-10 }
    - Ceva mai mic: { gesture-uruguayo-11 }
rules-uruguayo-6-title = { rules-argentino-5-title }
rules-uruguayo-6 =
    { rules-house-intro }
    - După o egalitate, deschide primul loc.
    { rules-truco-house }
    - Dacă ieși din rundă, cărțile puse și flor anunțată rămân valabile, dar nu mai ai envido.
    - Răspunsurile la flor și cât aduce fiecare sunt ale casei. Strigă prima flor începând de la primul loc și răspunde prima din cealaltă echipă.
    - Între două flor egale câștigă echipa primului loc.
rules-uruguayo-7-title = { rules-argentino-6-title }
rules-uruguayo-7 = { rules-argentino-6 }
