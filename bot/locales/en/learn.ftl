command-learn = Learn Seotda or Seka in five minutes, with six short hands
option-learn-game = Which game
button-learn = Learn { $game }
button-learn-next = Next
button-learn-next-lesson = Next lesson
button-learn-unaided = Play a hand on your own
button-learn-ladder = Play the ladder
button-learn-another-hand = Another hand
button-learn-restart = Start again
learn-which =
    Which game would you like to learn?
    { "" }**Seotda** is Korean, and played with two flower cards.
    { "" }**Seka** is Russian, and played with three ordinary cards.
learn-heading = **{ $number }/{ $lessons } · { $title }**
learn-rival = Computer
learn-cards = { $name }: { $cards }
learn-example = { $cards }: { $hand } ({ $why })
learn-unaided = **On your own**
learn-finished =
    { "" }**You are ready to play.**
    `/play` has five computers to beat, and `/rules` answers questions.
    For a real table with friends, type { $game ->
        [seka] `/seka`
       *[seotda] `/seotda`
    } in a server that has the bot.
answer-lessons = `/learn` teaches either game in six short hands and one on your own, in a private message. It has no clock, costs no chips, and remembers where you stopped.

## Seotda

lesson-months-title = Adding months
lesson-months-1 =
    Everyone gets two cards, each with its month (1 to 10) in the corner.
    Add the two months and keep only the **last digit**: that is your **kkeut**.
    The higher digit takes the pot, from 9 (**gabo**) down to 0 (**mangtong**), and equal hands split it.
lesson-months-ask =
    The computer bets 100, with its cards face up for this lesson.
    { "" }**Call** pays to compare hands, and **Die** gives up.
    Which is right?
lesson-months-not-die =
    Its 6 + 8 is 14, but only the last digit counts, so it has 4-kkeut.
    Your 2 + 5 is 7-kkeut, which is higher.
    Try again.
lesson-months-done =
    Your 7-kkeut beats its 4-kkeut, so the pot is yours.
    Next come the few hands that beat every kkeut.

lesson-pairs-title = Pairs and brights
lesson-pairs-1 =
    Two cards of the same month are a pair, called **ttaeng**, and are not added up.
    Any ttaeng beats any kkeut, even gabo.
    The higher month wins, from 10 + 10 (**jangttaeng**) down to 1 + 1.
lesson-pairs-2 =
    Three cards are **brights**, with a round red mark: `1G`, `3G` and `8G` (the others are A, animals, and R, ribbons).
    Two brights are **gwangttaeng**, which beats every ttaeng, but one bright alone is nothing special.
    `3G 8G` is the best hand of all, and `1G 3G` and `1G 8G` come next.
lesson-pairs-ask =
    You hold the highest pair, and the computer bets 100.
    Look closely at its cards: do you call?
lesson-pairs-not-call =
    Its `1G` and `8G` are both brights, so they are 18 gwangttaeng and not gabo.
    That beats every ttaeng, even your jangttaeng.
    Try again.
lesson-pairs-done =
    Two brights beat even jangttaeng, so you saved 100.
    With `1R` or `8A` in place of a bright, it would have had only gabo.

lesson-names-title = The named hands
lesson-names-1 =
    Six combinations of months have names, whichever cards of those months you hold.
    All six beat every kkeut, even gabo, and lose to every ttaeng.
    The best is **ali** (1 + 2), then **doksa** (1 + 4), then **gupping** (1 + 9).
lesson-names-2 =
    Below gupping come **jangpping** (1 + 10), then **jangsa** (4 + 10), and last **seryuk** (4 + 6).
    So the whole ranking is gwangttaeng, ttaeng, the named hands, and then kkeut.
lesson-names-ask =
    The computer bets 100 on its 2 + 7.
    Do you call with 4 + 6?
lesson-names-not-die =
    4 + 6 is not mangtong, because it has a name: seryuk.
    Even this lowest named hand beats gabo.
    Try again.
lesson-names-done =
    Seryuk beats gabo.
    When you hold a 1 or a 4, look for a name before you add.

lesson-betting-title = Betting and folding
lesson-betting-1 =
    Everyone pays an **ante** into the pot, and then you take turns with your cards hidden.
    Until someone bets, you may **Check** once for free, or bet: **Pping** is the smallest bet, here 100.
    { "" }**Die** folds and loses only what you have paid, and the last player left wins without showing.
lesson-betting-2 =
    After a bet, **Call** pays only what you lack: if you bet 200 and are raised to 500, it costs 300.
    To raise, **Ttadang** doubles the bet, and **Quarter**, **Half** or **Full** sets it to that share of the pot.
    Once all who are still in have paid the same bet, they show, and the best hand wins.
lesson-betting-ask =
    You bet 100, and the computer raised to 300.
    This opponent never folds, and its cards are now hidden.
    What do you do?
lesson-betting-not-call =
    Calling costs the 200 that you lack, and mangtong beats nothing.
    What you have paid belongs to the pot, so it is no reason to pay more.
    Try again.
lesson-betting-not-ttadang =
    Ttadang doubles the bet to 600, and costs you 500 more.
    Mangtong wins only if the other player folds, and this one never does.
    Try again.
lesson-betting-done =
    You lost only your ante and your bet, 200 in all, and nobody saw your cards.
    Bet your strong hands, and fold weak ones to a big bet.

lesson-catchers-title = The catchers
lesson-catchers-1 =
    Two weak hands win by **catching** a strong one.
    { "" }**Ttaengjabi**, exactly `3G 7A`, beats any ttaeng from 1 to 9, but not jangttaeng or gwangttaeng.
    { "" }**Amhaengeosa**, exactly `4A 7A`, beats 13 and 18 gwangttaeng, but not 38 gwangttaeng or any ttaeng.
lesson-catchers-2 =
    A catcher takes the pot only if the **highest** hand shown is one that it catches.
    Otherwise it is just its sum: mangtong for ttaengjabi, and 1-kkeut for amhaengeosa.
    A 3 + 7 or 4 + 7 with a ribbon (R) in it catches nothing.
lesson-catchers-ask =
    The computer bets 200 on a pair of nines, face up again.
    Do you call?
lesson-catchers-not-die =
    Your `3G 7A` adds up to mangtong, but it is ttaengjabi.
    It catches every ttaeng from 1 to 9, and so this one.
    Try again.
lesson-catchers-done =
    Ttaengjabi catches 9-ttaeng!
    Against jangttaeng, ali or even 1-kkeut, the same cards would have lost.

lesson-rematch-title = The rematch
lesson-rematch-1 =
    A 4 + 9 is **gusa**: once hands are shown, it may call a rematch if the best is **ali or lower**.
    With both animals, `4A 9A`, it is **meongteongguri gusa**, which may also call one against any ttaeng.
    Neither gets one against gwangttaeng, and without a rematch both are just 3-kkeut.
lesson-rematch-2 =
    The gusa’s holder chooses **Rematch** or **Stand**.
    In a rematch the pot stays, with no new ante, and all who have not folded get new cards and bet again.
    Stand lets the best hand shown take the pot.
lesson-rematch-ask =
    You called a bet, and the hands are shown: your gusa against ali.
    What do you choose?
lesson-rematch-not-stand =
    If you stand, your gusa is only 3-kkeut, and ali takes the pot.
    A rematch is a free second chance at it.
    Try again.
lesson-rematch-done =
    You both got new cards, the computer folded, and the pot of 400 is yours.
    Against a ttaeng, only `4A 9A` could have called that rematch.

## Seka

lesson-suits-title = Suits
lesson-suits-1 =
    Everyone gets three cards, from sixes to aces, and the highest score takes the pot.
    An ace is 11, a king, queen or jack is 10, and any other card is its number.
lesson-suits-2 =
    Add only cards of **one suit**: your score is your best suit.
    With three different suits, only your highest card counts.
lesson-suits-ask =
    The computer bets 100, with its cards face up for this lesson.
    { "" }**Reveal** pays to compare scores, and **Fold** gives up.
    Which is right?
lesson-suits-not-fold =
    Its high cards are of three different suits, so only the ace counts: 11.
    Your two hearts make 9 + 8 = 17.
    Try again.
lesson-suits-done =
    Your 17 in hearts beats its lone ace, 11.
    Two small cards of one suit beat any single card.

lesson-triples-title = Triples and aces
lesson-triples-1 =
    { "" }**Three of a rank** add up whatever their suits: three sevens are 21.
    Three aces are 33, the best score of all.
    Only points count, so 25 in one suit beats three sevens.
lesson-triples-2 =
    { "" }**Two aces** score 22, and the third card adds nothing.
    No other pair adds up: with two queens, you just count your best suit.
lesson-triples-ask =
    The computer bets 100, with its cards face up.
    Work out both scores: do you pay to reveal?
lesson-triples-not-reveal =
    Two kings do not add up, so your best is spades: 10 + 10 = 20.
    Its two aces do add up, to 22.
    Try again.
lesson-triples-done =
    Two aces make 22 and beat your 20, so you saved 100.
    A third king would have given you 30.

lesson-paying-title = Paying each turn in full
lesson-paying-1 =
    Everyone pays an **ante** into the pot, and then you take turns with your cards hidden.
    Nobody can check: the first player must **Bet**, here at least 100, or **Fold**.
    Folding loses what you have paid, and the last player left takes the pot.
lesson-paying-2 =
    Every turn costs the standing bet **in full**: **Match** pays it, and **Raise** sets a higher one and pays all of that.
    Earlier payments never count: if you bet 200 and are raised to 500, matching costs 500.
    Matching does not end the betting, so on your next turn you pay again or fold.
lesson-paying-ask =
    You bet 100, one computer raised to 300, and the other matched.
    You have 10 points.
    Do you stay in?
lesson-paying-not-match =
    Your 100 does not count, so matching costs the full 300, and at least 300 again next turn.
    That is too much for 10 points against two players.
    Try again.
lesson-paying-done =
    You lost only your ante and your bet, 200 in all.
    Staying in costs more with every turn, so fold weak hands early.

lesson-reveal-title = The reveal
lesson-reveal-1 =
    { "" }**Reveal** pays the standing bet in full and ends the betting: hands are shown, and the higher score wins.
    It is offered only when just **two players** with chips are left, and your opponent has made or matched that bet.
    Before any bet, or with three still betting, nobody can reveal.
lesson-reveal-ask =
    You bet 100, one computer matched, and the other folded.
    Your 21 is good, but you do not want to face a raise.
    Which move settles it now?
lesson-reveal-not-match =
    Match costs the same 100 as Reveal, but the betting goes on.
    The computer could then raise, and you would pay again.
    Try again.
lesson-reveal-not-fold =
    21 beats most hands, and 100 gives you a chance at a pot of 500.
    Folding throws that away.
    Try again.
lesson-reveal-done =
    You paid 100 to reveal, and your 21 beat its 19.
    The computer could not refuse, and paid nothing more.

lesson-bluffing-title = Bluffing
lesson-bluffing-1 =
    A **bluff** is a bet or raise with weak cards, to make better hands fold.
    If all the others fold, you win even with bad cards, and they stay hidden, but at a reveal only scores count.
    So bluff one cautious opponent, and not a crowd or someone who always pays.
lesson-bluffing-ask =
    The computer bets 100, and you have only 9 points.
    This opponent is cautious, and nearly always folds to a big raise.
    How can you win the pot?
lesson-bluffing-not-reveal =
    A reveal compares scores, and 9 loses to almost every hand.
    You can win only if the computer folds.
    Try again.
lesson-bluffing-not-fold =
    Folding would be right against someone who always pays.
    This opponent gives up to a big raise, and cannot see your cards.
    Try again.
lesson-bluffing-done =
    The computer folded 17 points, and never saw your 9.
    Had it paid 300 to reveal, you would have lost.
    Bluff only now and then, or people will stop folding.

lesson-svara-title = The svara
lesson-svara-1 =
    Equal best scores are a tie, whatever the suits or cards.
    Each tied player then chooses **Split** or **Svara**.
    They share the pot equally only if all choose Split: one Svara is enough to play again for it.
lesson-svara-2 =
    In a **svara** the pot stays, with no new ante, and only the tied players get new cards and bet again.
    Its winner takes the whole pot, and another tie brings the same choice.
    A house rule, off by default, lets the others buy in for half the pot.
lesson-svara-ask =
    You both show 20, with 400 in the pot, and the computer chooses Split.
    You want a chance at all 400.
    What do you choose?
lesson-svara-not-split =
    If you choose Split too, the hand ends with 200 each, which is safe but only half.
    Your one vote is enough for a svara.
    Try again.
lesson-svara-done =
    You both got new cards, the computer folded, and all 400 are yours.
    You could as easily have lost them, so Split is the safe choice.
