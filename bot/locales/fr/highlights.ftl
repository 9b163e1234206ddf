## What the next place needs

climb-unlisted = Termine une partie pour figurer ici : `/jouer`.
climb-first = Personne n’est devant toi.
climb-unrated = Pour monter, il te faut une cote : termine une partie contre une personne.
climb-matches =
    { $count ->
        [one] Encore { $count } partie cotée, et ta cote pourra se mesurer à celle de { $name }.
       *[other] Encore { $count } parties cotées, et ta cote pourra se mesurer à celle de { $name }.
    }
climb-points =
    { $count ->
        [one] Il te manque **{ $count }** point de cote pour dépasser { $name }.
       *[other] Il te manque **{ $count }** points de cote pour dépasser { $name }.
    }
climb-wins =
    { $count ->
        [one] Il te manque **{ $count }** victoire pour dépasser { $name }.
       *[other] Il te manque **{ $count }** victoires pour dépasser { $name }.
    }

## The reader's record with another player

head-to-head = **Face à face : toi { $own }–{ $other } { $name }** (parties : { $count })
head-to-head-none = Tu n’as pas encore joué contre { $name }.
head-to-head-together = Avec toi : { $record }

## The weekly summary

week-title = La semaine du { $day }
week-champion = 🏆 En tête : **{ $names }** ({ $record })
week-climb = 📈 Plus forte progression : **{ $name }**, +{ $count } ({ $game })
week-pair = 🤝 Meilleur duo : **{ $names }** ({ $record })
week-streak = 🔥 Plus longue série de victoires : **{ $name }**, { $count }
week-matches = Parties terminées : { $count }. Une nouvelle semaine commence : `/jouer`.

## A season's podium

podium-title = La saison { $number } est terminée
podium-other = En tête ({ $game }) : { $names }
season-podium = Le podium de celle-ci sera publié.
