## Drawn in the picture: keep these short.

side-us = Nous
side-them = Eux
fact-rounds = Plis
fact-muestra = Muestra
fact-piezas = Piezas
fact-stock = Pioche
duel-number = Duel { $number }
mark-manilha = Manilha
mark-pieza = Pieza
mark-as = = { $rank }
mark-spare-pieza = Pieza { $rank }
mark-drawn = tirée
points-so-far = Points : { $points }
points-of = { $points } sur { $needed }
ribbon-call = { $call } !
ribbon-eleven = MAIN DE { $score }
ribbon-for = pour { $worth }
ribbon-for-the-match = pour la partie
worth-either = { $low } ou { $high }
gain-hand = la donne
gain-made = réussi
gain-failed = chuté

## Beside the picture

status-your-answer = 👉 **À toi de répondre**
status-own-forced-card = Ta dernière carte part toute seule.
status-forced-card = La dernière carte de { $name } part toute seule.
status-own-forced-pass = Plus d’enchère possible : tu passes.
status-forced-pass = Plus d’enchère possible : { $name } passe.
status-own-only-move = Tu n’as qu’un coup : il sera joué pour toi.
question-asked = { $name } annonce **{ $call } !**
answers-truco = **{ $accept } :** jouer pour { $accepted }. **{ $decline } :** céder { $declined }.
answers-envido = **{ $accept } :** le meilleur compte marque { $accepted }. **{ $decline } :** céder { $declined }.
answers-match = **{ $accept } :** le meilleur compte gagne la partie. **{ $decline } :** céder { $declined }.
answers-flor = **{ $accept } :** la meilleure flor marque { $accepted }. **{ $decline } :** céder { $declined }.
answers-flor-opening = **Flor :** la meilleure marque { $accepted }. **{ $back } :** céder { $declined }. **{ $raised } :** pour 6. Le resto ajoute ce qui manque à ceux qui mènent.
answers-flor-piezas = **Flor :** la meilleure marque { $accepted }. **{ $raised }** ajoute 2. Le resto vaut chaque flor et ce qui manque à ceux qui mènent.
warning-drop = ⚠️ **Appuie encore** pour jeter tes cartes. Ton camp continue sans toi.
warning-drop-last = ⚠️ **Appuie encore** pour jeter tes cartes. L’autre camp gagne la donne.
button-sure = { $label } ?
signal-received-brief = 🤫 { $name } : **{ $card }**
signal-sent-brief = 🤫 Ton signe : { $card }
signal-old = 🤫 { $name } a joué face cachée depuis son signe, qui ne vaut plus.
signal-own-old = 🤫 Ton signe ne vaut plus : tu as joué face cachée depuis.
line-dealt-to = Cartes reçues par { $name } : { $cards }
prompt-drew = Tu as pioché **{ $card }**.
couple-marriage = { $first } ou { $second } pour **{ $worth }**
prompt-marriage = Pour annoncer un mariage, joue { $couples }.
prompt-marked-marriage = Joue une carte marquée pour annoncer son mariage.
couple-ghna = { $first } et { $second } pour **{ $worth }**
prompt-ghna = Ghna, à garder jusqu’à un pli de ton camp : { $couples }.
prompt-marked-ghna = Garde les cartes marquées : une ghna compte quand ton camp fait un pli.
recap-in-part = **Depuis ton coup** (tout dans Plus)

## The public table of someone who plays alone

alone-playing = { $name } joue contre l’ordinateur.
button-watch = Regarder
half-malas = malas
half-buenas = buenas
