"""Channels of the stand-in, and members who use commands and buttons there."""

import asyncio

import discord
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.enums import ChannelType, InteractionType, OverwriteType

ANSWER_SECONDS = 3


async def until(condition, seconds=30, every=0.01):
    """Wait for `condition()` to be true, and return it."""
    async with asyncio.timeout(seconds):
        while not (found := condition()):  # noqa: ASYNC110 (it may be another process that is watched)
            await asyncio.sleep(every)
    return found


def text_of(message):
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text")]
    return "\n".join(filter(None, [*parts, *(file["description"] for file in message.attachments)]))


def is_silent(message):
    """Whether it arrived without a notification."""
    return discord.MessageFlags._from_value(message.flags).suppress_notifications


def buttons_of(message):
    """The ids of the buttons that can be pressed, by label."""
    items = [item for row in message.components for item in row["components"]]
    return {
        item["label"]: item["custom_id"] for item in items if "label" in item and not item.get("disabled")
    }


class Channel:
    def __init__(self, stand_in, model):
        self.stand_in, self.model, self.id, self.guild_id = stand_in, model, model.id, model.guild_id
        self._backend = stand_in.backend

    @property
    def messages(self):
        """The public ones, oldest first."""
        return [each for each in self._backend.messages[self.id].values() if not each.is_ephemeral]

    @property
    def live(self):
        everything = reversed(self._backend.messages[self.id].values())
        return next((message for message in everything if not message.is_ephemeral), None)

    @property
    def text(self):
        return text_of(self.live) if self.live else ""

    @property
    def threads(self):
        """Those in this channel, whoever made them, oldest first."""
        models = self._backend.channels.values()
        return [Channel(self.stand_in, each) for each in models if each.parent_id == self.id]

    def member(self, name, locale="en-US", **permissions):
        """A new member of the server, who uses this channel. In a private thread they are added to it."""
        backend = self._backend
        user = backend.make_user(name)
        granted = discord.Permissions(**permissions).value
        roles = [backend.create_role(self.guild_id, name, permissions=granted).id] if granted else []
        backend.add_member(self.guild_id, user.id, roles=roles)
        if self.model.is_thread:
            backend.add_thread_member(self.id, user.id)
        return Member(self, user.id, name, locale)

    def thread(self, private=False):
        """A thread that the server's owner made. The bot is not in it."""
        kind = ChannelType.PRIVATE_THREAD if private else ChannelType.PUBLIC_THREAD
        owner_id = self._backend.guilds[self.guild_id].owner_id
        return Channel(self.stand_in, self._backend.create_thread(self.id, "thread", owner_id, type=kind))

    def mention_bot(self):
        """Which adds it to this thread."""
        self._backend.add_thread_member(self.id, self._backend.bot_user.id)
        self._backend.emit("THREAD_CREATE", serializers.thread_payload(self._backend, self.model))

    def lock(self):
        self.model.thread_metadata.locked = True
        self._backend.emit("THREAD_UPDATE", serializers.thread_payload(self._backend, self.model))

    def deny(self, *permissions):
        """Take these from the bot, and give back any others."""
        denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        overwrite = Overwrite(self._backend.bot_user.id, OverwriteType.MEMBER, deny=denied)
        self._backend.set_overwrite(self.model.permission_channel_id(), overwrite)


class Member:
    def __init__(self, channel, user_id, name, locale):
        self.channel, self.id, self.name, self.locale = channel, user_id, name, locale
        self._backend = channel.stand_in.backend

    @property
    def dms(self):
        return list(self._backend.messages.get(self._backend.dm_channels.get(self.id), {}).values())

    @property
    def private_messages(self):
        """The replies and follow-ups in their channel that only they can see, oldest first."""
        messages = self._backend.messages[self.channel.id].values()
        return [message for message in messages if message.is_ephemeral and message.visible_to(self.id)]

    def at(self, channel):
        """The same member, using another channel or thread of the server."""
        return Member(channel, self.id, self.name, self.locale)

    def slash(self, command, **options):
        return self._interact(InteractionType.APPLICATION_COMMAND, self._command_data(command, options))

    def autocomplete(self, command, **typed):
        """Type into one option. The answer is in the interaction's `suggestions`."""
        data = self._command_data(command, typed, focused=True)
        return self._interact(InteractionType.APPLICATION_COMMAND_AUTOCOMPLETE, data)

    def _command_data(self, command, options, **extra):
        name, *path = command.split()
        root = self._backend.commands[None][name, 1]
        leaf, nesting = interactions.walk_to_subcommand(root, path)
        types = {option["name"]: option["type"] for option in leaf.get("options") or ()}
        given = [{"name": key, "type": types[key], "value": value, **extra} for key, value in options.items()]
        nested = interactions.nest_options(root, nesting, given)
        return {"id": root["id"], "name": name, "type": 1, "options": nested}

    def press(self, label, message=None):
        """The first button whose label starts with `label`, on the live message unless another is given."""
        message = message or self.channel.live
        found = [custom_id for text, custom_id in buttons_of(message).items() if text.startswith(label)]
        assert found, f"no {label} among {list(buttons_of(message))} on:\n{text_of(message)}"
        return self.click(message, found[0])

    def click(self, message, custom_id, values=None):
        data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": values or []}
        return self._interact(InteractionType.MESSAGE_COMPONENT, data, message)

    def _interact(self, kind, data, message=None):
        channel = self.channel
        record, payload = interactions.base_payload(
            self._backend,
            type=kind,
            channel_id=channel.id,
            guild_id=channel.guild_id,
            user_id=self.id,
            data=data,
        )
        payload |= {"locale": self.locale, "attachment_size_limit": channel.stand_in.rest.upload_limit}
        if message:
            record.source_message_id = message.id
            payload["message"] = serializers.message_payload(self._backend, message)
        interaction = channel.stand_in.unanswered[record.id] = Interaction(self._backend, record)
        self._backend.emit("INTERACTION_CREATE", payload)
        return interaction


class Interaction:
    """A command or a click, which has been sent."""

    def __init__(self, backend, record):
        self._backend, self.record = backend, record
        self._loop = asyncio.get_running_loop()
        self._sent_at = self._loop.time()
        self._answered = asyncio.Event()
        self.took = None
        """Seconds until its first answer."""

    def note_answer(self):
        self.took = self._loop.time() - self._sent_at
        self._answered.set()

    async def answered(self):
        """Raises TimeoutError when Discord would say that the interaction failed."""
        async with asyncio.timeout_at(self._sent_at + ANSWER_SECONDS):
            await self._answered.wait()
        return self

    @property
    def suggestions(self):
        """The values that an autocomplete offered, by the name shown."""
        return {choice["name"]: choice["value"] for choice in self.record.autocomplete_choices}

    @property
    def message(self):
        """The newest message that answers it."""
        record = self.record
        message_id = record.followup_ids[-1] if record.followup_ids else record.message_id
        return self._backend.messages[record.channel_id].get(message_id)
