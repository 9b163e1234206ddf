## Names

computer-name = Bot { $number }
player-name = Player { $number }
nameless = Someone
table-title = { $game } · #{ $number }
table-title-practice = { $game } practice · #{ $number }
table-title-daily = Daily { $game } · { $day }
and-more = and { $count } more
colon = :

## The lobby

seat-empty = free seat
seat-held = { $name } (seat held)
seat-host = { $name } (host)
seats = { $count } seats
lobby-team = **Team { $number }:** { $names }
lobby-pace = { $pace }
lobby-level = Computers: { $level }
lobby-about = Start fills the free and held seats with computers. This lobby closes { $time }.
lobby-open-record = **Open record:** every card is shown when the match ends. The seed's hash is { $hash }
lobby-cut = { $name } cut the deck with { $word }
pace-live = Live: 90 seconds a turn
pace-casual = Casual: 10 minutes a turn
pace-relaxed = Relaxed: 24 hours a turn
level-easy = easy
level-medium = medium
level-hard = hard
deal-limit =
    { $count ->
        [0] No limit on deals
       *[other] At most { $count } deals
    }
deals-each = Deals for each player: { $count }
options-about = Only you see these options. The lobby shows each change at once.
option-signals = Partners may signal
option-signals-about = Show your partner your best card, in secret.
option-must_beat = Must beat the trick
option-must_beat-about = Beat the cards down when you can, and trump when you can't follow.
option-contract_scoring = Only the bid scores
option-contract_scoring-about = The bidders score their bid if they make it, and the others score it if not.
option-all_play_first = All play the first deal
option-all_play_first-about = Nobody may pass in the first deal.
option-all_play_on_ace = All play when a 1 is turned up
option-all_play_on_ace-about = Nobody may pass when the turn-up is a 1.
option-open_record = Open record
option-open_record-about = Deals that anyone can check. Every card, even a folded one, is shown at the end.
select-style = Style
select-seats = Seats
select-pace = Pace
select-level = Computers
select-switches = Table rules: none chosen
select-deals = Number of deals
select-partner = Pick your partner
select-remove = Remove someone
select-invite = Invite people, and hold their seats
button-join = Join
button-leave = Leave
button-start = Start
button-practice = Practice
button-computer = Add computer
button-options = Options
button-cancel = Close the lobby
button-deck = Deck
button-cut = Cut
form-cut = Cut the deck
form-cut-word = Any word, in letters and digits
cut-done = You cut the deck. The lobby shows your word.
notice-invited = { $mention }, a seat is held for you at **{ $table }**.

## The table and the panel

button-my-hand = My hand
button-next-hand = Next hand
button-last-hand = Last hand
button-back = Take my seat back
button-rules = Rules
button-refresh = Refresh
button-more = More
button-signal = Signal
button-hint = Hint
button-move-here = Move the table here
button-settings = Settings
button-resign = Resign
button-call-stand-in = Call the stand-in
button-never-mind = Never mind
button-confirm = { $label }? Tap again
button-down = Face down: { $card }
button-blind = Card { $number }
button-pass = Pass
button-stay = Stay
button-keep = Keep all three
button-discard = Discard { $cards }
button-discard-all = Change all three
button-evenly = Evenly
button-all-on = All on { $pot }
button-other-split = Another split
select-higher-bid = A higher bid
select-discards = Choose cards to change
form-split = Split { $amount } chips
line-your-cards = Your cards: { $cards }
line-cards-of = Cards of { $name }: { $cards }
status-turn = Waiting for **{ $names }**
status-your-turn = 👉 **Your turn**
# Each $time reads like "in 3 hours".
status-deadline = { $turn } · ⏳ { $time }
status-next-deal = The next hand is dealt { $time }.
status-paused = **Paused:** everybody is away. Unless someone comes back, the table closes { $time }, as a loss for the side that left first.
status-stand-ins =
    { $count ->
        [1] A computer is standing in for { $names }.
        [2] Computers are standing in for { $names }.
       *[other] Computers are standing in for { $count } players.
    }
status-pace-vote = New pace proposed ({ $pace }): { $votes } of { $needed } agree. Answer under **More** in your hand.
status-stand-in-vote = Calling the stand-in: { $votes } of { $needed } agree. Answer under **More** in your hand.
prompt-iron = Iron hand: nobody sees their cards. Pick one by its place.
prompt-own-envido = Your envido: **{ $count }**
prompt-own-flor = Your flor: **{ $count }**
prompt-for-partner = You answer this call for your partner.
prompt-bidding = Bid or pass.
prompt-naming = You won the bidding: name trumps.
prompt-first-card = **Your first card names trumps.**
prompt-splitting = Your lulo of **{ $amount }** is due. Split it over the three pots.
prompt-staying = Stay or pass. If you stay and take no trick, you owe **{ $amount }**.
prompt-exchanging = Keep your cards, or change some. If you change all three, you draw four.
prompt-throw-one = Tap the one card to discard.
prompt-lost = I couldn't post in this table's channel, so its clocks are stopped. Within 30 days, use `/hand` in a channel where I can post, even the same one, and move it there.
recap = **Since your last move**
recap-earlier = ({ $count } earlier, not shown)
panel-asleep = This hand has stopped updating. Tap to refresh it.
more-about = The pace changes when every player picks the same one. When someone has kept the table waiting for { $minutes } minutes, the others can agree to call the stand-in.
pace-voted = Noted. The pace changes when every player has picked the same one.
pace-now = The pace stands at: { $pace }.
stand-in-voted = Noted. The stand-in comes when all the others agree.
stand-in-called = The stand-in has taken over.
resign-question = Resign from **{ $table }**? You take the loss and can't come back. Any other people on your side may play on.
resign-question-practice = End **{ $table }**? Practice doesn't count.
resign-question-daily = Resign from **{ $table }**? It scores 0, and there is no second attempt.
resigned = You resigned.
dismissed = Nothing was changed.
no-summary = No hand has been finished yet.
in-thread = This table plays in { $thread }.
notice-turn = { $mention }, it's your turn at **{ $table }**. Time runs out { $time }.

## The end

result-winners =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
result-shared = { $count } players share the win!
result-footer =
    { $deals ->
        [one] { $deals } deal
       *[other] { $deals } deals
    }
result-resigned = Resigned: { $names }.
result-called = This match doesn't count for: { $names }.
result-ratings = **Ratings:** { $changes }
result-debts = Unpaid lulos were taken off: { $debts }.
ending-played = The match was played to the end.
ending-resigned = The match ended with a resignation.
ending-forfeited = Nobody came back. Whoever left while behind loses, or else the side that left first.
ending-cancelled = This lobby was cancelled.
ending-expired = This lobby closed, because it was never started.
ending-shut = Someone who manages the server closed this table, with no result.
ending-abandoned = This table closed after 30 days out of reach, with no result.
button-rematch = Rematch
button-new-teams = New teams
button-replay = Replay
button-record = Download record
