"""What each game provides to the reference: its topics, and how its hands are typed and judged."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from bot.games.cards import Card
from bot.games.game import Game
from bot.games.outcome import Verdict
from bot.i18n import Phrase
from bot.reference.topic import Cards, Topic


class Ambiguous(Exception):
    """The typed hands could be of either game, or depend on which card of some number is meant."""

    def __init__(self, question: Phrase, answers: dict[Any, str]) -> None:
        super().__init__(question.key)
        self.question = question
        self.answers = answers
        """Each card or game that may be meant, and the hands as they would then be typed."""


class FollowUp(NamedTuple):
    """What a table does after a showdown, if it does more than pay one winner."""

    words: Phrase
    verdict_stands: bool = True
    """False where a rematch is certain, so that nobody wins."""


class ReadHands(NamedTuple):
    hands: Sequence[Cards]
    guessed: bool
    """Whether any card was chosen for the player, who typed only a number or the name of a hand."""
    options: Mapping[int, Sequence[Cards]] = {}
    """The different hands, best first, that a place may be: for a class such as `ttaeng`, or by a choice."""
    jokers: Cards = ()
    """The cards that were typed as jokers."""


class RuleBook(ABC):
    """Where a method takes `rules`, they are those of the channel's table, or None if it has none."""

    game: Game
    script: str
    """The writing system of the game's home, as Unicode names it. Text in it is likely about this game."""
    topics: Sequence[Topic]
    """The first is how to play, and has the game's name as its key."""
    deck: Cards
    """Every card that any of its house rules deals."""

    def how_to_play(self, rules: Any) -> str:
        """The key of the topic that teaches the variant played under these rules."""
        return self.game.name

    @abstractmethod
    def knows_word(self, word: str) -> bool:
        """Whether the word can be part of a typed hand."""

    @abstractmethod
    def cards_in(self, text: str) -> Sequence[Card | int]:
        """The cards typed in the text, where a number stands for any card of it. Raises `Refusal`."""

    @abstractmethod
    def topic_of_name(self, text: str) -> str | None:
        """The key of the topic on the hand that the whole text names, such as `9땡` or `three aces`."""

    @abstractmethod
    def read_hands(self, texts: Sequence[str], rules: Any) -> ReadHands:
        """Real cards for each typed hand. Raises `Refusal` or `Ambiguous`."""

    @abstractmethod
    def rules_for(self, hands: Sequence[Cards], rules: Any) -> Any:
        """The rules to judge these hands by."""

    def judge(self, hands: Sequence[Cards], rules: Any) -> Verdict:
        return self.game.hand.judge(hands, rules)

    @abstractmethod
    def follow_up(self, verdict: Verdict, rules: Any) -> FollowUp | None: ...

    @abstractmethod
    def topic_of(self, cards: Any, rules: Any) -> str:
        """The key of the topic on the hand that these cards make. Albums are stored under these keys."""

    @abstractmethod
    def ranking(self) -> Mapping[str, Phrase]:
        """The name of each hand that any house rules have, best first, by its `topic_of`."""

    @abstractmethod
    def hand_size(self, rules: Any) -> int:
        """The cards that a player who stays in gets in the first deal."""

    @abstractmethod
    def count_hands(self, rules: Any, size: int) -> Counter[str]:
        """How many of all the hands that are dealt as `size` cards at once have each `topic_of`."""

    @abstractmethod
    def topic_of_part(self, cards: Any, rules: Any) -> str | None:
        """The key of the topic on typed cards that are too few to be a hand, or None if they are enough."""


def choose_examples(options: Mapping[int, Sequence[Cards]], taken: Iterable[Card]) -> dict[int, Cards]:
    """One of the possible hands for each place, using cards that are not yet taken as far as it can."""
    used, chosen = set(taken), {}
    # The hands that few cards can make choose first, and leave the cards that the others need most.
    for place in sorted(options, key=lambda place: len(options[place])):
        waiting = [hands for other, hands in options.items() if other != place and other not in chosen]
        demand: Counter[Card] = Counter()
        for hands in waiting:
            demand.update(
                {card: 1000 * count // len(hands) for card, count in Counter(chain(*hands)).items()}
            )
        chosen[place] = min(
            options[place],
            key=lambda cards: (len(used.intersection(cards)), sum(demand[card] for card in cards)),
        )
        used.update(chosen[place])
    return chosen
