"""Nobody acts, and so a table must move on by itself. `ExpectedTable` checks that it is never too soon."""

import asyncio

from tests.simulation.expected_table import DEAL_SECONDS

IDLE_SECONDS = 600
_AFTER_A_FAULT = 10
"""The timer may be pausing after an earlier fault of the disk."""


def time_is_up_at(world, table):
    """For each seat that the table waits for and is timing."""
    expected = world.expected(table)
    turns = [seconds for seconds in map(expected.seconds_for, table.waiting()) if seconds]
    return [expected.timed_since + seconds for seconds in turns] if expected.timed_since else []


async def wait_for_the_clock(world, table):
    decision, faults, deadlines = table.decision, world.disk.faults, time_is_up_at(world, table)
    if len(deadlines) == len(table.waiting()):
        await asyncio.sleep(max(deadlines) - world.now() + 1)
        if table.decision == decision and (table.state.id, decision) in world.owed_a_turn:
            world.owed_a_turn.remove((table.state.id, decision))
            # The move may have been refused in a turn that had itself started again, and has yet to run out.
            for _ in range(2):
                if table.decision == decision:
                    await asyncio.sleep(table.state.setup.turn_seconds + 1)
            world.tally["turns started again"] += 1
    else:  # The prompt has not appeared, or a person who is alone has no clock. The table must close.
        await asyncio.sleep(max(world.expected(table).pause_ends - world.now(), 0) + IDLE_SECONDS + 5)
    await _require_progress(world, table, decision, faults)
    world.tally["timeouts"] += 1


async def wait_for_the_deal(world, table):
    expected, decision, faults = world.expected(table), table.decision, world.disk.faults
    pause_ends = expected.pause_ends
    paused = pause_ends - world.now()
    await asyncio.sleep(max(paused if world.rng.random() < 0.5 else 0, 0) + DEAL_SECONDS + 0.5)
    # A table does not hear that chips have come back from another, so it may still count someone as broke.
    ready = [seat for seat in expected.ready(by_itself=True) if expected.can_pay(seat) and not seat.broke]
    is_due = expected.deals_by_itself(ready) and pause_ends < world.now() - DEAL_SECONDS - 0.1
    if is_due and table.state.id not in world.unseen:
        await _require_progress(world, table, decision, faults)


async def _require_progress(world, table, decision, faults):
    def is_stuck():
        excused = world.disk.faults > faults or world.disk.dead
        return table.decision == decision and not table.state.closed and not excused

    if is_stuck():
        state = table.state
        await asyncio.sleep(_AFTER_A_FAULT)
        assert not is_stuck() or table.state != state, f"table {state.id} is stuck"
