# Spanish, model-written from en/commands.ftl. No native speaker has checked it.

## Slash commands. A name is lower case, has no spaces and is at most 32 characters long.
## A description is at most 100. Text elsewhere names a command as it is named here.

command-truco = truco
command-truco-about = Abre una mesa de Truco: Paulista, Mineiro, Argentino o Uruguayo
command-cruce = cruce
command-cruce-about = Abre una mesa de Cruce
command-touti = touti
command-touti-about = Abre una mesa de Touti
command-toruro = toruro
command-toruro-about = Abre una mesa de Toruro, para tres a diez personas
command-hand = mano
command-hand-about = Mira tus cartas, en privado
command-tables = mesas
command-tables-about = Mira tus mesas y las salas abiertas de este servidor
command-daily = diario
command-daily-about = Juega el Cruce del día: las mismas cartas para todo el mundo
command-standings = posiciones
command-standings-about = Mira las posiciones de este servidor
command-stats = estadísticas
command-stats-about = Mira el historial de alguien en este servidor
command-rules = reglas
command-rules-about = Lee las reglas de un juego
command-help = ayuda
command-help-about = Cómo jugar con este bot
command-settings = ajustes
command-settings-about = Elige tu idioma, tu baraja y tus avisos
command-setup = configurar
command-setup-about = Gestiona las mesas y las posiciones de este servidor
command-forget-me = olvídame
command-forget-me-about = Borra lo que este bot guardó sobre ti

## Their options

argument-style = estilo
argument-style-about = Qué estilo jugar
argument-seats = asientos
argument-seats-about = Cuántos asientos tiene la mesa
argument-pace = ritmo
argument-pace-about = Cuánto puede durar cada turno
argument-level = nivel
argument-level-about = El nivel de tus rivales
argument-game = juego
argument-game-about = Qué juego
argument-period = período
argument-period-about = Qué período
argument-player = persona
argument-player-about = De quién es el historial; si no lo indicas, el tuyo
argument-signals = señas
argument-must_beat = matar_obligatorio
argument-contract_scoring = solo_suma_la_puja
argument-all_play_first = primera_obligada
argument-all_play_on_ace = obligada_con_as
