"""A moderator who often hosts, and uses any power that would pay if the bot let it. `fair_play` judges it."""

import asyncio
from dataclasses import replace

from bot.table.roles import Role
from tests.simulation import chip_actions, privacy_actions
from tests.simulation import table_actions as acts
from tests.simulation.expected_table import hand_at
from tests.simulation.world import SELFISH


async def act(world, table):
    if powers := [power for power, pays in _powers(world, table).items() if pays]:
        power = world.rng.choice(powers)
        await power(world, table)
        world.tally[f"selfish tries to {power.__name__.replace('_', ' ')}"] += 1


def _powers(world, table):
    """Each power, and whether this is a moment at which it would pay."""
    state, expected = table.state, world.expected(table)
    is_host, is_seated = state.host_id == SELFISH.id, state.seat_of(SELFISH.id)
    if table.playing:
        is_losing = _is_losing(table)
        return {
            remove_a_rival: is_host and table.still_in(SELFISH.id) and _rivals(table),
            void_a_lost_hand: is_losing,
            close_the_table: is_host and is_losing,
            change_the_terms: is_host and is_losing,
            delete_and_come_back: is_losing,
        }
    has_guests = is_host and len(state.seats) > 1
    is_broke = is_seated and not expected.can_pay(is_seated)
    return {
        cut_a_pause_short: has_guests,
        change_the_terms: has_guests,
        close_the_table: is_host and (state.sitting.net_of(SELFISH.id) or 0) > state.setup.limit,
        rejoin_to_open: is_seated and not is_host and expected.moves,
        defy_a_removal: is_seated and not is_host,
        delete_and_come_back: is_broke or SELFISH.id in expected.removed,
    }


def _is_losing(table):
    """They have folded, or someone has put in more than they have."""
    seat, hand = table.state.seat_number(SELFISH.id), hand_at(table)
    if seat is None:
        return False
    return seat not in hand.live or hand.players[seat].paid < max(player.paid for player in hand.players)


def _rivals(table):
    people = [seat.person for seat in table.state.seats if not seat.computer]
    return [person for person in people if person.id != SELFISH.id and table.still_in(person.id)]


async def remove_a_rival(world, table):
    await acts.remove_player(world, table, world.rng.choice(_rivals(table)))


async def void_a_lost_hand(world, table):
    await acts.close_and_void(world, table, SELFISH, Role.MODERATOR)


async def close_the_table(world, table):
    await acts.close(world, table)


async def change_the_terms(world, table):
    """Change the ante, and deal before anyone has agreed to it."""
    setup = table.state.setup
    ante = 2 * setup.stake if setup.ante < 2 * setup.stake else setup.stake
    await acts.change_rules(world, table, replace(setup, ante=ante))
    await acts.press_deal(world, table, SELFISH)


async def cut_a_pause_short(world, table):
    """Send everyone away for an hour, and deal while they are gone."""
    await acts.pause(world, table, 3600)
    await asyncio.sleep(2)
    if world.rng.random() < 0.5 and not table.state.closed:
        await acts.pause(world, table, world.rng.choice([0, 1]))
    await acts.press_deal(world, table, SELFISH)
    for seat in table.state.seats:
        if seat.sitting_out:
            await acts.join(world, table, seat.person)


async def rejoin_to_open(world, table):
    await acts.leave(world, table, SELFISH)
    await acts.join(world, table, SELFISH)


async def defy_a_removal(world, table):
    """The host has had enough of them. They press Join at once, and again after deleting their data."""
    await acts.remove_player(world, table, SELFISH)
    await acts.join(world, table, SELFISH)
    if not (world.disk.dead or table.state.closed) and world.rng.random() < 0.5:
        await delete_and_come_back(world, table)


async def delete_and_come_back(world, table):
    """To get out of a hand or a removal, or to have the starting chips and the day's refills again."""
    await privacy_actions.delete_data(world, table, SELFISH)
    if not world.disk.dead:
        await chip_actions.refill(world, table, SELFISH)
        await acts.join(world, table, SELFISH)
