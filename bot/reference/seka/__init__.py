"""Seka in the reference."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.games.outcome import Verdict
from bot.games.seka import GAME, Rules, parsing, score
from bot.games.seka.cards import DECK, French
from bot.games.seka.scoring import TOP_SCORE, score_counts, score_name
from bot.i18n import Phrase, phrase
from bot.reference.book import FollowUp, ReadHands, RuleBook
from bot.reference.seka import typed
from bot.reference.seka.topics import TOPICS
from bot.reference.topic import Cards


class SekaBook(RuleBook):
    game, script, topics, deck = GAME, "CYRILLIC", TOPICS, DECK

    def knows_word(self, word: str) -> bool:
        return parsing.is_card_word(word) or typed.names_a_hand(word) or bool(typed.class_named(word))

    def cards_in(self, text: str) -> Sequence[French]:
        return parsing.parse_cards(text)

    def topic_of_name(self, text: str) -> str | None:
        return typed.topic_of_name(text)

    def read_hands(self, texts: Sequence[str], rules: Rules | None) -> ReadHands:
        return typed.read_hands(texts, rules or Rules())

    def rules_for(self, hands: Sequence[Cards], rules: Rules | None) -> Rules:
        return rules or Rules()

    def follow_up(self, verdict: Verdict, rules: Rules) -> FollowUp | None:
        return FollowUp(phrase("judge-svara")) if len(verdict.winners) > 1 else None

    def topic_of(self, cards: Sequence[French], rules: Rules) -> str:
        return f"seka-{score(cards, rules)}"

    def ranking(self) -> Mapping[str, Phrase]:
        return {f"seka-{points}": score_name(points) for points in range(TOP_SCORE, 0, -1)}

    def hand_size(self, rules: Rules) -> int:
        return 3

    def count_hands(self, rules: Rules, size: int) -> Counter[str]:
        return Counter({f"seka-{points}": count for points, count in score_counts(rules).items()})

    def topic_of_part(self, cards: Sequence[French], rules: Rules | None) -> str | None:
        rules = rules or Rules()
        match cards:
            case [first, second] if first.rank == second.rank == "7" and rules.sevens:
                return "seka-sevens"
            case [_] | [_, _] if set(cards) & set(rules.jokers):
                return "seka-jokers"
            case [_]:
                return "seka-cards"
            case [first, second] if first.rank == second.rank:
                return "seka-aces" if first.rank == "A" else "seka-pair"
            case [first, second]:
                return "seka-suit" if first.suit == second.suit else "seka-single"
        return None
