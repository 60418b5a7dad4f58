"""What discord.py leaves undone for each request: a pace, a time limit, and a prompt failure."""

import asyncio
from collections import deque
from http import HTTPStatus
from types import SimpleNamespace

import aiohttp
import discord

REQUEST_SECONDS = 10

_WINDOW = 1.05
"""A little over Discord's second, as some requests travel faster than others."""
_EXEMPT = frozenset({"interactions", "webhooks"})


def http_limits(requests_per_second: int) -> aiohttp.TraceConfig:
    """These wrap the bare request. A call cancelled further out can leave discord.py's global lock shut."""
    turns: deque[float] = deque(maxlen=requests_per_second)

    async def begin(_: object, request: SimpleNamespace, start: aiohttp.TraceRequestStartParams) -> None:
        # discord.py waits to be refused, and a restart with many tables would earn a ban that way.
        if _EXEMPT.isdisjoint(start.url.raw_parts):
            now = asyncio.get_running_loop().time()
            while turns and turns[0] + _WINDOW <= now:
                turns.popleft()
            turns.append(turns[0] + _WINDOW if len(turns) == turns.maxlen else now)
            await asyncio.sleep(turns[-1] - now)
        request.limit = await asyncio.timeout(REQUEST_SECONDS).__aenter__()

    async def end(_: object, request: SimpleNamespace, outcome: aiohttp.TraceRequestEndParams) -> None:
        response = outcome.response
        if response.status != HTTPStatus.SWITCHING_PROTOCOLS:
            await response.read()  # Only its headers have come so far.
        # discord.py would try for 25 s, with a table waiting. Boards and mail have retries of their own.
        if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR and "channels" in outcome.url.raw_parts:
            raise discord.DiscordServerError(response, None)
        await request.limit.__aexit__(None, None, None)

    async def fail(_: object, request: SimpleNamespace, outcome: aiohttp.TraceRequestExceptionParams) -> None:
        if limit := getattr(request, "limit", None):
            await limit.__aexit__(type(outcome.exception), outcome.exception, None)

    rules = aiohttp.TraceConfig()
    rules.on_request_start.append(begin)
    rules.on_request_end.append(end)
    rules.on_request_exception.append(fail)
    return rules
