"""Takes away a player's private note, such as a hint, a refusal or a question, once it is out of date."""

from typing import NamedTuple

from bot.table.table import Table
from bot.ui.core.last_answers import LastAnswers, PrivateAnswer
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.tokens import Tokens
from bot.ui.table.updater import Updater


class _Note(NamedTuple):
    message_id: int
    among: LastAnswers
    for_the_hand: bool
    moment: object


class Notes:
    def __init__(self, table: Table, updater: Updater, tokens: Tokens) -> None:
        self._table, self._updater, self._tokens = table, updater, tokens
        self._shown: dict[int, _Note] = {}

    def follow(self) -> None:
        """The table has changed."""
        for user_id, note in list(self._shown.items()):
            if note.moment != self._moment(user_id, note.for_the_hand):
                del self._shown[user_id]
                if answer := note.among.take_note(note.message_id):
                    self._clear_away(answer)

    def keep(self, reply: Reply, message_id: int, for_the_hand: bool = False) -> None:
        """It is out of date when a hand begins or ends, and otherwise also when their turn does."""
        user_id = reply.user_id
        if self._table.state.seat_of(user_id):
            moment = self._moment(user_id, for_the_hand)
            self._shown[user_id] = _Note(message_id, reply.last_answers, for_the_hand, moment)

    def clicked(self, reply: Reply) -> None:
        if self._table.state.seat_of(reply.user_id):  # An onlooker's clicks get less of the allowance.
            reply.clear_away = self._clear_away
        # A question must stay until the click on it has been answered.
        if (note := self._shown.get(reply.user_id)) and note.message_id == reply.message_id:
            del self._shown[reply.user_id]

    async def replace(self, reply: Reply, text_id: str) -> None:
        """Answer a click on a question with a note in its place."""
        edited = await reply.update(Message(reply.texts(text_id)))
        reply.keep_note(edited.id)
        self.keep(reply, edited.id)

    def _clear_away(self, answer: PrivateAnswer) -> None:
        self._tokens.note_sender(answer.message_id, answer.token)
        self._updater.clear_away([answer.message_id])

    def _moment(self, user_id: int, for_the_hand: bool) -> object:
        table = self._table
        is_asked = not for_the_hand and any(seat.person.id == user_id for seat in table.waiting())
        return table.state.hand_id, table.playing, is_asked and table.decision
