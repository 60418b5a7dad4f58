"""`/privacy`."""

import asyncio

from discord import app_commands

from bot.i18n import Refusal
from bot.store.privacy import erasure, export
from bot.table.erasure import withdraw
from bot.ui.core.commands import described
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.pages.admin import channel_links
from bot.ui.pages.privacy import deletion_question, export_message
from cogs.base import Cog, replying


class Privacy(Cog):
    group = app_commands.Group(name="privacy", description=described("command-privacy"))

    @group.command(name="export", description=described("command-privacy-export"))
    @replying
    async def send_data(self, reply: Reply) -> None:
        data = await export.everything_about(self.db.reader, reply.user_id)
        await reply.private(await asyncio.to_thread(export_message, data, reply.texts))

    @group.command(description=described("command-privacy-delete"))
    @replying
    async def delete(self, reply: Reply) -> None:
        elsewhere = set(await erasure.guilds_of(self.db.reader, reply.user_id)) - {reply.guild_id}
        await reply.private(deletion_question(reply.user_id, len(elsewhere), reply.texts))

    @route("erase")
    async def erase(self, reply: Reply, owner: str, where: str) -> None:
        reply.require_owner(owner)
        guild_id = None if where == "all" else reply.guild_id
        try:
            await withdraw(self.registry, reply.user_id, guild_id)
            await erasure.erase(self.db, reply.user_id, guild_id, self.now())
        except erasure.StillAtTable as still:
            raise Refusal("delete-at-table", channels=channel_links(tuple(still.channel_ids))) from None
        await reply.update(Message(reply.texts("delete-done", where=where)))
