"""Limits that discord.py lacks: a rate, a timeout and no waiting to retry, for the bot's own token.

Answers to interactions do not pass through here. They are outside Discord's global rate limit.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from http import HTTPStatus

import discord
from aiohttp import ClientHandlerType, ClientRequest, ClientResponse
from aiolimiter import AsyncLimiter

from bot.ui.core.errors import TOO_MANY_EDITS

REQUEST_SECONDS = 10

_WINDOW = 1.05
"""A little over Discord's second, because some requests travel faster than others."""


def limit_requests(client: discord.Client, requests_per_second: int) -> Callable[[], bool]:
    """Returns a function that says whether a request could go now, and leave room for another."""
    # A small burst makes up for late timers. It comes on top of the steady rate, so it is taken out of that.
    burst = max(requests_per_second // 16, 1)
    limiter = AsyncLimiter(burst, burst * _WINDOW / (requests_per_second - burst + 1))

    async def middleware(request: ClientRequest, send: ClientHandlerType) -> ClientResponse:
        # discord.py slows down only once it is refused, and a restart with many tables would earn a ban.
        await limiter.acquire()
        # A timeout around discord.py's own call could cancel it while it holds its global lock.
        async with asyncio.timeout(REQUEST_SECONDS):
            response = await send(request)
            await response.read()
        # discord.py would retry for 25 s while a table waits. Tables and DMs have retries of their own.
        if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR and "channels" in request.url.parts:
            raise discord.DiscordServerError(response, None)
        # discord.py would wait this out like any 429, and lose its code. A new message needs no waiting.
        if response.status == HTTPStatus.TOO_MANY_REQUESTS and response.content_type == "application/json":
            refusal = await response.json()
            if refusal.get("code") == TOO_MANY_EDITS:
                raise discord.HTTPException(response, refusal)
        return response

    # discord.py hands the keywords that it does not know to aiohttp.
    client.http.request = partial(client.http.request, middlewares=[middleware])  # type: ignore[method-assign]
    return partial(limiter.has_capacity, min(burst, 2))
