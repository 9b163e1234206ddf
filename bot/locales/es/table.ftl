# Spanish, model-written from en/table.ftl. No native speaker has checked it.

## Names

computer-name = Bot { $number }
player-name = Persona { $number }
nameless = Alguien
table-title = { $game } · #{ $number }
table-title-practice = Práctica de { $game } · #{ $number }
table-title-daily = { $game } del día · { $day }
and-more = y { $count } más
colon = :

## The lobby

seat-empty = asiento libre
seat-held = { $name } (asiento reservado)
seat-host = { $name } (organiza)
seats = { $count } asientos
lobby-team = **Pareja { $number }:** { $names }
lobby-pace = { $pace }
lobby-level = Bots: nivel { $level }
lobby-about = Empezar llena con bots los asientos libres y reservados. Esta sala cierra { $time }.
lobby-open-record = **Registro abierto:** al terminar la partida se muestran todas las cartas. El hash de la semilla es { $hash }
lobby-cut = { $name } cortó el mazo con { $word }
pace-live = En vivo: 90 segundos por turno
pace-casual = Casual: 10 minutos por turno
pace-relaxed = Con calma: 24 horas por turno
level-easy = fácil
level-medium = medio
level-hard = difícil
deal-limit =
    { $count ->
        [0] Sin límite de manos
       *[other] Hasta { $count } manos
    }
deals-each = Manos por persona: { $count }
options-about = Solo tú ves estas opciones. La sala muestra cada cambio al instante.
option-signals = Se juega con señas
option-signals-about = Muestra tu mejor carta a tu pareja, en secreto.
option-must_beat = Es obligatorio matar
option-must_beat-about = Mata las cartas de la mesa si puedes, y juega triunfo si no tienes del palo.
option-contract_scoring = Solo suma la puja
option-contract_scoring-about = Quien pujó se anota la puja si cumple; si no, se la anota la otra pareja.
option-all_play_first = Primera mano obligada
option-all_play_first-about = Nadie puede pasar en la primera mano.
option-all_play_on_ace = Mano obligada con un as de muestra
option-all_play_on_ace-about = Nadie puede pasar cuando la muestra es un 1.
option-open_record = Registro abierto
option-open_record-about = Cualquiera puede comprobar el reparto. Al final se ven todas las cartas, aun las no jugadas.
select-style = Estilo
select-seats = Asientos
select-pace = Ritmo
select-level = Bots
select-switches = Reglas de la mesa: ninguna elegida
select-deals = Número de manos
select-partner = Elige tu pareja
select-remove = Quitar a alguien
select-invite = Invita a gente y resérvale asiento
button-join = Unirme
button-leave = Salir
button-start = Empezar
button-practice = Practicar
button-computer = Añadir bot
button-options = Opciones
button-cancel = Cerrar la sala
button-deck = Baraja
button-cut = Cortar
form-cut = Corta el mazo
form-cut-word = Cualquier palabra, con letras y números
cut-done = Cortaste el mazo. La sala muestra tu palabra.
notice-invited = { $mention }, tienes un asiento reservado en **{ $table }**.

## The table and the panel

button-my-hand = Mis cartas
button-next-hand = Mano siguiente
button-last-hand = Última mano
button-back = Volver a mi asiento
button-rules = Reglas
button-refresh = Actualizar
button-more = Más
button-signal = Seña
button-hint = Pista
button-move-here = Traer la mesa aquí
button-settings = Ajustes
button-resign = Abandonar
button-call-stand-in = Llamar al suplente
button-never-mind = Mejor no
button-confirm = ¿{ $label }? Toca otra vez
button-down = Tapar: { $card }
button-blind = Carta { $number }
button-pass = Paso
button-stay = Entro
button-keep = Quedarme las tres
button-discard = Descartar { $cards }
button-discard-all = Cambiar las tres
button-evenly = Partes iguales
button-all-on = Todo a la { $pot }
button-other-split = Otro reparto
select-higher-bid = Una puja más alta
select-discards = Elige qué cartas cambiar
form-split = Reparte { $amount } fichas
line-your-cards = Tus cartas: { $cards }
line-cards-of = Cartas de { $name }: { $cards }
status-turn = Turno de **{ $names }**
status-your-turn = 👉 **Te toca**
status-deadline = { $turn } · ⏳ { $time }
status-next-deal = La mano siguiente se reparte { $time }.
status-paused = **En pausa:** no queda nadie. Si nadie vuelve, la mesa cierra { $time } y pierde el lado que se fue primero.
status-stand-ins =
    { $count ->
        [1] Un bot juega por { $names }.
        [2] Hay bots jugando por { $names }.
       *[other] Hay bots jugando por { $count } personas.
    }
status-pace-vote = Se propone otro ritmo ({ $pace }): { $votes } de { $needed } a favor. Responde en **Más**, junto a tus cartas.
status-stand-in-vote = Llamar al bot suplente: { $votes } de { $needed } a favor. Responde en **Más**, junto a tus cartas.
prompt-iron = Mano de hierro: nadie ve sus cartas. Elige una por su posición.
prompt-own-envido = Tu envido: **{ $count }**
prompt-own-flor = Tu flor: **{ $count }**
prompt-for-partner = Te toca contestar este canto por tu pareja.
prompt-bidding = Puja o pasa.
prompt-naming = Ganaste la subasta: elige el triunfo.
prompt-first-card = **Tu primera carta marca el triunfo.**
prompt-splitting = Te toca pagar tu lulo de **{ $amount }**. Repártelo entre los tres pozos.
prompt-staying = Entra o pasa. Si entras y no haces baza, debes **{ $amount }**.
prompt-exchanging = Quédate con tus cartas o cambia alguna. Si cambias las tres, robas cuatro.
prompt-throw-one = Toca la carta que descartas.
prompt-lost = No pude escribir en el canal de esta mesa, así que sus relojes están parados. Antes de 30 días, usa `/mano` en un canal donde pueda escribir, aunque sea el mismo, y llévala allí.
recap = **Desde tu última jugada**
recap-earlier = ({ $count } más antes, sin mostrar)
panel-asleep = Esta mano dejó de actualizarse. Toca para ponerla al día.
more-about = El ritmo cambia cuando toda la mesa elige el mismo. Si alguien hace esperar a la mesa { $minutes } minutos, el resto puede acordar llamar al bot suplente.
pace-voted = Anotado. El ritmo cambiará cuando toda la mesa elija el mismo.
pace-now = El ritmo queda así: { $pace }.
stand-in-voted = Anotado. El bot suplente entra cuando el resto esté de acuerdo.
stand-in-called = Entró el bot suplente.
resign-question = ¿Abandonar **{ $table }**? Cuenta como derrota y no podrás volver. Quien esté de tu lado puede seguir.
resign-question-practice = ¿Terminar **{ $table }**? La práctica no cuenta.
resign-question-daily = ¿Abandonar **{ $table }**? Vale 0 puntos, y no hay segundo intento.
resigned = Abandonaste.
dismissed = No se cambió nada.
no-summary = Aún no terminó ninguna mano.
in-thread = Esta mesa juega en { $thread }.
notice-turn = { $mention }, te toca en **{ $table }**. El tiempo se acaba { $time }.

## The end

result-winners =
    { $count ->
        [one] ¡Gana { $names }!
       *[other] ¡Ganan { $names }!
    }
result-shared = ¡{ $count } personas comparten la victoria!
result-footer =
    { $deals ->
        [one] { $deals } mano
       *[other] { $deals } manos
    }
result-resigned = Abandono: { $names }.
result-called = Esta partida no cuenta para: { $names }.
result-ratings = **Ratings:** { $changes }
result-debts = Se descontaron los lulos sin pagar: { $debts }.
ending-played = La partida se jugó hasta el final.
ending-resigned = La partida terminó por abandono.
ending-forfeited = Nadie volvió. Pierde quien se fue yendo atrás o, si no, el lado que se fue primero.
ending-cancelled = Esta sala se canceló.
ending-expired = Esta sala cerró porque la partida nunca empezó.
ending-shut = Alguien que gestiona el servidor cerró esta mesa, sin resultado.
ending-abandoned = Esta mesa cerró tras 30 días fuera de alcance, sin resultado.
button-rematch = Revancha
button-new-teams = Otras parejas
button-replay = Repetición
button-record = Descargar registro
