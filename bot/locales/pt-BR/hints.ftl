# The coach's hints, and its reasons for and against a move.

hint-line = 💡 **{ $move }** · { $reason }
hint-mix = Varie: **{ $move }** mais ou menos uma vez em { $times }.
coach-failed = O treinador não conseguiu calcular isso agora. Tente de novo daqui a pouco.
coach-working = O treinador ainda está no seu último pedido.

## Why a move is good. Each must fit two lines of a phone, after the move's name.

why-only_move = É sua única jogada.
why-blind = Você ainda não vê carta nenhuma, então quase tanto faz.
why-tried_best = É o que sai melhor, por tudo o que você viu.
why-unbeaten = Nenhuma carta oculta ganha dela.
why-few_beat =
    { $number ->
        [1] Só uma carta oculta ganha dela.
       *[other] Só { $number } cartas ocultas ganham dela.
    }
why-beats = Ganha da melhor da mesa, { $card }.
why-keeps = Você guarda { $card } para depois.
why-partner_has_round = Seu parceiro está ganhando com { $card }: jogue a mais fraca.
why-partner_can_beat = Jogue baixo: seu parceiro mostrou { $card } e ainda vai jogar.
why-cannot_beat = Você não ganha de { $card }: jogue a mais fraca.
why-hides = Ela não ganha esta rodada: deixe-os na dúvida.
why-ties = Empata com { $card } deles, e aí a próxima rodada decide.
why-tie_wins = Basta empatar: vocês fizeram a primeira.
why-takes_round = Leva esta rodada: não falta nenhum adversário.
why-takes_hand = Leva esta rodada, e com ela a mão.
why-must_win_round = Perder esta rodada é perder a mão: jogue a melhor.
why-first_round = Brigue pela primeira com a melhor: ela decide os empates.
why-hand_is_lost = Nenhuma das suas cartas salva esta mão.
why-last_card = É sua última carta.
why-equal_cards = Suas cartas têm a mesma força: qualquer uma serve.
why-too_weak_to_raise =
    { $percent ->
        [1] A mão está praticamente perdida: não aumente.
       *[other] Suas cartas só ganham uns { $percent }%: é pouco para aumentar.
    }
why-nothing_to_lose = Perder a mão já perde a partida: aumentar sai de graça.
why-count_nothing_to_lose = Perder esta aposta já perde a partida: aumentar sai de graça.
why-running_loses = Correr daria a partida a eles.
why-call_odds =
    { $percent ->
        [99] A mão está praticamente ganha: jogue por mais.
       *[other] Suas cartas ganham cerca de { $percent }% das vezes: jogue por mais.
    }
why-bluff =
    { $percent ->
        [1] Puro blefe: a mão está praticamente perdida, mas eles podem correr.
       *[other] Um blefe: suas cartas ganham uns { $percent }%, mas eles podem correr.
    }
why-accept_odds =
    { $percent ->
        [99] A mão está praticamente ganha: não entregue { $number } a eles.
       *[other] Você ganha uns { $percent }% dessas mãos; correr dá { $number } a eles na certa.
    }
why-decline_odds =
    { $percent ->
        [1] A mão está praticamente perdida: entregue { $number } em vez de { $risk }.
       *[other] Você ganha uns { $percent }% dessas mãos: entregue { $number } e não arrisque { $risk }.
    }
why-catches_bluffs = Pode ser blefe, e correr sempre dá { $number } a eles toda vez.
why-respects_call = O pedido deles sugere cartas melhores: entregue { $number } e não arrisque { $risk }.
why-count =
    { $percent ->
        [99] Quase nenhuma mão ganha dos seus { $number }.
       *[other] Seus { $number } ganham de uns { $percent }% das mãos de um adversário.
    }
why-count_bluff =
    { $percent ->
        [1] Puro blefe: com { $number } você quase nunca ganha, mas podem recusar.
       *[other] Um blefe: seus { $number } ganham de { $percent }% das mãos, mas podem recusar.
    }
why-count_shared =
    { $percent ->
        [1] Com { $number } você quase nunca ganha, mas o parceiro também conta.
       *[other] Seus { $number } ganham de { $percent }% das mãos, mas o parceiro também conta.
    }
why-count_cheap = Seus { $number } ganham de { $percent }% das mãos; recusar dá { $risk } a eles na certa.
why-count_too_low =
    { $percent ->
        [1] Com { $number } você quase nunca ganha: não arrisque { $risk }.
       *[other] Seus { $number } ganham de { $percent }% das mãos, menos de quem pede: não arrisque { $risk }.
    }
why-highest = É a mais forte que você pode jogar, a mais difícil de matar.
why-trumps_in = Corta uma vaza que ainda não tem trunfo.
why-loads_partner = Seu parceiro está ganhando esta vaza: ponha { $number } pontos.
why-partner_may_take = Só seu parceiro pode levar esta vaza: aposte { $number } pontos nisso.
why-marriage = Mostra seu casamento, que vale { $number }.
why-trump_couple = Você tem { $number } desse naipe, com { $couple } valendo 40.
why-trump_length = O trunfo fica sendo { $suit }, e você tem { $number }.
why-feeds_partner = A vaza já é do seu parceiro: ponha { $number } pontos.
why-partner_has_trick = Seu parceiro já está ganhando esta vaza.
why-takes_points = Leva esta vaza, com { $number } pontos.
why-takes_trick = Leva esta vaza, e você sai na próxima.
why-draws_trumps =
    { $number ->
        [1] Puxa os trunfos: falta sair um.
       *[other] Puxa os trunfos: faltam sair { $number }.
    }
why-top_of_suit = Só um trunfo ganha dela.
why-gives_least = Você não leva esta vaza, e ela dá o mínimo de pontos.
why-keeps_couple = Você guarda { $couple } para pontuar depois.
why-empties_suit = É sua última do naipe: depois você pode cortar.
why-risks_least = Arrisca o mínimo de pontos, e você guarda as boas.
why-keeps_trumps = Não gasta trunfo: ele fica para outra vaza.
why-contract_odds = Assim o contrato sai a seu favor em uns { $percent }%, e não em { $risk }%.
why-bid_odds = Você faria os { $number } pontos em uns { $percent }% das vezes.
why-shuts_out = Fica mais difícil cobrir seu lance, e você o cumpriria em uns { $percent }% das vezes.
why-partner_bid = O lance é do seu parceiro: subir só dificulta.
why-bid_too_high = Seu lance mais baixo falharia em uns { $percent }% das vezes.
why-their_bid_fails = Deixe-os jogar: o lance deles falha em uns { $percent }% das vezes.
why-takes_pot = Leva esta vaza e o pote de { $number }.
why-sure_trick = { $card } é o maior trunfo: vaza certa, sem lulo.
why-trick_odds = Assim você faz vaza em uns { $percent }% das vezes.
why-lulo_odds = Se ficasse, não faria vaza e deveria { $risk } em uns { $percent }% das vezes.
why-all_trumps = As três são trunfos.
why-draws_to_trumps =
    { $number ->
        [1] Você guarda os trunfos e compra uma, atrás de outro.
       *[other] Você guarda o trunfo e compra { $number }, atrás de mais.
    }
why-draws_four = Você não tem trunfo, e assim compra quatro cartas.
why-swaps_low_trump = Seu único trunfo é baixo, e quatro cartas novas podem trazer um melhor.
why-lowest_plain = É sua carta mais baixa fora do trunfo.

## Why a move was poor.

why-wasted = { $card } teria feito o mesmo nesta rodada.
why-calls_early = Eles podem só correr, e ainda dava para pedir depois.
why-raises_thin = Quem aceita jogar por mais costuma ter cartas melhores.
why-tie_loses = Só empata, e aqui o empate perde a mão.
why-bet_too_low = Põe poucos pontos em jogo.
why-bet_too_high = Põe pontos demais em jogo.
why-gives_points = Pôs { $number } pontos numa vaza que era de um adversário.
why-breaks_couple = Separou { $couple } antes de pontuarem.
why-bid_fails = Esse lance falha em uns { $percent }% das vezes.
why-throws_trump = Jogou fora um trunfo.
