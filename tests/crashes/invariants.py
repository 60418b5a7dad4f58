"""What must hold after a kill and after the restart. Each function yields what does not."""

import re
import sqlite3
from collections import Counter
from contextlib import closing

from bot.games.moves import LEAVE
from bot.store.economy.audit import audit
from tests.crashes import messages
from tests.crashes.messages import cards_in, hand_number, is_prompt, is_reveal
from tests.crashes.players import AdvanceClick, Click
from tests.simulation.expected_balances import REFILL_CHIPS, REFILLS_IN_A_DAY
from tests.simulation.expected_moves import may_bet, price_to_stay
from tests.support.asking import asked
from tests.support.stand_in.rest import TOKEN

_CARD = re.compile(r"\b(10|[1-9])[GARPQ]\b|\b(10|[6-9JQKA])([CDHS]\b|[♣♦♥♠])|Hwatu\(|French\(")
_DECISIONS_IN_A_HAND = 1_000_000

# What the dead process saved, against what it told Discord


def moves_are_kept(table, saved):
    moves = {each.number: each.moves for each in saved.hands}
    shown = {hand_number(each) for member in table.members for each in member.dms}
    shown |= set(map(hand_number, table.channel.messages))
    for number in (shown | table.clicks.keys()) - moves.keys() - {None}:
        yield f"hand {number} was shown, and is lost"
    for number, kept in moves.items():
        clicks = table.clicks[number]
        confirmed = [click.move for click in clicks if isinstance(click, Click) and click.confirmed]
        if not _is_within(confirmed, kept):
            yield f"hand {number} has lost a confirmed move: {confirmed} became {kept}"
        for member in table.members:
            theirs = [move for move in kept if move[0] == member.id and move[1] != LEAVE]
            if not _is_within(theirs, clicks, _asks_for):
                yield f"hand {number} has a move that nobody made, or one made twice: {theirs}"
    left = Counter(user_id for kept in moves.values() for user_id, action, _ in kept if action == LEAVE)
    for user_id in left - table.departures:
        yield f"user {user_id} left a hand without asking to"


def moves_in_advance_are_kept(table, saved):
    if not (playing := saved.playing):
        return
    kept = {playing.users[seat]: price for seat, price in saved.table.advance_moves}
    clicks = [click for click in table.clicks[playing.number] if isinstance(click, AdvanceClick)]
    for user_id, price in kept.items():
        theirs = [c.price for c in clicks if (c.user_id, c.dealings) == (user_id, playing.hand.dealings)]
        if not any(price == most or (None not in (price, most) and price <= most) for most in theirs):
            yield f"hand {playing.number} has a move in advance that nobody chose"
    for click in {click.user_id: click for click in clicks}.values():
        if (
            click.confirmed
            and _still_holds(click, playing, table)
            and kept.get(click.user_id, "") != click.price
        ):
            yield f"hand {playing.number} has lost a confirmed move in advance"


def seats_and_pause_are_kept(table, saved):
    if not (state := saved.table):
        return
    playing = saved.playing
    for user_id in table.gone:
        seat = playing.users.index(user_id) if playing and user_id in playing.users else None
        if state.seat_of(user_id) or (seat is not None and seat not in playing.hand.leavers):
            yield f"user {user_id} is back at table {state.id} after a confirmed departure"
    for user_id in table.removed:
        if state.seat_of(user_id) and not (playing and user_id in playing.users):
            yield f"user {user_id} was removed, and has a seat at table {state.id} with no hand to play out"
    if not all(map(state.has_removed, table.removed)):
        yield f"table {state.id} has forgotten a removal"
    if any(map(state.has_removed, table.let_back)):
        yield f"table {state.id} has forgotten that a player was let back"
    if table.paused and state.paused_until is None:
        yield f"table {state.id} has lost its pause"


# What Discord shows once the new process has caught up


def all_is_delivered(table, saved, started_at):
    """Yields until then."""
    reveals = Counter(map(hand_number, filter(is_reveal, table.channel.messages)))
    for each in saved.hands:
        if each.status == "done" and reveals[each.number] != 1:
            yield f"hand {each.number} has {reveals[each.number]} reveals"
    if saved.playing:
        yield from _hand_goes_on(table, saved.playing, started_at)
    elif saved.table and saved.table.hand_id:
        yield from _next_hand_is_dealt(table, saved.table)


def strays_are_few(table, known):
    """A follow-up has no nonce, so a kill between sending a prompt and saving its id leaves a stray one.

    `known` is the ids of those that earlier kills left.
    """
    if len(new := stray_prompts(table) - known) > 1:
        yield f"one kill left {len(new)} stray prompts in server {table.channel.guild_id}"


def cards_are_the_same(table, saved):
    """No DM, from before the kill or after it, shows a card that the saved hand did not show its owner."""
    for each in saved.hands:
        for member in table.members:
            dms = [dm for dm in member.dms if hand_number(dm) == each.number]
            events = each.private_events(member.id)
            if len(dms) > len(events):
                yield f"{member.name} has a DM too many for hand {each.number}"
            allowed = {card for event in events for card in event.cards}
            if any(cards_in(dm, table.setup.rules.pack) - allowed for dm in dms):
                yield f"{member.name} was sent other cards than hand {each.number} has"


def panel_is_the_same(table, saved, member, panel):
    playing = saved.playing
    seat = playing.users.index(member.id)
    cards = {card for each in (seat, *playing.hand.seen.get(seat, ())) for card in playing.hand.cards[each]}
    if cards_in(panel, table.setup.rules.pack) != cards:
        yield f"hand {playing.number} has other cards"
    if ("When your turn comes" in panel.content) != (seat in dict(saved.table.advance_moves)):
        yield f"the panel of {member.name} is wrong about a move in advance in hand {playing.number}"


def chips_add_up(tables, database):
    """Each member has the starting chips, their refills, and the gains that the channel was shown."""
    with closing(sqlite3.connect(database)) as connection:
        yield from audit(connection)
        chips = dict(
            connection.execute("SELECT owner_id, balance + in_play FROM accounts WHERE kind = 'member'")
        )
    for table in tables:
        gains = Counter()
        for reveal in filter(is_reveal, table.channel.messages):
            gains.update(messages.gains_in(reveal))
        for member in table.members:
            paid, unanswered = refills_of(table, member)
            refills = range(paid, min(paid + unanswered, REFILLS_IN_A_DAY) + 1)
            due = [table.starting_chips + gains[member.name] + count * REFILL_CHIPS for count in refills]
            if (has := chips.get(member.id, table.starting_chips)) not in due:
                yield f"{member.name} of server {table.channel.guild_id} has {has} chips, and not {due}"


def log_is_clean(log):
    for line in log.splitlines():
        if TOKEN in line or "simcord_interaction" in line or _CARD.search(line) or " ERROR " in line:
            yield f"the log has: {line}"


def holders(table, playing):
    """Those who have cards, and are still in the hand and at the table, each with their cards."""
    members, cards = {member.id: member for member in table.members}, playing.hand.cards
    staying = sorted(set(playing.hand.live) - playing.hand.leavers)
    return [(members[playing.users[seat]], set(cards[seat])) for seat in staying if cards[seat]]


def stray_prompts(table):
    live = None if table.gone_home else messages.current(table.channel)
    return {each.id for each in table.channel.messages if is_prompt(each) and each is not live}


def refills_of(table, member):
    """How many were confirmed, and how many requests were never answered."""
    answers = [messages.answer_to(table.channel, each) for each in table.refills[member.id]]
    return sum("You got a refill" in each.content for each in filter(None, answers)), answers.count(None)


def _hand_goes_on(table, playing, started_at):
    waiting = {playing.users[seat] for seat in playing.hand.pending}
    prompts = [each for each in table.channel.messages if is_prompt(each)]
    fresh = [
        each
        for each in prompts
        if hand_number(each) == playing.number
        and int(re.search(r"<t:(\d+):R>", each.content)[1]) >= int(started_at + table.setup.turn_seconds)
    ]
    if not fresh:
        yield f"hand {playing.number} has no prompt with a fresh clock"
    elif {member.id for member in asked(fresh[-1], table.members)} != waiting:
        yield f"the prompt of hand {playing.number} asks the wrong player"
    for member, cards in holders(table, playing):
        dms = [dm for dm in member.dms if hand_number(dm) == playing.number]
        if not any(cards <= cards_in(dm, table.setup.rules.pack) for dm in dms):
            yield f"{member.name} has no DM for hand {playing.number}"


def _next_hand_is_dealt(table, state):
    """By itself, and only to those who played the last hand or clicked since. Or the pause goes on."""
    if not (live := messages.current(table.channel)):
        yield f"table {state.id} has no message with buttons"
        return
    has_dealt, is_paused = hand_number(live) != state.hand_number, table.paused or "paused" in live.content
    present = [seat for seat in state.seats if seat.active and not seat.sitting_out]
    can_pay = {seat.person.name for seat in present if not seat.broke}
    if has_dealt:
        dealt_in = set(re.findall(r"(player\d+)[*~]* · stack", live.content))
        if table.paused or not can_pay <= dealt_in <= {seat.person.name for seat in present}:
            yield f"hand {hand_number(live)} should not have been dealt to {dealt_in}"
    elif table.paused and "paused" not in live.content:
        yield f"table {state.id} does not say that it is paused"
    elif len(can_pay) > 1 and not is_paused:
        yield f"table {state.id} has not dealt by itself"


def _asks_for(click, move):
    user_id, action, _ = move
    if isinstance(click, Click):
        return click.move == move
    stays = ("call", "match", "reveal", "all-in") if click.price else ("check",)
    stays += () if click.confirmed else ("check",)
    return click.user_id == user_id and action in (("check", "die", "fold") if click.price is None else stays)


def _still_holds(click, playing, table):
    """Whether nothing since the click can have played it or made it lapse."""
    seat, decision = playing.users.index(click.user_id), click.decision % _DECISIONS_IN_A_HAND
    return all(
        hand.dealings == click.dealings
        and may_bet(hand, seat)
        and seat not in hand.pending
        and click.price in (None, price_to_stay(table.setup.game, hand, seat))
        for hand in playing.course
        if hand.decision >= decision
    )


def _is_within(part, whole, matches=lambda one, other: one == other):
    rest = iter(whole)
    return all(any(matches(candidate, each) for candidate in rest) for each in part)
