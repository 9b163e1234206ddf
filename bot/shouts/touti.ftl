# Touti, in Moroccan Arabic written with Latin letters.
# Model-written: no native speaker has checked these.
# Each message is a moment, with one shout to a line. None may say anything about a hidden card.

bid =
    Yallah, ana dakhel!
    Nzid chwiya!
    Ara nchoufou!
    Hadi 3liya!
trumps =
    Hada houwa l3ab!
    Yallah, nbdaw!
    Tb3ouni!
melded =
    Ghna! Sme3ni mezyan!
    Ghna, a sidi!
    Ha l-ghna jat!
made =
    Goulnaha w dernaha!
    Lkelma hiya lkelma!
    Nqta b nqta kayhmel lwad!
failed =
    Ma3lich, lmerra jaya.
    Mchat 3lina!
    Hadi hiya lkarta.
won-match =
    Safi, salina! Choukran!
    Rbehna! Atay 3liya!
    Tarh zwin! N3awdou?

## What a person can send.

send-luck = Hadd sa3id!
send-nice = Tbarkellah 3lik!
send-dare = Yallah, werrini!
send-wow = Wili wili!
send-oops = Smeh liya, ghlett!
send-thanks = Choukran bezzaf!
send-fun = Tarh wa3er!

## The computers, seat by seat. Each key names an emblem.

nickname-coin = Dhab
nickname-lion = Sbaa
nickname-teapot = Berrad
nickname-fennec = Fennek
