## The named tables. A line about one is at most 100 characters.

preset-paulista = Paulista
preset-mineiro = Mineiro
preset-mano-a-mano = Mano a mano
preset-argentino-30 = Argentino a 30 sin flor
preset-argentino-15 = Argentino a 15
preset-uruguayo = Uruguayo
preset-gauderio = Gaudério
preset-pairs = Two against two
preset-paulista-about = To 12. A turned card sets the manilhas.
preset-mineiro-about = To 12, with fixed manilhas.
preset-mano-a-mano-about = This style, one against one.
preset-pairs-about = This style, with four seats.
preset-argentino-30-about = Argentina's usual game: envido, and no flor.
preset-argentino-15-about = The short game, with no flor.
preset-uruguayo-about = To 30, with muestra, piezas and flor.
preset-gauderio-about = Argentino with flor, to 24; for two, to 18.

## The lobby

lobby-trio = **Team { $number }:** { $names }
rules-dropped = No longer in play, since it doesn't fit this table: { $rules }.
lobby-changed = **The pace or the rules have changed.** Waiting for { $names } to agree.
button-agree = Agree
partner-newcomer = Someone who has joined since…
start-how = There are two of you. Play one against one, or with computers in the other seats?
button-one-against-one = One against one
button-with-computers = With computers

## Why a request changed nothing

guests-must-agree = The pace or the rules changed after others sat down. Wait for them to tap **{ button-agree }**, or change it back.
changed-again = The table has changed again. Look at it before you agree.
already-agreed = There is no change waiting for your word.
no-longer-two = There are no longer just two of you. Tap **{ button-start }** again.
bad-seats = This game can't have that many seats. Choose from { $counts }.
rules-clash = No table was opened: **{ $rule }** doesn't go with the style, the seats or the other rules that you named.

## A server's usual table

button-usual = Usual table
usual-is = { $command } opens: **{ $table }**
usual-unset = { $command } opens each host's last table. Choose one below to make it everybody's; a host can still change it.
button-usual-keep = Use this one
button-usual-clear = Leave it to each host
button-to-setup = Back

## Options

options-outdated = The table had changed since this menu was drawn, so nothing was set. It is up to date now.
