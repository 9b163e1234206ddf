## Truco Uruguayo

game-uruguayo = Truco Uruguayo
uruguayo-accept = Quiero
uruguayo-decline = No quiero
call-con-flor-envido = Con flor envido

## Signals, from the best card down.

gesture-uruguayo-1 = { gesture-spanish-1 }
gesture-uruguayo-2 = { gesture-spanish-6 }
gesture-uruguayo-3 = o nariz franzido
gesture-uruguayo-4 = uma piscada do olho direito
gesture-uruguayo-5 = uma piscada do olho esquerdo
gesture-uruguayo-6 = { gesture-spanish-3 }
gesture-uruguayo-7 = { gesture-spanish-4 }
gesture-uruguayo-8 = { gesture-spanish-5 }
gesture-uruguayo-9 = { gesture-spanish-7 }
gesture-uruguayo-10 = { gesture-french-4 }
gesture-uruguayo-11 = { gesture-spanish-8 }

## Its pages in `/rules`

rules-uruguayo-1-title = { rules-title-aim }
rules-uruguayo-1 =
    Dois times disputam quem chega a **30 pontos** (ou à meta da mesa), mesmo no meio de uma mão. Cada pessoa recebe três das 40 cartas espanholas. Mais uma, a **muestra** (amostra), é virada e fica fora do jogo.

    Cinco cartas do naipe dela, as **piezas**, matam todas as outras. Da maior à menor: **2, 4, 5, 11** (perico) e **10** (perica). Se a muestra for uma delas, o 12 desse naipe toma o seu lugar.

    Depois vêm **1 de espadas, 1 de bastos, 7 de espadas** e **7 de ouros**.

    As demais, da maior à menor, em qualquer naipe: **3 2 1 12 11 10 7 6 5 4**.
rules-uruguayo-2-title = { rules-argentino-2-title }
rules-uruguayo-2 = { rules-argentino-2 }
rules-uruguayo-3-title = { rules-argentino-3-title }
rules-uruguayo-3 =
    A mão vale 1; com **Truco** 2, **Retruco** 3, **Vale cuatro** 4. Peça na sua vez, antes de jogar. Quem vem a seguir no outro time aceita, recusa (você marca o valor anterior) ou aumenta. Depois, só aumenta o time que aceitou.

    Na primeira rodada, se não houver flor, dá para apostar no maior **envido**. As piezas contam **30, 29, 28, 27, 27**: some sua outra carta mais alta, de qualquer naipe. Sem pieza, conte 20 mais duas do mesmo naipe, ou então seu maior valor. Figuras valem 0.
    - **Envido** soma 2; **Real envido**, 3.
    - **Falta envido** vale o que falta a quem lidera.
    - Aceito, marca na hora; no empate, vence o time de quem é mão.
    - Recusado, paga a aposta anterior ao pedido, no mínimo 1.
rules-uruguayo-4-title = { rules-argentino-4-title }
rules-uruguayo-4 =
    Você tem **flor** se suas cartas, fora as piezas, são de um só naipe: duas piezas sempre são flor. Ela é cantada automaticamente e anula o envido. Conta 20, mais 10, 9, 8, 7 ou 7 por pieza, mais o valor das outras cartas.

    Cada flor de um time vale 3, na hora se o outro não tiver. Se os dois têm, responde o segundo, e o time da maior flor marca:
    - **Flor:** as próprias flores, no fim da mão.
    - **Con flor envido:** as próprias flores e 2.
    - **Contraflor al resto:** todas as flores, e o que falta a quem lidera.

    Os dois últimos podem ser recusados. Quem pediu marca então as próprias flores, e mais 2 se tinha aumentado um con flor envido.
rules-uruguayo-5-title = { rules-paulista-5-title }
rules-uruguayo-5 =
    Se a mesa permitir, **Sinal** mostra em segredo ao seu time a melhor carta que você ainda tem, a qualquer hora enquanto você estiver na mão.
    - O 2 da muestra: { gesture-uruguayo-1 }
    - O 4: { gesture-uruguayo-2 }
    - O 5: { gesture-uruguayo-3 }
    - O perico: { gesture-uruguayo-4 }
    - A perica: { gesture-uruguayo-5 }
    - 1 de espadas ou de bastos: { gesture-uruguayo-6 }
    - 7 de espadas ou de ouros: { gesture-uruguayo-7 }
    - Um 3: { gesture-uruguayo-8 }
    - Outro 2: { gesture-uruguayo-9 }
    - Outro 1: { gesture-uruguayo-10 }
    - Carta mais baixa: { gesture-uruguayo-11 }
rules-uruguayo-6-title = { rules-argentino-5-title }
rules-uruguayo-6 =
    { rules-house-intro }
    - Após um empate, quem é mão abre a rodada seguinte.
    { rules-truco-house }
    - Se você sair da mão, suas cartas jogadas e sua flor cantada valem, mas você fica sem envido.
    - As respostas à flor, e o que cada uma paga, são da casa. Canta a primeira flor a partir de quem é mão, e responde a primeira do outro time.
    - Entre flores iguais, vence o time de quem é mão.
rules-uruguayo-7-title = { rules-argentino-6-title }
rules-uruguayo-7 = { rules-argentino-6 }
