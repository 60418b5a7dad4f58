welcome-game = **Welcome to { $game }.** The best hand wins.
welcome-price = A hand costs an ante of **{ $ante }**. Bets start at **{ $stake }**.
welcome-practice = Practice chips: ante **{ $ante }**, bets from **{ $stake }**.
welcome-cards =
    { $dms ->
        [yes] Your cards appear here in private, and by DM.
       *[no] Your cards appear here in private.
    }
welcome-ranking =
    { $specials ->
        [yes] Ranking, from the best down, and then the specials
       *[no] Ranking, from the best down
    }
welcome-alt-hand = { $hand } ({ $note })
button-stop-dms = Stop DMs
dms-stopped = Your cards will not come by DM, in any server. `/settings` turns DMs on again.
time-to-read = You have another { $seconds } s for this turn, to read this. That happens once in each game.
tournament-cards-by-dm = Your cards appear at your table, and also come by DM unless you turn that off in `/settings`.

# Notes in the welcome's ranking, where each has two lines of about ten letters.
short-ranking-brights = brights { $low } + { $high }
short-ranking-gwangttaeng = brights 1 + 8, 1 + 3
short-ranking-ttaeng = a pair
short-ranking-months = { $low } + { $high }
short-ranking-sum = sum ends in { $digit }
short-ranking-kkeut = sum ends in 8 to 1
short-ranking-hwang = no build
short-ranking-ttaengjabi = catches ttaeng 1–9
short-ranking-amhaengeosa = catches 13 and 18
short-ranking-gusa = 4 + 9: rematch
short-ranking-meong-gusa = 4 + 9: rematch
short-ranking-with-joker = with a joker
short-topic-seka-set = three of a rank
short-topic-seka-suit = one suit
short-topic-seka-aces = two aces
short-topic-seka-single = one card
short-topic-seka-sevens = sevens
