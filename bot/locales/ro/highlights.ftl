## What the next place needs

climb-unlisted = Termină o partidă ca să apari în listă: `/joacă`.
climb-first = Nu e nimeni înaintea ta.
climb-unrated = Ca să urci îți trebuie un rating: termină o partidă împotriva unei persoane.
climb-matches =
    { $count ->
        [one] După încă { $count } partidă cu rating, te poți măsura cu { $name }.
        [few] După încă { $count } partide cu rating, te poți măsura cu { $name }.
       *[other] După încă { $count } de partide cu rating, te poți măsura cu { $name }.
    }
climb-points =
    { $count ->
        [one] Îți mai trebuie **{ $count }** punct de rating ca să treci de { $name }.
        [few] Îți mai trebuie **{ $count }** puncte de rating ca să treci de { $name }.
       *[other] Îți mai trebuie **{ $count }** de puncte de rating ca să treci de { $name }.
    }
climb-wins =
    { $count ->
        [one] Îți mai trebuie **{ $count }** victorie ca să treci de { $name }.
        [few] Îți mai trebuie **{ $count }** victorii ca să treci de { $name }.
       *[other] Îți mai trebuie **{ $count }** de victorii ca să treci de { $name }.
    }

## The reader's record with another player

head-to-head = **Față în față: tu { $own }–{ $other } { $name }** (partide: { $count })
head-to-head-none = Încă nu ai jucat contra lui { $name }.
head-to-head-together = În echipă cu tine: { $record }

## The weekly summary

week-title = Săptămâna din { $day }
week-champion = 🏆 Locul întâi: **{ $names }** ({ $record })
week-climb = 📈 Cea mai mare urcare: **{ $name }**, +{ $count } la { $game }
week-pair = 🤝 Cea mai bună pereche: **{ $names }** ({ $record })
week-streak = 🔥 Cele mai multe victorii la rând: **{ $name }**, { $count }
week-matches = Partide încheiate: { $count }. A început o săptămână nouă: `/joacă`.

## A season's podium

podium-title = Sezonul { $number } s-a încheiat
podium-other = Locul întâi la { $game }: { $names }
season-podium = Podiumul celui de acum va fi publicat.
