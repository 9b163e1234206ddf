# Brazilian Portuguese, model-written from en/menus.ftl. No native speaker has checked it.

## Help: this must fit one phone screen.

help =
    ### Trucobot
    `/jogar` acha uma partida, com gente ou com bots. `/me-chama` avisa quando alguém quer jogar.
    `/truco` `/cruce` `/touti` `/toruro` abrem uma mesa. A turma toca em **Entrar**; **Começar** completa com bots.
    `/mão` mostra suas cartas, só para você.
    `/mesas` lista onde você joga.
    `/desafio` é o Cruce do dia.
    `/ranking` e `/estatísticas` guardam o placar.
    `/torneio` mostra os torneios deste servidor.
    `/ajustes` tem seu baralho e avisos.
    Ninguém precisa ficar online: eu te marco quando for a sua vez.
button-privacy = O que é guardado
privacy =
    ### O que é guardado
    - Seu id do Discord, seu nome de exibição e seus ajustes.
    - As partidas que você jogou, jogada a jogada, com resultados e ratings.
    - Suas pontuações no Cruce do dia.
    - Os torneios em que você se inscreveu ou que organizou, quem você chamou para a sua equipe, e seus títulos.
    - O que você pediu com `/me-chama`, seus últimos chamados e seus pedidos de lugar.
    Nunca leio nem guardo o que se escreve no chat. Cada servidor vê só as próprias mesas e o próprio ranking. Sua pontuação do dia e sua sequência aparecem em cada servidor onde você usou `/desafio`.
    `/me-esqueça` apaga seu nome, seus ajustes, seu ranking e seus títulos em toda parte. Suas partidas ficam para as outras pessoas, com um id anônimo.
    Ficam as mensagens já publicadas, que continuam com o seu nome; as palavras com que você cortou o baralho; marcas cifradas que mantêm os limites diários e uma exclusão do ranking ou de um torneio; e os backups anteriores.
    As mesas, os nomes e o ranking de um servidor são apagados 30 dias depois de ele me remover.
forget-question =
    { "**" }Apagar o que guardei sobre você, em todos os servidores?** Você desiste das partidas em andamento, sai dos torneios (com toda a sua equipe, se já começaram) e perde os ajustes, o ranking, os títulos e a sequência diária. Não dá para desfazer.
    { "**" }O que fica:** as mensagens já publicadas, que continuam com o seu nome; as partidas passadas, com um id anônimo; as palavras com que você cortou o baralho; marcas cifradas que mantêm os limites diários e uma exclusão do ranking ou de um torneio; e os backups anteriores.
button-forget = Me esqueça
forgotten = Pronto. Esqueci você.

## Finding a table

tables-mine = Suas mesas
tables-none = Você não está em nenhuma mesa aqui.
tables-lobbies = Salas abertas
tables-your-turn = sua vez
tables-away = você está ausente
tables-lost = canal fora de alcance
tables-playing = em andamento
tables-lobby = { $taken } de { $seats } lugares ocupados
tables-held = há um lugar reservado para você
which-table = Você está jogando em várias mesas. Qual delas?
select-table = Abrir sua mão em…
rematch-open = A revanche é em { $link }. Você já tem seu lugar.
table-moved = A mesa veio para cá.

## Rules

rules-which = Qual jogo?
rules-page = Página { $page } de { $pages }
rules-order = Ordem das cartas
select-game = Jogo
button-previous = Voltar
button-next = Avançar

## Each player's settings

language-name = Português (Brasil)
settings-title = Seus ajustes
settings-about = Valem em todos os servidores.
language-automatic = Idioma: o do Discord
language-chosen = Idioma: { $language }
deck-chosen = Baralho: { $deck }
deck-classic = Clássico
deck-classic-about = Como um baralho de verdade.
deck-large = Índice grande
deck-large-about = Valores enormes e quatro cores que não se confundem, mesmo com daltonismo.
deck-folk = Cordel
deck-folk-about = Com jeito de xilogravura.
deck-night = Noite
deck-night-about = Para telas escuras.
deck-about = Sua mão usa este baralho, e as mesas que você abrir também.
pack-french = Naipes franceses
pack-spanish = Naipes espanhóis
alerts-mention = Na minha vez: me marque
alerts-dm = Na minha vez: me mande uma DM
alerts-dm-about = Se suas DMs estiverem fechadas, eu te marco.
alerts-off = Na minha vez: sem aviso
switch-confirm = Tocar duas vezes para jogar uma carta
switch-confirm-about = Evita que o dedo escorregue.
switch-autoplay = Jogar por mim quando só houver uma jogada
switch-autoplay-about = Após uma espera variável. O tempo ainda pode revelar que você não tinha escolha.
switch-answers_calls = Eu respondo aos pedidos pelo bot do meu lado
switch-answers_calls-about = Quando o pedido cai para um bot do seu lado, você decide.
switch-text_only = Só texto
switch-text_only-about = Sem imagens, com cada carta por extenso. Ideal para leitor de tela.
select-language = Idioma
select-deck = Baralho
select-alerts = Avisos
select-preferences = Mais ajustes: nenhum marcado

## For those who manage the server

setup-title = Configuração do servidor
setup-channels-any = Dá para abrir mesas em qualquer canal.
setup-channels = Dá para abrir mesas em { $channels }.
setup-season = Esta é a temporada { $number }.
setup-left-out = Fora do ranking: { $names }
setup-language-automatic = Idioma das mesas: o de quem abre
setup-threads-on = Cada mesa joga em seu próprio tópico
setup-threads-off = As mesas jogam no canal
select-threads = Tópicos
select-channels = Escolha os canais que podem ter mesas
select-left-out = Tire alguém do ranking, ou ponha de volta
button-any-channel = Liberar todo canal
button-shut = Fechar uma mesa
button-void = Anular resultado
button-season = Nova temporada
button-export = Exportar classificação
button-by-number = Digitar o número
select-any-table = Mesa
form-number = Número da mesa
shut-which = Qual mesa deve fechar, sem resultado?
shut-question = Fechar **{ $table }** sem resultado?
shut-done = A mesa **{ $table }** foi fechada.
void-which = Qual resultado deve ser anulado?
void-question = Anular o resultado de **{ $table }**? O ranking e os ratings ficam como se a partida nunca tivesse acontecido. Não dá para desfazer.
void-done = O resultado de **{ $table }** foi anulado.
season-question = Começar a temporada { $number }? Vitórias e derrotas partem do zero, os ratings continuam, e as temporadas anteriores ficam em `/ranking`.
season-done = A temporada { $number } começou.
export-done = Todas as temporadas e o geral, de cada jogo. Abra o .xlsx no Excel ou em outra planilha; o .csv é para programas.

## Replays

replay-step = Replay · mão { $deal } de { $deals } · passo { $step } de { $steps }
replay-own = Como eu vi
replay-spectator = Como a plateia viu
replay-open = Com todas as cartas abertas
select-eyes = Ponto de vista
button-previous-deal = Mão anterior
button-next-deal = Próxima mão
record-about = A partida inteira, com sua semente. `trucobot verify ARQUIVO` confere o hash, cada mão e cada jogada.
