notice-stand-in = { $mention }, you were away, so a computer is standing in for you at **{ $table }**. If you stay away, you may lose the match.
notice-paused = { $mention }, your time ran out at **{ $table }**, and nobody is left playing. Unless someone comes back, the match closes { $time }.
notice-last-call = { $mention }, last call: **{ $table }** closes { $time } unless someone comes back, and you may forfeit the match.
lobby-stranded = I can't post in the channel of the lobby **{ $table }**. It comes back when I can, or you can move it.
panel-in-thread = Your table is in { $thread }. Tap **My hand** there to play beside it.
not-a-member = I was added to this server with my commands alone, so I can't post a table. Someone who manages the server can mend that by [inviting me as a bot]({ $link }).
not-in-thread = I can't post in this private thread until I'm in it. Mention { $bot } here to add me, then try again.
locked-thread = This thread is locked, so I can't post a table in it. Use another channel, or ask a moderator to unlock it.
