## Table rules. Each has a label, a line of at most 100 characters, and a name in slash commands.

option-target = Até { $value }
option-target-about = Os pontos que vencem a partida.
argument-target = pontos
option-any_answers = Qualquer adversário responde
option-any_answers-about = O pedido vai para todo o outro time, e vale a primeira resposta.
argument-any_answers = qualquer_um_responde
option-clean_pack = Baralho limpo
option-clean_pack-about = Sem 4, 5, 6 e 7. O Mineiro mantém suas manilhas.
argument-clean_pack = baralho_limpo
option-open_iron = Mão de ferro no claro
option-open_iron-about = Na mão de ferro você vê as próprias cartas.
argument-open_iron = ferro_no_claro
option-plain_ties = Empate é só empate
option-plain_ties-about = Quem pediu truco não perde a mão por empatar.
argument-plain_ties = empate_simples
option-no_flor = Sem flor
option-no_flor-about = Três do mesmo naipe não são flor: as duas maiores contam no envido.
argument-no_flor = sem_flor
option-falta_wins = Falta nas ruins ganha a partida
option-falta_wins-about = Com os dois times nas ruins, a falta envido aceita vale a partida. Não vale em jogo até 15.
argument-falta_wins = falta_ganha
option-drop_costs_envido = Ir ao baralho paga o envido
option-drop_costs_envido-about = O time que sai da mão quando ainda cabia envido dá 1 ponto a mais.
argument-drop_costs_envido = sair_paga_envido
option-pica_pica = Pica-pica
option-pica_pica-about = Com seis: no meio da partida, mão sim, mão não, são três duelos de testa.
argument-pica_pica = pica_pica
option-two_clear = Vence por dois
option-two_clear-about = Para vencer, é preciso também ter 2 pontos de vantagem sobre os demais.
argument-two_clear = vence_por_dois
option-signals-off = Sem sinais
option-all_play_first-off = Pode passar na primeira mão
option-deal_limit-about = Parar depois deste número de mãos; 0 é sem limite.
argument-deal_limit = limite_de_mãos

## The same at more length, for `/rules`. Each follows its rule's label and a colon.

rules-option-target = Os pontos que vencem. Valem onde estas páginas citarem os de costume.
rules-option-any_answers = Qualquer adversário ainda na mão pode responder a um truco ou envido, e vale a primeira resposta. Um aumento volta para o time todo.
rules-option-clean_pack = Saem as cartas do 4 ao 7. No Paulista, com um 3 na vira as manilhas são as damas; o Mineiro mantém 4♣, 7♥ e 7♦.
rules-option-open_iron = Você vê suas cartas na mão de ferro. O resto varia de mesa para mesa: aqui ela segue sem truco, carta coberta ou sinal.
rules-option-plain_ties = { option-plain_ties-about }
rules-option-no_flor = Três cartas do mesmo naipe não são flor. O envido delas é 20 mais as duas maiores.
rules-option-falta_wins = Enquanto os dois times estiverem nas ruins, quem vence uma falta envido aceita vence a partida. Nunca em jogo até 15, nem num duelo.
rules-option-drop_costs_envido = Se a última pessoa de um time sai na primeira rodada, sem flor, sem envido pedido e sem truco aceito, o outro marca 1 a mais.
rules-option-pica_pica = Com seis. Desde que quem lidera tem 5 até faltarem 5, mão sim, mão não, são três duelos com as mesmas cartas dadas. A partir de quem é mão, cada pessoa joga uma mão inteira contra a da frente, sem sinais, e marca para o seu time. Os detalhes variam de mesa para mesa: aqui, num duelo a falta vale 6.
rules-option-two_clear = { option-two_clear-about }

## Other numbers of seats, for `/rules`: a family's text, then a style's.

rules-title-sizes = Mesas de outros tamanhos
rules-title-table-rules = Regras que a mesa pode escolher
rules-title-this-table = Esta mesa
rules-table-intro = Se as próximas páginas disserem outra coisa, aqui vale isto:
rules-truco-for-2 = Mano a mano. Cada pessoa é um time inteiro: não há sinais, e só você decide se entrega a mão.
rules-truco-for-6 = Dois trios, sentados de forma alternada. O que se diz da dupla vale para o trio: o sinal chega às duas outras pessoas.
rules-cruce-for-2 = Cada pessoa por si, com oito cartas e um monte de oito. Depois de cada vaza as duas compram; varia de mesa para mesa, e aqui compra primeiro quem a levou. Enquanto a vaza começar com cartas no monte, vale qualquer carta; depois voltam as obrigações. São doze vazas.
rules-cruce-for-3 = Cada pessoa por si, com oito cartas. Quem deu o lance e não cumpre perde o lance, e as demais marcam a cada 33 completos. Vence o maior placar ao chegar à meta; com empate, o jogo continua.
