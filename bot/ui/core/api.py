"""Discord's endpoints for messages, called with plain JSON through discord.py's HTTP layer.

discord.py's public methods build a `View` for each request, and a whole `Message` from each response, of
which only the id and the attachments are needed.
"""

import io
from collections.abc import Awaitable, Sequence
from typing import Any, cast

import discord
import orjson
from aiohttp import ClientSession
from discord import InteractionResponseType, MessageFlags
from discord.http import Route
from discord.webhook.async_ import async_context
from msgspec import Struct

from bot.ui.core.webhook_session import Upload, WebhookSession

Json = dict[str, Any]

ORIGINAL = "@original"
"""In place of the id of an interaction's own answer."""


class Body(Struct, frozen=True):
    """A message, or the parts of one that an edit changes."""

    fields: Json
    uploads: Sequence[Upload] = ()

    def adding(self, **fields: object) -> "Body":
        return Body(self.fields | fields, self.uploads)

    def private(self) -> "Body":
        return self.adding(flags=MessageFlags.ephemeral.flag)


class Sent(Struct, frozen=True):
    id: int
    attachments: Sequence[Json]
    """As an edit has to name them, to keep them."""


def attachment(attachment_id: int | str, filename: str, alt: str | None) -> Json:
    """The id of a new one is its place among the uploads."""
    return {"id": attachment_id, "filename": filename, **({"description": alt} if alt else {})}


def attachments_of(message: Json) -> list[Json]:
    return [
        attachment(each["id"], each["filename"], each.get("description"))
        for each in message.get("attachments", ())
    ]


def only_mentioning(user_ids: Sequence[int]) -> Json:
    """Every body with text needs this, or Discord would ping whomever the text names."""
    return {"parse": [], "users": list(map(str, user_ids))}


# With the bot's own token


async def post(channel: discord.PartialMessageable, body: Body, nonce: str, silent: bool = False) -> Sent:
    """A `silent` message arrives without a notification."""
    body = body.adding(nonce=nonce, enforce_nonce=True)
    if silent:
        body = body.adding(flags=MessageFlags.suppress_notifications.flag)
    return await _as_the_bot(
        channel, Route("POST", "/channels/{channel_id}/messages", channel_id=channel.id), body
    )


async def edit(channel: discord.PartialMessageable, message_id: int, body: Body) -> Sent:
    path = "/channels/{channel_id}/messages/{message_id}"
    return await _as_the_bot(
        channel, Route("PATCH", path, channel_id=channel.id, message_id=message_id), body
    )


async def _as_the_bot(channel: discord.PartialMessageable, route: Route, body: Body) -> Sent:
    http = channel._state.http
    if not body.uploads:
        return _sent(await http.request(route, json=body.fields))
    return _sent(await http.request(route, form=_form(body), files=_files(body.uploads)))


# With the token of an interaction


class Webhook:
    """Its token is a credential, so it is kept in memory only and never logged."""

    __slots__ = ("_application_id", "_http", "_interaction_id", "_session", "_token", "_waits")

    def __init__(self, interaction: discord.Interaction, waits: bool) -> None:
        """Unless it `waits`, a 429 or a 5xx is raised at once."""
        self._interaction_id, self._application_id = interaction.id, interaction.application_id
        self._token, self._http = interaction.token, interaction.client.http
        self._session, self._waits = interaction._session, waits

    async def answer(self, kind: InteractionResponseType, fields: Json) -> None:
        await self._answer(kind, Body(fields), "")

    async def answer_and_read(self, kind: InteractionResponseType, body: Body) -> Sent:
        """The same for a new message or new attachments, whose ids only Discord can tell."""
        response = await self._answer(kind, body, "?with_response=1")
        # Discord's documentation has both of these as optional.
        message = response.get("resource", {}).get("message") if response else None
        return _sent(message or await self._request(self._follow_up("GET", f"/messages/{ORIGINAL}"), None))

    async def send(self, body: Body) -> Sent:
        return _sent(await self._request(self._follow_up("POST", ""), body))

    async def edit(self, message_id: int | str, body: Body) -> Sent:
        return _sent(await self._request(self._follow_up("PATCH", f"/messages/{message_id}"), body))

    async def delete(self, message_id: int | str) -> None:
        await self._request(self._follow_up("DELETE", f"/messages/{message_id}"), None)

    def _answer(self, kind: InteractionResponseType, body: Body, query: str) -> Awaitable[Any]:
        route = Route("POST", f"/interactions/{self._interaction_id}/{self._token}/callback{query}")
        route.webhook_id, route.webhook_token = self._interaction_id, self._token
        return self._request(route, Body({"type": kind.value, "data": body.fields}, body.uploads))

    def _follow_up(self, method: str, path: str) -> Route:
        route = Route(method, f"/webhooks/{self._application_id}/{self._token}{path}")
        # discord.py queues requests, and paces them, by these two.
        route.webhook_id, route.webhook_token = self._application_id, self._token
        return route

    def _request(self, route: Route, body: Body | None) -> Awaitable[Any]:
        fields, uploads = (body.fields, body.uploads) if body else (None, ())
        return async_context.get().request(
            route,
            cast(ClientSession, WebhookSession(self._session, self._waits, uploads)),
            payload=fields,
            files=_files(uploads),
            proxy=self._http.proxy,
            proxy_auth=self._http.proxy_auth,
        )


def _form(body: Body) -> list[Json]:
    binary = "application/octet-stream"
    return [
        {"name": "payload_json", "value": orjson.dumps(body.fields).decode()},
        *(
            {"name": f"files[{number}]", "value": content, "filename": name, "content_type": binary}
            for number, (name, content, _) in enumerate(body.uploads)
        ),
    ]


def _files(uploads: Sequence[Upload]) -> list[discord.File]:
    """The form holds the same bytes for Discord. SimCord, and so the demo, reads the uploads from these."""
    return [discord.File(io.BytesIO(content), name, description=alt) for name, content, alt in uploads]


def _sent(message: Json) -> Sent:
    return Sent(int(message["id"]), attachments_of(message))
