## Table rules. Each has a label, a line of at most 100 characters, and a name in slash commands.

option-target = A { $value }
option-target-about = Los puntos con que se gana la partida.
argument-target = puntos
option-any_answers = Contesta cualquier rival
option-any_answers-about = El canto va para todo el otro equipo, y vale la primera respuesta.
argument-any_answers = contesta_cualquiera
option-clean_pack = Baraja limpia
option-clean_pack-about = Sin 4, 5, 6 ni 7. El Mineiro conserva sus manilhas.
argument-clean_pack = baraja_limpia
option-open_iron = Mano de hierro a la vista
option-open_iron-about = En la mano de hierro ves tus propias cartas.
argument-open_iron = hierro_a_la_vista
option-plain_ties = La parda es solo parda
option-plain_ties-about = Quien cantó truco no pierde la mano por empardar.
argument-plain_ties = parda_simple
option-no_flor = Sin flor
option-no_flor-about = Tres del mismo palo no son flor: las dos mejores cuentan para el envido.
argument-no_flor = sin_flor
option-falta_wins = La falta en malas gana el partido
option-falta_wins-about = Con los dos equipos en malas, la falta envido querida va por el partido. No rige a 15.
argument-falta_wins = falta_gana
option-drop_costs_envido = Irse al mazo paga el envido
option-drop_costs_envido-about = El equipo que se va al mazo cuando aún se podía cantar envido da 1 punto más.
argument-drop_costs_envido = mazo_paga_envido
option-pica_pica = Pica-pica
option-pica_pica-about = De a seis: en medio del partido, una mano sí y otra no son tres duelos mano a mano.
argument-pica_pica = pica_pica
option-two_clear = Se gana por dos
option-two_clear-about = Para ganar hay que sacarles además 2 puntos a los demás.
argument-two_clear = gana_por_dos
option-signals-off = Sin señas
option-all_play_first-off = Se puede pasar en la primera mano
option-deal_limit-about = Terminar tras este número de manos; 0 es sin límite.
argument-deal_limit = límite_de_manos

## The same at more length, for `/rules`. Each follows its rule's label and a colon.

rules-option-target = Los puntos con que se gana. Valen donde estas páginas den los habituales.
rules-option-any_answers = Cualquier rival que siga en la mano puede contestar un truco o un envido, y vale la primera respuesta. Si sube, contesta todo el otro equipo.
rules-option-clean_pack = Se sacan del 4 al 7. En el Paulista, con un 3 de muestra las manilhas son las Q; el Mineiro conserva el 4♣, el 7♥ y el 7♦.
rules-option-open_iron = En la mano de hierro ves tus cartas. Lo demás cambia según la mesa: aquí sigue sin cantos, cartas tapadas ni señas.
rules-option-plain_ties = { option-plain_ties-about }
rules-option-no_flor = Tres cartas del mismo palo no son flor. Su envido es 20 más las dos mejores.
rules-option-falta_wins = Mientras los dos equipos estén en malas, quien gana una falta envido querida gana el partido. Nunca a 15, ni en un duelo.
rules-option-drop_costs_envido = Si el último de un equipo se va al mazo en primera, sin flor, sin envido cantado y sin truco querido, el otro lado se anota 1 más.
rules-option-pica_pica = De a seis. Desde que quien va ganando tiene 5 hasta que le faltan 5, una mano sí y otra no son tres duelos con un solo reparto. Desde la mano, cada cual juega una mano entera contra quien tiene enfrente, sin señas, y suma para su equipo. Los detalles cambian según la mesa: aquí, en un duelo la falta vale 6.
rules-option-two_clear = { option-two_clear-about }

## Other numbers of seats, for `/rules`: a family's text, then a style's.

rules-title-sizes = Mesas de otro tamaño
rules-title-table-rules = Reglas que puede elegir la mesa
rules-title-this-table = Esta mesa
rules-table-intro = Si las páginas siguientes dicen otra cosa, aquí vale esto:
rules-truco-for-2 = Mano a mano. Cada cual es un equipo entero: no hay señas, y entregar la mano lo decide una sola persona.
rules-truco-for-6 = Dos equipos de tres, sentados alternados. Lo que se dice de la pareja vale para todo el equipo: la seña les llega a los dos.
rules-cruce-for-2 = Cada cual juega por su cuenta, con ocho cartas y un mazo de ocho. Tras cada baza roban los dos; cambia según la mesa, y aquí roba primero quien la ganó. Mientras la baza empiece con cartas en el mazo, vale cualquier carta; después vuelven las obligaciones. Son doce bazas.
rules-cruce-for-3 = Cada cual juega por su cuenta, con ocho cartas. Quien pujó y no llega resta su puja, y los demás suman por cada 33 completos. Gana el puntaje más alto al llegar a la meta; si hay empate, se sigue.
