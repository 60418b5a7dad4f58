## Commands

command-rules = Learn to play, ask a question, or look up a hand, a move or a rule
command-judge = See who wins between hands that you type, and why
command-help = How to start, and the commands that you can use
option-topic = A question, or a name in any spelling: how long is a turn, 9 ttaeng, svara
option-hands = Cards or names, such as 3G 7A vs 9A 9R, or 9 ttaeng vs gabo, or AS KS 10S vs 666

## /help

help-title = Seotda and Seka, for play chips
help-start =
    1. Open a table with `/seotda` (Korean flower cards) or `/seka` (Russian, three cards).
    2. Friends press **Join**. On your own, press **Add computer** to practise, or use `/play`.
    3. Press **Deal**. Your cards appear below the table, and only you can see them.
    4. On your turn, press a button: each shows its price. The best hand takes the pot.

    The table then deals by itself. You start with chips, and `/chips daily` brings more. If you run out, `/chips refill` keeps you playing.
help-commands = **Commands**
help-outside = These commands work anywhere. A table with friends needs a server that I am in: [invite me](<{ $link }>).
help-command = - { $usage }: { $description }
help-play-money = Chips cannot be bought or cashed out.

## Around a page

reference-label = { $title } · { $game }
reference-names = **Names:** { $names }
reference-item = - { $item }
reference-item-in-force = - **{ $item }** ← in force
reference-house-rule = **House rule: { $rule }**
reference-chart-line = - **{ $name }** ({ $cards }): { $note }
reference-alt-hand = { $hand }: { $cards }
reference-table-rules = Under the house rules of this channel’s table
reference-default-rules = Under the default house rules
reference-at-this-table = **At this table:**
reference-more = Look up…
reference-share = Share
reference-shared-by = Shared by { $name }
reference-already-shared = You have shared that already.
reference-table-changed = This channel’s table has changed since that was shown, so it might not be the same now. Nothing was posted: ask again, and share the new answer.
reference-not-found = I have no good answer to “{ $text }”. Try other words, or start from one of these:
reference-rule-by-default = **By default:** { $rules }
reference-rule-here = **At this table:** { $rules }
reference-in-game = **{ $game }:** { $answer }
reference-question = **{ $question }**
reference-unsure = I am not sure what you are asking. These answers are the nearest:
reference-topic-gone = That page has moved. Look for it with `/rules`.

## Odds

odds-percent = { $percent }%
odds-dealt = **Odds:** { $count } of the { $total } possible hands, or { $share }.
odds-in-three = Three cards can make it { $share } of the time.
odds-heads-up = **Against one random hand:** { $outcomes }.
odds-outcome =
    { $outcome ->
        [win] wins
        [tie] ties
        [loss] loses
       *[rematch] rematch
    } { $share }
odds-against = **{ $outcome ->
        [win] Beats
        [tie] Ties with
        [loss] Loses to
       *[rematch] Open to a rematch against
    }:** { $hands }
odds-run = { $first } down to { $last }
odds-never-met = { $hand } (though the deck cannot deal both)
odds-made-of = **Cards:** { $ways }
odds-made-by = **Made with:** { $ways }
odds-months =
    { $count ->
        [0] any { $low } + { $high }
       *[other] any { $low } + { $high } (except { $but })
    }
odds-scores = **Scores:** { $scores }
odds-not-played = **These house rules leave this hand out.** Its cards are plain { $rank }.
odds-no-such-score = **No hand makes this score under these house rules.**
odds-card = { $month } { ranking-kind }
odds-cards = { $first } + { $second }
odds-builds = **The builds:** { $ways }
odds-build = { $build } ({ $terms })
odds-bonus = - { $hands }: { $percent }%
odds-if-played = This rule is off here. With it on:
odds-not-with-five-cards = **The 5-card game leaves this out.** It has only ttaeng, kkeut and hwang.

## Charts. A note stands beside the cards in a picture, so keep it short.

ranking-brights = Brights { $low } + { $high }
ranking-gwangttaeng = Brights 1 + 8 or 1 + 3
ranking-ttaeng = A pair, 10 down to 1
ranking-months = Months { $low } + { $high }
ranking-sum = Sum ends in { $digit }
ranking-kkeut = Sum ends in 8 down to 1
ranking-hwang = No three cards build
ranking-ttaengjabi = Special: catches ttaeng 1 to 9
ranking-amhaengeosa = Special: catches 13 and 18
ranking-gusa = Special: rematch up to ali
ranking-meong-gusa =
    Special: rematch up to { $ceiling ->
        [nine] 9-ttaeng
        [gwang] 13 and 18
       *[jang] jangttaeng
    }
ranking-month =
    { $month } { $month ->
        [1] Pine
        [2] Plum
        [3] Cherry
        [4] Wisteria
        [5] Iris
        [6] Peony
        [7] Bush clover
        [8] Pampas
        [9] Chrysanthemum
       *[10] Maple
    }
ranking-kind =
    { $kind ->
        [G] bright
        [A] animal
        [R] ribbon
       *[P] junk
    }
ranking-kinds = { $kinds }
ranking-with-joker = { $hand }, with a joker
ranking-ranks =
    { $points ->
        [11] Ace
        [10] King, queen, jack, ten
       *[other] Face value
    }

## /judge

judge-hand = Hand { $number }
judge-hand-line = { judge-hand }: { $hand }
judge-winners =
    { $count ->
        [0] Rematch
        [1] Hand { $numbers } wins
       *[other] Hands { $numbers } tie
    }
judge-unless-rematch = { $verdict }, unless there is a rematch
judge-rematch =
    { $rule ->
        [auto] A gusa forces a rematch (hand { $numbers }): everyone still in is dealt again for the same pot.
       *[ask] A gusa may call a rematch (hand { $numbers }). If it does, everyone still in is dealt again for the same pot.
    }
judge-svara = The tied players split the pot, unless one of them calls a svara to play for it again.
judge-guessed = Where you gave only a month or a hand’s name, I chose cards to fit.
judge-which-card = Which card of month { $month } is in hand { $number }? It matters, as the hand could be: { $hands }.
judge-build-alone = { $build } is the build { $months } of 5-card Seotda, and the other two cards are the hand. Type them after it.
judge-skipped = Not read as cards: { $words }.
judge-as-shown = With the cards below: **{ $verdict }**
judge-others-as-shown = Each line takes the other hands as they are below.
judge-if-it-plays = - **{ $verdict }** if hand { $number } plays { $hands }
judge-if-it-is = - **{ $verdict }** if hand { $number } is { $hands }
judge-depends = It depends on the cards
judge-which-game = Which game do you mean? That can be read in both.
judge-type-again = Type the hands again, and say which: { $choices }.
judge-nothing = Type some cards or names of hands, with `vs` between hands: `3G 7A vs 9A 9R`, `9 ttaeng vs gabo` or `AS KS 10S vs 666`.
judge-too-long = That is { $length } characters, and I read at most { $most }. Type just the cards, with `vs` between hands.
judge-card-count = A { $game } hand is judged on { $size } cards, but hand { $number } has { $count }. Put `vs` between hands.
judge-too-many-hands = That is { $count } hands, and a table seats at most { $most }.
judge-mixed-games = { $card } and { $other } belong to different games. Use Seotda cards or Seka cards, not both.
judge-not-in-deck = { $card } is not in this table’s { $deck }-card deck.
judge-month-used-up = Month { $month } comes too often: the deck has only { $count } cards of it.
judge-repeats-a-card = These hands needed the same card, so I have used it twice.
judge-seotda-card-count = A Seotda hand has 2, 3 or 5 cards, but hand { $number } has { $count }. Put `vs` between hands.
judge-not-five-cards = Hand { $number } is not a hand of the 5-card game, so I cannot compare it with one.
judge-no-such-hand = No hand makes “{ $text }” under these house rules.

## A typed bet

bet-unreadable = I cannot read “{ $text }” as a bet. Type a number such as `500` or `1.5k`, a share of the pot such as `half` or `75%`, or `all`.
bet-nothing-to-multiply = Nobody has bet yet, so there is nothing to double. Type a number such as `500`, or a share of the pot such as `half`.
