## What the next place needs

climb-unlisted = Finish a match to be on this list: `/play`.
climb-first = Nobody is ahead of you.
climb-unrated = To move up you need a rating: finish a match against a person.
climb-matches =
    { $count ->
        [one] After { $count } more rated match, your rating can rank against that of { $name }.
       *[other] After { $count } more rated matches, your rating can rank against that of { $name }.
    }
climb-points =
    { $count ->
        [one] You need **{ $count }** more rating point to pass { $name }.
       *[other] You need **{ $count }** more rating points to pass { $name }.
    }
climb-wins =
    { $count ->
        [one] You need **{ $count }** more win to pass { $name }.
       *[other] You need **{ $count }** more wins to pass { $name }.
    }

## The reader's record with another player

head-to-head = **Head to head: you { $own }–{ $other } { $name }** (played: { $count })
head-to-head-none = You have yet to play against { $name }.
head-to-head-together = As your partner: { $record }

## The weekly summary

week-title = The week of { $day }
week-champion = 🏆 Champion: **{ $names }** ({ $record })
week-climb = 📈 Biggest climb: **{ $name }**, +{ $count } in { $game }
week-pair = 🤝 Best pair: **{ $names }** ({ $record })
week-streak = 🔥 Most wins in a row: **{ $name }**, { $count }
week-matches = Matches finished: { $count }. A new week has begun: `/play`.

## A season's podium

podium-title = Season { $number } is over
podium-other = First in { $game }: { $names }
season-podium = The podium of this one will be posted.
