## Drawn in the picture: keep these short.

side-us = Nós
side-them = Eles
fact-rounds = Rodadas
fact-muestra = Muestra
fact-piezas = Piezas
fact-stock = Monte
duel-number = Duelo { $number }
mark-manilha = Manilha
mark-pieza = Pieza
mark-as = = { $rank }
mark-spare-pieza = Pieza { $rank }
mark-drawn = nova
points-so-far = Pontos: { $points }
points-of = { $points } de { $needed }
ribbon-call = { $call }!
ribbon-eleven = MÃO DE { $score }
ribbon-for = vale { $worth }
ribbon-for-the-match = vale o jogo
worth-either = { $low } ou { $high }
gain-hand = a mão
gain-made = cumpriu
gain-failed = não cumpriu

## Beside the picture

status-your-answer = 👉 **Você responde**
status-own-forced-card = Sua última carta sai sozinha.
status-forced-card = A última carta de { $name } sai sozinha.
status-own-forced-pass = Não há lance maior: você passa.
status-forced-pass = Não há lance maior: { $name } passa.
status-own-only-move = Você só tem uma jogada, e ela sai sozinha.
question-asked = { $name } pede **{ $call }!**
answers-truco = **{ $accept }:** a mão vale { $accepted }. **{ $decline }:** entrega { $declined }.
answers-envido = **{ $accept }:** o maior envido marca { $accepted }. **{ $decline }:** entrega { $declined }.
answers-match = **{ $accept }:** o maior envido ganha o jogo. **{ $decline }:** entrega { $declined }.
answers-flor = **{ $accept }:** a maior flor marca { $accepted }. **{ $decline }:** entrega { $declined }.
answers-flor-opening = **Flor:** a maior marca { $accepted }. **{ $back }:** entrega { $declined }. **{ $raised }:** vale 6. O resto soma o que falta a quem lidera.
answers-flor-piezas = **Flor:** a maior marca { $accepted }. **{ $raised }** soma 2. O resto vale todas as flores e o que falta a quem lidera.
warning-drop = ⚠️ **Toque de novo** para largar as cartas. Seu time segue sem você.
warning-drop-last = ⚠️ **Toque de novo** para largar as cartas. O outro lado ganha a mão.
button-sure = { $label }?
signal-received-brief = 🤫 { $name }: **{ $card }**
signal-sent-brief = 🤫 Seu sinal: { $card }
signal-old = 🤫 { $name } cobriu uma carta depois do sinal, que ficou velho.
signal-own-old = 🤫 Seu sinal ficou velho: depois dele você cobriu uma carta.
line-dealt-to = Cartas que { $name } recebeu: { $cards }
prompt-drew = Você comprou **{ $card }**.
couple-marriage = { $first } ou { $second } por **{ $worth }**
prompt-marriage = Para mostrar um casamento, saia com { $couples }.
prompt-marked-marriage = Saia com uma carta marcada para mostrar o casamento.
couple-ghna = { $first } e { $second } por **{ $worth }**
prompt-ghna = Ghna, se guardar até seu lado fazer vaza: { $couples }.
prompt-marked-ghna = Guarde as cartas marcadas: a ghna conta quando seu lado faz vaza.
recap-in-part = **Desde sua jogada** (tudo em Mais)

## The public table of someone who plays alone

alone-playing = { $name } está jogando contra o computador.
button-watch = Assistir
half-malas = ruins
half-buenas = boas
