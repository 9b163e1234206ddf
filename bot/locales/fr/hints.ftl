# The coach's hints, and its reasons for and against a move.

hint-line = 💡 **{ $move }** · { $reason }
hint-mix = Varie : **{ $move }** environ une fois sur { $times }.
coach-failed = Le coach n’a pas pu faire ce calcul. Réessaie dans un instant.
coach-working = Le coach travaille encore sur ta dernière demande.

## Why a move is good. Each must fit two lines of a phone, after the move's name.

why-only_move = C’est ton seul coup.
why-blind = Tu ne vois encore aucune carte : le choix compte peu.
why-tried_best = C’est le meilleur coup, d’après tout ce que tu as vu.
why-unbeaten = Aucune carte cachée ne la bat.
why-few_beat =
    { $number ->
        [1] Une seule carte cachée la bat.
       *[other] Seules { $number } cartes cachées la battent.
    }
why-beats = Elle bat la meilleure carte posée, { $card }.
why-keeps = Tu gardes { $card } pour plus tard.
why-partner_has_round = Ton partenaire tient le pli avec { $card } : joue ta plus faible.
why-partner_can_beat = Joue petit : ton partenaire t’a montré { $card } et joue après.
why-cannot_beat = Tu ne peux pas battre { $card } : joue ta plus faible.
why-hides = Elle ne peut pas prendre ce pli : laisse-les dans le doute.
why-ties = Elle égale leur { $card } : le pli suivant décide alors.
why-tie_wins = L’égalité suffit : vous avez pris le premier pli.
why-takes_round = Elle prend ce pli : plus aucun adversaire ne joue.
why-takes_hand = Elle prend ce pli, et la donne avec.
why-must_win_round = Perdre ce pli, c’est perdre la donne : joue ta meilleure.
why-first_round = Vise le premier pli avec ta meilleure : il tranche les égalités.
why-hand_is_lost = Aucune de tes cartes ne sauve cette donne.
why-last_card = C’est ta dernière carte.
why-equal_cards = Tes cartes se valent : n’importe laquelle convient.
why-too_weak_to_raise =
    { $percent ->
        [1] Vos cartes sont presque sûres de perdre : ne relance pas.
       *[other] Vos cartes ne gagnent qu’à environ { $percent } % : trop peu pour relancer.
    }
why-nothing_to_lose = Perdre la donne perd déjà la partie : relancer ne coûte rien.
why-count_nothing_to_lose = Perdre ce pari perd déjà la partie : relancer ne coûte rien.
why-running_loses = Refuser leur donnerait la partie.
why-call_odds =
    { $percent ->
        [99] Vos cartes sont presque sûres de gagner : joue plus gros.
       *[other] Vos cartes gagnent environ { $percent } % du temps : joue plus gros.
    }
why-bluff =
    { $percent ->
        [1] Un pur bluff : la donne est presque perdue, mais ils peuvent fuir.
       *[other] Un bluff : vos cartes gagnent à environ { $percent } %, mais ils peuvent fuir.
    }
why-accept_odds =
    { $percent ->
        [99] Vos cartes sont presque sûres de gagner : ne leur cède pas { $number }.
       *[other] Tu gagnes environ { $percent } % de ces donnes ; refuser leur en donne { $number }.
    }
why-decline_odds =
    { $percent ->
        [1] La donne est presque perdue : cède { $number } plutôt que { $risk }.
       *[other] Tu gagnes environ { $percent } % de ces donnes : cède { $number } sans risquer { $risk }.
    }
why-catches_bluffs = C’est peut-être un bluff, et refuser leur donne { $number }.
why-respects_call = Leur annonce suggère mieux : cède { $number } sans risquer { $risk }.
why-count =
    { $percent ->
        [99] Presque aucune main ne bat ton { $number }.
       *[other] Ton { $number } bat environ { $percent } % des mains d’un adversaire.
    }
why-count_bluff =
    { $percent ->
        [1] Un pur bluff : ton { $number } ne bat presque rien, mais ils peuvent refuser.
       *[other] Un bluff : ton { $number } bat { $percent } % des mains, mais ils peuvent refuser.
    }
why-count_shared =
    { $percent ->
        [1] Ton { $number } ne bat presque rien, mais ton partenaire compte aussi.
       *[other] Ton { $number } bat { $percent } % des mains, mais ton partenaire compte aussi.
    }
why-count_cheap = Ton { $number } bat { $percent } % des mains ; refuser leur en donne { $risk }.
why-count_too_low =
    { $percent ->
        [1] Ton { $number } ne bat presque rien : ne risque pas { $risk }.
       *[other] Ton { $number } bat { $percent } % des mains, moins s’ils annoncent : ne risque pas { $risk }.
    }
why-highest = C’est ta plus forte carte jouable, la plus dure à battre.
why-trumps_in = Elle coupe un pli encore sans atout.
why-loads_partner = Ton partenaire tient ce pli pour l’instant : ajoute { $number } points.
why-partner_may_take = Seul ton partenaire peut prendre ce pli : mise { $number } points dessus.
why-marriage = Elle annonce ton mariage pour { $number }.
why-trump_couple = Tu en as { $number } de cette couleur, dont { $couple } pour 40.
why-trump_length = L’atout devient { $suit }, et tu en as { $number }.
why-feeds_partner = Le pli est acquis à ton partenaire : ajoute { $number } points.
why-partner_has_trick = Ton partenaire tient déjà ce pli.
why-takes_points = Elle prend ce pli et ses { $number } points.
why-takes_trick = Elle prend ce pli, et tu entames le suivant.
why-draws_trumps =
    { $number ->
        [1] Elle fait tomber les atouts : il en reste un.
       *[other] Elle fait tomber les atouts : il en reste { $number }.
    }
why-top_of_suit = Seul un atout peut la battre.
why-gives_least = Tu ne peux pas prendre, et elle donne le moins de points.
why-keeps_couple = Tu gardes { $couple } pour les annoncer plus tard.
why-empties_suit = C’est ta dernière de la couleur : tu pourras couper ensuite.
why-risks_least = Elle risque le moins de points, et tu gardes tes bonnes cartes.
why-keeps_trumps = Tu gardes ton atout pour un autre pli.
why-contract_odds = Le contrat tourne alors pour toi à environ { $percent } %, contre { $risk } %.
why-bid_odds = Tu ferais ses { $number } points environ { $percent } % du temps.
why-shuts_out = Surenchérir devient plus dur, et tu la réussirais environ { $percent } % du temps.
why-partner_bid = L’enchère est à ton partenaire : monter la rend plus dure.
why-bid_too_high = Ta plus petite enchère chuterait environ { $percent } % du temps.
why-their_bid_fails = Laisse-les jouer : leur contrat chute environ { $percent } % du temps.
why-takes_pot = Elle prend ce pli et son pot de { $number }.
why-sure_trick = { $card } est le maître atout : un pli sûr, donc pas de lulo.
why-trick_odds = Tu fais alors un pli environ { $percent } % du temps.
why-lulo_odds = En restant, tu devrais { $risk }, faute de pli, environ { $percent } % du temps.
why-all_trumps = Les trois sont des atouts.
why-draws_to_trumps =
    { $number ->
        [1] Tu gardes tes atouts et pioches une carte pour en trouver.
       *[other] Tu gardes ton atout et pioches { $number } cartes pour en trouver.
    }
why-draws_four = Tu n’as pas d’atout, et tu pioches ainsi quatre cartes.
why-swaps_low_trump = Ton seul atout est petit, et quatre nouvelles cartes peuvent en apporter un meilleur.
why-lowest_plain = C’est ta plus petite carte hors atout.

## Why a move was poor.

why-wasted = { $card } aurait fait autant dans ce pli.
why-calls_early = Ils peuvent fuir, et tu pouvais encore relancer plus tard.
why-raises_thin = Ceux qui suivent une relance ont souvent de meilleures cartes.
why-tie_loses = Elle ne fait qu’égalité, et ici l’égalité perd la donne.
why-bet_too_low = Ce pari met trop peu de points en jeu.
why-bet_too_high = Ce pari met trop de points en jeu.
why-gives_points = Elle a mis { $number } points sur un pli tenu par un adversaire.
why-breaks_couple = Elle a séparé { $couple } avant l’annonce.
why-bid_fails = Cette enchère chute environ { $percent } % du temps.
why-throws_trump = Tu as jeté un atout.
