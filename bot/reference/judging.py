"""Splitting typed text into hands, finding their game, and judging them."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, pairwise
from string import ascii_letters
from typing import Any

from bot.games.cards import Card
from bot.games.house_rules import HouseRules
from bot.games.outcome import Holding, Verdict
from bot.games.setup import Setup
from bot.games.words import normalise, split_words
from bot.i18n import Refusal
from bot.reference import questions
from bot.reference.book import FollowUp, RuleBook
from bot.reference.catalog import BOOKS, books_for
from bot.reference.topic import Cards

MOST_CHARACTERS = 300
"""Twelve hands of Seka take about 230, with emoji for suits and `против` between them."""

_VERSUS = re.compile(
    r"(?<![a-zа-я])(?:versus|against|vs?|x|or|beats?|против|вс|х|или|бь[её]т)(?![a-zа-я])\.?"
    r"|대결?|[/|;:×<>\n]| [-–—] ",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Judgement:
    book: RuleBook
    rules: HouseRules
    hands: Sequence[Cards]
    guessed: bool = False
    """Whether any card was chosen for the player."""

    @property
    def holdings(self) -> list[Holding]:
        return [self.book.game.hand.describe(cards, self.rules) for cards in self.hands]

    @property
    def verdict(self) -> Verdict:
        return self.book.judge(self.hands, self.rules)

    @property
    def follow_up(self) -> FollowUp | None:
        return self.book.follow_up(self.verdict, self.rules)

    @property
    def repeats_a_card(self) -> bool:
        """Hands that were typed by name may need the same card, as 38 gwangttaeng and ttaengjabi do."""
        cards = list(chain(*self.hands))
        return len(set(cards)) < len(cards)

    @property
    def topics(self) -> list[str]:
        """The keys of the topics on these hands."""
        return list(dict.fromkeys(self.book.topic_of(cards, self.rules) for cards in self.hands))

    @property
    def shorthand(self) -> str:
        """A letter for each card and a dot after each hand. A full table's codes would not fit a button."""
        letters = dict(zip(self.book.deck, ascii_letters, strict=False))
        return "".join("".join(letters[card] for card in cards) + "." for cards in self.hands)


def judge_text(text: str, table: Setup | None) -> Judgement:
    """Raises a `Refusal` that names the cause, or `AmbiguousCard`."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal("judge-too-long", length=len(text), most=MOST_CHARACTERS)
    try:
        return judge_hands(text, table)
    except Refusal:
        with suppress(Refusal):
            return judge_hands(without_grammar(text), table)
        raise


def judge_hands(text: str, table: Setup | None) -> Judgement:
    """Like `judge_text`, for text that holds only hands and is not a question about them."""
    text = unicodedata.normalize("NFKC", text).strip().rstrip("?!.~ ")
    return _judge_parts(_split_hands(text), table)


def judge_shorthand(game: str, shorthand: str, table: Setup | None) -> Judgement:
    book = BOOKS[game]
    cards = dict(zip(ascii_letters, book.deck, strict=False))
    hands = [tuple(cards[letter] for letter in letters) for letters in shorthand.split(".")[:-1]]
    return Judgement(book, book.rules_for(hands, table_rules(book, table)), hands)


def table_rules(book: RuleBook, table: Setup | None) -> Any:
    """The table's house rules if it plays this game, or else None."""
    return table.rules if table and table.game is book.game else None


def cards_in(book: RuleBook, text: str) -> Sequence[Card | int]:
    """The cards of this game that the text lists, or none if it is anything else."""
    try:
        return book.cards_in(text)
    except Refusal:
        return ()


def _judge_parts(parts: Sequence[str], table: Setup | None) -> Judgement:
    """Try each game, the likeliest first."""
    words = split_words(" ".join(parts))
    refusals: dict[RuleBook, Refusal] = {}
    for book in books_for(table, "".join(parts)):
        rules = table_rules(book, table)
        try:
            hands, guessed = book.read_hands(parts, rules)
            return Judgement(book, book.rules_for(hands, rules), hands, guessed)
        except Refusal as refusal:
            # At a Seka table, `7 8 9` lacks suits. It is not three months of Seotda.
            if rules and all(map(book.knows_word, words)):
                raise
            refusals[book] = refusal
    _refuse_mixed_games(words)
    raise refusals[max(refusals, key=lambda book: sum(map(book.knows_word, words)))]


def _refuse_mixed_games(words: Sequence[str]) -> None:
    named = {
        book: card
        for book in BOOKS.values()
        for word in reversed(words)
        for card in cards_in(book, word)
        if isinstance(card, Card)
    }
    if len(named) > 1:
        first, second, *_ = named.values()
        raise Refusal("judge-mixed-games", card=first, other=second)


def _split_hands(text: str) -> list[str]:
    parts = _VERSUS.split(text)
    if not any(map(split_words, parts)):
        raise Refusal("judge-nothing")
    if len(parts) > 1 or _is_hand_name(text):
        return parts
    # A comma separates hands in `3G 7A, 9A 9R`, but cards in `3G, 7A`. `and` does the same.
    listed = re.split(r",| (?:and|и) ", text)
    if len(listed) > 1 and all(_is_hand_name(part) or _has_several_cards(part) for part in listed):
        return listed
    # Names need no separator: `9땡 8땡`.
    words = text.split()
    return words if all(map(_is_hand_name, words)) and not any(map(_is_one_name, pairwise(words))) else parts


def _is_one_name(words: tuple[str, str]) -> bool:
    """`39 gwangttaeng` is one hand that does not exist, though each of its words could name a hand."""
    number, word = words
    return number.isdigit() and word.isalpha() and any(_is_hand_name(f"{n} {word}") for n in (9, 38))


def _is_hand_name(text: str) -> bool:
    return any(book.names_a_hand(text) for book in BOOKS.values())


def _has_several_cards(text: str) -> bool:
    return any(len(cards_in(book, text)) > 1 for book in BOOKS.values())


def without_grammar(text: str) -> str:
    """Reduce a question such as `does ali beat doksa` or `땡잡이가 장땡 이기나요` to its hands."""
    kept = []
    for word in normalise(text).replace("?", " ").rstrip("!.~ ").split():
        bare = word.strip(",:")
        forms = questions.base_forms(bare)
        known = [*filter(_is_hand_name, forms), *filter(_is_card_word, forms)]
        if known:
            kept.append(word.replace(bare, known[0]))
        elif _VERSUS.fullmatch(bare) or bare in ("than", "чем"):
            kept.append("/")
        elif not questions.is_grammar(bare):
            kept.append(word)
    return " ".join(kept).lstrip("/ ")


def _is_card_word(word: str) -> bool:
    return not questions.is_grammar(word) and any(book.knows_word(word) for book in BOOKS.values())
