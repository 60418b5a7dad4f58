"""What `/privacy` shows: a member's data as a file, and the question before it is deleted."""

import gzip

from discord import ButtonStyle

from bot.store.privacy.json_files import File
from bot.ui.core.markup import lines
from bot.ui.core.message import Document, Message, button, custom_id
from bot.ui.core.texts import Texts

PACKED_ABOVE = 1_000_000
"""Bytes. A smaller export is sent as plain JSON, which is easier to open."""


def export_message(file: File, max_bytes: int, t: Texts) -> Message:
    if file.number > 1 or not file.is_last:
        text = t("export-last-part" if file.is_last else "export-part", number=file.number)
        return Message(text, document=Document(f"seotda-data-{file.number}.json.gz", file.gzipped))
    if file.json_size > min(PACKED_ABOVE, max_bytes):
        return Message(t("export-ready"), document=Document("seotda-data.json.gz", file.gzipped))
    return Message(t("export-ready"), document=Document("seotda-data.json", gzip.decompress(file.gzipped)))


def deletion_question(user_id: int, here: bool, elsewhere: int, t: Texts) -> Message:
    """`here` is whether this server has data of theirs, and `elsewhere` is how many other servers do."""
    places = [("delete-here", "here")] if here else []
    places += [("delete-everywhere", "all")] if elsewhere else []
    row = [button(t.plain(key), custom_id("erase", user_id, to), ButtonStyle.danger) for key, to in places]
    others = t("delete-elsewhere" if here else "delete-only-elsewhere", count=elsewhere)
    return Message(
        lines([t("delete-question"), others if elsewhere else None]),
        rows=[[*row, button(t.plain("button-cancel"), custom_id("cancel"))]],
    )


def deletion_question_in_a_dm(user_id: int, servers: int, t: Texts) -> Message:
    erase = button(t.plain("delete-everything"), custom_id("erase", user_id, "all"), ButtonStyle.danger)
    return Message(
        lines([t("delete-question"), t("delete-in-servers-too", count=servers) if servers else None]),
        rows=[[erase, button(t.plain("button-cancel"), custom_id("cancel"))]],
    )
