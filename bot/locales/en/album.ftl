button-album = Album
album-title = Album · { $game }
album-summary = Deals: **{ $deals }** · different hands: **{ $found }** of { $kinds }. Only you can see this.
album-none = Your album is empty. It fills as you play hands for chips.
album-filling = I am still adding hands from before the bot’s upgrade, so look again later.
album-counted =
    It counts your hands for chips here in every season, folded or not, and each replay. Chance follows each hand’s own deck and house rules.
    Counts stray from chance, and rare hands most of all.
album-counted-seotda = Five cards count as what the build leaves, and three as their best two. If there is betting before the last card, a hand counts only if you got that card, and chance is for that card alone.
album-counted-seka = A hand counts as its score, with any jokers.
album-dealt = Dealt to you
album-by-chance = By chance
album-won = Won with
album-alt = For each hand: times dealt, by chance, and won.
album-alt-hand = { $hand }: { $dealt } / { $chance } / { $won }
