"""Reading a table's messages, as a player would."""

import re

from bot.ui.core.texts import Texts
from tests.support.stand_in.people import buttons_of, text_of


def hand_number(message):
    found = re.search(r"· hand (\d+)", text_of(message))
    return int(found[1]) if found else None


def is_prompt(message):
    return "My cards" in buttons_of(message)


def is_reveal(message):
    return bool(hand_number(message)) and bool(gains_in(message))


def button_ids(message, route):
    return [each for each in buttons_of(message).values() if each.startswith(f"{route}:")]


def decision_of(message):
    """Which decision its buttons are for, or None if it is not a table's message with buttons."""
    ids = [each.split(":") for route in ("move", "deal", "cards") for each in button_ids(message, route)]
    return next((int(parts[2]) for parts in ids if len(parts) > 2), None)


def current(channel):
    """The message that is furthest on. That may not be the lowest, if a kill has left a stray prompt."""
    with_buttons = [each for each in reversed(channel.messages) if decision_of(each) is not None]
    return max(with_buttons, key=decision_of, default=None)


def answer_to(channel, interaction):
    """The first private message that answers it. Later follow-ups with its token are about other things."""
    record, messages = interaction.record, channel.stand_in.backend.messages[channel.id]
    answers = filter(None, map(messages.get, (record.message_id, *record.followup_ids)))
    return next((each for each in answers if each.is_ephemeral and text_of(each)), None)


def cards_in(message, pack):
    """Apart from those in the line about a single card, which names cards that could follow it."""
    text, english = re.sub(r"It can still make: .*", "", text_of(message)), Texts("en")
    return {card for card in pack if english.card(card) in text}


def gains_in(reveal):
    """By name, for each player, from the alt text of its picture."""
    alt = "; ".join(each.get("description") or "" for each in reveal.attachments)
    found = re.findall(r"(player\d+): [^;]*?([+−±][\d,]*\d)", alt)
    return {name: int(gain.lstrip("±").replace("−", "-").replace(",", "")) for name, gain in found}
