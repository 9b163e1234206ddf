# The guided first hands. Their steps are in engine/coach/lessons.py.

command-learn = aprender
command-learn-about = Aprende un juego con una mano guiada, en privado
button-learn = Aprender un juego
lesson-offer = ¿Primera vez? `/aprender` te enseña en una mano.
lesson-which = ¿Qué juego? Juegas una mano guiada, y solo tú la ves.
lesson-title = { $game } · paso { $step } de { $steps }

## Truco

lesson-truco-order = Tú y quien está enfrente son un equipo, con tres cartas cada uno. Primero, **el orden de las cartas**: cuatro cartas le ganan a todo. Después vienen 3, 2, 1 y las demás, sin que importe el palo.
lesson-paulista-order = Tú y quien está enfrente son un equipo, con tres cartas cada uno. Primero, **el orden de las cartas**: se da vuelta una, y las del valor siguiente, las **manilhas**, le ganan a todo. Después vienen 3, 2, A y las demás, de cualquier palo.
lesson-uruguayo-order = Tú y quien está enfrente son un equipo, con tres cartas cada uno. Primero, **el orden de las cartas**: se da vuelta la muestra, y cinco de su palo, las **piezas**, le ganan a todo. Siguen las cuatro bravas, y luego 3, 2, 1 y las demás.
lesson-argentino-envido = Antes de tu primera carta puedes apostar **los tantos**: dos del mismo palo valen 20 más sus números. Tienes 28, buenos. Toca **{ $move }**.
lesson-uruguayo-envido = Antes de tu primera carta puedes apostar **los tantos**. Tu pieza vale 30, más tu 7: nada le gana a 37. Toca **{ $move }**.
lesson-truco-round = En cada **baza** todos juegan una carta, y gana la más alta. Dos bazas ganan la mano. Un 3 es fuerte: toca **{ $move }**.
lesson-truco-signal = La primera es tuya. Una **seña** le muestra a tu compañero tu mejor carta, en secreto y sin gastar turno. Toca **{ $move }**.
lesson-truco-call = Tienes la mejor carta de todas: **sube la apuesta**. Deben querer, subir más o entregar la mano. Toca **{ $move }**.
lesson-truco-answer = ¡Te subieron! Cualquiera puede **mentir**, y con malas cartas podrías no querer. Esta no la pierdes: toca **{ $move }**.
lesson-truco-top = Quien gana una baza sale en la siguiente. Con una más ganas la mano, y nada le gana a tu carta: toca **{ $move }**.
lesson-truco-score = Tu equipo **anota** lo apostado, y gana el primero en llegar a { $target }. ¿Una partida contra los bots, con pistas?

## Cruce and Touti

lesson-cruce-order = Tú y quien está enfrente son un equipo, y ganan cartas por sus **puntos**. Primero, **el orden en un palo**: el diez va segundo, por encima del rey. El número de la esquina es lo que vale cada carta.
lesson-cruce-bid = Una **puja** promete 33 puntos por escalón, y quien más puja elige el triunfo. Tienes cuatro de un palo: toca **{ $move }**.
lesson-cruce-marriage = Tu primera carta marca el **triunfo**, el palo que gana a los demás. Salir de la pareja marcada, un **matrimonio**, da 40 en triunfo. Toca **{ $move }**.
lesson-trick = En una **baza** hay que seguir el palo de salida, y la más alta se lleva los puntos. El as es la mayor: toca **{ $move }**.
lesson-lead-low = Tu compañero te cargó 10 puntos, viendo que la baza era tuya. Ahora suelta una carta que **no vale nada**: toca **{ $move }**.
lesson-cruce-trump = Salen con un as, y no tienes de ese palo. Entonces **debes fallar**, y hasta tu triunfo más bajo gana. Toca **{ $move }**.
lesson-the-rest = Las demás bazas son iguales. Toca **{ $move }** para que se jueguen solas y ver la cuenta.
lesson-cruce-score = Cada 33 completos **anotan** uno, pero quien no cumple su puja la pierde. Gana el primero en llegar a 11. ¿Una partida con pistas?
lesson-touti-order = Tú y quien está enfrente son un equipo, y ganan cartas por sus **puntos**. Primero, **el orden en un palo**: el 1 es la mayor, luego el 3. El número de la esquina es lo que vale cada carta.
lesson-touti-bid = Una **puja** promete que tu equipo hará esos puntos. Las cartas suman 120, y las tuyas son fuertes: toca **{ $move }**.
lesson-touti-trumps = Quien más puja elige el **triunfo**, el palo que gana a los demás. Elige el más largo: toca **{ $move }**.
lesson-touti-ghna = El 12 y el 11 de un palo son una **ghna**. Se canta cuando tu equipo hace baza: 40 en triunfo, o si no 20. Ahora suelta una sin valor: toca **{ $move }**.
lesson-touti-trump = No tienes del palo de salida, así que juegas lo que quieras. Hasta un **triunfo** bajo se lleva su 3, que vale 10. Toca **{ $move }**.
lesson-touti-score = Cada equipo **anota** lo que hizo, pero quien no cumple su puja la pierde. Gana el primero en llegar a 600. ¿Una partida con pistas?

## Toruro

lesson-toruro-order = Cada uno juega solo, con tres cartas, por tres pozos de fichas: uno por baza. Primero, **el orden en un palo**: el 1 es la mayor, luego el 3. Se da vuelta una carta, y su palo es el **triunfo**, que gana a los demás.
lesson-toruro-stay = Pasar es gratis. Si **entras** y no haces baza, debes los tres pozos. Tu 1 de triunfo es baza segura: toca **{ $move }**.
lesson-toruro-exchange = Puedes **cambiar** cartas, por si salen triunfos. Guarda tus dos ases: abre la lista de abajo y elige **{ $card }**.
lesson-toruro-trick = Robaste un triunfo. En una **baza** hay que seguir el palo, o si no fallar, y la mejor carta se lleva ese pozo. Toca **{ $move }**.
lesson-toruro-lead = El primer pozo es tuyo: ya no debes nada. Quien gana vuelve a salir, y **debe salir de triunfo** si tiene. Toca **{ $move }**.
lesson-toruro-last = Un triunfo mayor se llevó el segundo pozo. Sin triunfos en esta baza, gana la más alta del palo de salida: toca **{ $move }**.
lesson-toruro-score = Alguien no hizo baza y debe un **lulo**, que llena los próximos pozos. Gana quien termina con más fichas. ¿Una partida con pistas?
