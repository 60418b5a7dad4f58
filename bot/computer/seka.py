"""What a computer knows of Seka."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations

import numpy as np

from bot.computer.equity import Equity, Floats, Ints
from bot.computer.game_model import GameModel, Holdings
from bot.games.seka import Rules, score
from bot.games.seka.cards import DECK
from bot.games.seka.scoring import THREE_SIXES
from bot.games.view import View
from bot.i18n import Phrase, phrase

_EQUITY = Equity(range(THREE_SIXES + 1))
_BITS = {card.code: 1 << place for place, card in enumerate(DECK)}


class SekaModel(GameModel):
    """A kind of hand is its score."""

    equity = _EQUITY
    call_actions, fold_action, showdown_action = frozenset({"match", "reveal"}), "fold", "reveal"

    def __init__(self, view: View) -> None:
        super().__init__(view)
        assert isinstance(view.rules, Rules)
        self._masks, self._scores, self._strengths = _all_hands(view.rules)
        seen = sum(_BITS[card.code] for card in self.seen)
        self._unseen = self._holdings_among(self._masks & seen == 0)

    def holdings(self, seat: int) -> Holdings:
        known = sum(_BITS[card.code] for card in self.view.seats[seat].cards if card)
        return self._holdings_among(self._masks == known) if known else self._unseen

    def price(self, seat: int, standing: int) -> int:
        return standing

    def still_to_pay(self, standing: int, opponents: float) -> float:
        # Nobody may reveal until two are left, and those who have stayed long tend to stay longer.
        return standing * (1 + self.me.turns) * min(max(opponents - 1, 0), 2)

    def decide(self, shares: Callable[[], Floats]) -> tuple[str, Phrase]:
        # A svara is an even gamble, so it is worth no more than splitting the pot now.
        return "split", phrase("hint-split")

    def _holdings_among(self, possible: Ints) -> Holdings:
        counts = np.bincount(self._scores[possible])
        scores = np.flatnonzero(counts)
        return Holdings(scores, counts[scores].astype(float), (self._strengths[scores],))


@lru_cache(maxsize=16)
def _all_hands(rules: Rules) -> tuple[Ints, Ints, Floats]:
    """Every hand as a bit mask, the score of each, and the strength of each score."""
    hands = list(combinations(DECK, 3))
    masks = np.array([sum(_BITS[card.code] for card in cards) for cards in hands], np.int64)
    scores = np.array([score(cards, rules) for cards in hands])
    return masks, scores, _EQUITY.strengths(np.bincount(scores, minlength=_EQUITY.size).astype(float))
