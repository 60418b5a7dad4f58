"""Sends new cards to the players of one table: a panel for each, and a DM unless they turned DMs off."""

import asyncio

from bot.store import member_settings
from bot.store.member_settings import MemberSettings
from bot.table.services import Services
from bot.table.table import Table
from bot.ui.core.dm import DirectMessages
from bot.ui.table.panel import dm_message, panel_of
from bot.ui.table.panel_updater import PanelUpdater
from bot.ui.table.updater import Updater

PATIENCE = 2
"""Seconds that a panel waits for the prompt that it belongs under, and that a DM waits for the panel."""


class CardSender:
    def __init__(
        self, table: Table, updater: Updater, panels: PanelUpdater, dms: DirectMessages, services: Services
    ) -> None:
        self._table, self._updater, self._panels = table, updater, panels
        self._dms, self._services = dms, services
        self._dealing, self._showings = updater.sent.cards_sent, table.private_showings

    def follow(self) -> None:
        """The table has changed. Cards go out when they are dealt, and when one player shows another."""
        table, showings = self._table, self._table.private_showings
        if table.dealing not in ("", self._dealing):
            self._dealing, view = table.dealing, table.view()
            assert view
            self._send([number for number, seat in enumerate(view.seats) if seat.live and seat.cards])
        elif showings is not self._showings:
            self._send([number for number, seen in showings.items() if seen != self._showings.get(number)])
        self._showings = showings

    def _send(self, numbers: list[int]) -> None:
        state = self._table.state
        seats = [state.players[number] for number in numbers]
        if state.tournament:  # An absent player is dealt into every hand, and would get a DM for each.
            seats = [seat for seat in seats if not seat.away]
        user_ids = [seat.person.id for seat in seats if not seat.computer and state.seat_of(seat.person.id)]
        if user_ids:
            self._services.tasks.start(self._send_to_all(user_ids, self._dealing))

    async def _send_to_all(self, user_ids: list[int], dealing: str) -> None:
        settings = await member_settings.of(self._services.db.reader, *user_ids)
        await self._updater.wait_until_shown(PATIENCE)
        await asyncio.gather(*(self._send_to(each, settings[each], dealing) for each in user_ids))
        if self._table.dealing == dealing:
            await self._updater.remember(cards_sent=dealing)

    async def _send_to(self, user_id: int, settings: MemberSettings, dealing: str) -> None:
        arrived = await self._deliver(user_id, settings, dealing)
        if not arrived and self._table.dealing == dealing and self._table.playing:
            self._updater.point_to_my_cards(dealing, user_id)

    async def _deliver(self, user_id: int, settings: MemberSettings, dealing: str) -> bool:
        """Returns whether the cards reached them by either way."""
        table, panel_arrived = self._table, asyncio.Future[bool]()
        if table.dealing != dealing or not (panel := panel_of(table, user_id)):
            return True

        async def send_panel() -> None:
            panel_arrived.set_result(await self._panels.send(user_id, settings.squeeze))

        def has_panel() -> bool:
            return panel_arrived.done() and panel_arrived.result()

        dm = dm_message(table, panel, settings.squeeze) if settings.dms else None
        self._services.tasks.start(send_panel())
        await asyncio.wait([panel_arrived], timeout=PATIENCE)
        if dm is None or table.dealing != dealing:
            return has_panel()
        key = table.state.channel_id, dealing, *([len(panel.compared)] if panel.compared else [])
        dm_arrived = await self._dms.send(
            user_id, dm, *key, worth_retrying=lambda: table.dealing == dealing, silent=has_panel()
        )
        return dm_arrived or has_panel()
