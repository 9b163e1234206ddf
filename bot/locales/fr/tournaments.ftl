## Tournois. Une « rencontre » oppose deux camps, en une partie ou plusieurs.

command-tournament = tournoi
command-tournament-about = Voir les tournois et les champions de ce serveur, ou en organiser un
ending-called-off = Le tournoi n’a plus besoin de cette table : elle a fermé sans résultat.
permission-manage_roles = Gérer les rôles
permission-create_events = Créer des événements

## Noms

cup-title = Tournoi { $number }
cup-computer = Bot
cup-computers = Bots
cup-nobody = personne
cup-more = et { $count } de plus
cup-minutes = { $count } minutes
cup-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
cup-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
cup-format-single = Élimination directe
cup-format-double = Double élimination
cup-format-robin = Toutes rondes
cup-format-swiss = Système suisse
cup-format-heats = Poules
cup-length-1 = Une partie
cup-length-3 = Deux parties gagnantes
cup-length-5 = Trois parties gagnantes
cup-length-heats = { $count } parties par poule
cup-round-main = Tour { $number }
cup-round-quarter = Quarts
cup-round-semi = Demi-finales
cup-round-final = Finale
cup-round-third = Petite finale
cup-round-winners = Gagnants { $number }
cup-round-losers = Repêchage { $number }
cup-round-decider = Seconde finale
cup-tie = { $round }, rencontre { $number }
cup-heat = { $round }, poule { $number }
cup-status-entry = inscriptions ouvertes
cup-status-check-in = pointage ouvert
cup-status-running = en cours
cup-status-paused = en pause
cup-status-finished = terminé
cup-status-cancelled = annulé

## /tournoi et son formulaire

cup-hub = Tournois
cup-none = Rien en cours. Choisis un jeu ci-dessous pour créer un tournoi dans ce salon.
cup-none-ask = Rien en cours. Une personne qui gère le serveur peut créer un tournoi ici.
cup-managers = Seules les personnes qui gèrent le serveur peuvent organiser, sauf si tu désignes un rôle.
cup-organisers = Peuvent organiser les personnes qui gèrent le serveur, ainsi que : { $roles }
select-cup-open = Ouvrir un tournoi
select-cup-new = Nouveau tournoi : choisis le jeu
select-cup-organisers = Rôles qui peuvent organiser
form-cup-rules = Règles de la table
form-cup-format = Formule
form-cup-length = Longueur d’une rencontre
form-cup-pace = Rythme
form-cup-start = Début
form-cup-name = Nom du tournoi
cup-start-about = Un délai (45m, 2h, 3j), ou une heure et son fuseau (20:30 Paris, 2027-03-05 20:30 UTC+1)
cup-format-single-about = Une défaite élimine. Il y a un match pour la troisième place.
cup-format-double-about = Deux défaites éliminent.
cup-format-robin-about = Chacun rencontre tous les autres. Idéal en petit nombre.
cup-format-swiss-about = Quelques tours, contre des camps qui ont autant de victoires. Personne n’est éliminé.
cup-format-heats-about = Les meilleurs de chaque table continuent, jusqu’à la dernière table.
cup-pace-live = D’une traite, avec un pointage et 5 minutes pour rejoindre chaque table.
cup-pace-casual = Sur une journée, avec 30 minutes pour rejoindre chaque table.
cup-pace-relaxed = Sur plusieurs jours, avec une échéance à chaque tour.
button-cup-again = Revenir au formulaire
cup-created = Les inscriptions sont ouvertes. Tu peux changer ceci jusqu’au début, ou ne rien toucher.
cup-settings-about = Tu peux changer ceci jusqu’au début.
cup-role = Les champions recevront { $role }.
cup-places = Places : { $count }
cup-places-teams = Places : { $count } équipes
select-cup-places = Places
select-cup-switches = Options
select-cup-role = Un rôle pour les champions
switch-cup-by_rating = Former les équipes selon la cote
switch-cup-by_rating-about = Les inscrits en solo forment des équipes équilibrées, sans tirage au sort.
switch-cup-computers = Compléter avec des bots
switch-cup-computers-about = Ils font équipe avec qui reste seul, et jouent là où il y aurait un exempt.
switch-cup-weekly = Recommencer chaque semaine
switch-cup-weekly-about = À la fin, les inscriptions ouvrent pour le même jour à la même heure.
switch-cup-listed = L’ajouter aux événements du serveur
switch-cup-listed-about = Demande la permission Créer des événements.
button-cup-name = Le nommer

## Le message public

cup-starts = Début : { $date } ({ $time }).
cup-check-in-later = Le pointage ouvre { $minutes } minutes avant.
cup-check-in-open = **Le pointage est ouvert.** Il faut un ✅ pour jouer. Tu peux encore t’inscrire : il suffit de pointer.
cup-weekly = Il a lieu chaque semaine.
cup-entered = **Participants : { $count } sur { $limit }**
cup-waiting-list = **Liste d’attente :** { $names }
cup-is-paused = ⏸️ **En pause.** Les parties en cours continuent, mais aucune table n’ouvre et aucun délai ne court.
cup-was-cancelled = Ce tournoi a été annulé.
cup-under-way = Rencontres en cours : { $count }
cup-round-of = Tour { $number } sur { $count }
cup-round-ends = { $round } : échéance { $time }.
button-cup-enter = M’inscrire
button-cup-check-in = Pointer
button-cup-leave = Me retirer
button-cup-rules = Le règlement
button-cup-organise = Organiser
button-cup-mine = Ma partie
button-cup-watch = Regarder
button-cup-bracket = Résultats
button-cup-export = Exporter
button-cup-hall = Palmarès

## Le tableau

cup-page = Page { $number } sur { $count }
cup-bye = exempt
cup-mark-absent = F
cup-column-record = V–D
cup-column-opposition = Adv
cup-won = { $name } (victoire)
cup-opposition = victoires des adversaires : { $count }
cup-out = ne joue plus
button-cup-text = En texte
button-cup-picture = En image

## Le règlement

cup-how-single = Une rencontre perdue élimine. Les perdants des demi-finales jouent pour la troisième place.
cup-how-double = Une rencontre perdue envoie en repêchage ; une seconde élimine. Si le camp invaincu perd la finale, on en joue une seconde.
cup-how-robin = Chaque camp rencontre une fois chacun des autres.
cup-how-swiss = À chaque tour, tu rencontres un camp qui a autant de victoires que toi, ou presque, et jamais deux fois le même. En nombre impair, l’un des derniers est exempt, ce qui vaut une victoire ; personne ne l’est deux fois.
cup-how-heats = La meilleure moitié de chaque poule continue, ou plus s’il y a de la place en finale, jusqu’à la dernière table. Sur plusieurs parties, tu marques un point par personne qui finit derrière toi ; la dernière partie départage.
cup-how-tie-breaks = Le plus de victoires l’emporte. On départage par les victoires des adversaires (Adv), puis les rencontres entre ex æquo, puis les parties gagnées moins les perdues, puis les têtes de série.
cup-how-at-random = Les équipes des inscrits en solo sont tirées au sort.
cup-how-by-rating = Les inscrits en solo sont associés selon leur cote : la plus haute avec la plus basse.
cup-how-seeds = Les têtes de série viennent des cotes de ce serveur.
cup-how-left-out = Si le compte ne tombe pas juste, les derniers inscrits en solo ne jouent pas.
cup-how-computers = Des bots prennent les places restantes ; entre eux, le mieux classé passe.
cup-how-wait = Je te mentionne quand ta rencontre est prête, et on distribue dès que tout le monde a touché **Je suis là**. Un camp incomplet au bout de { $wait } est forfait (F), comme celui dont un membre laisse tous ses coups au remplaçant. Un second forfait l’exclut.
cup-how-neither = Si aucun camp ne vient, ou si tout le monde quitte la table, les deux perdent, et dans un tableau les deux sont éliminés.
cup-how-rounds = Chaque tour a une échéance, au moins { $span } après son ouverture.
cup-how-limit = Une rencontre peut durer { $span }.
cup-how-late = Elle revient alors au camp qui a gagné le plus de parties, sinon à celui qui mène à la table, sinon à celui qu’on n’attend pas. Un camp qui a pris plus de la moitié de ce temps, et trois fois plus que les autres, est classé dernier même s’il mène.

## Inscriptions

cup-you-are-in = Tu as une place dans **{ $title }**.
cup-you-wait = **{ $title }** est complet : tu es numéro { $number } sur la liste d’attente. Tu avances si quelqu’un se retire ou ne pointe pas.
cup-checked-in = Tu as pointé. ✅
cup-will-call = Je te mentionnerai au moment de pointer.
cup-your-side = Ton équipe : { $side }
cup-no-partner = Demande à quelqu’un de jouer avec toi, ou ne fais rien et tu feras équipe avec une autre personne.
cup-you-asked = En attente de réponse : { $names }
select-cup-partner = Inviter dans mon équipe
cup-asked = { $mention }, { $name } te propose de faire équipe dans **{ $title }**.
button-cup-accept = Accepter
button-cup-decline = Refuser
cup-declined = Tu as refusé.
cup-check-in-call = 🏆 **{ $title }** commence { $time }. Pointe, sinon tu perds ta place.
cup-you-left = Tu ne participes plus.
cup-ask-withdraw = Te retirer ? Ton camp perd toutes ses rencontres restantes, et ne pourra pas revenir.

## En jeu

cup-call = La rencontre est prête. Touche **Je suis là** : l’attente finit { $time }.
cup-call-about = On distribue quand tout le monde est là. Un camp absent est forfait.
button-cup-here = Je suis là
button-cup-look-again = Revoir
cup-gathering = en attente des joueurs
cup-you-are-here = Tu es là. Pour que la table ouvre, il manque encore : { $names }.
cup-still-to-come = Il manque encore : { $names }.
cup-wait-ends = L’attente finit { $time }.
cup-tie-ends = Cette rencontre arrive à échéance { $time }.
cup-next-tie = Ensuite : **{ $tie }**, contre { $sides }. Je te mentionnerai le moment venu.
cup-next-tie-unknown = Ensuite : **{ $tie }**. Je te mentionnerai quand ton adversaire sera connu.
cup-next-round = Le prochain tour sera établi à la fin de celui-ci. Je te mentionnerai.
cup-nothing-left = Tu n’as plus de rencontre à jouer.
cup-you-are-barred = Ton camp a été disqualifié.
cup-your-place = Ton classement : { $number } sur { $count }.
cup-no-tables = Aucune rencontre ne se joue en ce moment.

## Organisation

cup-organise-about = Chaque action demande une confirmation, puis est annoncée dans le salon.
cup-done = C’est fait.
cup-is-lost = Je ne peux pas écrire dans son salon : il est en pause. **Reprendre** le poursuit dans le salon où tu es.
button-cup-settings = Réglages
button-cup-start = Lancer maintenant
button-cup-pause = Mettre en pause
button-cup-resume = Reprendre
button-cup-extend = Donner du temps
button-cup-replace = Remplacer quelqu’un
button-cup-disqualify = Disqualifier
button-cup-correct = Corriger un résultat
button-cup-cancel = Annuler le tournoi
select-cup-extend = Combien de temps en plus ?
select-cup-replace = Qui faut-il remplacer ?
select-cup-newcomer = Qui prend la place de { $name } ?
select-cup-disqualify = Qui faut-il disqualifier ?
select-cup-tie = Quelle rencontre ?
select-cup-winner = Qui la gagne ?
select-cup-through = Quels sont les { $count } qualifiés ?
cup-nothing-to-pick = Il n’y a encore rien à choisir.
cup-ask-start = Clore les inscriptions et commencer, avec tous ceux qui ont une place ?
cup-ask-start-checked-in = Clore les inscriptions et commencer, avec seulement ceux qui ont pointé ?
cup-ask-pause = Le mettre en pause ? Les parties en cours continuent, mais aucune table n’ouvre et aucun délai ne court.
cup-ask-resume = Le reprendre ? Les attentes et les délais repartent d’où ils étaient.
cup-ask-postpone = Repousser le début de { $span } ?
cup-ask-extend = Prolonger de { $span } toutes les attentes et tous les délais ?
cup-ask-replace = Mettre { $new } à la place de { $name } ? Le camp garde ses résultats, et sa partie en cours, s’il en a une, recommence.
cup-ask-remove = Retirer { $name } de la liste ? Cette personne ne pourra plus s’inscrire.
cup-ask-disqualify = Disqualifier { $sides } ? Ce camp perd ses rencontres restantes et finit dernier. C’est définitif.
cup-ask-correct = Donner **{ $tie }** à { $sides } ? Les cotes ne changent pas.
cup-closes-table = Sa table sera fermée.
cup-undoes-nothing = Aucune rencontre ultérieure ne sera effacée.
cup-undoes = **Rencontres ultérieures qui seront effacées, puis rejouées avec les bons camps : { $count }**
cup-ask-cancel = L’annuler pour de bon ? Ses tables ferment, personne n’a le titre, et il ne recommence plus.

## Annonces

cup-news-started = { $by } l’a lancé.
cup-news-paused = { $by } l’a mis en pause.
cup-news-resumed = { $by } l’a relancé.
cup-news-postponed = { $by } a repoussé le début de { $span }.
cup-news-extended = { $by } a prolongé de { $span } toutes les attentes et tous les délais.
cup-news-replaced = { $by } a mis { $new } à la place de { $name }.
cup-news-removed = { $by } a retiré { $name } de la liste.
cup-news-disqualified = { $by } a disqualifié { $sides }.
cup-news-corrected = { $tie } : { $by } a donné la victoire à { $sides }.
cup-news-undone = Rencontres ultérieures effacées : { $count }.
cup-news-cancelled = { $by } l’a annulé.
cup-news-withdrew = Retrait de { $sides }.
cup-news-forfeit = { $tie } : forfait de { $sides }, pour absence.
cup-news-dropped = Exclusion après un second forfait : { $sides }.
cup-news-stalled = { $tie } : l’essentiel du temps a passé à attendre { $sides }, ce qui prime sur le score.
cup-news-out-of-time = { $tie } : l’échéance est passée, et la victoire revient à { $sides }.
cup-news-replay = { $tie } : sa table a fermé sans résultat, la partie sera donc rejouée.
cup-news-void-replayed = { $tie } : une partie a été annulée, et sera rejouée.
cup-news-void-stands = { $tie } : une partie a été annulée pour les cotes. Le résultat de la rencontre demeure, sauf correction par l’organisation.
cup-news-left-out = Aucune équipe n’a pu être formée pour : { $names }. Désolé !
cup-news-too-few = Annulé, faute de participants.
cup-news-unplayed = Il se termine sans champion, car aucune rencontre n’a été jouée.
cup-news-no-role = Je n’ai pas pu remettre le rôle des champions. Il me faut **Gérer les rôles**, et un rôle placé au-dessus. Le rôle ne doit permettre ni de modérer ni d’organiser.
cup-news-no-listed = Je n’ai pas pu l’ajouter aux événements du serveur. Il me faut **Créer des événements**.

## La fin

cup-podium = { $title } : le podium
cup-podium-about = { $game } · { $count } inscrits
cup-hall = Palmarès
cup-hall-empty = Aucun tournoi n’a encore été gagné ici.
cup-hall-most = Les plus titrés
cup-hall-latest = Les derniers
cup-titles = 🏆 Titres : { $count } ({ $events })
cup-exported = { $title } : le classement et les rencontres, pour un tableur.
cup-column-seed = Tête de série
cup-column-tie = Rencontre
cup-column-score = Score
cup-column-how = Décidée par
cup-decided-played = jeu
cup-decided-forfeit = forfait
cup-decided-ruled = organisation
cup-decided-bye = exemption
cup-decided-walkover = retrait

## Refus

cup-unknown = Je ne trouve pas ce tournoi.
cup-over = Ce tournoi est terminé.
cup-started = Ce tournoi a commencé : ses inscriptions et ses réglages sont clos.
cup-not-started = Ce tournoi n’a pas commencé.
cup-changed = Le tournoi a changé entre-temps. Rouvre **Organiser**.
cup-organisers-only = Il faut gérer le serveur, ou avoir un rôle désigné pour cela dans `/tournoi`.
cup-too-many = Un serveur peut avoir { $limit } tournois à la fois.
cup-too-few = Il y a trop peu de participants pour commencer.
cup-no-heats = Les poules sont pour les jeux à trois ou plus, sans équipes.
cup-bad-places = Cette formule a de 2 à { $limit } places.
cup-two-values = Ne coche qu’un seul score ou nombre de donnes à atteindre.
cup-bad-start = Je ne comprends pas ce début. Écris un délai, comme **45m**, **2h** ou **3j**, ou une heure et son fuseau, comme **20:30 Paris** ou **2027-03-05 20:30 UTC+1**.
cup-no-zone = Discord ne me donne pas ton fuseau. Après l’heure, indique sa ville principale ou son décalage, comme **20:30 Casablanca** ou **20:30 UTC+1**.
cup-start-range = Il doit commencer dans { $minutes } minutes au plus tôt, et { $days } jours au plus tard.
cup-needs-permission = Il me faut pour cela la permission **{ $permission }**. Une personne qui gère le serveur peut l’accorder à mon rôle.
cup-bad-role = Je ne peux donner qu’un rôle ordinaire placé sous le mien.
cup-not-your-role = Tu ne peux choisir qu’un rôle que tu pourrais donner toi-même : il faut **Gérer les rôles**, et un rôle plus haut.
cup-powerful-role = Choisis un rôle sans pouvoirs, qui ne permet ni de modérer, ni de gérer le serveur, ni d’organiser. L’organisation peut décider qui le gagne.
cup-not-entered = Tu ne participes pas à ce tournoi.
cup-not-playing = Tu n’as pas de place dans ce tournoi. Les inscriptions ont fermé au départ, sans les personnes encore en attente ou qui n’avaient pas confirmé.
cup-full = Le tournoi et sa liste d’attente sont complets.
cup-banned = L’organisation a retiré ton nom de la liste de ce tournoi.
cup-team-full = Ton équipe est complète.
cup-has-partner = Cette personne a déjà une équipe.
cup-asked-already = Tu as déjà invité cette personne.
cup-asked-enough = Tu peux inviter { $limit } personnes par tournoi.
cup-asked-today = Personne n’a été invité : la limite du jour d’invitations sans réponse est atteinte, pour toi ou pour cette personne. Elle peut s’inscrire et t’inviter.
cup-not-asked = Cette invitation n’est pas pour toi, ou ne tient plus.
cup-no-room-for-partner = Le tournoi est complet : il n’y a pas de place en plus. Réessaie si quelqu’un se retire.
cup-no-tie = Tu n’as pas de rencontre à jouer pour l’instant.
cup-no-such-entrant = Cette personne n’est pas dans le tournoi.
cup-already-in = Cette personne est déjà dans le tournoi.
cup-not-a-member = Je ne trouve pas cette personne sur ce serveur.
cup-same-result = C’est déjà le résultat.
cup-fixed-pace = Les tables d’un tournoi gardent le rythme choisi par l’organisation.
