"""What `/privacy` shows: a member's data as a file, and the question before it is deleted."""

import gzip
import json

from discord import ButtonStyle

from bot.store.privacy.export import Data
from bot.ui.core.markup import lines
from bot.ui.core.message import Document, Message, button, custom_id
from bot.ui.core.texts import Texts

PACKED_ABOVE = 1_000_000
"""Bytes. Discord takes 10 MB, and packing makes this JSON many times smaller."""


def export_message(data: Data, t: Texts) -> Message:
    name, content = "seotda-data.json", json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(content) > PACKED_ABOVE:
        name, content = f"{name}.gz", gzip.compress(content)
    return Message(t("export-ready"), document=Document(name, content))


def deletion_question(user_id: int, elsewhere: int, t: Texts) -> Message:
    """`elsewhere` is how many other servers the member has an account in."""
    row = [button(t.plain("delete-here"), custom_id("erase", user_id, "here"), ButtonStyle.danger)]
    if elsewhere:
        row.append(
            button(t.plain("delete-everywhere"), custom_id("erase", user_id, "all"), ButtonStyle.danger)
        )
    row.append(button(t.plain("button-cancel"), custom_id("cancel")))
    return Message(
        lines([t("delete-question"), t("delete-elsewhere", count=elsewhere) if elsewhere else None]),
        rows=[row],
    )
