# Spanish, model-written from en/talk.ftl. No native speaker has checked it.

## Computers and shouts. The nicknames and the shouts themselves are in bot/shouts.

computer-nickname = Bot { $name }
shout-line = 📣 { $name }: «{ $shout }»
select-shout = Gritarle a la mesa
shout-too-soon = Toma aire: puedes volver a gritar en { $seconds } s.
shouts-off = Los gritos están desactivados, en tus ajustes o en este servidor.
shout-sent = 📣 La mesa te oyó.
switch-quiet = Sin gritos
switch-quiet-about = En tus pantallas se ven los cantos a secas, sin gritos de nadie.
switch-instant = Los bots juegan al instante
switch-instant-about = En las mesas donde todas las personas lo eligieron.
button-shouts-off = Desactivar gritos
button-shouts-on = Activar gritos

## What each shout that a person can send means

shout-luck = Suerte a todos
shout-nice = Bien jugado
shout-dare = Aquí los espero
shout-wow = Qué sorpresa
shout-oops = Me equivoqué
shout-thanks = Gracias
shout-fun = Qué buena partida

## A computer partner's advice, which only its team sees. Keep these short.

advice-line = 🤫 { $name }: «{ $advice }»
advice-truco-much = ¡Acepta, vengo fuerte!
advice-truco-some = Acepta, algo tengo.
advice-truco-none = No cuentes conmigo.
advice-envido-first = ¡Envido primero! { $advice }
advice-envido-much = ¡Acepta, tengo muchos tantos!
advice-envido-some = Acepta, algunos tantos tengo.
advice-envido-none = Tengo pocos tantos.
advice-flor-much = ¡Mi flor es alta!
advice-flor-some = Mi flor es mediana.
advice-flor-none = No cuentes con mi flor.

## The result's story

story-comeback = ¡Remontada desde { $own } contra { $leading }!
story-biggest = Mayor mano: { $gain } para { $team }, en la mano { $deal }.
story-head-to-head = Historial: { $counts }
story-computers = bots
