## Finding players

command-table-list = See the open tables and tournaments in this server
button-call-players = Call players
button-notify-me = Notify me
button-stop-notifying = Stop notifying me
notify-on = I will mention you when someone calls players in this server, at most twice a day.
notify-off = I will no longer mention you when someone calls players in this server.
joined-waiting-host = { $host }, **{ $name }** has joined your table.
call = **{ $name }** is looking for players: **{ $game }**
call-starts-at = It starts on { $at }.
call-why = You are mentioned because you asked to be told about games here.
call-nobody = There is nobody to call just now, so no call was used. I call only those who have pressed **Notify me**, are not playing, and have not been called twice today.
call-once-an-hour = Players can be called once an hour in a server. The next call can be made { $when }.
call-twice-a-day = You have called players twice today. You can call again { $when }.
call-join-first = Press **Join** first: only someone at the table can call players.
call-enter-first = Press **Enter** first: only entrants, the organiser and moderators can call players.
call-lobby-only = Players can be called only before play starts.
call-locked = This table is locked, so nobody who was called could join.
call-hidden-channel = Players can be called only in a channel that everyone in the server can see.
call-elsewhere = Call players from the sign-up’s own channel: { $channel }
call-failed = Discord did not confirm the call. It still counts, as it may have arrived.
list-title = Open tables
list-empty = No table is open in the channels that you can see. `/seotda` or `/seka` opens one.
list-table = { $channel } · **{ $game }** · { $taken } of { $seats } seats
list-practice = practice
list-locked = locked
list-sign-up = { $channel } · **{ $title }** · { $taken } of { $seats } entered · fee { $fee }
list-tournament = { $channel } · **{ $title }** · being played

## Removal by a moderator

command-table-remove = Remove a player from this table, or let one back (moderators)
remove-how = A removed player plays out any hand that they are in, and cannot join this table until a moderator lets them back. It goes in the admins’ log.
remove-nobody = There is nobody here to remove or to let back.
remove-done = Removed: **{ $name }**
let-back-done = May join again: **{ $name }**
remove-moderators-only = That is for moderators. The host removes players in `/table rules`.
remove-not-yourself = To go, use `/table leave`.
remove-own-host = You are seated here, so only another moderator or someone with **Manage Server** can remove the host.
remove-not-in-tournament = Nobody can be removed from a tournament’s table.
let-back-moderators-only = A moderator removed that player, so only a moderator can let them back.
let-back-not-by-moderator = No moderator’s removal keeps that player out. Only the host can undo the host’s.
table-removed-by-moderator = A moderator has removed you from this table. Only a moderator can let you back.
table-moderator-removed-you =
    { $in_hand ->
        [yes] A moderator has removed you from this table. **Play this hand out as usual:** you leave when it is over.
       *[no] { table-removed-by-moderator }
    }
notice-moderator-removed = Removed by a moderator: { $names }
notice-moderator-removed-after-hand = Removed by a moderator, and leaving once this hand is over: { $names }

## Bans

command-admin-ban = Keep a member from tables, tournaments, gifts and rankings
command-admin-unban = Lift a member’s ban
option-any-user = A member, or the user id of someone who has left
ban-done = **{ $name }** is banned from tables, tournaments, gifts and rankings. They first play out any hand that they are in, or a tournament that has started. Their chips stay, and a sign-up’s fee goes back to them.
ban-already = **{ $name }** is banned already.
unban-done = **{ $name }** is no longer banned.
unban-not-banned = **{ $name }** is not banned.
banned = An admin has banned you from this server’s tables, tournaments, gifts and rankings. Your chips are kept.
gift-to-banned = { $name } cannot receive gifts in this server.
delete-nothing-but-ban = { delete-nothing } Only a scrambled mark stays, which keeps your ban in force.

## Where a member’s chips came from

command-admin-inspect = See where a member’s chips came from
inspect-hands =
    { "" }**{ $chips }** against { $name }, in { $times } { $times ->
        [one] hand
       *[other] hands
    }
inspect-gifts =
    { "" }**{ $chips }** in { $times } { $times ->
        [one] gift
       *[other] gifts
    } with { $name }
inspect-former-hands = **{ $chips }** against former players
inspect-former-gifts = **{ $chips }** in gifts with former players
inspect-tournament = **{ $chips }** in a tournament on { $date }, place { $place } of { $entrants }
inspect-no-gains = No net gain from any opponent, gift or tournament.
inspect-totals = **{ $name }** has **{ $worth }**: hands { $hands } · gifts { $gifts } · tournaments { $tournaments } · free chips, admins and new seasons { $other }
inspect-banned = They are banned.
inspect-method = The largest net totals, over all seasons. What a player loses in a hand goes to those who gained, in proportion to their gains.

## The log

command-admin-log = See what admins and moderators have done
logged-title = What admins and moderators have done
logged-nothing = Nothing yet.
logged = { $at } · { $admin } { $what }
log-grant = granted **{ $chips }** to { $member }
log-take = took **{ $chips }** from { $member }
log-season = started season { $season }
log-ban = banned { $member }
log-unban = lifted the ban on { $member }
log-ranked-off = took { $member } off the leaderboard
log-ranked-on = put { $member } back on the leaderboard
log-language = set the language: { $language }
log-timezone = set the time zone to { $zone }
log-chips = set the starting chips to { $starting } and the daily chips to { $daily }
log-refills = set refills to { $chips }, up to { $times } a day
log-gifts =
    { $cap ->
        [0] turned gifts off
        [none] allowed gifts with no cap
       *[other] capped gifts at { $cap } a day
    }
log-stakes = set the stakes from { $least } to { $most }
log-channels =
    { $count ->
        [0] allowed any channel
       *[other] chose the allowed channels ({ $count })
    }
log-void = voided the hand in { $channel }
log-void-and-close = voided the hand and closed the table in { $channel }
log-close = closed the table in { $channel }
log-remove = removed { $member } from the table in { $channel }
log-let-back = let { $member } back to the table in { $channel }
log-tournament-open = opened a sign-up of more than a day in { $channel }
log-tournament-start = started the tournament in { $channel }
log-tournament-pause = paused the tournament in { $channel }
log-tournament-resume = resumed the tournament in { $channel }
log-tournament-cancel = cancelled the tournament in { $channel }
log-schedule = scheduled a weekly night in { $channel }: { $weekday } { $time }, fee { $fee }, prize { $prize }
log-stop-night = stopped the weekly night in { $channel }: { $weekday } { $time }

## Answers for /rules

answer-call-players = Press **Call players** in a lobby or a sign-up. It mentions up to 25 members who pressed **Notify me**, in turn, once an hour in a server. You can call twice a day, at an unlocked table in a channel that everyone can see. `/table list` shows the open tables.
answer-notify-me = Press **Notify me** in a lobby, a sign-up or `/table list`, and you are mentioned when someone calls players in this server, at most twice a day. **Stop notifying me** is on every call and in `/table list`.
answer-admin-ban = `/admin ban` keeps a member from tables, tournaments, gifts and rankings until `/admin unban`. They first play out their hand, or a tournament that has started. Their chips stay, and deleting their data does not lift it.
answer-admin-inspect = `/admin inspect` shows an admin where a member’s chips came from, in totals by opponent, gift and tournament, so chips lost on purpose stand out. It shows no cards, and names no former player.
answer-admin-log = `/admin log` lists what admins and moderators have done here: grants, bans, settings, removals, void hands and more. Only members with Manage Server can read it.
