# Why the computer would make a move. $percent is the chance of winning that pays for $cost.

hint-raise = Your chance is above average for this table, so make the others pay to stay in.
hint-raise-even = Your chance is about average for this table, and a bet can also win by making the others fold.
hint-bluff = This is a bluff: your hand is probably behind, but a bet now and then makes better hands fold.
hint-check = Checking costs nothing, and you see what the others do first.
hint-check-strong = Your hand is above average, but checking keeps that quiet and lets the others bet first.
hint-stay = Paying { $cost } for a pot of { $pot } needs a { $percent }% chance, and you have that.
hint-reveal = Revealing costs { $cost } for a pot of { $pot }, which needs a { $percent }% chance, and nobody can raise you again.
hint-compare = Comparing costs the same as matching, and either puts a player out or saves you from paying again with the worse hand.
hint-stay-anyway = The price is high for this hand, but if you always gave up, anyone could bluff you out.
hint-fold = Paying { $cost } for a pot of { $pot } needs a { $percent }% chance, and you have less.
hint-fold-close = Paying { $cost } for a pot of { $pot } needs a { $percent }% chance, which is about what you have, so folding gives up next to nothing.
hint-fold-thin = Paying { $cost } for a pot of { $pot } needs a { $percent }% chance. You may have more, but that is only an estimate, and the margin is not worth the risk.
hint-fold-early = The price looks fair, but this hand tends to lose more than it wins once the betting goes on.

hint-look = A blind bet puts chips in before you know that your cards are worth it, so look first.
hint-blind = Against one player a blind bet is cheap: they must pay twice as much to stay in, and must decide first.
hint-show-one = Show the card that promises less, and keep the better one a surprise.
hint-play-two = Against what the others have shown and bet, your best chance is { $hand }.
hint-rematch = You would not win this pot alone, and a rematch gives you a fresh chance at all of it.
hint-stand = Your share of this tie is worth more than a fresh deal against everyone.
hint-svara = Whoever opens a svara is at a disadvantage, so this one is worth a little more to you than half the pot.
hint-split = A svara would give you no edge, so you may as well take your share now.
hint-pass = Buying in costs half the pot, and an even chance in the replay is worth no more than that.

hint-waiting = It is not your turn, so watch the betting: large bets usually mean strong hands.
hint-out = You are out of this deal, so there is nothing to decide.
hint-over = This hand is over, so there is nothing to decide.
