"""Names that can be read, and told apart, when several people are shown together."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

# Unicode classes these as letters or symbols, but they are drawn as blanks.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0\U0001d159")
# Lower-case Cyrillic and Greek letters that look like Latin ones in at least one case.
_LOOKALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def readable_name(name: str, username: str) -> str:
    """The display name, or the username if the display name shows as nothing."""
    return name if _appearance(name) else username or "?"


def distinct_names(people: Iterable[tuple[str, str]]) -> list[str]:
    """A name for each (display name, username), in order. Lookalikes become "Alex (alex_kim)".

    Give each person once. Any who still look alike, for want of a username, are numbered.
    """
    people = list(people)
    names = [readable_name(name, username) for name, username in people]
    in_full = [
        f"{name} ({username})" if username not in ("", name) else name
        for name, (_, username) in zip(names, people, strict=True)
    ]
    # It repeats, because a nickname may imitate someone else's name in full.
    while clashing := [index for index in _lookalikes(names) if names[index] != in_full[index]]:
        for index in clashing:
            names[index] = in_full[index]
    for number, index in enumerate(_lookalikes(names), 1):
        names[index] += f" ({number})"
    return names


def _lookalikes(names: list[str]) -> list[int]:
    """The indexes of the names that look like another."""
    appearances = [_appearance(name) for name in names]
    counts = Counter(appearances)
    return [index for index, appearance in enumerate(appearances) if counts[appearance] > 1]


def _appearance(name: str) -> str:
    """What a reader notices of a name: not its case, spaces, invisible characters or loose accents."""
    visible = (
        character
        for character in unicodedata.normalize("NFKC", name)
        if unicodedata.category(character)[0] not in "MZ"
        and unicodedata.category(character) not in ("Cc", "Cf")
        and character not in _BLANKS
    )
    return "".join(visible).casefold().translate(_LOOKALIKES)
