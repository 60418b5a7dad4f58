"""`/privacy`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import ceil

from bot.i18n import Refusal
from bot.state.table import TableState
from bot.state.tournament import Tournament
from bot.store import bans, daily_tries
from bot.store.economy import tombstones
from bot.store.play import tables
from bot.store.privacy import erasure, export
from bot.store.privacy.json_files import json_files
from bot.store.tournaments import saved
from bot.table import erasure as table_erasure
from bot.tournament import erasure as tournament_erasure
from bot.ui.core.commands import anywhere
from bot.ui.core.cooldown import Cooldown
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.pages.admin import channel_links
from bot.ui.pages.privacy import deletion_question, deletion_question_in_a_dm, export_message
from cogs.base import Cog, command, command_group

MAX_FILE_BYTES = 8_000_000
"""A boosted server takes far larger files, but each is held in memory and must upload in time."""
QUEUE_SECONDS = 300
"""How long an export waits for its turn. Discord accepts the answer for 15 minutes."""


class Privacy(Cog):
    group = anywhere(command_group("command-privacy"))

    async def cog_load(self) -> None:
        self._exports = Cooldown(burst=3, interval=600)
        self._one_at_a_time = asyncio.Lock()
        self._in_queue: set[int] = set()

    @command("command-privacy-export", group)
    async def send_data(self, reply: Reply) -> None:
        max_bytes = min(reply.interaction.filesize_limit, MAX_FILE_BYTES)
        async with self._turn_to_export(reply.user_id):
            data = await export.everything_about(self.db, reply.user_id)
            async for file in json_files(data, max_bytes):
                await reply.private(export_message(file, max_bytes, reply.texts))

    @command("command-privacy-delete", group)
    async def delete(self, reply: Reply) -> None:
        guild_id = reply.interaction.guild_id
        here = await self.db.read(erasure.has_data, reply.user_id, guild_id)
        elsewhere = await self.db.read(erasure.guilds_with_data, reply.user_id) - {guild_id}
        if not here and not elsewhere:
            raise await self._nothing_to_delete(reply.user_id, "all")
        if guild_id is None:
            await reply.private(deletion_question_in_a_dm(reply.user_id, len(elsewhere), reply.texts))
        else:
            await reply.private(deletion_question(reply.user_id, here, len(elsewhere), reply.texts))

    @route("erase", is_move=True)
    async def erase(self, reply: Reply, owner: int, where: str) -> None:
        guild_id = None if where == "all" else reply.guild_id
        if not await self.db.read(erasure.has_data, reply.user_id, guild_id):
            raise await self._nothing_to_delete(reply.user_id, where)
        try:
            await self._let_go(reply.user_id, guild_id)
            await self.db.write(erasure.erase, reply.user_id, guild_id, self.now())
        except saved.StillInTournament as still:
            raise Refusal("delete-in-tournament", channels=channel_links(*still.args)) from None
        except tables.StillAtTable as still:
            raise Refusal("delete-at-table", channels=channel_links(*still.args)) from None
        await self.db.wipe_log()
        self.presenter.settings.forget(reply.user_id)
        await reply.update(Message(reply.texts("delete-done", where=where)))

    async def _let_go(self, user_id: int, guild_id: int | None) -> None:
        """Take the member out of tables and tournaments, unless one of them would refuse the deletion."""
        running = await self.db.read(saved.naming, user_id, guild_id)
        tournament_erasure.require_free(running, user_id)
        holders: list[Tournament | TableState] = [
            *running,
            *await self.db.read(tables.naming, user_id, guild_id),
        ]
        # Only the process that runs a table can change it, and a command reaches the process of its server.
        if elsewhere := [each.channel_id for each in holders if not self.registry.serves(each.guild_id)]:
            raise Refusal("delete-in-another-server", channels=channel_links(dict.fromkeys(elsewhere)))
        await table_erasure.withdraw(self.registry, user_id, guild_id)
        await tournament_erasure.withdraw(self.director, user_id, guild_id)

    async def _nothing_to_delete(self, user_id: int, where: str) -> Refusal:
        if await self.db.read(bans.servers_of, user_id):
            return Refusal("delete-nothing-but-ban", where=where)
        tries = await self.db.read(daily_tries.latest, user_id)
        marks = await self.db.read(tombstones.find, user_id)
        if marks or tries:
            return Refusal("delete-nothing-but-mark", where=where)
        return Refusal("delete-nothing", where=where)

    @asynccontextmanager
    async def _turn_to_export(self, user_id: int) -> AsyncIterator[None]:
        if user_id in self._in_queue:
            raise Refusal("export-under-way")
        if not self._exports.admit(user_id):
            raise Refusal("export-too-soon", minutes=ceil(self._exports.seconds_left(user_id) / 60))
        self._in_queue.add(user_id)
        try:
            async with asyncio.timeout(QUEUE_SECONDS) as queueing, self._one_at_a_time:
                queueing.reschedule(None)
                yield
        except TimeoutError:
            if not queueing.expired():  # It is Discord that was slow.
                raise
            self._exports.refund(user_id)
            raise Refusal("export-busy") from None
        finally:
            self._in_queue.remove(user_id)
