"""What a computer knows of Seka."""

from collections.abc import Callable, Mapping

import numpy as np

from bot.computer.equity import Floats
from bot.computer.game_model import GameModel, Holdings
from bot.computer.heads_up.solutions import opener_wins
from bot.computer.seka.deck import EQUITY, deck_of, scoring_rules
from bot.computer.seka.variant import SekaVariant
from bot.games.seka import Rules
from bot.games.seka.hand import BLIND, COMPARE, LOOK, SVARA
from bot.games.view import View
from bot.i18n import Phrase, phrase

_LEAST_DEPTH_FOR_BLINDS = 3
"""In stakes. With less, a table may not be offered the same blinds as the nearest one that is solved."""


class SekaModel(GameModel):
    """A kind of hand is its score."""

    equity = EQUITY
    call_actions, fold_action, showdown_action = frozenset({"match", "reveal", COMPARE}), "fold", "reveal"
    knockout_event, gamble_action = "outscored", BLIND

    def __init__(self, view: View) -> None:
        super().__init__(view)
        assert isinstance(view.rules, Rules)
        self.rules, self._scoring = view.rules, scoring_rules(view.rules)

    def holdings(self, seat: int) -> Holdings:
        deck, known = deck_of(self._scoring), [card for card in self.view.seats[seat].cards if card]
        counts = np.bincount(
            [deck.scores[deck.number_of(known)]] if known else deck.scores_without(self.seen)
        )
        scores = np.flatnonzero(counts)
        return Holdings(scores, counts[scores].astype(float), (deck.strengths[scores],))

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
        worths = self.worths(shares)
        if self.view.phase == BLIND:
            if worths and worths[BLIND] > worths[LOOK]:
                return BLIND, phrase("hint-blind")
            return LOOK, phrase("hint-look")
        if worths[SVARA] > worths["split"]:
            return SVARA, phrase("hint-svara")
        return "split", phrase("hint-split")

    def worths(self, shares: Callable[[], Floats]) -> Mapping[str, float]:
        view, stake = self.view, self.view.terms.stake
        sign = stake if self.seat == view.terms.opener else -stake
        if view.phase == BLIND:
            if len(view.seats) > 2 or self._depth < _LEAST_DEPTH_FOR_BLINDS or not view.terms.ante:
                return {}
            looks, *blinds = [
                opener_wins(SekaVariant(self._scoring, count), view.terms.ante / stake, self._depth)
                for count in range(self._blinds, 3)
            ]
            # After the opener's blind, the other player takes whichever is worse for the opener.
            return {LOOK: sign * looks, BLIND: sign * min(blinds)}
        # A svara is an even gamble, except that between two the same player has to open it.
        share, edge = self.pot_for(0) / len(view.showdowns[-1].winners), 0.0
        if len(view.seats) == 2:
            depth = min(seat.stack for seat in view.seats) / stake
            edge = sign * opener_wins(SekaVariant(self._scoring), view.pot / 2 / stake, depth)
        return {"split": share, SVARA: share + edge}

    def variant(self) -> SekaVariant | None:
        if self._blinds and self._depth < _LEAST_DEPTH_FOR_BLINDS:
            return None
        return SekaVariant(self._scoring, self._blinds)

    @property
    def _blinds(self) -> int:
        """How many were made in this deal."""
        return 0 if self.view.carried else sum(event.action == BLIND for event in self.view.events)

    @property
    def _depth(self) -> float:
        terms = self.view.terms
        return (min(terms.stacks) - terms.ante) / terms.stake
