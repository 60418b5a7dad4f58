"""Korean particles, whose form depends on the sound before them."""

import unicodedata

_DIGITS = dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True))
_RIEUL = "\u11af"


def with_particle(word: object, after_consonant: str, after_vowel: str) -> str:
    """Fluent's PARTICLE: `PARTICLE($hand, "이", "가")` gives 장땡이 or 알리가."""
    text = f"{int(word):,}" if isinstance(word, int) else str(word)
    last = next((letter for letter in reversed(text) if letter.isalnum()), " ")
    syllable = _DIGITS.get(last, last)
    if not "가" <= syllable <= "힣":
        # Its pronunciation is unknown, so both particles are given, as on Korean forms.
        return f"{text}{after_consonant}({after_vowel})"
    final = unicodedata.normalize("NFD", syllable)[2:]
    sounds_open = not final or (final == _RIEUL and after_consonant.startswith("으"))
    return text + (after_vowel if sounds_open else after_consonant)
