## The named tables. A line about one is at most 100 characters.

preset-paulista = Paulista
preset-mineiro = Mineiro
preset-mano-a-mano = Mano a mano
preset-argentino-30 = Argentino a 30 sin flor
preset-argentino-15 = Argentino a 15
preset-uruguayo = Uruguayo
preset-gauderio = Gaudério
preset-pairs = Em duplas
preset-paulista-about = Até 12. A vira decide as manilhas.
preset-mineiro-about = Até 12, com manilhas fixas.
preset-mano-a-mano-about = Este estilo, um contra um.
preset-pairs-about = Este estilo, com quatro lugares.
preset-argentino-30-about = O jogo de costume na Argentina: com envido e sem flor.
preset-argentino-15-about = A partida curta, sem flor.
preset-uruguayo-about = Até 30, com muestra, piezas e flor.
preset-gauderio-about = Com flor, até 24; mano a mano, até 18.

## The lobby

lobby-trio = **Trio { $number }:** { $names }
rules-dropped = Deixou de valer, porque não cabe nesta mesa: { $rules }.
lobby-changed = **O ritmo ou as regras mudaram.** Falta o aceite de { $names }.
button-agree = Concordo
partner-newcomer = Alguém que entrou depois…
start-how = Vocês são dois. Jogam mano a mano, ou com bots nos outros lugares?
button-one-against-one = Mano a mano
button-with-computers = Com bots

## Why a request changed nothing

guests-must-agree = O ritmo ou as regras mudaram depois que outras pessoas sentaram. Espere que toquem em **{ button-agree }**, ou desfaça a mudança.
changed-again = A mesa mudou de novo. Dê uma olhada antes de concordar.
already-agreed = Nenhuma mudança espera o seu aceite.
no-longer-two = Vocês não são mais só dois. Toque de novo em **{ button-start }**.
bad-seats = Este jogo não aceita esse número de lugares. Escolha entre { $counts }.
rules-clash = Nenhuma mesa foi aberta: **{ $rule }** não combina com o estilo, os lugares ou as outras regras que você pediu.

## A server's usual table

button-usual = Mesa de costume
usual-is = { $command } abre: **{ $table }**
usual-unset = { $command } abre a última mesa de quem a comanda. Escolha uma abaixo para valer para todos; ainda dará para mudá-la na sala.
button-usual-keep = Usar esta
button-usual-clear = Deixar com quem comanda
button-to-setup = Voltar

## Options

options-outdated = A mesa mudou depois que este menu foi aberto, então nada foi alterado. Agora ele está em dia.
