"""Serves SimCord's page on loopback, with the demo's own bar and cards beside it."""

from base64 import b64encode
from importlib.resources import files
from zoneinfo import available_timezones

from aiohttp import web
from simcord.preview import _server

from bot.demo.preview import LivePreview
from bot.demo.visit import GAMES, Visit
from bot.ui.core.texts import Texts, language_of

HOST = "127.0.0.1"

_OWN_FILES = {"/demo.css": "text/css", "/likeness.css": "text/css", "/demo.js": "text/javascript"}
_OWN_TAGS = '<link rel="stylesheet" href="/demo.css"><script type="module" src="/demo.js"></script>'
_SIMCORD_SCRIPT = '<script type="module" src="/app.js"></script>'


class PortUnavailable(OSError):
    pass


class DemoServer(_server.PreviewServer):
    preview: LivePreview

    def __init__(self, preview: LivePreview, visit: Visit, port: int) -> None:
        super().__init__(preview, port)
        self._visit = visit

    async def start(self) -> None:
        # SimCord imports it in the method that this one replaces.
        _server.web = web  # type: ignore[attr-defined]
        app = web.Application()
        app.add_routes(
            [
                web.get("/", self._page),
                *(web.get(path, self._own_file) for path in _OWN_FILES),
                web.post("/demo/arrive", self._arrive),
                web.post("/demo/table/{game}", self._new_table),
                web.get("/demo/seat", self._seat),
                *(web.get(path, self._static) for path in self._STATIC_FILES if path != "/"),
                web.post("/api/pages", self._pages),
                web.delete("/api/pages/{context_id}", self._delete_page),
                web.get("/api/state", self._state),
                web.get("/api/commands", self._commands),
                web.get("/api/action-result", self._action_result),
                web.post("/api/action", self._action),
                web.get("/api/assets/{asset_id}", self._asset),
            ]
        )
        self.runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
        await self.runner.setup()
        try:
            await web.TCPSite(self.runner, HOST, self._requested_port).start()
        except OSError as error:
            raise PortUnavailable(*error.args) from error
        self.port = self.runner.addresses[0][1]

    async def _page(self, request: web.Request) -> web.Response:
        page: web.Response = await self._index(request)
        # Ours starts SimCord's, once the visitor is seated.
        page.text = (page.text or "").replace(_SIMCORD_SCRIPT, _OWN_TAGS)
        return page

    async def _own_file(self, request: web.Request) -> web.Response:
        text = (files("bot.demo") / "page" / request.path[1:]).read_text("utf-8")
        return web.Response(text=text, content_type=_OWN_FILES[request.path], headers=self._SECURITY_HEADERS)

    async def _arrive(self, request: web.Request) -> web.Response:
        """Take the browser's language and time zone, and see that the visitor has a table."""
        self._require_key(request)
        t = self._visit.texts = Texts(language_of(request.query.get("language"))).plain
        self.preview.locale = t.language
        if (zone := request.query.get("zone", "")) in available_timezones():
            self.preview.timezone = zone
        async with self.preview.turn:
            if not self._visit.table:
                await self._visit.sit_down(next(iter(GAMES)))
        return web.json_response(
            {
                "language": t.language,
                "title": t("demo-title"),
                "notice": t("demo-notice"),
                "noTable": t("demo-no-table"),
                "newTable": t("demo-new-table"),
                "games": {game: t(f"demo-game-{game}") for game in GAMES},
                "yourCards": t("demo-your-cards"),
                "noCards": t("demo-no-cards"),
                "stopped": t("demo-stopped"),
            }
        )

    async def _new_table(self, request: web.Request) -> web.Response:
        self._require_key(request)
        if (game := request.match_info["game"]) not in GAMES:
            raise web.HTTPNotFound
        async with self.preview.turn:
            await self._visit.sit_down(game)
        return web.json_response(None)

    async def _seat(self, request: web.Request) -> web.Response:
        """Whether the visitor has a table, and their DM. Its picture is sent only once."""
        self._require_key(request)
        seat: dict[str, object] = {"seated": bool(self._visit.table), "letter": ""}
        if letter := self._visit.letter():
            seat["letter"] = str(letter.id)
            if request.query.get("shown") != seat["letter"]:
                seat |= {"alt": letter.alt, "png": b64encode(letter.png).decode()}
        return web.json_response(seat)

    def _require_key(self, request: web.Request) -> None:
        if not self._authorized(request):
            raise web.HTTPUnauthorized
