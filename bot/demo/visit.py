"""The simulated server, and what is done there in the visitor's name."""

from dataclasses import dataclass
from typing import Any

import discord
from simcord import Env

from bot.client import SeotdaBot
from bot.computer import Level
from bot.table.table import Table
from bot.ui.core.message import custom_id
from bot.ui.core.texts import LANGUAGES, Texts

GAMES: dict[str, tuple[str, dict[str, int]]] = {
    "seotda": ("seotda", {"cards": 2}),
    "seotda-3": ("seotda", {"cards": 3}),
    "seka": ("seka", {}),
}
"""The command and options that open each table on offer."""

_DISCORD_LOCALES = {"en": "en-US"}


@dataclass(frozen=True, slots=True)
class Letter:
    """A DM with the visitor's cards."""

    id: int
    png: bytes
    alt: str


class Visit:
    def __init__(self, env: Env, bot: SeotdaBot) -> None:
        self._env, self._bot = env, bot
        self.texts = Texts(LANGUAGES[0]).plain
        """In the browser's language, which also stands for the member's and the server's."""
        env.backend.bot_user.name = "Seotda"
        user = env.create_user("Visitor")
        guild = env.create_guild("Demo", owner=user)
        self.channel = guild.create_text_channel("cards")
        self.visitor = guild.add_member(user)
        # So that a command that asks for another member can be tried.
        guild.add_member(env.create_user("Friend"))
        env.backend.subscribers.insert(0, self._add_locale)

    @property
    def table(self) -> Table | None:
        return self._bot.registry.at(self.channel.id) if self._bot.registry else None

    async def sit_down(self, game: str) -> None:
        """Leave any table, clear the channel, and open a new one with a computer of each level."""
        if self.table:
            await self.visitor.slash(self.channel, "table leave")
        self._remove(self.channel.history(viewer=self.visitor))
        command, options = GAMES[game]
        opened = await self.visitor.slash(self.channel, command, **options)
        # If the visitor has used /admin to forbid this, the bot's refusal is there to read.
        if (table := self.table) and opened.response:
            for level in Level:
                await self.visitor.click(
                    opened.response, custom_id=custom_id("add-computer", table.state.id, level)
                )

    def dismiss_private_messages(self) -> None:
        history = self.channel.history(viewer=self.visitor)
        self._remove([message for message in history if message.flags.ephemeral])

    def letter(self) -> Letter | None:
        """The newest DM, once it is the one for the cards on the table."""
        table, backend = self.table, self._env.backend
        if not table or not table.dealing:
            return None
        if table._listeners[0].updater(table).cards_sent != table.dealing:  # type: ignore[attr-defined]
            return None
        messages = backend.messages.get(backend.dm_channels.get(self.visitor.id, 0))
        if not messages or not (newest := messages[max(messages)]).attachments:
            return None
        picture = newest.attachments[0]
        return Letter(newest.id, backend.cdn.get(picture["url"]) or b"", picture["description"])

    def _remove(self, messages: list[discord.Message]) -> None:
        for message in messages:
            self._env.backend.delete_message(self.channel.id, message.id)

    def _add_locale(self, event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            language = self.texts.language
            payload["locale"] = payload["guild_locale"] = _DISCORD_LOCALES.get(language, language)
