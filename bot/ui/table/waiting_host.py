"""Mentions a host who has been waiting, when someone joins."""

from collections.abc import Sequence

from bot.state.table import TableState
from bot.table import seating
from bot.table.events import Event, JoinedWaitingHost
from bot.table.services import TaskSet
from bot.table.table import Listener, Table
from bot.ui.core.markup import mention
from bot.ui.core.message import Message
from bot.ui.core.texts import Texts
from bot.ui.table.presenter import Presenter


class WaitingHosts(Listener):
    def __init__(self, presenter: Presenter, tasks: TaskSet) -> None:
        self._presenter, self._tasks = presenter, tasks

    def changed(self, table: Table, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, JoinedWaitingHost):
                self._tasks.start(self._mention(table.state, event.person.id))

    async def _mention(self, state: TableState, newcomer_id: int) -> None:
        if (await self._presenter.settings.of(state.host_id)).ping == "never":
            return
        (name,) = seating.names(state, [seating.require_seat(state, newcomer_id)])
        text = Texts(state.language)("joined-waiting-host", host=mention(state.host_id), name=name)
        key = "joined", state.id, state.fresh_starts, state.host_id
        await self._presenter.post(
            state.guild_id, state.channel_id, Message(text, mentions=[state.host_id]), *key
        )
