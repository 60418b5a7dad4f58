"""One seeded world, played for some hands and then left to close by itself.

It plays the real tables, rules, ledger, SQL and `Database` in virtual time, with SQLite in memory and no
Discord. Half of its hands are Seotda. It leaves to chance the house rules, what people and hosts do and when,
their mistakes, gifts, refills and deletions of data, lost prompts, failing statements, and restarts or deaths
before or after any statement. Short phases, such as the blinds, get extra restarts. In a rush several people
act at once, and the commits that they share get extra faults and deaths.

One player is a selfish moderator, who often hosts, and who removes rivals, cuts pauses short, closes, changes
terms, voids, rejoins and deletes their data at moments when it would pay. The hosting limit is lowered to 1,
so that it is reached.

Separate models follow every commit, and a run fails unless all of this holds:

- Chips. Every member has what the model says, which it works out from each hand's public events without
  reading the database. No payment, the ttaeng bonus included, is more than a stack. The auditor behind
  `seotda-bot audit` finds nothing.
- Requests. A legal one is accepted unless the disk failed, an illegal one is refused, and a refusal changes
  nothing.
- Moves. Each saved move comes from a click, a departure, a computer, a turn that ran its whole time, or a
  choice made in advance.
- Fair play. Nobody who is present is folded except by themselves or their own clock. Only an admin voids a
  hand in which they have chips. The opening goes round, whoever comes and goes.
- Moves in advance. One is played once, lapses when its price changes, and until then changes nothing that
  others see.
- Deals. An automatic deal waits for the countdown and any pause, and takes in only those who played the last
  hand or have clicked since. No deal has a stake that the server forbids, or a player who has not accepted
  the terms.
- Seats. Only leaving, removal, a timeout or three missed hands costs a seat. A removed player plays their
  hand out and stays out until let back, even after a deletion. A locked table takes no newcomer, and nobody
  hosts too many.
- Comparisons. The cards reach the two players and nobody else, in views, messages, `/hands` and exports. A
  picture is checked by the cards that it is asked to draw.
- Deletions. The member's name is in no account or table afterwards, and they get no starting chips if they
  return.
- Restarts. Every table is as it was, down to the undealt cards, unless its last change was saved and never
  confirmed.
- Progress. A table that everyone ignores moves on, and the clocks alone end every hand.
"""

import asyncio
from hashlib import sha256
from unittest.mock import patch

from bot.table import seating
from tests.simulation import chip_actions, privacy_actions, selfish_player, waiting
from tests.simulation import table_actions as acts
from tests.simulation.expected_table import MOST_TABLES_OF_A_HOST
from tests.simulation.world import GUILD_OF_CHANNEL, World, moments_of
from tests.support.virtual_time import run_in_virtual_time

HANDS_IN_A_BATCH = 500
MOST_ACTS_IN_A_HAND = 500
"""On average. Play that needs more has stalled."""
CHANNELS = list(GUILD_OF_CHANNEL)


async def rush(world, table):
    """Several people act at once, perhaps just as a clock runs out, and their writes share commits."""
    if world.disk.slow:
        return
    if world.rng.random() < 0.3:
        deadlines = [deadline - world.now() for deadline in waiting.time_is_up_at(world, table)]
        await asyncio.sleep(min(deadlines, default=table.clock.seconds_to_deal or 0) - 0.0002)
    world.disk.slow = True
    channels = world.rng.choices([table.state.channel_id, *CHANNELS], k=6)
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
    rush: 40,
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
    with patch.object(seating, "MOST_TABLES_OF_A_HOST", MOST_TABLES_OF_A_HOST):
        return run_in_virtual_time(_play(seed, hands))


async def _play(seed, hands):
    world = World(seed)
    world.disk.reliable = False
    rng, audit_at = world.rng, world.rng.randrange(hands)
    for _ in range(MOST_ACTS_IN_A_HAND * hands):
        channel = rng.choice(CHANNELS)
        await _act(world, channel, IN_TURN)
        if world.disk.dead or _is_time_to_restart(world, channel):
            await world.restart()
        await privacy_actions.read_histories(world)
        if any(dealt.returned for dealt in world.books.hands.values()):
            world.books.check(world.disk.sqlite)  # Once the hand ends, an early return leaves no sign.
        if world.tally["hands"] >= hands:
            break
        if world.tally["hands"] >= audit_at:
            world.audit()
            audit_at = hands
    else:
        raise AssertionError("play has stalled")
    await _walk_away(world)
    world.audit()
    world.tally.update(world.disk.tally)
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
