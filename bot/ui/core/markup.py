"""Keeping what users wrote as text, in Discord's markdown."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>#]|^[-+]|(?<=\d)\.(?= )")
# A zero-width space after these stops mentions, links and invites from forming.
_LINKING = re.compile(r"[@/]|:(?=\S)")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")

LONGEST_MESSAGE = 2000


class Markup(str):
    """Text that is ready to send. Any other string is taken to be a user's, and is escaped."""

    __slots__ = ()


@lru_cache(maxsize=4096)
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


def fit(body: str, ending: str = "") -> Markup:
    """Both as one message. If that is too long, whole lines go from the end of `body`, and `ending` stays."""
    room = LONGEST_MESSAGE - len(ending) - 1
    if len(body) > room:
        body = body[: max(room - 2, 0)].rpartition("\n")[0] + "\n…"
    return Markup(clip(lines([body, ending]), LONGEST_MESSAGE))


def heading(text: str) -> Markup:
    return Markup(f"### {text}")


def small(text: str) -> Markup:
    return lines(f"-# {line.removeprefix('-# ')}" for line in text.splitlines() if line)


def spoiler(text: str) -> Markup:
    return Markup(f"||{text}||" if text else "")


def mention(user_id: int) -> Markup:
    return Markup(f"<@{user_id}>")
