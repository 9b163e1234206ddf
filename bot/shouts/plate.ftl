# Truco Argentino and Uruguayo. Model-written: no native speaker has checked these.
# Each message is a moment, with one shout to a line. None may say anything about a card,
# except that a verse sings a flor, which the rules have already announced.

truco =
    ¡Truco, che!
    ¡Truco, y que se oiga!
    ¡Truco! A ver quién se anima.
    ¡Truco, que se enfría el mate!
    Con permiso: ¡truco!
    ¡Truco, paisano!
    De entrada, ¡truco!
    ¡Truco! No se me duerman.
    Lo digo bajito: ¡TRUCO!
retruco =
    ¡Quiero retruco!
    ¿Truco nomás? ¡Retruco!
    ¡Quiero, y retruco, che!
    ¡Retruco! Agarrate fuerte.
    Me quedó chico: ¡retruco!
vale-cuatro =
    ¡Quiero vale cuatro!
    ¡Vale cuatro, y que truene!
    Ya que estamos: ¡vale cuatro!
    ¡Vale cuatro! Más no hay.
envido =
    ¡Envido, che!
    ¡Envido! Saquen cuentas.
    Por las dudas: ¡envido!
    ¡Envido, que no me olvido!
    Antes que nada, ¡envido!
    ¡Envido, vecino!
real-envido =
    ¡Real envido!
    ¡Real envido, con corona!
    Va en serio: ¡real envido!
    ¡Real envido, y sin vuelto!
falta-envido =
    ¡Falta envido!
    ¡Falta envido, y a la cancha!
    Sin vueltas: ¡falta envido!
    ¡Falta envido! Que tiemble todo.
flor =
    Iba cebando unos mates / debajo del corredor, / y en vez de yerba, paisano, / me salió una flor.
    Crucé el río en una lancha / sin remos y sin motor; / me trajo hasta esta orilla / el aroma de mi flor.
    Sembré tres cartas anoche / con paciencia y con amor; / hoy me asomé a la ventana / y ya tenía una flor.
    No tengo poncho de lujo / ni soy un gran payador, / pero traigo en el ojal / esta lindísima flor.
    Gritó el tero en la laguna, / le contestó un picaflor: / «no hagas tanto barullo, / que acá cantaron flor».
    Se largó a llover temprano / y después vino el calor; / con un tiempo semejante, / ¿cómo no iba a tener flor?
    Venía por la rambla / siguiendo algún tambor, / y entre lonja y madera / me encontré con una flor.
    Mi abuela me dio un consejo / y no conozco mejor: / saludar a los presentes / y después cantar la flor.
contraflor =
    ¡Contraflor!
    Lindo jardín: ¡contraflor!
    ¡Contraflor, jardinero!
con-flor-envido =
    ¡Con flor envido!
    Lindo jardín: ¡con flor envido!
    ¡Con flor envido, jardinero!
contraflor-al-resto =
    ¡Contraflor al resto!
    ¡Contraflor al resto, y chau!
    El ramo entero: ¡al resto!
accept =
    ¡Quiero!
    ¡Quiero, cómo no!
    ¡Quiero! Para eso vine.
    ¡Quiero, y veremos!
    Dale nomás: ¡quiero!
    ¡Quiero! No me corren así.
    ¡Quiero, faltaba más!
decline =
    No quiero, gracias.
    No quiero. Anotate nomás.
    Hoy no quiero; mañana vemos.
    No quiero. Va de regalo.
    No quiero, que recién comí.
    Mucho ruido: no quiero.
me-achico =
    Con flor me achico.
    Me achico: le falta riego.
drop =
    Me voy al mazo, silbando.
    Al mazo, y sin rencores.
    Me voy a calentar el agua.
won-count =
    ¡Las cuentas claras!
    ¡Esos porotos son míos!
    ¡Sumar siempre me gustó!
won-hand =
    ¡Anotá, anotá!
    ¡Otro fosforito para acá!
    Despacito y por las piedras.
    ¡Esta se queda en casa!
    ¡Qué lindo es el truco!
    Barajá, que seguimos.
won-match =
    ¡Listo! Buen partido, che.
    ¡Partido! El asado va por mí.
    ¡Listo el pollo! ¿Revancha?
    ¡Vamo' arriba! Un gusto.

## What a person can send.

send-luck = ¡Suerte, gente!
send-nice = ¡Bien jugado, che!
send-dare = ¡Vengan nomás!
send-wow = ¡Mamita querida!
send-oops = ¡Uy, qué macana!
send-thanks = ¡Gracias, maestro!
send-fun = ¡Qué partidazo!

## The computers, seat by seat. Each key names an emblem.

nickname-mate = Mate
nickname-fox = Zorro
nickname-lapwing = Tero
nickname-puma = Puma
nickname-sword = Ancho
nickname-owl = Lechuza
