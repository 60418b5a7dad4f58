"""Finding a time zone from what an admin types: a city or country in any of our languages, or an offset."""

import re
import unicodedata
from datetime import datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import get_timezone_location

from bot.i18n import Refusal
from bot.store.days import Calendar
from bot.ui.core.markup import Markup
from bot.ui.core.texts import LANGUAGES

_COMMON_NAMES = {
    "UTC": "utc gmt z",
    "Asia/Seoul": "kst korea 한국 한국시간 корея busan 부산",
    "Europe/Moscow": "msk мск питер спб петербург санктпетербург saintpetersburg stpetersburg",
    "Europe/London": "bst uk england",
    "Europe/Berlin": "cet cest",
    "Europe/Kyiv": "kiev",
    "Europe/Athens": "eet eest",
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific la",
    "Asia/Tokyo": "jst",
    "Asia/Shanghai": "cst beijing 베이징 пекин",
    "Asia/Kolkata": "ist delhi",
    "Asia/Jerusalem": "ist",
    "Australia/Sydney": "aest aedt",
}
"""Names that are not those of a zone's own city or country. These zones are suggested first."""

_OFFSET = re.compile(r"(?:utc|gmt)?([-+])([0-9]{1,2})(?:[:.]?(00|30|45))?")
_LARGEST_OFFSET = {"+": 14, "-": 12}
_LISTED_IN_A_REFUSAL = 5


def suggest(typed: str) -> list[str]:
    """Zones with that name, then with one that starts with it, then with one that contains it."""
    if offset := _offset(typed):
        return [offset]
    key = _key(typed)
    ranks = {
        zone: min((name != key) + (not name.startswith(key)) for name in matching)
        for zone, names in _names().items()
        if (matching := [name for name in names if key in name])
    }
    return sorted(ranks, key=ranks.__getitem__)


def read(typed: str) -> str:
    """The one zone that is meant. A guess would move everyone's day, so anything less is refused."""
    # Discord sends a suggestion's label in place of its value if the command is edited afterwards.
    typed = typed.partition(" · ")[0]
    if offset := _offset(typed):
        return offset
    key = _key(typed)
    named = [zone for zone, names in _names().items() if key in names]
    if len(named) == 1:
        return named[0]
    if older := [zone for zone in _listed("zones") if "/" in zone and _key(zone) == key]:
        return older[0]
    if key and (candidates := named or suggest(typed)):
        raise Refusal("zone-which", zones=tuple(map(Markup, candidates[:_LISTED_IN_A_REFUSAL])))
    raise Refusal("zone-unknown")


def label(zone: str, language: str, now: float) -> str:
    """With the time there, by which an admin can tell that it is the right one."""
    city = [_city(zone, language)] if "/" in zone else []
    return " · ".join([zone, *city, clock_in(zone, now)])


def clock_in(zone: str, now: float) -> Markup:
    return Markup(f"{datetime.fromtimestamp(now, Calendar(zone).tzinfo):%H:%M}")


def _offset(typed: str) -> str | None:
    found = _OFFSET.fullmatch("".join(unicodedata.normalize("NFKC", typed).lower().split()).replace("−", "-"))
    if not found or int(found[2]) > _LARGEST_OFFSET[found[1]]:
        return None
    offset = f"{int(found[2]):02}:{found[3] or '00'}"
    return "UTC" if offset == "00:00" else f"UTC{found[1]}{offset}"


def _key(name: str) -> str:
    """Without case, accents or spaces. Hangul becomes its letters, so half a syllable matches too."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    # Etc/GMT+9 and Etc/GMT-9 differ only by their sign.
    return "".join(re.findall(r"[^\W_]|[-+](?=\d)", letters))


def _city(zone: str, language: str) -> str:
    return get_timezone_location(ZoneInfo(zone), language, return_city=True)


def _listed(file: str) -> list[str]:
    lines = files("tzdata").joinpath(file).read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


@cache
def _names() -> dict[str, set[str]]:
    names = {zone: set(words.split()) for zone, words in _COMMON_NAMES.items()}
    for line in _listed("zoneinfo/zone.tab"):
        country, _, zone, *_ = line.split("\t")
        known = names.setdefault(zone, set())
        known.update([zone, zone.rpartition("/")[2]])
        for language in LANGUAGES:
            known.update([_city(zone, language), Locale.parse(language).territories[country]])
    return {zone: set(map(_key, known)) for zone, known in names.items()}
