## /play and challenges. `menu-challenge` is in a member's menu, and is at most 32 characters.

command-play = jogar
command-play-about = Ache uma partida: entre numa mesa, abra uma ou desafie alguém
menu-challenge = Desafiar
argument-against = contra
argument-against-about = Desafie esta pessoa
argument-and_against = e_contra
argument-and_against-about = A dupla dela, para desafiar dois
argument-partner = dupla
argument-partner-about = Sua dupla num desafio; se não, um bot
play-opened = Sua mesa está aberta: { $table }.
play-seated = Você tem lugar em { $table }.
play-starts-itself =
    { $count ->
        [one] Começa quando mais { $count } pessoa se sentar.
       *[other] Começa quando mais { $count } pessoas se sentarem.
    }
play-host-starts = Começa quando quem abriu a mesa quiser.
play-you-start = Começa quando você quiser.
button-start-now = Jogar já, com bots
button-computers-instead = Sair e jogar com bots
lobby-starts-itself = Começa sozinha quando lotar.
lobby-challenge = Um desafio: começa quando todos aceitarem, e expira { $time }.
challenge-sent = Seu desafio está em { $table }. Suas cartas chegam quando ele for aceito.
challenge-rival = { $mention }, { $name } te desafia: { $table }.
challenge-partner = { $mention }, { $name } quer você como dupla num desafio: { $table }.
button-accept-challenge = Aceitar
button-decline-challenge = Recusar
challenge-twice = Um desafio precisa de pessoas diferentes: não dá para indicar você, nem alguém duas vezes.
challenge-whom = Diga também quem você desafia, com a opção **{ argument-against }**.
challenge-no-pairs = Esse jogo não é jogado em duplas.
challenge-not-yours = Este desafio é para outra pessoa.

## Being called to a lobby

command-call-me = me-chama
command-call-me-about = Receba uma menção quando faltar gente numa mesa do seu jogo
calling-ask = Quer que eu te marque quando faltar gente numa mesa daqui? Escolha seus jogos e por quanto tempo.
calling-until = ✅ Vou te chamar para estes jogos. Isso acaba { $time }.
calling-always = ✅ Vou te chamar para estes jogos até você pedir para parar.
calling-about = No máximo { $count } vezes por dia, quando uma mesa chamar gente.
calling-muted = Seus avisos estão desligados em `/ajustes`, então nenhum chamado vai chegar.
calling-role = Neste servidor, as mesas que precisam de gente marcam { $role }. Pegue esse cargo para receber o chamado.
button-call-me-hours = Por { $count } horas
button-call-me-always = Sempre
button-stop-calls = Parar de me chamar
calls-stopped = Não vou mais te chamar neste servidor. `/me-chama` liga de novo.
button-call = Chamar gente
calling-text =
    { $count ->
        [one] { $name } precisa de mais { $count } pessoa em { $table }.
       *[other] { $name } precisa de mais { $count } pessoas em { $table }.
    }
calling-sent = O chamado foi enviado.
called-already = Já chamaram gente para esta mesa.
nobody-to-call = Agora não há quem chamar para este jogo. A turma se inscreve com `/me-chama`.
limit-role-calls = O cargo já foi chamado { $limit } vezes em um dia, que é o limite.

## Taking a computer's seat

button-ask-seat = Pedir lugar
seat-which = Você pode ficar no lugar de um bot em { $table }, se a mesa concordar. Esta partida não muda seu rating.
select-seat = Pedir o lugar de…
seat-beside = { $name }, que joga com { $partners }
seat-asked = Perguntei à mesa. O lugar é seu quando todos concordarem.
seat-question = { $name } pede para entrar em { $table }, no lugar de { $seat }.
seat-awaiting = Falta concordar: { $names }
button-seat-yes = Pode entrar
button-seat-no = Nesta não
seat-given = { $name } ficou no lugar de um bot.
seat-refused = A mesa segue esta partida sem { $name }.
seat-yours = { $mention }, o lugar é seu em { $table }.
seat-unrated = Esta partida não muda seu rating.
seat-gone = Esse lugar não está mais livre.
seat-not-your-say = Só quem joga nesta mesa pode responder.
seat-request-over = Este pedido de lugar expirou.
seat-asked-already = Você já pediu, e a mesa ainda não respondeu.
seat-was-refused = A mesa disse não para esta partida. `/jogar` acha outra para você.
limit-seat-requests = Isso marcaria alguém desta mesa mais do que o permitido em um dia. `/jogar` acha outra para você.

## What a manager chooses about them

button-outreach = Chamados e resumo
outreach-no-role = O chamado de uma sala marca quem pediu com `/me-chama`.
outreach-role = O chamado de uma sala marca { $role }.
select-call-role = Marcar um cargo em vez disso
button-no-call-role = Sem cargo
role-is-everyone = Um chamado não pode marcar todo mundo. Escolha um cargo que a turma pegue por vontade própria.
role-not-mentionable = Não consigo notificar esse cargo. Nas configurações dele, permita que qualquer um o mencione e escolha de novo.
outreach-no-summary = Nenhum resumo semanal é publicado.
outreach-summary = O resumo semanal sai em { $channel } no começo da segunda-feira (UTC). O pódio de cada temporada também sai lá.
button-summary-on = Publicar neste canal
button-summary-off = Parar o resumo
