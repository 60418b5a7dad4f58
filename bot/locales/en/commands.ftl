## Where the bot cannot run a table

bot-user-missing = My commands were added to this server without me, so I cannot play here. Someone with Manage Server can [invite me](<{ $link }>). Any chips and settings are kept.
thread-locked = This thread is locked, so I cannot run a table in it. Unlock it, or use another channel.
thread-private = I am not in this private thread, so I cannot run a table in it. Mention me here first ({ $bot }), then use the command again.

## The menus for picking cards in the house rules

card-menu = { $setting }: { $suits }
card-menu-option = { $card } ({ $suit })
suit-french =
    { $suit ->
        [S] spades
        [H] hearts
        [D] diamonds
       *[C] clubs
    }
