## Torneos. Un «duelo» es el encuentro de dos lados, a una o varias partidas.

command-tournament = torneo
command-tournament-about = Mira los torneos y campeones de este servidor, u organiza uno
ending-called-off = El torneo ya no necesita esta mesa, así que cerró sin resultado.
permission-manage_roles = Gestionar roles
permission-create_events = Crear eventos

## Nombres

cup-title = Torneo { $number }
cup-computer = Bot
cup-computers = Bots
cup-nobody = nadie
cup-more = y { $count } más
cup-minutes = { $count } minutos
cup-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
cup-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
cup-format-single = Eliminación directa
cup-format-double = Doble eliminación
cup-format-robin = Todos contra todos
cup-format-swiss = Sistema suizo
cup-format-heats = Mesas clasificatorias
cup-length-1 = Una partida
cup-length-3 = Al mejor de tres
cup-length-5 = Al mejor de cinco
cup-length-heats = { $count } partidas por mesa
cup-round-main = Ronda { $number }
cup-round-quarter = Cuartos
cup-round-semi = Semifinales
cup-round-final = Final
cup-round-third = Tercer puesto
cup-round-winners = Ganadores { $number }
cup-round-losers = Perdedores { $number }
cup-round-decider = Segunda final
cup-tie = { $round }, duelo { $number }
cup-heat = { $round }, grupo { $number }
cup-status-entry = inscripción abierta
cup-status-check-in = confirmación abierta
cup-status-running = en juego
cup-status-paused = en pausa
cup-status-finished = terminado
cup-status-cancelled = cancelado

## /torneo y su formulario

cup-hub = Torneos
cup-none = No hay ninguno en marcha. Elige un juego abajo para crear un torneo en este canal.
cup-none-ask = No hay ninguno en marcha. Quien gestiona el servidor puede crear un torneo aquí.
cup-managers = Solo puede organizar quien gestiona el servidor, salvo que elijas un rol.
cup-organisers = Puede organizar quien gestiona el servidor, y también: { $roles }
select-cup-open = Abrir un torneo
select-cup-new = Nuevo torneo: elige el juego
select-cup-organisers = Roles que pueden organizar
form-cup-rules = Reglas de la mesa
form-cup-format = Formato
form-cup-length = Duración de cada duelo
form-cup-pace = Ritmo
form-cup-start = Cuándo empieza
form-cup-name = Nombre del torneo
cup-start-about = Una espera (45m, 2h, 3d) o una hora con su zona (20:30 Buenos Aires, 2027-03-05 20:30 UTC-3)
cup-format-single-about = Quien pierde queda fuera. Se juega por el tercer puesto.
cup-format-double-about = Quien pierde dos veces queda fuera.
cup-format-robin-about = Cada uno juega con todos los demás. Mejor para pocos.
cup-format-swiss-about = Pocas rondas, contra rivales con tantas victorias como tú. Nadie queda eliminado.
cup-format-heats-about = Pasan los mejores de cada mesa, hasta que queda una sola.
cup-pace-live = De una sentada, con confirmación previa y 5 minutos para llegar a cada mesa.
cup-pace-casual = A lo largo de un día, con 30 minutos para llegar a cada mesa.
cup-pace-relaxed = A lo largo de varios días, con un plazo para cada ronda.
button-cup-again = Volver al formulario
cup-created = La inscripción está abierta. Puedes cambiar esto hasta que empiece, o dejarlo así.
cup-settings-about = Puedes cambiar esto hasta que empiece.
cup-role = Los campeones recibirán { $role }.
cup-places = Cupos: { $count }
cup-places-teams = Cupos: { $count } equipos
select-cup-places = Cupos
select-cup-switches = Extras
select-cup-role = Un rol para los campeones
switch-cup-by_rating = Armar equipos por rating
switch-cup-by_rating-about = Con quienes se anotan solos se arman equipos parejos, y no al azar.
switch-cup-computers = Completar con bots
switch-cup-computers-about = Acompañan a quien quede solo, y juegan donde alguien quedaría libre.
switch-cup-weekly = Repetir cada semana
switch-cup-weekly-about = Al terminar, se abre la inscripción para el mismo día y hora.
switch-cup-listed = Publicarlo en los eventos del servidor
switch-cup-listed-about = Necesita el permiso Crear eventos.
button-cup-name = Ponerle nombre

## El mensaje público

cup-starts = Empieza: { $date } ({ $time }).
cup-check-in-later = La confirmación abre { $minutes } minutos antes.
cup-check-in-open = **Hay que confirmar.** Solo juega quien tenga ✅. Todavía puedes anotarte: basta con confirmar.
cup-weekly = Se repite cada semana.
cup-entered = **Participantes: { $count } de { $limit }**
cup-waiting-list = **Lista de espera:** { $names }
cup-is-paused = ⏸️ **En pausa.** Las partidas en curso siguen, pero no se abren mesas ni corren esperas o plazos.
cup-was-cancelled = Este torneo se canceló.
cup-under-way = Duelos en curso: { $count }
cup-round-of = Ronda { $number } de { $count }
cup-round-ends = { $round }: el plazo vence { $time }.
button-cup-enter = Anotarme
button-cup-check-in = Confirmar
button-cup-leave = Retirarme
button-cup-rules = Cómo funciona
button-cup-organise = Organizar
button-cup-mine = Mi partida
button-cup-watch = Mirar
button-cup-bracket = Resultados
button-cup-export = Exportar
button-cup-hall = Salón de campeones

## El cuadro

cup-page = Página { $number } de { $count }
cup-bye = libre
cup-mark-absent = NP
cup-column-record = G–P
cup-column-opposition = Riv
cup-won = { $name } (ganó)
cup-opposition = victorias de sus rivales: { $count }
cup-out = ya no juega
button-cup-text = Como texto
button-cup-picture = Como imagen

## Cómo funciona

cup-how-single = Quien pierde un duelo queda fuera. Quienes pierden las semifinales juegan por el tercer puesto.
cup-how-double = Quien pierde un duelo pasa a la llave de perdedores; si pierde otro, queda fuera. Si el lado invicto pierde la final, se juega una segunda.
cup-how-robin = Cada lado juega una vez contra cada uno de los demás.
cup-how-swiss = En cada ronda te toca un lado con tantas victorias como tú, o lo más parecido posible, y nunca el mismo dos veces. Si el número es impar, uno de los últimos queda libre, lo que cuenta como victoria; nadie queda libre dos veces.
cup-how-heats = Pasa la mejor mitad de cada mesa, o más si caben en la final, hasta que queda una sola. Con varias partidas, sumas un punto por cada persona que termina detrás de ti; la última partida desempata.
cup-how-tie-breaks = Va primero quien tiene más victorias. Desempatan las victorias de los rivales (Riv), luego los duelos entre los empatados, luego las partidas ganadas menos las perdidas, y luego la siembra.
cup-how-at-random = Quienes se anotan solos forman equipo al azar.
cup-how-by-rating = Quienes se anotan solos forman equipo por rating: el más alto con el más bajo.
cup-how-seeds = La siembra sale de los ratings de este servidor.
cup-how-left-out = Si no alcanza para equipos completos, quedan fuera los últimos que se anotaron solos.
cup-how-computers = Los bots ocupan los lugares que sobran; si se cruzan entre ellos, pasa el mejor sembrado.
cup-how-wait = Te menciono cuando tu duelo está listo, y se reparte cuando todos tocaron **Aquí estoy**. El lado que no está completo en { $wait } pierde por no presentarse (NP), igual que el de alguien que deja todas sus jugadas al suplente. A la segunda vez, queda fuera.
cup-how-neither = Si no viene ningún lado, o todos abandonan la mesa, pierden los dos, y en una eliminatoria los dos quedan fuera.
cup-how-rounds = Cada ronda tiene un plazo de al menos { $span } desde que abre.
cup-how-limit = Un duelo puede durar { $span }.
cup-how-late = Entonces lo gana el lado con más partidas ganadas; si no, el que va adelante en la mesa; si no, el que no se está haciendo esperar. El lado que gastó la mayor parte de ese tiempo, el triple que los demás, queda último aunque vaya ganando.

## Inscripción

cup-you-are-in = Tienes lugar en **{ $title }**.
cup-you-wait = **{ $title }** está completo: tienes el número { $number } en la lista de espera. Subes si alguien se retira o no confirma.
cup-checked-in = Ya confirmaste. ✅
cup-will-call = Te mencionaré cuando haya que confirmar.
cup-your-side = Tu equipo: { $side }
cup-no-partner = Pide a alguien que juegue contigo, o no hagas nada y te tocará con otra persona.
cup-you-asked = Falta que responda: { $names }
select-cup-partner = Invitar a mi equipo
cup-asked = { $mention }, { $name } te pide que juegues en su equipo en **{ $title }**.
button-cup-accept = Aceptar
button-cup-decline = Rechazar
cup-declined = Rechazaste la invitación.
cup-check-in-call = 🏆 **{ $title }** empieza { $time }. Confirma, o pierdes tu lugar.
cup-you-left = Te retiraste.
cup-ask-withdraw = ¿Te retiras? Tu lado pierde todos los duelos que le quedan, y no puede volver.

## En juego

cup-call = El duelo está listo. Toca **Aquí estoy**: la espera termina { $time }.
cup-call-about = Se reparte cuando llegan todos. El lado que no llega, pierde.
button-cup-here = Aquí estoy
button-cup-look-again = Volver a mirar
cup-gathering = esperando a sus jugadores
cup-you-are-here = Ya estás. La mesa abre en cuanto llegue quien falta: { $names }.
cup-still-to-come = Falta que llegue: { $names }.
cup-wait-ends = La espera termina { $time }.
cup-tie-ends = El plazo de este duelo vence { $time }.
cup-next-tie = Sigue **{ $tie }**, contra { $sides }. Te mencionaré cuando esté listo.
cup-next-tie-unknown = Sigue **{ $tie }**. Te mencionaré cuando se sepa tu rival.
cup-next-round = La próxima ronda se arma cuando termine esta. Te mencionaré.
cup-nothing-left = No te quedan duelos por jugar.
cup-you-are-barred = Tu lado fue descalificado.
cup-your-place = Tu puesto: { $number } de { $count }.
cup-no-tables = Ahora no se está jugando ningún duelo.

## Organización

cup-organise-about = Cada acción pide confirmación y se anuncia en el canal.
cup-done = Hecho.
cup-is-lost = No puedo escribir en su canal, así que está en pausa. **Reanudar** lo continúa en el canal en el que estás.
button-cup-settings = Ajustes
button-cup-start = Empezar ya
button-cup-pause = Pausar
button-cup-resume = Reanudar
button-cup-extend = Dar más tiempo
button-cup-replace = Reemplazar a alguien
button-cup-disqualify = Descalificar
button-cup-correct = Corregir un resultado
button-cup-cancel = Cancelar el torneo
select-cup-extend = ¿Cuánto tiempo más?
select-cup-replace = ¿A quién hay que reemplazar?
select-cup-newcomer = ¿Quién entra en lugar de { $name }?
select-cup-disqualify = ¿A quién hay que descalificar?
select-cup-tie = ¿Qué duelo?
select-cup-winner = ¿Quién lo gana?
select-cup-through = ¿Qué { $count } pasan?
cup-nothing-to-pick = Todavía no hay nada para elegir.
cup-ask-start = ¿Cerrar la inscripción y empezar ya, con todos los que tienen lugar?
cup-ask-start-checked-in = ¿Cerrar la inscripción y empezar ya, solo con quienes confirmaron?
cup-ask-pause = ¿Pausarlo? Las partidas en curso siguen, pero no se abren mesas ni corren esperas o plazos.
cup-ask-resume = ¿Reanudarlo? Las esperas y los plazos siguen desde donde quedaron.
cup-ask-postpone = ¿Atrasar el comienzo { $span }?
cup-ask-extend = ¿Alargar { $span } todas las esperas y los plazos?
cup-ask-replace = ¿Poner a { $new } en lugar de { $name }? El lado conserva sus resultados, y si tiene una partida en curso, empieza de nuevo.
cup-ask-remove = ¿Sacar a { $name } de la lista? No podrá volver a anotarse.
cup-ask-disqualify = ¿Descalificar a { $sides }? Los duelos que quedan se dan por perdidos, y el puesto será el último. No se puede deshacer.
cup-ask-correct = ¿Dar **{ $tie }** a { $sides }? Los ratings no cambian.
cup-closes-table = Su mesa se cerrará.
cup-undoes-nothing = No se deshace ningún duelo posterior.
cup-undoes = **Duelos posteriores que se deshacen y se vuelven a jugar con quien corresponde: { $count }**
cup-ask-cancel = ¿Cancelarlo del todo? Sus mesas se cierran, nadie gana el título y deja de repetirse.

## Anuncios

cup-news-started = { $by } le dio comienzo.
cup-news-paused = { $by } lo puso en pausa.
cup-news-resumed = { $by } lo reanudó.
cup-news-postponed = { $by } atrasó el comienzo { $span }.
cup-news-extended = { $by } alargó { $span } todas las esperas y los plazos.
cup-news-replaced = { $by } puso a { $new } en lugar de { $name }.
cup-news-removed = { $by } sacó a { $name } de la lista.
cup-news-disqualified = { $by } descalificó a { $sides }.
cup-news-corrected = { $tie }: { $by } se lo dio a { $sides }.
cup-news-undone = Duelos posteriores deshechos: { $count }.
cup-news-cancelled = { $by } lo canceló.
cup-news-withdrew = Retiro de { $sides }.
cup-news-forfeit = { $tie }: derrota de { $sides }, por no presentarse.
cup-news-dropped = Fuera por faltar dos veces: { $sides }.
cup-news-stalled = { $tie }: la mayor parte del tiempo se fue esperando a { $sides }, y eso pesa más que el marcador.
cup-news-out-of-time = { $tie }: venció el plazo, y es para { $sides }.
cup-news-replay = { $tie }: su mesa cerró sin resultado, así que la partida se jugará de nuevo.
cup-news-void-replayed = { $tie }: se anuló una partida, que se jugará de nuevo.
cup-news-void-stands = { $tie }: se anuló una partida para los ratings. El resultado del duelo se mantiene, salvo que la organización lo corrija.
cup-news-left-out = No se pudo armar equipo para: { $names }. ¡Lo siento!
cup-news-too-few = Cancelado: no hubo suficiente gente.
cup-news-unplayed = Terminó sin campeón, porque no se jugó ningún duelo.
cup-news-no-role = No pude entregar el rol de campeones. Necesito **Gestionar roles** y un rol propio por encima de ese. El rol no debe permitir moderar ni organizar.
cup-news-no-listed = No pude publicarlo en los eventos del servidor. Necesito **Crear eventos**.

## El final

cup-podium = El podio de { $title }
cup-podium-about = { $game } · inscripciones: { $count }
cup-hall = Salón de campeones
cup-hall-empty = Aquí todavía nadie ganó un torneo.
cup-hall-most = Más títulos
cup-hall-latest = Los últimos
cup-titles = 🏆 Títulos: { $count } ({ $events })
cup-exported = Los puestos y los duelos de { $title }, para una hoja de cálculo.
cup-column-seed = Siembra
cup-column-tie = Duelo
cup-column-score = Marcador
cup-column-how = Decidido por
cup-decided-played = juego
cup-decided-forfeit = ausencia
cup-decided-ruled = organización
cup-decided-bye = libre
cup-decided-walkover = retiro

## Negativas

cup-unknown = No encuentro ese torneo.
cup-over = Ese torneo ya terminó.
cup-started = Ese torneo ya empezó: su inscripción y sus ajustes están cerrados.
cup-not-started = Ese torneo no ha empezado.
cup-changed = El torneo cambió desde que lo miraste. Abre **Organizar** de nuevo.
cup-organisers-only = Solo puede hacerlo quien gestiona el servidor, o tiene un rol elegido para eso en `/torneo`.
cup-too-many = Un servidor puede tener { $limit } torneos a la vez.
cup-too-few = No hay suficiente gente para empezar.
cup-no-heats = Las mesas clasificatorias son para juegos de tres o más, sin equipos.
cup-bad-places = Este formato tiene de 2 a { $limit } cupos.
cup-two-values = Marca un solo puntaje o número de manos al que jugar.
cup-bad-start = No entiendo ese comienzo. Escribe una espera, como **45m**, **2h** o **3d**, o una hora con su zona, como **20:30 Buenos Aires** o **2027-03-05 20:30 UTC-3**.
cup-no-zone = Discord no me dice tu zona horaria. Después de la hora, pon la ciudad principal de tu zona o su diferencia, como **20:30 Montevideo** o **20:30 UTC-3**.
cup-start-range = Debe empezar dentro de entre { $minutes } minutos y { $days } días.
cup-needs-permission = Para eso necesito el permiso **{ $permission }**. Quien gestiona el servidor puede dárselo a mi rol.
cup-bad-role = Solo puedo dar un rol común que esté por debajo del mío.
cup-not-your-role = Solo puedes elegir un rol que podrías dar tú: hace falta **Gestionar roles** y un rol más alto.
cup-powerful-role = Elige un rol sin poderes: que no pueda moderar, gestionar el servidor ni organizar. La organización puede decidir quién lo gana.
cup-not-entered = No te anotaste en este torneo.
cup-not-playing = No tienes lugar en este torneo. La inscripción cerró al empezar, sin quienes seguían en espera o faltaron a la confirmación.
cup-full = El torneo y su lista de espera están llenos.
cup-banned = La organización te sacó de la lista de este torneo.
cup-team-full = Tu equipo está completo.
cup-has-partner = Esa persona ya tiene equipo.
cup-asked-already = Ya invitaste a esa persona.
cup-asked-enough = Puedes invitar a { $limit } personas por torneo.
cup-asked-today = No se invitó a nadie: tú o esa persona llegaron al límite diario de invitaciones sin respuesta. Puede anotarse e invitarte a ti.
cup-not-asked = Esa invitación no es para ti, o ya no vale.
cup-no-room-for-partner = El torneo está completo y no cabe nadie más. Prueba de nuevo si alguien se retira.
cup-no-tie = Ahora no tienes ningún duelo por jugar.
cup-no-such-entrant = Esa persona no está en el torneo.
cup-already-in = Esa persona ya está en el torneo.
cup-not-a-member = No encuentro a esa persona en este servidor.
cup-same-result = Ese ya es el resultado.
cup-fixed-pace = Las mesas de un torneo mantienen el ritmo que eligió la organización.
