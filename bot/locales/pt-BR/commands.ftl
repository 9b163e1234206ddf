# Brazilian Portuguese, model-written from en/commands.ftl. No native speaker has checked it.

## Slash commands. A name is lower case, has no spaces and is at most 32 characters long.
## A description is at most 100. Text elsewhere names a command as it is named here.

command-truco = truco
command-truco-about = Abra uma mesa de Truco: Paulista, Mineiro, Gaudério ou Uruguayo
command-cruce = cruce
command-cruce-about = Abra uma mesa de Cruce
command-touti = touti
command-touti-about = Abra uma mesa de Touti
command-toruro = toruro
command-toruro-about = Abra uma mesa de Toruro, para três a dez pessoas
command-hand = mão
command-hand-about = Veja suas cartas, em particular
command-tables = mesas
command-tables-about = Veja suas mesas e as salas abertas deste servidor
command-daily = desafio
command-daily-about = Jogue o Cruce do dia: as mesmas cartas para todo mundo
command-standings = ranking
command-standings-about = Veja o ranking deste servidor
command-stats = estatísticas
command-stats-about = Veja o histórico de alguém neste servidor
command-rules = regras
command-rules-about = Leia as regras de um jogo
command-help = ajuda
command-help-about = Como jogar com este bot
command-settings = ajustes
command-settings-about = Escolha seu idioma, baralho e avisos
command-setup = configurar
command-setup-about = Gerencie as mesas e o ranking deste servidor
command-forget-me = me-esqueça
command-forget-me-about = Apague o que este bot guardou sobre você

## Their options

argument-style = estilo
argument-style-about = Qual estilo jogar
argument-seats = lugares
argument-seats-about = Quantos lugares a mesa tem
argument-pace = ritmo
argument-pace-about = Quanto tempo cada jogada pode levar
argument-level = nível
argument-level-about = O nível de quem joga contra você
argument-game = jogo
argument-game-about = Qual jogo
argument-period = período
argument-period-about = Qual período
argument-player = pessoa
argument-player-about = O histórico de quem; por padrão, o seu
argument-signals = sinais
argument-must_beat = matar_obrigatório
argument-contract_scoring = só_o_lance_pontua
argument-all_play_first = primeira_sem_passe
argument-all_play_on_ace = ás_sem_passe
