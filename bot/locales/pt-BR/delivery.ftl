# Brazilian Portuguese, model-written from en/delivery.ftl. No native speaker has checked it.

notice-stand-in = { $mention }, como você estava ausente, um bot está jogando por você em **{ $table }**. Se não voltar, você pode perder a partida.
notice-paused = { $mention }, seu tempo acabou em **{ $table }** e não sobrou ninguém jogando. Se ninguém voltar, a partida fecha { $time }.
notice-last-call = { $mention }, última chamada: **{ $table }** fecha { $time } se ninguém voltar, e você pode perder por W.O.
lobby-stranded = Não consigo escrever no canal da sala **{ $table }**. Ela volta quando eu conseguir, ou você pode mudá-la de lugar.
panel-in-thread = Sua mesa está em { $thread }. Toque em **Minha mão** lá para jogar junto dela.
not-a-member = Fui adicionado a este servidor só com os meus comandos, então não posso publicar uma mesa. Quem gerencia o servidor resolve isso [me convidando como bot]({ $link }).
not-in-thread = Não posso escrever neste tópico privado enquanto não estiver nele. Mencione { $bot } aqui para me adicionar e tente de novo.
locked-thread = Este tópico está trancado, então não posso publicar uma mesa nele. Use outro canal ou peça a um moderador que o destranque.
