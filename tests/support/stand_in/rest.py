"""Discord's HTTP API: SimCord's routes, and the refusals and faults that it does not model."""

import asyncio
import io
import json
from dataclasses import dataclass
from fnmatch import fnmatch
from types import SimpleNamespace
from typing import NamedTuple

from aiohttp import web
from simcord.backend.errors import BackendError
from simcord.http import router

TOKEN = "c3RhbmQtaW4.stand-in.a-token-that-only-the-stand-in-accepts"
NONCE_SECONDS = 120


@dataclass
class Fault:
    """What happens to the next `times` requests that match, or to all of them if that is None."""

    method: str = "*"
    path: str = "*"
    times: int | None = 1
    delay: float = 0
    status: int = 0
    code: int = 0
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

    @property
    def is_global(self):
        """Whether it counts against the 50 requests a second of a token."""
        return not self.path.startswith(("/interactions/", "/webhooks/"))


class Rest:
    def __init__(self, backend, gateway, on_served):
        self._backend, self._gateway, self._on_served = backend, gateway, on_served
        self._nonces = {}
        self.latency = 0
        self.faults = []
        self.requests = []

    async def handle(self, http):
        request = Request(asyncio.get_running_loop().time(), http.method, "/" + http.match_info["path"])
        try:
            body, files = await _read(http)
        except (ConnectionError, ValueError):
            return web.Response(status=400)  # The bot was killed in the middle of an upload.
        self.requests.append(request)
        if request.is_global and http.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json(401, {"code": 0, "message": "401: Unauthorized"})
        if self.latency:
            await asyncio.sleep(self.latency)

        def serve():
            return self._serve(request, body, files, dict(http.query))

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
            return _json(fault.status or 500, error | {"global": fault.is_global})
        return serve() if response is None else response

    def _take_fault(self, request):
        for fault in self.faults:
            if (
                fault.times != 0
                and fnmatch(request.method, fault.method)
                and fnmatch(request.path, fault.path)
            ):
                fault.times = fault.times and fault.times - 1
                return fault
        return None

    def _serve(self, request, body, files, query):
        if request.path == "/gateway/bot":
            return _json(200, self._gateway.connection_info())
        nonce = body.get("nonce") if isinstance(body, dict) and body.get("enforce_nonce") else None
        first_at, result = self._nonces.get(nonce, (None, None))
        if first_at is not None and request.at - first_at < NONCE_SECONDS:
            return _json(200, result)
        try:
            self._check_channel(request, body, files)
            result = router.dispatch(
                self._backend, request.method, request.path, json=body, params=query, files=files
            )
        except BackendError as error:
            return _json(error.status, error.to_json())
        if nonce:
            self._nonces[nonce] = request.at, result
        self._on_served(request)
        return web.Response(status=204) if result is None else _json(200, result)

    def _check_channel(self, request, body, files):
        _, kind, channel_id, *_ = [*request.path.split("/"), ""]
        if kind != "channels" or request.method not in ("POST", "PATCH"):
            return
        backend = self._backend
        channel = backend.get_channel(int(channel_id))
        if files or body.get("embeds"):
            needed = ["attach_files"] * bool(files) + ["embed_links"] * bool(body.get("embeds"))
            backend.require_permissions(channel.guild_id, backend.bot_user.id, channel.id, *needed)
        if (thread := channel.thread_metadata) and thread.archived:
            if thread.locked:
                raise BackendError(403, 160005, "Thread is locked")
            if request.method == "PATCH":
                raise BackendError(400, 50083, "Thread is archived")
            thread.archived = False

    def forget(self):
        self._nonces.clear()
        self.requests.clear()


async def _read(http):
    raw = await http.read()
    if not http.content_type.startswith("multipart/"):
        return json.loads(raw) if raw else None, []
    # aiohttp's own reader takes longer than the bot does to draw the picture.
    boundary = b"\r\n--" + http.headers["Content-Type"].partition("boundary=")[2].encode()
    payload, *uploads = [part.partition(b"\r\n\r\n")[2] for part in raw.split(boundary)[:-1]]
    body = json.loads(payload)
    return body, [
        SimpleNamespace(fp=io.BytesIO(data), filename=each["filename"], description=each.get("description"))
        for data, each in zip(uploads, body.get("data", body)["attachments"], strict=True)
    ]


def _json(status, data):
    # discord.py reads only this bare type as JSON, and takes a 429 with no Via for a ban by Cloudflare.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(status=status, body=json.dumps(data).encode(), headers=headers)
