## Best of three or five. The three lines with $own must fit one line of a phone.

series-single = Una sola partida
series-best-of = Al mejor de { $count }
select-series = Una partida, o una serie
series-match = Al mejor de { $count }, partida { $number }
series-ahead = Al mejor de { $count }: ganas { $own }–{ $other }
series-behind = Al mejor de { $count }: pierdes { $own }–{ $other }
series-level = Al mejor de { $count }: empate { $own }–{ $other }
series-won = 🏆 **La serie es para { $names }.**
series-drawn = La serie termina en empate.
series-stopped = La serie termina aquí, porque un lado se fue.
series-played-again = Esta partida se repite, porque el suplente que la perdió fue llamado antes de tiempo.
series-next = La próxima partida empieza sola a los { $seconds } s.
series-next-hash = El hash de la semilla de la próxima partida: { $hash }
button-next-match = Próxima partida
series-resign = También dejas la serie.
series-left = Dejaste esta serie.
ending-declined = El desafío fue rechazado.
