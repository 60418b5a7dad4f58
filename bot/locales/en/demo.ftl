## The simulated server

demo-language = English
demo-server = Card night
demo-channel-cards = cards
demo-channel-lounge = lounge
demo-visitor = Visitor
demo-friend = Friend

## Around the messages

demo-title = Seotda and Seka: demo
demo-simulation = Simulation
demo-notice = This is the real bot in a simulation of Discord. Nothing leaves this computer.
demo-welcome = Welcome to #{ $name }
demo-how-to-start = New to these games? Press Learn. Or press Deal to play, or type / for commands.
demo-learn = Learn
demo-new-game = New game
demo-new-game-note = Ends the game in #{ $name } and seats you with computers.
demo-usual-rules = Usual rules
demo-tournament = Tournament
demo-channels = Channels
demo-direct-messages = Direct messages
demo-play-as = Open a tab as { $name }
demo-jump = Jump to the newest

## Messages, menus and forms

demo-app = APP
demo-used = { $name } used
demo-a-command = a command
demo-original-deleted = Original message was deleted
demo-edited = (edited)
demo-thinking = { $name } is thinking…
demo-only-you = Only you can see this
demo-dismiss = Dismiss
demo-spoiler = Spoiler
demo-unknown = unknown
demo-choose = Make a selection
demo-done = Done
demo-cancel = Cancel
demo-submit = Submit

## The command box

demo-placeholder = Message, or / for commands
demo-send = Send
demo-enter-sends = Enter sends
demo-yes = True
demo-no = False
demo-no-such-command = There is no command { $text }. Type / to see them all.
demo-option-missing = This command needs { $option }.
demo-option-choices = For { $option }, choose one of: { $choices }.
demo-option-number = For { $option }, “{ $text }” is not a whole number.
demo-option-unclear = Is “{ $text }” one number or two? Write one without spaces, or put its name before each, starting with { $option }.
demo-option-least = { $option } must be at least { $least }.
demo-option-most = { $option } can be at most { $most }.
demo-option-long = { $option } can have at most { $most } characters.
demo-option-extra = This command has no option that takes “{ $text }”.

## When something fails

demo-gone = Too late: that is no longer on offer, so nothing was done.
demo-command-not-here = You cannot use that command here.
demo-no-answer = The bot did not answer.
demo-refused = The simulated Discord refused that: { $text }
demo-reconnecting = The connection is lost. Trying again…
demo-slow = The demo is slow to answer. Still waiting…
demo-not-sent = That was not sent, because the demo was not answering. Try again.
demo-stopped = The demo seems to have stopped. To play on, run seotda-bot demo and open the address that it prints.
