# Truco Gaudério: the Argentino style, for readers of Portuguese.
# Model-written: no native speaker has checked these. Each message is a moment, with one shout
# to a line. None may say anything about a card, except that a verse sings an announced flor.

truco =
    Truco, tchê!
    Truco, vivente!
    Truco, que o mate tá lavando!
    Mas bah: truco!
    Truco! Te apruma!
retruco =
    Quero retruco!
    Só truco? Retruco, tchê!
    Retruco! Segura o pingo!
vale-cuatro =
    Quero vale quatro!
    Vale quatro, e fim de prosa!
envido =
    Envido, tchê!
    Envido! Faz as contas.
    Antes de mais nada: envido!
real-envido =
    Real envido!
    Real envido, vivente!
falta-envido =
    Falta envido!
    Falta envido, e era isso!
flor =
    Vinha cevando meu mate / na sombra do corredor, / e no meio da erva buena / me apareceu uma flor.
    Campeei a tarde inteira / no meu pingo troteador; / não achei a rês perdida, / mas voltei com uma flor.
    Soprou forte o minuano, / levou pala e tirador; / só não levou do meu peito / esta lindeza de flor.
    Não sou de fazer floreio / nem nasci pra trovador, / mas peço licença à mesa / pra cantar a minha flor.
contraflor =
    Contra-flor!
    Lindo jardim: contra-flor!
contraflor-al-resto =
    Contra-flor e o resto!
    Contra-flor e o resto, tchê!
accept =
    Quero!
    Quero, mas é claro!
    Quero! Vamos pra peleia!
    Quero, e vamos ver!
decline =
    Não quero, gracias.
    Não quero. Leva de regalo.
    Bem capaz! Não quero.
me-achico =
    Com flor me achico.
    Me achico: faltou chuva.
drop =
    Vou ao baralho, assobiando.
    Vou aquentar a água do mate.
won-count =
    Conta certa, tchê!
    Esses tentos vêm pra cá!
won-hand =
    Marca os tentos, tchê!
    Tri legal, essa mão!
    Devagarito se vai longe!
won-match =
    Feito o carreto! Baita jogo!
    Acabou! Eu pago a costela!

## What a person can send.

send-luck = Boa sorte, gurizada!
send-nice = Baita jogada!
send-dare = Pode vir, vivente!
send-wow = Mas bah, tchê!
send-oops = Bah, me atrapalhei!
send-thanks = Gracias, parceria!
send-fun = Que baita partida!
