# Spanish, model-written from en/refusals.ftl. No native speaker has checked it.

## Why a request changed nothing

not-started = Esta mesa aún no empezó.
not-seated = No tienes asiento en esta mesa.
table-over = Esta mesa ya terminó.
not-finished = Esta partida aún no terminó.
already-started = Esta partida ya empezó.
host-only = Solo quien organiza la mesa puede hacer eso.
table-full = No hay asientos libres.
too-many-guests = No se invitó a nadie: solo hay lugar para { $count }.
already-seated = Ya tienes un asiento aquí.
seats-changed = Los asientos cambiaron. Abre las opciones de nuevo.
bad-choice = Esa no es una de las opciones.
too-few-seats = Hay { $count } asientos ocupados. Quita a alguien primero.
no-cutting = Solo se puede cortar el mazo con registro abierto.
no-record = Solo una mesa con registro abierto muestra todas las cartas.
bad-cut = Corta con una palabra de hasta { $limit } letras y números.
practice-alone = La práctica es para una persona contra bots.
practice-only = Las pistas son para tu turno en una mesa de práctica.
no-bots = Otros bots de Discord no pueden jugar. Usa **Añadir bot**.
you-resigned = Abandonaste esta partida.
take-seat-first = Figuras como ausente. Toca **Volver a mi asiento** para jugar.
stale = La mesa ya había avanzado, así que ese toque no hizo nada. Tu mano ya está al día.
already-dealt = La mano siguiente ya se repartió.
nobody-to-replace = La mesa no espera a nadie más.
too-soon-for-stand-in = Se puede llamar al bot suplente cuando alguien hace esperar a la mesa { $minutes } minutos.
not-lost = Esta mesa no necesita mudarse.
table-corrupt = Los datos de esta mesa están dañados. La aparté y avisé a quien administra el bot.
no-such-table = No encuentro esa mesa aquí.
no-tables = No tienes partidas en curso aquí. Abre una mesa con `/truco`, `/cruce`, `/touti` o `/toruro`.
limit-person = Puedes estar en { $limit } mesas como máximo por servidor. Termina o deja alguna primero: las ves con `/mesas`.
limit-channel = En un canal caben hasta { $limit } mesas, y este está lleno. Prueba en otro canal.
limit-server = En un servidor caben hasta { $limit } mesas, y este está lleno.
limit-clicks = Son más de { $limit } toques por segundo. Espera un momento.
no-result = Esa mesa no tiene resultado que anular.
too-old-to-void = Ese resultado es demasiado antiguo para anularlo: desde entonces hubo { $limit } partidas de ese juego.
bad-number = Escribe el número de la mesa, por ejemplo 12.
daily-used = Ya usaste el intento de hoy. El próximo abre a medianoche UTC.
already-shared = Ya compartiste esta puntuación aquí.
unknown-button = No conozco ese botón o comando. Prueba `/mano` o `/ayuda`.
not-saved = No pude guardarlo, así que no pasó nada: no se hizo ninguna jugada. Inténtalo de nuevo en un momento.
not-confirmed = Perdí el contacto con la base de datos justo al guardar, así que todavía no sé si contó. Los relojes están parados, y la mesa mostrará cómo quedó en cuanto vuelva.
busy = Ahora tengo demasiado trabajo, así que no pasó nada. Inténtalo de nuevo en unos segundos.
went-wrong = Algo falló de mi lado. Usa `/mano` para ver cómo está tu mesa.
upload-refused = Discord no me deja enviar archivos en este servidor ahora.
server-only = Eso solo funciona en un servidor.
managers-only = Eso requiere el permiso **Gestionar servidor**.
wrong-channel = Aquí no se pueden abrir mesas. Prueba en { $channels }.
missing-permissions = Necesito más permisos en este canal: **{ $permissions }**. Quien gestiona el servidor puede darlos en los ajustes del canal.

## Discord's own names for its permissions

permission-view_channel = Ver canal
permission-send_messages = Enviar mensajes
permission-attach_files = Adjuntar archivos
permission-create_public_threads = Crear hilos públicos
permission-send_messages_in_threads = Enviar mensajes en hilos
