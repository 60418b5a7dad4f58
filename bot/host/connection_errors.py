"""Why Discord could not be reached, in a line for the operator."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

import aiohttp
import discord

from bot import proxy
from bot.config import WHERE_TOKENS_ARE, Settings
from bot.problem import Problem
from bot.ui.core import errors


class TokenRejected(Problem):
    def __init__(self) -> None:
        super().__init__(f"Discord rejected DISCORD_TOKEN. Get a new one at {WHERE_TOKENS_ARE}.")


class CloseCode(IntEnum):
    BAD_TOKEN = 4004
    BAD_SHARD = 4010
    TOO_FEW_SHARDS = 4011


@contextmanager
def explained(settings: Settings) -> Iterator[None]:
    try:
        yield
    except (*errors.DISCORD_ERRORS, discord.LoginFailure, discord.ConnectionClosed) as error:
        used = proxy.find(settings)
        if not (line := (used and _explain_proxy(error, str(used.origin()))) or _explain(error)):
            raise
        raise Problem(line) from error


def _explain_proxy(error: Exception, address: str) -> str | None:
    advice = "Check SEOTDA_PROXY or HTTPS_PROXY, or set SEOTDA_PROXY=off."
    match error:
        case aiohttp.ClientHttpProxyError(status=407) | discord.HTTPException(status=407):
            return f"The proxy {address} needs another user name or password. {advice}"
        case aiohttp.ClientHttpProxyError():
            return f"The proxy {address} refused to connect to Discord (HTTP {error.status}). {advice}"
        case aiohttp.ClientProxyConnectionError():
            return f"The proxy {address} cannot be reached. {advice}"
        case aiohttp.ClientConnectorCertificateError():
            return None
        case aiohttp.ClientError() | ConnectionError() | TimeoutError():
            return f"Discord cannot be reached through {address} ({type(error).__name__}). {advice}"
    return None


def _explain(error: Exception) -> str | None:
    match error:
        case discord.LoginFailure() | discord.HTTPException(status=401):
            raise TokenRejected from error
        case discord.ConnectionClosed(code=CloseCode.BAD_TOKEN):
            raise TokenRejected from error
        case discord.ConnectionClosed(code=CloseCode.BAD_SHARD | CloseCode.TOO_FEW_SHARDS):
            return "Discord refused these shards. Raise SEOTDA_SHARD_COUNT, or unset it and SEOTDA_SHARD_IDS."
        case discord.ConnectionClosed():
            return f"Discord closed the connection (code {error.code}). Start the bot again."
        case discord.RateLimited() | discord.HTTPException(status=429):
            return "Discord is limiting this bot's requests. Wait some minutes, then start it again."
        case discord.HTTPException():
            return f"Discord answered {errors.describe(error)}. See https://discordstatus.com, and try again."
        case aiohttp.ClientSSLError():
            return (
                "Discord's certificate could not be verified. Install or update this system's certificates."
            )
        case aiohttp.ClientError() | ConnectionError() | TimeoutError():
            return (
                f"Discord cannot be reached ({type(error).__name__}). Check the network, and try again."
                " Where Discord is blocked, set SEOTDA_PROXY."
            )
    return None
