"""What `/privacy` shows: a member's data as a file, and the question before it is deleted."""

import gzip
import json

from discord import ButtonStyle

from bot.store.export import Data
from bot.ui.markup import lines
from bot.ui.screen import Document, Screen, address, button
from bot.ui.texts import Texts

PACKED_ABOVE = 1_000_000
"""Bytes. Discord takes 10 MB, and packing makes this JSON many times smaller."""


def export_screen(data: Data, t: Texts) -> Screen:
    name, content = "seotda-data.json", json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(content) > PACKED_ABOVE:
        name, content = f"{name}.gz", gzip.compress(content)
    return Screen(t("export-ready"), document=Document(name, content))


def deletion_question(user_id: int, elsewhere: int, t: Texts) -> Screen:
    """`elsewhere` is how many other servers the member has an account in."""
    row = [button(t.plain("delete-here"), address("erase", user_id, "here"), ButtonStyle.danger)]
    if elsewhere:
        row.append(button(t.plain("delete-everywhere"), address("erase", user_id, "all"), ButtonStyle.danger))
    row.append(button(t.plain("button-cancel"), address("cancel")))
    return Screen(
        lines([t("delete-question"), t("delete-elsewhere", count=elsewhere) if elsewhere else None]),
        rows=[row],
    )
