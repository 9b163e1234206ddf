# Spanish, model-written from en/delivery.ftl. No native speaker has checked it.

notice-stand-in = { $mention }, como no estabas, un bot juega por ti en **{ $table }**. Si no vuelves, puedes perder la partida.
notice-paused = { $mention }, se acabó tu tiempo en **{ $table }** y no queda nadie jugando. Si nadie vuelve, la partida cierra { $time }.
notice-last-call = { $mention }, último aviso: **{ $table }** cierra { $time } si nadie vuelve, y puedes perder por abandono.
lobby-stranded = No puedo escribir en el canal de la sala **{ $table }**. Volverá cuando pueda, o puedes trasladarla.
panel-in-thread = Tu mesa está en { $thread }. Toca **Mis cartas** allí para jugar junto a ella.
not-a-member = Me añadieron a este servidor solo con mis comandos, así que no puedo publicar una mesa. Quien gestiona el servidor puede arreglarlo [invitándome como bot]({ $link }).
not-in-thread = No puedo escribir en este hilo privado hasta que me añadan. Menciona a { $bot } aquí y vuelve a intentarlo.
locked-thread = Este hilo está bloqueado, así que no puedo publicar una mesa. Usa otro canal o pide a un moderador que lo desbloquee.
