# The guided first hands. Their steps are in engine/coach/lessons.py.

command-learn = aprender
command-learn-about = Aprenda um jogo com uma mão guiada, só para você
button-learn = Aprender um jogo
lesson-offer = Primeira vez? `/aprender` ensina em uma mão.
lesson-which = Qual jogo? Você joga uma mão guiada, e só você vê.
lesson-title = { $game } · passo { $step } de { $steps }

## Truco

lesson-truco-order = Você e quem está à sua frente são uma dupla, com três cartas cada. Primeiro, **a ordem das cartas**: quatro cartas ganham de todas. Depois vêm 3, 2, ás e as outras, e o naipe não conta.
lesson-paulista-order = Você e quem está à sua frente são uma dupla, com três cartas cada. Primeiro, **a ordem das cartas**: uma é virada, e as do valor seguinte, as **manilhas**, ganham de todas. Depois vêm 3, 2, A e as outras, de qualquer naipe.
lesson-uruguayo-order = Você e quem está à sua frente são uma dupla, com três cartas cada. Primeiro, **a ordem das cartas**: uma é virada, e cinco do naipe dela, as **piezas**, ganham de todas. Depois vêm as quatro maiores, e então 3, 2, 1 e as outras.
lesson-argentino-envido = Antes da primeira carta dá para apostar nos **pontos**: duas do mesmo naipe valem 20 mais os números. Você tem 28, é bom. Toque em **{ $move }**.
lesson-uruguayo-envido = Antes da primeira carta dá para apostar nos **pontos**. Sua pieza vale 30, mais o 7: nada ganha de 37. Toque em **{ $move }**.
lesson-truco-round = Em cada **rodada** todos jogam uma carta, e a maior ganha. Duas rodadas levam a mão. Um 3 é forte: toque em **{ $move }**.
lesson-truco-signal = A primeira é sua. Um **sinal** mostra ao parceiro sua melhor carta, em segredo e sem gastar a vez. Toque em **{ $move }**.
lesson-truco-call = Você tem a maior carta de todas: **aumente a aposta**. Eles têm de aceitar, aumentar ou entregar a mão. Toque em **{ $move }**.
lesson-truco-answer = Eles aumentaram! Qualquer um pode **blefar**, e com cartas ruins você poderia correr. Esta você não perde: toque em **{ $move }**.
lesson-truco-top = Quem ganha a rodada abre a seguinte. Mais uma leva a mão, e nada ganha da sua carta: toque em **{ $move }**.
lesson-truco-score = Sua dupla **marca** o que valia, e ganha quem chegar a { $target }. Que tal uma partida contra os bots, com dicas?

## Cruce and Touti

lesson-cruce-order = Você e quem está à sua frente são uma dupla, e ganham cartas pelos **pontos**. Primeiro, **a ordem no naipe**: o dez vem em segundo, acima do rei. O número no canto é quanto a carta vale.
lesson-cruce-bid = Um **lance** promete 33 pontos por degrau, e o maior escolhe o trunfo. Você tem quatro de um naipe: toque em **{ $move }**.
lesson-cruce-marriage = Sua primeira carta define o **trunfo**, que ganha dos outros naipes. Sair do par marcado, um **casamento**, vale 40 no trunfo. Toque em **{ $move }**.
lesson-trick = Numa **vaza** todos seguem o naipe da saída, e a maior leva os pontos. O ás é a maior: toque em **{ $move }**.
lesson-lead-low = Seu parceiro pôs 10 pontos, vendo que a vaza era sua. Agora solte uma carta que **não vale nada**: toque em **{ $move }**.
lesson-cruce-trump = Eles saem de ás, e você não tem o naipe. Então **tem de cortar**, e até o menor trunfo ganha. Toque em **{ $move }**.
lesson-the-rest = As outras vazas são iguais. Toque em **{ $move }** para jogá-las e ver o placar.
lesson-cruce-score = Cada 33 completos **marcam** um, mas quem não cumpre o lance o perde. Ganha quem chegar a 11. Que tal uma partida com dicas?
lesson-touti-order = Você e quem está à sua frente são uma dupla, e ganham cartas pelos **pontos**. Primeiro, **a ordem no naipe**: o 1 é a maior, depois o 3. O número no canto é quanto a carta vale.
lesson-touti-bid = Um **lance** promete que sua dupla fará tantos pontos. As cartas somam 120, e as suas são fortes: toque em **{ $move }**.
lesson-touti-trumps = O maior lance escolhe o **trunfo**, que ganha dos outros naipes. Escolha o mais longo: toque em **{ $move }**.
lesson-touti-ghna = O 12 e o 11 de um naipe são uma **ghna**. Ela conta quando sua dupla faz vaza: 40 no trunfo, ou 20. Agora solte uma sem valor: toque em **{ $move }**.
lesson-touti-trump = Você não tem o naipe, então joga o que quiser. Até um **trunfo** baixo leva o 3 deles, que vale 10. Toque em **{ $move }**.
lesson-touti-score = Cada dupla **marca** o que fez, mas quem não cumpre o lance o perde. Ganha quem chegar a 600. Que tal uma partida com dicas?

## Toruro

lesson-toruro-order = Cada um joga sozinho, com três cartas, por três potes de fichas: um por vaza. Primeiro, **a ordem no naipe**: o 1 é a maior, depois o 3. Uma carta é virada, e o naipe dela é o **trunfo**, que ganha dos outros.
lesson-toruro-stay = Passar é de graça. Se **ficar** e não fizer vaza, você deve os três potes. Seu 1 de trunfo é vaza certa: toque em **{ $move }**.
lesson-toruro-exchange = Você pode **trocar** cartas, atrás de trunfos. Guarde os dois ases: abra a lista abaixo e escolha **{ $card }**.
lesson-toruro-trick = Você comprou um trunfo. Numa **vaza** todos seguem o naipe, ou têm de cortar, e a melhor carta leva o pote. Toque em **{ $move }**.
lesson-toruro-lead = O primeiro pote é seu: você não deve nada. Quem ganha sai de novo, e **tem de sair de trunfo** se tiver. Toque em **{ $move }**.
lesson-toruro-last = Um trunfo maior levou o segundo pote. Sem trunfo nesta vaza, ganha a maior do naipe da saída: toque em **{ $move }**.
lesson-toruro-score = Alguém não fez vaza e deve um **lulo**, que enche os próximos potes. Ganha quem terminar com mais fichas. Que tal uma partida com dicas?
