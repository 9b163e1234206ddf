## Drawn in the picture: keep these short.

side-us = Us
side-them = Them
fact-rounds = Rounds
fact-muestra = Muestra
fact-piezas = Piezas
fact-stock = Stock
duel-number = Duel { $number }
mark-manilha = Manilha
mark-pieza = Pieza
# A card that plays as another rank.
mark-as = = { $rank }
mark-spare-pieza = Pieza { $rank }
mark-drawn = new
points-so-far = Points: { $points }
points-of = { $points } of { $needed }
ribbon-call = { $call }!
ribbon-eleven = HAND OF { $score }
ribbon-for = for { $worth }
ribbon-for-the-match = for the match
worth-either = { $low } or { $high }
gain-hand = the hand
gain-made = bid made
gain-failed = bid failed

## Beside the picture

status-your-answer = 👉 **You must answer**
status-own-forced-card = Your last card plays itself.
status-forced-card = The last card of { $name } plays itself.
status-own-forced-pass = No higher bid is left, so you pass.
status-forced-pass = No higher bid is left, so { $name } passes.
status-own-only-move = You have one move, and it will be made for you.
question-asked = { $name } calls **{ $call }!**
answers-truco = **{ $accept }:** play for { $accepted }. **{ $decline }:** give up { $declined }.
answers-envido = **{ $accept }:** the best count scores { $accepted }. **{ $decline }:** give up { $declined }.
answers-match = **{ $accept }:** the best count wins the match. **{ $decline }:** give up { $declined }.
answers-flor = **{ $accept }:** the best flor scores { $accepted }. **{ $decline }:** give up { $declined }.
answers-flor-opening = **Flor:** the best scores { $accepted }. **{ $back }:** give up { $declined }. **{ $raised }:** for 6. The resto adds what the leaders lack.
answers-flor-piezas = **Flor:** the best scores { $accepted }. **{ $raised }** adds 2. The resto is for every flor and what the leaders lack.
warning-drop = ⚠️ **Tap again** to throw in your cards. Your side plays on without you.
warning-drop-last = ⚠️ **Tap again** to throw in your cards. The other side wins the hand.
button-sure = { $label }?
signal-received-brief = 🤫 { $name }: **{ $card }**
signal-sent-brief = 🤫 Your signal: { $card }
signal-old = 🤫 { $name } signalled before playing face down, so that signal is old.
signal-own-old = 🤫 Your signal is old: you have played face down since.
line-dealt-to = Dealt to { $name }: { $cards }
prompt-drew = You drew **{ $card }**.
couple-marriage = { $first } or { $second } for **{ $worth }**
prompt-marriage = To show a marriage, lead { $couples }.
prompt-marked-marriage = Lead a marked card to show its marriage.
couple-ghna = { $first } and { $second } for **{ $worth }**
prompt-ghna = Ghna, if kept until your side takes a trick: { $couples }.
prompt-marked-ghna = Keep the marked cards: a ghna counts when your side takes a trick.
recap-in-part = **Since your last move** (all under More)

## The public table of someone who plays alone

alone-playing = { $name } is playing against the computer.
button-watch = Watch
half-malas = malas
half-buenas = buenas
