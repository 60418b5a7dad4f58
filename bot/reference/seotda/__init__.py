"""Seotda in the reference."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from bot.games.outcome import Verdict
from bot.games.seotda import GAME, Rules, judge, parsing
from bot.games.seotda.builds import read_build
from bot.games.seotda.cards import DECK_40, Hwatu
from bot.games.seotda.ranking import best_two, pair_of
from bot.i18n import Phrase, phrase
from bot.reference.book import FollowUp, ReadHands, RuleBook
from bot.reference.seotda import hand_names, typed
from bot.reference.seotda.hands import best_first, key_of
from bot.reference.seotda.odds import hand_counts, rematch_callers
from bot.reference.seotda.topics import TOPICS


class SeotdaBook(RuleBook):
    game, script, topics, deck = GAME, "HANGUL", TOPICS, DECK_40

    def how_to_play(self, rules: Rules) -> str:
        if rules.cards == 2:
            return "seotda-one-at-a-time" if rules.deal == "apart" else "seotda"
        return "seotda-three-cards" if rules.cards == 3 else "seotda-five-cards"

    def knows_word(self, word: str) -> bool:
        return parsing.is_card_word(word) or hand_names.is_name_word(word) or bool(read_build(word)[0])

    def cards_in(self, text: str) -> Sequence[Hwatu | int]:
        return parsing.read_cards(text)

    def topic_of_name(self, text: str) -> str | None:
        return hand_names.read_name(text)

    def read_hands(self, texts: Sequence[str], rules: Rules | None) -> ReadHands:
        return typed.read_hands(texts, rules)

    def rules_for(self, hands: Sequence[Any], rules: Rules | None) -> Rules:
        return typed.rules_for(hands, rules)

    def judge(self, hands: Sequence[Any], rules: Rules) -> Verdict:
        return judge([_played(cards, rules) for cards in hands], rules)

    def follow_up(self, verdict: Verdict, rules: Rules) -> FollowUp | None:
        if numbers := tuple(place + 1 for place in rematch_callers(verdict, rules)):
            words = phrase("judge-rematch", numbers=numbers, rule=rules.rematch)
            return FollowUp(words, verdict_stands=rules.rematch != "auto")
        return FollowUp(rules.in_words("ties")) if len(verdict.winners) > 1 else None

    def topic_of(self, cards: Sequence[Hwatu], rules: Rules) -> str:
        return key_of(pair_of(_played(cards, rules), rules))

    def ranking(self) -> Mapping[str, Phrase]:
        hwang = best_first(Rules(cards=5))[-1]
        return {key_of(pair): pair.name for pair in (*best_first(Rules()), hwang)}

    def hand_size(self, rules: Rules) -> int:
        return rules.cards

    def count_hands(self, rules: Rules, size: int) -> Counter[str]:
        return _count_hands(rules, size)

    def topic_of_part(self, cards: Sequence[Hwatu | int], rules: Rules | None) -> str | None:
        return "seotda-cards" if len(cards) == 1 else None


@lru_cache(maxsize=256)
def _count_hands(rules: Rules, size: int) -> Counter[str]:
    counts = hand_counts(replace(rules, cards=size))
    return Counter({key_of(pair): counts.count([pair]) for pair in counts.examples})


def _played(cards: Sequence[Hwatu], rules: Rules) -> Sequence[Hwatu]:
    return best_two(cards, rules) if len(cards) == 3 else cards
