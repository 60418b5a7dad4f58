"""Chips that move outside hands, whatever is going on at the tables."""

from bot.i18n import Refusal
from bot.store.db.connection import NotSaved
from bot.store.economy import chips, seasons
from tests.simulation.disk import Killed
from tests.simulation.expected_balances import DAILY_CHIPS, STARTING_CHIPS
from tests.simulation.world import PEOPLE

_DONE_BEFORE = ("chips-already-moved", "daily-claimed", "season-already-started")


async def give(world, table):
    guild_id, (giver, receiver) = table.state.guild_id, world.rng.sample(PEOPLE, 2)
    amount, affordable = _some_of(world, guild_id, giver)
    deed = world.rng.getrandbits(62)
    await _send(
        world,
        ("gifts", deed),
        lambda db: chips.give(db, guild_id, giver, receiver, amount, deed, world.now()),
        lambda: world.books.add(guild_id, {giver.id: -amount, receiver.id: amount}),
        affordable,
    )


async def claim_daily(world, table):
    guild_id, person, now = table.state.guild_id, world.rng.choice(PEOPLE), world.now()
    await _send(
        world,
        ("daily claims", guild_id, person.id, now // 86_400),
        lambda db: chips.claim_daily(db, guild_id, person, now),
        lambda: world.books.add(guild_id, {person.id: DAILY_CHIPS}),
    )


async def correct(world, table):
    guild_id, (admin, member) = table.state.guild_id, world.rng.choices(PEOPLE, k=2)
    amount, affordable = _some_of(world, guild_id, member)
    deed, (order, sign) = world.rng.getrandbits(62), world.rng.choice([(chips.grant, 1), (chips.take, -1)])
    await _send(
        world,
        ("grants and takings", deed),
        lambda db: order(db, guild_id, admin, member, amount, deed, world.now()),
        lambda: world.books.add(guild_id, {member.id: sign * amount}),
        affordable if sign < 0 else amount > 0,
    )


async def start_season(world, table):
    guild_id, books = table.state.guild_id, world.books
    season = 2 + sum(key[:2] == ("seasons", guild_id) for key in books.done)

    def start_afresh():
        assert not books.has_chips_in_play(guild_id), "a season began during a hand"
        books.balances.update({(guild_id, person.id): STARTING_CHIPS for person in PEOPLE})

    await _send(
        world,
        ("seasons", guild_id, season),
        lambda db: seasons.start(db, guild_id, season, STARTING_CHIPS, PEOPLE[0], world.now()),
        start_afresh,
        not books.has_chips_in_play(guild_id),
    )


def _some_of(world, guild_id, person):
    """An amount, often at the very edge of their balance, and whether they can part with it."""
    held = world.books.balances[guild_id, person.id]
    amount = world.rng.choice([held // 2, held // 10, held // 10, 1, held, held + 1, 0, -5])
    return amount, 1 <= amount <= held


async def _send(world, key, deed, enter_in_books, legal=True):
    """Send a deed, sometimes twice. If the process dies first, it is sent again after the restart."""
    done = world.books.done

    async def once(in_doubt=False):
        predictable = not in_doubt and not world.disk.slow
        try:
            await deed(world.registry.services.db)
        except Killed:
            world.in_doubt.append(lambda: once(in_doubt=True))
            return
        except NotSaved:
            return
        except Refusal as refusal:
            assert not predictable or not legal or key in done, f"{key} was refused: {refusal.reason}"
            if not in_doubt or key in done or refusal.reason.key not in _DONE_BEFORE:
                return
        assert key not in done, f"{key} counted twice"
        assert legal or not predictable, f"{key} should have been refused"
        done.add(key)
        enter_in_books()
        world.tally[key[0]] += 1

    for _ in range(world.rng.choice([1, 1, 1, 2])):
        await once()
