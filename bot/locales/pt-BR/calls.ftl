# Brazilian Portuguese, model-written from en/calls.ftl. No native speaker has checked it.

## More of Truco's own words, the same in every language.

call-drop-short = Al mazo
call-concede = Son buenas

## In Portuguese the Argentino style is Truco Gaudério, which has words of its own.

argentino-vale-cuatro = Vale quatro
argentino-contraflor = Contra-flor
argentino-contraflor-al-resto = Contra-flor e o resto
argentino-drop = Vou ao baralho
argentino-drop-short = Ao baralho
argentino-concede = São boas
