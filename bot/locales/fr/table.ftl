# French, model-written from en/table.ftl. No native speaker has checked it.

## Names

computer-name = Bot { $number }
player-name = Joueur { $number }
nameless = Quelqu’un
table-title = { $game } · #{ $number }
table-title-practice = { $game }, entraînement · #{ $number }
table-title-daily = { $game } du jour · { $day }
and-more = et { $count } de plus
colon = { "\u00A0:" }

## The lobby

seat-empty = place libre
seat-held = { $name } (place réservée)
seat-host = { $name } (hôte)
seats = { $count } places
lobby-team = **Équipe { $number } :** { $names }
lobby-pace = { $pace }
lobby-level = Niveau des bots : { $level }
lobby-about = « Lancer » met des bots aux places libres ou réservées. Les inscriptions ferment { $time }.
lobby-open-record = **Relevé public :** toutes les cartes sont montrées en fin de partie. L’empreinte de la graine est { $hash }
lobby-cut = { $name } a coupé avec { $word }
pace-live = En direct : 90 secondes par coup
pace-casual = Tranquille : 10 minutes par coup
pace-relaxed = En différé : 24 heures par coup
level-easy = facile
level-medium = moyen
level-hard = difficile
deal-limit =
    { $count ->
        [0] Donnes illimitées
        [one] { $count } donne au plus
       *[other] { $count } donnes au plus
    }
deals-each = Donnes par joueur : { $count }
options-about = Personne d’autre ne voit ces options. Chaque changement s’affiche aussitôt à la table.
option-signals = Signes entre partenaires
option-signals-about = Montre en secret ta meilleure carte à ton partenaire.
option-must_beat = Obligation de monter
option-must_beat-about = Monte quand tu le peux, et coupe quand tu ne peux pas fournir.
option-contract_scoring = Seul l’achat compte
option-contract_scoring-about = Les acheteurs marquent leur achat s’ils le réussissent ; sinon, il va aux adversaires.
option-all_play_first = Tous jouent la première donne
option-all_play_first-about = Personne ne peut passer à la première donne.
option-all_play_on_ace = Tous jouent si la retourne est un 1
option-all_play_on_ace-about = Personne ne peut passer quand la carte retournée est un 1.
option-open_record = Relevé public
option-open_record-about = Des donnes vérifiables par tous. À la fin, toutes les cartes sont montrées, même non jouées.
select-style = Variante
select-seats = Places
select-pace = Rythme
select-level = Bots
select-switches = Règles de la table : aucune
select-deals = Nombre de donnes
select-partner = Choisis ton partenaire
select-remove = Retirer quelqu’un
select-invite = Inviter des gens et réserver leur place
button-join = Rejoindre
button-leave = Quitter
button-start = Lancer
button-practice = Entraînement
button-computer = Ajouter un bot
button-options = Options
button-cancel = Fermer la table
button-deck = Cartes
button-cut = Couper
form-cut = Couper le paquet
form-cut-word = Un mot au choix, en lettres et chiffres
cut-done = Tu as coupé. Ton mot s’affiche à la table.
notice-invited = { $mention }, une place t’est réservée à la table **{ $table }**.

## The table and the panel

button-my-hand = Ma main
button-next-hand = Donne suivante
button-last-hand = Dernière donne
button-back = Reprendre ma place
button-rules = Règles
button-refresh = Actualiser
button-more = Plus
button-signal = Signe
button-hint = Conseil
button-move-here = Déplacer la table ici
button-settings = Réglages
button-resign = Abandonner
button-call-stand-in = Appeler le remplaçant
button-never-mind = Finalement non
button-confirm = { $label } ? Appuie encore
button-down = Cachée : { $card }
button-blind = Carte { $number }
button-pass = Passer
button-stay = Rester
button-keep = Garder les trois
button-discard = Écarter { $cards }
button-discard-all = Changer les trois
button-evenly = À parts égales
button-all-on = Tout sur { $pot }
button-other-split = Autre répartition
select-higher-bid = Enchérir plus haut
select-discards = Choisis les cartes à changer
form-split =
    { $amount ->
        [one] Répartir { $amount } jeton
       *[other] Répartir { $amount } jetons
    }
line-your-cards = Tes cartes : { $cards }
line-cards-of = { $name } a en main : { $cards }
status-turn = On attend **{ $names }**
status-your-turn = 👉 **À toi de jouer**
status-deadline = { $turn } · ⏳ { $time }
status-next-deal = Prochaine donne { $time }.
status-paused = **En pause :** il n’y a plus personne. Si personne ne revient, la table ferme { $time }, et le camp parti en premier perd.
status-stand-ins =
    { $count ->
        [1] Un bot remplace { $names }.
        [2] Des bots remplacent { $names }.
       *[other] Des bots remplacent { $count } joueurs.
    }
status-pace-vote = Nouveau rythme proposé ({ $pace }) : { $votes } voix sur { $needed }. Réponds via **Plus**, dans ta main.
status-stand-in-vote = Appel du remplaçant : { $votes } voix sur { $needed }. Réponds via **Plus**, dans ta main.
prompt-iron = Main de fer : personne ne voit ses cartes. Choisis-en une par sa position.
prompt-own-envido = Ton envido : **{ $count }**
prompt-own-flor = Ta flor : **{ $count }**
prompt-for-partner = Tu réponds à cette annonce pour ton partenaire.
prompt-bidding = Enchéris ou passe.
prompt-naming = L’achat est à toi : choisis l’atout.
prompt-first-card = **Ta première carte fixe l’atout.**
prompt-splitting = Tu dois payer ton lulo de **{ $amount }**. Répartis-le entre les trois pots.
prompt-staying = Reste ou passe. Si tu restes sans faire de pli, tu dois **{ $amount }**.
prompt-exchanging = Garde tes cartes ou changes-en. Si tu changes les trois, tu en pioches quatre.
prompt-throw-one = Appuie sur la carte à écarter.
prompt-lost = Je n’ai pas pu écrire dans le salon de cette table, le temps y est donc arrêté. Sous 30 jours, utilise `/main` dans un salon où je peux écrire, même celui d’origine, pour l’y déplacer.
recap = **Depuis ton dernier coup**
recap-earlier = (et { $count } de plus avant cela)
panel-asleep = Cette main ne se met plus à jour. Appuie pour l’actualiser.
more-about = Le rythme change quand tout le monde choisit le même. Si quelqu’un fait attendre la table depuis { $minutes } minutes, les autres peuvent s’accorder pour appeler le remplaçant.
pace-voted = C’est noté. Le rythme changera quand tout le monde aura choisi le même.
pace-now = Rythme actuel : { $pace }.
stand-in-voted = C’est noté. Le remplaçant viendra quand tous les autres seront d’accord.
stand-in-called = Le remplaçant a pris le relais.
resign-question = Abandonner la partie **{ $table }** ? Tu la perds et tu ne pourras pas revenir. Si une autre personne est dans ton camp, elle peut continuer.
resign-question-practice = Terminer la partie **{ $table }** ? L’entraînement ne compte pas.
resign-question-daily = Abandonner la partie **{ $table }** ? Elle vaudra 0 point, sans deuxième essai.
resigned = Tu as abandonné.
dismissed = Rien n’a été changé.
no-summary = Aucune donne n’est encore terminée.
in-thread = Cette table joue dans { $thread }.
notice-turn = { $mention }, à toi de jouer à la table **{ $table }**. Le temps expire { $time }.

## The end

result-winners =
    { $count ->
        [one] { $names } gagne !
       *[other] { $names } gagnent !
    }
result-shared = { $count } joueurs se partagent la victoire !
result-footer =
    { $deals ->
        [one] { $deals } donne
       *[other] { $deals } donnes
    }
result-resigned = Abandon : { $names }.
result-called = Cette partie ne compte pas pour : { $names }.
result-ratings = **Cotes :** { $changes }
result-debts = Les lulos impayés ont été déduits : { $debts }.
ending-played = La partie est allée à son terme.
ending-resigned = La partie s’est terminée sur un abandon.
ending-forfeited = Personne n’est revenu. Le camp parti en étant mené perd, sinon celui parti en premier.
ending-cancelled = Cette table a été annulée.
ending-expired = Cette table a fermé, car la partie n’a jamais été lancée.
ending-shut = Une personne qui gère le serveur a fermé cette table, sans résultat.
ending-abandoned = Inaccessible pendant 30 jours, cette table a fermé sans résultat.
button-rematch = Revanche
button-new-teams = Changer d’équipes
button-replay = Revoir
button-record = Télécharger le relevé
