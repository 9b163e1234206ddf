## Best of three or five. The three lines with $own must fit one line of a phone.

series-single = Une seule partie
series-best-of = Au meilleur des { $count }
select-series = Une partie, ou une série
series-match = Au meilleur des { $count }, partie { $number }
series-ahead = Au meilleur des { $count } : tu mènes { $own }–{ $other }
series-behind = Au meilleur des { $count } : tu perds { $own }–{ $other }
series-level = Au meilleur des { $count } : égalité { $own }–{ $other }
series-won = 🏆 **La série revient à { $names }.**
series-drawn = La série se termine à égalité.
series-stopped = La série s’arrête ici, car un camp est parti.
series-played-again = Cette partie est rejouée, car le remplaçant qui l’a perdue a été appelé en avance.
series-next = La partie suivante démarre seule après { $seconds } s.
series-next-hash = L’empreinte de la graine de la partie suivante : { $hash }
button-next-match = Partie suivante
series-resign = Tu quittes aussi la série.
series-left = Tu as quitté cette série.
ending-declined = Le défi a été refusé.
