## Drawn in the picture: keep these short.

side-us = Nosotros
side-them = Ellos
fact-rounds = Bazas
fact-muestra = Muestra
fact-piezas = Piezas
fact-stock = Mazo
duel-number = Duelo { $number }
mark-manilha = Manilha
mark-pieza = Pieza
mark-as = = { $rank }
mark-spare-pieza = Pieza { $rank }
mark-drawn = nueva
points-so-far = Puntos: { $points }
points-of = { $points } de { $needed }
ribbon-call = ¡{ $call }!
ribbon-eleven = MANO DE { $score }
ribbon-for = por { $worth }
ribbon-for-the-match = por el partido
worth-either = { $low } o { $high }
gain-hand = la mano
gain-made = cumplió
gain-failed = no cumplió

## Beside the picture

status-your-answer = 👉 **Te toca contestar**
status-own-forced-card = Tu última carta se juega sola.
status-forced-card = La última carta de { $name } se juega sola.
status-own-forced-pass = No queda puja más alta: pasas.
status-forced-pass = No queda puja más alta: { $name } pasa.
status-own-only-move = Tienes una sola jugada, y se hará sola.
question-asked = { $name } canta **¡{ $call }!**
answers-truco = **{ $accept }:** se juega por { $accepted }. **{ $decline }:** cede { $declined }.
answers-envido = **{ $accept }:** el mejor tanto suma { $accepted }. **{ $decline }:** cede { $declined }.
answers-match = **{ $accept }:** el mejor tanto gana el partido. **{ $decline }:** cede { $declined }.
answers-flor = **{ $accept }:** la mejor flor suma { $accepted }. **{ $decline }:** cede { $declined }.
answers-flor-opening = **Flor:** la mejor suma { $accepted }. **{ $back }:** cede { $declined }. **{ $raised }:** por 6. El resto agrega lo que le falta a quien va ganando.
answers-flor-piezas = **Flor:** la mejor suma { $accepted }. **{ $raised }** agrega 2. El resto va por todas las flores y la falta.
warning-drop = ⚠️ **Toca otra vez** para irte al mazo. Tu equipo sigue sin ti.
warning-drop-last = ⚠️ **Toca otra vez** para irte al mazo. El otro lado gana la mano.
button-sure = ¿{ $label }?
signal-received-brief = 🤫 { $name }: **{ $card }**
signal-sent-brief = 🤫 Tu seña: { $card }
signal-old = 🤫 { $name } tapó una carta después de su seña, que ya es vieja.
signal-own-old = 🤫 Tu seña es vieja: después tapaste una carta.
line-dealt-to = Cartas que recibió { $name }: { $cards }
prompt-drew = Robaste **{ $card }**.
couple-marriage = { $first } o { $second } por **{ $worth }**
prompt-marriage = Para cantar un matrimonio, sal con { $couples }.
prompt-marked-marriage = Sal con una carta marcada para cantar su matrimonio.
couple-ghna = { $first } y { $second } por **{ $worth }**
prompt-ghna = Ghna, si la guardas hasta que tu lado haga baza: { $couples }.
prompt-marked-ghna = Guarda las cartas marcadas: la ghna cuenta cuando tu lado hace baza.
recap-in-part = **Desde tu jugada** (todo en Más)

## The public table of someone who plays alone

alone-playing = { $name } juega contra la máquina.
button-watch = Mirar
half-malas = malas
half-buenas = buenas
