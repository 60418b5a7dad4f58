## Each setting's name, and its value in plain words. A value must fit a menu: 100 characters.

preset-classic = Classic
preset-online = Online
preset-tazza = Tazza (one card at a time, ttaeng bonus)
preset-svara = Svara (32 cards, sevens)

rule-preset = Preset (all the house rules at once)
rule-stake = Stake (the smallest bet)
rule-ante = Ante (paid to be dealt in)
rule-limit = Limit (most brought to a hand)
rule-turn-seconds = Seconds for a turn

rule-cards = Cards in a hand
rule-cards-is =
    { $value ->
        [3] Three cards each: show one, and play any two.
        [5] Five cards each: three must add up to 10, 20 or 30, and the other two are the hand.
       *[2] Two cards each.
    }
rule-deal = Dealing the two cards
rule-deal-is =
    { $value ->
        [apart] One card at a time, with betting in between.
       *[together] Both cards are dealt together.
    }
rule-deck = Deck
rule-deck-is =
    { $value ->
        [32] The 32-card deck, from seven to ace.
        [36] The 36-card deck, from six to ace.
        [40] The 40-card deck, with the junk cards.
       *[20] The 20-card deck.
    }
rule-specials = Special hands
rule-specials-is =
    { $value ->
        [loose] Special hands are loose: any 3 + 7, and any 4 + 7 or 4 + 9 with no ribbon.
        [none] There are no special hands.
       *[exact] Exact cards only: 3 bright + 7 animal, animals 4 + 7, animals 4 + 9. Any other 4 + 9 is gusa.
    }
rule-amhaengeosa = Amhaengeosa
rule-amhaengeosa-is =
    { $value ->
        [off] Amhaengeosa is not played.
       *[on] Amhaengeosa catches 13 and 18 gwangttaeng.
    }
rule-meong-ceiling = Meongteongguri gusa’s ceiling
rule-meong-ceiling-is =
    Meongteongguri gusa gets a rematch against { $value ->
        [nine] anything up to 9-ttaeng
        [gwang] anything but 38 gwangttaeng
       *[jang] anything up to jangttaeng
    }.
rule-rematch = Gusa rematch
rule-rematch-is =
    { $value ->
        [auto] A gusa’s rematch always happens.
       *[ask] A gusa’s holder chooses whether to have the rematch.
    }
rule-ties = Ties
rule-ties-is =
    { $value ->
        [replay] Tied players play again for the pot.
       *[split] Tied players split the pot.
    }
rule-buy-in = Buying in
rule-buy-in-is =
    { $value ->
        [on] Those who are out of a replay may buy in for half the pot.
       *[off] Nobody may buy into a replay.
    }
rule-ttaeng-bonus = Ttaeng bonus
rule-ttaeng-bonus-is =
    { $value ->
        [on] A winning ttaeng or better collects 10% to 50% extra from each loser without one.
       *[off] There is no bonus for a ttaeng.
    }
rule-sizing = Size of Quarter, Half and Full
rule-sizing-is =
    { $value ->
        [raise] Quarter, Half and Full call first, then raise by that share of the pot.
       *[pot] Quarter, Half and Full make the bet that share of the pot.
    }
rule-amounts = Bet amounts
rule-amounts-is =
    { $value ->
        [free] Any amount may be bet, as well as the named sizes.
       *[named] Bets come in the named sizes only.
    }
rule-check = Checking
rule-check-is =
    { $value ->
        [pass] If everyone checks, the round ends.
       *[defer] A check only puts off the choice: you must pay or die when it comes round again.
    }
rule-only-opener-checks = Who may check
rule-only-opener-checks-is =
    { $value ->
        [on] Only the opener may check, or the next player if the opener is out or all in.
       *[off] Anyone may check until there is a bet.
    }
rule-no-raise-after-call = Raising after a call
rule-no-raise-after-call-is =
    { $value ->
        [on] Whoever has called can only call or die for the rest of that round.
       *[off] A player who has called may still raise later in the round.
    }
rule-laps = Laps with raises
rule-laps-is =
    { $value ->
        [1] A player may bet or raise only on their first turn of a round.
       *[other] A player may bet or raise on their first { $value } turns of a round.
    }
rule-rounds = Betting rounds
rule-rounds-is =
    { $value ->
        [1] One round of betting before the showdown.
       *[other] { $value } rounds of betting before the showdown.
    }
rule-opener = Who opens
rule-opener-is =
    { $value ->
        [winner] The winner opens the next hand.
       *[rotate] The opening moves one seat with each hand.
    }
rule-jokers = Jokers
rule-jokers-is =
    { $count ->
        [0] No jokers.
        [1] { $cards } is a joker: it counts 11 and joins any combination.
       *[other] { $cards } are jokers: each counts 11 and joins any combination.
    }
rule-sixes = Three sixes
rule-sixes-is =
    { $value ->
        [on] Three sixes score 34, the best hand.
       *[off] Three sixes score 18.
    }
rule-sevens = Sevens
rule-sevens-is =
    { $value ->
        [on] Three sevens score 34, the best hand, and any two sevens at least 23.
       *[off] Sevens score like any other card.
    }
rule-blind = Blind bets
rule-blind-is =
    { $value ->
        [on] Players may bet blind before the cards, and the others then pay double to stay.
       *[off] There are no blind bets.
    }
rule-compare = Comparing with a neighbour
rule-compare-is =
    { $value ->
        [on] From their second turn, a player may compare with the one before. The lower hand is out.
       *[off] Nobody may compare cards with a neighbour.
    }
rule-open-reveal = Early reveal
rule-open-reveal-is =
    { $value ->
        [never] Reveal is offered only when at most two players with chips are left.
       *[other] From each player’s turn { $value } on, Reveal is offered however many are left.
    }

## The panel

panel-title = { $game }: house rules
panel-for-host = You can change these between hands. The others must then press **Accept** to be dealt in.
panel-for-guest = The host can change these between hands.
panel-what-to-change = What would you like to change?
panel-type = Type it…
panel-type-amount = A whole number, such as 250 or 1k
panel-type-cards = Cards, such as 7C 6C

## Settings that cannot work

rules-unknown-value = The rule { $rule } cannot be “{ $value }”. It can be: { $allowed }.
rules-too-many-jokers = A table can have at most { $most } jokers, not { $count }. Take one off first.
rules-joker-not-in-deck = The 32-card deck has no sixes, so { $card } cannot be a joker with it. Change the jokers or the deck.
rules-sixes-not-in-deck = The 32-card deck has no sixes, so three sixes cannot score. Choose 36 cards first.
rules-sixes-and-sevens = Three sixes and three sevens cannot both be the best hand. Turn the other rule off first.
setup-stake-range = The stake must be from { $least } to { $most } here.
setup-limit-below-stake = A limit of { $limit } is below the stake of { $stake }, so nobody could bet.
setup-limit-too-high = At this stake the limit can be at most { $most }.
setup-ante-range = The ante must be from 0 to { $most }: it has to leave a chip below the limit to bet with.
setup-turn-range = A turn must last from { $least } to { $most } seconds.
table-too-many-seated = Those rules have cards for { $most } players, and { $seated } are seated.
