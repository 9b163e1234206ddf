# Brazilian Portuguese, model-written from en/rules.ftl. No native speaker has checked it.

## The pages of `/rules`, numbered from 1 with no gaps. Each fits a phone: about 700 characters.
## The card order is drawn under page 1. Fluent lets no line start with "*", "[" or ".".

## Shared by several games

rules-title-aim = Objetivo e cartas
rules-title-house = Regras da casa
rules-house-intro = Isto varia de mesa para mesa. Aqui se joga assim:
rules-truco-rounds =
    A mão tem até três rodadas de uma carta por pessoa, em sentido anti-horário. Vale jogar qualquer carta. Quem vem depois de quem deu as cartas **é mão** e abre a primeira; quem faz uma rodada abre a seguinte.
    - Duas rodadas levam a mão.
    - Só há **empate** se as duas duplas jogarem a maior carta. Se for só uma dupla, faz quem jogou antes.
    - Empate na primeira: decide a próxima que alguém fizer.
    - Empate na segunda ou na terceira: leva quem fez a primeira.
rules-truco-answers =
    Responde a próxima pessoa da outra dupla:
    - **Aceito:** o jogo segue pelo novo valor.
    - **Corro:** quem pediu marca o valor anterior.
    - **Aumentar:** aceita e pede o próximo valor.

    O jogo espera a resposta. Depois, só a dupla que aceitou pode aumentar.
rules-truco-house =
    - Um aumento dado como resposta volta para quem pediu.
    - Não há teto para os pedidos perto do fim, e o placar pode passar da meta.
rules-brazil-house =
    - Após um empate, torna quem jogou a primeira carta empatada.
    { rules-truco-house }
    - Uma rodada só de cartas cobertas empata.
    - Mão de ferro: sem truco nem carta coberta; com três empates, dá-se outra.
    - Um não de cabeça é sinal de carta baixa.
rules-tricks-winner = O maior trunfo leva a vaza; sem trunfo nela, leva a maior carta do naipe de saída. Quem leva abre a seguinte.
rules-level-house = Se as duas duplas chegarem à meta, vence o maior placar; com empate, o jogo continua.

## Truco Paulista

rules-paulista-1-title = { rules-title-aim }
rules-paulista-1 =
    Dois times disputam quem chega a **12 pontos**. Cada pessoa recebe três cartas de um baralho de 40, e mais uma é virada: a **vira**.

    As quatro cartas do valor logo acima da vira são as **manilhas**, que matam todas as outras. Entre elas decide o naipe: ♣ (zap), depois ♥ (copas), ♠ (espadilha) e ♦ (pica-fumo). Se a vira for um 3, as manilhas são os 4.

    As demais, da maior à menor, em qualquer naipe: **3 2 A K J Q 7 6 5 4**.
rules-paulista-2-title = Como se joga a mão
rules-paulista-2 =
    { rules-truco-rounds }
    - Três empates: ninguém pontua.

    Depois da primeira rodada, você pode jogar a carta **coberta**. Ninguém a vê, e ela perde para qualquer carta aberta.
rules-paulista-3-title = Pedir truco
rules-paulista-3 =
    A mão começa valendo 1 ponto. Na sua vez, antes de jogar, você pode pedir o próximo valor: **Truco** 3, **Seis** 6, **Nove** 9, **Doze** 12.

    { rules-truco-answers }

    Cuidado: **quem truca perde no empate.** Se você pedir com uma carta já na mesa naquela rodada, e a rodada empatar com essa carta, sua dupla perde a mão pelo valor aceito.
rules-paulista-4-title = Mão de onze
rules-paulista-4 =
    Quando só uma dupla tem 11, é **mão de onze**. As duas pessoas dessa dupla veem as cartas uma da outra e quem abre, e escolhem:
    - **Aceito:** jogar valendo 3.
    - **Corro:** dar 1 à outra dupla.

    Ninguém pode trucar, mas vale carta coberta. Se as três rodadas empatarem, a outra dupla marca 3.

    Com as duas duplas em 11 vem a **mão de ferro**, que vale 1. Você não vê suas cartas: escolhe uma pela posição, e ela cai aberta.
rules-paulista-5-title = Sinais
rules-paulista-5 =
    Se a mesa permitir, **Sinal** mostra à sua dupla a melhor carta que você ainda tem. Não gasta a vez, e ninguém mais fica sabendo. Use quando quiser, menos na mão de ferro.
    - Zap: { gesture-french-1 }
    - Copas: { gesture-french-2 }
    - Espadilha: { gesture-french-3 }
    - Pica-fumo: { gesture-french-4 }
    - Um 3: { gesture-french-5 }
    - Um 2: { gesture-french-6 }
    - Um ás: { gesture-french-7 }
    - Carta menor: { gesture-french-8 }
rules-paulista-6-title = { rules-title-house }
rules-paulista-6 =
    { rules-house-intro }
    { rules-brazil-house }
    - Mão de onze: vale a primeira resposta, de qualquer pessoa da dupla.
    - Quem truca perde no empate mesmo com carta da própria dupla, e mesmo tendo feito a primeira. Aumentar em resposta conta como pedido, e só vale o último pedido da rodada.

## Truco Mineiro

rules-mineiro-1-title = { rules-title-aim }
rules-mineiro-1 =
    Dois times disputam quem chega a **12 pontos**. Cada pessoa recebe três cartas de um baralho de 40.

    Quatro cartas, as **manilhas**, matam todas as outras, e são fixas. Da maior à menor: **4♣** (zap), **7♥** (copas), **A♠** (espadilha), **7♦** (pica-fumo).

    As demais, da maior à menor, em qualquer naipe: **3 2 A K J Q 7 6 5 4**.
rules-mineiro-2-title = { rules-paulista-2-title }
rules-mineiro-2 = { rules-paulista-2 }
rules-mineiro-3-title = { rules-paulista-3-title }
rules-mineiro-3 =
    A mão começa valendo 2 pontos. Na sua vez, antes de jogar, você pode pedir o próximo valor: **Truco** 4, **Seis** 6, **Dez** (X) 10, **Doze** 12.

    { rules-truco-answers }
rules-mineiro-4-title = Mão de dez
rules-mineiro-4 =
    Quando só uma dupla tem 10, é **mão de dez**. As duas pessoas dessa dupla veem as cartas uma da outra e quem abre, e escolhem:
    - **Aceito:** jogar valendo 4.
    - **Corro:** dar 2 à outra dupla.

    Ninguém pode trucar, mas vale carta coberta.

    Com as duas duplas em 10 vem a **mão de ferro**, que vale 2. Você não vê suas cartas: escolhe uma pela posição, e ela cai aberta.
rules-mineiro-5-title = { rules-paulista-5-title }
rules-mineiro-5 = { rules-paulista-5 }
rules-mineiro-6-title = { rules-title-house }
rules-mineiro-6 =
    { rules-house-intro }
    { rules-brazil-house }
    - Mão de dez: vale a primeira resposta, de qualquer pessoa da dupla.

## Truco Argentino

rules-argentino-1-title = { rules-title-aim }
rules-argentino-1 =
    Dois times disputam quem chega a **24 tentos** (ou à meta da mesa), mesmo no meio de uma mão. Cada pessoa recebe três das 40 cartas espanholas.

    Da maior à menor, com seus sinais (o naipe só conta nas quatro primeiras):
    - **1 de espadas:** { gesture-spanish-1 }
    - **1 de bastos:** { gesture-spanish-2 }
    - **7 de espadas:** { gesture-spanish-3 }
    - **7 de ouros:** { gesture-spanish-4 }
    - **Os 3:** { gesture-spanish-5 }
    - **Os 2:** { gesture-spanish-6 }
    - **Outros 1:** { gesture-spanish-7 }
    - **12, 11, 10, outros 7, 6, 5, 4:** { gesture-spanish-8 }

    Se a mesa permitir, **Sinal** mostra em segredo à sua dupla a melhor carta que você ainda tem, a qualquer hora enquanto você estiver na mão.
rules-argentino-2-title = Como se joga a mão
rules-argentino-2 =
    { rules-truco-rounds }
    - Três empates: vence a dupla de quem é mão.

    Sem pedido em aberto, você pode sair com **Vou ao baralho** (no Uruguayo, **Me voy al mazo**), e sua dupla segue. Se a dupla toda sair, a outra marca o valor da mão.
rules-argentino-3-title = Truco e envido
rules-argentino-3 =
    A mão vale 1; com **Truco** 2, **Retruco** 3, **Vale quatro** 4. Peça sempre que não houver pedido em aberto. Quem vem a seguir na outra dupla diz **Quero**, **Não quero** (você marca o valor anterior) ou aumenta. Depois, só aumenta a dupla que aceitou.

    Na primeira rodada, se não houver flor, dá para apostar no maior **envido** das cartas recebidas: 20 mais os valores de duas do mesmo naipe, ou então seu maior valor. Figuras valem 0; com três de três naipes, conta a maior.
    - **Envido** soma 2; **Real envido**, 3.
    - **Falta envido** vale o que falta a quem lidera.
    - Aceito, marca na hora; no empate, vence a dupla de quem é mão.
    - Recusado, paga a aposta anterior ao pedido, no mínimo 1.
rules-argentino-4-title = Flor
rules-argentino-4 =
    Três cartas do mesmo naipe são uma **flor**. Ela é cantada automaticamente no início da mão e anula o envido. Conta 20 mais os três valores; no empate, vence a dupla de quem é mão.

    Se só uma dupla tem flor, cada flor marca 3 na hora. Se as duas têm, canta a primeira a partir de quem é mão, e responde a primeira da outra dupla:
    - **Flor:** a maior marca 3 por flor na mesa, no fim da mão e antes dos pontos dela.
    - **Me achico:** quem cantou marca 4.
    - **Contra-flor:** aposta de 6.
    - **Contra-flor e o resto:** 6 mais o que falta para vencer.
rules-argentino-5-title = Regras da casa: jogo e flor
rules-argentino-5 =
    { rules-house-intro }
    - Após um empate, quem é mão abre a rodada seguinte.
    { rules-truco-house }
    - Se você sair da mão, suas cartas jogadas e sua flor cantada valem, mas você fica sem envido.
    - Na **Contra-flor e o resto**, o que falta para vencer é a meta menos o maior placar.
    - Qualquer contra-flor aceita é comparada na hora; recusada, dá 4 à dupla que pediu.
    - Dá para aumentar a contra-flor para o resto, e recusar isso custa 6.
rules-argentino-6-title = Regras da casa: envido
rules-argentino-6 =
    { rules-house-intro }
    - Uma disputa de envido por mão, e nenhuma depois de aceito o truco.
    - Abra na sua vez, antes de jogar. Contra um primeiro truco sem resposta, qualquer pessoa da outra dupla pode abrir, mesmo já tendo jogado; o truco espera.
    - Responde quem vem a seguir na outra dupla, e os aumentos voltam para quem pediu.
    - **Envido** abre, ou segue um único envido.
    - **Real envido** abre, ou segue envidos ou real envidos enquanto a aposta for menor que a meta.
    - **Falta envido** cabe a qualquer altura, uma vez, mesmo que baixe a aposta.
    - Os pontos são cantados a partir de quem é mão. Quem não supera os já cantados guarda segredo.

## Cruce

rules-cruce-1-title = { rules-title-aim }
rules-cruce-1 =
    Duas duplas disputam quem chega a **11 pontos de jogo**, ganhos levando cartas valiosas nas vazas. O baralho tem 24 cartas, seis por pessoa, e o jogo gira em sentido horário.

    Em cada naipe, da maior à menor, com seus pontos:
    - **Ás** 11
    - **Dez** (X) 10
    - **Rei** (IV), a cavalo: 4
    - **Valete alto** (III), com o naipe em cima: 3
    - **Valete baixo** (II), com o naipe embaixo: 2
    - **Nove** (IX) 0

    O baralho é húngaro: corações, guizos, folhas e bolotas. Nos naipes franceses (veja `/ajustes`), os dois valetes são a dama e o valete.
rules-cruce-2-title = Leilão e vazas
rules-cruce-2 =
    Começando depois de quem deu as cartas, cada pessoa fala uma vez: passa ou dá um lance de **1 a 6**, acima dos anteriores. Você promete 33 pontos vezes o lance. Sem lances, o baralho segue adiante.

    Quem deu o maior lance abre, e **o naipe dessa carta vira trunfo**.
    - Siga o naipe e, se ele ainda puder levar a vaza, mate, mesmo que seja a carta da sua dupla.
    - Sem o naipe, jogue trunfo, acima dos trunfos da mesa se puder.
    - Sem trunfo também, jogue qualquer carta.

    { rules-tricks-winner }
rules-cruce-3-title = Casamentos e pontuação
rules-cruce-3 =
    Abra a vaza com o rei ou o valete alto (dama) tendo a outra carta do par, e você tem um **casamento**: 20 pontos, ou 40 no trunfo. Vale já na primeira saída.

    Cada dupla soma cartas e casamentos e ganha **um ponto de jogo a cada 33 completos**. A dupla que não cumpre o prometido, em vez disso, perde o valor do lance, mesmo que fique abaixo de zero.

    No `/desafio` você marca 10 por ponto de jogo com que terminar, 10 por ponto que faltar à outra dupla para 11, e 100 pela vitória.
rules-cruce-4-title = { rules-title-house }
rules-cruce-4 =
    { rules-house-intro }
    - O casamento é anunciado automaticamente e vale mesmo que sua dupla não faça vaza.
    - { rules-level-house }
    - Nenhuma parte da pontuação do dia fica abaixo de 0.

## Touti

rules-touti-1-title = { rules-title-aim }
rules-touti-1 =
    Duas duplas disputam quem chega a **600 pontos**. Cada pessoa recebe dez das 40 cartas espanholas, e o jogo gira em sentido anti-horário.

    Em cada naipe, da maior à menor, com seus pontos:
    - **1:** 11
    - **3:** 10
    - **12:** 4
    - **11:** 3
    - **10:** 2
    - **7, 6, 5, 4, 2:** nada

    A última vaza vale mais 10.
rules-touti-2-title = Leilão e vazas
rules-touti-2 =
    Passe, ou dê como lance os pontos que sua dupla vai fazer: de **70 a 230**, de dez em dez, acima do último. Quem dá o maior lance escolhe o trunfo.

    Siga o naipe se puder; se não, jogue qualquer carta. { rules-tricks-winner }

    Uma **ghna**, o 12 e o 11 de um naipe na mesma mão, vale 20, ou 40 no trunfo. Ela é anunciada depois que sua dupla leva uma vaza.
rules-touti-3-title = Pontuação e opções
rules-touti-3 =
    A dupla que cumpre o lance marca tudo o que fez. Se não cumprir, o lance é descontado do seu placar. A outra dupla marca o que fez.

    A mesa pode usar duas opções, ambas jogadas no Marrocos:
    - **{ option-must_beat }:** ao seguir o naipe, mate se puder, mesmo que seja a carta da sua dupla. Sem o naipe, jogue trunfo, acima dos trunfos da mesa se puder.
    - **{ option-contract_scoring }:** o valor do lance vai para quem o deu, se cumprir, ou para a outra dupla, se não. Nada mais pontua.
rules-touti-4-title = { rules-title-house }
rules-touti-4 =
    { rules-house-intro }
    - O leilão começa depois de quem deu as cartas e gira até alguém dizer 230 ou as outras três pessoas passarem. Quem passa não volta. Sem lances, o baralho segue adiante.
    - Abre quem vem depois de quem deu as cartas, seja de quem for o lance.
    - Ghna é o 12 e o 11 de um naipe, ambos ainda na mesma mão.
    - Após cada vaza, anuncia-se uma ghna nova da dupla que a levou: primeiro a de trunfo, depois a de quem fez a vaza antes da de sua dupla, depois ouros, copas, espadas, bastos.
    - { rules-level-house }

## Toruro

rules-toruro-1-title = { rules-title-aim }
rules-toruro-1 =
    Jogam de três a dez pessoas, cada uma por si; é melhor com cinco ou mais. Faça vazas para levar três potes e termine com **mais fichas**.

    As fichas são de brincadeira e só valem dentro de uma partida. Você começa com 0 e pode ficar abaixo disso.

    Cada pessoa recebe três das 40 cartas espanholas. Em cada naipe, da maior à menor: **1 3 12 11 10 7 6 5 4 2**.

    Mais uma carta é virada para definir o trunfo, e fica fora do jogo. Se ela for mais forte que o 7, o **7 de trunfo** assume o valor dela.
rules-toruro-2-title = Antes das vazas
rules-toruro-2 =
    Quem dá as cartas põe uma ficha em cada pote: **cabeza**, **barriga** e **cola**. Se houver **lulos** (dívidas), paga-se o menor; entre iguais, o de quem dá as cartas, depois o do lugar seguinte. Quem paga divide como quiser entre os potes, antes de ver as cartas.

    Depois, em sentido anti-horário a partir do lugar seguinte, cada pessoa **fica** ou **passa**. Se restar só uma, ela leva os três potes; se todas as outras passarem, é quem deu as cartas.

    Na mesma ordem, quem ficou mantém as cartas ou **troca** uma ou duas. Ou descarta as três, compra quatro e descarta mais uma.
rules-toruro-3-title = Vazas e lulos
rules-toruro-3 =
    As três vazas levam cabeza, barriga e cola, nessa ordem. Abre a primeira pessoa que ficou depois de quem deu as cartas; uma regra da casa diz quando é preciso sair de trunfo.

    Siga o naipe. Sem ele, jogue trunfo; sem trunfo também, qualquer carta. { rules-tricks-winner }

    Quem fica e não faz vaza deve um **lulo**: a soma dos três potes.
rules-toruro-4-title = Fim e opções
rules-toruro-4 =
    A partida acaba quando uma mão não deixa lulo a pagar. Descontadas as dívidas, vence quem tem mais fichas.

    A mesa pode escolher:
    - **{ option-all_play_first }:** nela ninguém passa.
    - **{ option-all_play_on_ace }:** aí ninguém passa.
    - **{ option-must_beat }:** mate se puder, ao seguir o naipe e ao jogar trunfo.
    - **{ select-deals }:** a partida para ao chegar a ele. Sempre que ficam quatro ou mais, alguém leva lulo, então sem limite o jogo pode ir longe.
rules-toruro-5-title = { rules-title-house }
rules-toruro-5 =
    As **saídas de trunfo são regra da casa**. Quando sair com trunfo alto varia de mesa para mesa, então estas vêm do Loo, um jogo parente:
    - Primeira vaza: saia com seu maior trunfo se tiver dois ou mais, ou se ele for o maior de todos (o 1, ou o 7 no lugar dele).
    - Segunda vaza: saia com seu maior trunfo, se tiver algum.

    Outras regras da casa:
    - Se o monte acabar, as cartas de quem passou e os descartes das outras pessoas são embaralhados e formam outro.
    - A opção de matar obrigatoriamente e o limite de mãos.
    - Aqui não dá para jogar carta ilegal, então nunca há lulo por infração.
