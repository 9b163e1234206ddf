# French, model-written from en/delivery.ftl. No native speaker has checked it.

notice-stand-in = { $mention }, en ton absence, un bot te remplace à la table **{ $table }**. Si tu ne reviens pas, tu risques de perdre la partie.
notice-paused = { $mention }, ton temps a expiré à la table **{ $table }**, et plus personne ne joue. Si personne ne revient, la partie ferme { $time }.
notice-last-call = { $mention }, dernier appel : la table **{ $table }** ferme { $time } si personne ne revient, et tu risques de perdre par forfait.
lobby-stranded = Je ne peux pas écrire dans le salon de la table **{ $table }**. Elle reviendra dès que je le pourrai, ou tu peux la déplacer.
panel-in-thread = Ta table est dans { $thread }. Touche **Ma main** là-bas pour y jouer.
not-a-member = On m’a ajouté à ce serveur avec mes seules commandes, je ne peux donc pas publier de table. Une personne qui gère le serveur peut y remédier en [m’invitant comme bot]({ $link }).
not-in-thread = Je ne peux pas écrire dans ce fil privé tant que je n’y suis pas. Mentionne { $bot } ici pour m’ajouter, puis réessaie.
locked-thread = Ce fil est verrouillé, je ne peux donc pas y publier de table. Utilise un autre salon, ou demande à un modérateur de le déverrouiller.
