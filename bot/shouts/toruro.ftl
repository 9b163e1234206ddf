# Toruro, in Spanish. Model-written: no native speaker has checked these.
# Each message is a moment, with one shout to a line. None may say anything about a hidden card.

stayed =
    ¡Entro, y que sea lo que sea!
    ¡Cuenten conmigo!
    ¡Al toro por los cuernos!
    ¡Yo no vine a mirar!
passed =
    Paso, y miro desde la barrera.
    Esta la dejo pasar.
    Paso. Diviértanse.
cabeza =
    ¡La cabeza es mía!
    ¡Empezamos con cabeza!
barriga =
    ¡Qué buena barriga!
    ¡Venga esa barriga!
cola =
    ¡Lo agarré por la cola!
    ¡La cola también cuenta!
swept =
    ¡El toro entero para mí!
    ¿Nadie? ¡Pues muchas gracias!
lulo =
    ¡Ay, qué lulo tan ácido!
    Apúntenmelo, que yo pago.
    ¡Me tocó lulo!
won-match =
    ¡Se acabó! Mil gracias.
    ¡Cuentas claras! ¿Otra?

## What a person can send.

send-luck = ¡Suerte a todos!
send-nice = ¡Bien jugado!
send-dare = ¡Que venga el toro!
send-wow = ¡Qué barbaridad!
send-oops = ¡Ay, metí la pata!
send-thanks = ¡Mil gracias!
send-fun = ¡Qué buen juego!

## The computers, seat by seat. Each key names an emblem.

nickname-coin = Oros
nickname-bull = Toro
nickname-fox = Zorro
nickname-owl = Búho
nickname-toucan = Tucán
nickname-puma = Puma
nickname-bear = Oso
nickname-duck = Pato
nickname-jaguar = Jaguar
nickname-sword = Espada
