## Help: this must fit one phone screen.

help =
    ### Trucobot
    `/play` finds you a game, with people or computers. `/call-me` tells you when others want one.
    `/truco` `/cruce` `/touti` `/toruro` open a table. Friends tap **Join**; **Start** fills the rest with computers.
    `/hand` shows your cards, to you alone.
    `/tables` lists where you sit.
    `/daily` is today's Cruce.
    `/standings` and `/stats` keep score.
    `/tournament` has this server's tournaments.
    `/settings` has your deck and alerts.
    Nobody has to stay online: I'll mention you when it's your turn.
button-privacy = What is stored
privacy =
    ### What is stored
    - Your Discord id, your display name and your settings.
    - The matches you played, move by move, and their results and ratings.
    - Your daily Cruce scores.
    - The tournaments you entered or organised, whom you asked to be your partner, and your titles.
    - What you asked for with `/call-me`, your latest calls, and your requests for a seat.
    I never read or keep what people write in chat. A server sees only its own tables and standings. Your daily score and streak are shown in each server where you have used `/daily`.
    `/forget-me` erases your name, settings, standings and titles everywhere. Your matches stay for the other players, under an anonymous id.
    It leaves messages already posted, which still show your name; any word you cut a deck with; coded marks that keep up the daily limits and a choice to leave you out of the standings or a tournament; and the owner's earlier backups.
    A server's tables, names and standings are erased 30 days after it removes me.
forget-question =
    { "**" }Erase what I have stored about you, in every server?** You resign your matches under way, withdraw from tournaments (with your whole side, if they have started), and lose your settings, standings, titles and daily streak. This can't be undone.
    { "**" }What stays:** messages already posted, which still show your name; your past matches, under an anonymous id; any word you cut a deck with; coded marks that keep up the daily limits and a choice to leave you out of the standings or a tournament; and the owner's earlier backups.
button-forget = Forget me
forgotten = Done. I have forgotten you.

## Finding a table

tables-mine = Your tables
tables-none = You aren't sitting at any table here.
tables-lobbies = Open lobbies
tables-your-turn = your turn
tables-away = you are away
tables-lost = its channel is out of reach
tables-playing = under way
tables-lobby = { $taken } of { $seats } seats taken
tables-held = a seat is held for you
which-table = You are playing at several tables. Which one?
select-table = Open your hand at…
rematch-open = The rematch is at { $link }. You have your seat.
table-moved = The table has moved here.

## Rules

rules-which = Which game?
rules-page = Page { $page } of { $pages }
rules-order = Card order
select-game = Game
button-previous = Previous
button-next = Next

## Each player's settings

# This language's name for itself.
language-name = English
settings-title = Your settings
settings-about = They apply in every server.
language-automatic = Language: as in Discord
language-chosen = Language: { $language }
deck-chosen = Deck: { $deck }
deck-classic = Classic
deck-classic-about = What you expect of a real pack.
deck-large = Large index
deck-large-about = Huge ranks, and four colours that stay apart for colour-blind players.
deck-folk = Folk
deck-folk-about = A woodcut look.
deck-night = Night
deck-night-about = For dark screens.
deck-about = Your hand uses this deck, and so does any table that you host.
pack-french = French suits
pack-spanish = Spanish suits
alerts-mention = When it's my turn: mention me
alerts-dm = When it's my turn: send me a DM
alerts-dm-about = If your DMs are closed, I'll mention you instead.
alerts-off = When it's my turn: no alert
switch-confirm = Tap twice to play a card
switch-confirm-about = Guards against a slip of the thumb.
switch-autoplay = Play for me when I have just one legal move
switch-autoplay-about = After a varying delay. The timing can still tell others that you had no choice.
switch-answers_calls = I answer calls for my computer partner
switch-answers_calls-about = When a call falls to a computer on your side, you decide.
switch-text_only = Text only
switch-text_only-about = No pictures, and every card spelled out. Best with a screen reader.
select-language = Language
select-deck = Deck
select-alerts = Alerts
select-preferences = More settings: none chosen

## For those who manage the server

setup-title = Server setup
setup-channels-any = Tables may be opened in any channel.
setup-channels = Tables may be opened in { $channels }.
setup-season = This is season { $number }.
setup-left-out = Left out of the standings: { $names }
setup-language-automatic = Tables' language: each host's
setup-threads-on = Each table plays in its own thread
setup-threads-off = Tables play in the channel
select-threads = Threads
select-channels = Choose the channels that may host
select-left-out = Leave someone out of the standings, or put them back
button-any-channel = Allow any channel
button-shut = Close a table
button-void = Void a result
button-season = New season
button-export = Export standings
button-by-number = Type its number
select-any-table = Table
form-number = The table's number
shut-which = Which table should close, with no result?
shut-question = Close **{ $table }** with no result?
shut-done = **{ $table }** is closed.
void-which = Which result should be voided?
void-question = Void the result of **{ $table }**? Standings and ratings will be as if it had never been played. This can't be undone.
void-done = The result of **{ $table }** is void.
season-question = Start season { $number }? Its wins and losses start from zero, ratings carry over, and the earlier seasons stay in `/standings`.
season-done = Season { $number } has begun.
export-done = Every season and all time, for each game. Open the .xlsx in Excel or any spreadsheet; the .csv is for programs.

## Replays

replay-step = Replay · hand { $deal } of { $deals } · step { $step } of { $steps }
replay-own = As I saw it
replay-spectator = As a spectator saw it
replay-open = With all hands open
select-eyes = Whose eyes
button-previous-deal = Previous hand
button-next-deal = Next hand
record-about = The whole match, with its seed. `trucobot verify FILE` checks the hash, every deal and every move.
