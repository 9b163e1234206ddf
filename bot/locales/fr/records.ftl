# French, model-written from en/records.ftl. No native speaker has checked it.

## `trucobot replay` and `trucobot verify`. $value is what the file holds, and $deal counts from 1.

record-seat = Place { $number }
record-deal = Donne { $number }
record-score = Score : { $score }
record-waiting = Le relevé s’arrête ici, en attendant { $names }.
record-no-more-deals = Le relevé s’arrête ici, sans autre donne.
record-verified = L’empreinte, les donnes ({ $deals }) et les coups ({ $moves }) sont tous corrects. Vérifie que la table affichait cette empreinte avant la partie : { $hash }
record-cuts = Vérifie aussi qu’elle affichait ces coupes, dans cet ordre : { $words }
record-uncut = Personne n’a coupé : cela ne prouve donc pas que le bot n’a pas choisi sa graine.
record-unfinished = Le relevé s’arrête avant que la partie soit gagnée.
fault-unreadable-file = Impossible de lire le fichier : { $value }.
fault-too-big = Le fichier est trop gros : la limite est de { $value } Mo.
fault-too-deep = L’imbrication est trop profonde : la limite est de { $value } niveaux.
fault-encoding = Le fichier n’est pas du texte dans un encodage connu. Enregistre-le en UTF-8.
fault-not-json = Le fichier n’est pas du JSON valide (ligne:colonne { $value }).
fault-not-object = Un relevé doit être un seul objet JSON.
fault-repeated-key = La clé "{ $value }" figure deux fois, avec des valeurs différentes.
fault-missing = Le champ "{ $value }" est absent ou vide.
fault-wrong-type = Le champ "{ $value }" contient une valeur du mauvais type.
fault-newer-format = Le relevé est dans un format plus récent, { $value }. Mets Trucobot à jour pour le lire.
fault-unknown-game = Jeu inconnu : "{ $value }".
fault-unknown-option = Option inconnue pour ce jeu : "{ $value }".
fault-score-count = "score" doit contenir un nombre par camp, soit { $value } en tout.
fault-impossible-score = Score impossible, { $value } : une partie de ce jeu ne peut pas en être là.
fault-no-such-dealer = La place { $value } n’existe pas et ne peut donc pas distribuer.
fault-hand-count = La donne { $deal } n’a pas le bon nombre de mains : { $value }.
fault-hand-size = À la donne { $deal }, une main n’a pas le bon nombre de cartes : { $value }.
fault-outside-pack = À la donne { $deal }, la carte "{ $value }" n’appartient pas à ce jeu.
fault-dealt-twice = À la donne { $deal }, la carte { $value } est distribuée deux fois.
fault-no-turn-up = Il faut à la donne { $deal } une carte dans "turn_up".
fault-no-reshuffle = À la donne { $deal }, la pioche s’est vidée, et le relevé n’a pas de "reshuffles" pour elle.
fault-wrong-reshuffle = À la donne { $deal }, la pioche rebattue n’est pas faite des écarts.
fault-illegal-move = Le coup { $move }, "{ $value }", est refusé. { $why }
fault-wrong-hash = La graine ne correspond pas à l’empreinte.
fault-wrong-dealer = La graine et les coupes ne désignent pas la place { $value } pour distribuer en premier.
fault-wrong-deal = La donne { $deal } n’est pas celle que produisent la graine et les coupes. Première différence : { $value }.
fault-wrong-stock = À la donne { $deal }, la pioche rebattue n’est pas celle que produisent la graine et les coupes.
fault-wrong-result = Les scores du relevé ne sont pas ceux que donnent ses coups : { $value }.
fault-unplayed-deal = La donne { $deal } figure dans le relevé, mais les coups ne vont pas jusque-là.
fault-option-seats = L’option "{ $value }" ne se joue pas avec ce nombre de places.
fault-option-value = L’option "{ $value }" n’est pas proposée. Valeurs possibles : { $allowed }.
fault-outside-clean-pack = Dans la donne { $deal }, la carte { $value } ne fait pas partie du jeu réduit.
fault-stock-size = La donne { $deal } demande un "stock" de { $value } cartes.
