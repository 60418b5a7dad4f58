"""What discord.py is given in place of its HTTP session, for a request with an interaction's token."""

import secrets
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any, NamedTuple

import discord
from aiohttp import BytesPayload, ClientResponse, ClientSession, ClientTimeout
from msgspec import Struct
from yarl import URL

_NO_TIMEOUT = ClientTimeout()
"""Each caller has one of its own, which also covers discord.py's retries."""
_BOUNDARY = secrets.token_hex(16)
"""Nobody can know it, so no name or picture holds it."""


class Upload(NamedTuple):
    name: str
    """Always one of ours, which needs no quoting."""
    content: bytes
    alt: str | None = None


class WebhookSession(Struct, frozen=True):
    session: ClientSession
    waits: bool
    """False for follow-ups, which have another way to go. discord.py would sleep through a 429 or a 5xx."""
    uploads: Sequence[Upload]
    """Sent with the request's JSON."""

    def request(self, method: str, url: str, data: str | BytesPayload | None, **options: Any) -> Any:
        if self.uploads:
            data, options["headers"] = _multipart(str(data), self.uploads), None  # The form has its own type.
        return self.session.request(
            method,
            URL(url, encoded=True),  # A token needs no quoting.
            data=data,
            timeout=_NO_TIMEOUT,
            raise_for_status=None if self.waits else _raise_at_once,
            **options,
        )


def _multipart(json: str, uploads: Sequence[Upload]) -> BytesPayload:
    """In one piece. aiohttp's own forms are written in many, which is slower."""
    pieces = [_header('name="payload_json"', "application/json"), json.encode(), b"\r\n"]
    for number, (name, content, _) in enumerate(uploads):
        names = f'name="files[{number}]"; filename="{name}"'
        pieces += _header(names, "application/octet-stream"), content, b"\r\n"
    pieces.append(f"--{_BOUNDARY}--\r\n".encode())
    return BytesPayload(b"".join(pieces), content_type=f"multipart/form-data; boundary={_BOUNDARY}")


def _header(names: str, kind: str) -> bytes:
    return (
        f"--{_BOUNDARY}\r\nContent-Disposition: form-data; {names}\r\nContent-Type: {kind}\r\n\r\n".encode()
    )


async def _raise_at_once(response: ClientResponse) -> None:
    if response.status == HTTPStatus.TOO_MANY_REQUESTS and response.content_type == "application/json":
        raise discord.RateLimited((await response.json())["retry_after"])
    if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        response.close()
        raise discord.DiscordServerError(response, None)
