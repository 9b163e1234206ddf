## /play and challenges. `menu-challenge` is in a member's menu, and is at most 32 characters.

command-play = play
command-play-about = Find a game: join an open table, start one, or challenge someone
menu-challenge = Challenge
argument-against = against
argument-against-about = Challenge this person
argument-and_against = and_against
argument-and_against-about = Their partner, to challenge a pair
argument-partner = partner
argument-partner-about = Your partner in a challenge; a computer by default
play-opened = Your table is open: { $table }.
play-seated = You have a seat at { $table }.
play-starts-itself =
    { $count ->
        [one] It starts when { $count } more person sits down.
       *[other] It starts when { $count } more people sit down.
    }
play-host-starts = It begins when its host starts it.
play-you-start = It begins when you start it.
button-start-now = Play now, with computers
button-computers-instead = Leave, and play computers
lobby-starts-itself = It starts by itself when it is full.
lobby-challenge = A challenge: it starts once everyone has accepted, and lapses { $time }.
challenge-sent = Your challenge is at { $table }. Your cards come once it is accepted.
challenge-rival = { $mention }, { $name } challenges you: { $table }.
challenge-partner = { $mention }, { $name } wants you as a partner in a challenge: { $table }.
button-accept-challenge = Accept
button-decline-challenge = Decline
challenge-twice = A challenge needs different people: you can't name yourself, or anyone twice.
challenge-whom = Say whom you challenge too, with the option **{ argument-against }**.
challenge-no-pairs = That game isn't played in pairs.
challenge-not-yours = This challenge is for someone else.

## Being called to a lobby

command-call-me = call-me
command-call-me-about = Get a mention when a table of your game needs people
calling-ask = Shall I mention you when a table here needs people? Pick your games, and for how long.
calling-until = ✅ I'll call you to these games. That ends { $time }.
calling-always = ✅ I'll call you to these games until you stop me.
calling-about = At most { $count } times a day, when a host calls for players.
calling-muted = Your alerts are off in `/settings`, so no call will reach you.
calling-role = In this server, tables that need people mention { $role }. Take that role to be called.
button-call-me-hours = Next { $count } hours
button-call-me-always = Always
button-stop-calls = Stop calling me
calls-stopped = I won't call you in this server any more. `/call-me` turns it back on.
button-call = Call players
calling-text =
    { $count ->
        [one] { $name } needs { $count } more player at { $table }.
       *[other] { $name } needs { $count } more players at { $table }.
    }
calling-sent = The call has gone out.
called-already = Players have been called to this table already.
nobody-to-call = There is nobody to call to this game just now. People sign up with `/call-me`.
limit-role-calls = The role has been called { $limit } times in a day, which is the limit.

## Taking a computer's seat

button-ask-seat = Ask to join
seat-which = You can take a computer's seat at { $table }, if its people agree. This match won't change your rating.
select-seat = Ask for the seat of…
seat-beside = { $name }, partner of { $partners }
seat-asked = I have asked the table. You have the seat once all of its people agree.
seat-question = { $name } asks to join { $table }, in the seat of { $seat }.
seat-awaiting = Yet to agree: { $names }
button-seat-yes = Let them in
button-seat-no = Not this match
seat-given = { $name } has taken a computer's seat.
seat-refused = The table plays this match without { $name }.
seat-yours = { $mention }, you have your seat at { $table }.
seat-unrated = This match won't change your rating.
seat-gone = That seat is no longer free.
seat-not-your-say = Only the people playing at this table can answer.
seat-request-over = This request for a seat has lapsed.
seat-asked-already = You have asked already, and the table has yet to answer.
seat-was-refused = The table has said no for this match. `/play` finds you another.
limit-seat-requests = That would mention someone at this table more often than a day allows. `/play` finds you another.

## What a manager chooses about them

button-outreach = Calls and summary
outreach-no-role = A lobby's call mentions the members who asked with `/call-me`.
outreach-role = A lobby's call mentions { $role }.
select-call-role = Mention a role instead
button-no-call-role = Use no role
role-is-everyone = A call can't mention everyone. Pick a role that players choose to have.
role-not-mentionable = I can't notify that role. In its settings, allow anyone to mention it, then pick it again.
outreach-no-summary = No weekly summary is posted.
outreach-summary = The weekly summary goes to { $channel } as Monday begins (UTC), and so does a season's podium.
button-summary-on = Post it in this channel
button-summary-off = Stop the summary
