"""What people do at a table, rightly and wrongly."""

import asyncio
from dataclasses import replace

from bot.computer import Level
from bot.games import seka
from bot.store.db.connection import NotSaved
from bot.table.clock import IDLE_SECONDS
from tests.simulation.world import GUILD_OF_CHANNEL, PEOPLE, hand_at
from tests.support.random_play import random_move, random_setup

JOKERS = [(), *map(seka.parse_cards, ("7C", "6S", "AH", "7C 6S", "AS AH"))]
"""Only a few sets, as the first hand with each has the whole deck scored."""


async def open_table(world, channel):
    setup = _any_setup(world.rng)
    opening = world.registry.open(GUILD_OF_CHANNEL[channel], channel, world.rng.choice(PEOPLE), setup, "en")
    await world.attempt(opening, legal=True)
    for _ in range(world.rng.choice([1, 2, 3, 5, 8, 20])):
        if table := world.registry.at(channel):
            await join(world, table)


async def join(world, table):
    await world.attempt(table.join(world.rng.choice(PEOPLE)), table)


async def leave(world, table):
    playing = table.playing
    if await world.attempt(table.leave(_someone_seated(world, table).id), table, legal=True):
        world.tally["leavers during a hand"] += playing


async def deal(world, table):
    for seat in table.state.seats:
        if not seat.accepted and world.rng.random() < 0.8:
            await world.attempt(table.accept(seat.person.id, table.state.revision), table, legal=True)
    if table.state.closed:
        return
    if not await world.attempt(table.deal(_someone_seated(world, table).id, table.decision), table):
        await join(world, table)


async def move(world, table):
    if turn := _turn(world, table):
        person, options = turn
        _, action, amount = random_move(options, 0, world.rng)
        if await world.attempt(
            _click(world, table, person, table.decision, action, amount), table, legal=True
        ):
            world.tally["moves"] += 1
        elif table.playing and not world.disk.dead and world.rng.random() < 0.3:
            await wait_for_the_clock(world, table)
    else:
        await wait_for_the_clock(world, table)


async def wrong_move(world, table):
    """A stale button, someone else's turn, a move that is not on offer, or an amount out of range."""
    if not (turn := _turn(world, table)):
        return
    (person, options), rng = turn, world.rng
    option, waiting = rng.choice(options), [seat.person.id for seat in table.waiting()]
    right = {"user_id": person.id, "decision": table.decision, "action": option.action}
    right["amount"] = option.amounts.start if option.amounts else 0
    offered = [option.action for option in options]
    mistakes = [
        {"decision": table.decision - rng.choice([1, 2, 1_000_000])},
        {"user_id": rng.choice([other.id for other in PEOPLE if other.id not in waiting])},
        {"action": rng.choice([name for name in ("check", "call", "reveal", "?") if name not in offered])},
        {"amount": rng.choice([-1, 10**40, option.amounts.stop if option.amounts else 1])},
    ]
    await world.attempt(table.move(**right | rng.choice(mistakes)), table, legal=False)
    world.tally["stale or illegal moves"] += 1


async def double_click(world, table):
    if not (turn := _turn(world, table)):
        return
    person, options = turn
    _, action, amount = random_move(options, 0, world.rng)
    clicks = [world.attempt(_click(world, table, person, table.decision, action, amount)) for _ in range(2)]
    assert sum(await asyncio.gather(*clicks)) <= 1, "one button counted twice"


async def wait_for_the_clock(world, table):
    """Nobody acts, and so the table must move on by itself."""
    decision, faults = table.decision, world.disk.faults
    if table.state.id in world.unseen:
        await asyncio.sleep(IDLE_SECONDS + max(table.state.setup.turn_seconds, 1) + 1)
    else:
        await asyncio.sleep(max(map(table.clock.deadline, table.waiting())) - world.now() + 1)
        if table.decision == decision and (table.state.id, decision) in world.owed_a_turn:
            world.owed_a_turn.remove((table.state.id, decision))
            await asyncio.sleep(table.state.setup.turn_seconds)
            world.tally["turns started again"] += 1
    excused = world.disk.faults > faults or world.disk.dead or table.state.id in world.unseen
    if table.decision == decision and not excused:
        await asyncio.sleep(10)  # It may be pausing after an earlier fault of the disk.
        assert table.decision != decision or world.disk.faults > faults, f"table {table.state.id} is stuck"
    world.tally["timeouts"] += 1


async def come_back(world, table):
    person = _someone_seated(world, table)
    await world.attempt(
        table.refresh_player(person._replace(language=world.rng.choice(["en", "ko"]))), table, legal=True
    )


async def change_rules(world, table):
    while (setup := _any_setup(world.rng)).game is not table.state.setup.game:
        pass
    await world.attempt(table.change_setup(table.state.host_id, lambda _: setup), table)


async def add_computer(world, table):
    await world.attempt(table.add_computer(table.state.host_id, Level.EASY, "Computer"), table)


async def remove_computer(world, table):
    await world.attempt(table.remove_computer(table.state.host_id), table)


async def close(world, table):
    await world.attempt(table.close(table.state.host_id), table, legal=True)


async def void(world, table):
    await world.attempt(table.void("admin"), table, legal=table.playing)


async def lose_channel(world, table):
    await world.attempt(table.abandon("unreachable"), table, legal=True)


async def delete_prompt(world, table):
    table.prompt_unreachable()
    world.changed(table)


async def _click(world, table, person, decision, action, amount):
    try:
        await table.move(person.id, decision, action, amount)
    except NotSaved:
        world.owed_a_turn.add((table.state.id, decision))
        raise


def _any_setup(rng):
    setup = replace(random_setup(rng), turn_seconds=rng.choice([15, 60, 300]))
    if setup.game.name == "seka":
        return setup.with_rules(jokers=rng.choice(JOKERS))
    return setup


def _someone_seated(world, table):
    return world.rng.choice([seat.person for seat in table.state.seats if not seat.computer])


def _turn(world, table):
    """A person whom the table waits for, and their legal moves."""
    people = [seat.person for seat in table.waiting() if not seat.computer]
    if not people:
        return None
    person = world.rng.choice(people)
    return person, hand_at(table).pending[table.state.seat_number(person.id)]
