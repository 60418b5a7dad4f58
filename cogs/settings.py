"""`/settings`."""

from typing import get_args

from bot.store import member_settings
from bot.ui.core.commands import anywhere
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.pages.member_settings import member_settings_message
from cogs.base import Cog, choices, command, given


class Settings(Cog):
    @anywhere
    @choices(ping={ping: f"choice-ping-{ping}" for ping in get_args(member_settings.Ping)})
    @command("command-settings", dms="option-dms", ping="option-ping", squeeze="option-squeeze")
    async def settings(
        self, reply: Reply, dms: bool | None = None, ping: str | None = None, squeeze: bool | None = None
    ) -> None:
        if changes := given(dms=dms, ping=ping, squeeze=squeeze):
            chosen = await self.db.write(member_settings.change, reply.user_id, **changes)
            self.presenter.settings.forget(reply.user_id)
        else:
            chosen = (await self.db.read(member_settings.of, reply.user_id))[reply.user_id]
        await reply.private(member_settings_message(chosen, reply.texts, saved=bool(changes)))

    @route("stop-dms", is_move=True)
    async def stop_dms(self, reply: Reply) -> None:
        await self.db.write(member_settings.change, reply.user_id, dms=False)
        self.presenter.settings.forget(reply.user_id)
        await reply.note("dms-stopped")
