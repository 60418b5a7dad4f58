"""Reading a number of chips as people type it."""

import re
import unicodedata
from fractions import Fraction

_UNITS = {"k": 1000, "к": 1000, "тыс": 1000, "백": 100, "천": 1000, "만": 10_000, "m": 10**6, "м": 10**6}
_UNIT = "|".join(_UNITS)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([ ,.'_])[0-9]{3}(?:\1[0-9]{3}){0,4}")
_PLAIN = re.compile(r"[0-9]{1,18}")
# Three decimals would be ambiguous: `1,000k` is a thousand in Moscow and a million in London.
_WITH_UNIT = re.compile(rf"([0-9]{{1,12}}(?:[.,][0-9]{{1,2}})?) ?({_UNIT})")


def read_amount(text: str) -> int | None:
    """A whole number from text such as `1,000`, `1 000`, `1.5k` or `1만`, or None if it is not one."""
    if any(char.isdigit() and not char.isdecimal() for char in text):
        return None  # Normalising would turn `10²` into 102.
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    if _PLAIN.fullmatch(text):
        return int(text)
    if grouped := _GROUPED.fullmatch(text):
        # A single point is more likely a fraction than a thousands mark.
        return None if text.count(".") == 1 else int(text.replace(grouped[1], ""))
    if scaled := _WITH_UNIT.fullmatch(text):
        amount = Fraction(scaled[1].replace(",", ".")) * _UNITS[scaled[2]]
        return int(amount) if amount.denominator == 1 else None
    return None
