## Drawn in the picture: keep these short.

side-us = Noi
side-them = Ei
fact-rounds = Mâini
fact-muestra = Muestra
fact-piezas = Piezas
fact-stock = Talon
duel-number = Duelul { $number }
mark-manilha = Manilha
mark-pieza = Pieza
mark-as = = { $rank }
mark-spare-pieza = Pieza { $rank }
mark-drawn = nouă
points-so-far = Puncte: { $points }
points-of = { $points } din { $needed }
ribbon-call = { $call }!
ribbon-eleven = RUNDĂ DE { $score }
ribbon-for = pe { $worth }
ribbon-for-the-match = pe meci
worth-either = { $low } sau { $high }
gain-hand = runda
gain-made = a făcut
gain-failed = a căzut

## Beside the picture

status-your-answer = 👉 **Tu răspunzi**
status-own-forced-card = Ultima ta carte se joacă singură.
status-forced-card = { $name }: ultima carte se joacă singură.
status-own-forced-pass = Nu se poate licita mai mult: zici pas.
status-forced-pass = Nu se poate licita mai mult: { $name } zice pas.
status-own-only-move = Ai o singură mutare și se va face singură.
question-asked = { $name } strigă **{ $call }!**
answers-truco = **{ $accept }:** se joacă pe { $accepted }. **{ $decline }:** se cedează { $declined }.
answers-envido = **{ $accept }:** cine are mai mult ia { $accepted }. **{ $decline }:** se cedează { $declined }.
answers-match = **{ $accept }:** cine are mai mult ia meciul. **{ $decline }:** se cedează { $declined }.
answers-flor = **{ $accept }:** cea mai bună flor ia { $accepted }. **{ $decline }:** se cedează { $declined }.
answers-flor-opening = **Flor:** cea mai bună ia { $accepted }. **{ $back }:** se cedează { $declined }. **{ $raised }:** pe 6. Resto adaugă cât le lipsește celor care conduc.
answers-flor-piezas = **Flor:** cea mai bună ia { $accepted }. **{ $raised }** adaugă 2. Resto e pe toate florile și cât le lipsește celor care conduc.
warning-drop = ⚠️ **Apasă din nou** ca să arunci cărțile. Echipa continuă fără tine.
warning-drop-last = ⚠️ **Apasă din nou** ca să arunci cărțile. Adversarii iau runda.
button-sure = { $label }?
signal-received-brief = 🤫 { $name }: **{ $card }**
signal-sent-brief = 🤫 Semnul tău: { $card }
signal-old = 🤫 { $name } a jucat pe dos după semn, deci semnul e vechi.
signal-own-old = 🤫 Semnul tău e vechi: între timp ai jucat pe dos.
line-dealt-to = { $name } a primit: { $cards }
prompt-drew = Ai tras **{ $card }**.
couple-marriage = { $first } sau { $second } pentru **{ $worth }**
prompt-marriage = Ca să strigi, ieși cu { $couples }.
prompt-marked-marriage = Ieși cu o carte marcată ca să strigi.
couple-ghna = { $first } și { $second } pentru **{ $worth }**
prompt-ghna = Ghna, dacă o ții până ia tabăra ta o mână: { $couples }.
prompt-marked-ghna = Ține cărțile marcate: ghna se pune când tabăra ta ia o mână.
recap-in-part = **De la mutarea ta** (tot în Mai mult)

## The public table of someone who plays alone

alone-playing = { $name } joacă împotriva calculatorului.
button-watch = Privește
half-malas = malas
half-buenas = buenas
