"""The leaderboard, against plain counting."""

from contextlib import suppress
from random import Random

from bot.i18n import Refusal
from bot.store.economy import leaderboard, seasons
from bot.store.privacy import erasure
from tests.support.bank import ADMIN, GUILD, NOON


async def test_places_are_those_that_counting_gives_whatever_has_moved(bank):
    rng, users = Random(1), range(1, 25)
    edges = [2**bits + nudge for bits in (1, 8, 16, 24, 32, 39) for nudge in (-1, 0, 1)]
    for step in range(1, 120):
        user, other = rng.sample(users, 2)
        with suppress(Refusal):
            if step == 60:
                await seasons.start(bank.db, GUILD, 2, ADMIN, NOON)
            elif step % 15 == 0:
                await erasure.erase(bank.db, user, GUILD, NOON)
            elif step % 2:
                await bank.give(user, other, rng.choice(edges[:6]))
            else:
                await bank.take(user, (await bank.account(user)).balance)
                await bank.grant(user, rng.choice([0, *edges]))

        rows = await bank.db.reader.run("SELECT balance + in_play FROM accounts WHERE kind = 'member'")
        worths = sorted([worth for (worth,) in rows], reverse=True)
        skip = rng.randrange(len(worths) + 1)
        page = await leaderboard.leaders(bank.db.reader, GUILD, skip, 10)
        expected = [(worths.index(worth) + 1, worth) for worth in worths[skip : skip + 10]]
        assert [(standing.place, standing.worth) for standing in page] == expected
        for worth in (0, rng.choice(edges), *rng.choices(worths, k=2)):
            richer = sum(each > worth for each in worths)
            assert await leaderboard.place_of(bank.db.reader, GUILD, worth) == richer + 1
