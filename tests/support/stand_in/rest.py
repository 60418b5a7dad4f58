"""Discord's HTTP API: SimCord's routes, and the refusals and faults that it does not model."""

import asyncio
import io
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from fnmatch import fnmatch
from types import SimpleNamespace
from typing import Any, NamedTuple

from aiohttp import web
from discord import Permissions
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.support.stand_in.rate_limits import RateLimited, RateLimits

TOKEN = "c3RhbmQtaW4.stand-in.a-token-that-only-the-stand-in-accepts"
NONCE_SECONDS = 120
UPLOAD_LIMIT = 10 * 2**20
"""Bytes in a file, in a server with no boosts."""

_ENTRY_POINT = 4


@dataclass
class Fault:
    """What happens to the next `times` requests that match, or to all of them if that is None."""

    method: str = "*"
    path: str = "*"
    only: Callable[["Request"], bool] = lambda request: True
    times: int | None = 1
    delay: float = 0
    status: int = 0
    code: int = 0
    errors: dict | None = None
    """Discord's account of the fields at fault, for a 400."""
    retry_after: float = 0
    is_global: bool = False
    reset: bool = False
    stall: bool = False
    """The headers of the reply arrive, and its body never does."""
    carried_out: bool = False
    """Discord does what was asked, and it is the reply that is late, wrong or lost."""


class Request(NamedTuple):
    at: float
    method: str
    path: str
    body: Any = None
    upload_sizes: tuple[int, ...] = ()

    @property
    def is_global(self):
        """Whether it counts against the 50 requests a second of a token."""
        return not self.path.startswith(("/interactions/", "/webhooks/"))


class Rest:
    def __init__(self, backend, gateway, on_served, rate_limits):
        self._backend, self._gateway, self._on_served = backend, gateway, on_served
        self._rate_limits = RateLimits() if rate_limits else None
        self._nonces = {}
        self.latency = 0
        self.upload_limit = UPLOAD_LIMIT
        self.entry_point = None
        """The command that Discord creates when Activities are turned on."""
        self.application = {}
        """Settings from the Developer Portal, which SimCord lacks."""
        self.faults = []
        self.requests = []
        self.rate_limited = []
        """The requests that broke a rate limit. A 429 that a fault ordered is not among them."""

    def record(self, request):
        self.requests.append(request)

    async def handle(self, http):
        arrived_at = asyncio.get_running_loop().time()
        try:
            body, files = await _read(http)
        except (ConnectionError, ValueError):
            return web.Response(status=400)  # The bot was killed in the middle of an upload.
        path, sizes = "/" + http.match_info["path"], tuple(file.size for file in files)
        request = Request(arrived_at, http.method, path, body, sizes)
        self.record(request)
        if request.is_global and http.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json(401, {"code": 0, "message": "401: Unauthorized"})
        if self.latency:
            await asyncio.sleep(self.latency)

        def serve():
            return self._serve_within_rate_limits(request, files, dict(http.query))

        fault = self._take_fault(request)
        if fault is None:
            return serve()
        response = serve() if fault.carried_out else None
        await asyncio.sleep(fault.delay)
        if fault.stall:
            reply = web.StreamResponse()
            await reply.prepare(http)
            await reply.write(b"{")
            await asyncio.sleep(3600)
        if fault.reset and http.transport:
            http.transport.abort()
        if fault.reset or fault.status:
            error = {"code": fault.code, "message": "A fault", "retry_after": fault.retry_after}
            return _json(fault.status or 500, error | {"global": fault.is_global, "errors": fault.errors})
        return serve() if response is None else response

    def _take_fault(self, request):
        for fault in self.faults:
            if (
                fault.times != 0
                and fnmatch(request.method, fault.method)
                and fnmatch(request.path, fault.path)
                and fault.only(request)
            ):
                fault.times = fault.times and fault.times - 1
                return fault
        return None

    def _serve_within_rate_limits(self, request, files, query):
        if self._rate_limits is None:
            return self._serve(request, files, query)
        try:
            headers = self._rate_limits.admit(
                request, self._edits_old_message(request), self._channel_followed_up(request)
            )
        except RateLimited as refusal:
            self.rate_limited.append(request)
            response, headers = _json(429, refusal.body), refusal.headers
        else:
            response = self._serve(request, files, query)
        response.headers.update(headers)
        return response

    def _edits_old_message(self, request):
        ids = request.method == "PATCH" and re.fullmatch(r"/channels/(\d+)/messages/(\d+)", request.path)
        message = ids and self._backend.messages.get(int(ids[1]), {}).get(int(ids[2]))
        an_hour_ago = self._backend.clock.now() - timedelta(hours=1)
        return bool(message) and datetime.fromisoformat(message.timestamp) < an_hour_ago

    def _interaction_followed_up(self, request):
        _, kind, _, token, *_ = [*request.path.split("/"), "", ""]
        backend = self._backend
        return backend.interactions.get(backend.interaction_tokens.get(token)) if kind == "webhooks" else None

    def _channel_followed_up(self, request):
        interaction = self._interaction_followed_up(request)
        channel = interaction and self._backend.channels.get(interaction.channel_id)
        return channel and channel.permission_channel_id()

    def _serve(self, request, files, query):
        if request.path == "/gateway/bot":
            return _json(200, self._gateway.connection_info())
        body = request.body
        nonce = body.get("nonce") if isinstance(body, dict) and body.get("enforce_nonce") else None
        first_at, result = self._nonces.get(nonce, (None, None))
        if first_at is not None and request.at - first_at < NONCE_SECONDS:
            return _json(200, result)
        try:
            result = self._dispatch(request, files, query)
        except BackendError as error:
            return _json(error.status, error.to_json())
        if request.path == "/oauth2/applications/@me":
            result |= self.application
        if nonce:
            self._nonces[nonce] = request.at, result
        self._on_served(request)
        if request.path.endswith("/callback") and query.get("with_response") not in ("1", "true"):
            result = None
        return web.Response(status=204) if result is None else _json(200, result)

    def _dispatch(self, request, files, query):
        if any(file.size > self.upload_limit for file in files):
            raise BackendError(413, 40005, "Request entity too large")
        if self.entry_point and re.fullmatch(r"/applications/\d+/commands", request.path):
            return self._commands_with_entry_point(request)
        interaction = self._interaction_followed_up(request)
        if interaction and self._backend.now_iso() >= interaction.expires_at:
            raise BackendError(401, 50027, "Invalid Webhook Token")
        if archived := self._archive_own_thread(request):
            return archived
        self._check_channel(request, files)
        return router.dispatch(
            self._backend, request.method, request.path, json=request.body, params=query, files=files
        )

    def _archive_own_thread(self, request):
        """Its creator needs no permission for that, though SimCord asks for one."""
        path = request.body == {"archived": True} and re.fullmatch(r"/channels/(\d+)", request.path)
        thread = path and self._backend.get_channel(int(path[1]))
        if not (thread and thread.is_thread and thread.owner_id == self._backend.bot_user.id):
            return None
        thread.thread_metadata.archived = True
        return serializers.thread_payload(self._backend, thread)

    def _commands_with_entry_point(self, request):
        others = request.body
        if request.method == "PUT":
            kept = [command for command in request.body if command.get("type") == _ENTRY_POINT]
            if not kept:
                raise BackendError(400, 50240, "A bulk update cannot remove the Entry Point command")
            (self.entry_point,) = kept
            others = [command for command in request.body if command not in kept]
        return [*router.dispatch(self._backend, request.method, request.path, json=others), self.entry_point]

    def _check_channel(self, request, files):
        _, kind, channel_id, *_ = [*request.path.split("/"), ""]
        if kind != "channels" or "/messages" not in request.path or request.method not in ("POST", "PATCH"):
            return
        backend = self._backend
        channel = backend.get_channel(int(channel_id))
        needed = ["attach_files"] * bool(files) + ["embed_links"] * bool(request.body.get("embeds"))
        backend.require_permissions(channel.guild_id, backend.bot_user.id, channel.id, *needed)
        if thread := channel.thread_metadata:
            allowed = backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel.id)
            if thread.locked and not Permissions(allowed).manage_threads:
                raise BackendError(403, 160005, "Thread is locked")
            if thread.archived and request.method == "PATCH":
                raise BackendError(400, 50083, "Thread is archived")
            thread.archived = False

    def forget(self):
        self._nonces.clear()
        self.requests.clear()
        self.rate_limited.clear()
        if self._rate_limits:
            self._rate_limits.forget_expired(asyncio.get_running_loop().time())


async def _read(http):
    raw = await http.read()
    if not http.headers.get("Content-Type", "").startswith("multipart/"):
        return json.loads(raw) if raw else None, []
    # aiohttp's own reader takes longer than the bot does to draw the picture.
    boundary = b"\r\n--" + http.headers["Content-Type"].partition("boundary=")[2].encode()
    payload, *uploads = [part.partition(b"\r\n\r\n")[2] for part in raw.split(boundary)[:-1]]
    body = json.loads(payload)
    # An edit also lists the attachments that it keeps, which come first.
    described = body.get("data", body)["attachments"][-len(uploads) :]
    return body, [
        SimpleNamespace(
            fp=io.BytesIO(data),
            size=len(data),
            filename=each["filename"],
            description=each.get("description"),
        )
        for data, each in zip(uploads, described, strict=True)
    ]


def _json(status, data):
    # discord.py reads only this bare type as JSON, and takes a 429 with no Via for a ban by Cloudflare.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(status=status, body=json.dumps(data).encode(), headers=headers)
