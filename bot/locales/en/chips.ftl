## Commands

command-chips = Your play chips in this server
command-chips-balance = See how many chips you have, or someone else has
command-chips-daily = Claim your free chips, once every day
command-chips-refill = Get a refill of free chips when you cannot afford a hand
command-chips-give = Give some of your chips to another member
command-chips-top = See who leads by chips or by winnings, in this season or an earlier one
command-chips-history = See every movement of your chips, with its reason
option-top-by = What to rank by (chips, if left out)
option-top-season = An earlier season, for its final standings
choice-top-chips = By chips
choice-top-winnings = By winnings
option-whose = Whose (yours, if left out)
option-receiver = Who gets the chips
option-chips = How many chips

## Balances and daily chips

balance-own =
    You have **{ $chips }** { $chips ->
        [one] chip
       *[other] chips
    }.
balance-other =
    { $name } has **{ $chips }** { $chips ->
        [one] chip
       *[other] chips
    }.
balance-in-play = In play: **{ $chips }** more, which makes { $total } in all.
daily-paid =
    You claimed **{ $chips }** { $chips ->
        [one] chip
       *[other] chips
    }, and now have **{ $balance }**. You can claim again { $when }.
daily-claimed = You have already claimed today’s chips. You can claim again { $when }.
claim-off = This server gives no daily chips. Ask a friend for a gift, or ask an admin.
claim-lower-stake = You can afford a table with a lower stake: ask its host, or open one in a free channel with `/seotda stake:{ $stake }`.
claim-practice = Until then you can play for nothing: open a table in a free channel and press **Add computer**, or enter a free tournament.
claim-and-play-on =
    { $claim }
    { $way_on }

## Refills

button-refill = Refill { $chips }
claim-refill = Refill gives you **{ $chips }** now: `/chips refill`.
claim-refill-and-daily =
    { claim-refill }
    { $daily }
refill-paid =
    You got a refill of **{ $chips }**, and now have **{ $balance }**. { $left ->
        [0] That was your last one today.
       *[other] You have { $left } more today.
    }
refill-off = This server gives no refills.
refill-not-needed =
    You can still afford a hand: you have **{ $chips }**{ $in_play ->
        [0] { "" }
       *[other] , counting { $in_play } in play
    }. A refill is for those with { $most } or less.
refill-none-left = You have had all of today’s refills ({ $count }). They come back { $when }.
refill-after-gift = There are no refills on a day when you gave chips away. They come back { $when }.

## Moving chips

gift-made =
    { $giver } gave { $receiver } **{ $chips }** { $chips ->
        [one] chip
       *[other] chips
    }.
gift-to-self = You cannot give chips to yourself. Pick another member.
gift-off = Gifts are turned off in this server.
gift-too-much =
    That is more than you have: you can give up to **{ $balance }**.{ $in_play ->
        [0] { "" }
       *[other] { " " }Your { $in_play } in play stay in the hand until it ends.
    }
gift-over-cap = Gifts to one member are capped at { $cap } a day here. { $name } can receive **{ $left }** more today.
chips-at-least-one = The amount must be at least 1 chip.
chips-already-moved = That was done already, and has not been done again.
chips-past-largest = That would take { $name } past the largest balance, { $most }. No chips have moved.
chips-no-bots = { $name } is a bot, and bots have no chips. Pick a person.
chips-not-a-member = { $name } is not in this server. Pick one of its members.
chips-no-account = { $name } has no chips or record here.

## The leaderboard

top-title = Leaderboard · season { $season }
top-title-final = Final standings · season { $season }
top-title-winnings = { $title } · winnings
top-line =
    { $yours ->
        [yes] ` { $place } ` **{ $name } · { $chips }** ← you
       *[no] ` { $place } ` { $name } · { $chips }
    }
top-own =
    Your place: **{ $place }**, with { $chips } { $chips ->
        [one] chip
       *[other] chips
    }.
top-own-winnings = Your place: **{ $place }**, with { $gain } at the table.
top-own-none = You are not on this leaderboard.
top-empty = Nobody is listed here yet.
top-empty-final = No standings were kept for this season.
top-no-season = There is no season { $season } here. This server is in season { $current }.
top-footer-winnings = Net gain from hands. Gifts, daily chips and refills do not count
top-footer = Chips in play are counted

## History

history-title = Your chips, newest first
history-empty = Nothing has moved yet.
history-line = **{ $change }** · { $reason } · balance { $balance } · { $when }
reason-start = Starting chips
reason-daily = Daily chips
reason-refill = Refill
reason-deal = Brought to hand { $number }
reason-unbet = Unbet chips back from hand { $number }
reason-settlement = Payout from hand { $number }
reason-refund = Refund of void hand { $number }
reason-gift =
    { $way ->
        [in] Gift from { $name }
       *[out] Gift to { $name }
    }
reason-grant = Granted by { $name } (admin)
reason-take = Taken by { $name } (admin)
reason-season = New season, started by { $name }
reason-erasure = Returned to the server on deletion
erased-member = *{ former-player }*
former-player = Former player

page-number = Page { $number }
page-previous = Previous
page-next = Next
