"""Whom a prompt asks to move. It names them, and mentions only those who have been pinged."""

import re
from functools import cache

from bot.ui.core.markup import Markup, escape
from bot.ui.core.texts import LANGUAGES, Texts

_PHASES = "betting", "blind", "show-one", "play-two", "rematch", "svara", "buy-in"


def asked(message, members):
    """Those of `members`, who each have an `id` and a `name`. For a message of SimCord or the stand-in."""
    found = message and _question().search(message.content)
    who = found[found.lastindex] if found else ""
    return [each for each in members if f"<@{each.id}>" in who or _name(each.name).search(who)]


def first_asked(message, members):
    return next(iter(asked(message, members)), None)


@cache
def _question():
    texts = [Texts(each)(f"ask-{phase}", who=Markup("WHO")) for each in LANGUAGES for phase in _PHASES]
    return re.compile("(?m)^(?:" + "|".join(re.escape(text).replace("WHO", "(.+)") for text in texts) + ")")


@cache
def _name(name):
    return re.compile(rf"(?<!\w){re.escape(escape(name))}(?!\w)")
