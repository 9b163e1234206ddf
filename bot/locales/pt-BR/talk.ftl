# Brazilian Portuguese, model-written from en/talk.ftl. No native speaker has checked it.

## Computers and shouts. The nicknames and the shouts themselves are in bot/shouts.

computer-nickname = Bot { $name }
shout-line = 📣 { $name }: “{ $shout }”
select-shout = Gritar para a mesa
shout-too-soon = Respire um pouco: dá para gritar de novo em { $seconds } s.
shouts-off = Os gritos estão desligados, nos seus ajustes ou neste servidor.
shout-sent = 📣 A mesa ouviu você.
switch-quiet = Sem gritos
switch-quiet-about = Suas telas mostram só os pedidos, sem os gritos de ninguém.
switch-instant = Os bots jogam na hora
switch-instant-about = Nas mesas em que todas as pessoas escolheram isto.
button-shouts-off = Desligar gritos
button-shouts-on = Ligar gritos

## What each shout that a person can send means

shout-luck = Boa sorte a todos
shout-nice = Boa jogada
shout-dare = Podem vir
shout-wow = Que surpresa
shout-oops = Erro meu
shout-thanks = Agradeço
shout-fun = Que partida boa

## A computer partner's advice, which only its team sees. Keep these short.

advice-line = 🤫 { $name }: “{ $advice }”
advice-truco-much = Aceita, que tô forte!
advice-truco-some = Aceita, tenho alguma coisa.
advice-truco-none = Não conta comigo.
advice-envido-first = Envido primeiro! { $advice }
advice-envido-much = Aceita, tenho muito ponto!
advice-envido-some = Aceita, tenho uns pontos.
advice-envido-none = Tenho pouco ponto.
advice-flor-much = Minha flor é alta!
advice-flor-some = Minha flor é média.
advice-flor-none = Não conta com a minha flor.

## The result's story

story-comeback = De virada, depois de { $own } a { $leading }!
story-biggest = Maior mão: { $gain } para { $team }, na mão { $deal }.
story-head-to-head = Confronto direto: { $counts }
story-computers = bots
