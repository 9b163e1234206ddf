# The coach's hints, and its reasons for and against a move.

hint-line = 💡 **{ $move }** · { $reason }
hint-mix = Varía: **{ $move }** más o menos una de cada { $times } veces.
coach-failed = El entrenador no pudo calcularlo ahora. Prueba de nuevo en un momento.
coach-working = El entrenador sigue con tu último pedido.

## Why a move is good. Each must fit two lines of a phone, after the move's name.

why-only_move = Es tu única jugada.
why-blind = Aún no ves ninguna carta, así que casi da igual.
why-tried_best = Es lo que mejor sale, según todo lo que viste.
why-unbeaten = Ninguna carta sin ver le gana.
why-few_beat =
    { $number ->
        [1] Solo una carta sin ver le gana.
       *[other] Solo { $number } cartas sin ver le ganan.
    }
why-beats = Le gana a la mejor de la mesa, { $card }.
why-keeps = Guardas tu { $card } para después.
why-partner_has_round = Tu compañero va ganando con { $card }: tira la más baja.
why-partner_can_beat = Juega bajo: tu compañero te mostró { $card } y aún no jugó.
why-cannot_beat = No puedes ganarle a { $card }: tira la más baja.
why-hides = No puede ganar esta baza: que se queden con la duda.
why-ties = Emparda su { $card }, y tras una parda decide la baza siguiente.
why-tie_wins = Basta con empardar: ganaron la primera.
why-takes_round = Gana esta baza: ya no queda rival por jugar.
why-takes_hand = Gana esta baza, y con ella la mano.
why-must_win_round = Si pierdes esta baza pierdes la mano: juega la mejor.
why-first_round = Pelea la primera con tu mejor carta: decide las pardas.
why-hand_is_lost = Ninguna de tus cartas salva esta mano.
why-last_card = Es tu última carta.
why-equal_cards = Tus cartas valen lo mismo: sirve cualquiera.
why-too_weak_to_raise =
    { $percent ->
        [1] Tu lado tiene la mano casi perdida: no subas.
       *[other] Tu lado gana solo cerca del { $percent }%: es poco para subir.
    }
why-nothing_to_lose = Si pierdes la mano ya pierdes la partida: subir es gratis.
why-count_nothing_to_lose = Si pierdes esta apuesta ya pierdes la partida: subir es gratis.
why-running_loses = Si no quieres, ganan la partida.
why-call_odds =
    { $percent ->
        [99] Tu lado casi no puede perder: juega por más.
       *[other] Las cartas de tu lado ganan cerca del { $percent }%: juega por más.
    }
why-bluff =
    { $percent ->
        [1] Puro farol: la mano está casi perdida, pero pueden no querer.
       *[other] Un farol: tu lado gana cerca del { $percent }%, pero pueden no querer.
    }
why-accept_odds =
    { $percent ->
        [99] Tu lado casi no puede perder: no les regales { $number }.
       *[other] Ganas cerca del { $percent }% de estas manos; no querer les da { $number } seguro.
    }
why-decline_odds =
    { $percent ->
        [1] La mano está casi perdida: cede { $number } en vez de { $risk }.
       *[other] Ganas cerca del { $percent }% de estas manos: cede { $number } y no arriesgues { $risk }.
    }
why-catches_bluffs = Puede ser un farol, y no querer les da { $number } seguro.
why-respects_call = Su canto sugiere mejores cartas: cede { $number } y no arriesgues { $risk }.
why-count =
    { $percent ->
        [99] Casi ninguna mano gana a tus { $number }.
       *[other] Tus { $number } ganan a cerca del { $percent }% de las manos de un rival.
    }
why-count_bluff =
    { $percent ->
        [1] Puro farol: con { $number } no ganas casi nunca, pero pueden no querer.
       *[other] Un farol: tus { $number } ganan al { $percent }% de las manos, pero pueden no querer.
    }
why-count_shared =
    { $percent ->
        [1] Con { $number } no ganas casi nunca, pero también cuenta tu compañero.
       *[other] Tus { $number } ganan al { $percent }% de las manos, pero también cuenta tu compañero.
    }
why-count_cheap = Tus { $number } ganan al { $percent }% de las manos; no querer les da { $risk } seguro.
why-count_too_low =
    { $percent ->
        [1] Con { $number } no ganas casi nunca: no arriesgues { $risk }.
       *[other] Tus { $number } ganan al { $percent }% de las manos, y menos si cantan: no arriesgues { $risk }.
    }
why-highest = Es la más fuerte que puedes jugar, la más difícil de matar.
why-trumps_in = Falla una baza en la que aún no hay triunfo.
why-loads_partner = Tu compañero va ganando esta baza: cárgale { $number } puntos.
why-partner_may_take = Solo tu compañero puede ganar esta baza: apuéstale { $number } puntos.
why-marriage = Canta tu matrimonio: { $number } puntos.
why-trump_couple = Tienes { $number } de ese palo, con { $couple } para 40.
why-trump_length = El triunfo será { $suit }, y tienes { $number }.
why-feeds_partner = La baza ya es de tu compañero: cárgale { $number } puntos.
why-partner_has_trick = Tu compañero ya va ganando esta baza.
why-takes_points = Gana esta baza, con sus { $number } puntos.
why-takes_trick = Gana esta baza, y sales tú.
why-draws_trumps =
    { $number ->
        [1] Arrastra: queda un triunfo sin ver.
       *[other] Arrastra: quedan { $number } triunfos sin ver.
    }
why-top_of_suit = Solo un triunfo puede ganarle.
why-gives_least = No puedes ganar esta baza, y es la que menos puntos da.
why-keeps_couple = Guardas { $couple } para cantarlas después.
why-empties_suit = Es tu última de ese palo: después podrás fallarlo.
why-risks_least = Arriesga lo mínimo, y guardas las cartas que valen.
why-keeps_trumps = No gastas triunfo: lo guardas para otra baza.
why-contract_odds = Así el contrato sale a tu favor cerca del { $percent }%, y no del { $risk }%.
why-bid_odds = Llegarías a sus { $number } puntos cerca del { $percent }% de las veces.
why-shuts_out = Así cuesta más superarte, y la cumplirías cerca del { $percent }% de las veces.
why-partner_bid = La puja es de tu compañero: subirla solo la complica.
why-bid_too_high = Tu puja más baja fallaría cerca del { $percent }% de las veces.
why-their_bid_fails = Déjalos jugar: su puja falla cerca del { $percent }% de las veces.
why-takes_pot = Gana esta baza y su pozo de { $number }.
why-sure_trick = Tu { $card } es el mayor triunfo: baza segura, sin lulo.
why-trick_odds = Así haces baza cerca del { $percent }% de las veces.
why-lulo_odds = Si entras, no harías baza y deberías { $risk } cerca del { $percent }% de las veces.
why-all_trumps = Las tres son triunfos.
why-draws_to_trumps =
    { $number ->
        [1] Guardas tus triunfos y robas una, por si sale otro.
       *[other] Guardas tu triunfo y robas { $number }, por si salen más.
    }
why-draws_four = No tienes triunfo, y así robas cuatro cartas nuevas.
why-swaps_low_trump = Tu único triunfo es bajo, y cuatro cartas nuevas pueden traer uno mejor.
why-lowest_plain = Es tu carta más baja fuera del triunfo.

## Why a move was poor.

why-wasted = Tu { $card } habría hecho lo mismo en esta baza.
why-calls_early = Pueden no querer, y aún podías cantar más tarde.
why-raises_thin = Los rivales que quieren por más suelen tener mejores cartas.
why-tie_loses = Solo emparda, y aquí una parda pierde la mano.
why-bet_too_low = Pone muy pocos puntos en juego.
why-bet_too_high = Pone demasiados puntos en juego.
why-gives_points = Puso { $number } puntos en una baza que iba ganando un rival.
why-breaks_couple = Separó { $couple } antes de cantarlas.
why-bid_fails = Esa puja falla cerca del { $percent }% de las veces.
why-throws_trump = Tiró un triunfo.
