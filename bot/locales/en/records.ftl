## Commands

command-stats = See your record in each game, or someone else’s, with a chart of the balance
command-hands = See your recent hands, or any hand move by move
option-hand-number = The number in the hand’s title

## A member's record

stats-title = Record · season { $season }
stats-heading =
    { "" }**{ $name }** · { $chips } { $chips ->
        [one] chip
       *[other] chips
    }
stats-none = No hands played this season. Practice hands do not count.
stats-gone = That member’s data has been deleted, so there is nothing to share.
stats-record =
    { "" }**{ $game }**
    Hands played: { $played } · won: { $won } ({ $percent }%)
    Net gain: **{ $net }**
stats-biggest-pot = Biggest pot: { $chips }
stats-best-hand = Best hand shown: { $hand }
stats-chart = Chips over time
stats-chart-alt = A chart of chips since { $since }: from { $first } to { $last }, lowest { $least }, highest { $most }.
stats-now = Now
stats-date = { $year }-{ $month }-{ $day }

## Recent hands

hands-title = Your recent hands
hands-line = **{ $hand }** · { $outcome } · { $when }
hands-void = void
hands-pick = See or review a hand
hands-none = You have played no hands for chips here. Open a table with `/seotda` or `/seka`.
hands-unknown = This server has no hand { $number }. `/hands` lists yours.
hands-still-playing = Hand { $number } is still being played. You can go through it once it ends.

## One hand, move by move

story-terms = Stake { $stake } · ante { $ante } · { $when }
story-seat = • { $name } · stack { $stack } · **{ $gain }**
story-void = This hand was void, and everyone got their stack back.
story-dropped = The cards and moves of hands this old are no longer kept.
story-dealt = You are dealt { $cards }.
story-move = { $name }: { $move }
story-shows = { $name } shows { $cards }.
story-reveals = { $name } turns over { $cards } ({ $hand }).
story-reveals-marked = { $name } turns over: { $hand }.
story-ruling = **{ $why }**
story-wins = ★ { $name } wins { $chips }.
story-takes-back = { $name } takes back { $chips }.
story-replay-rematch = **A rematch**, for a pot of { $chips }.
story-replay-tie = **A replay**, for a pot of { $chips }.
story-replay-svara = **A svara**, for a pot of { $chips }.
story-back = Recent hands
