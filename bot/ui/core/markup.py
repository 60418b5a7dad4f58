"""Keeping what users wrote as text, in Discord's markdown."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>#]|^[-+]|(?<=\d)\.(?= )")
# A zero-width space after these stops mentions, links and invites from forming.
_LINKING = re.compile(r"[@/]|:(?=\S)")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class Markup(str):
    """Text that is ready to send. Any other string is taken to be a user's, and is escaped."""

    __slots__ = ()


def tidy(text: str) -> str:
    """One line, which cannot turn the words around it right to left."""
    text = " ".join(_DIRECTION_CONTROLS.sub("", text).split())
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        return f"\u2068{text}\u2069"
    return text


@lru_cache(maxsize=4096)
def escape(text: str) -> Markup:
    return Markup(_LINKING.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", tidy(text))))


def lines(parts: Iterable[str | None], between: str = "\n") -> Markup:
    """Join pieces that are already markup, leaving out the empty ones."""
    return Markup(between.join(filter(None, parts)))


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
