# Brazilian Portuguese, model-written from en/table.ftl. No native speaker has checked it.

## Names

computer-name = Bot { $number }
player-name = Pessoa { $number }
nameless = Alguém
table-title = { $game } · #{ $number }
table-title-practice = Treino de { $game } · #{ $number }
table-title-daily = { $game } do dia · { $day }
and-more = e mais { $count }
colon = :

## The lobby

seat-empty = lugar livre
seat-held = { $name } (lugar guardado)
seat-host = { $name } (comanda a mesa)
seats = { $count } lugares
lobby-team = **Dupla { $number }:** { $names }
lobby-pace = { $pace }
lobby-level = Bots: nível { $level }
lobby-about = Começar preenche os lugares livres e reservados com bots. Esta sala fecha { $time }.
lobby-open-record = **Registro aberto:** todas as cartas são mostradas no fim da partida. O hash da semente é { $hash }
lobby-cut = { $name } cortou o baralho com { $word }
pace-live = Ao vivo: 90 segundos por jogada
pace-casual = Casual: 10 minutos por jogada
pace-relaxed = Sem pressa: 24 horas por jogada
level-easy = fácil
level-medium = médio
level-hard = difícil
deal-limit =
    { $count ->
        [0] Sem limite de mãos
       *[other] No máximo { $count } mãos
    }
deals-each = Mãos por pessoa: { $count }
options-about = Só você vê estas opções. A sala mostra cada mudança na hora.
option-signals = Vale dar sinal
option-signals-about = Mostre sua melhor carta à sua dupla, em segredo.
option-must_beat = É obrigatório matar
option-must_beat-about = Mate as cartas da mesa quando puder, e jogue trunfo quando não tiver o naipe.
option-contract_scoring = Só o lance pontua
option-contract_scoring-about = Quem deu o lance marca esse valor se cumprir; se não, quem marca é a outra dupla.
option-all_play_first = Todo mundo joga a primeira mão
option-all_play_first-about = Ninguém pode passar na primeira mão.
option-all_play_on_ace = Todo mundo joga se virar um 1
option-all_play_on_ace-about = Ninguém pode passar quando a vira é um 1.
option-open_record = Registro aberto
option-open_record-about = Qualquer pessoa pode conferir as mãos. No fim aparecem todas as cartas, até as não jogadas.
select-style = Estilo
select-seats = Lugares
select-pace = Ritmo
select-level = Bots
select-switches = Regras da mesa: nenhuma marcada
select-deals = Número de mãos
select-partner = Escolha sua dupla
select-remove = Tirar alguém
select-invite = Convide pessoas e guarde seus lugares
button-join = Entrar
button-leave = Sair
button-start = Começar
button-practice = Treinar
button-computer = Adicionar bot
button-options = Opções
button-cancel = Fechar a sala
button-deck = Baralho
button-cut = Cortar
form-cut = Corte o baralho
form-cut-word = Qualquer palavra, com letras e números
cut-done = Você cortou o baralho. A sala mostra sua palavra.
notice-invited = { $mention }, há um lugar guardado para você em **{ $table }**.

## The table and the panel

button-my-hand = Minha mão
button-next-hand = Próxima mão
button-last-hand = Última mão
button-back = Voltar ao meu lugar
button-rules = Regras
button-refresh = Atualizar
button-more = Mais
button-signal = Sinal
button-hint = Dica
button-move-here = Trazer a mesa aqui
button-settings = Ajustes
button-resign = Desistir
button-call-stand-in = Chamar bot reserva
button-never-mind = Deixa pra lá
button-confirm = { $label }? Toque de novo
button-down = Cobrir: { $card }
button-blind = Carta { $number }
button-pass = Passo
button-stay = Fico
button-keep = Ficar com as três
button-discard = Descartar { $cards }
button-discard-all = Trocar as três
button-evenly = Por igual
button-all-on = Tudo na { $pot }
button-other-split = Outra divisão
select-higher-bid = Um lance maior
select-discards = Escolha as cartas para trocar
form-split = Divida { $amount } fichas
line-your-cards = Suas cartas: { $cards }
line-cards-of = Cartas de { $name }: { $cards }
status-turn = Vez de **{ $names }**
status-your-turn = 👉 **Sua vez**
status-deadline = { $turn } · ⏳ { $time }
status-next-deal = A próxima mão sai { $time }.
status-paused = **Em pausa:** todo mundo está ausente. Se ninguém voltar, a mesa fecha { $time }, com derrota para o lado que saiu primeiro.
status-stand-ins =
    { $count ->
        [1] Um bot está jogando por { $names }.
        [2] Há bots jogando por { $names }.
       *[other] Há bots jogando por { $count } pessoas.
    }
status-pace-vote = Novo ritmo proposto ({ $pace }): { $votes } de { $needed } a favor. Responda em **Mais**, na sua mão.
status-stand-in-vote = Chamar o bot reserva: { $votes } de { $needed } a favor. Responda em **Mais**, na sua mão.
prompt-iron = Mão de ferro: ninguém vê as próprias cartas. Escolha uma pela posição.
prompt-own-envido = Seu envido: **{ $count }**
prompt-own-flor = Sua flor: **{ $count }**
prompt-for-partner = Você responde a este pedido pela sua dupla.
prompt-bidding = Dê um lance ou passe.
prompt-naming = Você venceu o leilão: escolha o trunfo.
prompt-first-card = **Sua primeira carta define o trunfo.**
prompt-splitting = É hora de pagar seu lulo de **{ $amount }**. Divida-o entre os três potes.
prompt-staying = Fique ou passe. Se ficar e não fizer vaza, você deve **{ $amount }**.
prompt-exchanging = Fique com suas cartas ou troque algumas. Se trocar as três, você compra quatro.
prompt-throw-one = Toque na carta que vai descartar.
prompt-lost = Não consegui escrever no canal desta mesa, então os relógios estão parados. Em até 30 dias, use `/mão` num canal onde eu possa escrever, mesmo que seja o de antes, e leve a mesa para lá.
recap = **Desde a sua última jogada**
recap-earlier = (mais { $count } antes, fora da lista)
panel-asleep = Esta mão parou de se atualizar. Toque para atualizá-la.
more-about = O ritmo muda quando todo mundo escolhe o mesmo. Se alguém deixar a mesa esperando por { $minutes } minutos, as outras pessoas podem combinar de chamar o bot reserva.
pace-voted = Anotado. O ritmo muda quando todo mundo escolher o mesmo.
pace-now = O ritmo fica assim: { $pace }.
stand-in-voted = Anotado. O bot reserva entra quando o resto da mesa concordar.
stand-in-called = O bot reserva assumiu.
resign-question = Desistir de **{ $table }**? Você leva a derrota e não pode voltar. Quem estiver do seu lado pode continuar.
resign-question-practice = Encerrar **{ $table }**? Treino não conta.
resign-question-daily = Desistir de **{ $table }**? Vale 0 pontos, e não há segunda tentativa.
resigned = Você desistiu.
dismissed = Nada foi alterado.
no-summary = Nenhuma mão terminou ainda.
in-thread = Esta mesa joga em { $thread }.
notice-turn = { $mention }, é a sua vez em **{ $table }**. O tempo acaba { $time }.

## The end

result-winners =
    { $count ->
        [one] { $names } venceu!
       *[other] { $names } venceram!
    }
result-shared = { $count } pessoas dividem a vitória!
result-footer =
    { $deals ->
        [0] { $deals } mãos
        [one] { $deals } mão
       *[other] { $deals } mãos
    }
result-resigned = Desistência: { $names }.
result-called = Esta partida não conta para: { $names }.
result-ratings = **Ratings:** { $changes }
result-debts = Os lulos não pagos foram descontados: { $debts }.
ending-played = A partida foi jogada até o fim.
ending-resigned = A partida terminou por desistência.
ending-forfeited = Ninguém voltou. Perde quem saiu atrás no placar ou, senão, o lado que saiu primeiro.
ending-cancelled = Esta sala foi cancelada.
ending-expired = Esta sala fechou, porque a partida nunca começou.
ending-shut = Alguém que gerencia o servidor fechou esta mesa, sem resultado.
ending-abandoned = Esta mesa fechou após 30 dias fora de alcance, sem resultado.
button-rematch = Revanche
button-new-teams = Novas duplas
button-replay = Replay
button-record = Baixar registro
