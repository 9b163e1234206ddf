## Tournaments. A "tie" is two sides' meeting, of one match or several; a "side" is one entry.

command-tournament = tournament
command-tournament-about = See this server's tournaments and champions, or organise one
ending-called-off = The tournament no longer needs this table, so it closed with no result.
permission-manage_roles = Manage Roles
permission-create_events = Create Events

## Names

cup-title = Tournament { $number }
cup-computer = Bot
cup-computers = Bots
cup-nobody = nobody
cup-more = and { $count } more
cup-minutes = { $count } minutes
cup-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
cup-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
cup-format-single = Single elimination
cup-format-double = Double elimination
cup-format-robin = Round robin
cup-format-swiss = Swiss
cup-format-heats = Heats
cup-length-1 = One match
cup-length-3 = Best of three
cup-length-5 = Best of five
cup-length-heats = { $count } matches a heat
cup-round-main = Round { $number }
cup-round-quarter = Quarter-finals
cup-round-semi = Semi-finals
cup-round-final = Final
cup-round-third = Third place
cup-round-winners = Winners { $number }
cup-round-losers = Losers { $number }
cup-round-decider = Second final
cup-tie = { $round }, tie { $number }
cup-heat = { $round }, heat { $number }
cup-status-entry = entries open
cup-status-check-in = check-in open
cup-status-running = under way
cup-status-paused = paused
cup-status-finished = finished
cup-status-cancelled = called off

## /tournament, and the form

cup-hub = Tournaments
cup-none = Nothing is on. Pick a game below to create a tournament in this channel.
cup-none-ask = Nothing is on. Someone who manages the server can create a tournament here.
cup-managers = Only those who manage the server can organise, unless you name a role.
cup-organisers = Those who manage the server can organise, and so can: { $roles }
select-cup-open = Open a tournament
select-cup-new = New tournament: pick the game
select-cup-organisers = Roles that may organise
form-cup-rules = Table rules
form-cup-format = Format
form-cup-length = Length of a tie
form-cup-pace = Pace
form-cup-start = When it starts
form-cup-name = Name of the tournament
# These descriptions are at most 100 characters long.
cup-start-about = A wait (45m, 2h, 3d), or a time and its zone (20:30 São Paulo, 2027-03-05 20:30 UTC-3)
cup-format-single-about = Lose once and you are out. There is a match for third place.
cup-format-double-about = Lose twice and you are out.
cup-format-robin-about = Everybody plays everybody. Best for a few sides.
cup-format-swiss-about = A few rounds, each against a side with as many wins. Nobody is knocked out.
cup-format-heats-about = The best of each table go on, until one table is left.
cup-pace-live = In one sitting, with a check-in and 5 minutes to come to each table.
cup-pace-casual = Over a day or so, with 30 minutes to come to each table.
cup-pace-relaxed = Over days, with a deadline for each round.
button-cup-again = Back to the form
cup-created = Entries are open. You can change these until it starts, or leave them as they are.
cup-settings-about = You can change these until it starts.
cup-role = The champions will get { $role }.
cup-places = Places: { $count }
cup-places-teams = Places: { $count } teams
select-cup-places = Places
select-cup-switches = Extras
select-cup-role = A role for the champions
switch-cup-by_rating = Team up by rating
switch-cup-by_rating-about = Those who enter alone are made into even teams, and not at random.
switch-cup-computers = Computers fill places
switch-cup-computers-about = They partner whoever is left over, and play where there would be a bye.
switch-cup-weekly = Repeat every week
switch-cup-weekly-about = When it ends, entries open for the same day and hour.
switch-cup-listed = List it among the server's events
switch-cup-listed-about = Needs the Create Events permission.
button-cup-name = Name it

## The public message

cup-starts = Starts { $date } ({ $time }).
cup-check-in-later = Check-in opens { $minutes } minutes before.
cup-check-in-open = **Check-in is open.** Only those with a ✅ will play. You can still enter by checking in.
cup-weekly = It repeats every week.
cup-entered = **Players: { $count } of { $limit }**
cup-waiting-list = **Waiting list:** { $names }
cup-is-paused = ⏸️ **Paused.** Matches under way go on, but no table opens and no wait or deadline runs.
cup-was-cancelled = This tournament was called off.
cup-under-way = Ties under way: { $count }
cup-round-of = Round { $number } of { $count }
cup-round-ends = { $round }: the deadline is { $time }.
button-cup-enter = Enter
button-cup-check-in = Check in
button-cup-leave = Withdraw
button-cup-rules = How it works
button-cup-organise = Organise
button-cup-mine = My match
button-cup-watch = Watch
button-cup-bracket = Results
button-cup-export = Export
button-cup-hall = Hall of champions

## The bracket. Marks and headings are drawn in very little room.

cup-page = Page { $number } of { $count }
cup-bye = bye
cup-mark-absent = FF
cup-column-record = W–L
cup-column-opposition = Opp
cup-won = { $name } (won)
cup-opposition = opponents' wins: { $count }
cup-out = has left
button-cup-text = As text
button-cup-picture = As a picture

## How it works

cup-how-single = Lose a tie and you are out. The losers of the semi-finals play for third place.
cup-how-double = Lose a tie and you drop among the losers; lose another and you are out. If the unbeaten side loses the final, a second final is played.
cup-how-robin = Every side plays every other once.
cup-how-swiss = In each round you meet a side with as many wins as you, or as near as can be, and never the same one twice. If the number is odd, one of the last has a bye, which counts as a win; nobody has two.
cup-how-heats = The better half of each heat goes on, or more if the final has room, until one table is left. Over several matches you get a point for each player who ends behind you; the last match parts those who are level.
cup-how-tie-breaks = Most wins comes first. Level sides are parted by their opponents' wins (Opp), then the ties between them, then matches won less matches lost, then seed.
cup-how-at-random = Those who enter alone are teamed at random.
cup-how-by-rating = Those who enter alone are teamed by rating, the strongest with the weakest.
cup-how-seeds = Seeds come from this server's ratings.
cup-how-left-out = If the players don't make whole sides, the last to enter alone sit out.
cup-how-computers = Computers fill the places left over; when they meet each other, the better seed goes on.
cup-how-wait = You are mentioned when your tie is ready, and the cards are dealt once everybody has tapped **I'm here**. A side that isn't all there within { $wait } forfeits (FF), as does one with a player who leaves every move to a stand-in. A second forfeit puts it out.
cup-how-neither = If neither side comes, or everybody walks away from the table, both lose, and in a knockout both are out.
cup-how-rounds = Each round has a deadline, at least { $span } after it opens.
cup-how-limit = A tie may last { $span }.
cup-how-late = Then it goes to the side with more matches won, or else the one ahead at the table, or else the one that isn't being waited for. A side that used up most of that time, three times as much as the others, is placed last even if it leads.

## Entering

cup-you-are-in = You have a place in **{ $title }**.
cup-you-wait = **{ $title }** is full, so you are number { $number } on the waiting list. You move up if someone withdraws or misses check-in.
cup-checked-in = You are checked in. ✅
cup-will-call = You will be mentioned when it is time to check in.
cup-your-side = Your team: { $side }
cup-no-partner = Ask someone to be your partner, or do nothing and you will be teamed with another player.
cup-you-asked = Asked, and yet to answer: { $names }
select-cup-partner = Ask a partner
cup-asked = { $mention }, { $name } asks you to be their partner in **{ $title }**.
button-cup-accept = Accept
button-cup-decline = Decline
cup-declined = You have declined.
cup-check-in-call = 🏆 **{ $title }** starts { $time }. Check in, or you lose your place.
cup-you-left = You have withdrawn.
cup-ask-withdraw = Withdraw? Your side loses every tie that it has left, and can't come back.

## Playing

cup-call = Your tie is ready. Tap **I'm here**: the wait ends { $time }.
cup-call-about = The cards are dealt when everybody has come. A side that doesn't come forfeits.
button-cup-here = I'm here
button-cup-look-again = Look again
cup-gathering = waiting for its players
cup-you-are-here = You're here. The table opens for you all once these have come: { $names }.
cup-still-to-come = Yet to come: { $names }.
cup-wait-ends = The wait ends { $time }.
cup-tie-ends = This tie's deadline is { $time }.
cup-next-tie = Next is **{ $tie }**, against { $sides }. You will be mentioned when it is ready.
cup-next-tie-unknown = Next is **{ $tie }**. You will be mentioned once your opponent is known.
cup-next-round = The next round is drawn when this one ends. You will be mentioned.
cup-nothing-left = You have no more ties to play.
cup-you-are-barred = Your side was disqualified.
cup-your-place = Your place: { $number } of { $count }.
cup-no-tables = No tie is being played just now.

## Organising

cup-organise-about = Each of these asks you to confirm, and is announced in the channel.
cup-done = Done.
cup-is-lost = I can't post in its channel, so it is paused. **Resume** carries it on in the channel that you are in.
button-cup-settings = Settings
button-cup-start = Start now
button-cup-pause = Pause
button-cup-resume = Resume
button-cup-extend = Give more time
button-cup-replace = Replace a player
button-cup-disqualify = Disqualify
button-cup-correct = Correct a result
button-cup-cancel = Cancel the tournament
select-cup-extend = How much more time?
select-cup-replace = Who is to be replaced?
select-cup-newcomer = Who takes the place of { $name }?
select-cup-disqualify = Who is to be disqualified?
select-cup-tie = Which tie?
select-cup-winner = Who wins it?
select-cup-through = Which { $count } go on?
cup-nothing-to-pick = There is nothing to pick from yet.
cup-ask-start = Close entries and start now, with everybody who has a place?
cup-ask-start-checked-in = Close entries and start now, with only those who have checked in?
cup-ask-pause = Pause it? Matches under way go on, but no table opens and no wait or deadline runs.
cup-ask-resume = Resume it? Waits and deadlines go on from where they stopped.
cup-ask-postpone = Put the start back by { $span }?
cup-ask-extend = Put every wait and deadline back by { $span }?
cup-ask-replace = Put { $new } in the place of { $name }? The side keeps its results, and a match of theirs that is under way starts again.
cup-ask-remove = Take { $name } off the list? They won't be able to enter again.
cup-ask-disqualify = Disqualify { $sides }? They lose every tie that they have left, and are placed last. This can't be undone.
cup-ask-correct = Give **{ $tie }** to { $sides }? Ratings don't change.
cup-closes-table = Its table will be closed.
cup-undoes-nothing = No later tie will be undone.
cup-undoes = **Later ties that will be undone, and played again with the right sides: { $count }**
cup-ask-cancel = Cancel it for good? Its tables close, nobody gets a title, and it stops repeating.

## Public lines

cup-news-started = { $by } started it.
cup-news-paused = { $by } paused it.
cup-news-resumed = { $by } resumed it.
cup-news-postponed = { $by } put the start back by { $span }.
cup-news-extended = { $by } put every wait and deadline back by { $span }.
cup-news-replaced = { $by } put { $new } in the place of { $name }.
cup-news-removed = { $by } took { $name } off the list.
cup-news-disqualified = { $by } disqualified { $sides }.
cup-news-corrected = { $tie }: { $by } gave it to { $sides }.
cup-news-undone = Later ties undone: { $count }.
cup-news-cancelled = { $by } cancelled it.
cup-news-withdrew = { $sides } withdrew.
cup-news-forfeit = { $tie }: forfeited by { $sides }, for not being there.
cup-news-dropped = Out after a second forfeit: { $sides }.
cup-news-stalled = { $tie }: most of its time was spent waiting for { $sides }, and that counts before the score.
cup-news-out-of-time = { $tie }: the deadline has passed, and it goes to { $sides }.
cup-news-replay = { $tie }: its table closed with no result, so the match will be played again.
cup-news-void-replayed = { $tie }: a match was voided, and will be played again.
cup-news-void-stands = { $tie }: a match was voided for the ratings. The tie's result stands, unless an organiser corrects it.
cup-news-left-out = No side could be made for: { $names }. Sorry!
cup-news-too-few = Called off: there were too few players.
cup-news-unplayed = It has ended with no champion, as no tie was played.
cup-news-no-role = I couldn't hand over the champions' role. I need **Manage Roles**, and a role of my own above it. The role must have no powers to moderate or organise.
cup-news-no-listed = I couldn't list it among the server's events. I need **Create Events**.

## The end

cup-podium = The champions of { $title }
cup-podium-about = { $game } · { $count } entries
cup-hall = Hall of champions
cup-hall-empty = No tournament has been won here yet.
cup-hall-most = Most titles
cup-hall-latest = Latest
cup-titles = 🏆 Titles: { $count } ({ $events })
cup-exported = The places and the ties of { $title }, for a spreadsheet.
cup-column-seed = Seed
cup-column-tie = Tie
cup-column-score = Score
cup-column-how = Decided by
cup-decided-played = play
cup-decided-forfeit = forfeit
cup-decided-ruled = organiser
cup-decided-bye = bye
cup-decided-walkover = walkover

## Refusals

cup-unknown = I can't find that tournament.
cup-over = That tournament is over.
cup-started = That tournament has started, so its entries and settings are closed.
cup-not-started = That tournament hasn't started.
cup-changed = The tournament has changed since you looked. Open **Organise** again.
cup-organisers-only = Only those who manage the server, or have a role that they named in `/tournament`, can do that.
cup-too-many = A server can have { $limit } tournaments on at once.
cup-too-few = There are too few players to start.
cup-no-heats = Heats are for games in which three or more play alone.
cup-bad-places = This format has from 2 to { $limit } places.
cup-two-values = Tick only one score or number of deals to play to.
cup-bad-start = I can't read that start. Type a wait, like **45m**, **2h** or **3d**, or a time and its zone, like **20:30 São Paulo** or **2027-03-05 20:30 UTC-3**.
cup-no-zone = Discord doesn't tell me your time zone. After the time, put your zone's main city or its offset, like **20:30 Buenos Aires** or **20:30 UTC-3**.
cup-start-range = It must start from { $minutes } minutes to { $days } days from now.
cup-needs-permission = For that I need the **{ $permission }** permission. Someone who manages the server can give it to my role.
cup-bad-role = I can only give an ordinary role that is below my own.
cup-not-your-role = You can only pick a role that you could give yourself: that takes **Manage Roles**, and a higher role.
cup-powerful-role = Pick a role with no powers: one that can't moderate, manage the server or organise. Organisers can decide who wins it.
cup-not-entered = You haven't entered this tournament.
cup-not-playing = You have no place in this tournament. Entries closed at the start, without those who were still waiting or had missed a check-in.
cup-full = The tournament and its waiting list are full.
cup-banned = An organiser took you off this tournament's list.
cup-team-full = Your team is complete.
cup-has-partner = That player has a partner already.
cup-asked-already = You have asked that player already.
cup-asked-enough = You can ask { $limit } people in one tournament.
cup-asked-today = Nobody was asked: you or they have reached the day's limit of unanswered invitations. They can enter and ask you instead.
cup-not-asked = That request isn't for you, or no longer stands.
cup-no-room-for-partner = The tournament is full, so there is no place for one more. Try again if someone withdraws.
cup-no-tie = You have no tie to play just now.
cup-no-such-entrant = That player isn't in the tournament.
cup-already-in = That player is in the tournament already.
cup-not-a-member = I can't find that person in this server.
cup-same-result = That is the result already.
cup-fixed-pace = A tournament's tables keep the pace that its organiser chose.
