# Spanish, model-written from en/menus.ftl. No native speaker has checked it.

## Help: this must fit one phone screen.

help =
    ### Trucobot
    `/jugar` te busca partida, con gente o con bots. `/avísame` te dice cuando otros quieren jugar.
    `/truco` `/cruce` `/touti` `/toruro` abren una mesa. Tu gente toca **Unirme**; **Empezar** completa con bots.
    `/mano` muestra tus cartas, solo a ti.
    `/mesas` lista dónde juegas.
    `/diario` es el Cruce del día.
    `/posiciones` y `/estadísticas` llevan la cuenta.
    `/torneo` tiene los torneos de este servidor.
    `/ajustes` tiene tu baraja y tus avisos.
    Nadie tiene que quedarse en línea: te menciono cuando sea tu turno.
button-privacy = Qué se guarda
privacy =
    ### Qué se guarda
    - Tu id de Discord, tu nombre visible y tus ajustes.
    - Las partidas que jugaste, jugada a jugada, con sus resultados y ratings.
    - Tus puntuaciones del Cruce del día.
    - Los torneos en los que te anotaste o que organizaste, a quién invitaste a tu equipo, y tus títulos.
    - Lo que pediste con `/avísame`, tus últimos avisos y tus pedidos de asiento.
    Nunca leo ni guardo lo que se escribe en el chat. Cada servidor ve solo sus mesas y sus posiciones. Tu puntuación del día y tu racha se ven en cada servidor donde usaste `/diario`.
    `/olvídame` borra tu nombre, tus ajustes, tus posiciones y tus títulos en todas partes. Tus partidas quedan para las demás personas, con un id anónimo.
    Quedan los mensajes ya publicados, que siguen mostrando tu nombre; las palabras con las que cortaste el mazo; marcas cifradas que mantienen los límites diarios y una exclusión de las posiciones o de un torneo; y las copias de seguridad anteriores.
    Las mesas, los nombres y las posiciones de un servidor se borran 30 días después de que me quite.
forget-question =
    { "**" }¿Borro lo que guardé sobre ti, en todos los servidores?** Abandonas tus partidas en curso, te retiras de los torneos (con todo tu equipo, si ya empezaron) y pierdes tus ajustes, tus posiciones, tus títulos y tu racha diaria. No se puede deshacer.
    { "**" }Lo que queda:** los mensajes ya publicados, que siguen mostrando tu nombre; tus partidas pasadas, con un id anónimo; las palabras con las que cortaste el mazo; marcas cifradas que mantienen los límites diarios y una exclusión de las posiciones o de un torneo; y las copias de seguridad anteriores.
button-forget = Olvídame
forgotten = Listo. Ya te olvidé.

## Finding a table

tables-mine = Tus mesas
tables-none = No estás en ninguna mesa aquí.
tables-lobbies = Salas abiertas
tables-your-turn = tu turno
tables-away = estás ausente
tables-lost = su canal está fuera de alcance
tables-playing = en curso
tables-lobby = { $taken } de { $seats } asientos ocupados
tables-held = tienes un asiento reservado
which-table = Estás jugando en varias mesas. ¿Cuál?
select-table = Abrir tu mano en…
rematch-open = La revancha es en { $link }. Ya tienes tu asiento.
table-moved = La mesa se mudó aquí.

## Rules

rules-which = ¿Qué juego?
rules-page = Página { $page } de { $pages }
rules-order = Orden de las cartas
select-game = Juego
button-previous = Anterior
button-next = Siguiente

## Each player's settings

language-name = Español
settings-title = Tus ajustes
settings-about = Valen en todos los servidores.
language-automatic = Idioma: el de Discord
language-chosen = Idioma: { $language }
deck-chosen = Baraja: { $deck }
deck-classic = Clásica
deck-classic-about = Como una baraja de verdad.
deck-large = Índice grande
deck-large-about = Números enormes y cuatro colores que no se confunden, incluso con daltonismo.
deck-folk = Popular
deck-folk-about = Con aire de grabado en madera.
deck-night = Noche
deck-night-about = Para pantallas oscuras.
deck-about = Tu mano usa esta baraja, y también las mesas que abras.
pack-french = Palos franceses
pack-spanish = Palos españoles
alerts-mention = En mi turno: mencióname
alerts-dm = En mi turno: envíame un MD
alerts-dm-about = Si tienes los MD cerrados, te menciono.
alerts-off = En mi turno: sin aviso
switch-confirm = Tocar dos veces para jugar una carta
switch-confirm-about = Por si se te escapa el dedo.
switch-autoplay = Jugar por mí cuando tenga una sola jugada
switch-autoplay-about = Tras una espera variable. Aun así, el tiempo puede delatar que no tenías opción.
switch-answers_calls = Yo contesto los cantos si mi pareja es un bot
switch-answers_calls-about = Cuando el canto le toca a un bot de tu lado, decides tú.
switch-text_only = Solo texto
switch-text_only-about = Sin imágenes y con cada carta en palabras. Ideal con lector de pantalla.
select-language = Idioma
select-deck = Baraja
select-alerts = Avisos
select-preferences = Más ajustes: ninguno elegido

## For those who manage the server

setup-title = Configuración del servidor
setup-channels-any = Se pueden abrir mesas en cualquier canal.
setup-channels = Se pueden abrir mesas en { $channels }.
setup-season = Esta es la temporada { $number }.
setup-left-out = Fuera de las posiciones: { $names }
setup-language-automatic = Idioma de las mesas: el de quien las abre
setup-threads-on = Cada mesa juega en su propio hilo
setup-threads-off = Las mesas juegan en el canal
select-threads = Hilos
select-channels = Elige los canales que admiten mesas
select-left-out = Quita a alguien de las posiciones, o haz que vuelva
button-any-channel = Cualquier canal
button-shut = Cerrar una mesa
button-void = Anular un resultado
button-season = Nueva temporada
button-export = Exportar clasificación
button-by-number = Escribir su número
select-any-table = Mesa
form-number = Número de la mesa
shut-which = ¿Qué mesa hay que cerrar, sin resultado?
shut-question = ¿Cerrar **{ $table }** sin resultado?
shut-done = Se cerró **{ $table }**.
void-which = ¿Qué resultado hay que anular?
void-question = ¿Anular el resultado de **{ $table }**? Las posiciones y los ratings quedarán como si nunca se hubiera jugado. No se puede deshacer.
void-done = Se anuló el resultado de **{ $table }**.
season-question = ¿Empezar la temporada { $number }? Las victorias y derrotas parten de cero, los ratings se conservan y las temporadas anteriores siguen en `/posiciones`.
season-done = Empezó la temporada { $number }.
export-done = Todas las temporadas y el total histórico, de cada juego. Abre el .xlsx en Excel u otra hoja de cálculo; el .csv es para programas.

## Replays

replay-step = Repetición · mano { $deal } de { $deals } · paso { $step } de { $steps }
replay-own = Como la vi yo
replay-spectator = Como la vio el público
replay-open = Con todas las cartas a la vista
select-eyes = Punto de vista
button-previous-deal = Mano anterior
button-next-deal = Mano siguiente
record-about = La partida entera, con su semilla. `trucobot verify ARCHIVO` comprueba el hash, cada mano y cada jugada.
