## Commands

command-admin = Settings and corrections, for those with Manage Server
command-admin-settings = See this server’s settings
command-admin-language = Choose the language of public messages
command-admin-timezone = Set the time zone in which this server’s day turns
command-admin-chips = Set the starting chips and the daily chips
command-admin-refills = Set the refills for members who cannot afford a hand
command-admin-gifts = Allow gifts, cap them or turn them off
command-admin-stakes = Set the range of stakes that tables may use
command-admin-channels = Choose the channels for tables, gifts and shared pages
command-admin-grant = Give a member new chips
command-admin-take = Take chips from a member
command-admin-leaderboard = Take a member off the leaderboard, or put them back
command-admin-void = Void the hand in this channel, and give everyone their stack back
command-admin-season = Start a new season, with everyone back at the starting chips (asks first)
option-language = Private messages always follow each player’s own language
option-zone = A city, a country or an offset, such as Seoul or UTC+9
option-starting = What a newcomer starts with
option-daily = What a daily claim pays (0 turns it off)
option-refill-amount = What a refill pays (0 turns refills off)
option-refill-times = How many refills a member may have in a day (0 turns them off)
option-gifts-allowed = Whether members may give each other chips
option-gift-cap = The most that one member may receive in a day (no cap, if left out)
option-least-stake = The smallest stake
option-most-stake = The largest stake
option-loser = Who loses the chips

language-auto = The server’s language in Discord
language-en = English
language-ko = 한국어
language-ru = Русский

## Settings

settings-title = Server settings
settings-saved = Saved.
settings-language = Language: **{ $language }**
settings-zone = Time zone: **{ $zone }**
settings-chips =
    Starting chips: **{ $starting }**
    Daily chips: **{ $daily ->
        [0] off
       *[other] { $daily }
    }**
settings-refills = Refills: **{ $chips }**, up to **{ $times }** a day
settings-refills-off = Refills: **off**
settings-gifts-uncapped = Gifts: **no cap**
settings-gifts =
    { $cap ->
        [0] Gifts: **off**
       *[other] Gifts: a member may receive **{ $cap }** a day
    }
settings-stakes = Stakes: **{ $least }** to **{ $most }**
settings-channels =
    { $count ->
        [0] Tables open in: **any channel**
       *[other] Tables open in: { $channels }
    }
channels-how = Gifts and shared pages keep to the same channels. A channel’s threads count as the channel. Tables that are open now stay open.
channels-pick = Choose up to 25 channels
channels-anywhere = Allow any channel

post-not-here = In this server I post only in { $channels }. Nothing was done: try again there.
channels-all-gone = I cannot find the channels that this server chose for me, so they have probably been deleted. Someone with **Manage Server** can choose others with `/admin channels`.
post-too-soon = You have posted a lot just now, so nothing was done. Try again in { $seconds } s.

admin-only = You need the Manage Server permission for that.
admin-amount-range = That must be a whole number from { $least } to { $most }. Nothing has changed.
admin-stakes-crossed = The smallest stake ({ $least }) cannot be above the largest ({ $most }). Nothing has changed.
zone-set = The time zone is **{ $zone }**, where it is { $time }. The next day begins { $when }: a change of zone never cuts a day short.
zone-which = Which time zone do you mean? Pick one of the suggestions, such as { $zones }. Nothing has changed.
zone-unknown = I do not know that time zone. Type a large city near you, or an offset such as UTC+9. Nothing has changed.

## Corrections

admin-granted = Granted **{ $chips }** to { $name }, who now has { $balance }. Their history names you.
admin-took = Took **{ $chips }** from { $name }, who now has { $balance }. Their history names you.
take-too-much =
    { $in_play ->
        [0] { $name } has only **{ $balance }**.
       *[other] { $name } has only **{ $balance }** that can be taken. The { $in_play } in play stay in the hand until it ends.
    }
admin-voided = The hand is void, and everyone has their stack back.

## Who is on the leaderboard

ranked-how = A member who is off the leaderboard keeps their chips, and can still play. The menus include those who have left the server.
ranked-pick-off = Take a member off the leaderboard
ranked-pick-on = Put a member back
ranked-now-off = **{ $name }** is now off the leaderboard.
ranked-now-on = **{ $name }** is back on the leaderboard.

## Seasons

season-question =
    { "" }**Start season { $season }?** This cannot be undone.
    - The top three are announced here, and the standings are kept.
    - Every member’s balance becomes **{ $chips }**.
    - Records in `/stats` start from nothing. Past hands and chip history stay.
    - Hands now being played for chips become void.
    - Tournaments with a fee are cancelled.
season-confirm = Start season { $season }
season-chips-changed = The starting chips may have changed since you were asked, so nothing was done. Please confirm again.
season-ended = **Season { $season } is over.**
season-podium-title = Top three of season { $season }
season-place =
    { $medal } { $names }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    } · { $chips }
season-standings = All the standings: `/chips top season:{ $season }`
season-started = **Season { $season } has begun.** Everyone’s balance is back at { $chips }.
season-already-started = Season { $season } has been started already, so nothing was done.
season-hands-in-play = Hands are still being played, so the season has not started. Try again in a moment.
button-cancel = Cancel
cancelled = Cancelled. Nothing has changed.
