# Cruce, in Romanian. Model-written: no native speaker has checked these.
# Each message is a moment, with one shout to a line. None may say anything about a hidden card.

bid =
    Hai, că mă bag!
    No, să vedem!
    Cine nu riscă nu câștigă!
    Zic și eu o vorbă!
trumps =
    Ăsta-i tromful!
    No, după mine!
    Tromful e pe masă!
melded =
    Strig, să audă tot satul!
    Avem nuntă!
    Casă de piatră!
    Scrie acolo, că strig!
made =
    Zis și făcut!
    Vorba-i vorbă!
    Încet, dar sigur!
failed =
    No, asta e.
    Socoteala de acasă...
    Am căzut, dar mă ridic!
won-match =
    Gata! Mulțam de joc!
    No, așa da! Mai facem una?
    Fain joc, oameni buni!

## What a person can send.

send-luck = Baftă la toți!
send-nice = Fain jucat!
send-dare = No, hai!
send-wow = Măi, să fie!
send-oops = Ioi, am greșit!
send-thanks = Mulțam fain!
send-fun = Ce joc fain!

## The computers, seat by seat. Each key names an emblem.

nickname-acorn = Ghindă
nickname-wolf = Lupu
nickname-bear = Ursu
nickname-fox = Vulpea
