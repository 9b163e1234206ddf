# A player's review of a finished match.

button-review = Análise
button-try-again = Tentar de novo
review-heading = Decisão cara { $place } de { $count } · mão { $deal }
review-chose = Você escolheu **{ $move }**.
review-better = Era melhor **{ $move }**.
review-cost-match = Custou cerca de { $number } em 100 das suas chances de ganhar a partida.
review-cost-chips =
    { $number ->
        [1] Custou cerca de uma ficha, em média.
       *[other] Custou cerca de { $number } fichas, em média.
    }
review-clean =
    { $number ->
        [1] Nenhum erro claro na sua única decisão.
       *[other] Nenhum erro claro nas suas { $number } decisões.
    }
review-best = Seu melhor momento · mão { $deal }
review-gain-match = Com **{ $move }**, perderia cerca de { $number } em 100 das chances de ganhar a partida.
review-gain-chips =
    { $number ->
        [1] Com **{ $move }**, teria cerca de uma ficha a menos.
       *[other] Com **{ $move }**, teria cerca de { $number } fichas a menos.
    }
review-no-best = Nenhuma se destacou das outras jogadas que você tinha.
review-nothing = Você não tomou nenhuma decisão nesta partida: não há o que analisar.
review-about = Julgado só pelo que você via. **Tentar de novo** redistribui as cartas ocultas.
review-in-part = A partida foi longa: isto cobre suas últimas { $count } decisões.
review-crowded = Há muitas análises na fila. Tente de novo em um minuto.
practice-too-soon = Você acabou de abrir um treino. Espere alguns segundos para o próximo.
ending-replaced = Este treino fechou quando você abriu outro.
