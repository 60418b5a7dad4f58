## The games

game-seotda = Seotda
game-seka = Seka
game-seotda-in-a-line = The Korean game of flower cards: the best two cards take the pot.
game-seka-in-a-line = The Russian game of three cards: the highest score takes the pot.

## Cards

# The one way in which a card is written, which is also how it can be typed.
card-hwatu = { $code }
card-french =
    { $rank }{ $suit ->
        [S] ♠
        [H] ♥
        [D] ♦
       *[C] ♣
    }
card-ambiguous =
    Which card of month { $month } do you mean? Add its letter: { $month ->
        [1] { $month }G (bright) or { $month }R (ribbon)
        [3] { $month }G (bright) or { $month }R (ribbon)
        [8] 8G (bright) or 8A (animal)
       *[other] { $month }A (animal) or { $month }R (ribbon)
    }. The junk cards are P and Q.
card-count = A hand has { $size } cards, not { $count }: { $cards }
card-needs-suit = “{ $text }” needs a suit: S, H, D or C, as in KS or K♠.
card-not-in-month = There is no card “{ $text }”. Months 1 and 3 have G and R, month 8 has G and A, and the others have A and R.
card-repeated = The same card comes twice, and the deck has only one of each: { $card }
card-ten-or-ace = “{ $text }” could be a ten or an ace. Write 10 or A, as in 10S or AS.
card-unknown-french = “{ $text }” is not a Seka card. Write a rank from 6 to A and a suit, as in 7C, 10H or K♠.
card-unknown-hwatu = “{ $text }” is not a Seotda card. Write a month from 1 to 10 and a kind (G, A, R, P or Q), as in 3G or 10R.
tag-shown = Shown
tag-joker = Joker
tag-builds = { $build } { $total }

## Hands

hand-sampal = 38 gwangttaeng
# $months is 13 or 18, or 0 for either.
hand-gwangttaeng =
    { $months ->
        [0] Gwangttaeng
       *[other] { $months } gwangttaeng
    }
hand-ttaeng =
    { $month ->
        [10] Jangttaeng
       *[other] { $month }-ttaeng
    }
hand-ali = Ali
hand-doksa = Doksa
hand-gupping = Gupping
hand-jangpping = Jangpping
hand-jangsa = Jangsa
hand-seryuk = Seryuk
hand-gabo = Gabo
hand-kkeut = { $points }-kkeut
hand-mangtong = Mangtong
hand-ttaengjabi = Ttaengjabi
hand-amhaengeosa = Amhaengeosa
hand-meong-gusa = Meongteongguri gusa
hand-gusa = Gusa
hand-hwang = Hwang
hand-one-card = Month { $month }
hand-score = { $points } points
build-name =
    { $months ->
        [118] Kongkongpal
        [127] Ppirichil
        [136] Mulsamyuk
        [145] Ppaeksaeo
        [1910] Ppinggujang
        [226] Niniyuk
        [235] Isamo
        [244] Salsari
        [2810] Ipanjang
        [299] Guguri
        [334] Simsimsae
        [3710] Samchiljang
        [389] Samppakgu
        [4610] Saryukjang
        [479] Sachilgu
        [488] Pakpakssa
        [5510] Kkokkojang
        [569] Oryukgu
        [578] Oribal
        [668] Jjukjjukpal
        [677] Cheolcheoryuk
       *[101010] Jangjangjang
    }

# Why a hand has its name. $terms is a sum, such as 4 + 6.
made-of-sum = { $terms }
made-of-total = { $terms } = { $total }
made-of-last-digit = { $terms } = { $total }, last digit { $digit }
made-of-brights = { $terms }, both brights
made-of-build = { $terms } builds { $total }, which leaves { $rest }
made-of-named-build = { $build }: { made-of-build }
made-of-no-build = no three months add up to 10, 20 or 30
made-of-first-card = one card so far
made-of-one-card = the highest card alone
made-of-sixes = three sixes
made-of-sevens =
    { $count ->
        [3] three sevens
       *[2] two sevens
    }

# Shown cards and their name, in one line.
summary-plain = { $cards } ({ $hand })
summary-jokers =
    { $cards } ({ $hand }, with the { $count ->
        [1] joker
       *[other] jokers
    } { $jokers })
summary-built = { $building } builds { $total }, then { $cards } ({ $hand })
summary-named-build = { $build } { summary-built }

strength-beats =
    { $percent ->
        [0] It outranks almost nothing.
       *[other] It outranks { $percent }% of all hands.
    }
strength-scored-by =
    { $count ->
        [one] The score comes from { $cards } alone.
       *[other] The score comes from { $cards }.
    }
strength-best = Nothing beats it.
strength-can-make = It can still make: { $hands }.
strength-at-best = At best it makes { $hand }.
can-make = { $hand } with `{ $card }`
power-ttaengjabi = Ttaengjabi catches any ttaeng from 1 to 9. Otherwise it is mangtong, the lowest hand.
power-amhaengeosa = Amhaengeosa catches 13 and 18 gwangttaeng. Otherwise it is 1-kkeut.
power-gusa = Gusa can call a rematch if nobody shows better than ali. Otherwise it is 3-kkeut.
power-meong-gusa =
    Meongteongguri gusa can call a rematch if nobody shows better than { $ceiling ->
        [nine] 9-ttaeng
        [gwang] 13 or 18 gwangttaeng
       *[jang] jangttaeng
    }. Otherwise it is 3-kkeut.
power-in-short-ttaengjabi = The lowest hand, but it catches ttaeng 1 to 9.
power-in-short-amhaengeosa = 1-kkeut, but it catches 13 and 18 gwangttaeng.
power-in-short-gusa = 3-kkeut, but it may get a rematch.
power-in-short-meong-gusa = { power-in-short-gusa }

why-beats = { $winner } beats { $loser }.
why-catches = { $winner } catches { $loser }.
why-counts-as = { $hand } (counting as { $rank })
why-outscores = { $winner } points beat { $loser }.
why-tie = A tie at { $hand }.
why-last-left = Everyone else folded.
why-nobody-else = Nobody else was left in the hand.
why-bonus = Ttaeng bonus: { $hand } collects { $percent }% of the chips that each loser without a ttaeng played against it, as far as their stack goes.
stage-before-second-card = before the second card
stage-after-second-card = second card dealt
stage-before-third-card = before the third card
stage-after-third-card = third card dealt
stage-round = round { $round } of { $rounds }

## Banners

occasion-gwangttaeng = { $hand }!
occasion-catch = Caught by { $hand }!
occasion-rematch = Rematch!
occasion-tie = A tie: play again!
occasion-svara = Svara!
occasion-three-aces = Three aces!
occasion-three-sixes = Three sixes!
occasion-three-sevens = Three sevens!

## What happens between two players

event-sees = You see { $other }’s cards: { $cards }.
event-outscored = { $name } loses the comparison with { $other }, and is out.
event-bonus = { $name } pays { $other } a ttaeng bonus of { $chips }.

## Moves on offer

action-check = Check
action-pping = Pping (min) { $cost }
action-call = Call { $cost }
action-ttadang = Ttadang (double) { $cost }
action-quarter = Quarter { $cost }
action-half = Half { $cost }
action-full = Full { $cost }
action-all-in = All in { $cost }
action-die = Die (fold)
action-bet = Bet { $cost }
action-match = Match { $cost }
action-raise = Raise { $cost }
action-reveal = Reveal { $cost } (showdown)
action-fold = Fold
action-rematch = Rematch
action-stand = Stand
action-split = Split
action-svara = Svara (replay)
action-buy-in = Buy in { $cost }
action-pass = Pass
action-raise-to = { action-raise }
action-join-svara = { action-buy-in }
action-blind = Blind { $cost }
action-look = Look
action-compare = Compare { $cost } (with { $other })
ask-blind = { $who }: bet blind, or look at your cards? After a blind, the others pay double to stay.

## Moves that have been made

moved-check = { action-check }
moved-pping = { action-pping }
moved-call = { action-call }
moved-ttadang = { action-ttadang }
moved-quarter = { action-quarter }
moved-half = { action-half }
moved-full = { action-full }
moved-all-in = { action-all-in }
moved-die = { action-die }
moved-bet = { action-bet }
moved-match = { action-match }
moved-raise = { action-raise }
moved-raise-to = { action-raise }
moved-reveal = { action-reveal }
moved-fold = { action-fold }
moved-rematch = { action-rematch }
moved-stand = { action-stand }
moved-split = { action-split }
moved-svara = { action-svara }
moved-buy-in = { action-buy-in }
moved-join-svara = { action-buy-in }
moved-pass = { action-pass }
moved-blind = { action-blind }
moved-look = { action-look }
moved-compare = { action-compare }
forced-time = Ran out of time · { $move }
forced-left = Had left · { $move }

## Moves that are refused

move-not-your-turn = The hand is not waiting for you just now. The table shows whose turn it is.
move-not-offered = That move is not open to you now. Use the buttons on the table’s newest message.
move-amount-range = Type a whole number from { $least } to { $most }. To put in your whole stack, press **All in**.

## Why a move is not offered. Each should fit one line of a phone.

missing-check = Seka has no check: bet or fold.
missing-second-check = You can check only once: now bet or die.
missing-raise-laps = No raise: you have had your turns to raise.
missing-raise-all-in = No raise: everyone else is all in.
missing-reveal =
    { $turn ->
        [0] Reveal comes when only two are left to bet.
       *[other] Reveal comes on your turn { $turn }, or with two left.
    }
missing-reveal-unpaid = Reveal comes once the others have paid the bet.
