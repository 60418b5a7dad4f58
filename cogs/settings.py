"""`/settings`."""

from typing import get_args

from discord import app_commands
from discord.app_commands import Choice

from bot.store import member_settings
from bot.ui.core.commands import described
from bot.ui.core.reply import Reply
from bot.ui.pages.member_settings import member_settings_message
from cogs.base import Cog, given, replying


class Settings(Cog):
    @app_commands.command(description=described("command-settings"))
    @app_commands.describe(
        dms=described("option-dms"), ping=described("option-ping"), squeeze=described("option-squeeze")
    )
    @app_commands.choices(
        ping=[
            Choice(name=described(f"choice-ping-{ping}"), value=ping)
            for ping in get_args(member_settings.Ping)
        ]
    )
    @replying
    async def settings(
        self, reply: Reply, dms: bool | None = None, ping: str | None = None, squeeze: bool | None = None
    ) -> None:
        if changes := given(dms=dms, ping=ping, squeeze=squeeze):
            chosen = await self.db.write(member_settings.change, reply.user_id, **changes)
            self.presenter.settings.forget(reply.user_id)
        else:
            chosen = (await self.db.read(member_settings.of, reply.user_id))[reply.user_id]
        await reply.private(member_settings_message(chosen, reply.texts, saved=bool(changes)))
