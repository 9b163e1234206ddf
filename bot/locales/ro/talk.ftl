# Romanian, model-written from en/talk.ftl. No native speaker has checked it.

## Computers and shouts. The nicknames and the shouts themselves are in bot/shouts.

computer-nickname = Bot { $name }
shout-line = 📣 { $name }: „{ $shout }”
select-shout = Strigă către masă
shout-too-soon = Trage-ți sufletul: poți striga din nou peste { $seconds } s.
shouts-off = Strigăturile sunt oprite, în setările tale sau pe acest server.
shout-sent = 📣 Masa te-a auzit.
switch-quiet = Fără strigături
switch-quiet-about = Pe ecranele tale apar doar anunțurile, fără strigăturile nimănui.
switch-instant = Boții mută imediat
switch-instant-about = La mesele unde toți oamenii au ales asta.
button-shouts-off = Oprește strigăturile
button-shouts-on = Pornește strigăturile

## What each shout that a person can send means

shout-luck = Noroc tuturor
shout-nice = Bine jucat
shout-dare = Vă aștept
shout-wow = Ce surpriză
shout-oops = Greșeala mea
shout-thanks = Mulțumesc
shout-fun = Ce partidă frumoasă

## A computer partner's advice, which only its team sees. Keep these short.

advice-line = 🤫 { $name }: „{ $advice }”
advice-truco-much = Acceptă, stau bine!
advice-truco-some = Acceptă, am ceva.
advice-truco-none = Nu te baza pe mine.
advice-envido-first = Întâi envido! { $advice }
advice-envido-much = Acceptă, am puncte multe!
advice-envido-some = Acceptă, am ceva puncte.
advice-envido-none = Am puncte puține.
advice-flor-much = Am flor mare!
advice-flor-some = Am flor potrivită.
advice-flor-none = Nu te baza pe flor la mine.

## The result's story

story-comeback = O revenire, de la scorul de { $own } la { $leading }!
story-biggest = Cea mai mare rundă: { $gain } pentru { $team }, în runda { $deal }.
story-head-to-head = Meciuri directe: { $counts }
story-computers = boții
