"""The leaderboard, against plain counting."""

from collections import Counter
from contextlib import suppress
from random import Random

from bot.games import seotda
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.i18n import Refusal
from bot.store.economy import accounts, leaderboard, seasons
from bot.store.economy.leaderboard import Ranking
from bot.store.privacy import erasure
from tests.support.bank import ADMIN, GUILD, NOON, played_out

SETUP, TERMS = Setup(seotda.GAME, seotda.Rules(), stake=10, ante=10, limit=50), Terms((50,) * 2, 10, 10)


def counted(chips):
    """Each user's place and chips."""
    return {user: (1 + sum(other > own for other in chips.values()), own) for user, own in chips.items()}


async def test_places_are_those_that_counting_gives_whatever_has_moved(bank):
    rng, users, read = Random(1), range(1, 25), bank.db.read
    winnings, taken_off, expected = Counter(), set(), {}
    for step in range(1, 120):
        user, other = rng.sample(users, 2)
        balances = await bank.balances(user, other) if step != 60 else []
        with suppress(Refusal):
            if step == 60:
                await bank.db.write(seasons.start, GUILD, 2, 10_000, ADMIN, NOON)
                winnings.clear()
                for by in Ranking:
                    final = await read(leaderboard.final_leaders, GUILD, 1, by, 0, 99)
                    assert {each.user_id: (each.place, each.chips) for each in final} == expected[by]
            elif step % 15 == 0:
                await bank.db.write(erasure.erase, user, GUILD, NOON)
                del winnings[user]
            elif step % 7 == 0:
                await bank.db.write(leaderboard.set_ranked, GUILD, user, user in taken_off)
                taken_off ^= {user}
            elif step % 2 and min(balances) >= 50:
                hand = played_out(SETUP, TERMS, rng)
                await bank.end(await bank.begin(SETUP, TERMS, [user, other]), hand)
                winnings[user] += hand.stacks[0] - 50
                winnings[other] += hand.stacks[1] - 50
            else:
                await bank.give(user, other, rng.choice([1, 100, 10_000]))

        found = await read(accounts.find, GUILD, *users, ADMIN.id)
        worths = {user: account.worth for user, account in found.items()}
        for by, chips in (Ranking.CHIPS, worths), (Ranking.WINNINGS, winnings):
            expected[by] = counted({user: each for user, each in chips.items() if user not in taken_off})
            skip = rng.randrange(len(expected[by]) + 1)
            page = await read(leaderboard.leaders, GUILD, by, skip, 10)
            assert [(each.place, each.chips) for each in page] == sorted(expected[by].values())[
                skip : skip + 10
            ]
            own = await read(leaderboard.standing_of, GUILD, by, user)
            assert (own and (own.place, own.chips)) == expected[by].get(user)


async def test_final_standings_keep_only_so_many_members_from_the_top(bank, monkeypatch):
    monkeypatch.setattr(leaderboard, "KEPT_MEMBERS", 3)
    for user, chips in enumerate([1, 5, 9, 5], 1):
        await bank.grant(user, chips)
    await bank.db.write(seasons.start, GUILD, 2, 10_000, ADMIN, NOON)
    final = await bank.db.read(leaderboard.final_leaders, GUILD, 1, Ranking.CHIPS, 0, 99)
    assert [(each.place, each.user_id) for each in final] == [(1, 3), (2, 2), (2, 4)]
