"""What people do at a table, rightly and wrongly. As in the bot, each request starts with a click."""

import asyncio
from dataclasses import replace

from bot.computer import Level
from bot.games import seka
from bot.games.moves import LEAVE, TIME_OUT
from bot.store.db.connection import NotSaved, Session
from bot.store.economy import tombstones
from bot.table.roles import Role
from bot.ui.table.panel import panel_of
from tests.simulation import fair_play
from tests.simulation.expected_moves import price_to_stay
from tests.simulation.expected_table import MOST_TABLES_OF_A_HOST, hand_at
from tests.simulation.intents import OTHER, Intent
from tests.simulation.waiting import wait_for_the_clock
from tests.simulation.world import GUILD_OF_CHANNEL, PEOPLE, SELFISH
from tests.support.random_play import random_move, random_setup

JOKERS = [(), *map(seka.parse_cards, ("7C", "6S", "AH", "7C 6S", "AS AH"))]
"""Only a few sets, as the first hand with each has the whole deck scored."""


# Seats


async def open_table(world, channel):
    game = min("seotda", "seka", key=lambda name: world.tally[f"{name} hands"])
    host = SELFISH if world.rng.random() < 0.25 else world.rng.choice(PEOPLE)
    guild_id, setup = GUILD_OF_CHANNEL[channel], _any_setup(game, world.rng)
    may_host = world.hosts_beside(guild_id, channel).count(host.id) < MOST_TABLES_OF_A_HOST
    legal = may_host and world.books.allows(guild_id, setup)
    await world.attempt(world.registry.open(guild_id, channel, host, setup, "en"), legal=legal)
    for _ in range(world.rng.choice([1, 2, 3, 5, 8, 20])):
        if table := world.registry.at(channel):
            await join(world, table)


async def join(world, table, person=None):
    resting = [seat.person for seat in table.state.seats if seat.sitting_out]
    person = person or world.rng.choice(world.rng.choice([PEOPLE, resting or PEOPLE]))
    # Whoever has a seat may stop sitting out, even while all their chips are in play.
    legal = person.id in world.expected(table).sitting_out or None
    await _press(world, table, person, lambda: table.join(person), legal, Intent("join", person.id))


async def leave(world, table, person=None):
    person, playing = person or _someone_seated(world, table), table.playing
    if await _press(world, table, person, lambda: table.leave(person.id), True, Intent("leave", person.id)):
        world.tally["leavers during a hand"] += playing


async def sit_out(world, table):
    person = _someone_seated(world, table)
    intent = Intent("sit out", person.id)
    world.tally["sittings out"] += await _press(
        world, table, person, lambda: table.sit_out(person.id), True, intent
    )


async def come_back(world, table):
    await world.click(table, _someone_seated(world, table)._replace(language=world.rng.choice(["en", "ko"])))


async def deal(world, table):
    for seat in table.state.seats:
        if not seat.accepted and world.rng.random() < 0.8 and await world.click(table, seat.person):
            accepting = table.accept(seat.person.id, table.state.terms_version)
            await world.attempt(accepting, table, True, Intent("accept", seat.person.id))
    if not (table.state.closed or await press_deal(world, table, _someone_seated(world, table))):
        await join(world, table)


async def press_deal(world, table, person):
    decision, intent = table.decision, Intent("deal", person.id)
    return await _press(world, table, person, lambda: table.deal(person.id, decision), None, intent)


# Moves


async def move(world, table):
    if turn := _turn(world, table):
        person, options = turn
        _, action, amount = random_move(options, 0, world.rng)
        if "compare" in [option.action for option in options] and world.rng.random() < 0.4:
            action, amount = "compare", 0  # An even choice would make it rare.
        if await _move(world, table, person, table.decision, action, amount, legal=True):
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
    right = {"person": person, "decision": table.decision, "action": option.action}
    right["amount"] = option.amounts.start if option.amounts else 0
    offered = [option.action for option in options]
    mistakes = [
        {"decision": table.decision - rng.choice([1, 2, 1_000_000])},
        {"person": rng.choice([other for other in PEOPLE if other.id not in waiting])},
        {"action": rng.choice([name for name in ("check", "call", "reveal", "?") if name not in offered])},
        {"action": rng.choice([LEAVE, TIME_OUT]), "amount": 0},
        {"amount": rng.choice([-1, 10**40, option.amounts.stop if option.amounts else 1])},
    ]
    await _move(world, table, **right | rng.choice(mistakes), legal=False)
    world.tally["stale or illegal moves"] += 1


async def double_click(world, table):
    if not (turn := _turn(world, table)):
        return
    person, options = turn
    _, action, amount = random_move(options, 0, world.rng)
    clicks = [_move(world, table, person, table.decision, action, amount) for _ in range(2)]
    assert sum(await asyncio.gather(*clicks)) <= 1, "one button counted twice"


async def move_in_advance(world, table):
    """Auto-fold or Auto-call, sometimes at a price that is not the present one, or from an old panel."""
    rng, moves = world.rng, world.expected(table).moves
    seat = rng.choice([*moves.hand.live, rng.randrange(len(table.state.players))])
    player, right_price = table.state.players[seat], price_to_stay(table.state.setup.game, moves.hand, seat)
    price = rng.choice([None, right_price, right_price, right_price, (right_price or 0) + 1])
    cards_id = table.cards_id if rng.random() < 0.95 else f"{table.state.hand_id}.{moves.hand.dealings - 1}"
    legal = cards_id == table.cards_id and moves.holds(seat, price)
    if player.computer or not await world.click(table, player.person):
        return
    user_id, is_secret = player.person.id, seat not in moves.hand.pending and not world.disk.slow
    before = is_secret and _as_others_see_it(world, table, seat)
    request = table.move_in_advance(user_id, cards_id, price)
    await world.attempt(request, table, legal, Intent("advance", user_id, price))
    assert not is_secret or _as_others_see_it(world, table, seat) == before, (
        "a move in advance was given away"
    )
    if rng.random() < 0.1 and table.playing:
        await withdraw_advance_move(world, table)


async def withdraw_advance_move(world, table):
    chosen = world.expected(table).moves.in_advance
    seat = world.rng.choice([*chosen, *chosen, world.rng.randrange(len(table.state.players))])
    player, legal = table.state.players[seat], seat in chosen
    if player.computer or not await world.click(table, player.person):
        return
    user_id, before = player.person.id, _as_others_see_it(world, table, seat)
    if await world.attempt(table.withdraw_advance_move(user_id), table, legal, Intent("withdraw", user_id)):
        world.tally["moves withdrawn"] += 1
    assert world.disk.slow or _as_others_see_it(world, table, seat) == before, "a withdrawal was given away"


async def show_cards(world, table):
    """Only someone who won by folds may, and only once."""
    if not (hand := hand_at(table)):
        return
    seat, decision = world.rng.choice([*hand.live, *hand.live, 0]), table.decision
    person, has_shown = table.state.players[seat].person, hand.result.shown
    legal = hand.live == (seat,) and seat not in hand.leavers and not has_shown
    if person.id > 0:  # Neither a computer, nor someone whose data has been deleted.
        intent = Intent("show", person.id)
        shown = await _press(
            world, table, person, lambda: table.show_cards(person.id, decision), legal, intent
        )
        world.tally["hands shown after a win by folds"] += shown


# The host


async def change_rules(world, table, setup=None):
    setup = setup or _any_setup(table.state.setup.game.name, world.rng)
    await _as_host(world, table, lambda user_id: table.change_setup(user_id, lambda _: setup))


async def add_computer(world, table):
    await _as_host(world, table, lambda user_id: table.add_computer(user_id, Level.EASY, "Computer"))


async def remove_computer(world, table):
    await _as_host(world, table, table.remove_computer)


async def remove_player(world, table, person=None):
    guest = (person or _someone_seated(world, table)).id
    legal = guest != table.state.host_id and guest not in world.expected(table).removed
    intent, in_hand = Intent("remove", guest), table.still_in(guest)
    removed = await _as_host(world, table, lambda user_id: table.remove_player(user_id, guest), legal, intent)
    world.tally["removals"] += removed
    world.tally["removals that waited for the hand"] += removed and in_hand


async def let_back(world, table):
    """The host's menu names someone who has deleted their data by their mark."""
    if not (removed := sorted(world.expected(table).removed)):
        return
    guest = world.rng.choice(removed)
    who, intent = str(guest), Intent("let back", guest)
    if not table.state.has_removed(guest):
        who = tombstones.mark_of(Session(world.disk.sqlite), table.state.guild_id, guest).hex()
    is_back = await _as_host(world, table, lambda user_id: table.let_back(user_id, who), True, intent)
    world.tally["players let back"] += is_back


async def pause(world, table, seconds=None):
    if seconds is None:
        (seconds,) = world.rng.choices([0, 5, 20, 60, 300, 10**6], [8, 4, 8, 4, 1, 0.2])
    intent = Intent("pause", value=seconds)
    ends, until = table.state.paused_until, world.now() + min(seconds, 3600)
    legal = not (table.playing and ends is not None and (not seconds or until < ends))
    paused = await _as_host(world, table, lambda user_id: table.pause(user_id, seconds), legal, intent)
    world.tally["pauses"] += paused and seconds > 0


async def lock(world, table):
    intent = Intent("lock", value=not table.state.locked and world.rng.random() < 0.3)
    await _as_host(world, table, lambda user_id: table.set_locked(user_id, intent.value), True, intent)


async def set_auto_deal(world, table):
    intent = Intent("auto deal", value=world.rng.random() < 0.7)
    await _as_host(world, table, lambda user_id: table.set_auto_deal(user_id, intent.value), True, intent)


async def close(world, table):
    await _as_host(world, table, table.close, legal=True)


# Admins and Discord


async def void(world, table):
    await world.attempt(table.void("admin"), table, table.playing, Intent("void", value=Role.ADMIN))


async def close_and_void(world, table, person=None, role=None):
    """`/table close void`, during a hand."""
    person, role = person or world.rng.choice(PEOPLE), role or world.rng.choice(list(Role))
    legal, intent = fair_play.may_void(table.state, person.id, role), Intent("void", person.id, role)
    await _press(world, table, person, lambda: table.close(person.id, role, void=True), legal, intent)


async def lose_channel(world, table):
    await world.attempt(table.abandon("unreachable"), table, True, Intent("lose channel"))


async def delete_prompt(world, table):
    table.prompt_unreachable()
    world.expected(table).timed_since = None
    world.show_soon(table)
    world.show_prompts()


async def _press(world, table, person, request, legal=None, intent=OTHER):
    return await world.click(table, person) and await world.attempt(request(), table, legal, intent)


async def _as_host(world, table, request, legal=None, intent=OTHER):
    """Now and then it is a guest who tries."""
    host = table.state.seat_of(table.state.host_id).person
    person = host if world.rng.random() < 0.9 else _someone_seated(world, table)
    return await _press(world, table, person, lambda: request(person.id), person == host and legal, intent)


async def _move(world, table, person, decision, action, amount, legal=None):
    async def request():
        try:
            await table.move(person.id, decision, action, amount)
        except NotSaved:
            world.owed_a_turn.add((table.state.id, decision))
            raise

    return await _press(world, table, person, request, legal, Intent("move", person.id, (action, amount)))


def _as_others_see_it(world, table, seat):
    """A redraw of the public message would give a secret away, even if it showed the same."""
    neighbour = table.state.players[seat - 1].person.id
    return world.redraws[table.state.id], table.view(), panel_of(table, neighbour)


def _any_setup(game_name, rng):
    while (setup := random_setup(rng)).game.name != game_name:
        pass
    setup = replace(setup, turn_seconds=rng.choice([15, 60, 300]))
    if game_name == "seka":
        return setup.with_rules(
            jokers=rng.choice([each for each in JOKERS if {*each} <= {*setup.rules.pack}])
        )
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
