"""Serves the page and its small API, on loopback only."""

import asyncio
import os
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from importlib.resources import files
from pathlib import PurePath
from typing import Any, Self

from aiohttp import web
from aiohttp.typedefs import Handler
from cachetools import LRUCache
from fluent.syntax import FluentParser, ast
from pydantic import TypeAdapter, ValidationError
from simcord import BackendError, Env, SetupError

from bot.demo.actions import KINDS, Actions
from bot.demo.client import Client
from bot.demo.visit import Visit
from bot.i18n import Refusal
from bot.problem import Problem
from bot.ui.core.texts import LANGUAGES, Texts, language_of

HOST = "127.0.0.1"

_PAGE = files("bot.demo") / "page"
_CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# The page fills these in itself.
_BLANKS = {name: f"{{{name}}}" for name in ("name", "text", "option", "choices", "least", "most")}


class Server:
    def __init__(self, env: Env, open_visit: Callable[[str], Awaitable[Visit]], port: int = 0) -> None:
        """`open_visit` is called with a language, the first time that a page asks for that one."""
        self._env, self._open_visit, self._port = env, open_visit, port
        self.lock = asyncio.Lock()
        """SimCord does one thing at a time, so requests and the clock queue here."""
        self.visits: dict[str, Visit] = {}
        self._key = secrets.token_urlsafe(16)
        self._actions_done = 0
        self._outcomes: LRUCache[str, dict[str, Any]] = LRUCache(maxsize=256)
        app = web.Application(middlewares=[self._guard])
        app.add_routes(
            [
                web.get("/api/setup", self._setup),
                web.get("/api/state", self._state),
                web.post("/api/actions/{id}", self._act),
                web.get(r"/api/files/{id:\d{1,20}}", self._attachment),
                web.get(r"/{name:([a-z]+\.[a-z]+)?}", self._page_file),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, HOST, self._port).start()
        except OSError as error:
            await self._runner.cleanup()
            why = os.strerror(error.errno) if error.errno else error
            line = f"The demo cannot listen on {HOST}:{self._port}: {why}. Choose another --port."
            raise Problem(line) from error
        self._port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self._port}/#{self._key}"

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Keep out other websites, by Host and Origin, and this computer's other users, by the key."""
        origin = f"http://{request.host}"
        own_origins = {f"http://{name}:{self._port}".removesuffix(":80") for name in (HOST, "localhost")}
        if origin not in own_origins or request.headers.get("Origin", origin) != origin:
            raise web.HTTPForbidden
        key = request.query.get("key", "").encode(errors="replace")
        if request.path.startswith("/api/") and not secrets.compare_digest(key, self._key.encode()):
            raise web.HTTPUnauthorized
        response = await handler(request)
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    async def _page_file(self, request: web.Request) -> web.Response:
        file = _PAGE / (request.match_info["name"] or "index.html")
        if not file.is_file():
            raise web.HTTPNotFound
        return web.Response(
            text=file.read_text("utf-8"), content_type=_CONTENT_TYPES[PurePath(file.name).suffix]
        )

    async def _setup(self, request: web.Request) -> web.Response:
        """All that stays the same for as long as the page is open."""
        async with self.lock:
            visit, client = await self._sender(request)
        return web.json_response(
            {
                "language": visit.texts.language,
                "languages": {code: Texts(code).plain("demo-language") for code in LANGUAGES},
                "texts": _page_texts(visit.texts),
                "server": client.member.guild.name,
                "me": str(client.member.id),
                "commands": [asdict(command) for command in visit.commands.values()],
                "games": [{"group": game.group, "name": game.name} for game in visit.games],
            }
        )

    async def _state(self, request: web.Request) -> web.Response:
        async with self.lock:
            return web.json_response(await self._changes(request))

    async def _act(self, request: web.Request) -> web.Response:
        action = await request.read()
        async with self.lock:
            # A page that got no reply sends its action again under the same id, and it must not count twice.
            if (action_id := request.match_info["id"]) not in self._outcomes:
                self._outcomes[action_id] = await self._perform(action, *await self._sender(request))
            return web.json_response(self._outcomes[action_id] | await self._changes(request))

    async def _attachment(self, request: web.Request) -> web.Response:
        async with self.lock:
            _, client = await self._sender(request)
        if not (file := client.files.get(int(request.match_info["id"]))):
            raise web.HTTPNotFound
        headers = {"Cache-Control": "private, max-age=86400"}
        return web.Response(body=file.content, content_type=file.content_type, headers=headers)

    async def _sender(self, request: web.Request) -> tuple[Visit, Client]:
        """Each language has a server of its own, so that no page ever mixes two."""
        language = language_of(request.query.get("language"))
        if language not in self.visits:
            self.visits[language] = await self._open_visit(language)
        visit = self.visits[language]
        clients = {str(number): client for number, client in enumerate(visit.clients)}
        return visit, clients.get(request.query.get("member", ""), visit.clients[0])

    async def _perform(self, action: bytes, visit: Visit, client: Client) -> dict[str, Any]:
        try:
            arguments = TypeAdapter(dict[str, Any]).validate_json(action)
            if (kind := arguments.pop("kind", None)) not in KINDS:
                raise web.HTTPBadRequest(text="There is no such action.")
            self._actions_done += kind != "autocomplete"
            actions = Actions(visit, client, arguments.pop("channel", 0))
            return await getattr(actions, kind)(**arguments) or {}
        except ValidationError as error:
            raise web.HTTPBadRequest(text=str(error)) from error
        except Refusal as refusal:
            return {"error": visit.texts.say(refusal.reason)}
        except (SetupError, BackendError) as error:
            return {"error": visit.texts("demo-refused", text=str(error))}

    async def _changes(self, request: web.Request) -> dict[str, Any]:
        """The time and, unless the page already has this version of them, the channels."""
        visit, client = await self._sender(request)
        # Only a member's action or a request from the bot can change a message.
        version = self._actions_done + len(self._env.http_requests)
        changes: dict[str, Any] = {"now": self._env.now().timestamp(), "version": version}
        if request.query.get("version") != str(version):
            changes["view"] = await client.view() | {"home": str(visit.channel.id)}
        return changes


def _page_texts(t: Texts) -> dict[str, str]:
    source = (files("bot") / "locales" / LANGUAGES[0] / "demo.ftl").read_text("utf-8")
    ids = [entry.id.name for entry in FluentParser().parse(source).body if isinstance(entry, ast.Message)]
    names = [each.removeprefix("demo-") for each in ids]
    return {name: t(f"demo-{name}", **_BLANKS) for name in names}
