## What the next place needs

climb-unlisted = Termina una partida para entrar en esta lista: `/jugar`.
climb-first = Nadie va por delante de ti.
climb-unrated = Para subir necesitas un rating: termina una partida contra una persona.
climb-matches =
    { $count ->
        [one] Con { $count } partida más con rating, el tuyo podrá competir con el de { $name }.
       *[other] Con { $count } partidas más con rating, el tuyo podrá competir con el de { $name }.
    }
climb-points =
    { $count ->
        [one] Te falta **{ $count }** punto de rating para pasar a { $name }.
       *[other] Te faltan **{ $count }** puntos de rating para pasar a { $name }.
    }
climb-wins =
    { $count ->
        [one] Te falta **{ $count }** victoria para pasar a { $name }.
       *[other] Te faltan **{ $count }** victorias para pasar a { $name }.
    }

## The reader's record with another player

head-to-head = **Cara a cara: tú { $own }–{ $other } { $name }** (jugadas: { $count })
head-to-head-none = Todavía no jugaste contra { $name }.
head-to-head-together = Como tu pareja: { $record }

## The weekly summary

week-title = La semana del { $day }
week-champion = 🏆 Primer puesto: **{ $names }** ({ $record })
week-climb = 📈 Mayor subida: **{ $name }**, +{ $count } en { $game }
week-pair = 🤝 Mejor pareja: **{ $names }** ({ $record })
week-streak = 🔥 Más victorias seguidas: **{ $name }**, { $count }
week-matches = Partidas terminadas: { $count }. Empezó otra semana: `/jugar`.

## A season's podium

podium-title = Terminó la temporada { $number }
podium-other = Primer puesto en { $game }: { $names }
season-podium = Se publicará el podio de la actual.
