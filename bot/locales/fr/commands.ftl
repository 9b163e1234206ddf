# French, model-written from en/commands.ftl. No native speaker has checked it.

## Slash commands. A name is lower case, has no spaces and is at most 32 characters long.
## A description is at most 100. Text elsewhere names a command as it is named here.

command-truco = truco
command-truco-about = Ouvrir une table de Truco : Paulista, Mineiro, Argentino ou Uruguayo
command-cruce = cruce
command-cruce-about = Ouvrir une table de Cruce
command-touti = touti
command-touti-about = Ouvrir une table de Touti
command-toruro = toruro
command-toruro-about = Ouvrir une table de Toruro, de trois à dix joueurs
command-hand = main
command-hand-about = Voir tes cartes, en privé
command-tables = tables
command-tables-about = Voir tes tables et celles du serveur qui attendent des joueurs
command-daily = défi
command-daily-about = Jouer le Cruce du jour : les mêmes donnes pour tout le monde
command-standings = classement
command-standings-about = Voir le classement du serveur
command-stats = stats
command-stats-about = Voir le palmarès de quelqu’un sur ce serveur
command-rules = règles
command-rules-about = Lire les règles d’un jeu
command-help = aide
command-help-about = Comment jouer avec ce bot
command-settings = réglages
command-settings-about = Choisir ta langue, tes cartes et tes alertes
command-setup = configurer
command-setup-about = Gérer les tables et le classement du serveur
command-forget-me = oublie-moi
command-forget-me-about = Effacer ce que ce bot a conservé sur toi

## Their options

argument-style = variante
argument-style-about = La variante à jouer
argument-seats = places
argument-seats-about = Le nombre de places à la table
argument-pace = rythme
argument-pace-about = Le temps accordé pour chaque coup
argument-level = niveau
argument-level-about = Le niveau de tes adversaires
argument-game = jeu
argument-game-about = Quel jeu
argument-period = période
argument-period-about = Quelle période
argument-player = joueur
argument-player-about = Le palmarès de qui ; par défaut, le tien
argument-signals = signes
argument-must_beat = obligation_de_monter
argument-contract_scoring = seul_achat_compte
argument-all_play_first = première_sans_passe
argument-all_play_on_ace = as_sans_passe
