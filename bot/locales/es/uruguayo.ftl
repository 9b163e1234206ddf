## Truco Uruguayo

game-uruguayo = Truco Uruguayo
uruguayo-accept = Quiero
uruguayo-decline = No quiero
call-con-flor-envido = Con flor envido

## Signals, from the best card down.

gesture-uruguayo-1 = { gesture-spanish-1 }
gesture-uruguayo-2 = { gesture-spanish-6 }
gesture-uruguayo-3 = la nariz fruncida
gesture-uruguayo-4 = un guiño del ojo derecho
gesture-uruguayo-5 = un guiño del ojo izquierdo
gesture-uruguayo-6 = { gesture-spanish-3 }
gesture-uruguayo-7 = { gesture-spanish-4 }
gesture-uruguayo-8 = { gesture-spanish-5 }
gesture-uruguayo-9 = { gesture-spanish-7 }
gesture-uruguayo-10 = { gesture-french-4 }
gesture-uruguayo-11 = { gesture-spanish-8 }

## Its pages in `/rules`

rules-uruguayo-1-title = { rules-title-aim }
rules-uruguayo-1 =
    Dos equipos juegan a **30 puntos** (o a la meta de la mesa), y se puede ganar en plena mano. Recibís tres de las 40 cartas españolas. Se da vuelta una más, la **muestra**, que no se juega.

    Cinco cartas de su palo, las **piezas**, matan a todas las demás. De mayor a menor: **2, 4, 5, 11** (perico) y **10** (perica). Si la muestra es una de ellas, el 12 de ese palo ocupa su lugar.

    Siguen las matas: **1 de espadas, 1 de bastos, 7 de espadas** y **7 de oros**.

    El resto, de mayor a menor y de cualquier palo: **3 2 1 12 11 10 7 6 5 4**.
rules-uruguayo-2-title = { rules-argentino-2-title }
rules-uruguayo-2 = { rules-argentino-2 }
rules-uruguayo-3-title = { rules-argentino-3-title }
rules-uruguayo-3 =
    La mano vale 1; con **Truco** 2, **Retruco** 3, **Vale cuatro** 4. Cantá en tu turno, antes de tirar. El siguiente asiento rival quiere, no quiere (te anotás el valor anterior) o sube. Después, solo sube el equipo que tiene el quiero.

    En primera, si no hay flor, podés cantar **envido**. Las piezas valen **30, 29, 28, 27, 27**: sumale tu otra carta más alta, de cualquier palo. Sin pieza, contás 20 más dos del mismo palo o, si no, tu valor más alto. Las negras valen 0.
    - **Envido** suma 2; **Real envido**, 3.
    - **Falta envido** va por lo que le falta a quien va ganando.
    - Querido, se anota enseguida; si empatan, gana el equipo que es mano.
    - No querido, paga lo anterior a ese canto, 1 como mínimo.
rules-uruguayo-4-title = { rules-argentino-4-title }
rules-uruguayo-4 =
    Tenés **flor** si tus cartas, sin contar las piezas, son de un solo palo: dos piezas siempre son flor. Se canta sola y anula el envido. Vale 20, más 10, 9, 8, 7 o 7 por cada pieza, más el valor de las otras cartas.

    Cada flor de un equipo vale 3, enseguida si el otro no tiene. Si tienen los dos, contesta el segundo, y el equipo de la mejor flor se anota:
    - **Flor:** sus propias flores, al final de la mano.
    - **Con flor envido:** sus propias flores y 2.
    - **Contraflor al resto:** todas las flores, y lo que le falta a quien va ganando.

    Los dos últimos se pueden no querer. Quien cantó se anota entonces sus propias flores, y 2 más si había subido un con flor envido.
rules-uruguayo-5-title = { rules-paulista-5-title }
rules-uruguayo-5 =
    Si se juega con señas, con **Seña** le mostrás en secreto a tu equipo la mejor carta que te queda, cuando quieras mientras sigas en la mano.
    - El 2 de la muestra: { gesture-uruguayo-1 }
    - El 4: { gesture-uruguayo-2 }
    - El 5: { gesture-uruguayo-3 }
    - El perico: { gesture-uruguayo-4 }
    - La perica: { gesture-uruguayo-5 }
    - 1 de espadas o de bastos: { gesture-uruguayo-6 }
    - 7 de espadas o de oros: { gesture-uruguayo-7 }
    - Un 3: { gesture-uruguayo-8 }
    - Otro 2: { gesture-uruguayo-9 }
    - Otro 1: { gesture-uruguayo-10 }
    - Algo más bajo: { gesture-uruguayo-11 }
rules-uruguayo-6-title = { rules-argentino-5-title }
rules-uruguayo-6 =
    { rules-house-intro }
    - Después de una parda, sale quien es mano.
    { rules-truco-house }
    - Si te vas al mazo, valen las cartas que tiraste y la flor que cantaste, pero no tenés envido.
    - Las respuestas a la flor, y lo que paga cada una, son de la casa. Canta la primera flor desde la mano, y contesta la primera del otro equipo.
    - Entre flores iguales, gana el equipo que es mano.
rules-uruguayo-7-title = { rules-argentino-6-title }
rules-uruguayo-7 = { rules-argentino-6 }
