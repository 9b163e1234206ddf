## Best of three or five. The three lines with $own must fit one line of a phone.

series-single = One match
series-best-of = Best of { $count }
select-series = One match, or a series
series-match = Best of { $count }, match { $number }
series-ahead = Best of { $count }: you lead { $own }–{ $other }
series-behind = Best of { $count }: you trail { $own }–{ $other }
series-level = Best of { $count }: level at { $own }–{ $other }
series-won = 🏆 **The series goes to { $names }.**
series-drawn = The series ends level.
series-stopped = The series stops here, because a side has left.
series-played-again = This match is played again, because the stand-in that lost it was called early.
series-next = The next match starts by itself after { $seconds } s.
series-next-hash = The hash of the next match's seed: { $hash }
button-next-match = Next match
series-resign = You also leave the series.
series-left = You have left this series.
ending-declined = The challenge was declined.
