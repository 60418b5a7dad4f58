"""What Discord's errors mean for a table or a DM."""

from http import HTTPStatus

import aiohttp
import discord

DISCORD_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)

_UNKNOWN_CHANNEL, _UNKNOWN_GUILD, _UNKNOWN_MESSAGE, _UNKNOWN_INTERACTION = 10003, 10004, 10008, 10062
_QUARANTINED, TOO_MANY_EDITS, _DMS_TOO_FAST, _ACKNOWLEDGED = 20026, 30046, 40003, 40060
_NO_ACCESS, _DMS_CLOSED, _NO_PERMISSION, _ARCHIVED = 50001, 50007, 50013, 50083
_NO_SHARED_SERVER, _LOCKED = 50278, 160005


def message_is_gone(error: Exception) -> bool:
    return _code(error) == _UNKNOWN_MESSAGE


def needs_new_message(error: Exception) -> bool:
    """A message cannot be edited, but posting may work: it even wakes an archived thread."""
    return _code(error) in (_UNKNOWN_MESSAGE, TOO_MANY_EDITS, _ARCHIVED)


def channel_is_lost(error: Exception) -> bool:
    lost = (_UNKNOWN_CHANNEL, _UNKNOWN_GUILD, _NO_ACCESS, _NO_PERMISSION, _ARCHIVED, _LOCKED)
    return _code(error) in lost or _is_forbidden(error)


def request_is_refused(error: Exception) -> bool:
    """Discord understood it and said no, as when a server has its most threads. Repeating will not help."""
    return isinstance(error, discord.HTTPException) and error.status == HTTPStatus.BAD_REQUEST


def dm_restriction(error: Exception) -> str | None:
    """What it means, for the log, if a DM was refused because of the bot and not because of its recipient."""
    return {
        _QUARANTINED: "Discord has quarantined this application as spam (code 20026), and it cannot start DMs"
        " until an appeal to Discord's support succeeds",
        _DMS_TOO_FAST: "Discord says that this bot is opening DMs too fast (code 40003)",
    }.get(_code(error))


def dm_is_refused(error: Exception) -> bool:
    return _code(error) in (_DMS_CLOSED, _NO_SHARED_SERVER) or _is_forbidden(error)


def was_answered(error: Exception) -> bool:
    return _code(error) == _ACKNOWLEDGED


def came_too_late(error: Exception) -> bool:
    """An interaction's three seconds had passed."""
    return _code(error) == _UNKNOWN_INTERACTION


def asked_to_wait(error: Exception) -> float:
    """Seconds, for a rate limit too long for discord.py to sleep through."""
    return error.retry_after if isinstance(error, discord.RateLimited) else 0


def describe(error: Exception) -> str:
    """For logs. Never the error's own text, which may quote a message or an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def _is_forbidden(error: Exception) -> bool:
    """A 403 with no code comes from a proxy, not from Discord, and says nothing about the channel."""
    return isinstance(error, discord.Forbidden) and error.code != 0


def _code(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0
