# Truco Paulista and Mineiro. Model-written: no native speaker has checked these.
# Each message is a moment, with one shout to a line. None may say anything about a card.

truco =
    Truco, marreco!
    Truco! Quero ver agora!
    É truco, meu povo!
    Truco! Segura essa!
    Truco, e sem choro!
    Truco! Vem, se tiver coragem!
    Bati na mesa: é truco!
    Truco, uai!
    Truco! Acorda, compadre!
    Truco, que o café tá esfriando!
    Truco! A porteira tá aberta!
    Truco! Vai encarar?
six =
    Seis, marreco!
    Seis! Meia dúzia na mesa!
    É seis, e bem contados!
    Truco é pouco: seis!
    Seis! Agora a conversa é outra!
    Seis! Dobrou o barulho!
    Seis! Aguenta o tranco!
nine =
    Nove! Tremeu a mesa!
    Seis é troco: nove!
    Nove, e não é novena!
    É nove! Segura o chapéu!
    Nove! Quem tá na chuva se molha!
ten =
    Dez! Tremeu a mesa, sô!
    Seis é troco: dez!
    É dez, uai!
    Dez! Esse trem não tem freio!
twelve =
    Doze! É tudo ou nada!
    Doze! Fecha a conta!
    A dúzia inteira: doze!
    Doze! Chama a vizinhança!
    É doze, e seja o que for!
accept =
    Cai dentro!
    Pode vir!
    Desce, que eu quero ver!
    Aceito! Grito não me assusta!
    Manda, que eu seguro!
    Aceito! Põe na mesa!
    Tô dentro, compadre!
    Então vem!
    Aceito! Daqui não saio!
    Bora ver esse trem!
decline =
    Corro! Pernas, pra que te quero!
    Leva, que hoje é promoção!
    Corro, mas eu volto!
    Essa fica de presente.
    Corri! Faz bem pra saúde.
    Deixa pra próxima.
    Nessa canoa eu não entro!
    Corro! O feijão tá no fogo!
won-hand =
    Marca aí, que é nosso!
    Mais feijão pro nosso lado!
    Essa já tá no papo!
    De grão em grão!
    Anota, que eu não repito!
    Ê, trem bão!
    Passa o tento pra cá!
    Quem sabe, sabe!
    Embaralha, que tem mais!
won-match =
    Acabou! Quem é o próximo?
    Fechou a conta! Boa, gente!
    É nossa! Valeu pelo jogo!
    Vitória! O café eu pago!
    Pode guardar o feijão!
    Que partida! Cabe mais uma?

## What a person can send.

send-luck = Boa sorte, gente!
send-nice = Jogou bonito!
send-dare = Pode vir quente!
send-wow = Eita, nós!
send-oops = Ih, vacilei!
send-thanks = Valeu, compadre!
send-fun = Que jogo bom, sô!

## The computers, seat by seat. Each key names an emblem.

nickname-toucan = Tucano
nickname-duck = Marreco
nickname-armadillo = Tatu
nickname-jaguar = Onça
nickname-club = Zap
nickname-heart = Copas
