## Table rules. Each has a label, a line of at most 100 characters, and a name in slash commands.

option-target = En { $value } points
option-target-about = Le score qui gagne la partie.
argument-target = but
option-any_answers = Tout adversaire répond
option-any_answers-about = Une annonce s’adresse à toute l’autre équipe, et la première réponse compte.
argument-any_answers = tous_répondent
option-clean_pack = Jeu réduit
option-clean_pack-about = Sans les 4, 5, 6 et 7. Le Mineiro garde ses manilhas.
argument-clean_pack = jeu_réduit
option-open_iron = Main de fer à vue
option-open_iron-about = Dans une main de fer, tu vois tes cartes.
argument-open_iron = fer_à_vue
option-plain_ties = Égalité simple
option-plain_ties-about = Qui a annoncé truco ne perd pas la donne sur une égalité.
argument-plain_ties = égalité_simple
option-no_flor = Sans flor
option-no_flor-about = Trois cartes d’une couleur ne font pas flor : les deux meilleures comptent pour l’envido.
argument-no_flor = sans_flor
option-falta_wins = Une falta précoce gagne la partie
option-falta_wins-about = Tant que nul n’est à mi-chemin, un falta envido accepté vaut la partie. Sauf en 15 points.
argument-falta_wins = falta_gagne
option-drop_costs_envido = Jeter tôt coûte 1 de plus
option-drop_costs_envido-about = L’équipe qui jette ses cartes quand l’envido était encore possible cède 1 point de plus.
argument-drop_costs_envido = jeter_coûte_envido
option-pica_pica = Pica-pica
option-pica_pica-about = À six : en milieu de partie, une donne sur deux se joue en trois duels, un contre un.
argument-pica_pica = pica_pica
option-two_clear = Deux points d’écart
option-two_clear-about = Pour gagner, il faut aussi 2 points d’avance sur tous les autres.
argument-two_clear = deux_d_écart
option-signals-off = Sans signes
option-all_play_first-off = On peut passer à la première donne
option-deal_limit-about = S’arrêter après ce nombre de donnes ; 0 pour aucune limite.
argument-deal_limit = limite_de_donnes

## The same at more length, for `/rules`. Each follows its rule's label and a colon.

rules-option-target = Le score qui gagne. Il remplace le score habituel partout dans ces pages.
rules-option-any_answers = Tout adversaire encore en jeu peut répondre à un truco ou à un envido, et la première réponse compte. Une relance s’adresse à toute l’équipe.
rules-option-clean_pack = On retire les cartes du 4 au 7. Au Paulista, un 3 retourné fait des dames les manilhas ; le Mineiro garde le 4♣, le 7♥ et le 7♦.
rules-option-open_iron = Tu vois tes cartes dans une main de fer. Le reste varie selon les tables : ici, toujours ni annonce, ni carte cachée, ni signe.
rules-option-plain_ties = { option-plain_ties-about }
rules-option-no_flor = Trois cartes d’une couleur ne font pas flor. Leur envido est de 20 plus les deux meilleures.
rules-option-falta_wins = Tant que les deux équipes ont moins de la moitié du but, qui gagne un falta envido accepté gagne la partie. Jamais en 15 points, ni dans un duel.
rules-option-drop_costs_envido = Si le dernier joueur d’une équipe jette ses cartes au premier pli, sans flor, sans envido annoncé ni truco accepté, les autres marquent 1 de plus.
rules-option-pica_pica = À six. Dès que l’équipe en tête a 5 points et jusqu’à 5 points du but, une donne sur deux se joue en trois duels. À partir du premier, chacun joue une donne entière contre son vis-à-vis, sans signes, et marque pour son équipe. Les détails varient selon les tables : ici, ce qui manque à l’équipe en tête compte 6 dans un duel.
rules-option-two_clear = { option-two_clear-about }

## Other numbers of seats, for `/rules`: a family's text, then a style's.

rules-title-sizes = Autres tailles de table
rules-title-table-rules = Règles au choix de la table
rules-title-this-table = Cette table
rules-table-intro = Si les pages suivantes disent autre chose, voici ce qui vaut ici :
rules-truco-for-2 = Mano a mano. Chacun est une équipe à lui seul : pas de signes, et tu décides seul d’abandonner la donne.
rules-truco-for-6 = Deux équipes de trois, assises en alternance. Ce qui est dit du partenaire vaut pour les deux : un signe leur parvient à tous deux.
rules-cruce-for-2 = Chacun pour soi, avec huit cartes et un talon de huit. Après chaque pli, les deux piochent ; cela varie selon les tables, et ici le gagnant pioche d’abord. Tant qu’un pli commence avec des cartes au talon, on joue ce qu’on veut ; ensuite les obligations reviennent. Il y a douze plis.
rules-cruce-for-3 = Chacun pour soi, avec huit cartes. Le preneur qui chute perd son enchère, et les autres marquent par tranche entière de 33. Le meilleur score gagne dès qu’il atteint le but ; à égalité, on continue.
