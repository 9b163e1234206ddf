# French, model-written from en/events.ftl. No native speaker has checked it.

## What happened. $name is a player, and $team two names joined by "&".

event-dealt = { $name } distribue.
event-turned =
    { $detail ->
        [muestra] Muestra : { $card }.
       *[turn-up] Retourne : { $card }.
    }
event-played = { $name } joue { $card }.
event-played-down = { $name } joue une carte face cachée.
event-passed = { $name } passe.
event-scored = **+{ $amount } pour { $team }.**
event-no-score = Trois plis à égalité : personne ne marque.
event-won-round = { $name } prend le pli { $amount }.
event-tied = Égalité au pli { $amount }.
event-eleven = Main de { $amount } pour { $team }.
event-iron =
    { $detail ->
        [open] Main de fer : pas d’annonce, et qui la gagne remporte la partie.
       *[blind] Main de fer : tout le monde joue à l’aveugle.
    }
event-duel = Duel { $amount } : { $name } contre { $rival }.
event-called = { $name } annonce **{ $call } !** ({ $worth })
event-accepted = { $name } accepte : **{ $call }**, { $worth }.
worth = pour { $amount }
worth-up-to = pour { $amount } au plus
event-declined = { $name } refuse : **{ $call }**.
event-answered-flor = { $name } répond **{ $call }** : les flors seront comparées en fin de donne.
event-answered-me-achico = { $name } renonce : **{ $call }**.
event-dropped = { $name } jette ses cartes.
event-flor = { $name } a une flor.
event-counted =
    { $detail ->
        [flor] { $name } a une flor de { $amount }.
       *[envido] { $name } a { $amount } à l’envido.
    }
event-conceded = { $name } n’a pas mieux.
event-bid = { $name } demande { $bid }.
event-all-passed = Tout le monde passe : au suivant de distribuer.
event-trumps = { $name } choisit l’atout : { $suit }.
event-took = { $name } prend le pli, qui vaut { $amount }.
event-took-last = { $name } marque { $amount } pour le dernier pli.
event-melded =
    { $detail ->
        [ghna] { $name } annonce une **ghna** à { $suit }, pour { $amount }.
       *[marriage] { $name } annonce un **mariage** à { $suit }, pour { $amount }.
    }
event-contract =
    { $detail ->
        [made] { $name } a demandé { $bid } et a réussi.
       *[failed] { $name } a demandé { $bid } et a chuté.
    }
event-summed = **{ $gain } pour { $team }.**
event-split = { $name } paie un lulo de { $amount } : { $first } + { $second } + { $third }.
event-stayed = { $name } reste.
event-all-play = Personne ne peut passer à cette donne.
event-kept = { $name } garde ses trois cartes.
event-exchanged =
    { $amount ->
        [1] { $name } change une carte.
        [3] { $name } écarte trois cartes et en pioche quatre.
       *[other] { $name } change { $amount } cartes.
    }
event-threw-one = { $name } écarte la carte en trop.
event-reshuffled = La pioche est vide : les écarts sont battus pour en refaire une.
event-won-pot = { $name } gagne { $pot } : { $amount }.
event-swept = { $name } n’a plus d’adversaire et rafle les trois pots : { $amount }.
event-lulo = { $name } n’a fait aucun pli et doit un **lulo** de { $amount }.

## Speech bubbles in the picture: keep these short.

say-passed = Passe
say-called = { $call } !
say-accepted = { $call }
say-declined = { $call }
say-dropped = { $call }
say-flor = Flor !
say-counted = { $amount }
say-conceded = { $call }
say-bid = { $amount }
say-melded =
    { $detail ->
        [ghna] Ghna ! { $amount }
       *[marriage] Mariage ! { $amount }
    }
say-stayed = Je reste
say-kept = Je garde
say-exchanged = Change { $amount }
say-lulo = Lulo ! { $amount }

## Why a move can't be made

refused-match-over = La partie est terminée.
refused-no-deal = Aucune donne n’est en cours.
refused-no-such-seat = Cette place n’existe pas.
refused-not-your-turn = Ce n’est pas ton tour.
refused-not-held = Tu n’as pas cette carte.
refused-not-allowed = Ce coup n’est pas permis maintenant.
refused-unreadable = Ce coup n’existe pas dans ce jeu.
refused-must-follow = Tu dois fournir à la couleur : { $suit }.
refused-must-beat = Tu dois monter sur cette carte : { $card }.
refused-must-trump = Tu ne peux pas fournir, tu dois donc couper : { $suit }.
refused-must-lead = Tu dois entamer de ton plus gros atout, le { $card }.
refused-bad-split = Il faut trois nombres entiers, positifs ou nuls, dont la somme fait { $amount }.
refused-no-signal = Tu ne peux pas faire de signe maintenant.
