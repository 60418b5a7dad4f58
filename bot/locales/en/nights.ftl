## Commands

command-tournament-schedule = Repeat a tournament in this channel every week (Manage Server)
command-tournament-nights = See this server’s weekly nights, or stop one
option-night-weekday = On which day of the week
option-night-time = When it starts in this server’s time zone, such as 20:00 or 8 pm
option-night-prize = New chips for the champion, if at least four play (none, if left out)
choice-weekday-0 = Monday
choice-weekday-1 = Tuesday
choice-weekday-2 = Wednesday
choice-weekday-3 = Thursday
choice-weekday-4 = Friday
choice-weekday-5 = Saturday
choice-weekday-6 = Sunday

## The schedule

night-name = { $weekday } { $time } · { $game }
night-line = **{ $name }** in { $channel } · fee { $fee } · prize { $prize } · next sign-up is for { $at }
night-skipped =
    { $why ->
        [busy] The last one was skipped, as its channel had another tournament.
        [channel] The last one was skipped, as `/admin channels` leaves out its channel.
       *[offline] The last one was skipped, as I could not open its sign-up in time.
    }
nights-zone = A sign-up opens a day ahead. The time zone is { $zone }, which `/admin timezone` changes.
nights-none = This server has no weekly night. Someone with Manage Server can add one with `/tournament schedule`.
nights-pick-to-stop = Stop a weekly night
night-scheduled = Scheduled. The first is on { $at }.
night-stopped = Stopped: **{ $name }**. A sign-up that is open goes on, unless you use `/tournament cancel`.
night-gone = That night has been stopped already.
night-too-many = This server has { $most } weekly nights, which is the most. Stop one with `/tournament nights`.
night-not-in-a-thread = A weekly night needs a channel, since a quiet thread closes. Use the command in one.
night-time-unknown = I cannot read that time. Type one such as 20:00 or 8:30 pm, with no time zone.
night-time-which = Morning or evening? Type { $morning } or { $evening }.
night-needs-channel = This channel’s weekly night needs it for its sign-up before then. Start sooner with `starts_in`, or use another channel.
night-starts-by-itself = A weekly night starts only at its time.

## A night’s own messages

night-title = Weekly { $game } tournament
night-last-champion = Last week’s champion: **{ $name }**
night-starts-at = Press **Enter** to play. It starts on { $at } ({ $when }), and entrants are mentioned ten minutes before.
night-prize = The server gives the champion **{ $chips }**, if at least { $fewest } entrants play.
night-prize-paid = { $name } gets the server’s prize of **{ $chips }**.
night-prize-unpaid = The server’s prize is not paid: it takes { $fewest } entrants who made a move, and one winner.
reason-server_prize = The server’s prize for a weekly night
