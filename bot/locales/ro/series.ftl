## Best of three or five. The three lines with $own must fit one line of a phone.

series-single = O singură partidă
series-best-of = Cel mai bun din { $count }
select-series = O partidă sau o serie
series-match = Cel mai bun din { $count }, partida { $number }
series-ahead = Cel mai bun din { $count }: conduci cu { $own }–{ $other }
series-behind = Cel mai bun din { $count }: pierzi cu { $own }–{ $other }
series-level = Cel mai bun din { $count }: egal, { $own }–{ $other }
series-won = 🏆 **Seria e câștigată de { $names }.**
series-drawn = Seria se încheie la egalitate.
series-stopped = Seria se oprește aici, pentru că o tabără a plecat.
series-played-again = Partida se rejoacă, fiindcă înlocuitorul care a pierdut-o a fost chemat mai devreme.
series-next = Partida următoare începe singură după { $seconds } s.
series-next-hash = Hash-ul seminței pentru partida următoare: { $hash }
button-next-match = Partida următoare
series-resign = Ieși și din serie.
series-left = Ai ieșit din această serie.
ending-declined = Provocarea a fost refuzată.
