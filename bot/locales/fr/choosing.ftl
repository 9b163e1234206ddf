## The named tables. A line about one is at most 100 characters.

preset-paulista = Paulista
preset-mineiro = Mineiro
preset-mano-a-mano = Mano a mano
preset-argentino-30 = Argentino a 30 sin flor
preset-argentino-15 = Argentino a 15
preset-uruguayo = Uruguayo
preset-gauderio = Gaudério
preset-pairs = Deux contre deux
preset-paulista-about = En 12 points. La retourne fixe les manilhas.
preset-mineiro-about = En 12 points, avec des manilhas fixes.
preset-mano-a-mano-about = Cette variante, à un contre un.
preset-pairs-about = Cette variante, à quatre.
preset-argentino-30-about = Le jeu courant en Argentine : avec envido, sans flor.
preset-argentino-15-about = La partie courte, sans flor.
preset-uruguayo-about = En 30 points, avec muestra, piezas et flor.
preset-gauderio-about = L’Argentino avec flor, en 24 points ; à deux, en 18.

## The lobby

lobby-trio = **Équipe { $number } :** { $names }
rules-dropped = Retiré, car cela ne va pas avec cette table : { $rules }.
lobby-changed = **Le rythme ou les règles ont changé.** Il manque l’accord de { $names }.
button-agree = D’accord
partner-newcomer = Quelqu’un qui est arrivé depuis…
start-how = Vous êtes deux. Un contre un, ou avec des bots aux autres places ?
button-one-against-one = Un contre un
button-with-computers = Avec des bots

## Why a request changed nothing

guests-must-agree = Le rythme ou les règles ont changé après l’arrivée d’autres joueurs. Attends qu’ils touchent **{ button-agree }**, ou annule le changement.
changed-again = La table a encore changé. Regarde-la avant d’accepter.
already-agreed = Aucun changement n’attend ton accord.
no-longer-two = Vous n’êtes plus exactement deux. Touche de nouveau **{ button-start }**.
bad-seats = Ce jeu ne se joue pas avec ce nombre de places. Choisis parmi { $counts }.
rules-clash = Aucune table n’a été ouverte : **{ $rule }** ne va pas avec la variante, les places ou les autres règles demandées.

## A server's usual table

button-usual = Table habituelle
usual-is = { $command } ouvre : **{ $table }**
usual-unset = { $command } ouvre la dernière table de chaque hôte. Choisis-en une ci-dessous pour tout le monde ; l’hôte pourra toujours la modifier.
button-usual-keep = Prendre celle-ci
button-usual-clear = Laisser choisir l’hôte
button-to-setup = Retour

## Options

options-outdated = La table avait changé depuis l’affichage de ce menu : rien n’a été modifié. Il est maintenant à jour.
