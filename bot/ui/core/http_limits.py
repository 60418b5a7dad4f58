"""Limits that discord.py lacks, for requests made with the bot's token: a rate, a timeout and no 5xx retries.

Replies to interactions do not pass through here. They are outside Discord's global rate limit.
"""

import asyncio
from collections import deque
from functools import partial
from http import HTTPStatus

import discord
from aiohttp import ClientHandlerType, ClientRequest, ClientResponse

from bot.ui.core.errors import TOO_MANY_EDITS

REQUEST_SECONDS = 10

_WINDOW = 1.05
"""A little over Discord's second, because some requests travel faster than others."""


def limit_requests(client: discord.Client, requests_per_second: int) -> None:
    start_times: deque[float] = deque(maxlen=requests_per_second)

    async def middleware(request: ClientRequest, send: ClientHandlerType) -> ClientResponse:
        # discord.py slows down only once it is refused, and a restart with many tables would earn a ban.
        now = asyncio.get_running_loop().time()
        is_full = len(start_times) == requests_per_second
        start_times.append(max(now, start_times[0] + _WINDOW) if is_full else now)
        await asyncio.sleep(start_times[-1] - now)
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
