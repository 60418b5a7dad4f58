"""Reading a time of day as people type it, in any of our languages."""

import re
import unicodedata

from bot.i18n import Refusal
from bot.ui.core.markup import Markup

_WHOLE_TIMES = {"noon|midday|정오|полдень": "12:00", "midnight|자정|полночь": "24:00"}
_PARTS_OF_DAY = {
    "am": "am|morning|오전|아침|새벽|утра",
    "pm": "pm|afternoon|오후|낮|дня",
    "night": "evening|night|저녁|밤|вечера|ночи",
}
_FILLERS = r"o.?clock|\bin the\b|\bat\b|\bво?\b|минут\w*|мин|분|에|정각"
_TIME = re.compile(r"([0-9]{1,2})(?:\s*(?:[-:.,h]|시|час(?:а|ов)?|ч)?\s*([0-9]{2})?)")
_LAST_SMALL_HOUR = 4


def read(typed: str) -> int:
    """Minutes from the start of the day. Midnight, unless it is typed as 0:00 or 12 am, ends the day."""
    text = re.sub(r"([ap])\.\s?m\.?", r"\1m", unicodedata.normalize("NFKC", typed).lower())
    text = re.sub(r"시\s*(?=[0-9]\s*분)", "시0", text).replace("반", "30")
    for words, time in _WHOLE_TIMES.items():
        text = re.sub(rf"\b(?:{words})\b", time, text)
    parts = [part for part, words in _PARTS_OF_DAY.items() if re.search(words, text)]
    found = _TIME.fullmatch(re.sub("|".join([*_PARTS_OF_DAY.values(), _FILLERS]), "", text).strip())
    if not found or len(parts) > 1:
        raise Refusal("night-time-unknown")
    hour, minute = int(found[1]), int(found[2] or 0)
    if minute > 59 or hour > 24:
        raise Refusal("night-time-unknown")
    if parts:
        hour = _hour_in(parts[0], hour)
    elif 0 < hour < 12 and not found[1].startswith("0") and (hour < 10 or not found[2]):
        raise Refusal(
            "night-time-which",
            morning=written(hour * 60 + minute),
            evening=written((hour + 12) * 60 + minute),
        )
    return hour * 60 + minute


def written(minute: int) -> Markup:
    return Markup(f"{minute // 60:02}:{minute % 60:02}")


def _hour_in(part: str, hour: int) -> int:
    if part == "am" and hour > 12:
        raise Refusal("night-time-unknown")
    if part == "am":
        return hour % 12
    if part == "pm":
        return hour if hour >= 12 else hour + 12
    return hour + 12 if _LAST_SMALL_HOUR < hour <= 12 else hour
