"""SimCord's page, made to follow a bot that also acts on its own."""

import io
import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from cachetools import LRUCache
from PIL import Image
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.demo.simulator import Simulator
from bot.demo.visit import Visit


class _Control(NamedTuple):
    custom_id: str
    private: bool


class LivePreview(Preview):
    # A tab may be left for hours, and costs nothing while it does not poll.
    _PAGE_LEASE_SECONDS = math.inf
    _MAX_PAGES = 1000

    def __init__(self, simulator: Simulator, visit: Visit) -> None:
        super().__init__(
            simulator,
            visit.channel,
            (visit.visitor,),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=0,
        )
        self.turn, self._visit = simulator.turn, visit
        self._media_worker = _TrustedPictures()
        self._events_shown: dict[str, int] = {}
        self._controls_shown: LRUCache[tuple[str, str], dict[str, _Control]] = LRUCache(maxsize=256)

    def serve_with(self, server: PreviewServer) -> None:
        self._server = server

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """With no message in focus, a page follows the foot of the channel."""

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """Each poll gets the channel as it now is."""
        if self._is_behind(page):
            self._publish(page)
        return super()._page_payload(page)

    def _is_behind(self, page: _Page) -> bool:
        return page.status != "current" or self._events_shown.get(page.id) != len(self.env.backend.transcript)

    def _publish(self, page: _Page, *, reason: Any = "refresh") -> None:
        self._advance_presentation_time()
        super()._publish(page, reason=reason)
        self._events_shown[page.id] = len(self.env.backend.transcript)
        self._controls_shown[page.id, str(page.revision)] = _controls(page)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self.turn:
            page = self._get_page(context_id)
            if not isinstance(body, Mapping):
                return await super()._action(context_id, body)
            seen = self._controls_shown.get((page.id, str(body.get("published_revision"))), {})
            pressed = seen.get(str(body.get("control_key")))
            # The page has no Dismiss, and private messages would push the table out of sight.
            if pressed and not pressed.private:
                self._visit.dismiss_private_messages()
            receipt = await super()._action(context_id, self._brought_up_to_date(page, body, pressed))
            if pressed and pressed.custom_id.startswith("pick:"):
                self._visit.dismiss_private_messages()
            return receipt

    def _brought_up_to_date(
        self, page: _Page, body: Mapping[str, Any], pressed: _Control | None
    ) -> Mapping[str, Any]:
        """SimCord refuses whatever was done on an older page, and a page ages whenever a computer moves."""
        if self._is_behind(page):
            self._publish(page)
        current = {**body, "published_revision": page.revision}
        if body.get("kind") not in ("click", "select"):
            return current
        # The page names a control by its place, where a different move may be by now.
        places = [place for place, control in _controls(page).items() if control == pressed]
        if not places:
            return body
        place = body["control_key"] if body["control_key"] in places else places[-1]
        return current | {"control_key": place, "target_id": place.split(":")[1]}


def _controls(page: _Page) -> dict[str, _Control]:
    """The page's buttons and menus, by their places."""
    return {
        control["control_key"]: _Control(control["custom_id"], message["ephemeral"])
        for message in page.snapshot["messages"].values()
        for control in walk_components(message["components"])
        if "custom_id" in control
    }


class _TrustedPictures(MediaWorker):
    """SimCord starts a process to vet each picture, but here every one is the bot's own."""

    async def _decode(self, key: str, blob: bytes, media_time: float | None) -> MediaInfo:
        if not blob.startswith(b"\x89PNG"):
            return await super()._decode(key, blob, media_time)
        with Image.open(io.BytesIO(blob)) as picture:
            return MediaInfo("PNG", *picture.size, 1, len(blob), blob, "image/png")
