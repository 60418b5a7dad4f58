"""Sends new cards to the players of one table: a panel for each, and a DM unless they turned DMs off."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from bot.state.table import Seat, TableState
from bot.store.member_settings import MemberSettings
from bot.table.events import CardsGiven, Event, Opened
from bot.table.services import Services
from bot.table.table import Table
from bot.ui.core.dm import DirectMessages
from bot.ui.table.formats import display_of
from bot.ui.table.known_settings import KnownSettings
from bot.ui.table.panel import dm_message, panel_of
from bot.ui.table.panel_updater import PanelUpdater
from bot.ui.table.updater import Updater

PATIENCE = 2
"""Seconds that a panel waits for the prompt that it belongs under, and that a DM waits for the panel."""


def may_be_written_to(state: TableState, seat: Seat) -> bool:
    """An absent entrant is dealt into every hand, and would get a DM for each."""
    return not (seat.computer or (seat.away and display_of(state).deals_to_absentees))


class CardSender:
    def __init__(
        self,
        table: Table,
        updater: Updater,
        panels: PanelUpdater,
        dms: DirectMessages,
        services: Services,
        settings: KnownSettings,
    ) -> None:
        self._table, self._updater, self._panels = table, updater, panels
        self._dms, self._services, self._settings = dms, services, settings

    def follow(self, events: Sequence[Event]) -> None:
        table, state = self._table, self._table.state
        numbers: set[int] = set()
        for event in events:
            if isinstance(event, CardsGiven):
                numbers.update(event.seats)
                self._settings.update(event.settings)
            elif isinstance(event, Opened) and table.cards_id != self._updater.sent.cards_sent:
                held = view.seats if (view := table.view()) else ()
                numbers.update(number for number, seat in enumerate(held) if seat.live and seat.cards)
        if not numbers:
            return
        seats = [state.players[number] for number in sorted(numbers)]
        user_ids = [seat.person.id for seat in seats if may_be_written_to(state, seat)]
        if seated := list(filter(state.seat_of, user_ids)):
            self._services.tasks.start(self._send_to_all(seated, table.cards_id))

    async def _send_to_all(self, user_ids: list[int], cards_id: str) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                await self._updater.live.caught_up()
        await asyncio.gather(*(self._send_to(each, cards_id) for each in user_ids))
        if self._table.cards_id == cards_id:
            self._updater.remember(cards_sent=cards_id)

    async def _send_to(self, user_id: int, cards_id: str) -> None:
        arrived = await self._deliver(user_id, await self._settings.of(user_id), cards_id)
        if not arrived and self._table.cards_id == cards_id and self._table.playing:
            self._updater.point_to_my_cards(cards_id, user_id)

    async def _deliver(self, user_id: int, settings: MemberSettings, cards_id: str) -> bool:
        """Returns whether the cards reached them by either way, and no older ones are on their panel."""
        table, panel_arrived = self._table, asyncio.Future[bool]()
        if table.cards_id != cards_id:
            return True

        async def send_panel() -> None:
            panel_arrived.set_result(await self._panels.send(user_id, settings.squeeze))

        def has_panel() -> bool:
            return panel_arrived.done() and panel_arrived.result()

        panel = panel_of(table, user_id) if settings.dms else None
        dm = dm_message(table, panel, settings.squeeze) if panel else None
        self._services.tasks.start(send_panel())
        await asyncio.wait([panel_arrived], timeout=PATIENCE)
        if not (panel and dm) or table.cards_id != cards_id:
            return has_panel()
        key = table.state.channel_id, cards_id, *([len(panel.compared)] if panel.compared else [])
        dm_arrived = await self._dms.send(
            user_id, dm, *key, worth_retrying=lambda: table.cards_id == cards_id, silent=has_panel()
        )
        return has_panel() or (dm_arrived and not self._panels.shows_old_cards(user_id))
