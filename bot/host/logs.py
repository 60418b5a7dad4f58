"""Plain logs that hold no token, password or hidden card, at any level."""

import logging
import re
import sqlite3
import traceback
from typing import Any

import discord

from bot.ui.core import errors

_OUR_PACKAGES = ("bot", "cogs", "card_images")
_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/?\s'\"]+")
_PASSWORD_IN_A_URL = re.compile(r"(?<=://)[^/@\s]+@")
_ERROR_IN_A_TASK = re.compile(r"\b(exception|result)=.*")
_NOISE = re.compile("voice will NOT be supported|logging in using static token")
_SAFE_TO_QUOTE = (OSError, ImportError, sqlite3.Error, discord.ConnectionClosed)


def set_up(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    # The debug logs of aiosqlite and discord.py quote shuffles and private messages.
    libraries = max(logging.getLevelNamesMapping()[level], logging.INFO)
    logging.basicConfig(level=libraries, handlers=[handler], force=True)
    for package in _OUR_PACKAGES:
        logging.getLogger(package).setLevel(level)
    logging.getLogger("discord.client").addFilter(is_worth_logging)


def is_worth_logging(record: logging.LogRecord) -> bool:
    return not _NOISE.search(str(record.msg))


class RedactingFormatter(logging.Formatter):
    """Hides secrets, and leaves out of a traceback any error message that might name a card."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another formatter may have cached an unredacted traceback.
        text = _INTERACTION_TOKEN.sub(r"\1[token]", super().format(record)).replace(self._token, "[token]")
        text = _PASSWORD_IN_A_URL.sub("[password]@", text)
        return _ERROR_IN_A_TASK.sub(r"\1=…>", text) if record.name == "asyncio" else text

    def formatException(self, ei: Any) -> str:
        chain: list[BaseException] = []
        error = ei[1]
        while error and error not in chain:
            chain.append(error)
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\nwhich led to\n".join(map(_traceback, reversed(chain)))


def _traceback(error: BaseException) -> str:
    summary = type(error).__name__
    if isinstance(error, discord.HTTPException):
        summary += f": {errors.describe(error)}"
    elif isinstance(error, _SAFE_TO_QUOTE):
        summary += f": {error}"
    return f"Traceback (most recent call last):\n{''.join(traceback.format_tb(error.__traceback__))}{summary}"
