# Spanish, model-written from en/rules.ftl. No native speaker has checked it.
# Truco Argentino's pages are in Rioplatense; the rest is for every region.

## The pages of `/rules`, numbered from 1 with no gaps. Each fits a phone: about 700 characters.
## The card order is drawn under page 1. Fluent lets no line start with "*", "[" or ".".

## Shared by several games

rules-title-aim = Objetivo y cartas
rules-title-house = Reglas de la casa
rules-house-intro = Esto cambia de mesa en mesa. Aquí se juega así:
rules-truco-rounds =
    Cada mano tiene hasta tres bazas, en sentido antihorario. Vale tirar cualquier carta. Quien sigue a quien reparte **es mano** y sale en la primera; quien gana una baza sale en la siguiente.
    - Con dos bazas se gana la mano.
    - Solo hay **parda** (empate) si las dos parejas jugaron la carta más alta. Si fue una sola pareja, gana quien la tiró antes.
    - Parda la primera: define la próxima que alguien gane.
    - Parda la segunda o la tercera: gana quien hizo primera.
rules-truco-answers =
    Contesta el siguiente asiento rival:
    - **Aceito:** se sigue por el nuevo valor.
    - **Corro:** quien cantó suma el valor anterior.
    - **Subir:** acepta y pide el siguiente valor.

    El juego espera la respuesta. Después, solo puede subir la pareja que aceptó.
rules-truco-house =
    - Si se contesta subiendo, responde quien había cantado.
    - Los cantos no tienen tope cerca del final, y se puede pasar de la meta.
rules-brazil-house =
    - Tras una parda, sale quien jugó la primera carta empatada.
    { rules-truco-house }
    - Si todas las cartas van tapadas, es parda.
    - Mano de hierro: sin cantos ni cartas tapadas; con tres pardas se da otra.
    - Negar con la cabeza es la seña de carta baja.
rules-tricks-winner = Gana la baza el triunfo más alto; si no hay, la carta más alta del palo de salida. Quien gana sale en la siguiente.
rules-level-house = Si las dos parejas llegan a la meta, gana la que tenga más; si empatan, se sigue jugando.

## Truco Paulista

rules-paulista-1-title = { rules-title-aim }
rules-paulista-1 =
    Dos equipos juegan a **12 puntos**. Cada persona recibe tres cartas de una baraja de 40, y se descubre una más: la muestra o **vira**.

    Las cuatro cartas del valor que sigue a la muestra son las **manilhas**, y matan a todas las demás. Entre ellas decide el palo: ♣ (el zap), luego ♥, ♠, ♦. Si la muestra es un 3, las manilhas son los 4.

    El resto, de mayor a menor y de cualquier palo: **3 2 A K J Q 7 6 5 4**.
rules-paulista-2-title = Cómo se juega la mano
rules-paulista-2 =
    { rules-truco-rounds }
    - Tres pardas: nadie suma.

    Después de la primera baza puedes jugar una carta **tapada**. Nadie la ve, y pierde contra cualquier carta descubierta.
rules-paulista-3-title = Cantar truco
rules-paulista-3 =
    La mano empieza valiendo 1 punto. En tu turno, antes de jugar, puedes pedir el siguiente valor: **Truco** 3, **Seis** 6, **Nove** 9, **Doze** 12.

    { rules-truco-answers }

    Cuidado: **quien canta pierde la parda.** Si cantas con una carta ya en la mesa en esa baza, y la baza queda parda con esa carta, tu lado pierde la mano por el valor aceptado.
rules-paulista-4-title = Mano de once
rules-paulista-4 =
    Cuando una sola pareja tiene 11, le toca la **mano de once**. Sus integrantes se muestran las cartas, ven quién sale y eligen:
    - **Aceito:** jugar por 3.
    - **Corro:** dar 1 a la otra pareja.

    Nadie puede cantar, pero vale tapar cartas. Con tres pardas, la otra pareja suma 3.

    Con las dos parejas en 11 llega la **mano de hierro**, que vale 1. No ves tus cartas: eliges una por su posición, y cae descubierta.
rules-paulista-5-title = Señas
rules-paulista-5 =
    Si la mesa lo permite, **Seña** muestra a tu pareja la mejor carta que te queda. No gasta turno, y nadie más se entera. Úsala cuando quieras, salvo en la mano de hierro.
    - Zap: { gesture-french-1 }
    - Segunda manilha: { gesture-french-2 }
    - Tercera: { gesture-french-3 }
    - Cuarta: { gesture-french-4 }
    - Un 3: { gesture-french-5 }
    - Un 2: { gesture-french-6 }
    - Un as: { gesture-french-7 }
    - Algo más bajo: { gesture-french-8 }
rules-paulista-6-title = { rules-title-house }
rules-paulista-6 =
    { rules-house-intro }
    { rules-brazil-house }
    - Mano de once: contesta cualquiera de la pareja, y vale la primera respuesta.
    - Quien canta pierde la parda aunque la carta sea de su pareja, y aunque haya hecho primera. Contestar subiendo es cantar, y solo cuenta el último canto de la baza.

## Truco Mineiro

rules-mineiro-1-title = { rules-title-aim }
rules-mineiro-1 =
    Dos equipos juegan a **12 puntos**. Cada persona recibe tres cartas de una baraja de 40.

    Cuatro cartas, las **manilhas**, matan a todas las demás y nunca cambian. De mayor a menor: **4♣** (el zap), **7♥**, **A♠**, **7♦**.

    El resto, de mayor a menor y de cualquier palo: **3 2 A K J Q 7 6 5 4**.
rules-mineiro-2-title = { rules-paulista-2-title }
rules-mineiro-2 = { rules-paulista-2 }
rules-mineiro-3-title = { rules-paulista-3-title }
rules-mineiro-3 =
    La mano empieza valiendo 2 puntos. En tu turno, antes de jugar, puedes pedir el siguiente valor: **Truco** 4, **Seis** 6, **Dez** 10, **Doze** 12.

    { rules-truco-answers }
rules-mineiro-4-title = Mano de diez
rules-mineiro-4 =
    Cuando una sola pareja tiene 10, le toca la **mano de diez**. Sus integrantes se muestran las cartas, ven quién sale y eligen:
    - **Aceito:** jugar por 4.
    - **Corro:** dar 2 a la otra pareja.

    Nadie puede cantar, pero vale tapar cartas.

    Con las dos parejas en 10 llega la **mano de hierro**, que vale 2. No ves tus cartas: eliges una por su posición, y cae descubierta.
rules-mineiro-5-title = { rules-paulista-5-title }
rules-mineiro-5 = { rules-paulista-5 }
rules-mineiro-6-title = { rules-title-house }
rules-mineiro-6 =
    { rules-house-intro }
    { rules-brazil-house }
    - Mano de diez: contesta cualquiera de la pareja, y vale la primera respuesta.

## Truco Argentino

rules-argentino-1-title = { rules-title-aim }
rules-argentino-1 =
    Dos equipos juegan a **24 puntos** (o a la meta de la mesa), y se puede ganar en plena mano. Recibís tres de las 40 cartas españolas.

    De mayor a menor, con sus señas (el palo cuenta solo en las cuatro bravas):
    - **Ancho de espadas (1):** { gesture-spanish-1 }
    - **Ancho de bastos (1):** { gesture-spanish-2 }
    - **7 de espadas:** { gesture-spanish-3 }
    - **7 de oros:** { gesture-spanish-4 }
    - **Los 3:** { gesture-spanish-5 }
    - **Los 2:** { gesture-spanish-6 }
    - **Anchos falsos (1):** { gesture-spanish-7 }
    - **12, 11, 10, 7 falsos, 6, 5, 4:** { gesture-spanish-8 }

    Si se juega con señas, con **Seña** le mostrás en secreto a tu pareja la mejor carta que te queda, cuando quieras mientras sigas en la mano.
rules-argentino-2-title = Cómo se juega la mano
rules-argentino-2 =
    { rules-truco-rounds }
    - Tres pardas: gana la pareja que es mano.

    Si no hay un canto sin contestar, podés decir **Me voy al mazo**, y tu pareja sigue. Si también se va, el otro lado se anota lo que está en juego.
rules-argentino-3-title = Truco y envido
rules-argentino-3 =
    La mano vale 1; con **Truco** 2, **Retruco** 3, **Vale cuatro** 4. Cantá cuando quieras, si no hay un canto pendiente. El siguiente asiento rival dice **Quiero**, **No quiero** (te anotás el valor anterior) o sube. Después, solo sube la pareja que tiene el quiero.

    En primera, si no hay flor, podés cantar **envido** con las cartas que recibiste. Tu tanto es 20 más dos cartas del mismo palo o, si no, tu valor más alto. Las negras valen 0; con tres de tres palos, cuenta la mayor.
    - **Envido** suma 2; **Real envido**, 3.
    - **Falta envido** va por lo que le falta a quien va ganando.
    - Querido, se anota enseguida; si empatan, gana la pareja que es mano.
    - No querido, paga lo anterior a ese canto, 1 como mínimo.
rules-argentino-4-title = Flor
rules-argentino-4 =
    Si tenés tres cartas del mismo palo, tenés **flor**. Se canta sola al empezar la mano y anula el envido. Vale 20 más los tres valores; si empatan, gana la pareja que es mano.

    Si una sola pareja tiene flor, se anota 3 por cada una enseguida. Si tienen las dos, canta la primera desde la mano, y contesta la primera del otro lado:
    - **Flor:** la mejor se anota 3 por cada flor de la mesa, al final de la mano y antes de los puntos del truco.
    - **Me achico:** quien cantó se anota 4.
    - **Contraflor:** va por 6.
    - **Contraflor al resto:** 6 más lo que falta para ganar.
rules-argentino-5-title = Reglas de la casa: juego y flor
rules-argentino-5 =
    { rules-house-intro }
    - Después de una parda, sale quien es mano.
    { rules-truco-house }
    - Si te vas al mazo, valen las cartas que tiraste y la flor que cantaste, pero no tenés envido.
    - En la **Contraflor al resto**, lo que falta es la meta menos el puntaje de quien va ganando.
    - Cualquier contraflor querida se compara enseguida; no querida, da 4 a la pareja que la cantó.
    - Podés subir una contraflor al resto, y no querer eso cuesta 6.
rules-argentino-6-title = Reglas de la casa: envido
rules-argentino-6 =
    { rules-house-intro }
    - El envido se juega una vez por mano, y nunca con el truco ya querido.
    - Cantalo en tu turno, antes de tirar. Ante un primer truco sin contestar, **el envido está primero**: puede cantarlo cualquier rival, aunque ya haya tirado.
    - Contesta el siguiente asiento rival, y si sube, responde quien cantó.
    - **Envido** abre, o sigue a un solo envido.
    - **Real envido** abre, o sigue a envidos o real envidos mientras lo apostado no llegue a la meta.
    - **Falta envido** entra en cualquier punto, una vez, aunque baje lo apostado.
    - Los tantos se cantan desde la mano. Si no superás lo cantado, decís «son buenas» y el tuyo queda en secreto.

## Cruce

rules-cruce-1-title = { rules-title-aim }
rules-cruce-1 =
    Dos parejas juegan a **11 puntos de juego**, que se ganan llevándose cartas valiosas en las bazas. La baraja tiene 24 cartas, seis por persona, y se juega en sentido horario.

    En cada palo, de mayor a menor, con sus puntos:
    - **As** 11
    - **Diez** (X) 10
    - **Rey** (IV), a caballo: 4
    - **Sota alta** (III), con el palo arriba: 3
    - **Sota baja** (II), con el palo abajo: 2
    - **Nueve** (IX) 0

    La baraja es húngara: corazones, cascabeles, hojas y bellotas. Con palos franceses (en `/ajustes`), las dos sotas son la reina y la jota.
rules-cruce-2-title = Subasta y bazas
rules-cruce-2 =
    Empezando después de quien reparte, cada persona habla una vez: pasa o puja de **1 a 6**, por encima de lo anterior. Prometes tu puja multiplicada por 33. Si nadie puja, reparte la persona siguiente.

    Sale quien más pujó, y **el palo de esa carta es el triunfo**.
    - Sigue el palo y, si con él aún se puede ganar la baza, mata, incluso a tu pareja.
    - Si no tienes del palo, juega triunfo, más alto que los de la mesa si puedes.
    - Si tampoco tienes triunfo, juega cualquier carta.

    { rules-tricks-winner }
rules-cruce-3-title = Matrimonios y puntuación
rules-cruce-3 =
    Si sales con el rey o la sota alta (reina) y tienes la otra carta de ese palo, cantas un **matrimonio**: 20 puntos, o 40 en triunfo. Vale desde la primera salida.

    Cada pareja suma cartas y matrimonios, y gana **un punto de juego por cada 33 completos**. La que no llega a lo prometido, en cambio, resta su puja, aunque quede bajo cero.

    En `/diario` sumas 10 por cada punto de juego con que termines, 10 por cada uno que le falte a la otra pareja para 11, y 100 por ganar.
rules-cruce-4-title = { rules-title-house }
rules-cruce-4 =
    { rules-house-intro }
    - El matrimonio se canta solo, y vale aunque tu lado no haga baza.
    - { rules-level-house }
    - Ninguna parte de la puntuación del día baja de 0.

## Touti

rules-touti-1-title = { rules-title-aim }
rules-touti-1 =
    Dos parejas juegan a **600 puntos**. Cada persona recibe diez de las 40 cartas españolas, y se juega en sentido antihorario.

    En cada palo, de mayor a menor, con sus puntos:
    - **As (1):** 11
    - **Tres:** 10
    - **Rey (12):** 4
    - **Caballo (11):** 3
    - **Sota (10):** 2
    - **7, 6, 5, 4, 2:** nada

    La última baza vale 10 más.
rules-touti-2-title = Subasta y bazas
rules-touti-2 =
    Pasa, o puja los puntos que hará tu lado: de **70 a 230**, de diez en diez, por encima de la última puja. Quien más puja elige el triunfo.

    Sigue el palo si puedes; si no, juega cualquier carta. { rules-tricks-winner }

    Una **ghna**, el 12 y el 11 de un palo en una misma mano, vale 20, o 40 en triunfo. Se canta después de que tu lado gana una baza.
rules-touti-3-title = Puntuación y opciones
rules-touti-3 =
    La pareja que cumple su puja se anota todo lo que hizo. Si no llega, se le resta la puja. La otra pareja se anota lo que hizo.

    La mesa puede usar dos opciones, ambas jugadas en Marruecos:
    - **{ option-must_beat }:** al seguir el palo, mata si puedes, incluso a tu pareja. Si no tienes del palo, juega triunfo, más alto que los de la mesa si puedes.
    - **{ option-contract_scoring }:** se la anota quien pujó si cumple, y la otra pareja si no. No se anota nada más.
rules-touti-4-title = { rules-title-house }
rules-touti-4 =
    { rules-house-intro }
    - La subasta empieza después de quien reparte y da vueltas hasta que alguien puja 230 o pasan las otras tres personas. Quien pasa no vuelve. Si nadie puja, reparte la persona siguiente.
    - Sale quien es mano, gane quien gane la subasta.
    - Ghna es el 12 y el 11 de un palo, ambos todavía en una misma mano.
    - Tras cada baza se canta una ghna nueva de la pareja que la ganó: primero la de triunfo, luego la de quien hizo la baza antes que la de su pareja, luego oros, copas, espadas, bastos.
    - { rules-level-house }

## Toruro

rules-toruro-1-title = { rules-title-aim }
rules-toruro-1 =
    Juegan de tres a diez personas, cada una por su cuenta; es mejor con cinco o más. Haz bazas para ganar tres pozos y termina con **más fichas** que nadie.

    Las fichas son de juguete y solo valen dentro de una partida. Empiezas con 0 y puedes quedar en negativo.

    Cada persona recibe tres de las 40 cartas españolas. En cada palo, de mayor a menor: **as, 3, rey (12), caballo (11), sota (10), 7, 6, 5, 4, 2**.

    Se descubre una carta más, la muestra, que marca el triunfo y no se juega. Si le gana al 7, el **7 de triunfo** toma su valor.
rules-toruro-2-title = Antes de las bazas
rules-toruro-2 =
    Quien reparte pone una ficha en cada pozo: **cabeza**, **barriga** y **cola**. Si hay **lulos** (deudas), se paga el menor; entre iguales, el de quien reparte y luego el del asiento siguiente. Quien paga lo divide a su gusto entre los pozos, antes de ver sus cartas.

    Luego, en sentido antihorario desde la mano, cada persona **entra** o **pasa**. Si queda una sola, se lleva los tres pozos; si pasan todas las demás, es quien reparte.

    En el mismo orden, quien entró se queda con sus cartas o **cambia** una o dos. O descarta las tres, roba cuatro y descarta una más.
rules-toruro-3-title = Bazas y lulos
rules-toruro-3 =
    Las tres bazas ganan la cabeza, la barriga y la cola, en ese orden. Sale la primera persona que entró, contando desde la mano; una regla de la casa dice cuándo hay que salir con triunfo.

    Sigue el palo. Si no tienes, juega triunfo; si tampoco, cualquier carta. { rules-tricks-winner }

    Si entras y no haces baza, debes un **lulo**: la suma de los tres pozos.
rules-toruro-4-title = Final y opciones
rules-toruro-4 =
    La partida termina cuando una mano no deja lulos por pagar. Restadas las deudas, gana quien tiene más fichas.

    La mesa puede elegir:
    - **{ option-all_play_first }:** en ella nadie pasa.
    - **{ option-all_play_on_ace }:** entonces nadie pasa.
    - **{ option-must_beat }:** mata si puedes, al seguir el palo y al jugar triunfo.
    - **{ select-deals }:** la partida acaba al llegar a él. Siempre que entran cuatro o más, alguien se lleva un lulo, así que sin límite puede ser larga.
rules-toruro-5-title = { rules-title-house }
rules-toruro-5 =
    Las **salidas de triunfo son una regla de la casa**. Cuándo hay que salir con triunfo alto cambia de mesa en mesa, así que vienen del Loo, un juego emparentado:
    - Primera baza: sal con tu mejor triunfo si tienes dos o más, o si es el más alto de todos (el as, o el 7 que hace de as).
    - Segunda baza: sal con tu mejor triunfo, si tienes alguno.

    Otras reglas de la casa:
    - Si se acaba el mazo, se forma otro barajando las cartas de quienes pasaron y los descartes ajenos.
    - La opción de matar por obligación y el límite de manos.
    - Aquí no se puede jugar una carta ilegal, así que no hay lulo por renuncio.
