# French, model-written from en/calls.ftl. No native speaker has checked it.

## More of Truco's own words, the same in every language.

call-drop-short = Al mazo
call-concede = Son buenas

## In Portuguese the Argentino style is Truco Gaudério, which has words of its own.

argentino-vale-cuatro = Vale cuatro
argentino-contraflor = Contraflor
argentino-contraflor-al-resto = Contraflor al resto
argentino-drop = Me voy al mazo
argentino-drop-short = Al mazo
argentino-concede = Son buenas
