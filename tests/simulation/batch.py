"""One seeded world, played for some hands and then left to close by itself."""

import asyncio
import logging
from contextlib import contextmanager
from hashlib import sha256
from unittest.mock import patch

from bot.table import seating
from tests.simulation import chip_actions, privacy_actions, selfish_player, waiting
from tests.simulation import table_actions as acts
from tests.simulation.expected_table import MOST_TABLES_OF_A_HOST
from tests.simulation.virtual_time import VirtualLoop
from tests.simulation.world import GUILD_OF_CHANNEL, World, moments_of

HANDS_IN_A_BATCH = 500
MOST_ACTS_IN_A_HAND = 500
"""On average. Play that needs more has stalled."""
CHANNELS = list(GUILD_OF_CHANNEL)


async def rush(world, table):
    """Several people act at once, perhaps just as a clock runs out, and their statements interleave."""
    if world.disk.slow:
        return
    if world.rng.random() < 0.3:
        deadlines = [deadline - world.now() for deadline in waiting.time_is_up_at(world, table)]
        await asyncio.sleep(min(deadlines, default=table.clock.seconds_to_deal or 0) - 0.0002)
    world.disk.slow = True
    channels = world.rng.choices([table.state.channel_id, world.rng.choice(CHANNELS)], k=4)
    await asyncio.gather(*(_act(world, channel, AT_ONCE) for channel in channels))
    world.disk.slow = False
    await asyncio.sleep(0.1)  # A timer may be half way through its own change.
    world.tally["rushes"] += 1


def _weighted(weights):
    return [act for act, weight in weights.items() for _ in range(weight)]


_ANY_TIME = {
    acts.join: 24,
    acts.leave: 6,
    acts.sit_out: 3,
    acts.come_back: 10,
    acts.remove_player: 2,
    acts.pause: 5,
    acts.lock: 1,
    acts.set_auto_deal: 1,
    acts.close: 1,
    rush: 6,
    chip_actions.give: 8,
    chip_actions.claim_daily: 3,
    chip_actions.refill: 6,
    chip_actions.correct: 3,
    chip_actions.start_season: 1,
    privacy_actions.delete_data: 2,
}
_IN_A_HAND = _ANY_TIME | {
    acts.withdraw_advance_move: 10,
    acts.void: 1,
    acts.close_and_void: 1,
    acts.lose_channel: 1,
}
IN_TURN = {
    True: _weighted(
        _IN_A_HAND
        | {
            acts.move: 1000,
            acts.move_in_advance: 150,
            acts.wrong_move: 20,
            waiting.wait_for_the_clock: 6,
            acts.delete_prompt: 2,
            acts.let_back: 5,
            selfish_player.act: 60,
        }
    ),
    False: _weighted(
        _ANY_TIME
        | {
            acts.deal: 300,
            waiting.wait_for_the_deal: 200,
            acts.show_cards: 50,
            chip_actions.ruin_or_rescue: 60,
            acts.change_rules: 40,
            acts.add_computer: 1,
            acts.remove_computer: 20,
            acts.let_back: 20,
            chip_actions.set_limits: 5,
            selfish_player.act: 80,
        }
    ),
}
"""By whether a hand is in play."""
AT_ONCE = {
    True: _weighted(_IN_A_HAND | {acts.double_click: 40, acts.move_in_advance: 20}),
    False: _weighted(_ANY_TIME | {acts.deal: 30, acts.show_cards: 5, acts.change_rules: 5}),
}


def run(seed, hands=HANDS_IN_A_BATCH):
    """A tally of what happened and a digest of the ledger. Raises if anything is amiss."""
    with (
        asyncio.Runner(loop_factory=VirtualLoop) as runner,
        patch("time.perf_counter", runner.get_loop().time),
        patch.object(seating, "MOST_TABLES_OF_A_HOST", MOST_TABLES_OF_A_HOST),
        _errors_logged() as errors,
    ):
        return runner.run(_play(seed, hands, errors))


async def _play(seed, hands, errors):
    world = World(seed)
    rng, audit_at = world.rng, world.rng.randrange(hands)
    for _ in range(MOST_ACTS_IN_A_HAND * hands):
        channel = rng.choice(CHANNELS)
        try:
            await _act(world, channel, IN_TURN)
            if world.disk.dead or _is_time_to_restart(world, channel):
                await world.restart()
            await privacy_actions.read_histories(world)
            if any(dealt.returned for dealt in world.books.hands.values()):
                world.books.check(world.disk.sqlite)  # Once the hand ends, an early return leaves no sign.
        finally:
            _raise_first(errors)  # It is the cause of whatever else went wrong.
        if world.tally["hands"] >= hands:
            break
        if world.tally["hands"] >= audit_at:
            world.audit()
            audit_at = hands
    else:
        raise AssertionError("play has stalled")
    await _walk_away(world)
    _raise_first(errors)
    world.audit()
    world.tally["disk faults"] = world.disk.faults - world.tally["kills"]
    ledger = world.disk.sqlite.execute("SELECT * FROM ledger").fetchall()
    world.disk.sqlite.close()
    return world.tally, sha256(repr(ledger).encode()).hexdigest()


async def _act(world, channel, choices):
    if table := world.registry.at(channel):
        await world.rng.choice(choices[table.playing])(world, table)
    else:
        await acts.open_table(world, channel)


def _is_time_to_restart(world, channel):
    """Far more often in a short phase, which would otherwise seldom see a restart."""
    chance, table = world.rng.random(), world.registry.at(channel)
    return chance < 0.0005 or (chance < 0.01 and table and moments_of(table))


async def _walk_away(world):
    """With nobody there, the clocks alone must end every hand and close every table."""
    world.disk.reliable = True
    await asyncio.sleep(6 * 3600)
    assert not world.open_tables() and not world.books.hands, "a table is stuck"
    await world.restart()
    await asyncio.sleep(1)
    (left,) = world.disk.sqlite.execute(
        "SELECT (SELECT count(*) FROM tables) + count(*) FROM hands WHERE status = 'open' OR practice"
    ).fetchone()
    assert not left, "a closed table or its hand is still saved"


def _raise_first(errors):
    if errors:
        cause = errors[0].exc_info
        raise AssertionError(errors[0].getMessage()) from (cause[1] if cause else None)


@contextmanager
def _errors_logged():
    errors, handler = [], logging.Handler(logging.ERROR)
    handler.emit = errors.append
    logging.root.addHandler(handler)
    try:
        yield errors
    finally:
        logging.root.removeHandler(handler)
