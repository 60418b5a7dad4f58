## Commands. A description has at most 100 characters.

command-seotda = Open a Seotda table in this channel
command-seka = Open a Seka table in this channel
command-table = The table in this channel
command-table-show = Post the table again at the foot of the channel
command-table-leave = Leave the table
command-table-close = Close the table after this hand (host or moderator)
command-table-rules = See the house rules. The host can change them, pause, lock the table or remove a player
command-cards = See your hand, privately
option-cards = Two cards each, three or five
option-stake = The smallest bet (100 unless this channel last used another)
option-preset = A set of house rules
option-jokers = One or two cards that count as jokers, such as 7C 6C, or “none”
option-void = Moderators only: close at once, and refund the hand in play
choice-cards-2 = 2 cards
choice-cards-3 = 3 cards
choice-cards-5 = 5 cards (dorijitgo-ttaeng)

## Answers that any command may give

number = { $number }
done = Done.
failed = Something went wrong on my side. Your chips are safe. Please try again.
discord-failed = Discord did not take my answer. What you asked may have been done, so look before you try again.
not-saved = I could not save that, so nothing has changed. Try again shortly. If it keeps happening, tell my operator: I may be overloaded, or the disk may be full or locked.
too-slow = I was too slow to open the form. Please press the button again.
slow-down = You are going too fast. Wait a few seconds, and try again.
stopping = I am shutting down, so nothing was done. Hands in play go on when I am back.
servers-only = That works only in a server. Use it in a server’s channel.
not-your-button = That button is someone else’s. Use the command yourself to get your own.
not-an-amount = “{ $text }” is not a whole number. Type one such as `250`, `1,000` or `1k`.
command-outdated = That command has changed. Wait a minute, or restart Discord, and try again.
unknown-button = I don't understand that button, so nothing was done. Use the newest message, or run the command again.
permissions-missing =
    I cannot run a table here without { $count ->
        [one] this permission
       *[other] these permissions
    }: **{ $permissions }**. Someone who manages the channel can change that in its settings.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
