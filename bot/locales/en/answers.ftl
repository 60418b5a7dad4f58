## Answers to questions: a sentence or two for each passage in bot/reference/questions.
## They may use the table's $game, $stake, $ante, $limit, $seconds, $seats and numeric rules, such as $cards and $deck,
## and the server's $starting, $daily, $refill, $refills, $gifts (a cap, or `any`), $least, $most, $zone and $channels.

daily-terms =
    { $daily ->
        [0] This server has no daily chips.
       *[other] `/chips daily` gives { $daily } once a day.
    }

## How both games are played

answer-player-count = From 2 to { $seats } players can sit at a table with these cards.
answer-card-count =
    { $game ->
        [seka] Each player gets 3 cards, face down.
       *[seotda] Each player gets { $cards } cards. `/seotda cards:` opens a table with 2, 3 or 5 each.
    }
answer-deck =
    { $game ->
        [seka] The deck has { $deck } ordinary cards in four suits: 36 run from six to ace, and 32 from seven to ace.
       *[seotda] The deck has { $deck } hwatu flower cards, from months 1 to 10, with no jokers. Months 11 and 12 are left out. The usual 20 are two of each month, and the 40-card deck adds the junk cards.
    }
answer-goal =
    { $game ->
        [seka] Win the pot: show the highest score with your three cards, or bet so that everyone else folds. Cards of one suit add up, and an ace is 11.
       *[seotda] Win the pot: show the best hand, or bet so that everyone else folds. Two brights are best, then pairs, then six named hands, then the last digit of your months’ sum.
    }
answer-how-to-play =
    { $game ->
        [seka] Everyone pays the ante and gets three cards, and those of one suit add up. In turn you match the bet, raise or fold, until two are left and one reveals. The higher score takes the pot. Open a table with `/seka`.
       *[seotda] Everyone pays the ante and gets { $cards } flower cards, each of a month from 1 to 10. In turn you call, raise or die (fold). Then the cards are shown, and the best hand takes the pot. Open a table with `/seotda`.
    }
answer-two-games =
    { $game ->
        [seka] Three ordinary cards make a score, and every turn costs the whole bet again. It is Russian, and has no check, shared cards or straights.
       *[seotda] Two flower cards make a ranked hand, and you pay only the difference to call. It is Korean, and bets much like poker, but has no shared cards, straights or flushes.
    }
answer-hand-order =
    { $game ->
        [seka] The higher score wins. Three aces make 33, an ace with two ten-point cards of its suit 31, three kings, queens, jacks or tens 30, and two aces 22. The lowest is one small card alone.
       *[seotda]
            { $cards ->
                [5] From the top: pairs (ttaeng) from 10 to 1, then the sum’s last digit from 9 (gabo) to 0 (mangtong), then hwang, which cannot build.
               *[other] From the top: two brights (38 gwangttaeng, then 18 and 13), pairs (ttaeng) from 10 to 1, ali, doksa, gupping, jangpping, jangsa, seryuk, then the sum’s last digit from 9 (gabo) to 0 (mangtong).
            }
    }
answer-hand-odds =
    { $game ->
        [seka] Of the 7,140 hands in the 36-card deck, 4 are three aces (0.06%), 36 are three of a rank (0.5%) and 336 are three of a suit (4.7%). Look up a score, such as `21`, for its exact odds at this table.
       *[seotda] Of the 190 hands in the 20-card deck, 1 is 38 gwangttaeng (0.5%), 2 are other gwangttaengs, 10 are pairs (5.3%) and 24 are named hands (12.6%). Each hand’s page gives its exact odds at this table.
    }
answer-hand-strength = It is the share of all possible hands that yours outranks. It is not your chance of winning, which is lower the more opponents stay in.
answer-how-to-bet =
    { $game ->
        [seka] On your turn press **Bet** (from { $stake }), **Match**, **Raise**, **All in** or **Fold**, and **Reveal** once two players are left. Every turn costs the whole standing bet.
       *[seotda] On your turn press a button under the table, where each shows its price: **Check**, **Pping** (the smallest bet, { $stake }), **Call**, **Ttadang** (double), **Quarter**, **Half** or **Full** of the pot, **All in**, or **Die** to fold.
    }
answer-cannot-raise =
    { $game ->
        [seka] You can raise on any turn, as often as you like, unless all your opponents are all in or the standing bet already takes your whole stack.
       *[seotda] You can bet or raise only on your first { $laps } turns of a round (once before a last card is dealt), while an opponent has chips and you have more than the call. A size that would not raise the bet is not offered.
    }
answer-any-amount =
    { $game ->
        [seka] Press **Bet…** or **Raise…** and type any amount from { $stake }, above the standing bet and up to your whole stack: `500`, `1.5k`, `half` or `all`.
       *[seotda] You can type your own amount only where the host has set Bet amounts to free: press **Bet…** or **Raise…**.
    }
answer-can-check =
    { $game ->
        [seka] No, Seka has no check: on every turn you pay the standing bet or fold.
       *[seotda] Yes: **Check** passes the turn for free, once in a round and only while nobody has bet.
    }
answer-call-cost =
    { $game ->
        [seka] **Match** keeps you in, and costs the whole standing bet on every turn, whatever you paid before. It does not end the betting: a reveal or folds do.
       *[seotda] **Call** keeps you in by matching the standing bet, and you pay only the difference: after betting 100, calling 300 costs 200.
    }
answer-folding =
    { $game ->
        [seka] Press **Fold** on your turn. What you have paid stays in the pot, you pay no more, and your cards are never shown.
       *[seotda] Press **Die** on your turn to fold. What you have paid stays in the pot, you pay no more, and your hidden cards are never shown.
    }
answer-won-by-folds = If everyone else folds, you take the pot without showing your cards. To show them anyway, press **Show cards** on the result.
answer-betting-ends =
    { $game ->
        [seka] Press **Reveal**, which costs the standing bet. It is normally offered when two players are left, there is a bet, and every opponent with chips has paid it. Until someone reveals, the betting goes on.
       *[seotda] The cards are shown by themselves once everyone still in has paid the same in the last round of betting. Rounds before the showdown: { $rounds }.
    }
answer-who-first = The opener bets first, and play goes round in the order in which people joined. The first seat opens a table’s first hand, and then the role moves on, unless the table lets the winner open.
answer-smallest-bet = The smallest bet, called the stake, is { $stake }. Tables in this server may use a stake from { $least } to { $most }.
answer-ante-cost = Each hand costs an ante of { $ante }, which everyone dealt in pays into the pot, even if they then fold. You need more chips than that to play, and sitting down is free.
answer-stake-ante-limit = The stake ({ $stake }) is the smallest bet. The ante ({ $ante }) is what everyone pays to be dealt in. The limit ({ $limit }) is the most that you take into one hand.
answer-most-to-lose = You take at most the limit, { $limit }, into a hand. That stack is the most that you can bet or lose in it, even all in. The rest of your balance is safe, and it never goes below zero.
answer-going-all-in = **All in** bets your whole stack, at most { $limit }. You bet no more and stay in to the showdown, and win from each opponent only as much as you paid. The rest makes a side pot.
answer-short-of-chips = If you cannot cover a bet, you can still go **All in** for what you have. You then play for the main pot, and win from each opponent only as much as you paid. The others play for the rest in a side pot.
answer-bet-returned = An all-in player can win from you only as much as they paid. Whatever you bet above that goes back to you once nobody else can win it, even if you lose the hand.
answer-tie =
    { $game ->
        [seka] Equal scores tie, and no suit breaks it. The tied players press **Split** to share the pot, or **Svara** to play for it again with new cards. One Svara is enough.
       *[seotda] Equal hands tie, and no kind of card breaks it: the pot is split, or played for again by house rule.
    }
answer-odd-chip = Tied players take equal parts. Leftover chips are handed out one each, beginning with the winner nearest the opener in turn order.
answer-svara-play = Players who tie for the best score press **Split** or **Svara**. If even one picks Svara, they get new cards and bet again for the same pot, with no new ante, and may tie again. The pot is shared only if all of them pick Split.
answer-why-replay = A hand is dealt again for the same pot, with no new ante, after a gusa (4 + 9) against ali or less, a svara, or a tie at a table that replays ties. A gusa’s rematch is for all who have not folded, and the others are for the tied players.
answer-buying-in = Where the table allows it, someone who folded or lost can buy into a rematch or svara for half of the pot.
answer-bluffing = Yes, you may bet with any cards. If everyone else folds you take the pot, and nobody sees what you had.
answer-strategy = Your cards come with the share of hands that they outrank. Fold weak hands to large bets, bet strong ones, and bluff now and then against few opponents. At a practice table, **Hint** gives your chance and the best computer’s move.
answer-no-swapping = No. You play the cards that you are dealt, and cannot swap them or draw more.
answer-why-lost =
    { $game ->
        [seka] The result says why. Only cards of one suit add up, apart from three of a rank and two aces, so a pair scores as one card. Type any hands into `/judge` to see who wins.
       *[seotda] The result says why. A high hand can be caught: ttaengjabi (3 + 7) beats 1- to 9-ttaeng, and amhaengeosa (4 + 7) beats 13 and 18 gwangttaeng. Only a sum’s last digit counts. Type any hands into `/judge` to see who wins.
    }
answer-judging = Type the hands into `/judge` with `vs` between them, as cards or by name: `3G 7A vs 9 ttaeng`, or `AS KS 10S vs 666`. It says who wins under this table’s rules.
answer-presets =
    { $game ->
        [seka] There are three presets. Classic has no extras. Online adds a joker, three sixes, blind bets, comparing and buying in. Svara has 32 cards, a joker, sevens and blind bets. Pick with `/seka preset:`.
       *[seotda] There are 2-, 3- and 5-card games, and three presets. Classic splits ties and allows four laps of raises. Online has larger raises, two laps, replayed ties and buying in; only the opener checks, and nobody raises after calling. Tazza adds one card at a time and the ttaeng bonus. Pick with `/seotda preset:`.
    }
answer-adding-months = Add your two months and keep the last digit: 7 + 8 is 15, so 5-kkeut. 9 (gabo) is best and 0 (mangtong) worst. Pairs, two brights and the six named hands all rank above any sum.
answer-named-hands = Six hands rank between the pairs and the sums. From the top: ali (1 + 2), doksa (1 + 4), gupping (1 + 9), jangpping (1 + 10), jangsa (4 + 10) and seryuk (4 + 6).
answer-catchers = Ttaengjabi (3 bright + 7 animal) catches 1- to 9-ttaeng but not jangttaeng, and is otherwise mangtong. Amhaengeosa (animals 4 + 7) catches 13 and 18 gwangttaeng but not 38, and is otherwise 1-kkeut. Gusa (4 + 9) can call a rematch.
answer-gusa-reach = Gusa (4 + 9) gets a rematch if nobody shows better than ali. Meongteongguri gusa, the two animals of 4 and 9, gets one against pairs too. Without a rematch either is 3-kkeut.
answer-reading-cards = Each flower card’s month is the number in its corner, and is nearly all that counts. Months 1, 3 and 8 have a bright, marked 光. Whether a card is a bright (G), animal (A) or ribbon (R) matters only for gwangttaeng and the special hands.
answer-three-card-play = In 3-card Seotda you get two cards and show one, bet, get a third, bet again, and then pick any two to play, the shown one included. Open it with `/seotda cards:3`.
answer-five-card-play = In 5-card Seotda (dorijitgo-ttaeng), three cards must build: add up to 10, 20 or 30. The other two are your hand, and I find the best way for you. With no build you have hwang, the lowest hand. Open it with `/seotda cards:5`.
answer-bonus-paid = With the ttaeng bonus, a winning ttaeng collects extra from each loser at the showdown who has none: 10% of what they or the winner put in, whichever is less, 20% for jangttaeng, 30% for gwangttaeng and 50% for 38.
answer-seka-scoring = An ace is 11, a king, queen or jack 10, and other cards their number. Add up your cards of one suit; with three different suits, only the highest card counts. Three of a rank add up too, and two aces make 22, but no other pair adds up.
answer-pair-score = A pair does not add up: two queens make 10, the same as one. The exceptions are two aces (22), a pair with a joker, and two sevens (23) at a table that plays sevens.
answer-suit-order = No suit outranks another. Suits matter only because cards of one suit add up, and equal scores tie.
answer-joker-use = A joker (шаха) is an ordinary card that the table names, usually the seven of clubs. It counts 11 and joins any suit, pair or aces. Set up to two with `/seka jokers:`, or `none`.
answer-blind-bet = With blind bets on, the opener may pay one stake before seeing any cards, and each next player may double that. Everyone who looks must then pay twice the last blind to stay in.
answer-comparing = With comparing on, from your second turn and with three or more still in, you may pay the standing bet to compare with the player before you. The lower score is out, and on a tie you are. Only you two see the cards.

## Tables, their hosts, and members' own settings

answer-start-a-game = Type `/seotda` or `/seka` in a channel to open a table. Friends press **Join**, or you press **Add computer**. With two seated, anyone of them presses **Deal**.
answer-joining = Press **Join** on the table’s message at any time. During a hand, you are dealt into the next one. You cannot join a table that is full or locked, or whose host has removed you. A moderator’s removal or an admin’s ban also keeps you out.
answer-how-to-leave = Press **Leave** or use `/table leave` at any time. During a hand the button asks first, and you fold when your turn comes: what you have paid stays in the pot, and you keep all your other chips.
answer-turn-time = You have { $seconds } seconds for a turn, and no clock if you are the only person at the table. The host can set from 15 to 300 in `/table rules`.
answer-timed-out = If your { $seconds } seconds run out, you fold, or in Seotda check if you can. You are then away, with 10 seconds a turn until you press a button, and lose your seat if you are still away when the hand ends.
answer-default-choices = I choose for you: Look rather than a blind, Rematch, Split, and no buying in. With three cards I show the one dealt first, and play your highest two.
answer-losing-the-seat = You lose your seat if your time runs out and you are still away when the hand ends, if you miss three hands in a row without pressing **Sit out**, or if the host removes you. Folding, losing and sitting out keep it. **Join** seats you again, unless you were removed.
answer-taking-a-break = Press **Sit out** on the table’s message. You keep your seat, get no cards and pay no ante until you press **Join**.
answer-not-dealt-in = You get no cards if you joined during the hand, are sitting out, have no more chips than the ante ({ $ante }), have not pressed **Accept** since the rules changed, or have not clicked since the last deal. Press **Join** or **Accept**.
answer-accepting = The host has changed a setting, such as the stake or a house rule. Nobody is dealt in on terms that they have not agreed to, so you sit out, and pay nothing, until you press **Accept**.
answer-see-my-cards = Your cards appear under the table’s message, where only you can see them, and also come by DM. If they are missing, press **My cards** or use `/cards`.
answer-who-sees-cards = Only you see your hidden cards: not other players, onlookers, the host, admins or the computers. The operator who runs this copy of the bot could read them in its database.
answer-fair-deal = Nothing is rigged: before every deal the whole deck is shuffled with the operating system’s cryptographic random numbers, whoever is playing or winning. Hosts, admins and computers cannot see or choose cards. The operator who runs the bot can read its database, cards included.
answer-dm-cards = Your cards come by DM as well as under the table. `/settings dms` turns that off or on. If none arrive, allow DMs from this server, or just use **My cards**.
answer-turn-pings = I mention you 10 seconds into your turn. `/settings ping` makes that at once, or never.
answer-squeezing = `/settings squeeze` hides your last card and your hand’s name behind a spoiler, so that you can peek slowly. The same option turns it off.
answer-moves-in-advance = Before your turn, **Auto-fold** and **Auto-call** on the table’s message fold (or check, if that is free) or pay the price shown as soon as it comes. It is secret, lasts one decision, and a call lapses if the price changes. Press it again to withdraw it.
answer-no-undo = A move cannot be taken back once it is made. Only a move in advance can be withdrawn, by pressing it again, and an all-in that raises asks you first.
answer-pressing-twice = **Join** and **Accept** first tell you the price if one ante is over a tenth of your chips, and an all-in that raises asks to be sure. A move, or any button that changes something, is ignored within 0.6 seconds of your last click, so that a double tap bets nothing.
answer-next-deal = The next hand is dealt by itself 8 seconds after a result, or sooner if someone presses **Deal**. The host can turn that off in `/table rules`. There is no last hand: play goes on until you leave or the table closes.
answer-sitting-totals = Each result shows every player’s total for the sitting: all that they have won or lost at this table. A table that closes posts the final totals.
answer-change-rules = The host changes the stake, ante, limit, turn time or any house rule between hands, in `/table rules`, where anyone can read them. The others then press **Accept**. A new table takes options too, as in `/seotda stake:500`.
answer-rules-kept = Yes. A table opens as this channel last played that game, except for the options that you give. A stake or ante that you could not pay five times is not kept.
answer-switch-game = A table plays one game, and a channel has one table. To switch, close it with `/table close` and open the other, or use another channel or thread. A server can have 50 tables, and one member can host 3.
answer-who-hosts = Whoever opens the table is its host, and can change the rules, add computers, pause, lock, remove players and close it. If the host leaves, the role passes to the first person in seat order, and play goes on. It cannot be handed over in any other way.
answer-remove-player = The host removes a player in `/table rules`. They play out any hand that they are in, and then cannot join until the host lets them back in the same menu. A moderator uses `/table remove`, which the host cannot undo.
answer-lock-table = The host can lock the table in `/table rules`. Newcomers then cannot join, though anyone who has played at it can come back, and anyone in the channel can still watch.
answer-close-table = The host or a moderator uses `/table close`, and the table closes when the hand ends. It also closes when the last person leaves, or after 10 minutes without a click or 30 without play, and then any hand is refunded.
answer-pause-table = The host can pause the table for up to an hour in `/table rules`. A hand in play is finished first, and everyone keeps their seat.
answer-watching = Anyone who can read the channel can watch without joining. Onlookers see the bets and the results, and never hidden cards.
answer-table-lost = `/table show` posts the table again at the foot of the channel, with working buttons. If a hand is really stuck, a moderator can refund it with `/table close void:`.
answer-bot-restart = Every move is saved, so after a restart or a crash the hand or tournament goes on where it was, and no chips are lost. Press **My cards** to see your cards again.
answer-play-alone = `/play` has a ladder of computers and a daily deal, in a private message. Or open a table with `/seotda` or `/seka` and press **Add computer**, easy or hard; **Remove computer** takes one away. It is then a practice table, with free chips, hints and no clock.
answer-practice-counts = A table with a computer plays for practice chips, { $limit } each in every hand, so your balance, records and rank never change. A table that has dealt for members’ own chips takes no computers.
answer-ending-practice = A table is for practice while it has a computer. Once the host removes the last one, it plays for members’ own chips, and the others press **Accept** to agree.
answer-computer-skill = Easy misjudges its chances and stays in too long. Hard works out the odds, reads bets and sometimes bluffs. Neither cheats: a computer sees only what a person in its seat would.
answer-getting-hints = **Hint** gives your chance of winning and what the hard computer would do. It is offered only at a practice table, never when members’ own chips are at stake.
answer-reviewing = Press **Review** when a hand ends, or later in `/hands`. It privately goes through your decisions: your chance, what the computer does there, and what your choice cost. It judges the decision, never the luck.
answer-my-album = **Album**, under your own `/stats`, shows how often you have been dealt each hand, how often chance would deal it, and which you have won with. Nobody else can see it.
answer-language = I speak English, Korean and Russian. Private messages follow your own Discord language. An admin sets the language of tables with `/admin language`.
answer-commands = `/help` lists every command. `/seotda` and `/seka` open a table, `/chips balance` shows your chips, `/rules` answers questions and `/judge` says who wins. It all works with buttons, on a phone too.
answer-sharing = Answers are private. **Share**, under a page, a verdict, the leaderboard or `/stats`, posts it to the channel.

## Chips, records, admins and privacy

answer-get-chips = You start with { $starting } chips and win more at the table. { daily-terms } If you run out, use `/chips refill`. Chips cannot be bought.
answer-starting-chips = Everyone in this server starts with { $starting } chips, once, the first time that they play.
answer-daily-chips = { daily-terms } The day turns at midnight in this server’s time zone ({ $zone }), and missed days do not add up.
answer-time-zone = This server’s time zone is **{ $zone }**, and every daily limit turns at midnight there. An admin changes it with `/admin timezone`. That never cuts a day short, so it gives nobody a second claim.
answer-out-of-chips = When you are down to the default stake or less, use `/chips refill`, unless you have given chips away today. { refill-terms } { daily-terms } Practice against computers is always free.
answer-my-balance = `/chips balance` shows your chips, or another member’s. `/chips history` lists every change to yours, with its reason.
answer-largest-balance = A gift, grant or claim that would take you past 1,000,000,000,000 chips is refused. A win is always paid in full.
answer-chips-in-play = Chips in play are the stack that you took into a hand, at most { $limit }, and any tournament fee. They count on the leaderboard but cannot be given away. What is left of a stack comes back when the hand ends.
answer-giving-chips =
    { $gifts ->
        [0] This server has turned gifts off.
        [any] `/chips give` sends chips to another member.
       *[other] `/chips give` sends chips to another member, who may receive { $gifts } in a day.
    } A gift is public and final, and you get no refill on the day that you give one. There are no loans.
answer-play-money = No: chips are play money. They cannot be bought, sold or cashed out, and are only for playing and the leaderboard. Playing is free.
answer-no-rake = There is no rake: the pot holds every ante and bet, and all of it goes to the winners.
answer-chips-per-server = Each server has its own balance, records and leaderboard, shared by both games and all its channels. Chips cannot move between servers, and do not expire until an admin starts a new season.
answer-top-players = `/chips top` shows the leaderboard and your own place, by chips or by this season’s winnings. Gifts, daily chips, refills and tournaments do not count as winnings.
answer-off-leaderboard = The ranking by winnings lists only those who have played a hand for chips this season. An admin can also take anyone off both rankings, or put them back, with `/admin leaderboard`; they keep their chips.
answer-my-stats = `/stats` shows your record this season, or another member’s: hands played and won, net gain, biggest pot, best hand, tournaments and your rung in `/play`. Practice hands do not count.
answer-stats-counted = `/stats` counts this season’s hands for chips, and not void, practice or tournament hands. A hand is won if you won or shared its main pot, and your best hand must be one that you showed.
answer-past-hands = `/hands` lists your recent hands, and `/hands number:` tells one move by move. It shows your own cards and those that were shown, never folded ones.
answer-new-season = A season lasts until an admin ends it with `/admin season`. That keeps the final standings, sets every balance to { $starting } and clears `/stats`. `/chips top season:` shows an earlier one.
answer-admin-amounts = An admin sets the starting and daily chips with `/admin chips` (now { $starting } and { $daily }), and refills with `/admin refills`. A 0 turns daily chips or refills off.
answer-admin-grant = An admin gives a member new chips with `/admin grant`, and takes chips with `/admin take`. The member’s history names the admin.
answer-admin-gifts = `/admin gifts` turns gifts off, or caps what one member may receive in a day, which limits second accounts. `/admin take` removes chips, and `/admin leaderboard` takes someone off the rankings or puts them back.
answer-admin-channels =
    An admin picks the channels for tables, gifts and shared pages with `/admin channels`. { $channels ->
        [0] Here every channel is allowed.
       *[other] Channels allowed here: { $channels }.
    }
answer-admin-stakes = An admin sets the range of stakes with `/admin stakes`. Here it is from { $least } to { $most }.
answer-voiding = `/admin void` cancels the hand in this channel and gives everyone their chips back. A moderator can do the same with `/table close void:`, though not in a hand in which they have chips. A finished hand cannot be refunded.
answer-admin-powers = `/admin` needs Manage Server, and sets the chips, refills, gifts, stakes, channels, language and seasons; `/admin settings` shows them. Moderators, who can manage messages or channels, can close tables and pause or cancel tournaments. They can also remove players, and admins can ban and inspect members.
answer-add-to-server = Someone with Manage Server adds me with the operator’s invite link. I need to see the channel, send messages and attach files, and to open threads for a tournament of several tables. I say what is missing when a table opens.
answer-stored-data = I store your user id and names, your chips and their history, your hands, records and settings. Deleting removes them, except that past hands and movements of chips stay, without your name or id. I do not read messages or pass data on. Members can see your balance and `/stats`, and the operator can read the database.
answer-who-sees-data = Any member can see your balance, your `/stats` and the public moves of your hands, and you cannot hide them. Only you see your `/chips history`, album, reviews and settings. Admins also see your totals by opponent, but no cards. The operator can read the database.
answer-delete-data = `/privacy delete` deletes your chips, records and name, in this server or in all, once your hand or tournament has ended. It cannot be undone, and you get no new starting chips.
answer-left-after-deleting = Hands, gifts and results stay without your name, as they are other people’s history too. So does a salted hash of your id, which stops a second lot of starting chips. Messages already in Discord and the operator’s backups are not reached.
answer-export-data = `/privacy export` privately sends you a file with everything that is stored about you, from every server.
answer-bot-removed = A server’s data is deleted 30 days after I am removed from it. Inviting me back before then keeps everything.

## Tournaments

answer-tournament-win = Be the last player with chips. Everyone starts with 5,000 tournament chips, the stake rises every few minutes, and you are out when your stack is gone. It has no set length.
answer-tournament-open = Anyone can post a sign-up with `/tournament open`, choosing the game, a fee and the pace. Players press **Enter** and the organiser presses **Start**, or `starts_in` starts it by itself. Without a fee it can be filled with computers.
answer-tournament-start = When the organiser presses **Start**, which must be within an hour, or at the time set with `starts_in` in `/tournament open`: up to a day ahead, or a week for moderators. Entrants are mentioned ten minutes before that time, and with fewer than two it is cancelled.
answer-tournament-computers = Yes, if it has no fee and is not a weekly night: open it with `/tournament open`, press **Enter**, and then **Fill with computers**. Such a tournament leaves no record.
answer-tournament-weekly = An admin repeats a tournament every week with `/tournament schedule`, and `/tournament nights` lists or stops them. The sign-up opens a day ahead, and it starts only at its time, with no computers. Any prize from the server goes to the champion if four entrants played.
answer-tournament-enter = Press **Enter** on the sign-up, which takes the fee if there is one. **Withdraw** gives it back before the start. You can enter late, with a whole stack, until the first level ends or someone is out.
answer-tournament-size = A tournament takes 2 to 60 players, at tables of up to six. With several tables each gets a thread, players are moved to keep them even, and the final table comes back to the channel.
answer-tournament-how-many = A server has up to three at once and a channel one, and you play in one at a time. A sign-up cannot open in a channel that has a table, and no table opens where a tournament is playing.
answer-tournament-fee = A tournament is free unless its organiser sets a fee, which is all that you can lose. You play with 5,000 tournament chips that are no part of your balance. The fee comes back if you withdraw before the start, never play, or it is cancelled.
answer-tournament-pay = The fees make the prize pool. With up to 4 entrants the winner takes it all; with 5 to 8 it goes 65% and 35%; with 9 to 20, 50%, 30% and 20%; and with more, 40%, 25%, 15%, 12% and 8%. A free tournament has no pool, but a weekly night may have a prize from the server.
answer-tournament-rise = A tournament’s stake and ante rise every 3 minutes at the fast pace, or every 6 at the normal one: 100, 150, 200, 300, 400, 600 and so on.
answer-tournament-rules = The preset and cards given in `/tournament open`, or else the channel’s last house rules for that game, and its last turn time. There is no limit, so your whole stack is at risk in every hand, and nobody buys in to a replay.
answer-tournament-out = You are out when a hand ends with your stack at 0, and there are no rebuys or refills. If you cannot pay the ante, you are dealt in all in for what you have.
answer-tournament-places = The later you go out, the higher you place. Of those out in one hand, the larger stack at the deal places higher, and equal stacks share the place and its prizes.
answer-tournament-away = If you are absent from a tournament you keep your seat, pay antes and check or fold at once, until you press **I’m here**; if you never play, your fee comes back. **Give up** takes you out for good, with no refund, below everyone still in.
answer-tournament-control = The organiser or a moderator can use `/tournament pause`, for 15 minutes in all, and `/tournament resume`. `/tournament cancel` refunds the fees, and after the start only a moderator can use it.
answer-tournament-standings = `/tournament status` shows the level, the stacks and who is out, or the channel’s last result.
