## /play and challenges. `menu-challenge` is in a member's menu, and is at most 32 characters.

command-play = jugar
command-play-about = Busca partida: únete a una mesa, abre una o desafía a alguien
menu-challenge = Desafiar
argument-against = contra
argument-against-about = Desafía a esta persona
argument-and_against = y_contra
argument-and_against-about = Su pareja, para desafiar a dos
argument-partner = pareja
argument-partner-about = Tu pareja en un desafío; si no, un bot
play-opened = Tu mesa está abierta: { $table }.
play-seated = Tienes asiento en { $table }.
play-starts-itself =
    { $count ->
        [one] Empieza cuando se siente { $count } persona más.
       *[other] Empieza cuando se sienten { $count } personas más.
    }
play-host-starts = Empieza cuando lo decida quien la abrió.
play-you-start = Empieza cuando tú decidas.
button-start-now = Jugar ya, con bots
button-computers-instead = Salir y jugar con bots
lobby-starts-itself = Empieza sola cuando se llene.
lobby-challenge = Un desafío: empieza cuando todos acepten, y vence { $time }.
challenge-sent = Tu desafío está en { $table }. Tus cartas llegan cuando lo acepten.
challenge-rival = { $mention }, { $name } te desafía: { $table }.
challenge-partner = { $mention }, { $name } te quiere de pareja en un desafío: { $table }.
button-accept-challenge = Aceptar
button-decline-challenge = Rechazar
challenge-twice = Un desafío necesita personas distintas: no puedes nombrarte a ti, ni a nadie dos veces.
challenge-whom = Indica también a quién desafías, con la opción **{ argument-against }**.
challenge-no-pairs = Ese juego no se juega en parejas.
challenge-not-yours = Este desafío es para otra persona.

## Being called to a lobby

command-call-me = avísame
command-call-me-about = Recibe una mención cuando falte gente en una mesa de tu juego
calling-ask = ¿Te menciono cuando falte gente en una mesa de aquí? Elige tus juegos y por cuánto tiempo.
calling-until = ✅ Te aviso para estos juegos. Eso termina { $time }.
calling-always = ✅ Te aviso para estos juegos hasta que me digas basta.
calling-about = Como mucho { $count } veces al día, cuando una mesa llame a jugar.
calling-muted = Tus avisos están apagados en `/ajustes`, así que no te llegará ninguno.
calling-role = En este servidor, las mesas donde falta gente mencionan a { $role }. Toma ese rol para recibir el aviso.
button-call-me-hours = Por { $count } horas
button-call-me-always = Siempre
button-stop-calls = No me avises más
calls-stopped = Ya no te aviso en este servidor. `/avísame` lo vuelve a activar.
button-call = Llamar a jugar
calling-text =
    { $count ->
        [one] A { $name } le falta { $count } persona en { $table }.
       *[other] A { $name } le faltan { $count } personas en { $table }.
    }
calling-sent = El aviso ya salió.
called-already = Ya se llamó a jugar a esta mesa.
nobody-to-call = Ahora no hay a quién llamar para este juego. La gente se anota con `/avísame`.
limit-role-calls = Ya se llamó al rol { $limit } veces en un día, que es el límite.

## Taking a computer's seat

button-ask-seat = Pedir asiento
seat-which = Puedes tomar el asiento de un bot en { $table }, si su gente acepta. Esta partida no cambia tu rating.
select-seat = Pedir el asiento de…
seat-beside = { $name }, pareja de { $partners }
seat-asked = Ya pregunté en la mesa. El asiento es tuyo cuando todos acepten.
seat-question = { $name } pide entrar en { $table }, en el asiento de { $seat }.
seat-awaiting = Falta que acepte: { $names }
button-seat-yes = Que entre
button-seat-no = En esta no
seat-given = { $name } tomó el asiento de un bot.
seat-refused = La mesa sigue esta partida sin { $name }.
seat-yours = { $mention }, ya tienes tu asiento en { $table }.
seat-unrated = Esta partida no cambia tu rating.
seat-gone = Ese asiento ya no está libre.
seat-not-your-say = Solo pueden responder quienes juegan en esta mesa.
seat-request-over = Este pedido de asiento ya venció.
seat-asked-already = Ya lo pediste, y la mesa todavía no responde.
seat-was-refused = La mesa dijo que no para esta partida. `/jugar` te busca otra.
limit-seat-requests = Eso mencionaría a alguien de esta mesa más de lo permitido en un día. `/jugar` te busca otra.

## What a manager chooses about them

button-outreach = Avisos y resumen
outreach-no-role = El aviso de una sala menciona a quienes lo pidieron con `/avísame`.
outreach-role = El aviso de una sala menciona a { $role }.
select-call-role = Mencionar un rol en su lugar
button-no-call-role = Sin rol
role-is-everyone = Un aviso no puede mencionar a todos. Elige un rol que la gente tome por su cuenta.
role-not-mentionable = No puedo notificar a ese rol. En sus ajustes, permite que cualquiera lo mencione y elígelo de nuevo.
outreach-no-summary = No se publica un resumen semanal.
outreach-summary = El resumen semanal sale en { $channel } al empezar el lunes (UTC), igual que el podio de cada temporada.
button-summary-on = Publicarlo en este canal
button-summary-off = Quitar el resumen
