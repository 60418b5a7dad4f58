"""What a computer knows of Seka."""

from functools import lru_cache
from itertools import combinations

import numpy as np

from bot.computer.equity import Floats, Ints, Ladder
from bot.computer.game_model import Holdings, Sense
from bot.games.moves import Option
from bot.games.seka import Rules, score
from bot.games.seka.cards import DECK
from bot.games.seka.hand import SVARA
from bot.games.seka.scoring import THREE_SIXES
from bot.games.view import View
from bot.i18n import Phrase, phrase

_LADDER = Ladder(range(THREE_SIXES + 1))
_BITS = {card.code: 1 << place for place, card in enumerate(DECK)}


class SekaSense(Sense):
    """A kind of hand is its score."""

    ladder = _LADDER

    def __init__(self, view: View) -> None:
        super().__init__(view)
        assert isinstance(view.rules, Rules)
        self._masks, self._scores, self._strengths = _all_hands(view.rules)
        seen = sum(_BITS[card.code] for card in self.seen)
        self._unseen = self._among(self._masks & seen == 0)

    def holdings(self, seat: int) -> Holdings:
        known = sum(_BITS[card.code] for card in self.view.seats[seat].cards if card)
        return self._among(self._masks == known) if known else self._unseen

    def price(self, seat: int, standing: int) -> int:
        return standing

    def still_to_pay(self, standing: int, rivals: float) -> float:
        # Nobody may reveal until two are left, and those who have stayed long tend to stay longer.
        return standing * (1 + self.me.turns) * min(max(rivals - 1, 0), 2)

    def decide(self, shares: Floats) -> tuple[Option, Phrase]:
        # A svara is an even game, so it gains nothing on the split that is already in hand.
        return next(option for option in self.view.options if option.action != SVARA), phrase("hint-split")

    def _among(self, possible: Ints) -> Holdings:
        counts = np.bincount(self._scores[possible])
        scores = np.flatnonzero(counts)
        return Holdings(scores, counts[scores].astype(float), (self._strengths[scores],))


@lru_cache(maxsize=16)
def _all_hands(rules: Rules) -> tuple[Ints, Ints, Floats]:
    """Every hand as a bit mask, the score of each, and the strength of each score."""
    hands = list(combinations(DECK, 3))
    masks = np.array([sum(_BITS[card.code] for card in cards) for cards in hands], np.int64)
    scores = np.array([score(cards, rules) for cards in hands])
    return masks, scores, _LADDER.strengths(np.bincount(scores, minlength=_LADDER.size).astype(float))
