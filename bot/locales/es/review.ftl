# A player's review of a finished match.

button-review = Análisis
button-try-again = Reintentar
review-heading = Decisión cara { $place } de { $count } · mano { $deal }
review-chose = Elegiste **{ $move }**.
review-better = Era mejor **{ $move }**.
review-cost-match = Te costó cerca de { $number } de cada 100 opciones de ganar la partida.
review-cost-chips =
    { $number ->
        [1] Te costó cerca de una ficha, en promedio.
       *[other] Te costó unas { $number } fichas, en promedio.
    }
review-clean =
    { $number ->
        [1] Ningún error claro en tu única decisión.
       *[other] Ningún error claro en tus { $number } decisiones.
    }
review-best = Tu mejor momento · mano { $deal }
review-gain-match = Con **{ $move }** perdías cerca de { $number } de cada 100 opciones de ganar la partida.
review-gain-chips =
    { $number ->
        [1] Con **{ $move }** tendrías cerca de una ficha menos.
       *[other] Con **{ $move }** tendrías unas { $number } fichas menos.
    }
review-no-best = Ninguna destacó sobre las otras jugadas que tenías.
review-nothing = No tomaste ninguna decisión en esta partida: no hay nada que analizar.
review-about = Se juzga solo por lo que veías. **Reintentar** reparte de nuevo las cartas ocultas.
review-in-part = La partida fue larga: esto cubre tus últimas { $count } decisiones.
review-crowded = Hay muchos análisis en espera. Prueba de nuevo en un minuto.
practice-too-soon = Acabas de abrir una práctica. Espera unos segundos para la siguiente.
ending-replaced = Esta práctica se cerró cuando abriste otra.
