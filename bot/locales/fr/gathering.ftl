## /play and challenges. `menu-challenge` is in a member's menu, and is at most 32 characters.

command-play = jouer
command-play-about = Trouve une partie : rejoins une table, ouvres-en une ou défie quelqu’un
menu-challenge = Défier
argument-against = contre
argument-against-about = Défie cette personne
argument-and_against = et_contre
argument-and_against-about = Son partenaire, pour défier un duo
argument-partner = partenaire
argument-partner-about = Ton partenaire pour un défi ; sinon, un bot
play-opened = Ta table est ouverte : { $table }.
play-seated = Tu as une place à la table { $table }.
play-starts-itself =
    { $count ->
        [one] La partie démarre dès que { $count } autre personne s’assoit.
       *[other] La partie démarre dès que { $count } autres personnes s’assoient.
    }
play-host-starts = La partie démarre quand l’hôte la lance.
play-you-start = La partie démarre quand tu la lances.
button-start-now = Jouer maintenant, avec des bots
button-computers-instead = Quitter et jouer avec des bots
lobby-starts-itself = La partie démarre seule quand la table est complète.
lobby-challenge = Un défi : il démarre quand tout le monde a accepté, et expire { $time }.
challenge-sent = Ton défi est à la table { $table }. Tes cartes arrivent dès qu’il est accepté.
challenge-rival = { $mention }, { $name } te défie : { $table }.
challenge-partner = { $mention }, { $name } te veut comme partenaire pour un défi : { $table }.
button-accept-challenge = Accepter
button-decline-challenge = Refuser
challenge-twice = Un défi demande des personnes différentes : tu ne peux ni te nommer, ni nommer quelqu’un deux fois.
challenge-whom = Indique aussi qui tu défies, avec l’option **{ argument-against }**.
challenge-no-pairs = Ce jeu ne se joue pas en duos.
challenge-not-yours = Ce défi s’adresse à quelqu’un d’autre.

## Being called to a lobby

command-call-me = préviens-moi
command-call-me-about = Reçois une mention quand il manque du monde à une table de ton jeu
calling-ask = Veux-tu une mention quand il manque du monde à une table ici ? Choisis tes jeux et la durée.
calling-until = ✅ Je te préviens pour ces jeux. Cela prend fin { $time }.
calling-always = ✅ Je te préviens pour ces jeux jusqu’à ce que tu m’arrêtes.
calling-about = Au plus { $count } fois par jour, quand un hôte appelle des joueurs.
calling-muted = Tes alertes sont coupées dans `/réglages` : aucun appel ne te parviendra.
calling-role = Sur ce serveur, les tables qui cherchent du monde mentionnent { $role }. Prends ce rôle pour recevoir les appels.
button-call-me-hours = Pendant { $count } heures
button-call-me-always = Toujours
button-stop-calls = Ne plus me prévenir
calls-stopped = Je ne te préviens plus sur ce serveur. `/préviens-moi` le réactive.
button-call = Appeler des joueurs
calling-text =
    { $count ->
        [one] { $name } cherche encore { $count } joueur : { $table }.
       *[other] { $name } cherche encore { $count } joueurs : { $table }.
    }
calling-sent = L’appel est lancé.
called-already = Des joueurs ont déjà été appelés à cette table.
nobody-to-call = Il n’y a personne à appeler pour ce jeu en ce moment. On s’inscrit avec `/préviens-moi`.
limit-role-calls = Le rôle a été appelé { $limit } fois en un jour, ce qui est la limite.

## Taking a computer's seat

button-ask-seat = Demander une place
seat-which = Tu peux prendre la place d’un bot à la table { $table }, si ses joueurs sont d’accord. Cette partie ne changera pas ta cote.
select-seat = Demander la place de…
seat-beside = { $name }, partenaire de { $partners }
seat-asked = J’ai posé la question à la table. La place est à toi dès que tout le monde accepte.
seat-question = { $name } demande à rejoindre { $table }, à la place de { $seat }.
seat-awaiting = En attente de : { $names }
button-seat-yes = D’accord
button-seat-no = Pas cette partie
seat-given = { $name } a pris la place d’un bot.
seat-refused = La table finit cette partie sans { $name }.
seat-yours = { $mention }, tu as ta place à la table { $table }.
seat-unrated = Cette partie ne changera pas ta cote.
seat-gone = Cette place n’est plus libre.
seat-not-your-say = Seules les personnes qui jouent à cette table peuvent répondre.
seat-request-over = Cette demande de place a expiré.
seat-asked-already = Tu as déjà demandé, et la table n’a pas encore répondu.
seat-was-refused = La table a dit non pour cette partie. `/jouer` t’en trouve une autre.
limit-seat-requests = Cela mentionnerait quelqu’un à cette table plus qu’il n’est permis en un jour. `/jouer` t’en trouve une autre.

## What a manager chooses about them

button-outreach = Appels et résumé
outreach-no-role = L’appel d’une table mentionne les membres inscrits avec `/préviens-moi`.
outreach-role = L’appel d’une table mentionne { $role }.
select-call-role = Mentionner plutôt un rôle
button-no-call-role = Aucun rôle
role-is-everyone = Un appel ne peut pas mentionner tout le monde. Choisis un rôle que les joueurs prennent d’eux-mêmes.
role-not-mentionable = Je ne peux pas notifier ce rôle. Dans ses paramètres, autorise tout le monde à le mentionner, puis choisis-le à nouveau.
outreach-no-summary = Aucun résumé de la semaine n’est publié.
outreach-summary = Le résumé de la semaine paraît dans { $channel } le lundi à minuit (UTC). Le podium de chaque saison y paraît aussi.
button-summary-on = Le publier dans ce salon
button-summary-off = Arrêter le résumé
