## The lobby

lobby-title = { $game } table
lobby-amounts =
    Stake **{ $stake }** · ante { $ante } · limit { $limit } · { $seconds ->
        [0] no clock while you play alone
       *[other] { $seconds } s a turn
    }
lobby-house-rules =
    { $changes ->
        [0] House rules: { $preset }
       *[other] House rules: { $preset }, except:
    }
lobby-seats = **Seats** ({ $taken } of { $seats })
lobby-host = { $name } (host)
lobby-computer =
    { $name } ({ $level ->
        [hard] hard
       *[easy] easy
    })
lobby-how =
    { $alone ->
        [yes] Wait for a friend to press **Join**, or add a computer, and then press **Deal**.
       *[no] Anyone seated can press **Deal**, and others can **Join**.
    } Your cards will appear here, for you alone, and come by DM.
lobby-pick-preset = Host: pick a set of house rules
computer-name = Computer { $number }

notice-practice = Practice table: these chips are not yours to keep or lose, and no records are kept.
notice-accept = Sitting out until they press **Accept**: { $names }
notice-own-chips = **Practice is over: this table now plays for your own chips.**
notice-changed = **The host has changed:** { $settings }
notice-sitting-out = Sitting out until they press **Join**: { $names }
notice-refill = Out of chips: { $names }. Press **Refill** to play on.
notice-broke = Short of the { $need } chips that a hand takes: { $names }. The host can lower the stake, and `/chips balance` shows other ways on.
notice-locked = The host has locked the table to new players.
notice-removed-after-hand = Removed by the host, and leaving once this hand is over: { $names }
notice-removed = Removed by the host: { $names }
notice-new-host = { $name } is now the host.
notice-stake-not-allowed = **No more hands can be dealt at this stake**, as the server now allows only { $least } to { $most }. The host can change it with `/table rules`.
notice-paused = **The host has paused the table.** The pause ends { $when }.
notice-pause-coming = The host has paused the table after this hand. The pause ends { $when }.
notice-next-hand = The next hand is dealt { $when }.
notice-closing = The table closes after this hand.
closed-empty = This table is closed: everyone has left. `/{ $command }` opens another.
closed-away = This table is closed: its players ran out of time and lost their seats. `/{ $command }` opens another.
closed-idle = This table closed because nobody was playing. `/{ $command }` opens another.
closed-asked = This table has been closed. `/{ $command }` opens another.
closed-hosts = This table is closed: its host left, and everyone else hosts as many tables as one may. `/{ $command }` opens another.
closed-unreachable = This table closed because I could not write here. `/{ $command }` opens another.
void-admin = **A moderator declared the hand void.** Everyone has their stack back.
void-fault = **The hand could not go on, and is void.** Everyone has their stack back.
void-idle = **The hand is void**, because nobody was playing it. Everyone has their stack back.
void-restored = **The hand is void**, because the bot was restored from a backup. Everyone has their stack back.
void-unreachable = **The hand is void**, because I could no longer write in its channel. Everyone has their stack back.
table-unreadable = I could not restore this channel’s table after a restart. Everyone has their stack back, and `/seotda` or `/seka` opens another.

## Buttons

button-deal = Deal
button-join = Join
button-leave = Leave
button-sit-out = Sit out
button-accept = Accept
button-table-refill = Refill
button-house-rules = House rules & host
button-all-rules = All rules
button-how-to-play = How to play
button-add-computer =
    Add computer ({ $level ->
        [hard] hard
       *[easy] easy
    })
button-remove-computer = Remove computer
button-my-cards = My cards
button-show-cards = Show cards
button-details = Details
button-hint = Hint
button-pick = Pick
button-auto-fold = Auto-fold
button-auto-call-up-to = { button-auto-call } ≤ { $price }
button-auto-call-check = { button-auto-call } (check)
button-auto-call = Auto-call
button-auto-call-at = Auto-call { $price }
button-all-in-to-stay = All in { $cost } (to stay in)
button-any-amount =
    { $action ->
        [bet] Bet…
       *[raise] Raise…
    }

## A hand in play

hand-title = { $game } · hand { $number }
hand-title-practice = { $game } · practice hand
hand-price = stake { $stake } · ante { $ante }
ask-betting = { $who }, your turn.
ask-show-one = { $who }: pick a card to show.
ask-play-two = { $who }: pick two cards to play.
ask-rematch = { $who }: your gusa can call a rematch. Play again for the pot, or stand?
ask-svara = { $who }: it is a tie. Split the pot, or play a svara for it? One Svara is enough.
ask-buy-in = { $who }: the pot will be played for again. Buy in, or pass?
prompt-deadline = Time runs out { $when }.
prompt-thinking =
    { $count ->
        [one] { $names } is thinking…
       *[other] { $names } are thinking…
    }
prompt-pot =
    { $standing ->
        [0] Pot **{ $pot }**
       *[other] Pot **{ $pot }** · standing bet **{ $standing }**
    }
prompt-seat = { $name } · stack { $stack }
prompt-shown = { $name }{ "\u00A0" }{ $cards }
prompt-away = away
prompt-left = has left
prompt-not-dealt-in = Waiting for the next hand: { $names }
prompt-press-my-cards = { $names }: press **My cards** to see your hand.
prompt-priced-out = Buying in costs { $price }, which is more than these players have left in this hand (the limit is { $limit }): { $names }
shown-cards = { $cards }
shown-hand = { $cards } ({ $hand })
seat-folded = Folded
seat-timed-out = Ran out of time
seat-left = Left the table
seat-outscored = Lost a comparison
seat-won-by-folds = Everyone folded
seat-last-left = Last one in
seat-not-in-replay =
    { $replay ->
        [svara] Out of the svara
       *[other] Out of the replay
    }
replay-rematch =
    { $count ->
        [1] **Gusa called a rematch.**
       *[other] **Replay { $count }: gusa called a rematch.**
    }
replay-tie =
    { $count ->
        [1] **A tie led to a replay.**
       *[other] **A tie led to replay { $count }.**
    }
replay-svara =
    { $count ->
        [1] **A tie led to a svara.**
       *[other] **A tie led to svara { $count }.**
    }
replay-hand = { $name }: { $hand }
replay-hands = The hands were: { $hands }

amount-title =
    { $action ->
        [bet] Bet
       *[raise] Raise
    }
amount-label = What should the standing bet be?
amount-hint = From { $least } to { $most }, or “half” or “all”
all-in-confirm = Go all in? It costs your whole stack of **{ $cost }**.
all-in-made = You are all in.

## The reveal

reveal-winners =
    { $count ->
        [one] **{ $names } wins.**
       *[other] **The pot is split: { $names }.**
    }
reveal-seat = { $name } **{ $gain }**
reveal-total = total { $net }
reveal-main-pot = **The main pot goes to { $names }.**
reveal-pot = A pot of { $amount } goes to { $names }.
reveal-returned = { $amount } goes back to { $names }, as nobody else could win it.
reveal-bonus-paid = Ttaeng bonus paid by: { $payments }
reveal-bonus-share = { $name } ({ $chips })
reveal-seated = Seated for the next hand: { $names }
reveal-inactive = Dealt in again once they press any button: { $names }
reveal-timed-out = Ran out of time and lost the seat, which **Join** gets back: { $names }
reveal-unseated = Missed three hands and lost the seat, which **Join** gets back: { $names }
reveal-unseated-broke = Had too few chips for three hands and lost the seat: { $names }. `/chips balance` shows how to play on, and **Join** gets the seat back.
alt-seat = { $name }: { $details }
alt-face-down = cards face down
closing-title =
    { $game }: totals after { $hands } { $practice ->
        [yes] practice{ " " }
       *[no] { "" }
    }{ $hands ->
        [one] hand
       *[other] hands
    }
closing-last-hand = Last hand: { $result }
closing-best-hand = Best hand: { $name }, with **{ $hand }** ({ $cards })

## A player's own cards

own-cards = Your cards: { $cards }
own-hand = **{ $hand }** ({ $why })
own-last-card = { $card } **{ $hand }**
own-hand-in-short = **{ $hand }** { $cards }
own-tag = { $tag }: { $card }
own-compared = { $name } showed you: { $hand }
alt-own-hand = Your hand, { $hand }: { $cards }
alt-last-card = Your last card
dm-back-to-table = [Back to the table]({ $link })
pick-show-one = **Which card will you show to all?**
pick-play-two = **Which two?** Green ranks highest.
pick-hand = { $hand } ({ $cards })
pick-made = You picked { $pick }.
advance-fold-chosen = When your turn comes you will fold, or check if that is free. **{ button-auto-fold }** again withdraws it.
advance-call-chosen =
    { $price ->
        [0] When your turn comes you will check, unless someone bets first.
       *[other] When your turn comes you will pay { $price }, unless the price changes.
    } **{ button-auto-call }** again withdraws it.
advance-not-betting = You have no turn to come in this betting, so nothing was set.
advance-price-changed = The price has changed, so nothing was set. The new one is on the button.
advance-gone = There is nothing to withdraw: it has been played, or it lapsed.
advance-withdrawn = You have withdrawn your move in advance.
advice-chance = Your chance of winning is about **{ $percent }%**.
advice-move = The computer would choose **{ $move }**.
advice-out-of-hand = You are out of this hand, so there is nothing to decide.
advice-practice-only = Hints are for practice tables only. Open a new table and add a computer.

## Private notes

table-none = There is no table here. Open one with `/seotda` or `/seka`.
table-gone = That table has closed. Open another with `/seotda` or `/seka`.
table-stale = The table has moved on since that button was shown, so nothing was done. Use its newest message.
table-just-posted = The table was posted a moment ago, just above. It can be posted again in a few seconds.
table-form-is-open = A player is typing a bet, which would be lost if the table moved. [Go to the table]({ $link })
table-already-open = No new table was opened, as this channel has one already. Anyone without a seat can press **Join** on it, and its host can change it with `/table rules`.
table-other-game = No { $wanted } table was opened, as this channel has a { $playing } table and can have only one. Use another channel or a thread, or have its host close it with `/table close`.
table-beyond-means = You have { $balance } chips, and it takes { $need } to be dealt in here. Lower the stake with `/table rules`, or add a computer to practise.
table-not-here = Tables on this server open only in { $channels }.
table-too-many = This server has { $most } tables open, which is the most. Join one, or close one.
table-hosting-too-many = You are the host of { $most } tables on this server, which is the most. Close or leave one first.
table-not-seated = You are not seated at this table. Press **Join** first.
table-already-seated = You are seated already.
table-steep-ante = **Each hand here costs { $ante }** before any bet, and the smallest bet is { $stake }. You have { $balance }. Press **{ $button }** again if you want to play for that.
table-you-are-in = You will be dealt into the next hand.
table-terms-changed = You have a seat, but the host has changed the terms since. Read them on the table, and press **{ button-accept }** to be dealt in.
table-already-accepted = You have nothing to accept.
table-full = All { $seats } seats are taken. Wait for one, or open a table in another channel.
table-removed = The host has removed you from this table. Only they can let you back.
table-you-are-removed =
    { $in_hand ->
        [yes] The host has removed you from this table. **Play this hand out as usual:** you leave when it is over.
       *[no] { table-removed }
    }
table-locked = The host has locked this table. Ask them to unlock it, or open one in another channel.
table-is-closing = This table closes after this hand. You can open another then.
table-host-only = Only the host, { $host }, can do that.
table-cannot-remove = That player is no longer seated here.
table-close-not-allowed = Only the host or a moderator can close the table. To go, use `/table leave`.
table-void-not-allowed = Only a moderator can void a hand. Without that option, the table closes after this hand.
table-void-own-hand = You have chips in this hand, so only another moderator or someone with **Manage Server** can void it.
table-between-hands-only = That can be done only between hands. Try again after this one.
table-not-in-hand = You are not in this hand. To be dealt into the next you need a seat, and more chips than the ante.
table-no-cards = You have no cards here. Take a seat with **Join**, and you get some at the next deal.
table-no-cards-yet = You have no cards just now. They come with a deal that you are in.
table-no-hand = No hand is being played here.
table-no-computers = This table has played for members’ own chips, so it takes no computers. Open a new one to practise.
table-has-no-computer = No computer is seated here.
table-left = You have left the table.
table-or-sit-out = **{ button-sit-out }** keeps your seat, and starts with the next hand.
table-leave-question =
    { $still_in ->
        [yes] Leave the table? You give up this hand, unless you are all in, and your seat.
       *[no] Leave the table, and give up your seat?
    }
table-sitting-out = You are sitting out from the next hand, and keep your seat. **Join** brings you back.
table-left-in-hand = You have left the table, and fold when your turn comes. If you are all in, you stay for the showdown.
table-rejoined = You are seated for the next hand. You left this one, so you still fold when your turn comes.
table-closed = The table is closed.
show-winner-only = Only the player who won this hand can show their cards.
table-too-few-chips = It takes { $need } chips to be dealt in here, and you have { $balance }. { $claim }
claim-now = Claim your daily chips with `/chips daily`.
claim-later = You can claim `/chips daily` again { $when }.
deal-alone =
    { $computers ->
        [yes] A hand takes two players. Wait for someone to join, or press **Add computer**.
       *[no] A hand takes two players. Wait for someone to join.
    }
deal-accept-first = The table’s terms have changed. Press **Accept** first.
deal-not-accepted = A hand takes two players, and these have yet to press **Accept**: { $names }
deal-sitting-out = A hand takes two players, and these are sitting out: { $names }
deal-paused = The table is paused. Only the host can deal before the pause ends.
deal-not-back = Not back from the pause yet: { $names }. They can be dealt in once they press any button, or when the pause runs out.
deal-others-broke = A hand takes two players with at least { $need } chips. Short of chips: { $names }

## The host's controls

host-pause = Pause the table…
host-minutes = Pause for { $minutes } minutes
host-resume = End the pause
host-remove = Remove a player…
host-remove-or-let-back = Remove a player, or let one back…
host-let-back = Let back: { $name }
host-auto-deal =
    { $now ->
        [on] Turn automatic deals off
       *[off] Turn automatic deals on
    }
host-lock =
    { $now ->
        [on] Unlock the table
       *[off] Lock the table
    }
host-back = Back
host-changed = **Changed:** { $settings }
host-changed-nothing = That is how it was already.
host-refused = **Nothing was changed.** { $reason }
host-seated = **Seated now:** { $names }
host-has-let-back = **They can join again.**
host-has-paused =
    { $now ->
        [on] **The next deal waits for the pause.**
       *[off] **The pause is over.**
    }
host-has-set-auto-deal =
    { $now ->
        [on] **Automatic deals are on.**
       *[off] **Automatic deals are off.**
    }
host-has-locked =
    { $now ->
        [on] **The table is locked.**
       *[off] **The table is unlocked.**
    }
