# French, model-written from en/menus.ftl. No native speaker has checked it.

## Help: this must fit one phone screen.

help =
    ### Trucobot
    `/jouer` te trouve une partie, avec du monde ou des bots. `/préviens-moi` te dit quand on en cherche une.
    `/truco` `/cruce` `/touti` `/toruro` ouvrent une table. Tes amis appuient sur **Rejoindre** ; **Lancer** complète avec des bots.
    `/main` montre tes cartes, à toi seulement.
    `/tables` liste tes tables.
    `/défi` lance le Cruce du jour.
    `/classement` et `/stats` tiennent les scores.
    `/tournoi` réunit les tournois de ce serveur.
    `/réglages` : tes cartes et tes alertes.
    Pas besoin de rester en ligne : je te mentionne quand c’est ton tour.
button-privacy = Données conservées
privacy =
    ### Données conservées
    - Ton identifiant Discord, ton nom d’affichage et tes réglages.
    - Tes parties, coup par coup, avec leurs résultats et leurs cotes.
    - Tes scores au Cruce du jour.
    - Les tournois que tu as rejoints ou organisés, qui tu as invité dans ton équipe, et tes titres.
    - Ce que tu as demandé avec `/préviens-moi`, tes derniers appels et tes demandes de place.
    Je ne lis ni ne conserve jamais ce qui s’écrit dans les salons. Un serveur ne voit que ses propres tables et classements. Ton score du jour et ta série s’affichent sur chaque serveur où tu as utilisé `/défi`.
    `/oublie-moi` efface partout ton nom, tes réglages, tes classements et tes titres. Tes parties restent pour les autres joueurs, sous un identifiant anonyme.
    Il reste les messages déjà publiés, qui montrent encore ton nom ; les mots avec lesquels tu as coupé ; des marques codées qui maintiennent les limites du jour et une exclusion du classement ou d’un tournoi ; et les sauvegardes antérieures.
    Les tables, les noms et le classement d’un serveur sont effacés 30 jours après mon retrait.
forget-question =
    { "**" }Effacer ce que j’ai gardé sur toi, sur tous les serveurs ?** Tu abandonnes tes parties en cours, quittes les tournois (avec toute ton équipe, s’ils ont commencé) et perds tes réglages, ton classement, tes titres et ta série de défis. C’est définitif.
    { "**" }Ce qui reste :** les messages déjà publiés, qui montrent encore ton nom ; tes parties passées, sous un identifiant anonyme ; les mots avec lesquels tu as coupé ; des marques codées qui maintiennent les limites du jour et une exclusion du classement ou d’un tournoi ; et les sauvegardes antérieures.
button-forget = Oublie-moi
forgotten = C’est fait. J’ai tout oublié de toi.

## Finding a table

tables-mine = Tes tables
tables-none = Tu n’es à aucune table ici.
tables-lobbies = Tables qui attendent des joueurs
tables-your-turn = à toi de jouer
tables-away = en ton absence
tables-lost = son salon est inaccessible
tables-playing = en cours
tables-lobby = places prises : { $taken } sur { $seats }
tables-held = une place t’est réservée
which-table = Tu joues à plusieurs tables. Laquelle ?
select-table = Voir ta main à…
rematch-open = La revanche est ici : { $link }. Tu y as ta place.
table-moved = La table a été déplacée ici.

## Rules

rules-which = Quel jeu ?
rules-page = Page { $page } sur { $pages }
rules-order = Ordre des cartes
select-game = Jeu
button-previous = Précédent
button-next = Suivant

## Each player's settings

language-name = Français
settings-title = Tes réglages
settings-about = Ils valent sur tous les serveurs.
language-automatic = Langue : celle de Discord
language-chosen = Langue : { $language }
deck-chosen = Cartes : { $deck }
deck-classic = Classiques
deck-classic-about = Comme un vrai jeu de cartes.
deck-large = Gros index
deck-large-about = De très gros chiffres, et quatre couleurs que les daltoniens distinguent aussi.
deck-folk = Folklore
deck-folk-about = Façon gravure sur bois.
deck-night = Nuit
deck-night-about = Pour les écrans sombres.
deck-about = Ces cartes servent pour ta main et pour les tables dont tu es l’hôte.
pack-french = Cartes françaises
pack-spanish = Cartes espagnoles
alerts-mention = À mon tour : me mentionner
alerts-dm = À mon tour : m’envoyer un MP
alerts-dm-about = Si tes MP sont fermés, je te mentionnerai.
alerts-off = À mon tour : pas d’alerte
switch-confirm = Appuyer deux fois pour jouer une carte
switch-confirm-about = Contre le pouce qui dérape.
switch-autoplay = Jouer pour moi quand un seul coup est permis
switch-autoplay-about = Après un délai variable, qui peut quand même trahir que tu n’avais pas le choix.
switch-answers_calls = Je réponds aux annonces pour mon bot partenaire
switch-answers_calls-about = Quand c’est à un bot de ton équipe de répondre, tu décides.
switch-text_only = Texte seul
switch-text_only-about = Pas d’images, et chaque carte en toutes lettres. Idéal avec un lecteur d’écran.
select-language = Langue
select-deck = Cartes
select-alerts = Alertes
select-preferences = Autres réglages : aucun

## For those who manage the server

setup-title = Configuration du serveur
setup-channels-any = On peut ouvrir des tables dans tous les salons.
setup-channels = On peut ouvrir des tables dans { $channels }.
setup-season = C’est la saison { $number }.
setup-left-out = Hors classement : { $names }
setup-language-automatic = Langue des tables : celle de l’hôte
setup-threads-on = Chaque table a son propre fil
setup-threads-off = Les tables restent dans le salon
select-threads = Fils
select-channels = Choisir les salons où l’on peut jouer
select-left-out = Retirer quelqu’un du classement, ou l’y remettre
button-any-channel = Autoriser tous les salons
button-shut = Fermer une table
button-void = Annuler un résultat
button-season = Nouvelle saison
button-export = Exporter le classement
button-by-number = Saisir son numéro
select-any-table = Table
form-number = Numéro de la table
shut-which = Quelle table fermer, sans résultat ?
shut-question = Fermer **{ $table }** sans résultat ?
shut-done = La table **{ $table }** est fermée.
void-which = Quel résultat annuler ?
void-question = Annuler le résultat de la table **{ $table }** ? Le classement et les cotes seront comme si la partie n’avait jamais eu lieu. C’est irréversible.
void-done = Le résultat de la table **{ $table }** est annulé.
season-question = Lancer la saison { $number } ? Victoires et défaites repartent de zéro, les cotes sont conservées, et les saisons passées restent dans `/classement`.
season-done = La saison { $number } a commencé.
export-done = Chaque saison et le total général, pour chaque jeu. Ouvre le .xlsx dans Excel ou un autre tableur ; le .csv est pour les programmes.

## Replays

replay-step = Replay · donne { $deal } sur { $deals } · étape { $step } sur { $steps }
replay-own = De mon point de vue
replay-spectator = Du point de vue du public
replay-open = Toutes mains visibles
select-eyes = Point de vue
button-previous-deal = Donne précédente
button-next-deal = Donne suivante
record-about = Toute la partie, avec sa graine. `trucobot verify FICHIER` vérifie l’empreinte, chaque donne et chaque coup.
