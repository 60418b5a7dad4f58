"""`/privacy`."""

import asyncio

from discord import app_commands

from bot.games.phrase import Refusal
from bot.store import erasure, export
from bot.table.forgetting import withdraw
from bot.ui.admin import channel_links
from bot.ui.commands import described
from bot.ui.dispatch import route
from bot.ui.privacy import deletion_question, export_screen
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from cogs.base import Cog, replying


class Privacy(Cog):
    group = app_commands.Group(name="privacy", description=described("command-privacy"))

    @group.command(name="export", description=described("command-privacy-export"))
    @replying
    async def send_data(self, reply: Reply) -> None:
        data = await export.everything_about(self.db.reader, reply.user_id)
        await reply.private(await asyncio.to_thread(export_screen, data, reply.texts))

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
            await withdraw(self.room, reply.user_id, guild_id)
            await erasure.erase(self.db, reply.user_id, guild_id, self.now())
        except erasure.StillAtTable as still:
            raise Refusal("delete-at-table", channels=channel_links(tuple(still.channel_ids))) from None
        await reply.update(Screen(reply.texts("delete-done", where=where)))
