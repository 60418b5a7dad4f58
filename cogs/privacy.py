"""`/privacy`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import ceil

from discord import app_commands

from bot.i18n import Refusal
from bot.store.privacy import erasure, export
from bot.store.privacy.json_files import json_files
from bot.table.erasure import withdraw
from bot.tournament.actions import check_before_deletion, leave_before_deletion
from bot.ui.core.commands import described
from bot.ui.core.cooldown import Cooldown
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.pages.admin import channel_links
from bot.ui.pages.privacy import deletion_question, export_message
from cogs.base import Cog, replying

MAX_FILE_BYTES = 8_000_000
"""A boosted server takes far larger files, but each is held in memory and must upload in time."""
QUEUE_SECONDS = 300
"""How long an export waits for its turn. Discord accepts the answer for 15 minutes."""


class Privacy(Cog):
    group = app_commands.Group(name="privacy", description=described("command-privacy"))

    async def cog_load(self) -> None:
        self._exports = Cooldown(burst=3, interval=600)
        self._one_at_a_time = asyncio.Lock()
        self._in_queue: set[int] = set()

    @group.command(name="export", description=described("command-privacy-export"))
    @replying
    async def send_data(self, reply: Reply) -> None:
        max_bytes = min(reply.interaction.filesize_limit, MAX_FILE_BYTES)
        async with self._turn_to_export(reply.user_id):
            data = await export.everything_about(self.db.reader, reply.user_id)
            async for file in json_files(data, max_bytes):
                await reply.private(export_message(file, max_bytes, reply.texts))

    @group.command(description=described("command-privacy-delete"))
    @replying
    async def delete(self, reply: Reply) -> None:
        here = await erasure.has_data(self.db.reader, reply.user_id, reply.guild_id)
        elsewhere = await erasure.guilds_with_data(self.db.reader, reply.user_id) - {reply.guild_id}
        if not here and not elsewhere:
            raise await self._nothing_to_delete(reply.user_id, "all")
        await reply.private(deletion_question(reply.user_id, here, len(elsewhere), reply.texts))

    @route("erase")
    async def erase(self, reply: Reply, owner: int, where: str) -> None:
        reply.require_owner(owner)
        guild_id = None if where == "all" else reply.guild_id
        if not await erasure.has_data(self.db.reader, reply.user_id, guild_id):
            raise await self._nothing_to_delete(reply.user_id, where)
        try:
            # In this order, a refusal comes before the member has been taken out of anything.
            await check_before_deletion(self.director, reply.user_id, guild_id)
            await withdraw(self.registry, reply.user_id, guild_id)
            await leave_before_deletion(self.director, reply.user_id, guild_id)
            await erasure.erase(self.db, reply.user_id, guild_id, self.now())
        except erasure.StillInTournament as still:
            raise Refusal("delete-in-tournament", channels=channel_links(tuple(still.channel_ids))) from None
        except erasure.StillAtTable as still:
            raise Refusal("delete-at-table", channels=channel_links(tuple(still.channel_ids))) from None
        await reply.update(Message(reply.texts("delete-done", where=where)))

    async def _nothing_to_delete(self, user_id: int, where: str) -> Refusal:
        if await erasure.guilds_with_tombstone(self.db.reader, user_id):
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
            await asyncio.wait_for(self._one_at_a_time.acquire(), QUEUE_SECONDS)
        except TimeoutError:
            self._exports.refund(user_id)
            raise Refusal("export-busy") from None
        else:
            try:
                yield
            finally:
                self._one_at_a_time.release()
        finally:
            self._in_queue.remove(user_id)
