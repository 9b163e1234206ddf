## The named tables. A line about one is at most 100 characters.

preset-paulista = Paulista
preset-mineiro = Mineiro
preset-mano-a-mano = Mano a mano
preset-argentino-30 = Argentino a 30 sin flor
preset-argentino-15 = Argentino a 15
preset-uruguayo = Uruguayo
preset-gauderio = Gaudério
preset-pairs = En parejas
preset-paulista-about = A 12. La muestra decide las manilhas.
preset-mineiro-about = A 12, con manilhas fijas.
preset-mano-a-mano-about = Este estilo, uno contra uno.
preset-pairs-about = Este estilo, con cuatro asientos.
preset-argentino-30-about = El de siempre en Argentina: con envido y sin flor.
preset-argentino-15-about = El partido corto, sin flor.
preset-uruguayo-about = A 30, con muestra, piezas y flor.
preset-gauderio-about = Argentino con flor, a 24; de a dos, a 18.

## The lobby

lobby-trio = **Equipo { $number }:** { $names }
rules-dropped = Ya no rige, porque no va con esta mesa: { $rules }.
lobby-changed = **Cambió el ritmo o las reglas.** Falta el visto bueno de { $names }.
button-agree = De acuerdo
partner-newcomer = Alguien que se unió después…
start-how = Son dos. ¿Juegan mano a mano, o con bots en los otros asientos?
button-one-against-one = Mano a mano
button-with-computers = Con bots

## Why a request changed nothing

guests-must-agree = El ritmo o las reglas cambiaron cuando ya había gente sentada. Espera a que toquen **{ button-agree }**, o deshaz el cambio.
changed-again = La mesa volvió a cambiar. Mírala antes de aceptar.
already-agreed = No hay ningún cambio que espere tu visto bueno.
no-longer-two = Ya no son solo dos. Vuelve a tocar **{ button-start }**.
bad-seats = Este juego no admite ese número de asientos. Elige entre { $counts }.
rules-clash = No se abrió ninguna mesa: **{ $rule }** no va con el estilo, los asientos o las otras reglas que pediste.

## A server's usual table

button-usual = Mesa habitual
usual-is = { $command } abre: **{ $table }**
usual-unset = { $command } abre la última mesa de quien organiza. Elige una abajo para que sea la de todos; quien organiza igual podrá cambiarla.
button-usual-keep = Usar esta
button-usual-clear = Que decida quien organiza
button-to-setup = Volver

## Options

options-outdated = La mesa cambió después de abrirse este menú, así que no se aplicó nada. Ya está al día.
