## Slash commands. A name is lower case, has no spaces and is at most 32 characters long.
## A description is at most 100. Text elsewhere names a command as it is named here.

command-truco = truco
command-truco-about = Open a table of Truco: Paulista, Mineiro, Argentino or Uruguayo
command-cruce = cruce
command-cruce-about = Open a table of Cruce
command-touti = touti
command-touti-about = Open a table of Touti
command-toruro = toruro
command-toruro-about = Open a table of Toruro, for three to ten players
command-hand = hand
command-hand-about = Show your cards, in private
command-tables = tables
command-tables-about = List your tables and this server's open lobbies
command-daily = daily
command-daily-about = Play today's Cruce: the same deals for everyone
command-standings = standings
command-standings-about = Show this server's standings
command-stats = stats
command-stats-about = Show a player's record in this server
command-rules = rules
command-rules-about = Read the rules of a game
command-help = help
command-help-about = How to play with this bot
command-settings = settings
command-settings-about = Choose your language, deck and alerts
command-setup = setup
command-setup-about = Manage this server's tables and standings
command-forget-me = forget-me
command-forget-me-about = Erase what this bot has stored about you

## Their options

argument-style = style
argument-style-about = Which style to play
argument-seats = seats
argument-seats-about = How many seats the table has
argument-pace = pace
argument-pace-about = How long each turn may take
argument-level = level
argument-level-about = How well your opponents play
argument-game = game
argument-game-about = Which game
argument-period = period
argument-period-about = Which period
argument-player = player
argument-player-about = Whose record; yours by default
argument-signals = signals
argument-must_beat = must_beat
argument-contract_scoring = contract_scoring
argument-all_play_first = all_play_first
argument-all_play_on_ace = all_play_on_ace
