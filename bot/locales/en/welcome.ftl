welcome-game = **Welcome to { $game }.** { $in_a_line }
welcome-price = A hand costs an ante of **{ $ante }**, and the smallest bet is **{ $stake }**.
welcome-practice = These chips are only for practice. { welcome-price }
welcome-cards =
    { $dms ->
        [yes] Your cards appear here, for you alone, and come by DM at each deal.
       *[no] Your cards appear here, for you alone.
    }
button-stop-dms = Stop DMs
dms-stopped = Your cards will not come by DM, in any server. `/settings` turns DMs on again.
time-to-read = You have another { $seconds } s for this turn, to read this. That happens once in each game.
tournament-cards-by-dm = Your cards appear at your table, and also come by DM unless you turn that off in `/settings`.
