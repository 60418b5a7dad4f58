"""Sentences in a player's language, from the Fluent files in bot/locales."""

import logging
from collections.abc import Hashable, Mapping
from dataclasses import asdict
from datetime import datetime
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from discord.utils import format_dt
from fluent.runtime import FluentBundle, FluentResource

from bot.games.cards import Card
from bot.i18n import Phrase
from bot.ui.core.korean import with_particle
from bot.ui.core.markup import Markup, escape, tidy

log = logging.getLogger(__name__)

LANGUAGES = ("en", "ko", "ru")

_READY = frozenset({Markup, int})
_SUITS = ("♠", "♥", "♦", "♣")


def language_of(locale: object) -> str:
    """Ours for a Discord locale such as `en-GB`, or English where we have none."""
    language = str(locale).partition("-")[0]
    return language if language in LANGUAGES else LANGUAGES[0]


class Texts:
    """Call it with a message's id and variables.

    A variable may be a number, a `Phrase`, a card, a time, `Markup`, a tuple of those, or a string, which
    is escaped.
    """

    def __init__(self, language: str, markdown: bool = True) -> None:
        self.language = language
        self._markdown = markdown

    @property
    def plain(self) -> "Texts":
        """For where Discord reads no markdown: labels, menus, alt text and pictures."""
        return Texts(self.language, markdown=False)

    def __call__(self, key: str, /, **values: object) -> Markup:
        return self._text(key, values) if values else _format(self.language, key, ())

    def say(self, phrase: Phrase) -> Markup:
        return self._text(phrase.key, phrase.values)

    def number(self, number: int) -> Markup:
        return self("number", number=number)

    def signed(self, number: int) -> Markup:
        """Even 0 has a sign, or "Computer 4 0" would read as 40."""
        return Markup(("+" if number > 0 else "−" if number < 0 else "±") + self.number(abs(number)))

    def card(self, card: Card) -> Markup:
        written = _card(self.language, card)
        if not self._markdown:
            return written
        # Outside code, Discord turns a suit into an emoji, and the black ones vanish on a dark theme.
        # The selector asks the same of the font.
        return Markup(f"`{written}\ufe0e`" if written.endswith(_SUITS) else f"`{written}`")

    def _text(self, key: str, values: Mapping[str, object]) -> Markup:
        ready = [(name, each if type(each) in _READY else self._value(each)) for name, each in values.items()]
        return _format(self.language, key, tuple(ready))

    def _value(self, value: object) -> Hashable:
        match value:
            case Markup():
                return value
            case str():
                return escape(value) if self._markdown else tidy(value)
            case int() | float():
                return value
            case Phrase():
                return self.say(value)
            case Card():
                return self.card(value)
            case datetime():
                return format_dt(value, "R")
            case tuple() | list():
                parts = [str(self._value(each)) for each in value]
                # Without markdown, only a comma can part cards that are written as two words.
                are_cards = value and isinstance(value[0], Card) and (self._markdown or " " not in parts[0])
                return (" " if are_cards else ", ").join(parts)
        raise TypeError(f"a {type(value).__name__} cannot go into a sentence")


@cache
def bundle(language: str) -> FluentBundle:
    functions: dict[str, Any] = {"PARTICLE": with_particle}
    messages = FluentBundle([language], functions, use_isolating=False)
    for file in (files("bot") / "locales" / language).iterdir():
        messages.add_resource(FluentResource(file.read_text("utf-8")))
    return messages


@cache  # Bounded by the decks.
def _card(language: str, card: Card) -> Markup:
    return Texts(language)(f"card-{card.family}", **asdict(card))


# Most of a prompt's lines are the same as in the one before, and Fluent is slow to format numbers.
@lru_cache(maxsize=2048)
def _format(language: str, key: str, values: tuple[tuple[str, Hashable], ...]) -> Markup:
    messages = bundle(language if bundle(language).has_message(key) else LANGUAGES[0])
    pattern = messages.get_message(key).value
    assert pattern is not None
    text, errors = messages.format_pattern(pattern, dict(values))
    if errors:
        log.error("The text %s in %s is faulty: %s", key, language, errors)
    return Markup(text)
