## Torneios. Um "confronto" é o encontro de dois lados, em uma partida ou mais.

command-tournament = torneio
command-tournament-about = Veja os torneios e campeões deste servidor, ou organize um
ending-called-off = O torneio não precisa mais desta mesa, então ela fechou sem resultado.
permission-manage_roles = Gerenciar cargos
permission-create_events = Criar eventos

## Nomes

cup-title = Torneio { $number }
cup-computer = Bot
cup-computers = Bots
cup-nobody = ninguém
cup-more = e mais { $count }
cup-minutes = { $count } minutos
cup-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
cup-days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }
cup-format-single = Mata-mata
cup-format-double = Dupla eliminação
cup-format-robin = Todos contra todos
cup-format-swiss = Sistema suíço
cup-format-heats = Baterias
cup-length-1 = Uma partida
cup-length-3 = Melhor de três
cup-length-5 = Melhor de cinco
cup-length-heats = { $count } partidas por bateria
cup-round-main = Rodada { $number }
cup-round-quarter = Quartas
cup-round-semi = Semifinais
cup-round-final = Final
cup-round-third = Terceiro lugar
cup-round-winners = Vencedores { $number }
cup-round-losers = Repescagem { $number }
cup-round-decider = Segunda final
cup-tie = { $round }, confronto { $number }
cup-heat = { $round }, bateria { $number }
cup-status-entry = inscrições abertas
cup-status-check-in = check-in aberto
cup-status-running = em andamento
cup-status-paused = pausado
cup-status-finished = encerrado
cup-status-cancelled = cancelado

## /torneio e o formulário

cup-hub = Torneios
cup-none = Nenhum em andamento. Escolha um jogo abaixo para criar um torneio neste canal.
cup-none-ask = Nenhum em andamento. Quem gerencia o servidor pode criar um torneio aqui.
cup-managers = Só quem gerencia o servidor pode organizar, a não ser que você escolha um cargo.
cup-organisers = Pode organizar quem gerencia o servidor, e também: { $roles }
select-cup-open = Abrir um torneio
select-cup-new = Novo torneio: escolha o jogo
select-cup-organisers = Cargos que podem organizar
form-cup-rules = Regras da mesa
form-cup-format = Formato
form-cup-length = Duração de cada confronto
form-cup-pace = Ritmo
form-cup-start = Quando começa
form-cup-name = Nome do torneio
cup-start-about = Uma espera (45m, 2h, 3d) ou um horário com o fuso (20:30 Brasília, 2027-03-05 20:30 UTC-3)
cup-format-single-about = Perdeu, está fora. Há disputa de terceiro lugar.
cup-format-double-about = Perdeu duas vezes, está fora.
cup-format-robin-about = Cada um joga com todos os outros. Melhor para pouca gente.
cup-format-swiss-about = Poucas rodadas, contra quem tem tantas vitórias quanto você. Ninguém é eliminado.
cup-format-heats-about = Os melhores de cada mesa avançam, até sobrar uma só.
cup-pace-live = De uma vez só, com check-in e 5 minutos para chegar a cada mesa.
cup-pace-casual = Ao longo de um dia, com 30 minutos para chegar a cada mesa.
cup-pace-relaxed = Ao longo de dias, com um prazo para cada rodada.
button-cup-again = Voltar ao formulário
cup-created = As inscrições estão abertas. Você pode mudar isto até o começo, ou deixar como está.
cup-settings-about = Você pode mudar isto até o começo.
cup-role = Os campeões vão ganhar { $role }.
cup-places = Vagas: { $count }
cup-places-teams = Vagas: { $count } equipes
select-cup-places = Vagas
select-cup-switches = Extras
select-cup-role = Um cargo para os campeões
switch-cup-by_rating = Formar equipes por rating
switch-cup-by_rating-about = Quem se inscreve sozinho entra em equipes equilibradas, e não sorteadas.
switch-cup-computers = Completar com bots
switch-cup-computers-about = Eles jogam com quem sobrar, e onde alguém ficaria de folga.
switch-cup-weekly = Repetir toda semana
switch-cup-weekly-about = Quando termina, abrem as inscrições para o mesmo dia e horário.
switch-cup-listed = Divulgar nos eventos do servidor
switch-cup-listed-about = Precisa da permissão Criar eventos.
button-cup-name = Dar um nome

## A mensagem pública

cup-starts = Começa: { $date } ({ $time }).
cup-check-in-later = O check-in abre { $minutes } minutos antes.
cup-check-in-open = **O check-in está aberto.** Só joga quem tiver ✅. Ainda dá para entrar: é só fazer o check-in.
cup-weekly = Ele se repete toda semana.
cup-entered = **Participantes: { $count } de { $limit }**
cup-waiting-list = **Lista de espera:** { $names }
cup-is-paused = ⏸️ **Pausado.** As partidas em andamento continuam, mas nenhuma mesa abre e nenhum prazo corre.
cup-was-cancelled = Este torneio foi cancelado.
cup-under-way = Confrontos em andamento: { $count }
cup-round-of = Rodada { $number } de { $count }
cup-round-ends = { $round }: o prazo acaba { $time }.
button-cup-enter = Participar
button-cup-check-in = Fazer check-in
button-cup-leave = Desistir
button-cup-rules = Como funciona
button-cup-organise = Organizar
button-cup-mine = Minha partida
button-cup-watch = Assistir
button-cup-bracket = Resultados
button-cup-export = Exportar
button-cup-hall = Galeria de campeões

## A chave

cup-page = Página { $number } de { $count }
cup-bye = folga
cup-mark-absent = WO
cup-column-record = V–D
cup-column-opposition = Adv
cup-won = { $name } (venceu)
cup-opposition = vitórias dos adversários: { $count }
cup-out = saiu
button-cup-text = Em texto
button-cup-picture = Em imagem

## Como funciona

cup-how-single = Quem perde um confronto está fora. Quem perde a semifinal disputa o terceiro lugar.
cup-how-double = Quem perde um confronto cai na repescagem; se perder outro, está fora. Se o lado invicto perder a final, há uma segunda.
cup-how-robin = Cada lado joga uma vez contra cada um dos outros.
cup-how-swiss = Em cada rodada você enfrenta um lado com tantas vitórias quanto você, ou o mais perto disso, e nunca o mesmo duas vezes. Se o número for ímpar, um dos últimos folga, o que conta como vitória; ninguém folga duas vezes.
cup-how-heats = Avança a melhor metade de cada bateria, ou mais se couber na final, até sobrar uma mesa. Com várias partidas, você ganha um ponto por pessoa que termina atrás de você; a última partida desempata.
cup-how-tie-breaks = Fica na frente quem tem mais vitórias. O desempate é pelas vitórias dos adversários (Adv), depois pelo confronto direto, pelo saldo de partidas e pela ordem dos cabeças de chave.
cup-how-at-random = Quem se inscreve sozinho tem a equipe sorteada.
cup-how-by-rating = Quem se inscreve sozinho tem a equipe formada por rating: o mais alto com o mais baixo.
cup-how-seeds = Os cabeças de chave saem dos ratings deste servidor.
cup-how-left-out = Se não der para completar as equipes, ficam de fora os últimos que se inscreveram sozinhos.
cup-how-computers = Os bots ocupam as vagas que sobram; entre eles, avança o mais bem cotado.
cup-how-wait = Eu marco você quando seu confronto está pronto, e as cartas são dadas quando todos tocam em **Cheguei**. O lado que não estiver completo em { $wait } perde por WO, assim como o de quem deixa todas as jogadas para o bot reserva. No segundo WO, está fora.
cup-how-neither = Se nenhum lado vier, ou todos largarem a mesa, os dois perdem, e numa eliminatória os dois estão fora.
cup-how-rounds = Cada rodada tem um prazo de pelo menos { $span } desde que abre.
cup-how-limit = Um confronto pode durar { $span }.
cup-how-late = Depois disso, vence o lado com mais partidas ganhas; senão, o que está na frente na mesa; senão, o que não está fazendo a mesa esperar. O lado que gastou a maior parte desse tempo, o triplo dos outros, fica em último mesmo que esteja na frente.

## Inscrição

cup-you-are-in = Você tem vaga em **{ $title }**.
cup-you-wait = **{ $title }** está lotado, e você é o número { $number } da lista de espera. Você sobe se alguém desistir ou perder o check-in.
cup-checked-in = Check-in feito. ✅
cup-will-call = Vou marcar você na hora do check-in.
cup-your-side = Sua equipe: { $side }
cup-no-partner = Chame alguém para jogar com você, ou não faça nada e eu junto você com outra pessoa.
cup-you-asked = Ainda falta responder: { $names }
select-cup-partner = Chamar para a minha equipe
cup-asked = { $mention }, { $name } quer você na equipe em **{ $title }**.
button-cup-accept = Aceitar
button-cup-decline = Recusar
cup-declined = Você recusou.
cup-check-in-call = 🏆 **{ $title }** começa { $time }. Faça o check-in, ou você perde a vaga.
cup-you-left = Você saiu do torneio.
cup-ask-withdraw = Desistir? Seu lado perde todos os confrontos que faltam, e não pode voltar.

## Em jogo

cup-call = O confronto está pronto. Toque em **Cheguei**: a espera acaba { $time }.
cup-call-about = As cartas são dadas quando todos chegam. O lado que não chegar perde por WO.
button-cup-here = Cheguei
button-cup-look-again = Olhar de novo
cup-gathering = esperando os jogadores
cup-you-are-here = Você chegou. A mesa abre assim que chegar quem falta: { $names }.
cup-still-to-come = Falta chegar: { $names }.
cup-wait-ends = A espera acaba { $time }.
cup-tie-ends = O prazo deste confronto acaba { $time }.
cup-next-tie = A seguir: **{ $tie }**, contra { $sides }. Vou marcar você quando estiver pronto.
cup-next-tie-unknown = A seguir: **{ $tie }**. Vou marcar você quando sair o adversário.
cup-next-round = A próxima rodada é montada quando esta acabar. Vou marcar você.
cup-nothing-left = Você não tem mais confrontos para jogar.
cup-you-are-barred = Seu lado foi desclassificado.
cup-your-place = Sua colocação: { $number } de { $count }.
cup-no-tables = Nenhum confronto está sendo jogado agora.

## Organização

cup-organise-about = Cada ação pede confirmação e é anunciada no canal.
cup-done = Feito.
cup-is-lost = Não consigo escrever no canal dele, então está pausado. **Retomar** continua o torneio no canal em que você está.
button-cup-settings = Ajustes
button-cup-start = Começar agora
button-cup-pause = Pausar
button-cup-resume = Retomar
button-cup-extend = Dar mais tempo
button-cup-replace = Substituir alguém
button-cup-disqualify = Desclassificar
button-cup-correct = Corrigir um resultado
button-cup-cancel = Cancelar o torneio
select-cup-extend = Quanto tempo a mais?
select-cup-replace = Quem vai sair?
select-cup-newcomer = Quem entra no lugar de { $name }?
select-cup-disqualify = Quem será desclassificado?
select-cup-tie = Qual confronto?
select-cup-winner = Quem vence?
select-cup-through = Quais { $count } avançam?
cup-nothing-to-pick = Ainda não há o que escolher.
cup-ask-start = Fechar as inscrições e começar agora, com todos que têm vaga?
cup-ask-start-checked-in = Fechar as inscrições e começar agora, só com quem fez check-in?
cup-ask-pause = Pausar? As partidas em andamento continuam, mas nenhuma mesa abre e nenhum prazo corre.
cup-ask-resume = Retomar? As esperas e os prazos continuam de onde pararam.
cup-ask-postpone = Adiar o começo em { $span }?
cup-ask-extend = Estender todas as esperas e os prazos em { $span }?
cup-ask-replace = Pôr { $new } no lugar de { $name }? O lado mantém os resultados, e uma partida dele em andamento recomeça.
cup-ask-remove = Tirar { $name } da lista? A pessoa não poderá se inscrever de novo.
cup-ask-disqualify = Desclassificar { $sides }? Os confrontos que faltam ficam perdidos, e a colocação será a última. Não dá para desfazer.
cup-ask-correct = Dar **{ $tie }** para { $sides }? Os ratings não mudam.
cup-closes-table = A mesa dele será fechada.
cup-undoes-nothing = Nenhum confronto posterior será desfeito.
cup-undoes = **Confrontos posteriores que serão desfeitos e jogados de novo com os lados certos: { $count }**
cup-ask-cancel = Cancelar de vez? As mesas fecham, ninguém leva o título e ele para de se repetir.

## Avisos

cup-news-started = { $by } deu a largada.
cup-news-paused = { $by } pausou o torneio.
cup-news-resumed = { $by } retomou o torneio.
cup-news-postponed = { $by } adiou o começo em { $span }.
cup-news-extended = { $by } estendeu todas as esperas e os prazos em { $span }.
cup-news-replaced = { $by } pôs { $new } no lugar de { $name }.
cup-news-removed = { $by } tirou { $name } da lista.
cup-news-disqualified = { $by } desclassificou { $sides }.
cup-news-corrected = { $tie }: { $by } deu a vitória para { $sides }.
cup-news-undone = Confrontos posteriores desfeitos: { $count }.
cup-news-cancelled = { $by } cancelou o torneio.
cup-news-withdrew = Desistência de { $sides }.
cup-news-forfeit = { $tie }: derrota de { $sides }, por WO.
cup-news-dropped = Fora depois do segundo WO: { $sides }.
cup-news-stalled = { $tie }: a maior parte do tempo foi gasta esperando { $sides }, e isso pesa mais que o placar.
cup-news-out-of-time = { $tie }: o prazo acabou, e a vitória fica com { $sides }.
cup-news-replay = { $tie }: a mesa fechou sem resultado, então a partida será jogada de novo.
cup-news-void-replayed = { $tie }: uma partida foi anulada e será jogada de novo.
cup-news-void-stands = { $tie }: uma partida foi anulada para os ratings. O resultado do confronto vale, a não ser que a organização o corrija.
cup-news-left-out = Não deu para formar equipe para: { $names }. Desculpe!
cup-news-too-few = Cancelado: faltou gente.
cup-news-unplayed = Terminou sem campeão, porque nenhum confronto foi jogado.
cup-news-no-role = Não consegui entregar o cargo dos campeões. Preciso de **Gerenciar cargos** e de um cargo meu acima dele. O cargo não pode ter poderes de moderar ou organizar.
cup-news-no-listed = Não consegui divulgar nos eventos do servidor. Preciso de **Criar eventos**.

## O fim

cup-podium = O pódio de { $title }
cup-podium-about = { $game } · inscrições: { $count }
cup-hall = Galeria de campeões
cup-hall-empty = Ninguém venceu um torneio aqui ainda.
cup-hall-most = Mais títulos
cup-hall-latest = Os últimos
cup-titles = 🏆 Títulos: { $count } ({ $events })
cup-exported = As colocações e os confrontos de { $title }, para uma planilha.
cup-column-seed = Cabeça de chave
cup-column-tie = Confronto
cup-column-score = Placar
cup-column-how = Decidido por
cup-decided-played = jogo
cup-decided-forfeit = WO
cup-decided-ruled = organização
cup-decided-bye = folga
cup-decided-walkover = desistência

## Recusas

cup-unknown = Não encontro esse torneio.
cup-over = Esse torneio já acabou.
cup-started = Esse torneio já começou: as inscrições e os ajustes estão fechados.
cup-not-started = Esse torneio ainda não começou.
cup-changed = O torneio mudou desde que você olhou. Abra **Organizar** de novo.
cup-organisers-only = Só pode fazer isso quem gerencia o servidor, ou tem um cargo escolhido para isso em `/torneio`.
cup-too-many = Um servidor pode ter { $limit } torneios ao mesmo tempo.
cup-too-few = Falta gente para começar.
cup-no-heats = As baterias são para jogos de três ou mais, sem equipes.
cup-bad-places = Este formato tem de 2 a { $limit } vagas.
cup-two-values = Marque só uma pontuação ou um número de mãos.
cup-bad-start = Não entendi esse começo. Digite uma espera, como **45m**, **2h** ou **3d**, ou um horário com o fuso, como **20:30 Brasília** ou **2027-03-05 20:30 UTC-3**.
cup-no-zone = O Discord não me diz o seu fuso. Depois do horário, ponha a cidade principal do fuso ou a diferença, como **20:30 São Paulo** ou **20:30 UTC-3**.
cup-start-range = O começo deve ser daqui a no mínimo { $minutes } minutos e no máximo { $days } dias.
cup-needs-permission = Para isso preciso da permissão **{ $permission }**. Quem gerencia o servidor pode dá-la ao meu cargo.
cup-bad-role = Só posso dar um cargo comum que esteja abaixo do meu.
cup-not-your-role = Você só pode escolher um cargo que poderia dar: é preciso ter **Gerenciar cargos** e um cargo mais alto.
cup-powerful-role = Escolha um cargo sem poderes: que não possa moderar, gerenciar o servidor nem organizar. A organização pode decidir quem o ganha.
cup-not-entered = Você não se inscreveu neste torneio.
cup-not-playing = Você não tem vaga neste torneio. As inscrições fecharam no começo, sem quem ainda estava na espera ou faltou à confirmação.
cup-full = O torneio e a lista de espera estão lotados.
cup-banned = A organização tirou você da lista deste torneio.
cup-team-full = Sua equipe está completa.
cup-has-partner = Essa pessoa já tem equipe.
cup-asked-already = Você já chamou essa pessoa.
cup-asked-enough = Você pode chamar { $limit } pessoas por torneio.
cup-asked-today = Ninguém foi convidado: você ou essa pessoa chegou ao limite diário de convites sem resposta. Ela pode se inscrever e convidar você.
cup-not-asked = Esse convite não é para você, ou não vale mais.
cup-no-room-for-partner = O torneio está lotado, e não cabe mais ninguém. Tente de novo se alguém desistir.
cup-no-tie = Você não tem confronto para jogar agora.
cup-no-such-entrant = Essa pessoa não está no torneio.
cup-already-in = Essa pessoa já está no torneio.
cup-not-a-member = Não encontro essa pessoa neste servidor.
cup-same-result = Esse já é o resultado.
cup-fixed-pace = As mesas de um torneio mantêm o ritmo que a organização escolheu.
