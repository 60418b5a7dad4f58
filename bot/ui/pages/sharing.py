"""The button that posts a private page to the channel."""

from hashlib import blake2b

from discord import ButtonStyle

from bot.games.setup import AMOUNTS, Setup
from bot.ui.core.message import Button, button
from bot.ui.core.texts import Texts


def share_button(custom_id: str, t: Texts) -> Button:
    return button(t.plain("reference-share"), custom_id, ButtonStyle.primary)


def fingerprint(table: Setup | None) -> str:
    """Goes on the Share button of a page that depends on the channel's table, to tell if that has changed."""
    terms = table and (table.game.name, table.rules, [getattr(table, amount) for amount in AMOUNTS])
    return blake2b(repr(terms).encode(), digest_size=3).hexdigest()
