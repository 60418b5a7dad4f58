"""SimCord on the wall clock, with members who speak any language.

SimCord has no public way to set its date or a member's locale, to return from a click while a timer is
pending, or to tell whom a message pings and what it replies to. This is the only module of the demo that
reaches into it, and is why its version is pinned.
"""

import time
from typing import Any, Self

import discord
from simcord import Env

BOT_NAME = "Seotda"
SETTLE_SECONDS = 60
"""How long the bot may take over one step, which is generous for the sake of busy machines."""


class Simulator(Env):
    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, shard_count=1, settle_timeout=SETTLE_SECONDS)
        self.locales: dict[int, str] = {}
        """By server id, the Discord locale of that server and of all its members."""
        self.backend.advance_clock(self._seconds_behind())
        self.backend.subscribers.insert(0, self._add_locale)

    async def __aenter__(self) -> Self:
        await self.start()
        assert self.bot.user
        await self.bot.user.edit(username=BOT_NAME)
        return self

    async def __aexit__(self, *_: object) -> None:
        try:
            await self.bot.close()
        finally:
            await self.shutdown()

    async def catch_up(self) -> None:
        """Bring the bot's clock to the present, firing its timers on the way."""
        await self.advance_time(max(self._seconds_behind(), 0))

    def _seconds_behind(self) -> float:
        return time.time() - self.now().timestamp()

    def _add_locale(self, event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE" and (locale := self.locales.get(int(payload.get("guild_id", 0)))):
            payload["locale"] = payload["guild_locale"] = locale

    def _schedule_timer(self, *_: object, **__: object) -> None:
        """Leave timers to `catch_up`. SimCord would make a click wait until the computers had all moved."""


def pinged_by(env: Env, message: discord.Message) -> list[int]:
    """SimCord's `mentions` also lists those whom the message names without a ping. Discord's does not."""
    return list(env.backend.get_message(message.channel.id, message.id).ping_user_ids)


def replied_to(env: Env, message: discord.Message) -> int | None:
    """Discord shows a follow-up as a reply to the first answer, and that as a reply to what was clicked."""
    if not message.interaction_metadata:
        return None
    interaction = env.backend.interactions[message.interaction_metadata.id]
    if interaction.message_id in (None, message.id):
        return interaction.source_message_id
    return interaction.message_id
