"""A simulated server in one language, with its members and the game that the top bar last started."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, cast

import discord
from discord.ext.commands import AutoShardedBot
from simcord import ChannelHandle, Env, MemberActor

from bot.client import SeotdaBot
from bot.demo.client import Client
from bot.demo.commands import Command, registered_commands
from bot.demo.games import NewGame, new_games
from bot.demo.messages import controls_of
from bot.demo.simulator import Simulator
from bot.store import guilds
from bot.ui.core.double_taps import DOUBLE_TAP_MS
from bot.ui.core.texts import Texts

_DISCORD_LOCALES = {"en": "en-US"}


@dataclass(slots=True)
class Visit:
    env: Env
    texts: Texts
    channel: ChannelHandle
    """Where the page opens, and where the top bar's games are played."""
    clients: Sequence[Client]
    """One for each member. The first is the visitor's."""
    commands: dict[str, Command]
    games: Sequence[NewGame]

    @classmethod
    async def create(cls, simulator: Simulator, language: str) -> Self:
        """A new server that the visitor owns, where they are seated at the first game."""
        t = Texts(language).plain
        visitor, friend = simulator.create_user(t("demo-visitor")), simulator.create_user(t("demo-friend"))
        guild = simulator.create_guild(t("demo-server"), owner=visitor)
        simulator.locales[guild.id] = _DISCORD_LOCALES.get(language, language)
        channel = guild.create_text_channel(t("demo-channel-cards"))
        guild.create_text_channel(t("demo-channel-lounge"))
        members = [guild.add_member(visitor), guild.add_member(friend)]
        await simulator.settle()
        visit = await cls.of(simulator, channel, members, language)
        await visit.start(visit.games[0])
        return visit

    @classmethod
    async def of(
        cls, env: Env, channel: ChannelHandle, members: Sequence[MemberActor], language: str
    ) -> Self:
        """A visit to a server that already exists."""
        t = Texts(language).plain
        commands = await registered_commands(cast(AutoShardedBot, env.bot), language)
        commands_used: dict[int, str] = {}
        clients = [Client(env, member, members, commands_used) for member in members]
        return cls(env, t, channel, clients, commands, new_games(commands, t))

    async def start(self, game: NewGame) -> None:
        """Open a game against computers, through the bot's own command and buttons."""
        await self._replace_channel()
        visitor = self.clients[0]
        await visitor.run(self.channel, self.commands[game.command], game.options)
        # If a button is missing, as when /admin forbids the game, the bot's answer is there to read.
        for pattern in game.buttons:
            await self.press(visitor, pattern)
            # Or the bot would take the next press, which may be the visitor's own, for a double tap.
            await self.env.advance_time(DOUBLE_TAP_MS / 1000 + 0.1)
        # The bot's welcome would push the table off the screen, and the top bar has its Learn button.
        for message in visitor.history(self.channel):
            if any(custom_id.startswith("learn-open:") for custom_id in controls_of(message)):
                visitor.dismiss(message.id)

    async def _replace_channel(self) -> None:
        """Deleting the channel makes the bot end and refund whatever was being played in it."""
        old = self.env.bot.get_channel(self.channel.id)
        assert isinstance(old, discord.TextChannel) and self.channel.guild
        registry = cast(SeotdaBot, self.env.bot).registry
        assert registry
        db, guild_id = registry.services.db, old.guild.id
        allowed = (await db.read(guilds.settings, guild_id)).channels
        await old.delete()
        await self.env.settle()
        self.channel = self.channel.guild.create_text_channel(old.name)
        if old.id in allowed:  # To the visitor it is still the channel that they chose in /admin channels.
            allowed = tuple(self.channel.id if each == old.id else each for each in allowed)
            await db.write(guilds.change, guild_id, channels=allowed)
        await self.env.settle()

    async def press(self, client: Client, pattern: str) -> None:
        """Press the newest button in the channel whose id matches, if there is one."""
        for message in reversed(client.history(self.channel)):
            for custom_id in controls_of(message):
                if re.search(pattern, custom_id):
                    await client.click(self.channel, message.id, custom_id)
                    return
