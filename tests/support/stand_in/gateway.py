"""Discord's gateway: a session for each shard, which can be resumed."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from itertools import count

import discord
from aiohttp import WSMsgType, web
from discord.gateway import DiscordWebSocket as Op
from simcord import intents
from simcord.backend import serializers
from simcord.backend.access import channel_accessible

from tests.support.stand_in.rest import TOKEN

_HEARTBEAT_SECONDS = 30
_AUTHENTICATION_FAILED = 4004


class _Session:
    def __init__(self, name, identity):
        self.name = name
        self.shard, self.shard_count = identity.get("shard", (0, 1))
        self.intents = discord.Intents._from_value(identity["intents"])
        self.connection = None
        self._sent = deque(maxlen=1000)
        self._numbers = count(1)

    def serves(self, guild_id):
        return (int(guild_id) >> 22) % self.shard_count == self.shard

    def dispatch(self, event, payload):
        number = next(self._numbers)
        text = json.dumps({"op": Op.DISPATCH, "t": event, "s": number, "d": payload})
        self._sent.append((number, text))
        if self.connection:
            self.connection.outbox.put_nowait(text)

    def resume(self, connection, last_seen):
        self.connection = connection
        for number, text in self._sent:
            if number > (last_seen or 0):
                connection.outbox.put_nowait(text)
        self.dispatch("RESUMED", {})


class _Connection:
    def __init__(self, socket, transport):
        self.socket, self.transport, self.outbox = socket, transport, asyncio.Queue()

    def send(self, op, data=None):
        self.outbox.put_nowait(json.dumps({"op": op, "d": data}))

    async def pump(self):
        with suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self.outbox.get())

    async def ask_for_heartbeats(self):
        # discord.py beats from a thread in real time, which a test's clock may outrun.
        while True:
            await asyncio.sleep(_HEARTBEAT_SECONDS)
            self.send(Op.HEARTBEAT)


class Gateway:
    def __init__(self, backend):
        self._backend = backend
        self._sessions = {}
        self.url = ""
        self.is_down = False
        self.logins = self.resumes = 0
        backend.subscribers.append(self._route)

    @property
    def connected(self):
        """The shards that are listening."""
        return {session.shard for session in self._sessions.values() if session.connection}

    def connection_info(self):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self.url, "shards": 1, "session_start_limit": limit}

    def drop(self, resumable=True):
        """Cut every connection. Events from now on are kept for a resume, or are lost if not `resumable`."""
        for session in self._sessions.values():
            if session.connection:
                session.connection.transport.abort()
                session.connection = None
        if not resumable:
            self._sessions.clear()

    async def handle(self, http):
        if self.is_down:
            return web.Response(status=503)
        socket = web.WebSocketResponse()
        await socket.prepare(http)
        connection = _Connection(socket, http.transport)
        connection.send(Op.HELLO, {"heartbeat_interval": _HEARTBEAT_SECONDS * 1000})
        tasks = [asyncio.create_task(work) for work in (connection.pump(), connection.ask_for_heartbeats())]
        try:
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    await self._receive(connection, **json.loads(message.data))
        finally:
            for task in tasks:
                task.cancel()
            for session in self._sessions.values():
                if session.connection is connection:
                    session.connection = None
        return socket

    async def _receive(self, connection, op, d):
        if op == Op.HEARTBEAT:
            connection.send(Op.HEARTBEAT_ACK)
        elif op in (Op.IDENTIFY, Op.RESUME) and d["token"] != TOKEN:
            await connection.socket.close(code=_AUTHENTICATION_FAILED)
        elif op == Op.IDENTIFY:
            self._identify(connection, d)
        elif op == Op.RESUME:
            session = next((each for each in self._sessions.values() if each.name == d["session_id"]), None)
            if session:
                self.resumes += 1
                session.resume(connection, d["seq"])
            else:
                connection.send(Op.INVALIDATE_SESSION, False)

    def _identify(self, connection, identity):
        backend = self._backend
        self.logins += 1
        session = _Session(f"session-{self.logins}", identity)
        session.connection, self._sessions[session.shard] = connection, session
        joined = [guild for guild in backend.guilds.values() if backend.bot_user.id in guild.members]
        guilds = [guild for guild in joined if session.serves(guild.id)]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.name,
            "resume_gateway_url": self.url,
            "shard": [session.shard, session.shard_count],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            payload = dict(serializers.guild_create_payload(backend, guild))
            payload["threads"] = [thread for thread in payload["threads"] if self._bot_sees(thread)]
            intents.prune_guild_create(payload, session.intents, backend.bot_user.id)
            session.dispatch("GUILD_CREATE", payload)

    def _bot_sees(self, thread):
        return channel_accessible(self._backend, int(thread["id"]), self._backend.bot_user.id)

    def _route(self, event, payload):
        if event in ("THREAD_CREATE", "THREAD_UPDATE") and not self._bot_sees(payload):
            return
        guild_id = payload.get("guild_id") or (payload["id"] if event.startswith("GUILD_") else 0)
        intent = intents.required_intent(event, payload)
        for session in self._sessions.values():
            if session.serves(guild_id) and (intent is None or getattr(session.intents, intent)):
                session.dispatch(event, payload)
