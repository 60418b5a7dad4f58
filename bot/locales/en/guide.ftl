## How to play, from a table's button. It has to fit a phone's screen. $variant is the key of the full page.

guide-seotda =
    { $variant ->
        [seotda-one-at-a-time] You get two cards, one at a time.
        [seotda-three-cards] You get three cards: show one, and play any two.
        [seotda-five-cards] You get five cards. Three must add up to 10, 20 or 30, and the other two are your hand.
       *[seotda] You get two cards.
    } On your turn, **Call** the bet, raise it, or **Die** (fold). A button shows its price. The best hand left takes the pot.

    { "" }**Hands, best first**
    { $variant ->
        [seotda-five-cards] { guide-five-card-hands }
       *[seotda] { guide-two-card-hands }
    }
    -# A card is its month and its kind: `3G` is a bright (光), `4A` an animal, `4R` a ribbon.
guide-two-card-hands =
    1. Two brights, with 3 + 8 on top
    2. A pair (ttaeng)
    3. 1+2, 1+4, 1+9, 1+10, 4+10, 4+6
    4. The sum’s last digit: 7 + 8 is 5
    -# A few weak hands have a special power. Your cards will say so.
guide-five-card-hands =
    1. A pair (ttaeng)
    2. The sum’s last digit: 7 + 8 is 5
    3. No three cards that add up
guide-seka =
    You get three cards. On your turn, **Match** the bet, **Raise** it, or **Fold**. Every turn costs the whole bet again. With two left, either can pay to **Reveal**, and the higher score takes the pot.

    { "" }**Your score**
    - Add the cards of one suit: `A♠︎` `9♠︎` `K♥︎` is 20.
    - An ace is 11, a picture card 10.
    - Three of a rank add up too, and two aces are 22.
button-guide-ranking = Ranking
button-guide-betting = Betting
button-guide-rules = Full rules
