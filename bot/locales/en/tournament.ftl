## Commands

command-tournament = A knockout contest for 2 to 60 players
command-tournament-open = Open a tournament’s sign-up in this channel
command-tournament-status = See the level, the stacks and who is out
command-tournament-pause = Pause once the hands in play have ended (organiser or moderator)
command-tournament-resume = Go on after a pause (organiser or moderator)
command-tournament-cancel = Cancel it and give the fees back (after the start, moderators only)
option-tournament-game = Which game to play
option-tournament-preset = A set of house rules (this channel’s own, if left out)
option-tournament-cards = How many cards each, in Seotda
option-tournament-fee = What each entrant pays into the prize pool (free, if left out)
option-tournament-pace = How often the stake rises (fast, if left out)
option-tournament-starts-in = Start by itself after this many minutes: up to a day, or a week for moderators
choice-pace-fast = Fast: every 3 minutes
choice-pace-normal = Normal: every 6 minutes

## Buttons

button-enter = Enter
button-withdraw-entry = Withdraw
button-start = Start
button-fill = Fill with computers
button-here = I’m here
button-standings = Standings
button-give-up = Give up
button-keep-playing = Keep playing

## The sign-up

tournament-title = { $game } tournament
tournament-organiser = Organised by { $who }
tournament-fee =
    { $fee ->
        [0] Entry is **free**.
       *[other] Entry fee: **{ $fee }**, which goes to the prizes.
    }
tournament-terms = Everyone starts with { $stack } tournament chips, and the last player left wins. The stake starts at { $stake } and rises every { $minutes } minutes.
tournament-turn = A turn lasts { $seconds } s.
tournament-entrants = **Entrants** ({ $count } of { $most })
tournament-prizes = Prizes: { $prizes }
tournament-prize = ` { $place } ` **{ $chips }**
tournament-one-table = Only { $seats } can enter, since more tables need threads and { $why }
no-threads =
    { $why ->
        [create] I lack the permission **Create Public Threads** here.
        [send] I lack the permission **Send Messages in Threads** here.
        [both] I lack the permissions **Create Public Threads** and **Send Messages in Threads** here.
       *[channel] I can open those only in an ordinary text channel.
    }
tournament-starts-on-press = Press **Enter** to play. The organiser presses **Start**, or else the sign-up closes { $when }.
tournament-starts-at = Press **Enter** to play. It starts { $when } ({ $at }), or sooner if the organiser presses **Start**.
tournament-waits-for-channel = **It starts as soon as the table in this channel closes**, since I cannot open threads here. Failing that, it is cancelled { $when }.
tournament-how-to-fill = **Fill with computers** starts it at once, with a computer in each empty seat.
tournament-reminder = **{ $title }** starts { $when }.

## The standings

tournament-level = Level **{ $level }** · stake **{ $stake }**
tournament-next-level = rises to { $stake } { $when }
tournament-late-entry =
    { $fee ->
        [0] You can still **Enter**, until this level ends or someone is out.
       *[other] You can still **Enter**, for { $fee }, until this level ends or someone is out.
    }
tournament-pausing = The tournament pauses once the hands in play have ended.
tournament-resumes-by = Play goes on by itself { $when }.
tournament-divided-at = If nobody returns, the prizes are divided by the stacks { $when }.
tournament-still-in = **Still in** ({ $count } of { $entrants })
tournament-stack =
    { $absent ->
        [yes] 💤 { $name }: **{ $stack }**
       *[no] { $name }: **{ $stack }**
    }
tournament-absent-key = 💤 means absent, until they press a button.
tournament-table-opening =
    { $number ->
        [0] Main table:
       *[other] Table { $number }:
    }
tournament-threads-wait = Discord is making me wait to open the tables’ threads. I will try again { $when }, and mention everyone when their table is ready.
tournament-place = ` { $place } ` { $name }
tournament-name =
    { $gave_up ->
        [yes] { $name } (gave up)
       *[no] { $name }
    }
tournament-out = **Out:**
tournament-no-shows =
    { $fee ->
        [0] Withdrawn, as they never played: { $names }
       *[other] Withdrawn with their fee back, as they never played: { $names }
    }

## The tables

tournament-thread-name =
    { $number ->
        [0] Main table · { $game } tournament
       *[other] Table { $number } · { $game } tournament
    }
hand-title-tournament =
    { $table ->
        [0] { $game } tournament · level { $level } · stake { $stake }
       *[other] { $game } tournament · table { $table } · level { $level } · stake { $stake }
    }
tournament-level-rose = **Level { $level }: the stake has risen to { $stake }.**
reveal-tournament-stack =
    { $stack ->
        [0] knocked out
       *[other] stack { $stack }
    }
seat-gave-up = gave up
seat-no-show = withdrawn
tournament-waits-for-players = Waiting for players from the other tables.
tournament-waits-for-resume = **Paused** until the organiser or a moderator uses `/tournament resume`, or the tournament’s 15 minutes of pauses are used up.
tournament-waits-for-return = **Paused**, as everyone is absent. Press **I’m here** to go on.
closed-tournament = Play at this table is over.
void-tournament = **The hand is void**, because the tournament has ended.
tournament-has-begun = **The tournament has begun.** Take your seats:
tournament-go = { $who }: your table is now { $table }.
tournament-go-final = { $who }: you have reached **the final table**, in { $table }.

## The end

tournament-champion =
    { $count ->
        [one] { $names } wins the tournament!
       *[other] First place is shared: { $names }
    }
tournament-divided = The tournament ends without a winner
tournament-results = **Final places**
tournament-ended-at = It ended { $when }.
tournament-won = gets **{ $chips }**
tournament-ended-early =
    { $why ->
        [computers] Only computers were left, so larger stacks placed higher.
        [divided] Everyone left was absent for an hour, so the prizes were divided by the stacks.
       *[paused] The pause lasted an hour, so larger stacks placed higher.
    }
tournament-no-record = A tournament with computers is left out of the records.
tournament-podium-subtitle =
    { $pool ->
        [0] { $entrants } entrants
       *[other] { $entrants } entrants · prize pool { $pool }
    }
tournament-podium-alt = The podium:
tournament-cancelled =
    { $why ->
        [expired] **The sign-up has closed**, as nobody pressed Start within an hour.
        [missed] **The tournament is cancelled**, as I was offline when it should have started.
        [season] **The tournament is cancelled**, as a new season has begun.
        [table] **The tournament is cancelled**, as a table kept its channel and I cannot open threads here.
        [too-few] **The tournament is cancelled**, as fewer than two players entered.
        [unplayed] **The tournament is cancelled**, as fewer than two entrants played.
        [unreachable] **The tournament is cancelled**, as I could no longer write in its channel or its threads.
       *[asked] **The tournament has been cancelled.**
    }
tournament-fees-back = Everyone has their fee back.
tournament-unreadable = **I could not restore this channel’s tournament after a restart, so it is cancelled.** Everyone has their fee back.

## Private notes

tournament-entered =
    { $fee ->
        [0] You have entered.
       *[other] You have entered, for a fee of **{ $fee }**. You get it back if you withdraw before the start.
    }
tournament-entered-late =
    { $fee ->
        [0] You have entered, and are dealt into your table’s next hand.
       *[other] You have entered, for a fee of **{ $fee }**, and are dealt into your table’s next hand.
    }
tournament-withdrawn =
    { $fee ->
        [0] You have withdrawn.
       *[other] You have withdrawn, and have your fee of **{ $fee }** back.
    }
tournament-your-table = You are playing in { $table }, with a stack of **{ $stack }**.
tournament-resumed = The tournament goes on.
tournament-give-up-question = **Give up?** You cannot come back, and your fee stays in the pool. You keep any prize for the place that you go out in.
tournament-gave-up =
    { $place ->
        [0] You have given up. Your place is not certain yet, as some entrants may turn out never to play.
       *[other] You have given up, in place { $place }.
    }
tournament-giving-up = You have given up, and are out when this hand ends.
tournament-none = There is no tournament in this server. Open one with `/tournament open`.
tournament-elsewhere = There is no tournament here. Use the command in { $channels }.
tournament-already-here = This channel has a tournament already. `/tournament status` shows it.
tournament-too-many = This server has { $most } tournaments, which is the most at once. Enter one, or wait for one to end.
tournament-organising-already = You are organising another tournament in this server. It must end or be cancelled first.
tournament-table-in-the-way = This channel has a table, and the tournament needs its place. Close it with `/table close`, or use another channel.
tournament-cannot-start = It cannot start until the table in this channel has closed. It would have to play in threads, and { $why }
tournament-in-the-way = A tournament is being played in this channel. Open a table in another one.
tournament-fee-range = The fee must be from 0 to { $most } in this server.
tournament-too-far-ahead = Only a moderator can set a start more than a day ({ $minutes } minutes) ahead.
tournament-no-such-preset = { $game } has no such preset. It has: { $presets }.
tournament-no-choice-of-cards = { $game } has no choice of how many cards. Leave that option out.
tournament-already-entered = You have entered already.
tournament-in-another = You are in the tournament in { $channel }, and can be in only one at a time.
tournament-cannot-afford = The fee is { $fee }, and you have { $balance }. Nothing was paid.
tournament-full = All { $most } places are taken.
tournament-too-late = It is too late to enter: the first level has ended, or someone is out. Nothing was paid.
tournament-wait-for-all-in = Someone is all in. Try again when that hand has ended: you can enter if nobody is out.
tournament-not-entered = You are not in this tournament.
tournament-you-never-played = You were withdrawn from this tournament, as you had pressed no button since it began. Any fee has gone back to you.
tournament-you-are-out = You are out of this tournament.
tournament-has-started = The tournament has started already. Nothing has changed.
tournament-not-started = The tournament has not started yet.
tournament-over = That tournament is over. `/tournament open` opens another.
tournament-too-few =
    { $computers ->
        [yes] A tournament takes two players. Wait for more to enter, or press **Fill with computers**.
       *[no] A tournament takes two players. Wait for more to enter.
    }
tournament-enter-first = Nobody has entered yet. Press **Enter** first.
tournament-computers-need-no-fee = Only a tournament with no fee takes computers.
tournament-organiser-only = Only the organiser or a moderator can do that.
tournament-moderator-only = Play has started, so only a moderator can cancel the tournament. To leave it, press **Give up**.
tournament-cancel-own = You are an entrant, so only another moderator or someone with **Manage Server** can cancel this tournament. To leave it, press **Give up**.
tournament-already-paused = The tournament is paused already. Use `/tournament resume` to go on.
tournament-no-pauses-left = This tournament has had all its pauses: { $minutes } minutes in all, or { $most } times.
tournament-not-paused = The tournament is not paused.
tournament-all-absent = Everyone left is absent. Play goes on as soon as one of them presses a button.
tournament-runs-this-table = This table is part of a tournament, which seats its players and deals its hands. To leave, press **Give up**. A moderator can end it with `/tournament cancel`.

## Elsewhere

reason-fee = Tournament fee
reason-fee_refund = Tournament fee given back
reason-prize = Tournament prize
stats-tournaments =
    { "" }**Tournaments**
    Entered: { $entered } · won: { $won } · in the prize places: { $placed }
    Prizes less fees: **{ $net }**
delete-in-tournament = Nothing was deleted, as you have played in a tournament that is still going on: { $channels }. Use `/privacy delete` once it has ended.
