command-play = Play alone: climb a ladder of five computers, or try today’s daily deal
option-play-game = Which game

## The ladder

button-ladder-menu = Menu
button-ladder-play = Play { $name }
button-ladder-go-on = Go on against { $name }
button-next-hand = Next hand
ladder-title = { $game } ladder
ladder-rung =
    { $state ->
        [beaten] ✅ { $number } · { $name }
        [next] 👉 **{ $number } · { $name }**
       *[later] 🔒 { $number } · { $name }
    }
ladder-how = You each start with { $chips }, and the ante rises every { $hands } hands. Take all the chips to climb. Your own chips are never at stake.
ladder-name-goose = Goose
ladder-name-cuckoo = Cuckoo
ladder-name-deer = Deer
ladder-name-boar = Boar
ladder-name-crane = Crane
ladder-habit-goose = Goose calls too much. Never bluff it, and bet big with a strong hand.
ladder-habit-cuckoo = Cuckoo bluffs too much. Do not bluff back, and call it with a middling hand.
ladder-habit-deer = Deer folds too much. Bet with anything, and give up if it fights back.
ladder-habit-boar = Boar never bluffs. When it bets, fold all but a strong hand.
ladder-habit-crane = Crane plays the solved strategy, and has no habit to find.
ladder-hand = Against { $name } · hand { $number } · ante { $ante }
ladder-ante-rises = The ante rises to **{ $ante }**.
ladder-won = You beat { $name }!
ladder-lost = { $name } wins the match
ladder-next = Next on the ladder: **{ $name }**.
ladder-at-the-top = You have climbed the whole ladder.
ladder-stats = { $game } ladder: rung **{ $rung }** of { $rungs }, against { $name }
ladder-stats-top = { $game } ladder: **all { $rungs } beaten**

## The daily deal

button-daily-deal = Daily deal
button-daily-start = Start
button-daily-score = See your score
daily-deal-title = { $game } daily deal · { $date }
daily-deal-terms = Ten hands of your own against { $name }, with **one try** and no hints. The score is for how well you decide, not for the chips you win.
daily-deal-tried = You have had today’s try. The next deal opens { $when }.
daily-deal-next = The next deal opens { $when }.
daily-deal-hand = Daily deal · hand { $number } of { $hands }
daily-deal-score = Score: **{ $score }** of { $most }
daily-deal-run =
    Run: **{ $days }** { $days ->
        [one] day
       *[other] days
    }
daily-deal-ranking = **This server** ({ $players } played)
daily-deal-no-server = Open the daily deal in a server to join its ranking with this score.
daily-deal-pick = Review a hand
daily-deal-hand-points = Hand { $number }: { $points } of { $most }
daily-deal-invitation = Try your own with `/play`.

## Answers in /rules

answer-ladder = `/play` is a ladder of five computers, played in one private message. Take all of one’s chips to meet the next. Each of the first four has a habit, which you are told when you lose to it. Your own chips never move.
answer-daily-deal = The daily deal in `/play` is ten hands against the solved computer, with one try a day in each game and no hints. Each hand scores up to 10 for your decisions, whoever wins it. Everyone has different cards, about equally hard to play.
answer-outside-servers = `/learn`, `/play`, `/rules`, `/judge`, `/help`, `/settings` and `/privacy` also work in my DM and, if you can add me to your account, anywhere else. Tables and chips need a server.
