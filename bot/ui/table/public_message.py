"""Which public message a table has just now: its lobby, its prompt or its reveal."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.table.table import Table
from bot.ui.core.message import Message
from bot.ui.table.advance import advance_buttons
from bot.ui.table.lobby import lobby_message
from bot.ui.table.people import with_distinct_names
from bot.ui.table.picture import picture_key
from bot.ui.table.prompt import FixedParts, prompt_message
from bot.ui.table.reveal import reveal_message, reveal_record


class PublicMessage(NamedTuple):
    message: Message
    picture_key: object
    record: str = ""
    """What it should say once play has moved on, if that differs."""


class PublicMessages:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._fixed: FixedParts | None = None

    def draw(self, now: float, without_cards: Sequence[int], mentions: Sequence[int]) -> PublicMessage:
        table, view = self._table, self._table.view()
        if view and not view.result:
            if not (self._fixed and self._fixed.source is table.state):
                self._fixed = FixedParts(table.state)
            fixed, advance = self._fixed, advance_buttons(table)
            message = prompt_message(
                fixed, view, table.decision, table.clock, now, without_cards, mentions, advance
            )
            return PublicMessage(message, picture_key(fixed.state, view))
        state, self._fixed = with_distinct_names(table.state), None
        if view is None:
            message, record = lobby_message(state, table.decision, table.clock, now)
            return PublicMessage(message, None, record)
        record = reveal_record(state, view)
        message = reveal_message(state, view, record, table.decision, table.clock, now)
        return PublicMessage(message, picture_key(state, view), record)
