## Best of three or five. The three lines with $own must fit one line of a phone.

series-single = Uma partida só
series-best-of = Melhor de { $count }
select-series = Uma partida, ou uma série
series-match = Melhor de { $count }, partida { $number }
series-ahead = Melhor de { $count }: você vence por { $own }–{ $other }
series-behind = Melhor de { $count }: você perde por { $own }–{ $other }
series-level = Melhor de { $count }: empate em { $own }–{ $other }
series-won = 🏆 **A série é de { $names }.**
series-drawn = A série termina empatada.
series-stopped = A série para aqui, porque um lado saiu.
series-played-again = Esta partida será jogada de novo, porque o bot reserva que a perdeu foi chamado antes da hora.
series-next = A próxima partida começa sozinha em { $seconds } s.
series-next-hash = O hash da semente da próxima partida: { $hash }
button-next-match = Próxima partida
series-resign = Você também sai da série.
series-left = Você saiu desta série.
ending-declined = O desafio foi recusado.
