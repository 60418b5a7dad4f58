"""Reading French cards as people type them: `KS`, `K♠`, `king of spades`, `스페이드 킹`, `король пик`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.games.cards import distinct
from bot.games.numerals import NUMBER_WORDS
from bot.games.seka.cards import BY_CODE, POINTS, French
from bot.games.words import Vocabulary, normalise, split_words
from bot.i18n import Refusal


class _Term(NamedTuple):
    """What a word or a letter says about a card."""

    rank: str = ""
    suit: str = ""
    is_word: bool = False


RANK_WORDS = {
    "6": f"{NUMBER_WORDS[6]} sixes 식스 шестерк* шестерок",
    "7": f"{NUMBER_WORDS[7]} sevens 세븐 семерк* семерок",
    "8": f"{NUMBER_WORDS[8]} eights восьмерк* восьмерок",
    "9": f"{NUMBER_WORDS[9]} nines девятк* девяток",
    "10": f"{NUMBER_WORDS[10]} tens 텐 десятк* десяток",
    "J": "j jack jacks knave 잭 в валет* вальт*",
    "Q": "q queen queens 퀸 д дам*",
    "K": "k king kings 킹 к корол*",
    "A": "a ace aces 에이스 а т туз* лоб лба лбов",
}
# The Russian letter С looks the same as C, and shares its key.
_SUIT_SIGNS = {"S": "s ♠ ♤ п", "H": "h ♥ ♡ ❤ ч", "D": "d ♦ ♢ ◆ ◇ б", "C": "c с ♣ ♧"}
_SUIT_WORDS = {
    "S": "spade spades 스페이드 스페 пик* пиков* вин* винн* винов*",
    "H": "heart hearts 하트 черв* червов* червонн* чирв*",
    "D": "diamond diamonds 다이아몬드 다이아 다이야 буб* бубн* бубен бубнов* бубей",
    "C": "club clubs clover 클럽 클로버 클로바 треф* трефов* крест* крестов*",
}
_ACE_OR_CLUBS = _Term(rank="A", suit="C")  # The Russian letter Т stands for both туз and трефы.
_TERMS = Vocabulary(
    {_ACE_OR_CLUBS: "т"},
    {_Term(rank=rank): words for rank, words in RANK_WORDS.items()},
    {_Term(suit=suit): signs for suit, signs in _SUIT_SIGNS.items()},
    {_Term(suit=suit, is_word=True): words for suit, words in _SUIT_WORDS.items()},
    ignored="of the and with 와 과 랑 이랑 하고 и",
)
JOKER = re.compile(
    r"\b(?:(?:a|the|с|со) )?(?:joc?kers?|wild|(?:шах|джокер)(?:[аиеуы]|о[вйм]|ами)?)\b"
    r"|조커(?:랑|하고|와)?|🃏",
    re.IGNORECASE,
)
_NO_CARDS = re.compile(
    r"(?:no|none|nothing|off|without|0|-|—|нет|нету|без|никаки[ех]|없음|없다|없어요?|없이|안 ?함|안 ?씀|끄기)"
)
_Typed = tuple[_Term, str]
"""A term, and the word in which it was typed."""


def parse_cards(text: str) -> tuple[French, ...]:
    """Each rank needs a suit, before or after it. A suit in words may serve several: `ace king of spades`.

    `none` is no cards. The word for a joker is passed over: `split_jokers` tells which card it means.
    """
    if _says_none(text):
        return ()
    terms = _read_terms(JOKER.sub(" ", text))
    if not terms and split_words(text):
        raise Refusal("card-unknown-french", text=text.strip().upper())
    cards = _with_shared_suits(terms) if _shares_suits(terms) else _with_own_suits(terms)
    return distinct(cards)


def parse_ranks(text: str) -> list[str]:
    """The ranks of cards that were all typed without suits, as in `Т+К+Д`, or else none."""
    # After a number, these letters are Seotda's animal or the Russian clubs.
    if re.search(r"\d[aат]", normalise(text)):
        return []
    terms = [term for word in split_words(text) for term in _terms_in(word) or [_Term()]]
    return [term.rank for term in terms] if all(term.rank for term in terms) else []


def split_jokers(text: str) -> tuple[str, list[French]]:
    """The text without the word for a joker, and the cards beside that word: the one before, then after."""
    before, *after = JOKER.split(text)
    beside: list[French] = []
    with suppress(Refusal):
        if after:
            beside += parse_cards(before)[-1:]
            beside += parse_cards(after[0])[:1]
    return " ".join([before, *after]), beside


def is_card_word(word: str) -> bool:
    return _terms_in(word) is not None or bool(JOKER.fullmatch(word))


def _says_none(text: str) -> bool:
    rest = JOKER.sub("", normalise(text)).strip(' .!"“”«»')
    return bool(rest and _NO_CARDS.fullmatch(rest))


def _read_terms(text: str) -> list[_Typed]:
    terms: list[_Typed] = []
    for word in split_words(text):
        found = _terms_in(word)
        if found is None:
            # Poker players write T for the ten, and Russians write Т for the ace.
            ten_or_ace = re.fullmatch("t[shdc♠♥♦♣]", normalise(word))
            raise Refusal("card-ten-or-ace" if ten_or_ace else "card-unknown-french", text=word.upper())
        for term in found:
            if term == _ACE_OR_CLUBS:
                awaits_suit = len(terms) % 2 == 1 and terms[-1][0].rank
                term = _Term(suit="C") if awaits_suit else _Term(rank="A")
            terms.append((term, word.upper()))
    return terms


def _terms_in(word: str) -> list[_Term] | None:
    read = _TERMS.read(normalise(word))
    if read is None:
        return None
    terms = [_Term(rank=str(each)) if isinstance(each, int) else each for each in read]
    return terms if all(term.suit or term.rank in POINTS for term in terms) else None


def _shares_suits(terms: Sequence[_Typed]) -> bool:
    suits = [term for term, _ in terms if term.suit]
    if not suits or 2 * len(suits) >= len(terms) or not all(suit.is_word for suit in suits):
        return False
    return bool(terms[0][0].suit) != bool(terms[-1][0].suit)


def _with_shared_suits(terms: Sequence[_Typed]) -> list[French]:
    """Korean names the suit before its ranks, and English and Russian usually after them."""
    step = 1 if terms[0][0].suit else -1
    cards, suit = [], ""
    for term, _ in terms[::step]:
        suit = term.suit or suit
        if term.rank:
            cards.append(BY_CODE[term.rank + suit])
    return cards[::step]


def _with_own_suits(terms: Sequence[_Typed]) -> list[French]:
    cards = []
    for index in range(0, len(terms), 2):
        first, word = terms[index]
        second = terms[index + 1][0] if index + 1 < len(terms) else _Term()
        rank, suit = first.rank or second.rank, first.suit or second.suit
        if not suit:
            raise Refusal("card-needs-suit", text=word)
        if not rank:
            raise Refusal("card-unknown-french", text=word)
        cards.append(BY_CODE[rank + suit])
    return cards
