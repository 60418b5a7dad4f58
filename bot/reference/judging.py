"""Splitting typed text into hands, finding their game, and judging them."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain, pairwise
from string import ascii_letters
from typing import Any

from bot.games.cards import Card
from bot.games.house_rules import HouseRules
from bot.games.outcome import Holding, Verdict
from bot.games.setup import Setup
from bot.games.words import is_korean, normalise, split_words
from bot.i18n import Refusal, phrase
from bot.reference import terms
from bot.reference.book import Ambiguous, FollowUp, ReadHands, RuleBook
from bot.reference.catalog import BOOKS, books_for
from bot.reference.spelling import with_digits
from bot.reference.terms import GAME_NAMES
from bot.reference.topic import Cards

MOST_CHARACTERS = 300
"""Twelve hands of Seka take about 230, with emoji for suits and `против` between them."""

_VERSUS = re.compile(
    r"(?<![a-zа-я])(?:versus|against|vs?|x|or|beats?|против|вс|х|или|бь[её]т|бьют)(?![a-zа-я])\.?"
    r"|대결?|[/|;:×<>\n]| [-–—] ",
    re.IGNORECASE,
)
_HOW_MANY_POINTS = re.compile(r"how many points|сколько (?:это )?очков|몇 ?점", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Judgement:
    book: RuleBook
    rules: HouseRules
    hands: Sequence[Cards]
    guessed: bool = False
    """Whether any card was chosen for the player."""
    options: Mapping[int, Sequence[Cards]] = field(default_factory=dict)
    """As in `ReadHands`. `hands` has an example of each."""
    skipped: Sequence[str] = ()
    """The words of a question that were not read as cards."""

    def with_hand(self, place: int, cards: Cards) -> "Judgement":
        return replace(self, hands=[*self.hands[:place], cards, *self.hands[place + 1 :]])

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
        """A letter for each card, a dot after each hand, and any jokers. Codes would not fit a button."""
        letters = dict(zip(self.book.deck, ascii_letters, strict=False))
        groups = (*self.hands, getattr(self.rules, "jokers", ()))
        return ".".join("".join(letters[card] for card in cards) for cards in groups)


def judge_text(text: str, table: Setup | None) -> Judgement:
    """Raises a `Refusal` that names the cause, or `Ambiguous`."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal("judge-too-long", length=len(text), most=MOST_CHARACTERS)
    text, named = game_named_in(unicodedata.normalize("NFKC", text).strip().rstrip("?!.~ "))
    try:
        return _judge_parts(_split_hands(text), table, named)
    except Refusal as refusal:
        hands, skipped = without_grammar(text)
        try:
            return replace(_judge_parts(_split_hands(hands), table, named), skipped=skipped)
        except Refusal as without:
            # In a question the first unknown word is only its grammar, and a later one is the cause.
            are_unknown = all(each.reason.key.startswith("card-unknown") for each in (refusal, without))
            raise (without if are_unknown else refusal) from None


def judge_shorthand(game: str, shorthand: str, table: Setup | None) -> Judgement:
    cards = dict(zip(ascii_letters, BOOKS[game].deck, strict=False))
    *hands, jokers = [tuple(cards[letter] for letter in letters) for letters in shorthand.split(".")]
    return _judgement(BOOKS[game], ReadHands(hands, False, jokers=jokers), table)


def game_named_in(text: str) -> tuple[str, RuleBook | None]:
    """The text without the name of a game, and that game. A text that names several is left as it is."""
    named = [name for name, word in GAME_NAMES.items() if word.search(text)]
    if len(named) != 1:
        return text, None
    return GAME_NAMES[named[0]].sub(" ", text).strip(" :,"), BOOKS[named[0]]


def table_rules(book: RuleBook, table: Setup | None) -> Any:
    """The table's house rules if it plays this game, or else None."""
    return table.rules if table and table.game is book.game else None


def cards_in(book: RuleBook, text: str) -> Sequence[Card | int]:
    """The cards of this game that the text lists, or none if it is anything else."""
    try:
        return book.cards_in(text)
    except Refusal:
        return ()


def _judgement(book: RuleBook, read: ReadHands, table: Setup | None) -> Judgement:
    rules = book.rules_for(read.hands, table_rules(book, table))
    rules = rules.changed(jokers=read.jokers) if read.jokers else rules
    return Judgement(book, rules, read.hands, read.guessed, read.options)


def _judge_parts(parts: Sequence[str], table: Setup | None, named: RuleBook | None) -> Judgement:
    """Try each game, the likeliest first."""
    words = split_words(" ".join(parts))
    judged: list[Judgement] = []
    refusals: dict[RuleBook, Refusal] = {}
    for book in [named] if named else books_for(table, "".join(parts)):
        try:
            judged.append(_judgement(book, book.read_hands(parts, table_rules(book, table)), table))
        except Refusal as refusal:
            # At a Seka table, `7 8` lacks suits and a card. It is not two months of Seotda.
            if table_rules(book, table) and all(
                re.fullmatch("[6-9]|10", with_digits(word)) for word in words
            ):
                raise
            refusals[book] = refusal
        if judged and table:
            break
    if len(judged) > 1:
        games = [each.book.game.name for each in judged]
        answers = {phrase(f"game-{game}"): f"{game} {'/'.join(parts)}" for game in games}
        raise Ambiguous(phrase("judge-which-game"), answers)
    if judged:
        return judged[0]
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
    has_cards = {part: any(cards_in(book, part)[1:] for book in BOOKS.values()) for part in listed}
    if len(listed) > 1 and all(_is_hand_name(part) or has_cards[part] for part in listed):
        return listed
    # Names need no separator: `9땡 8땡`.
    words = text.split()
    return words if all(map(_is_hand_name, words)) and not any(map(_is_one_name, pairwise(words))) else parts


def _is_one_name(words: tuple[str, str]) -> bool:
    """`39 gwangttaeng` is one hand that does not exist, though each of its words could name a hand."""
    number, word = words
    return (
        with_digits(number).isdigit()
        and word.isalpha()
        and any(_is_hand_name(f"{n} {word}") for n in (9, 38))
    )


@lru_cache(maxsize=1024)
def _is_hand_name(text: str) -> bool:
    return any(book.topic_of_name(text) for book in BOOKS.values())


def without_grammar(text: str) -> tuple[str, list[str]]:
    """A question such as `땡잡이가 장땡 이기나요` reduced to its hands, and the words passed over."""
    kept, skipped = [], []
    for word in _HOW_MANY_POINTS.sub(" ", text).replace("?", " ").split():
        bare = word.strip(",:")
        forms = terms.base_forms(bare)
        if _VERSUS.fullmatch(bare) or normalise(bare) in ("than", "чем"):
            kept.append("/")
        elif terms.is_grammar(bare) and not (bare.isupper() and _is_card_word(bare)):
            skipped += [] if terms.terms_of(bare) else [bare]
            kept += ["|"] if {"beat", "lose", "catch", "win"} & {*terms.terms_of(bare)} else []
        else:
            known = [*filter(_is_hand_name, forms), *filter(_is_card_word, forms[::-1]), _parted(bare)]
            kept.append(word.replace(bare, known[0]))
    # A word such as `loses` parts two hands, but may also come first, last or beside `than`.
    return re.sub(r"[/|](?: [/|])+", "/", " ".join(kept).lstrip("/| ").rstrip("| ")), skipped


def _parted(word: str) -> str:
    """The two hands in Korean that has no spaces, as in `땡잡이가장땡이기나요`, or else the word."""
    for at in range(2, min(len(word), 10) if is_korean(word) else 0):
        names = [next(filter(_is_hand_name, terms.base_forms(part)), "") for part in (word[:at], word[at:])]
        if all(len(name) > 1 or name in ("땡", "끗") for name in names) and names[0] != word[:at]:
            return "/".join(names)
    return word


@lru_cache(maxsize=1024)
def _is_card_word(word: str) -> bool:
    return any(book.knows_word(word) for book in BOOKS.values())
