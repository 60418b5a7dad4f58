"""Keeps each player at one table to a single private note: a hint, a refusal or a question.

Notes come below the prompt, so each one that stayed would push the buttons further up.
"""

from typing import NamedTuple

from bot.table.services import TaskSet
from bot.table.table import Table
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.token import Token
from bot.ui.core.tokens import Tokens


class _Note(NamedTuple):
    message_id: int
    token: Token | None
    for_the_hand: bool
    moment: object


class Notes:
    def __init__(self, table: Table, tokens: Tokens, tasks: TaskSet) -> None:
        self._table, self._tokens, self._tasks = table, tokens, tasks
        self._shown: dict[int, _Note] = {}

    def follow(self) -> None:
        """The table has changed."""
        for user_id, note in list(self._shown.items()):
            if note.moment != self._moment(user_id, note.for_the_hand):
                self._delete(user_id)

    def keep(self, reply: Reply, message_id: int, for_the_hand: bool = False) -> None:
        """It is out of date when a hand begins or ends, and otherwise also when their turn does."""
        user_id = reply.user_id
        self._delete(user_id)
        if self._table.state.seat_of(user_id):
            moment = self._moment(user_id, for_the_hand)
            self._shown[user_id] = _Note(message_id, reply.token, for_the_hand, moment)

    def clicked(self, reply: Reply) -> None:
        """A question must stay until the click on it has been answered."""
        if (note := self._shown.get(reply.user_id)) and note.message_id == reply.message_id:
            del self._shown[reply.user_id]

    async def replace(self, reply: Reply, text_id: str) -> None:
        """Answer a click on a question with a note in its place."""
        edited = await reply.update(Message(reply.texts(text_id)))
        self.keep(reply, edited.id)

    async def dismiss(self, reply: Reply, text_id: str) -> None:
        """Take away the question that was clicked. The text stays only if it cannot be deleted."""
        await self.replace(reply, text_id)
        self._delete(reply.user_id)

    def _moment(self, user_id: int, for_the_hand: bool) -> object:
        table = self._table
        is_asked = not for_the_hand and any(seat.person.id == user_id for seat in table.waiting())
        return table.state.hand_id, table.playing, is_asked and table.decision

    def _delete(self, user_id: int) -> None:
        if note := self._shown.pop(user_id, None):
            self._tokens.note_sender(note.message_id, note.token)
            self._tasks.start(self._tokens.delete(note.message_id, public=False))
