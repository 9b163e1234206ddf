# French, model-written from en/refusals.ftl. No native speaker has checked it.

## Why a request changed nothing

not-started = La partie n’a pas encore commencé à cette table.
not-seated = Tu n’as pas de place à cette table.
table-over = Cette table est fermée.
not-finished = Cette partie n’est pas terminée.
already-started = Cette partie a déjà commencé.
host-only = C’est réservé à l’hôte.
table-full = Il n’y a plus de place libre.
too-many-guests = Personne n’a été invité : il n’y a de la place que pour { $count }.
already-seated = Tu as déjà une place ici.
seats-changed = Les places ont changé. Rouvre les options.
bad-choice = Ce choix n’est pas proposé.
too-few-seats = { $count } places sont prises. Retire d’abord quelqu’un.
no-cutting = On ne peut couper que si le relevé est public.
no-record = Seule une table à relevé public montre toutes les cartes.
bad-cut = Coupe avec un seul mot, de { $limit } lettres ou chiffres au plus.
practice-alone = L’entraînement se joue en solo, contre des bots.
practice-only = Les conseils ne sont donnés qu’à l’entraînement, à ton tour.
no-bots = Les autres bots Discord ne peuvent pas jouer. Utilise **Ajouter un bot**.
you-resigned = Tu as abandonné cette partie.
take-seat-first = La table a noté ton absence. Appuie sur **Reprendre ma place** pour jouer.
stale = Le jeu avait avancé, ton appui n’a donc rien fait. Ta main est maintenant à jour.
already-dealt = La donne suivante est déjà distribuée.
nobody-to-replace = La table n’attend personne d’autre.
too-soon-for-stand-in = On peut appeler le remplaçant quand quelqu’un fait attendre la table depuis { $minutes } minutes.
not-lost = Cette table n’a pas besoin d’être déplacée.
table-corrupt = Les données de cette table sont abîmées : elle a été mise de côté et signalée au propriétaire du bot.
no-such-table = Je ne trouve pas cette table ici.
no-tables = Tu n’as aucune partie en cours ici. Ouvre une table avec `/truco`, `/cruce`, `/touti` ou `/toruro`.
limit-person =
    Tu peux être à { $limit ->
        [one] { $limit } table
       *[other] { $limit } tables
    } au plus par serveur. Termines-en ou quittes-en une d’abord : `/tables` en donne la liste.
limit-channel =
    Un salon accueille { $limit ->
        [one] { $limit } table
       *[other] { $limit } tables
    } au plus, et celui-ci est plein. Essaie un autre salon.
limit-server =
    Un serveur accueille { $limit ->
        [one] { $limit } table
       *[other] { $limit } tables
    } au plus, et celui-ci est plein.
limit-clicks = Trop d’appuis : la limite est de { $limit } par seconde. Attends un instant.
no-result = Cette table n’a pas de résultat à annuler.
too-old-to-void = Ce résultat est trop ancien pour être annulé : { $limit } parties de ce jeu ont eu lieu depuis.
bad-number = Saisis le numéro de la table, par exemple 12.
daily-used = Tu as déjà fait ton essai du jour. Le prochain défi ouvre à minuit UTC.
already-shared = Tu as déjà partagé ce score ici.
unknown-button = Je ne connais pas ce bouton ou cette commande. Essaie `/main` ou `/aide`.
not-saved = Je n’ai pas pu enregistrer, il ne s’est donc rien passé : aucun coup n’a été joué. Réessaie dans un instant.
not-confirmed = J’ai perdu le contact avec ma base de données en plein enregistrement : je ne sais pas encore si cela a compté. Les horloges sont arrêtées, et la table montrera où l’on en est dès mon retour.
busy = J’ai trop à faire en ce moment, il ne s’est donc rien passé. Réessaie dans quelques secondes.
went-wrong = Un problème est survenu de mon côté. Utilise `/main` pour voir où en est ta table.
upload-refused = Discord ne me laisse pas envoyer de fichiers sur ce serveur pour le moment.
server-only = Cela ne marche que sur un serveur.
managers-only = Il faut pour cela la permission **Gérer le serveur**.
wrong-channel = On ne peut pas ouvrir de table ici. Essaie { $channels }.
missing-permissions = Il me manque des permissions dans ce salon : **{ $permissions }**. Une personne qui gère le serveur peut les accorder dans les paramètres du salon.

## Discord's own names for its permissions

permission-view_channel = Voir le salon
permission-send_messages = Envoyer des messages
permission-attach_files = Joindre des fichiers
permission-create_public_threads = Créer des fils publics
permission-send_messages_in_threads = Envoyer des messages dans les fils
