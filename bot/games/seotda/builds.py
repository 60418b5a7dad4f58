"""The traditional names of the builds of five-card Seotda."""

from collections.abc import Iterable

from bot.games.words import Vocabulary, normalise, split_words
from bot.i18n import Phrase, phrase

Months = tuple[int, ...]

BUILDS: dict[Months, str] = {
    (1, 1, 8): "콩콩팔 삥삥팔 кхонкхонпхаль",
    (1, 2, 7): "삐리칠 삥이칠 ппиричхиль",
    (1, 3, 6): "물삼육 삥삼육 мульсамъюк",
    (1, 4, 5): "빽새오 삥새오 백새오 빽세오 ппэксэо",
    (1, 9, 10): "삥구장 ппингуджан",
    (2, 2, 6): "니니육 ниниюк",
    (2, 3, 5): "이삼오 исамо",
    (2, 4, 4): "살살이 salsari 사살이 сальсари",
    (2, 8, 10): "이판장 이팔장 ипханджан",
    (2, 9, 9): "구구리 구구이 кугури",
    (3, 3, 4): "심심새 삼삼새 симсимсэ",
    (3, 7, 10): "삼칠장 самчхильджан",
    (3, 8, 9): "삼빡구 삼팔구 самппакку",
    (4, 6, 10): "사륙장 사육장 сарюкчан",
    (4, 7, 9): "사칠구 сачхильгу",
    (4, 8, 8): "팍팍싸 팔팔사 пхакпхаксса",
    (5, 5, 10): "꼬꼬장 ккоккоджан",
    (5, 6, 9): "오륙구 오육구 орюкку",
    (5, 7, 8): "오리발 오칠팔 орибаль",
    (6, 6, 8): "쭉쭉팔 ччукччукпхаль",
    (6, 7, 7): "철철육 cheolcheoryuk 칠칠육 чхольчхоллюк",
    (10, 10, 10): "장장장 чанджанджан",
}
"""Each build's months, and what players call it. The last needs the 40-card deck."""
_NAMES = Vocabulary(BUILDS)


def build_name(months: Iterable[int]) -> Phrase:
    return phrase("build-name", months=int("".join(map(str, sorted(months)))))


def read_build(text: str) -> tuple[Months, str]:
    """The months of the build whose name begins the text, or none, and the rest of the text."""
    first, *rest = split_words(text) or [""]
    match _NAMES.read(normalise(first)):
        case [tuple(months)]:
            return months, " ".join(rest)
    return (), text
