"""What a computer knows of Seka."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations

import numpy as np

from bot.computer.equity import Equity, Floats, Ints
from bot.computer.game_model import GameModel, Holdings
from bot.games.cards import Card
from bot.games.seka import Rules, score
from bot.games.seka.cards import DECK
from bot.games.seka.hand import BLIND, COMPARE, LOOK
from bot.games.seka.scoring import TOP_SCORE
from bot.games.view import View
from bot.i18n import Phrase, phrase

_EQUITY = Equity(range(TOP_SCORE + 1))
_BITS = {card.code: 1 << place for place, card in enumerate(DECK)}


class SekaModel(GameModel):
    """A kind of hand is its score."""

    equity = _EQUITY
    call_actions, fold_action, showdown_action = frozenset({"match", "reveal", COMPARE}), "fold", "reveal"
    knockout_event, gamble_action = "outscored", BLIND

    def __init__(self, view: View) -> None:
        super().__init__(view)
        assert isinstance(view.rules, Rules)
        self.rules = view.rules

    def holdings(self, seat: int) -> Holdings:
        masks, all_scores, strengths = _all_hands(self.rules)
        known = _mask(card for card in self.view.seats[seat].cards if card)
        counts = np.bincount(all_scores[masks == known if known else masks & _mask(self.seen) == 0])
        scores = np.flatnonzero(counts)
        return Holdings(scores, counts[scores].astype(float), (strengths[scores],))

    def price(self, seat: int, standing: int) -> int:
        return standing

    def still_to_pay(self, standing: int, opponents: float) -> float:
        # While more than two are in, the turns go on until a house rule gives a way to end them.
        crowd, next_turn = max(opponents - 1, 0), self.me.turns + 2
        if self.rules.open_reveal and self.rules.open_reveal <= next_turn:
            return standing * min(crowd, 1)
        if self.rules.compare:
            return standing * min(crowd, 2)
        # Those who have stayed long tend to stay longer.
        return standing * (1 + self.me.turns) * min(crowd, 2)

    def decide(self, shares: Callable[[], Floats]) -> tuple[str, Phrase]:
        if self.view.phase == BLIND:
            if len(self.opponents) == 1 and not self.view.standing:
                return BLIND, phrase("hint-blind")
            return LOOK, phrase("hint-look")
        # A svara is an even gamble, so it is worth no more than splitting the pot now.
        return "split", phrase("hint-split")


def _mask(cards: Iterable[Card]) -> int:
    return sum(_BITS[card.code] for card in cards)


@lru_cache(maxsize=16)
def _all_hands(rules: Rules) -> tuple[Ints, Ints, Floats]:
    """Every hand as a bit mask, the score of each, and the strength of each score."""
    hands = list(combinations(rules.pack, 3))
    masks = np.array([_mask(cards) for cards in hands], np.int64)
    scores = np.array([score(cards, rules) for cards in hands])
    return masks, scores, _EQUITY.strengths(np.bincount(scores, minlength=_EQUITY.size).astype(float))
