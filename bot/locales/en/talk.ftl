## Computers and shouts. The nicknames and the shouts themselves are in bot/shouts.

computer-nickname = Bot { $name }
shout-line = 📣 { $name }: “{ $shout }”
select-shout = Shout to the table
shout-too-soon = Catch your breath: you can shout again in { $seconds } s.
shouts-off = Shouts are turned off, in your settings or on this server.
shout-sent = 📣 The table heard you.
switch-quiet = No shouts
switch-quiet-about = Your own screens show plain calls, and nobody's shouts.
switch-instant = Computers move at once
switch-instant-about = At tables where every person has chosen this.
button-shouts-off = Turn shouts off
button-shouts-on = Turn shouts on

## What each shout that a person can send means

shout-luck = Good luck, everyone
shout-nice = Well played
shout-dare = Bring it on
shout-wow = Wow
shout-oops = My mistake
shout-thanks = Thank you
shout-fun = What a good game

## A computer partner's advice, which only its team sees. Keep these short.

advice-line = 🤫 { $name }: “{ $advice }”
advice-truco-much = Accept, I'm strong!
advice-truco-some = Accept, I have something.
advice-truco-none = Don't count on me.
advice-envido-first = Envido first! { $advice }
advice-envido-much = Accept, my count is high!
advice-envido-some = Accept, my count is fair.
advice-envido-none = My count is low.
advice-flor-much = My flor is high!
advice-flor-some = My flor is middling.
advice-flor-none = Don't count on my flor.

## The result's story

story-comeback = A comeback, from { $own } against { $leading }!
story-biggest = Biggest hand: { $gain } for { $team }, in deal { $deal }.
story-head-to-head = Head to head: { $counts }
story-computers = computers
