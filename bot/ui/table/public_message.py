"""Which public message a table has just now: its lobby, its prompt or its reveal."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.table.table import Table
from bot.ui.core.message import Message
from bot.ui.table.advance import advance_buttons
from bot.ui.table.lobby import lobby_message
from bot.ui.table.people import with_distinct_names
from bot.ui.table.picture import picture_key
from bot.ui.table.prompt import prompt_message
from bot.ui.table.reveal import reveal_message, reveal_record


class PublicMessage(NamedTuple):
    message: Message
    picture_key: object
    record: str = ""
    """What it should say once play has moved on, if that differs."""


def public_message(
    table: Table, now: float, without_cards: Sequence[int], mentions: Sequence[int]
) -> PublicMessage:
    state, view = with_distinct_names(table.state), table.view()
    if view is None:
        message, record = lobby_message(state, table.decision, table.clock, now)
        return PublicMessage(message, None, record)
    if view.result:
        record = reveal_record(state, view)
        message = reveal_message(state, view, record, table.decision, table.clock, now)
        return PublicMessage(message, picture_key(state, view), record)
    message = prompt_message(
        state, view, table.decision, table.clock, now, without_cards, mentions, advance_buttons(table)
    )
    return PublicMessage(message, picture_key(state, view))
