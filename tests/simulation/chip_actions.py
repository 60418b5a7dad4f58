"""Chips that move outside hands, whatever is going on at the tables."""

from bot.i18n import Refusal
from bot.store import guilds
from bot.store.db.connection import NotSaved
from bot.store.economy import chips, refills, seasons
from tests.simulation.expected_balances import DAILY_CHIPS, STARTING_CHIPS
from tests.simulation.world import PEOPLE
from tests.support.disk import Killed

_DAY = 86_400


async def give(world, table):
    guild_id, (giver, receiver), now = table.state.guild_id, world.rng.sample(PEOPLE, 2), world.now()
    amount, affordable = _some_of(world, guild_id, giver)
    interaction_id = world.rng.getrandbits(62)

    def enter_in_books():
        world.books.add(guild_id, {giver.id: -amount, receiver.id: amount})
        world.books.gave_on.add(((guild_id, giver.id), now // _DAY))
        world.books.received[(guild_id, receiver.id), now // _DAY] += amount

    await _send(
        world,
        ("gifts", interaction_id),
        lambda db: db.write(chips.give, guild_id, giver, receiver, amount, interaction_id, now),
        enter_in_books,
        affordable and world.books.may_receive((guild_id, receiver.id), now // _DAY, amount),
    )
    await _chips_arrived(world, guild_id, receiver)


async def claim_daily(world, table):
    guild_id, person, now = table.state.guild_id, world.rng.choice(PEOPLE), world.now()
    await _send(
        world,
        ("daily claims", guild_id, person.id, now // _DAY),
        lambda db: db.write(chips.claim_daily, guild_id, person, now),
        lambda: world.books.add(guild_id, {person.id: DAILY_CHIPS}),
    )
    await _chips_arrived(world, guild_id, person, clicked_at=table)


async def refill(world, table, person=None):
    """Mostly for someone who has few chips in hand, though they may have more in play."""
    guild_id, books, now = table.state.guild_id, world.books, world.now()
    person = person or min(world.rng.sample(PEOPLE, 6), key=lambda each: books.balances[guild_id, each.id])
    member, day = (guild_id, person.id), now // _DAY
    for _ in range(world.rng.choice([1, 1, 1, 2])):
        if await world.attempt(
            world.db.write(refills.claim, guild_id, person, now),
            legal=books.may_refill(member, day),
            when_saved=lambda: books.refill(member, day),
        ):
            world.tally["refills"] += 1
            await _chips_arrived(world, guild_id, person, clicked_at=table)


async def correct(world, table):
    guild_id, member = table.state.guild_id, world.rng.choice(PEOPLE)
    amount, affordable = _some_of(world, guild_id, member)
    if world.rng.random() < 0.5:
        await _correct(world, guild_id, member, chips.grant, amount, amount > 0)
    else:
        await _correct(world, guild_id, member, chips.take, amount, affordable)


async def ruin_or_rescue(world, table):
    """Make a player miss a hand, or give chips to one who missed it and has not clicked since."""
    guild_id, present = table.state.guild_id, world.expected(table).present
    people = [seat.person for seat in table.state.seats if not seat.computer]
    if absent := [person for person in people if person.id not in present]:
        await _correct(world, guild_id, world.rng.choice(absent), chips.grant, STARTING_CHIPS, True)
    elif len(people) > 2:
        held = world.books.balances[guild_id, people[-1].id]
        await _correct(world, guild_id, people[-1], chips.take, held, held > 0)


async def start_season(world, table):
    guild_id, books, admin = table.state.guild_id, world.books, PEOPLE[0]
    season = 2 + sum(key[:2] == ("seasons", guild_id) for key in books.done)

    def enter_in_books():
        books.open_accounts(guild_id, [admin.id])
        books.start_season(guild_id)

    await _send(
        world,
        ("seasons", guild_id, season),
        lambda db: db.write(seasons.start, guild_id, season, STARTING_CHIPS, admin, world.now()),
        enter_in_books,
        not books.has_chips_in_play(guild_id),
    )


async def set_limits(world, table):
    """An admin sets the smallest stake, which a table may then be under, and the day's cap on gifts."""
    guild_id, books = table.state.guild_id, world.books
    least, cap = world.rng.choice([1, 1, 1, 5, 100]), world.rng.choice([None, 3_000])

    def enter_in_books():
        books.least_stake[guild_id], books.gift_cap[guild_id] = least, cap

    async def tell_the_tables():
        for each in world.registry.in_guild(guild_id):
            while not (world.disk.dead or await world.attempt(each.refresh_seats(), legal=True)):
                pass
            world.tally["tables left with a forbidden stake"] += not books.allows(guild_id, each.state.setup)
        if world.disk.dead:
            world.in_doubt.append(tell_the_tables)

    change = world.db.write(guilds.change, guild_id, least_stake=least, gift_cap=cap)
    await world.attempt(change, legal=True, when_saved=enter_in_books)
    await tell_the_tables()


def _some_of(world, guild_id, person):
    """An amount, often at the very edge of their balance, and whether they can part with it."""
    held = world.books.balances[guild_id, person.id]
    amount = world.rng.choice([held // 2, held // 10, held // 10, 1, held, held + 1, 0, -5])
    return amount, 1 <= amount <= held


async def _correct(world, guild_id, member, order, amount, legal):
    admin, interaction_id = world.rng.choice(PEOPLE), world.rng.getrandbits(62)
    change = amount if order is chips.grant else -amount
    await _send(
        world,
        ("grants and takings", interaction_id),
        lambda db: db.write(order, guild_id, admin, member, amount, interaction_id, world.now()),
        lambda: world.books.add(guild_id, {admin.id: 0} | {member.id: change}),
        legal,
    )
    await _chips_arrived(world, guild_id, member)


async def _chips_arrived(world, guild_id, person, clicked_at=None):
    """As the bot does, tell each table where they sit without chips."""
    for table in world.registry.in_guild(guild_id):
        if (seat := table.state.seat_of(person.id)) and seat.broke and not world.disk.dead:
            if table is clicked_at:
                await world.click(table, seat.person)
            await world.attempt(table.refresh_seats(), legal=True)


async def _send(world, key, request, enter_in_books, legal=True):
    """Send a request, sometimes twice. If the process dies first, it is sent again after the restart."""
    done = world.books.done

    async def once(in_doubt=False):
        predictable = not in_doubt and not world.disk.slow

        def saved():
            assert key not in done, f"{key} counted twice"
            assert legal or not predictable, f"{key} should have been refused"
            done.add(key)
            enter_in_books()
            world.tally[key[0]] += 1

        try:
            with world.acting(when_saved=saved):
                await request(world.db)
        except Killed:
            world.in_doubt.append(lambda: once(in_doubt=True))
        except NotSaved:
            pass
        except Refusal as refusal:
            assert not predictable or not legal or key in done, f"{key} was refused: {refusal.reason}"

    for _ in range(world.rng.choice([1, 1, 1, 2])):
        await once()
