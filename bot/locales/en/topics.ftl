## The pages of /rules: a title and a text for each topic. Rankings, odds and house rules are added from the engine.
## Any text may use the table's $stake, $ante, $limit and $seconds.

## Both games

topic-table = At the table
about-table =
    A channel has one table, and whoever opens it is its host. **Join** seats you, for the next hand if one is under way. Anyone seated can press **Deal**.

    Only you see your cards: they come by DM, and **My cards** shows them too. Cards that you fold are never shown.

    The host can change the stake and the house rules between hands, with `/table rules`. The others must then press **Accept** to be dealt in.
topic-stake = Stake, ante and limit
about-stake =
    - The **stake** is the smallest bet: { $stake }.
    - The **ante** goes into the pot from everyone who is dealt in: { $ante }. A table may do without it.
    - The **limit** is the most that you take into one hand: { $limit }. With a smaller balance you take all of it. These chips are your **stack**, and the rest of your balance is never at risk.

    You need more chips than the ante to be dealt in.
topic-pot = The pot
about-pot =
    The **pot** holds every ante and bet of the hand. You win it by showing the best hand, or by being the only one who has not folded, and then you need not show.

    The **standing bet** is the price of staying in. In Seotda you top up to it, and in Seka you pay all of it on every turn.
topic-opener = Who opens
about-opener =
    The **opener** bets first. Play then goes round the seats in the order in which people joined, past anyone who has folded or is all in.

    A table’s first hand is opened by its first seat, and each later hand by the next seat. A Seotda table may let the winner of the main pot open instead. If that pot was split or empty, the opening moves on as usual.
topic-all-in = All in
about-all-in =
    Going **all in** puts your whole stack into the pot. You can do it whenever you could bet or raise, and whenever staying in would take all that you have, or more.

    You then sit out the betting, cannot be made to fold, and still show your cards. From each opponent you can win only as much as you paid yourself: the rest makes a side pot.

    If you open the betting with less than the stake, the others must still pay a whole stake.
topic-side-pots = Side pots
about-side-pots =
    A player who is all in cannot win more from an opponent than they put in themselves. So the chips are cut into a **main pot** and **side pots**, and each goes to the best hand among those who can win it.

    Say Mina is all in for 300, while Boris and Jun pay 1,000 each. All three play for a main pot of 900. Only Boris and Jun play for the side pot of 1,400.

    - While you are in the hand and have chips, you play for every pot, even if you have paid less than others.
    - Chips above every all-in belong to the last player with chips, from the moment that nobody else can win them.
    - A pot that is carried into a replay is not cut again.
topic-splits = Ties and splits
about-splits =
    Equal hands share a pot equally: no suit or kind of card breaks a tie. Chips that will not divide are handed out singly, starting from the opener.

    A tie may be played again instead: in Seka if a tied player calls a svara, and in Seotda by house rule. That needs the same players to be tied in every pot that is contested. Otherwise the pots are split.
topic-replays = Replays
about-replays =
    A gusa’s rematch, a replayed tie and a svara all work alike: the pot stays, and is played for with new cards.

    - A rematch is for everyone who has not folded. A replayed tie or a svara is for the tied players.
    - A pot that only one player could win is paid first. Every other pot waits for the same contenders.
    - The whole deck is shuffled. There is no ante, and the betting starts afresh with the opener, or the next player who is still in.
    - A player who is all in is dealt in free. If fewer than two have chips, the cards are simply shown.
    - When players are asked, the first Rematch or Svara settles it at once.
    - A replay can lead to another. An empty pot is never replayed.
topic-buy-in = Buying in
about-buy-in =
    Where the table allows it, a replay is open to players who began the hand but have dropped out of it, if their stack covers the price.

    The price is half of each pot that is carried over, rounded down. It is set when the replay is announced, so every buyer pays the same. A buyer plays for all of those pots.

    Press **Buy in** or **Pass**. No answer is a pass.
topic-time = Time
about-time =
    You have { $seconds } seconds for a turn, and are mentioned when half of them have gone.

    If they run out you fold, or in Seotda check if you can. Other choices are made for you: show the first card, play the best two, Rematch, Split, and Pass on buying in.

    You then count as **away**, and get 10 seconds a turn until you press any of the table’s buttons. If you are still away when the hand ends, you lose your seat. A table closes after 10 idle minutes.
topic-leaving = Leaving
about-leaving =
    Press **Leave** or use `/table leave` whenever you like.

    During a hand, you stay in it until your next betting turn and then fold at once, even where a check would be free. Any other choice is made as if your time had run out. So if no turn comes, as when you are all in, you can still win.

    What you have paid stays in the pot. The rest of your stack comes back when the hand ends.

## Seotda

topic-seotda = How to play Seotda
about-seotda =
    Seotda (섯다) is a Korean betting game for 2 to 10 players, with flower cards. Each card belongs to a month, from 1 to 10.

    1. Everyone pays the ante, and gets two hidden cards.
    2. In turn, you bet, **Call** the bet, raise it, or **Die** (fold).
    3. Once everyone still in has paid the same, the cards are shown. The best hand takes the pot.

    Hands, from the top:
    - two **brights** (cards marked 光), with 3 + 8 the best of all;
    - a pair of one month, called **ttaeng**;
    - six **named hands**: 1 + 2, 1 + 4, 1 + 9, 1 + 10, 4 + 10, 4 + 6;
    - anything else scores the last digit of its months’ sum. So 7 + 8 is 15, which is **5-kkeut**.

    A few weak hands can catch a strong one, or call a rematch. There is no need to learn it all first: your cards come with their name and strength. Open a table with `/seotda`.
topic-seotda-ranking = Ranking of hands
about-seotda-ranking = Best first, with the chance that two cards make each. A special hand is weak, except against the hands that its power works on.
topic-seotda-betting = Betting
about-seotda-betting =
    To stay in, bring what you have paid in this round up to the **standing bet**. You only ever pay the difference, and each button shows its price.

    - **Check**: pay nothing for now, if nobody has bet.
    - **Pping**: open with the smallest bet, { $stake }.
    - **Call**: match the standing bet.
    - **Ttadang**: double it.
    - **Quarter**, **Half**, **Full**: bet or raise by the size of the pot.
    - **All in**: put in your whole stack.
    - **Die**: fold, and lose what you have paid.

    The round is over when everyone who still has chips has matched the bet. You can raise only on your first few turns, and only while an opponent has chips to answer with.
topic-seotda-cards = The flower cards
about-seotda-cards =
    Seotda uses hwatu (화투), Korean flower cards. Each month has its own plant, and its number is in the card’s corner. The month is nearly always all that counts: the kind matters only for pairs of brights and for special hands.

    To name a card, put a letter after its month: **G** bright (marked 光), **A** animal (or the bridge, or the cup), **R** ribbon. The 40-card deck adds two junk cards to each month, **P** and **Q**.

    Months 4 and 7 look alike: 4 is black and hangs down, while 7 is red and grows up.
topic-seotda-house-rules = House rules
about-seotda-house-rules = No two tables play Seotda quite alike. A host can start from the Classic or the Online set, and change any rule with `/table rules`. In force:
topic-seotda-classic = Classic rules
about-seotda-classic = What a table plays unless its host chooses otherwise:
topic-seotda-online = Online rules
about-seotda-online = A quicker set in the manner of online games, from `/seotda preset:Online`. It differs from Classic in these ways:
topic-seotda-tazza = Tazza rules
about-seotda-tazza = The Online rules, with one card at a time and the ttaeng bonus. They differ from Classic in these ways:
topic-seotda-three-cards = 3-card Seotda
about-seotda-three-cards =
    1. Everyone gets two cards, and presses **Pick** to choose one to show. All are shown at once.
    2. There is a short round of betting, in which you can bet or raise only once.
    3. Everyone still in gets a third, hidden card, and there is a full round of betting.
    4. You pick the two cards that you will play, and all are shown at once.

    The card that you leave out stays secret, unless you showed it. If time runs out, you show your first card and play your highest-ranking two. A replay is always dealt with two cards.

    Open it with `/seotda cards:3`. It seats 6 with the 20-card deck, and 10 with the 40-card deck.
topic-seotda-showdown = The showdown
about-seotda-showdown =
    Ttaengjabi catches 5-ttaeng, 5-ttaeng beats gabo, and gabo beats ttaengjabi. So hands are never compared two at a time, and where you sit makes no difference.

    1. Find the highest hand shown, ignoring special powers.
    2. If a gusa is shown and that hand is within its reach, it may have a rematch.
    3. If not, and someone holds the special hand that catches it, the catcher wins.
    4. Otherwise the highest hand wins.

    Steps 3 and 4 are taken for each pot, among those who can win it. Try any hands with `/judge`.
topic-seotda-specials = Special hands
about-seotda-specials =
    Four weak hands have a power. **Ttaengjabi** and **amhaengeosa** win when the highest hand shown is one that they catch. **Gusa** and **meongteongguri gusa** can have the pot played for again.

    When its power does not apply, such a hand is worth only the last digit of its months’ sum.
topic-seotda-rematch = Rematch
about-seotda-rematch =
    A gusa earns a rematch when nothing shown is above ali, and a meongteongguri gusa reaches higher. Everyone who has not folded then gets two new cards, and plays for the same pot. It is decided once for the whole table, never for one side pot.

    Where the holder is asked, they press **Rematch** or **Stand**, and no answer means Rematch. One Rematch settles it at once. If every holder stands, the hands count as they are. A gusa that is winning the main pot alone is not asked.
topic-seotda-check = Check
about-seotda-check = Pay nothing, and let the next player speak. You can check once in a round, as long as nobody has bet. It does not use up a turn on which you may raise.
topic-seotda-pping = Pping (smallest bet)
about-seotda-pping = Open the betting with one stake: { $stake }. It is offered only while nobody has bet in the round.
topic-seotda-call = Call
about-seotda-call = Stay in by matching the standing bet. What you have already paid in this round counts: if you bet 100 and it is raised to 300, calling costs 200. If that would take your whole stack, the button is All in instead.
topic-seotda-ttadang = Ttadang (double)
about-seotda-ttadang = Raise to twice the standing bet, so there must be a bet already. If it is 200 and you have paid 100 in this round, Ttadang makes it 400 and costs you 300.
topic-seotda-half = Quarter, Half and Full
about-seotda-half =
    Bets sized by a quarter, a half or the whole of the pot, rounded down. Each is offered only if it comes to at least the stake, and to more than the standing bet.

    Tables size them in two ways. Say the pot is 600, the standing bet is 200, and you have paid nothing. Either Half makes the bet half of 600 and costs **300**, or you call 200 and add half of the 800 then in the pot, for **600**.
topic-seotda-raise = Bet and Raise (any amount)
about-seotda-raise = At a table with free amounts, **Bet…** and **Raise…** let you type the new standing bet. It must be at least the stake, and above the present one. What you have already paid in the round counts towards it.
topic-seotda-die = Die (fold)
about-seotda-die = Give up the hand, on any of your turns. What you have paid stays in the pot, and your hidden cards are never shown. When all but one have folded, that player wins without showing.
topic-seotda-laps = Laps
about-seotda-laps = A lap is once round the table. After the last lap on which raises are allowed you can only call or die, so a round always ends. A check does not count as one of your turns.
topic-seotda-rounds = Betting rounds
about-seotda-rounds =
    A table may play up to four rounds of betting on the same cards. The standing bet starts from nothing in each. Four rounds of one lap come near to the old custom of betting four times round.

    In 3-card play this counts the rounds after the third card: before it there is always just one.

topic-seotda-gwangttaeng = Gwangttaeng
about-seotda-gwangttaeng = The bright of month 1 with that of month 3 or 8. The two rank alike, and never meet since both need the same card. Only 38 gwangttaeng ranks higher.
topic-seotda-ttaeng = Ttaeng
about-seotda-ttaeng = A pair: two cards of the same month. The higher month wins, and the pair of tens is called jangttaeng.
topic-seotda-kkeut = Kkeut
about-seotda-kkeut = Two cards that make nothing better score the last digit of their months’ sum: 5 + 8 is 13, so 3-kkeut. A 9 is called gabo, and a 0 mangtong.
about-seotda-sampal = The cherry curtain and the full moon: the brights of months 3 and 8. It is the highest hand, and no special hand can catch it or call a rematch on it.
about-seotda-ali = The highest of the six named hands, just below the pairs.
about-seotda-doksa = The second of the six named hands.
about-seotda-gupping = The third of the six named hands. *Gu* is nine, and *pping* is the players’ word for one.
about-seotda-jangpping = The fourth of the six named hands. *Jang* is the players’ word for ten, and *pping* for one.
about-seotda-jangsa = The fifth of the six named hands. *Jang* is the players’ word for ten, and *sa* is four.
about-seotda-seryuk = The lowest of the six named hands. Its months add up to 10, but it ranks above gabo.
about-seotda-gabo = Months whose sum ends in 9: the best hand that is scored by adding up.
about-seotda-mangtong = Months whose sum ends in 0: the lowest hand. 1 + 9 and 4 + 6 escape it, as they are named hands.
about-seotda-ttaengjabi = “The pair catcher”. It wins when the highest hand shown is a ttaeng from 1 to 9. At any other time it is mangtong, the lowest hand.
about-seotda-amhaengeosa = “The king’s secret inspector”. It wins when the highest hand shown is 13 or 18 gwangttaeng. At any other time it is 1-kkeut.
about-seotda-meong-gusa = “The fool’s nine-four”, a stronger gusa: it can call a rematch even against pairs. Without a rematch it is 3-kkeut.
about-seotda-gusa = “Nine-four”. It can call a rematch when nobody shows better than ali. Without a rematch it is 3-kkeut.

## Seka

topic-seka = How to play Seka
about-seka =
    Seka (Сека) is a Russian betting game for 2 to 12 players, with 36 cards from six to ace.

    1. Everyone pays the ante, and gets three hidden cards.
    2. Add up your cards **of one suit**: an ace is 11, a picture card 10, and the others their number. A♠ 9♠ K♥ scores 20. Three of a rank add up too, and two aces make 22.
    3. In turn, you **Match** the bet, **Raise** it, or **Fold**. Every turn costs the whole bet again.
    4. When only two players with chips are left, either can pay to **Reveal**. The higher score takes the pot.

    After a tie, the pot is split or played for again in a **svara**. Your cards come with their score worked out. Open a table with `/seka`.
topic-seka-ranking = Scores
about-seka-ranking =
    The highest score wins, however it was made. You get whichever is most: the sum of your cards in one suit (a single card will do), the sum of three of a rank, or 22 for two aces. Any other pair is worth just one of its cards.

    An ace is 11, a king, queen or jack 10, and the others their number. Some examples, best first:
topic-seka-betting = Betting
about-seka-betting =
    Staying in costs **the whole standing bet on every turn**, whatever you paid before. There is no check.

    - **Bet**: open with any amount from the stake, { $stake }.
    - **Match**: pay the standing bet.
    - **Raise**: name a higher bet, and pay all of it.
    - **Reveal**: pay the standing bet and have the cards shown, once at most two players with chips are left.
    - **All in**: put in your whole stack.
    - **Fold**: give up, and lose what you have paid.

    Matching does not end the betting. It goes round until someone reveals, all but one have folded, or nobody is left to bet against.
topic-seka-cards = The cards
about-seka-cards =
    The deck has 36 cards, with nothing below a six. No suit outranks another.

    Type a card as its rank and its suit, with a sign or a letter: **S** ♠, **H** ♥, **D** ♦, **C** ♣. So `10H` is the ten of hearts.
topic-seka-house-rules = House rules
about-seka-house-rules = The host can change any of these between hands, with `/table rules`. In force:
topic-seka-suit = Cards of one suit
about-seka-suit = Two or three cards of the same suit add up. It is the usual way to score.
topic-seka-set = Three of a rank
about-seka-set = Three cards of the same rank add up, whatever their suits: three queens make 30, and three aces 33. Two of a rank do not, unless they are aces or a joker joins them.
topic-seka-aces = Two aces
about-seka-aces = Two aces score 22, and are the only pair that adds up by itself. That is more than any two cards of one suit.
topic-seka-single = One card
about-seka-single = With three different suits and nothing else to add up, you score your highest card alone.
topic-seka-sixes = Three sixes
about-seka-sixes = Three sixes add up to a mere 18, but some tables make them 34, above three aces. None of the three may be a joker.
topic-seka-jokers = Jokers
about-seka-jokers =
    A table may name one or two cards of the deck as jokers (шаха), as with `/seka jokers:7C`. A joker is worth 11, and goes with any suit, with a pair, or with aces.

    With one joker, the ace and king of a suit make 32, two kings 31, and two aces 33.
about-seka-score = In Seka only the number counts: equal scores tie, whichever cards make them.
topic-seka-bet = Bet
about-seka-bet = The first player who stays in sets the standing bet, at any amount from the stake ({ $stake }) up. There is no check, so the only other choice is to fold.
topic-seka-match = Match
about-seka-match = Stay in by paying the whole standing bet. Earlier payments do not count: if you bet 100 and it is raised to 300, matching costs 300, and 300 again on your next turn.
topic-seka-raise = Raise
about-seka-raise = Name any amount above the standing bet, and pay all of it. From then on it is the price of every turn. You cannot raise when all your opponents are all in.
topic-seka-fold = Fold
about-seka-fold = Give up the hand, on any of your turns. What you have paid stays in the pot, and your cards are never shown. When all but one have folded, that player wins without showing.
topic-seka-reveal = Reveal
about-seka-reveal =
    Pay the standing bet once more, and everyone still in shows their cards. It is offered when at most two players with chips are left, there is a bet, and every opponent with chips has paid that bet.

    If you are the last with chips and have yet to pay the present bet, you get one more turn: reveal (all in, if you are short) or fold. Otherwise the cards are shown straight away.
topic-seka-svara = Svara
about-seka-svara =
    When the best scores tie, each tied player presses **Split** or **Svara**, and no answer means Split.

    The first Svara settles it at once: the pot stays, and the tied players get three new cards and bet again, with no ante. A svara can end in another tie. If nobody calls one, they share the pot.
