"""Reducing text to the terms that it is searched by: meanings from words.toml, and stems of other words."""

import re
import tomllib
from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files

from Stemmer import Stemmer  # type: ignore[import-not-found]

from bot.games.words import is_korean, normalise

WORDS = tomllib.loads((files("bot.reference") / "words.toml").read_text("utf-8"))
GAME_NAMES = {game: re.compile(words, re.IGNORECASE) for game, words in WORDS["games"].items()}
MEANINGS = {
    word.strip(): meaning.replace("filler", "")
    for meaning, words in (WORDS["grammar"] | WORDS["meanings"]).items()
    for word in normalise(words).split(",")
}
_KOREAN = {word.replace(" ", ""): meaning for word, meaning in MEANINGS.items() if is_korean(word)}
_KOREAN_PHRASES = re.compile("|".join(w.replace(" ", " ?") for w in MEANINGS if " " in w and is_korean(w)))
_KOREAN_WORDS = re.compile(f"({'|'.join(sorted(_KOREAN, key=len, reverse=True))}|\\d+)")
_PARTICLES = re.compile("(?:으?로|이?랑|서|[이가은는을를의에도와과란면만]){0,2}(?:이?야|요|임|고)?")
_LONGEST_KOREAN_NAME, _MOST_WORDS_IN_A_PHRASE = 8, 4


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    # A stemmer cannot be shared between threads, and costs next to nothing to make.
    return str(Stemmer("english" if word.isascii() else "russian", 0).stemWord(word))


_STEMS = {
    " ".join(map(stem, word.split())): meaning for word, meaning in MEANINGS.items() if not is_korean(word)
}
_PHRASE_STARTS = {words.split()[0] for words in _STEMS if " " in words}


def terms_of(text: str) -> list[str]:
    terms = (_unlisted(piece) if meaning is None else meaning for piece, meaning in _pieces(text))
    return list(dict.fromkeys(" ".join(terms).split()))


def is_grammar(text: str) -> bool:
    """Whether it only shapes a question about hands, and says nothing of which they are."""
    return all(
        meaning in ("", *WORDS["grammar"]) or _PARTICLES.fullmatch(piece) for piece, meaning in _pieces(text)
    )


def base_forms(word: str) -> list[str]:
    """The word, and each shorter one that Korean grammar could have extended into it, longest first."""
    ends = range(min(len(word) - 1, _LONGEST_KOREAN_NAME), 0, -1) if is_korean(word) else ()
    forms = (word[:end] for end in ends if is_korean(word[end]) and is_grammar(word[end:]))
    # `끝내` is a word of its own, and not 끝 with an ending.
    return [word, *(form for form in forms if {*terms_of(word)} <= {*terms_of(form), *WORDS["grammar"]})]


def _pieces(text: str) -> Iterator[tuple[str, str | None]]:
    """Each listed word or phrase with its meaning, the longest first, and what lies between with None."""
    text = _KOREAN_PHRASES.sub(lambda found: found[0].replace(" ", ""), re.sub("['’]", "", normalise(text)))
    words = re.findall(r"\d*[가-힣]+|\d+|[^\W\d_가-힣]+", text)
    while words:
        if words[0][-1] >= "가":
            yield from ((piece, _KOREAN.get(piece)) for piece in _KOREAN_WORDS.split(words.pop(0)) if piece)
            continue
        stems = list(map(stem, words[: _MOST_WORDS_IN_A_PHRASE if stem(words[0]) in _PHRASE_STARTS else 1]))
        size = next((n for n in range(len(stems), 1, -1) if " ".join(stems[:n]) in _STEMS), 1)
        yield " ".join(words[:size]), _STEMS[" ".join(stems[:size])] if size > 1 else _meaning(words[0])
        del words[:size]


@lru_cache(maxsize=20_000)
def _meaning(word: str) -> str | None:
    starts = (MEANINGS.get(f"{word[:end]}*") for end in range(len(word), 2, -1))
    return MEANINGS.get(word, next((each for each in starts if each is not None), _STEMS.get(stem(word))))


def _unlisted(word: str) -> str:
    """Korean is known by its first two syllables, since endings follow them. One alone says too little."""
    if not is_korean(word):
        return stem(word)
    return "" if len(word) < 2 or _PARTICLES.fullmatch(word) else word[:2]
