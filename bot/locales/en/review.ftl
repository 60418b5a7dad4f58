## The review of a hand

button-review-go-to = To decision { $number }
button-review = Review
button-review-practice = Review my last practice hand
button-review-tournament = Review my last tournament hand
review-title = Review · { $hand }
review-tournament-hand = { $game } · tournament hand
review-well-played = **You played this hand well.**
review-well-played-estimate = **You played this hand well**, as far as the computer can tell.
review-nothing-to-judge = **You made no decision in this hand that can be judged.** A move made for you, when your time ran out or you had left, does not count.
review-mistake = **{ $doing } cost about { $cost }.**
review-doubtful = **{ $doing } may have cost about { $cost }**, but the computer is not sure.
# $move is the label of the move's button, and $chips is what it took.
review-doing =
    { $kind ->
        [call] Calling { $chips }
        [bet] Betting { $chips }
        [all-in] Going all in for { $chips }
        [check] Checking
        [fold] Folding
       *[other] Choosing “{ $move }”
    }
review-doing-with = { $doing } with { $hand }
review-stakes =
    { $stakes } { $stakes ->
        [one] stake
       *[other] stakes
    }
review-decision = **Decision { $number }** · { $cards }
review-no-cards-yet = before your cards
review-pot = Pot { $pot }
review-price = price { $price }
review-chance = your chance { $chance }
review-percent = { $percent }%
review-your-move = You: **{ $move }** · { $judgement }
review-no-cost = ✓ no cost
review-tiny-cost = ✓ next to no cost
review-no-cost-estimate = ✓ no cost found
review-cost = cost { $cost }
review-cost-mistake = ✗ **a mistake**, cost { $cost }
review-not-judged = not judged
review-solved = Computer (solved): { $moves }
review-computer = Computer: { $moves }
review-frequency = { $move } ({ $percent }%)
review-compare = Compare { $cost }
advice-frequencies = How often it makes each move here: { $moves }
review-key =
    A stake is { $stake }. A cost is an average over the cards that you could not see, so luck plays no part.
    ≈ marks an estimate. Other figures are exact against the solved computer.

## Reviews that are refused

review-in-play = This hand is still being played. You can review it once it ends.
review-only-the-last = The moves of this hand are no longer kept. Of practice and tournament hands I keep only your last, which is in `/hands`.
review-not-dealt-in = A review is of your own decisions, and you were not dealt into this hand.
review-one-at-a-time = Your last review is still being worked out. Ask again when it has arrived.
review-busy = Many reviews are being worked out just now. Try again in a minute.
