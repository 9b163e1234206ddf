## What the next place needs

climb-unlisted = Termine uma partida para entrar nesta lista: `/jogar`.
climb-first = Ninguém está na sua frente.
climb-unrated = Para subir você precisa de um rating: termine uma partida contra uma pessoa.
climb-matches =
    { $count ->
        [one] Com mais { $count } partida valendo rating, o seu passa a disputar com o de { $name }.
       *[other] Com mais { $count } partidas valendo rating, o seu passa a disputar com o de { $name }.
    }
climb-points =
    { $count ->
        [one] Falta **{ $count }** ponto de rating para você passar { $name }.
       *[other] Faltam **{ $count }** pontos de rating para você passar { $name }.
    }
climb-wins =
    { $count ->
        [one] Falta **{ $count }** vitória para você passar { $name }.
       *[other] Faltam **{ $count }** vitórias para você passar { $name }.
    }

## The reader's record with another player

head-to-head = **Confronto direto: você { $own }–{ $other } { $name }** (partidas: { $count })
head-to-head-none = Você ainda não jogou contra { $name }.
head-to-head-together = Jogando com você: { $record }

## The weekly summary

week-title = A semana de { $day }
week-champion = 🏆 Primeiro lugar: **{ $names }** ({ $record })
week-climb = 📈 Maior subida: **{ $name }**, +{ $count } em { $game }
week-pair = 🤝 Melhor dupla: **{ $names }** ({ $record })
week-streak = 🔥 Mais vitórias seguidas: **{ $name }**, { $count }
week-matches = Partidas terminadas: { $count }. Começou outra semana: `/jogar`.

## A season's podium

podium-title = A temporada { $number } terminou
podium-other = Primeiro lugar em { $game }: { $names }
season-podium = O pódio da atual será publicado.
