## The games

game-seotda = Seotda
game-seka = Seka
game-seotda-in-a-line = The Korean game of flower cards: the best two cards take the pot.
game-seka-in-a-line = The Russian game of three cards: the highest score takes the pot.

## Cards

card-hwatu = { $code }
card-hwatu-in-full =
    { $code } ({ $month ->
        [1] pine
        [2] plum
        [3] cherry
        [4] wisteria
        [5] iris
        [6] peony
        [7] bush clover
        [8] pampas
        [9] chrysanthemum
       *[10] maple
    } { $kind ->
        [G] bright
        [A] animal
        [R] ribbon
       *[P] junk
    })
card-french =
    { $rank }{ $suit ->
        [S] ♠
        [H] ♥
        [D] ♦
       *[C] ♣
    }
card-french-in-full = { card-french }
card-ambiguous = Which card of month { $month } do you mean? Add its letter: { $cards }.
card-count = A hand has { $size } cards, not { $count }: { $cards }
card-needs-suit = “{ $text }” needs a suit: S, H, D or C, as in KS or K♠.
card-not-in-month = There is no card “{ $text }”. That month has { $cards }.
card-repeated = { $card } comes twice, and the deck has only one.
card-ten-or-ace = “{ $text }” could be a ten or an ace. Write 10 or A, as in 10S or AS.
card-unknown-french = “{ $text }” is not a Seka card. Write a rank from 6 to A and a suit, as in 7C, 10H or K♠.
card-unknown-hwatu = “{ $text }” is not a Seotda card. Write a month from 1 to 10 and a kind (G, A, R, P or Q), as in 3G or 10R.
tag-shown = Shown
tag-joker = Joker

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
hand-score = { $points } points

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
power-ttaengjabi = Ttaengjabi catches any ttaeng from 1 to 9. Otherwise it is mangtong, the lowest hand.
power-amhaengeosa = Amhaengeosa catches 13 and 18 gwangttaeng. Otherwise it is 1-kkeut.
power-gusa = Gusa can call a rematch if nobody shows better than ali. Otherwise it is 3-kkeut.
power-meong-gusa =
    Meongteongguri gusa can call a rematch if nobody shows better than { $ceiling ->
        [nine] 9-ttaeng
        [gwang] 13 or 18 gwangttaeng
       *[jang] jangttaeng
    }. Otherwise it is 3-kkeut.

why-beats = { $winner } beats { $loser }.
why-catches = { $winner } catches { $loser }.
why-counts-as = { $hand } (counting as { $rank })
why-outscores = { $winner } points beat { $loser }.
why-tie = A tie at { $hand }.
why-last-left = Everyone else folded.
stage-before-third-card = before the third card
stage-after-third-card = third card dealt
stage-round = round { $round } of { $rounds }

## Moves, for buttons and for each seat's last action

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

move-not-your-turn = The hand is not waiting for you just now. The table shows whose turn it is.
move-not-offered = That move is not open to you now. Use the buttons on the table’s newest message.
move-amount-range = Type a whole number from { $least } to { $most }. To put in your whole stack, press **All in**.
