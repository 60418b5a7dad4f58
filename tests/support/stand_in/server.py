"""The stand-in itself: SimCord's world, in real time, behind a port on loopback."""

import asyncio
from collections import deque
from datetime import UTC, datetime, timedelta

from aiohttp import web
from simcord.backend import Backend, serializers
from simcord.backend.access import message_accessible

from bot.ui.core.permissions import NEEDED
from tests.support.stand_in.gateway import Gateway
from tests.support.stand_in.launch import HOST
from tests.support.stand_in.people import Channel
from tests.support.stand_in.rest import Rest
from tests.support.taps import Taps

_LARGEST_REQUEST = 200 * 2**20


class _LoopClock:
    """SimCord's own clock stands still. This one runs, so interactions do expire."""

    def __init__(self):
        self._loop = asyncio.get_running_loop()
        self._origin = datetime.now(UTC) - timedelta(seconds=self._loop.time())

    def now(self):
        return self._origin + timedelta(seconds=self._loop.time())


class StandIn:
    def __init__(self, rate_limits=True):
        """A run that measures the bot, or plays faster than people can, turns `rate_limits` off."""
        self.backend = Backend(clock=_LoopClock())
        self.backend.transcript = self.backend.http_requests = deque(maxlen=0)
        self.taps = Taps(self.backend)
        self.gateway = Gateway(self.backend)
        self.rest = Rest(self.backend, self.gateway, self._served, rate_limits)
        self.unanswered = {}
        """Interactions by id, until their first answer."""
        self.watchers = []
        """Functions that are called with each request, once it has been carried out."""
        self.port = 0

    async def __aenter__(self):
        app = web.Application(client_max_size=_LARGEST_REQUEST)
        app.router.add_get("/gateway", self.gateway.handle)
        app.router.add_route("*", "/api/v10/{path:.*}", self.rest.handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://{HOST}:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        self.gateway.drop()
        await self._runner.cleanup()

    def guild(self, shard=0, of=1):
        """A new server, where the bot has only what its invite link asks for and what everyone has."""
        guild = self.backend.create_guild("Server", shard_id=shard, shard_count=of)
        (bot_role,) = [role for role in guild.roles.values() if role.managed]
        bot_role.permissions = NEEDED.value
        return guild.id

    def channel(self, guild_id=None):
        """A new channel, in a new server unless one is given."""
        return Channel(self, self.backend.create_channel(guild_id or self.guild(), "cards"))

    def remove_bot_user(self, guild_id):
        """The server keeps the commands, as if the application had been installed without its bot user."""
        del self.backend.guilds[guild_id].members[self.backend.bot_user.id]
        self.backend.emit("GUILD_DELETE", {"id": str(guild_id)})

    def add_bot_user(self, guild_id):
        backend = self.backend
        backend.add_member(guild_id, backend.bot_user.id)
        guild = serializers.guild_create_payload(backend, backend.guilds[guild_id])
        backend.emit("GUILD_CREATE", guild | {"unavailable": None})

    def viewers(self, message):
        """The names of the people who can see a message, whether it is public, private, or a DM."""
        backend = self.backend
        return {
            user.name
            for user in backend.users.values()
            if not user.bot and message_accessible(backend, message.channel_id, message, user.id)
        }

    def messages(self):
        """Every message that still exists, in every channel and DM, oldest first."""
        everything = [message for channel in self.backend.messages.values() for message in channel.values()]
        return sorted(everything, key=lambda message: message.id)

    def forget(self, interactions):
        """Discard old requests, messages and files, so that a long run does not fill the memory.

        It keeps that many of the newest interactions, and the messages that the bot may still change.
        """
        backend = self.backend
        self.rest.forget()
        for kept in (backend.cdn._blobs, backend._reserved_ids):
            kept.clear()
        for interaction_id in list(backend.interactions)[:-interactions]:
            del backend.interaction_tokens[backend.interactions.pop(interaction_id).token]
        for messages in backend.messages.values():
            for message in [each for each in messages.values() if not each.components][:-3]:
                del messages[message.id]

    def _served(self, request):
        for watch in self.watchers:
            watch(request)
        if request.path.startswith("/interactions/"):
            self.unanswered.pop(int(request.path.split("/")[2])).note_answer()
