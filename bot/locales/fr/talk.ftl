# French, model-written from en/talk.ftl. No native speaker has checked it.

## Computers and shouts. The nicknames and the shouts themselves are in bot/shouts.

computer-nickname = Bot { $name }
shout-line = 📣 { $name } : « { $shout } »
select-shout = Lancer un mot à la table
shout-too-soon = Reprends ton souffle : prochain cri dans { $seconds } s.
shouts-off = Les cris sont désactivés, dans tes réglages ou sur ce serveur.
shout-sent = 📣 La table t’a entendu.
switch-quiet = Sans cris
switch-quiet-about = Tes écrans montrent les annonces seules, sans les cris de personne.
switch-instant = Les bots jouent sans attendre
switch-instant-about = Aux tables où tout le monde l’a choisi.
button-shouts-off = Couper les cris
button-shouts-on = Activer les cris

## What each shout that a person can send means

shout-luck = Bonne chance à tous
shout-nice = Bien joué
shout-dare = Je vous attends
shout-wow = Ça alors
shout-oops = Ma faute
shout-thanks = Merci
shout-fun = Quelle belle partie

## A computer partner's advice, which only its team sees. Keep these short.

advice-line = 🤫 { $name } : « { $advice } »
advice-truco-much = Accepte, j’ai du lourd !
advice-truco-some = Accepte, j’ai de quoi.
advice-truco-none = Ne compte pas sur moi.
advice-envido-first = L’envido d’abord ! { $advice }
advice-envido-much = Accepte, j’ai un gros compte !
advice-envido-some = Accepte, mon compte est correct.
advice-envido-none = Mon compte est faible.
advice-flor-much = Ma flor est haute !
advice-flor-some = Ma flor est moyenne.
advice-flor-none = Ne compte pas sur ma flor.

## The result's story

story-comeback = Une remontée, depuis { $own } contre { $leading } !
story-biggest = Plus grosse donne : { $gain } pour { $team }, à la donne { $deal }.
story-head-to-head = Face-à-face : { $counts }
story-computers = bots
