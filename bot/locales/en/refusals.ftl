## Why a request changed nothing

not-started = This table hasn't started yet.
not-seated = You don't have a seat at this table.
table-over = This table has ended.
not-finished = This match hasn't finished.
already-started = This match has already started.
host-only = Only the host can do that.
table-full = There is no free seat.
too-many-guests = Nobody was invited: there is room for only { $count }.
already-seated = You already have a seat here.
seats-changed = The seats have changed. Open the options again.
bad-choice = That isn't one of the choices.
too-few-seats = { $count } seats are taken. Remove someone first.
no-cutting = The deck can only be cut when the record is open.
no-record = Only a table with an open record shows every card.
bad-cut = Cut with one word of up to { $limit } letters and digits.
practice-alone = Practice is for one person against computers.
practice-only = Hints are for your own turn at a practice table.
no-bots = Other bots can't play. Use **Add computer** instead.
you-resigned = You resigned from this match.
take-seat-first = You are marked as away. Tap **Take my seat back** to play.
stale = The table had moved on, so that tap did nothing. Your hand is up to date now.
already-dealt = The next hand has already been dealt.
nobody-to-replace = The table isn't waiting for anybody else.
too-soon-for-stand-in = The stand-in can be called once someone has kept the table waiting for { $minutes } minutes.
not-lost = This table doesn't need moving.
table-corrupt = This table's data is damaged, so it has been set aside and reported to the bot's owner.
no-such-table = I can't find that table here.
no-tables = You have no match under way here. Open a table with `/truco`, `/cruce`, `/touti` or `/toruro`.
limit-person = You can sit at up to { $limit } tables in a server. Finish or leave one first: `/tables` lists them.
limit-channel = A channel holds up to { $limit } tables, and this one is full. Try another channel.
limit-server = A server holds up to { $limit } tables, and this one is full.
limit-clicks = That's more than { $limit } taps a second. Wait a moment.
no-result = That table has no result to void.
too-old-to-void = That result is too old to void: { $limit } matches of that game have been played since.
bad-number = Type the table's number, such as 12.
daily-used = You have already had today's attempt. The next daily opens at midnight UTC.
already-shared = You have already shared this score here.
unknown-button = I don't know that button or command. Try `/hand` or `/help`.
not-saved = I couldn't save that, so nothing happened: no move was made. Please try again in a moment.
not-confirmed = I lost touch with my database just as I was saving that, so I can't tell yet whether it counted. The clocks are stopped, and the table will show where things stand as soon as I'm back.
busy = I'm too busy right now, so nothing happened. Please try again in a few seconds.
went-wrong = Something went wrong on my side. Use `/hand` to see where your table stands.
upload-refused = Discord won't let me send files in this server right now.
server-only = That works only in a server.
managers-only = That needs the **Manage Server** permission.
wrong-channel = Tables can't be opened here. Try { $channels }.
missing-permissions = I need more permissions in this channel: **{ $permissions }**. Someone who manages the server can grant them in the channel's settings.

## Discord's own names for its permissions

permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-attach_files = Attach Files
permission-create_public_threads = Create Public Threads
permission-send_messages_in_threads = Send Messages in Threads
