"""Comparing what the bot shows today with what a release showed, whatever the wording and the layout."""

import re
from collections import Counter

from tests.release.released import RELEASES
from tests.support.guild import text_of

DELETED_MEMBER = "ghost"

# Version 1.0.0 wrote a hwatu card as 3G. Today a line of cards gives their months.
CARD = r"\b(?:10|[1-9])(?=[GARPQ]\b)|(?:10|[6-9JQKA])[♠♥♦♣]"
NUMBER = r"[+−]?\d+(?:,\d{3})*"
HAND_NAME = r"(?i:\b(?:\w*ttaeng\w*|ali|doksa|\w+pping|jangsa|seryuk|gabo|kkeut|mangtong|\w+eosa|gusa)\b)"
NAMES = sorted({name for release in RELEASES.values() for name in release["exports"]})
MEMBER = "|".join(rf"\b{name}\b" for name in NAMES)
FACT = re.compile("|".join([CARD, NUMBER, HAND_NAME, MEMBER]))

LISTS = ("chips history", "chips top", "hands")
"""The commands whose answers have a line for each entry, in an order that matters."""


def facts_in(text):
    return Counter(fact.lower() for fact in FACT.findall(text))


def assert_shows(message, released_lines, line_by_line):
    text = text_of(message)
    assert DELETED_MEMBER not in text
    if not line_by_line:
        assert not facts_in("\n".join(released_lines)) - facts_in(text), f"{released_lines} became:\n{text}"
        return
    lines = text.splitlines()
    for released in released_lines:
        while lines and not facts_in(released) <= facts_in(lines[0]):
            lines.pop(0)
        assert lines, f"nothing in its place has the facts of {released!r} in:\n{text}"


def assert_keeps(today, released, where):
    """The two are equal, except that today's objects may have more keys."""
    if isinstance(released, dict):
        for key, value in released.items():
            assert key in today, f"{where} has lost {key}"
            assert_keeps(today[key], value, f"{where}.{key}")
    elif isinstance(released, list):
        assert len(today) == len(released), f"{where} was {released}, and is {today}"
        for place, value in enumerate(released):
            assert_keeps(today[place], value, f"{where}[{place}]")
    else:
        assert today == released, where
