## The pages of /rules: a title and a text for each topic. Rankings, odds and house rules are added from the engine.
## Any text may use the variables that answers.ftl lists.

## Both games

topic-table = At the table
about-table =
    A channel has one table, and whoever opens it is its host. **Join** seats you, for the next hand if one is under way. Anyone seated can press **Deal**, and after that the table deals by itself.

    Only you see your cards. They appear under the table’s message and come by DM, and **My cards** shows them again. Cards that you fold are never shown.

    Each reveal’s picture gives everyone’s running total, **Details** gives it all in words, and a table that closes posts the totals and the best hand. The menu below has more.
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

    A table’s first hand is opened by its first seat, and each later hand by the next seat. Someone who leaves and comes back gets their old seat. A Seotda table may let the winner of the main pot open instead. If that pot was split or empty, the opening moves on as usual.
topic-all-in = All in
about-all-in =
    Going **all in** puts your whole stack into the pot. You can do it whenever you could bet or raise, and whenever staying in would take all that you have, or more. An all-in that raises asks you to confirm.

    You then do no more betting, cannot be made to fold, and still show your cards. From each opponent you can win only as much as you paid yourself: the rest makes a side pot.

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
topic-void = Void hands
about-void =
    A void hand (나가리) has no winner, and everyone gets back all that they brought to it. That happens when a moderator voids it, a new season starts, nobody plays it for a long time, or I can no longer post in the table’s channel.

    A tie or a gusa never voids a hand: the pot is split, or played for again in a replay.
topic-time = Time
about-time =
    You have { $seconds } seconds for a turn. If you are the only person at the table, there is no clock. The first time that you open **How to play** on your turn, in each game, you get that long again, except in a tournament.

    If your time runs out you fold, or in Seotda check if you can. Other choices are made for you: show the first card, play the best two, Look instead of a blind bet, Rematch, Split, and Pass on buying in.

    You then count as **away**, and get 10 seconds a turn until you press any of the table’s buttons. If you are still away when the hand ends, you lose your seat. A table closes after 10 idle minutes, or 30 in which nothing is played.
topic-leaving = Leaving
about-leaving =
    Press **Leave** or use `/table leave` whenever you like. To keep your seat, sit out instead.

    During a hand, you stay in it until your next betting turn and then fold at once, even where a check would be free. Any other choice is made as if your time had run out. So if no turn comes, as when you are all in, you can still win.

    What you have paid stays in the pot. The rest of your stack comes back as soon as you are out of the hand for good.
topic-panel = Your cards
about-panel =
    At each deal your cards appear under the table’s message, in a panel that only you can see. It names your hand, shows how that is worked out, and says how strong it is. In 3-card Seotda you pick your cards on it too.

    Discord lets me show the panel only for 15 minutes after you last pressed a button at the table. It goes when the hand ends. If it does not come, as may happen in very fast play, press **My cards** or use `/cards`. Your cards also come by DM, unless you turn that off in `/settings`.
topic-settings = Your settings
about-settings =
    `/settings` changes these for you alone:
    - **dms**: whether your cards also come by DM. The DM is silent when your panel has arrived.
    - **ping**: whether you are mentioned on your turn at once, soon (after 10 seconds) or never.
    - **squeeze**: hides your last card and your hand’s name behind a spoiler, so that you can peek slowly. Koreans call this 쪼기.
topic-auto-moves = Auto-fold and Auto-call
about-auto-moves =
    You can decide before your turn, with two buttons on the table’s message:
    - **Auto-fold** folds when your turn comes, or checks if that is free.
    - **Auto-call** checks if nobody has bet, and otherwise pays what you owe, which is never more than the price shown on it. If the price changes first, it is cancelled and you decide as usual.

    Each lasts for one decision, and pressing it again withdraws it. Nobody else learns of it before it is played.
topic-pings = Pings
about-pings = If you have not moved 10 seconds into your turn, I mention you once, with the buttons at the foot of the channel. Use `/settings ping` to be mentioned at once, or never.
topic-auto-deal = Automatic deals
about-auto-deal =
    The table deals again 8 seconds after a reveal, to everyone who played the last hand themselves or has pressed a button since. So walking away costs you one hand at most. **Deal** starts the hand sooner.

    The host can turn automatic deals off, or pause the table. With only one person seated there are none, so you can take your time.
topic-sitting-out = Sitting out
about-sitting-out =
    Press **Sit out** to keep your seat while you take a break: you get no cards and pay no ante. **Join** brings you back.

    You also miss a hand if you cannot afford its ante, or have not accepted a change to the rules. If you miss three hands in a row without having pressed **Sit out**, you lose your seat.
topic-pause = Pause
about-pause = The host can pause the table for up to an hour. Until the pause ends only the host can deal, and everyone keeps their seat. If the host ends it early, anyone who has not pressed a button since play stopped sits out until they press **Join**. A tournament is paused with `/tournament pause`.
topic-show-cards = Show cards
about-show-cards = If everyone else folds, you win without showing. To show your cards anyway, perhaps to own up to a bluff, press **Show cards** on the reveal. It changes nothing about the chips.
topic-host = The host
about-host =
    Whoever opens a table is its host, and the role passes on if they leave. **House rules & host** and `/table rules` open the host’s controls. The host can:
    - change the stake or any house rule between hands, or pick a whole preset from the lobby’s menu;
    - add and remove computers;
    - turn automatic deals off, or pause for up to an hour;
    - lock the table, so that nobody new joins;
    - remove a player, who plays out any hand that they are in and then cannot rejoin, or let them back;
    - close the table (`/table close`), as moderators also can. Only a moderator can void the hand in play, and not one in which they have chips unless they have Manage Server.
topic-accept = Accepting a change
about-accept =
    When the host changes the stake or a house rule, the table says what has changed, and you get no cards until you press **Accept**. So your chips are never bet on terms that you have not seen. If one ante is over a tenth of your chips, **Join** and **Accept** first tell you the price.

    The same applies when the last computer is removed, because the table then plays for your own chips.
topic-practice = Practice
about-practice =
    Open a table and press **Add computer** to practise. Everyone then starts each hand with { $limit } practice chips, and no balance or record changes. Friends can join too.

    The **Hint** button gives advice, and there is no clock while you are the only person seated. A table that has dealt for members’ own chips takes no computers.
topic-computer = Computer players
about-computer =
    The host seats one with **Add computer**, which makes the table a practice table.
    - **Easy** misjudges its chances, and stays in too long.
    - **Hard** works out the odds, reads your bets and sometimes bluffs.

    A computer sees only what a person in its seat would see, and does not learn your habits from hand to hand.
topic-hint = Hint
about-hint =
    At a practice table, **Hint** privately tells you your chance of winning, what the hard computer would do in your place, how often it makes each move there, and why. It uses only what you can see, and its button makes that move.

    There are no hints when members’ own chips are at stake.
topic-review = Review of a hand
about-review =
    { "" }**Review**, on a hand that has ended and in `/hands`, privately goes through your own decisions: the pot, the price of staying in, your chance, how often the hard computer makes each move there, and what your choice cost beside its play.

    It uses only what you could see, so a good call that lost is still good. Figures are exact at the solved tables for two, and ≈ marks an estimate. A move is called a mistake only when that is sure. Moves made for you, when your time ran out or you had left, are left out.

    Of practice and tournament hands, only your last in each server is kept.
topic-album = Your album
about-album =
    { "" }**Album**, under your own `/stats`, pictures each game’s ranking: how often you have been dealt each hand, how often chance would deal it, and how often you won while holding it, by folds too. That would give away bluffs, so it cannot be shared and other members never see it.

    It counts every deal and replay of your hands for chips in this server, in all seasons. Chance is worked out for each deal from its own deck, jokers and special hands. Five cards count as what the build leaves, and three Seotda cards as their best two. If there is betting before the last card, a hand counts only if you got that card, and chance is for that card alone, given the cards that you had seen.
topic-shuffle = How cards are shuffled
about-shuffle =
    Before every deal and every replay the whole deck is shuffled with the operating system’s cryptographic random numbers, so every order is equally likely. The shuffle knows nothing of who is playing, who has been winning or how many chips anyone has, and there is no setting that favours anyone.

    The table’s host, moderators, admins and computer players cannot see your hidden cards. **The operator, who runs this copy of the bot, can:** shuffles and cards are saved, unencrypted, so that a hand survives a restart and can be reviewed. They can be read while it is played, cards still to come included. The operator could also change the program, so a game is as honest as they are.

    Long runs of bad cards are normal. Each hand’s page gives its exact odds, and the album in your `/stats` sets what you were dealt beside them.
topic-privacy = Your data
about-privacy =
    I store your user id and names, your chips and their history, your hands, records and settings. I do not read messages, and send data to nobody but Discord.

    Other members can see your balance, your `/stats` and the public moves of your hands. Admins can also see your totals by opponent, gift and tournament. The operator, who runs this copy of the bot, can read the whole database.

    `/privacy export` gives you everything as a file. `/privacy delete` deletes it, in this server or in all: past hands then show you as a former player, and you get no new starting chips.
topic-admin = For admins
about-admin =
    `/admin` is for members with Manage Server, and `/admin settings` shows what is set.
    - `/admin chips`, `/admin refills` and `/admin gifts` set the free chips and gifts.
    - `/admin stakes`, `/admin channels` and `/admin language` set how tables play.
    - `/admin grant` and `/admin take` correct a balance, and `/admin leaderboard` takes someone off it.
    - `/admin void` refunds the hand in this channel, and `/admin season` starts everyone afresh.
    - `/admin ban` keeps a member out, `/admin inspect` shows where their chips came from, and `/admin log` what admins and moderators have done.

    A moderator, who can manage messages or channels, can close a table and pause or cancel a tournament. `/table remove` lets them remove a player.
topic-chips = Chips
about-chips =
    Chips are play money: they cannot be bought or cashed out. You have a balance in each server, and here you start with { $starting }.
    - `/chips balance` shows your balance, and `/chips history` every change to it.
    - `/chips daily` gives you { $daily } more once a day.
    - `/chips give` sends some to another member.
    - `/chips top` is the leaderboard, `/stats` your record, and `/hands` your past hands.

    If you run out, you are offered a **Refill**.
topic-refill = Refill
about-refill =
    If you cannot afford a hand at the default stake, even counting your chips in play, you are offered **Refill**, and can also use `/chips refill`. { refill-terms }

    There is no refill on a day when you have given chips away. Practice tables are always free.
refill-terms =
    { $refills ->
        [0] This server has turned refills off.
       *[other] Here it gives { $refill } chips, and the most in a day is { $refills }.
    }
topic-seasons = Seasons and the leaderboard
about-seasons =
    `/chips top` ranks members by their chips, or by what they have won at the table this season. Gifts, daily chips and refills do not count as winnings.

    An admin ends a season with `/admin season`. Its top three are announced, and its standings can still be read afterwards. Every balance goes back to the starting chips, and `/stats` starts afresh.
topic-tournament = Tournaments
about-tournament =
    1. `/tournament open` posts a sign-up for 2 to 60 players. Press **Enter**, and the organiser presses **Start**. **How to play** explains the game.
    2. Everyone gets the same stack of tournament chips, which are not part of your balance. All of it is at risk in every hand.
    3. The stake rises every few minutes. You are out when your stack is gone, and the last player left wins.

    A table seats up to six. With more players, each table gets a thread, you are told when to move, and the final table comes back to the channel. A tournament with no fee can be filled with computers.

    `/tournament status` shows the standings. The organiser and moderators can `pause` (for 15 minutes in all), `resume` and `cancel`. Once play has started, only a moderator who is not an entrant, or who has Manage Server, can cancel.
topic-tournament-levels = Tournament levels
about-tournament-levels =
    You start with 50 opening stakes. The stake, and the ante with it, goes 100, 150, 200, 300, 400, 600, 800, 1,200 and so on, doubling every second level.

    A level lasts 3 minutes at the fast pace and 6 at the normal one, and applies from each table’s next hand. The clock stops during a pause, and while I am offline.

    If you cannot pay the ante and one more chip, you are dealt in all in for what you have. Nobody can buy in to a replay.
topic-tournament-prizes = Tournament fees and prizes
about-tournament-prizes =
    The entry fees make the prize pool. You get yours back if you withdraw before the start, or the tournament is cancelled.
    - Up to 4 entrants: all to the winner.
    - 5 to 8: 65% and 35%.
    - 9 to 20: 50%, 30% and 20%.
    - More: 40%, 25%, 15%, 12% and 8%.

    Of players who go out in one hand, whoever began it with more chips places higher. Players who share places divide those prizes equally. Prizes are rounded down, and the winner gets what is left.
topic-tournament-absence = Absence from a tournament
about-tournament-absence =
    If your time runs out, you are **absent** until you press a button. You keep your seat and pay your antes, but check or fold at once and get no DMs. If you never press a button after the start, you are withdrawn and get your fee back.

    When everyone left is absent, the tournament pauses until someone returns. After an hour of that it ends with no winner: each player gets the prize that they were sure of, and the rest is divided by the stacks. When only computers are left, larger stacks place higher.

    If you give up, you are out at the end of your hand. You place below everyone who was still in, and keep any prize for that place.

## Seotda

topic-seotda = How to play Seotda
about-seotda =
    Seotda (섯다) is a Korean betting game for 2 to 10 players, with flower cards. Each card belongs to a month, from 1 to 10.

    1. Everyone pays the ante, and gets two hidden cards.
    2. In turn, you bet, **Call** the bet, raise it, or **Die** (fold).
    3. Once everyone still in has paid the same, the cards are shown. The best hand takes the pot.

    { seotda-hands-in-brief }

    A few weak hands can catch a strong one, or call a rematch. There is no need to learn it all first: your cards come with their name and strength. Open a table with `/seotda`.
topic-seotda-ranking = Ranking of hands
about-seotda-ranking =
    { $cards ->
        [5] { about-seotda-five-card-ranking }
       *[other] Best first, with the chance that two cards make each. A special hand is weak, except against the hands that its power works on.
    }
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

    To name a card, put its kind after its month, as a word or a letter: **G** bright (marked 光), **A** animal (or the bridge, or the cup), **R** ribbon. The 40-card deck adds two junk cards to each month, **P** and **Q**.

    Months 4 and 7 look alike: 4 is black and hangs down, while 7 is red and grows up.
topic-seotda-house-rules = House rules
about-seotda-house-rules = No two tables play Seotda quite alike. A host can start from the Classic, Online or Tazza preset, and change any rule with `/table rules`. In force:
topic-seotda-classic = Classic rules
about-seotda-classic = What a table plays unless its host chooses otherwise:
topic-seotda-online = Online rules
about-seotda-online = A quicker set in the manner of online games, from `/seotda preset:Online`. It differs from Classic in these ways:
topic-seotda-three-cards = 3-card Seotda
about-seotda-three-cards =
    You get three flower cards and play the best two. Each card belongs to a month, from 1 to 10.

    1. Everyone pays the ante, gets two cards, and picks one to show. All are shown at once.
    2. There is a short round of betting, in which you can bet or raise only once.
    3. Everyone still in gets a third, hidden card, and there is a full round of betting.
    4. You pick the two cards that you will play. All are shown at once, and the best hand takes the pot.

    { seotda-hands-in-brief }

    The card that you leave out stays secret, unless you showed it. If time runs out, you show your first card and play your highest-ranking two. A replay is always dealt with two cards.

    Open it with `/seotda cards:3`. It seats 6 with the 20-card deck, and 10 with the 40-card deck.
seotda-hands-in-brief =
    Hands, from the top:
    - two **brights** (cards marked 光), with 3 + 8 the best of all;
    - a pair of one month, called **ttaeng**;
    - six **named hands**: 1 + 2, 1 + 4, 1 + 9, 1 + 10, 4 + 10, 4 + 6;
    - anything else scores the last digit of its months’ sum. So 7 + 8 is 15, which is **5-kkeut**.
topic-seotda-five-cards = 5-card Seotda (dorijitgo-ttaeng)
about-seotda-five-cards =
    In dorijitgo-ttaeng (도리짓고땡) you get five flower cards. Only their months count, from 1 to 10.

    1. Everyone pays the ante, and gets five hidden cards.
    2. Three of them must **build**: add up to 10, 20 or 30. The other two are your hand. I find the best way for you.
    3. In turn, you bet, **Call** the bet, raise it, or **Die** (fold). Then all five cards are shown, and the best hand takes the pot.

    Hands, from the top:
    - a pair, called **ttaeng**, from 10 down to 1;
    - the last digit of the two months’ sum, from **gabo** (9) down to **mangtong** (0);
    - **hwang**, which cannot build at all.

    So 1 2 7 8 8 builds with 1 + 2 + 7, and is 8-ttaeng. There are no named or special hands, and no gwangttaeng. A replay deals five cards again.

    Open it with `/seotda cards:5`. It seats 4 with the 20-card deck, and 8 with the 40-card deck.
topic-seotda-five-card-ranking = Ranking with five cards
about-seotda-five-card-ranking = Best first, with the chance that five cards make each. In each example the first three cards build, and the last two are the hand.
topic-seotda-building = Building
about-seotda-building = In 5-card Seotda, three of your cards must build (짓다): their months must add up to 10, 20 or 30. The other two are your hand. If there are several ways, I choose the one that leaves the best hand, and mark its three cards.
about-seotda-build = { $build } is what Korean players call the build { $terms } = { $total } in 5-card Seotda. No build outranks another: the other two cards are your hand.
about-seotda-hwang = In 5-card Seotda, a hand in which no three months add up to 10, 20 or 30. It ranks below mangtong and ties with another hwang. You may still bet with it.
topic-seotda-one-at-a-time = Seotda, one card at a time
about-seotda-one-at-a-time =
    Your two flower cards come separately, with betting in between. Each belongs to a month, from 1 to 10.

    1. Everyone pays the ante and gets one hidden card. You are told which good hands it can still make.
    2. There is a short round of betting, in which you can bet or raise only once.
    3. Everyone still in gets a second card, and there is a full round of betting.
    4. The cards are shown, and the best hand takes the pot.

    { seotda-hands-in-brief }

    A replay deals both cards together. The rule applies only to the 2-card game.
topic-seotda-ttaeng-bonus = The ttaeng bonus
about-seotda-ttaeng-bonus =
    If you alone win the main pot at the last showdown with a ttaeng or better, everyone who showed less than a ttaeng pays you a bonus (땡값). There is none for a catcher, for a win by folds, or for a showdown that leads to a replay.

    Each pays a share of what they put into the whole hand, or of what you put in if that is less. It is rounded down and paid after the pots, from their stack, so nobody loses more than they brought.

    Say 7-ttaeng beats ali and 3-ttaeng, and each put in 1,250. Ali pays 125, and 3-ttaeng pays nothing.
topic-seotda-tazza = Tazza rules
about-seotda-tazza = A *tazza* (타짜) is a card sharp. This preset is Online with cards dealt one at a time and the ttaeng bonus, from `/seotda preset`. It differs from Classic in these ways:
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
about-seotda-raise = At a table with free amounts, **Bet…** and **Raise…** let you type the new standing bet, in chips (`1.5k`), as a share of the pot (`75%`) or as `all`. It must be at least the stake, and above the present one. What you have already paid in the round counts towards it.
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
about-seotda-mangtong =
    { $cards ->
        [5] Two months whose sum ends in 0, left after building. Only hwang is lower.
       *[other] Months whose sum ends in 0: the lowest hand. 1 + 9 and 4 + 6 escape it, as they are named hands.
    }
about-seotda-ttaengjabi = “The pair catcher”. It wins when the highest hand shown is a ttaeng from 1 to 9. At any other time it is mangtong, the lowest hand.
about-seotda-amhaengeosa = “The king’s secret inspector”. It wins when the highest hand shown is 13 or 18 gwangttaeng. At any other time it is 1-kkeut.
about-seotda-meong-gusa = “The fool’s nine-four”, a stronger gusa: it can call a rematch even against pairs. Without a rematch it is 3-kkeut.
about-seotda-gusa = “Nine-four”. It can call a rematch when nobody shows better than ali. Without a rematch it is 3-kkeut.

## Seka

topic-seka = How to play Seka
about-seka =
    Seka (Сека) is a Russian betting game for up to { $deck ->
        [32] 10
       *[36] 12
    } players, with the cards from { $deck ->
        [32] seven
       *[36] six
    } to ace.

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
    The deck has 36 cards from six to ace, or by house rule 32 from seven to ace, which seats 10. No suit outranks another.

    Type a card as its rank and its suit, with a sign, a letter or words: **S** ♠, **H** ♥, **D** ♦, **C** ♣. So `10H` is the ten of hearts.
topic-seka-house-rules = House rules
about-seka-house-rules = A host can start from the Classic, Online or Svara preset, and change any rule between hands with `/table rules`. In force:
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
about-seka-raise = Name any amount above the standing bet, and pay all of it. From then on it is the price of every turn. You can type chips (`1.5k`), a share of the pot (`half`, `75%`) or `all`. You cannot raise when all your opponents are all in.
topic-seka-fold = Fold
about-seka-fold = Give up the hand, on any of your turns. What you have paid stays in the pot, and your cards are never shown. When all but one have folded, that player wins without showing.
topic-seka-reveal = Reveal
about-seka-reveal =
    Pay the standing bet once more, and everyone still in shows their cards. It is offered when at most two players with chips are left, there is a bet, and every opponent with chips has paid that bet.

    If you are the last with chips and have yet to pay the present bet, you get one more turn: reveal (all in, if you are short) or fold. Otherwise the cards are shown straight away.

    Players also say вскрыться for comparing cards with a neighbour while three or more are still in. That is **Compare**, a house rule.
topic-seka-svara = Svara
about-seka-svara =
    When the best scores tie, each tied player presses **Split** or **Svara**, and no answer means Split.

    The first Svara settles it at once: the pot stays, and the tied players get three new cards and bet again, with no ante. A svara can end in another tie. If nobody calls one, they share the pot.
topic-seka-preset-classic = Classic rules
about-seka-preset-classic = What a table plays unless its host chooses otherwise:
topic-seka-preset-online = Online rules
about-seka-preset-online = Seka as online games play it, from `/seka preset:Online`. It differs from Classic in these ways:
topic-seka-preset-svara = Svara rules (32 cards)
about-seka-preset-svara = The deck, scores and blinds of Bulgarian Svara, with Seka’s betting, from `/seka preset`. It differs from Classic in these ways:
topic-seka-pair = Pairs
about-seka-pair = A pair does not add up in Seka: two kings score 10, like one. The exceptions are two aces, which make 22, a pair with a joker, and two sevens at a table that plays sevens.
topic-seka-sevens = Sevens
about-seka-sevens =
    Where this rule is played, three sevens score 34, above three aces, and any two sevens score at least 23. Elsewhere three sevens make 21, and two count as one.

    A seven that is a joker still counts as a seven, but a joker of another rank does not. With `7♣` as the joker, `7♣ 7♥ 7♦` is 34, `7♠ 7♥ 9♦` is 23, and `7♣ 7♥ A♥` is 29. A table cannot play both this and three sixes.
topic-seka-check = No check
about-seka-check = Seka has no check. On every turn you either pay or fold: the first player to stay in bets at least the stake, { $stake }, and each turn after that costs the whole standing bet.
topic-seka-blind = Blind bets
about-seka-blind =
    A blind (втёмную) is a bet made after the ante and before anyone has cards.

    1. The opener presses **Blind** to pay one stake, or **Look**. After a blind, the next player has the same choice at twice the price.
    2. The cards are dealt at the first Look, when everyone has made a blind, or when the next would cost a whole stack.
    3. The standing bet is twice the last blind, and the next player acts first. The last blind counts as having paid that bet, until it is raised.

    Say Mina goes blind for 100, Boris for 200, and Jun looks. Jun and Mina must each pay 400 to stay, and if both fold, Boris wins.

    A blind does not count as one of your turns. There are none in a svara.
topic-seka-compare = Comparing with a neighbour
about-seka-compare =
    From your second turn, while three or more players with chips are still in, you can **Compare** (вскрыться) with the nearest of them before you. That player must have paid the present bet.

    It costs the standing bet, and is not offered if that would take your whole stack. The lower score is out, as if folded. On a tie, you are out.

    You two see each other’s cards, and everyone else learns only who is out. With two players left, use **Reveal** instead.
