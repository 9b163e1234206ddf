# Brazilian Portuguese, model-written from en/records.ftl. No native speaker has checked it.

## `trucobot replay` and `trucobot verify`. $value is what the file holds, and $deal counts from 1.

record-seat = Lugar { $number }
record-deal = Mão { $number }
record-score = Placar: { $score }
record-waiting = O registro termina aqui, à espera de { $names }.
record-no-more-deals = O registro termina aqui, sem mais mãos.
record-verified = O hash, as mãos ({ $deals }) e as jogadas ({ $moves }) conferem. Veja se a sala mostrou este hash: { $hash }
record-cuts = Veja também se ela mostrou estes cortes, nesta ordem: { $words }
record-uncut = Ninguém cortou o baralho, então isto não prova que o bot não escolheu a semente.
record-unfinished = O registro para antes de alguém vencer a partida.
fault-unreadable-file = Não foi possível ler o arquivo: { $value }.
fault-too-big = O arquivo é grande demais: o limite é { $value } MB.
fault-too-deep = O aninhamento é profundo demais: o limite é de { $value } níveis.
fault-encoding = O arquivo não é texto em uma codificação conhecida. Salve-o como UTF-8.
fault-not-json = O arquivo não é um JSON válido (linha:coluna { $value }).
fault-not-object = Um registro deve ser um único objeto JSON.
fault-repeated-key = A chave "{ $value }" aparece duas vezes, com valores diferentes.
fault-missing = O campo "{ $value }" está ausente ou vazio.
fault-wrong-type = O campo "{ $value }" tem um valor do tipo errado.
fault-newer-format = O registro está em um formato mais novo, { $value }. Atualize o Trucobot para lê-lo.
fault-unknown-game = Jogo desconhecido: "{ $value }".
fault-unknown-option = Opção desconhecida neste jogo: "{ $value }".
fault-score-count = "score" precisa de um número para cada lado: { $value } no total.
fault-impossible-score = Placar impossível, { $value }: uma partida deste jogo não pode estar assim.
fault-no-such-dealer = Não existe o lugar { $value } para dar as cartas.
fault-hand-count = A mão { $deal } foi dada a um número errado de lugares: { $value }.
fault-hand-size = Na mão { $deal }, alguém tem um número errado de cartas: { $value }.
fault-outside-pack = Na mão { $deal }, a carta "{ $value }" não é do baralho deste jogo.
fault-dealt-twice = Na mão { $deal }, a carta { $value } é dada duas vezes.
fault-no-turn-up = A mão { $deal } precisa de uma carta em "turn_up".
fault-no-reshuffle = Na mão { $deal } o monte acabou, e o registro não tem "reshuffles" para ela.
fault-wrong-reshuffle = Na mão { $deal }, o novo monte não é formado pelos descartes.
fault-illegal-move = A jogada { $move }, "{ $value }", foi recusada. { $why }
fault-wrong-hash = A semente não bate com o hash.
fault-wrong-dealer = Pela semente e pelos cortes, não é o lugar { $value } que dá as cartas primeiro.
fault-wrong-deal = A mão { $deal } não é a que a semente e os cortes geram. Primeira diferença: { $value }.
fault-wrong-stock = Na mão { $deal }, o novo monte não é o que a semente e os cortes geram.
fault-wrong-result = O placar do registro não é o que suas jogadas dão: { $value }.
fault-unplayed-deal = A mão { $deal } está no registro, mas as jogadas não chegam a ela.
fault-option-seats = A opção "{ $value }" não vale com este número de lugares.
fault-option-value = A opção "{ $value }" não existe. Os valores possíveis são { $allowed }.
fault-outside-clean-pack = Na mão { $deal }, a carta { $value } não é do baralho limpo.
fault-stock-size = A mão { $deal } precisa de um "stock" de { $value } cartas.
