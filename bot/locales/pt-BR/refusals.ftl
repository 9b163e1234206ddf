# Brazilian Portuguese, model-written from en/refusals.ftl. No native speaker has checked it.

## Why a request changed nothing

not-started = Esta mesa ainda não começou.
not-seated = Você não tem lugar nesta mesa.
table-over = Esta mesa já terminou.
not-finished = Esta partida ainda não terminou.
already-started = Esta partida já começou.
host-only = Só quem comanda a mesa pode fazer isso.
table-full = Não há lugar livre.
too-many-guests = Ninguém foi convidado: só há lugar para { $count }.
already-seated = Você já tem um lugar aqui.
seats-changed = Os lugares mudaram. Abra as opções de novo.
bad-choice = Essa não é uma das opções.
too-few-seats = Há { $count } lugares ocupados. Tire alguém primeiro.
no-cutting = Só dá para cortar o baralho com registro aberto.
no-record = Só uma mesa com registro aberto mostra todas as cartas.
bad-cut = Corte com uma palavra de até { $limit } letras e números.
practice-alone = O treino é para uma pessoa contra bots.
practice-only = As dicas são para a sua vez, em uma mesa de treino.
no-bots = Outros bots do Discord não podem jogar. Use **Adicionar bot**.
you-resigned = Você desistiu desta partida.
take-seat-first = Você consta como ausente. Toque em **Voltar ao meu lugar** para jogar.
stale = A mesa já tinha andado, então esse toque não fez nada. Sua mão está atualizada agora.
already-dealt = A próxima mão já foi dada.
nobody-to-replace = A mesa não está esperando mais ninguém.
too-soon-for-stand-in = Dá para chamar o bot reserva quando alguém deixa a mesa esperando por { $minutes } minutos.
not-lost = Esta mesa não precisa mudar de canal.
table-corrupt = Os dados desta mesa estão danificados. Ela foi posta de lado, e avisei quem cuida do bot.
no-such-table = Não encontro essa mesa aqui.
no-tables = Você não tem partida em andamento aqui. Abra uma mesa com `/truco`, `/cruce`, `/touti` ou `/toruro`.
limit-person = Você pode estar em até { $limit } mesas por servidor. Termine ou deixe uma primeiro: veja-as em `/mesas`.
limit-channel = Cabem até { $limit } mesas em um canal, e este está cheio. Tente outro canal.
limit-server = Cabem até { $limit } mesas em um servidor, e este está cheio.
limit-clicks = Foram mais de { $limit } toques por segundo. Espere um pouco.
no-result = Essa mesa não tem resultado para anular.
too-old-to-void = Esse resultado é antigo demais para anular: já houve { $limit } partidas desse jogo depois dele.
bad-number = Digite o número da mesa, como 12.
daily-used = Você já usou a tentativa de hoje. O próximo desafio abre à meia-noite UTC.
already-shared = Você já compartilhou esta pontuação aqui.
unknown-button = Não conheço esse botão ou comando. Tente `/mão` ou `/ajuda`.
not-saved = Não consegui salvar, então nada aconteceu: nenhuma jogada foi feita. Tente de novo daqui a pouco.
not-confirmed = Perdi o contato com o banco de dados bem na hora de salvar, então ainda não sei se valeu. Os relógios estão parados, e a mesa mostra como ficou assim que eu voltar.
busy = Tenho coisa demais para fazer agora, então nada aconteceu. Tente de novo em alguns segundos.
went-wrong = Algo deu errado do meu lado. Use `/mão` para ver como está sua mesa.
upload-refused = O Discord não me deixa enviar arquivos neste servidor agora.
server-only = Isso só funciona em um servidor.
managers-only = Isso exige a permissão **Gerenciar servidor**.
wrong-channel = Não dá para abrir mesas aqui. Tente em { $channels }.
missing-permissions = Preciso de mais permissões neste canal: **{ $permissions }**. Quem gerencia o servidor pode dá-las nas configurações do canal.

## Discord's own names for its permissions

permission-view_channel = Ver canal
permission-send_messages = Enviar mensagens
permission-attach_files = Anexar arquivos
permission-create_public_threads = Criar tópicos públicos
permission-send_messages_in_threads = Enviar mensagens em tópicos
