# Romanian, model-written from en/rules.ftl. No native speaker has checked it.

## The pages of `/rules`, numbered from 1 with no gaps. Each fits a phone: about 700 characters.
## The card order is drawn under page 1. Fluent lets no line start with "*", "[" or ".".

## Shared by several games

rules-title-aim = Scop și cărți
rules-title-house = Regulile casei
rules-house-intro = Acestea diferă de la masă la masă. Aici se joacă așa:
rules-truco-rounds =
    O rundă are cel mult trei mâini, în sens antiorar. Pui orice carte vrei. Prima mână o deschide cine stă după cel care împarte (**primul loc**), iar cine ia o mână o deschide pe următoarea.
    - Cu două mâini câștigi runda.
    - E **egalitate** doar dacă ambele echipe au pus cea mai mare carte. Între parteneri, ia cine a pus-o întâi.
    - Egalitate în prima: decide următoarea mână luată.
    - Egalitate în a doua sau a treia: câștigă cine a luat-o pe prima.
rules-truco-answers =
    Următorul adversar alege:
    - **Aceito:** se joacă pe noua miză.
    - **Corro:** renunță; cine a strigat primește vechea miză.
    - **Ridică:** acceptă și cere treapta următoare.

    Jocul așteaptă răspunsul. Apoi, doar echipa care a acceptat mai poate ridica.
rules-truco-house =
    - Dacă răspunsul e o ridicare, la ea răspunde cine strigase.
    - Strigările nu sunt plafonate spre final, iar scorul poate trece de țintă.
rules-brazil-house =
    - După o egalitate, deschide cine a pus prima dintre cărțile egale.
    { rules-truco-house }
    - O mână numai cu cărți cu fața în jos e la egalitate.
    - Runda de fier: fără strigări și fără cărți cu fața în jos; după trei egalități se împarte alta.
    - Un „nu” din cap arată o carte mică.
rules-tricks-winner = Mâna o ia cel mai mare tromf sau, dacă nu e niciunul, cea mai mare carte din culoarea cerută. Cine o ia o deschide pe următoarea.
rules-level-house = Dacă ambele echipe ating ținta, câștigă scorul mai mare; la egalitate se joacă mai departe.

## Truco Paulista

rules-paulista-1-title = { rules-title-aim }
rules-paulista-1 =
    Două echipe joacă până la **12 puncte**. Fiecare primește trei cărți dintr-un pachet de 40, iar încă una se întoarce pe față.

    Cele patru cărți aflate cu o treaptă peste cea întoarsă sunt **manilhas** și bat orice altceva. Între ele decide culoarea: ♣ (zap), apoi ♥, ♠, ♦. Dacă se întoarce un 3, manilhas sunt cărțile de 4.

    Restul, de la mare la mic, în orice culoare: **3 2 A K J Q 7 6 5 4**.
rules-paulista-2-title = Cum se joacă o rundă
rules-paulista-2 =
    { rules-truco-rounds }
    - Trei egalități: nimeni nu punctează.

    După prima mână poți pune o carte **cu fața în jos**. Rămâne secretă și o bate orice carte pusă pe față.
rules-paulista-3-title = Cum strigi truco
rules-paulista-3 =
    Runda pornește de la 1 punct. La rândul tău, înainte să pui cartea, poți cere treapta următoare: **Truco** 3, **Seis** 6, **Nove** 9, **Doze** 12.

    { rules-truco-answers }

    Atenție: **cine strigă pierde la egalitate.** Dacă strigi când în mâna curentă e deja o carte pe masă, iar mâna se termină la egalitate cu acea carte, echipa ta pierde runda, la miza acceptată.
rules-paulista-4-title = Runda de unsprezece
rules-paulista-4 =
    Când o singură echipă are 11, joacă o **rundă de unsprezece** (mão de onze). Partenerii își văd cărțile unul altuia, află cine deschide și aleg:
    - **Aceito:** se joacă pe 3.
    - **Corro:** adversarii primesc 1.

    Nimeni nu poate striga, dar se pot pune cărți cu fața în jos. La trei egalități, cealaltă echipă primește 3.

    Cu ambele echipe la 11 vine **runda de fier**, pe 1 punct. Nu-ți vezi cărțile: alegi una după poziție și ea cade pe față.
rules-paulista-5-title = Semne
rules-paulista-5 =
    Dacă gazda permite, **Semn** îi arată partenerului cea mai bună carte care ți-a rămas. Nu-ți pierzi rândul și nu află nimeni altcineva. Fă-l oricând, în afară de runda de fier.
    - Zap: { gesture-french-1 }
    - A doua manilha: { gesture-french-2 }
    - A treia: { gesture-french-3 }
    - A patra: { gesture-french-4 }
    - Un 3: { gesture-french-5 }
    - Un 2: { gesture-french-6 }
    - Un as: { gesture-french-7 }
    - Ceva mai mic: { gesture-french-8 }
rules-paulista-6-title = { rules-title-house }
rules-paulista-6 =
    { rules-house-intro }
    { rules-brazil-house }
    - Runda de unsprezece: răspunde oricare partener și contează primul răspuns.
    - Cine strigă pierde la egalitate chiar dacă e cartea partenerului și chiar dacă a luat prima mână. O ridicare dată ca răspuns e tot strigare; contează doar ultima din acea mână.

## Truco Mineiro

rules-mineiro-1-title = { rules-title-aim }
rules-mineiro-1 =
    Două echipe joacă până la **12 puncte**. Fiecare primește trei cărți dintr-un pachet de 40.

    Patru cărți, numite **manilhas**, bat orice altceva și nu se schimbă niciodată. De la mare la mic: **4♣** (zap), **7♥**, **A♠**, **7♦**.

    Restul, de la mare la mic, în orice culoare: **3 2 A K J Q 7 6 5 4**.
rules-mineiro-2-title = { rules-paulista-2-title }
rules-mineiro-2 = { rules-paulista-2 }
rules-mineiro-3-title = { rules-paulista-3-title }
rules-mineiro-3 =
    Runda pornește de la 2 puncte. La rândul tău, înainte să pui cartea, poți cere treapta următoare: **Truco** 4, **Seis** 6, **Dez** 10, **Doze** 12.

    { rules-truco-answers }
rules-mineiro-4-title = Runda de zece
rules-mineiro-4 =
    Când o singură echipă are 10, joacă o **rundă de zece** (mão de dez). Partenerii își văd cărțile unul altuia, află cine deschide și aleg:
    - **Aceito:** se joacă pe 4.
    - **Corro:** adversarii primesc 2.

    Nimeni nu poate striga, dar se pot pune cărți cu fața în jos.

    Cu ambele echipe la 10 vine **runda de fier**, pe 2 puncte. Nu-ți vezi cărțile: alegi una după poziție și ea cade pe față.
rules-mineiro-5-title = { rules-paulista-5-title }
rules-mineiro-5 = { rules-paulista-5 }
rules-mineiro-6-title = { rules-title-house }
rules-mineiro-6 =
    { rules-house-intro }
    { rules-brazil-house }
    - Runda de zece: răspunde oricare partener și contează primul răspuns.

## Truco Argentino

rules-argentino-1-title = { rules-title-aim }
rules-argentino-1 =
    Două echipe joacă până la **24 de puncte** (sau la ținta mesei) și pot câștiga în plină rundă. Fiecare primește trei din cele 40 de cărți spaniole.

    De la mare la mic, cu semnele lor (culoarea contează doar la primele patru):
    - **1 de spade:** { gesture-spanish-1 }
    - **1 de bâte:** { gesture-spanish-2 }
    - **7 de spade:** { gesture-spanish-3 }
    - **7 de monede:** { gesture-spanish-4 }
    - **Orice 3:** { gesture-spanish-5 }
    - **Orice 2:** { gesture-spanish-6 }
    - **Alt 1:** { gesture-spanish-7 }
    - **12, 11, 10, alt 7, 6, 5, 4:** { gesture-spanish-8 }

    Dacă gazda permite, **Semn** îi arată în secret partenerului cea mai bună carte care ți-a rămas, oricând cât ești în rundă.
rules-argentino-2-title = Cum se joacă o rundă
rules-argentino-2 =
    { rules-truco-rounds }
    - Trei egalități: câștigă echipa primului loc.

    Dacă nicio strigare nu așteaptă răspuns, poți ieși cu **Me voy al mazo**, iar partenerul continuă. Dacă ieșiți amândoi, adversarii primesc miza.
rules-argentino-3-title = Truco și envido
rules-argentino-3 =
    Runda face 1; cu **Truco** 2, **Retruco** 3, **Vale cuatro** 4. Strigi oricând nu se așteaptă un răspuns. Următorul adversar zice **Quiero**, **No quiero** (primești vechea miză) sau ridică. Apoi ridică doar echipa care a acceptat.

    În prima mână, dacă nu e flor, poți paria pe cel mai mare **envido** din cărțile primite: 20 plus valorile a două cărți de aceeași culoare, altfel cea mai mare valoare. Figurile fac 0; la trei figuri de trei culori contează cea mai mare.
    - **Envido** adaugă 2, **Real envido** 3.
    - **Falta envido** e pe cât îi lipsește echipei care conduce.
    - Acceptat, se scrie pe loc; la egalitate câștigă echipa primului loc.
    - Refuzat, aduce pariul dinaintea strigării, cel puțin 1.
rules-argentino-4-title = Flor
rules-argentino-4 =
    Trei cărți de aceeași culoare sunt o **flor**. Se anunță singură la începutul rundei și anulează envido. Face 20 plus cele trei valori; la egalitate câștigă echipa primului loc.

    Dacă o singură echipă are flor, fiecare flor aduce pe loc 3. Dacă au amândouă, strigă prima flor începând de la primul loc și răspunde prima din cealaltă echipă:
    - **Flor:** cea mai bună ia 3 pentru fiecare flor de la masă, la sfârșitul rundei, înaintea punctelor ei.
    - **Me achico:** cine a strigat primește 4.
    - **Contraflor:** un pariu pe 6.
    - **Contraflor al resto:** 6 plus cât lipsește până la victorie.
rules-argentino-5-title = Regulile casei: joc și flor
rules-argentino-5 =
    { rules-house-intro }
    - După o egalitate, deschide primul loc.
    { rules-truco-house }
    - Dacă ieși din rundă, cărțile puse și flor anunțată rămân valabile, dar nu mai ai envido.
    - La **Contraflor al resto**, până la victorie lipsește ținta minus scorul cel mai mare.
    - Orice contraflor acceptată se compară pe loc; refuzată, aduce 4 echipei care a cerut-o.
    - O contraflor poate fi ridicată la al resto, iar refuzul costă atunci 6.
rules-argentino-6-title = Regulile casei: envido
rules-argentino-6 =
    { rules-house-intro }
    - Un singur envido pe rundă și niciunul după un truco acceptat.
    - Îl strigi la rândul tău, înainte să pui cartea. La un prim truco încă fără răspuns îl poate striga oricare adversar, chiar dacă a pus cartea; truco așteaptă.
    - Răspunde următorul adversar, iar la ridicări răspunde cine strigase.
    - **Envido** deschide sau urmează după un singur envido.
    - **Real envido** deschide sau urmează după envido ori real envido, cât pariul e sub țintă.
    - **Falta envido** poate veni oricând, o dată, chiar dacă scade pariul.
    - Punctele se spun începând de la primul loc. Cine nu le întrece pe cele spuse le ține secrete.

## Cruce

rules-cruce-1-title = { rules-title-aim }
rules-cruce-1 =
    Două echipe de câte doi joacă până la **11 puncte mari**, adunate luând mâini cu cărți valoroase. Pachetul are 24 de cărți, câte șase de fiecare, și se joacă în sensul ceasului.

    În fiecare culoare, de la mare la mic, cu punctele lor:
    - **As** 11
    - **Zecar** (X) 10
    - **Pătrar** (IV), călare: 4
    - **Treiar** (III), cu semnul sus: 3
    - **Doiar** (II), cu semnul jos: 2
    - **Nouar** (IX) 0

    Cu cărți franțuzești (vezi `/setări`), ♥ ♦ ♠ ♣ țin loc de roșu, dubă, verde și ghindă, iar K, Q și J de pătrar, treiar și doiar.
rules-cruce-2-title = Licitația și jocul
rules-cruce-2 =
    Începând după cel care împarte, fiecare vorbește o dată: zice pas sau licitează de la **1 la 6**, peste ce s-a zis. Promiți câte 33 de puncte pentru fiecare punct licitat. Dacă toți zic pas, împarte următorul.

    Cine a licitat cel mai mult deschide, iar **culoarea acelei cărți e tromful**.
    - Dai la culoare și, dacă mâna se mai poate lua cu ea, pui mai mare, chiar și peste partener.
    - Fără culoare, tai cu tromf, peste tromfii de pe masă dacă poți.
    - Fără tromf, pui orice.

    { rules-tricks-winner }
rules-cruce-3-title = Anunțuri și scor
rules-cruce-3 =
    Dacă deschizi cu pătrarul sau treiarul și îl ai și pe celălalt din aceeași culoare, ai un **anunț**: strigi 20, sau 40 la tromf. Merge și la prima carte.

    Fiecare echipă își adună cărțile și anunțurile și scrie **un punct mare la fiecare 33 împlinite**. Echipa care nu face cât a promis cade: în loc să scrie, i se scade cât a licitat, chiar și sub zero.

    La `/zilnic` primești 10 pentru fiecare punct mare cu care termini, 10 pentru fiecare care le lipsește adversarilor până la 11 și 100 pentru victorie.
rules-cruce-4-title = { rules-title-house }
rules-cruce-4 =
    { rules-house-intro }
    - Anunțul se strigă automat și contează chiar dacă echipa ta nu ia nicio mână.
    - { rules-level-house }
    - Nicio parte din scorul zilei nu scade sub 0.

## Touti

rules-touti-1-title = { rules-title-aim }
rules-touti-1 =
    Două echipe de câte doi joacă până la **600 de puncte**. Fiecare primește zece din cele 40 de cărți spaniole și se joacă în sens antiorar.

    În fiecare culoare, de la mare la mic, cu punctele lor:
    - **1:** 11
    - **3:** 10
    - **12:** 4
    - **11:** 3
    - **10:** 2
    - **7, 6, 5, 4, 2:** nimic

    Ultima mână aduce încă 10.
rules-touti-2-title = Licitația și jocul
rules-touti-2 =
    Zici pas sau licitezi punctele pe care le va lua echipa ta: **de la 70 la 230**, din zece în zece, peste ce s-a zis. Cine licitează cel mai mult alege tromful.

    Dai la culoare dacă ai; dacă nu, pui orice. { rules-tricks-winner }

    O **ghna**, adică 12 și 11 de aceeași culoare la același jucător, face 20, sau 40 la tromf. Se anunță după ce echipa ta ia o mână.
rules-touti-3-title = Scor și opțiuni
rules-touti-3 =
    Echipa care face cât a licitat scrie tot ce a luat. Dacă nu face, i se scade cât a licitat. Cealaltă echipă scrie ce a luat.

    Gazda poate adăuga două opțiuni, ambele jucate în Maroc:
    - **{ option-must_beat }:** când dai la culoare, iei mâna dacă poți, chiar și peste partener. Fără culoare, tai cu tromf, peste tromfii de pe masă dacă poți.
    - **{ option-contract_scoring }:** punctele licitate merg la echipa care a licitat, dacă face jocul, altfel la adversari. Nu se scrie nimic altceva.
rules-touti-4-title = { rules-title-house }
rules-touti-4 =
    { rules-house-intro }
    - Licitația începe după cel care împarte și merge în cerc până când cineva zice 230 sau ceilalți trei au zis pas. Pasul e definitiv. Dacă toți zic pas, împarte următorul.
    - Deschide cine stă după cel care împarte, oricine ar fi câștigat licitația.
    - Ghna înseamnă 12 și 11 de aceeași culoare, încă nejucate, la același jucător.
    - După fiecare mână se anunță o singură ghna nouă a echipei care a luat-o: întâi cea de tromf, apoi a celui care a luat mâna înaintea partenerului, apoi monede, cupe, spade, bâte.
    - { rules-level-house }

## Toruro

rules-toruro-1-title = { rules-title-aim }
rules-toruro-1 =
    Joacă între trei și zece, fiecare pentru sine; cel mai bine e de la cinci în sus. Iei mâini ca să câștigi trei poturi și să termini cu **cele mai multe jetoane**.

    Jetoanele sunt doar de joacă și țin o singură partidă. Pornești de la 0 și poți coborî sub zero.

    Fiecare primește trei din cele 40 de cărți spaniole. În fiecare culoare, de la mare la mic: **1 3 12 11 10 7 6 5 4 2**.

    Încă o carte se întoarce ca să dea tromful și nu se joacă. Dacă e mai tare decât 7, **7 de tromf** îi ține locul.
rules-toruro-2-title = Înainte de joc
rules-toruro-2 =
    Cine împarte pune câte un jeton în fiecare pot: **cabeza**, **barriga** și **cola**. Dacă există **lulo-uri** (datorii), se plătește cel mai mic; la egalitate, al celui care împarte, apoi al următorului. Datornicul îl împarte cum vrea între poturi, înainte să vadă cărțile.

    Apoi, în sens antiorar, începând după cel care împarte, fiecare **joacă** sau zice **pas**. Cine rămâne singur ia toate poturile; dacă toți ceilalți zic pas, le ia cel care împarte.

    În aceeași ordine, cei rămași își păstrează cărțile sau **schimbă** una ori două. Sau le aruncă pe toate trei, trag patru și mai aruncă una.
rules-toruro-3-title = Mâini și lulo-uri
rules-toruro-3 =
    Cele trei mâini câștigă, pe rând, cabeza, barriga și cola. Deschide primul rămas în joc după cel care împarte; o regulă a casei spune când trebuie deschis cu tromf.

    Dai la culoare. Dacă nu ai, tai cu tromf; fără tromf, pui orice. { rules-tricks-winner }

    Dacă joci și nu iei nicio mână, datorezi un **lulo**: cât cele trei poturi la un loc.
rules-toruro-4-title = Sfârșit și opțiuni
rules-toruro-4 =
    Partida se termină când după o rundă nu rămâne niciun lulo de plătit. Se scad eventualele datorii și câștigă cine are cele mai multe jetoane.

    Gazda poate alege:
    - **{ option-all_play_first }:** în ea nu se zice pas.
    - **{ option-all_play_on_ace }:** atunci nu se zice pas.
    - **{ option-must_beat }:** iei mâna dacă poți, și când dai la culoare, și când tai.
    - **{ select-deals }:** partida se oprește după atâtea. Când joacă patru sau mai mulți, cineva ia mereu un lulo, așa că fără limită poate dura mult.
rules-toruro-5-title = { rules-title-house }
rules-toruro-5 =
    Deschiderea cu tromf e o **regulă a casei**. Când trebuie deschis cu un tromf mare diferă de la masă la masă, așa că regulile vin din Loo, un joc înrudit:
    - Prima mână: deschizi cu cel mai mare tromf al tău dacă ai cel puțin doi sau dacă e cel mai mare din joc (1, ori 7 când îi ține locul).
    - A doua mână: deschizi cu cel mai mare tromf al tău, dacă ai vreunul.

    Alte reguli ale casei:
    - Dacă talonul se termină, cărțile celor care au zis pas și cele aruncate de ceilalți se amestecă într-unul nou.
    - Opțiunea de a bate obligatoriu și limita de runde.
    - Aici nu se pot pune cărți nepermise, deci nu există lulo de pedeapsă.
