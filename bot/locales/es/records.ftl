# Spanish, model-written from en/records.ftl. No native speaker has checked it.

## `trucobot replay` and `trucobot verify`. $value is what the file holds, and $deal counts from 1.

record-seat = Asiento { $number }
record-deal = Mano { $number }
record-score = Marcador: { $score }
record-waiting = El registro termina aquí, a la espera de { $names }.
record-no-more-deals = El registro termina aquí, sin más manos.
record-verified = El hash, las manos ({ $deals }) y las jugadas ({ $moves }) son correctos. Comprueba que la sala mostró este hash: { $hash }
record-cuts = Comprueba también que mostró estos cortes, en este orden: { $words }
record-uncut = Nadie cortó el mazo, así que esto no prueba que el bot no eligiera su semilla.
record-unfinished = El registro se detiene antes de que alguien gane la partida.
fault-unreadable-file = No se puede leer el archivo: { $value }.
fault-too-big = El archivo es demasiado grande: el límite es { $value } MB.
fault-too-deep = El anidamiento es demasiado profundo: el límite es de { $value } niveles.
fault-encoding = El archivo no es texto en una codificación conocida. Guárdalo como UTF-8.
fault-not-json = El archivo no es JSON válido (línea:columna { $value }).
fault-not-object = Un registro debe ser un solo objeto JSON.
fault-repeated-key = La clave "{ $value }" aparece dos veces, con valores distintos.
fault-missing = El campo "{ $value }" falta o está vacío.
fault-wrong-type = El campo "{ $value }" tiene un valor de tipo incorrecto.
fault-newer-format = El registro tiene un formato más nuevo, { $value }. Actualiza Trucobot para leerlo.
fault-unknown-game = Juego desconocido: "{ $value }".
fault-unknown-option = Opción desconocida en este juego: "{ $value }".
fault-score-count = "score" necesita un número por cada bando: { $value } en total.
fault-impossible-score = Marcador imposible, { $value }: una partida de este juego no puede ir así.
fault-no-such-dealer = No existe el asiento { $value } para repartir.
fault-hand-count = La mano { $deal } se reparte a un número incorrecto de asientos: { $value }.
fault-hand-size = En la mano { $deal }, alguien tiene un número incorrecto de cartas: { $value }.
fault-outside-pack = En la mano { $deal }, la carta "{ $value }" no es de la baraja de este juego.
fault-dealt-twice = En la mano { $deal }, la carta { $value } se reparte dos veces.
fault-no-turn-up = La mano { $deal } necesita una carta en "turn_up".
fault-no-reshuffle = En la mano { $deal } se acabó el mazo, y el registro no tiene "reshuffles" para ella.
fault-wrong-reshuffle = En la mano { $deal }, el nuevo mazo no está formado por los descartes.
fault-illegal-move = Se rechaza la jugada { $move }, "{ $value }". { $why }
fault-wrong-hash = La semilla no coincide con el hash.
fault-wrong-dealer = Según la semilla y los cortes, no reparte primero el asiento { $value }.
fault-wrong-deal = La mano { $deal } no es la que dan la semilla y los cortes. Primera diferencia: { $value }.
fault-wrong-stock = En la mano { $deal }, el nuevo mazo no es el que dan la semilla y los cortes.
fault-wrong-result = El marcador del registro no es el que dan sus jugadas: { $value }.
fault-unplayed-deal = La mano { $deal } está en el registro, pero las jugadas no llegan a ella.
fault-option-seats = La opción "{ $value }" no se puede jugar con este número de asientos.
fault-option-value = La opción "{ $value }" no se ofrece. Los valores posibles son { $allowed }.
fault-outside-clean-pack = En la mano { $deal }, la carta { $value } no es de la baraja limpia.
fault-stock-size = La mano { $deal } necesita un "stock" de { $value } cartas.
