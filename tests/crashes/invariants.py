"""What must hold after a restart. Each function yields what does not."""

import re
import sqlite3
from collections import Counter
from contextlib import closing

from bot.store.economy.audit import audit
from bot.ui.core.message import GOLD
from bot.ui.core.texts import Texts
from tests.crashes.players import hand_number
from tests.support.stand_in.people import buttons_of, text_of
from tests.support.stand_in.rest import TOKEN

STARTING_CHIPS = 10_000

_CARD = re.compile(r"\b(10|[1-9])[GARPQ]\b|\b(10|[6-9JQKA])([CDHS]\b|[♣♦♥♠])|Hwatu\(|French\(")
_GAIN = re.compile(r"(player\d+) \*\*([+−]?[\d,]+)\*\*")


def moves_are_kept(table, saved):
    moves = {each.number: each.moves for each in saved}
    for number in moves.keys() | table.clicks.keys():
        kept, sent = moves.get(number), [click.move for click in table.clicks[number]]
        confirmed = [click.move for click in table.clicks[number] if click.confirmed]
        if kept is None:
            yield f"hand {number} was shown, and is lost"
        elif not _is_within(confirmed, kept):
            yield f"hand {number} has lost a confirmed move: {confirmed} became {kept}"
        elif not _is_within(kept, sent):
            yield f"hand {number} has a move that nobody made, or one made twice: {sent} became {kept}"


def cards_are_the_same(table, saved):
    """No DM, from before the kill or after it, shows a card that the saved hand did not deal."""
    hands = {each.number: each for each in saved}
    for member in table.members:
        for number, count in Counter(map(hand_number, member.dms)).items():
            if number not in hands or count > hands[number].hand.dealings:
                yield f"{member.name} has a DM too many for hand {number}"
        for dm in member.dms:
            kept = hands.get(hand_number(dm))
            if kept and not cards_in(dm, table) <= kept.cards_held(kept.users.index(member.id)):
                yield f"{member.name} was sent other cards than hand {kept.number} has"


def all_is_delivered(table, saved, started_at):
    """Yields until the new process has caught up."""
    reveals = Counter(map(hand_number, _reveals(table)))
    for each in saved:
        if each.status == "done" and reveals[each.number] != 1:
            yield f"hand {each.number} has {reveals[each.number]} reveals"
    if not saved or saved[-1].status != "open":
        return
    playing, live = saved[-1], table.channel.live
    prompts = [message for message in table.channel.messages if "My cards" in buttons_of(message)]
    deadline = re.search(r"<t:(\d+):R>", live.content)
    if prompts != [live] or hand_number(live) != playing.number:
        yield f"hand {playing.number} has {len(prompts)} prompts"
    elif int(deadline[1]) < int(started_at + table.setup.turn_seconds):
        yield f"hand {playing.number} has no fresh clock"
    elif set(re.findall(r"<@(\d+)>", live.content)) != {str(playing.users[s]) for s in playing.hand.pending}:
        yield f"the prompt of hand {playing.number} asks the wrong player"
    for member, cards in holders(table, playing):
        if not any(hand_number(dm) == playing.number and cards_in(dm, table) == cards for dm in member.dms):
            yield f"{member.name} has no DM for hand {playing.number}"


def chips_add_up(tables, database):
    """Each member has the starting chips, plus the gains that the channel was shown."""
    with closing(sqlite3.connect(database)) as connection:
        yield from audit(connection)
        chips = dict(
            connection.execute("SELECT owner_id, balance + in_play FROM accounts WHERE kind = 'member'")
        )
    for table in tables:
        gains = Counter()
        for reveal in _reveals(table):
            for name, gain in _GAIN.findall(reveal.embeds[0]["description"]):
                gains[name] += int(gain.replace("−", "-").replace(",", ""))
        for member in table.members:
            has, due = chips.get(member.id, STARTING_CHIPS), STARTING_CHIPS + gains[member.name]
            if has != due:
                yield f"{member.name} of server {table.channel.guild_id} has {has} chips, and not {due}"


def log_is_clean(log):
    for line in log.splitlines():
        if TOKEN in line or "simcord_interaction" in line or _CARD.search(line) or " ERROR " in line:
            yield f"the log has: {line}"


def holders(table, playing):
    """Those still in the hand and at the table, each with their cards."""
    members = {member.id: member for member in table.members}
    staying = set(playing.hand.live) - playing.hand.leavers
    return [(members[playing.users[seat]], set(playing.hand.cards[seat])) for seat in sorted(staying)]


def cards_in(message, table):
    text, english = text_of(message), Texts("en")
    return {card for card in table.setup.rules.pack if english.card_in_full(card) in text}


def _reveals(table):
    return [each for each in table.channel.messages if each.embeds and each.embeds[0].get("color") == GOLD]


def _is_within(part, whole):
    rest = iter(whole)
    return all(each in rest for each in part)
