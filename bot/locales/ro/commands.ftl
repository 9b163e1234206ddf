# Romanian, model-written from en/commands.ftl. No native speaker has checked it.

## Slash commands. A name is lower case, has no spaces and is at most 32 characters long.
## A description is at most 100. Text elsewhere names a command as it is named here.

command-truco = truco
command-truco-about = Deschide o masă de Truco: Paulista, Mineiro, Argentino sau Uruguayo
command-cruce = cruce
command-cruce-about = Deschide o masă de Cruce
command-touti = touti
command-touti-about = Deschide o masă de Touti
command-toruro = toruro
command-toruro-about = Deschide o masă de Toruro, pentru trei până la zece jucători
command-hand = cărți
command-hand-about = Vezi-ți cărțile, în privat
command-tables = mese
command-tables-about = Vezi mesele tale și mesele de pe server care așteaptă jucători
command-daily = zilnic
command-daily-about = Joacă partida de Cruce a zilei: aceleași cărți pentru toți
command-standings = clasament
command-standings-about = Vezi clasamentul serverului
command-stats = statistici
command-stats-about = Vezi rezultatele unui jucător pe acest server
command-rules = reguli
command-rules-about = Citește regulile unui joc
command-help = ajutor
command-help-about = Cum se joacă cu acest bot
command-settings = setări
command-settings-about = Alege-ți limba, pachetul și notificările
command-setup = configurare
command-setup-about = Administrează mesele și clasamentul serverului
command-forget-me = uită-mă
command-forget-me-about = Șterge ce a păstrat acest bot despre tine

## Their options

argument-style = stil
argument-style-about = Ce stil se joacă
argument-seats = locuri
argument-seats-about = Câte locuri are masa
argument-pace = ritm
argument-pace-about = Cât poate dura o mutare
argument-level = nivel
argument-level-about = Cât de bine joacă adversarii
argument-game = joc
argument-game-about = Ce joc
argument-period = perioadă
argument-period-about = Ce perioadă
argument-player = jucător
argument-player-about = Ale cui rezultate; implicit, ale tale
argument-signals = semne
argument-must_beat = obligat_să_bați
argument-contract_scoring = doar_licitația
argument-all_play_first = prima_fără_pas
argument-all_play_on_ace = la_as_fără_pas
