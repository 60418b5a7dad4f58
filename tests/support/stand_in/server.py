"""The stand-in itself: SimCord's world, in real time, behind a port on loopback."""

import asyncio
from collections import deque
from datetime import UTC, datetime, timedelta

from aiohttp import web
from simcord.backend import Backend

from tests.support.stand_in.gateway import Gateway
from tests.support.stand_in.launch import HOST
from tests.support.stand_in.people import Channel
from tests.support.stand_in.rest import Rest

_RECENT = 2000


class _LoopClock:
    """SimCord's own clock stands still. This one runs, so interactions do expire."""

    def __init__(self):
        self._loop = asyncio.get_running_loop()
        self._origin = datetime.now(UTC) - timedelta(seconds=self._loop.time())

    def now(self):
        return self._origin + timedelta(seconds=self._loop.time())


class StandIn:
    def __init__(self):
        self.backend = Backend(clock=_LoopClock())
        self.backend.transcript = self.backend.http_requests = deque(maxlen=0)
        self.gateway = Gateway(self.backend)
        self.rest = Rest(self.backend, self.gateway, self._served)
        self.unanswered = {}
        """Interactions by id, until their first answer."""
        self.port = 0

    async def __aenter__(self):
        app = web.Application()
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
        return self.backend.create_guild("Server", shard_id=shard, shard_count=of).id

    def channel(self, guild_id=None):
        """A new channel, in a new server unless one is given."""
        return Channel(self, self.backend.create_channel(guild_id or self.guild(), "cards"))

    def forget(self):
        """Discard old requests, messages and files, so that a long run does not fill the memory."""
        backend = self.backend
        self.rest.forget()
        for kept in (backend.cdn._blobs, backend._reserved_ids):
            kept.clear()
        for interaction_id in list(backend.interactions)[:-_RECENT]:
            del backend.interaction_tokens[backend.interactions.pop(interaction_id).token]
        for messages in backend.messages.values():
            for message_id in list(messages)[:-3]:
                del messages[message_id]

    def _served(self, request):
        if request.path.startswith("/interactions/"):
            self.unanswered.pop(int(request.path.split("/")[2])).note_answer()
