"""What one member sees and does in the simulated server, through SimCord's public interface."""

from collections.abc import Mapping, Sequence
from typing import Any

import discord
from simcord import ChannelHandle, Env, InteractionResult, MemberActor, RoleHandle

from bot.demo.commands import Command
from bot.demo.messages import File, controls_of, message_json, quote_json, users_named_in
from bot.demo.simulator import pinged_by, replied_to
from bot.i18n import Refusal

HISTORY = 50
"""How many of a channel's newest messages the page shows."""

Entity = MemberActor | ChannelHandle | RoleHandle


class Client:
    def __init__(
        self, env: Env, member: MemberActor, members: Sequence[MemberActor], commands_used: dict[int, str]
    ) -> None:
        """`members` are those whom a command or a menu can pick.

        They share `commands_used`, which names the command that a message answers, by the message's id.
        """
        self._env, self.member, self._members = env, member, members
        self.files: dict[int, File] = {}
        """The attachments of the messages last shown, by id."""
        self._names: dict[int, str | None] = {}
        self._dismissed: set[int] = set()
        self._commands_used = commands_used
        self._form: InteractionResult | None = None

    # Seeing

    async def view(self) -> dict[str, Any]:
        """Every channel that the member can open, with its messages and the names that they mention."""
        histories = {channel: self.history(channel) for channel in self._channels()}
        messages = [message for history in histories.values() for message in history[-HISTORY:]]
        self.files = {
            attachment.id: self.files.get(attachment.id) or await File.read(attachment)
            for message in messages
            for attachment in message.attachments
        }
        users = {user for message in messages for user in users_named_in(message)}
        users |= {member.id for member in self._members}
        return {
            "names": {str(user): await self._name_of(user) for user in users},
            "members": [str(member.id) for member in self._members],
            "roles": {str(role.id): role.name for role in self.member.guild.roles.values()},
            "channels": [self._channel_json(channel, history) for channel, history in histories.items()],
        }

    def history(self, channel: ChannelHandle) -> list[discord.Message]:
        viewer = self.member if channel.guild else self.member.user
        return [message for message in channel.history(viewer=viewer) if message.id not in self._dismissed]

    def channel(self, channel_id: int) -> ChannelHandle:
        for channel in self._channels():
            if channel.id == channel_id:
                return channel
        raise Refusal("demo-gone")

    def _channels(self) -> list[ChannelHandle]:
        """Each channel followed by its threads, and then the member's DM with the bot."""
        parents = [channel for channel in self.member.guild.channels.values() if not channel.is_thread]
        channels = [each for parent in parents for each in (parent, *parent.threads)]
        # A member has commands wherever they can look, which leaves out private threads.
        return [*filter(self.member.available_commands, channels), self.member.user.dm_channel]

    def _channel_json(self, channel: ChannelHandle, history: list[discord.Message]) -> dict[str, Any]:
        by_id = {message.id: message for message in history}
        return {
            "id": str(channel.id),
            "name": channel.name or str(self._env.bot.user and self._env.bot.user.name),
            "kind": "thread" if channel.is_thread else "text" if channel.guild else "dm",
            "messages": [self._message_json(message, by_id) for message in history[-HISTORY:]],
        }

    def _message_json(self, message: discord.Message, by_id: Mapping[int, discord.Message]) -> dict[str, Any]:
        original_id = replied_to(self._env, message)
        original = by_id.get(original_id) if original_id else None
        return message_json(message, self.files) | {
            "command": self._commands_used.get(message.id),
            "pingsMe": self.member.id in pinged_by(self._env, message),
            "isReply": original_id is not None,
            "quote": quote_json(original) if original else None,
        }

    async def _name_of(self, user_id: int) -> str | None:
        if user_id not in self._names:
            guild = self._env.bot.get_guild(self.member.guild.id)
            assert guild
            try:
                self._names[user_id] = (await guild.fetch_member(user_id)).display_name
            except discord.NotFound:
                self._names[user_id] = None
        return self._names[user_id]

    # Doing

    async def say(self, channel: ChannelHandle, text: str) -> None:
        await (self.member.send(channel, text) if channel.guild else self.member.send_dm(text))

    async def run(
        self, channel: ChannelHandle, command: Command, options: Mapping[str, object]
    ) -> InteractionResult:
        if command.id not in self.member.available_commands(channel):
            raise Refusal("demo-command-not-here")
        result = await self.member.slash(channel, command.id, **self._arguments(command, options))
        if result.response:
            self._commands_used[result.response.id] = command.name
        return self._keep_form(result)

    async def autocomplete(
        self, channel: ChannelHandle, command: Command, option: str, text: str, others: Mapping[str, object]
    ) -> list[dict[str, Any]]:
        filled = self._arguments(command, others)
        return await self.member.autocomplete(channel, command.id, option, text, **filled)

    async def click(self, channel: ChannelHandle, message_id: int, custom_id: str) -> InteractionResult:
        message = self._message_with(channel, message_id, custom_id)
        return self._keep_form(await self.member.click(message, custom_id=custom_id))

    async def select(
        self, channel: ChannelHandle, message_id: int, custom_id: str, values: Sequence[str]
    ) -> InteractionResult:
        message = self._message_with(channel, message_id, custom_id)
        is_text = controls_of(message)[custom_id].type is discord.ComponentType.string_select
        chosen = values if is_text else [self._entity(value) for value in values]
        return self._keep_form(await self.member.select(message, chosen, custom_id=custom_id))

    async def submit(self, custom_id: str, values: dict[str, Any]) -> InteractionResult:
        """Send the form that the bot last opened."""
        form = self._form
        if not (form and form.modal and form.modal["custom_id"] == custom_id):
            raise Refusal("demo-gone")
        return await self.member.submit_modal(form, values)

    def dismiss(self, message_id: int) -> None:
        self._dismissed.add(message_id)

    def _message_with(self, channel: ChannelHandle, message_id: int, custom_id: str) -> discord.Message:
        """The message that was clicked or, if the bot has since posted it afresh, its newest copy."""
        found = {each.id: each for each in self.history(channel) if custom_id in controls_of(each)}
        if not found:
            raise Refusal("demo-gone")
        return found.get(message_id) or found[max(found)]

    def _keep_form(self, result: InteractionResult) -> InteractionResult:
        if result.modal:
            self._form = result
        return result

    def _arguments(self, command: Command, options: Mapping[str, object]) -> dict[str, object]:
        by_id = {
            each.id for each in command.options if each.type in ("user", "channel", "role", "mentionable")
        }
        return {name: self._entity(value) if name in by_id else value for name, value in options.items()}

    def _entity(self, entity_id: object) -> Entity:
        entities: list[Entity] = [*self._members, *self._channels(), *self.member.guild.roles.values()]
        for entity in entities:
            if str(entity.id) == entity_id:
                return entity
        raise Refusal("demo-gone")
