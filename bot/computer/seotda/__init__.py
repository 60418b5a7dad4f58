"""What a computer knows of Seotda."""

from collections.abc import Callable, Mapping
from itertools import combinations

import numpy as np

from bot.computer.equity import Floats, Ints
from bot.computer.game_model import GameModel, Holdings
from bot.computer.seotda import heads_up
from bot.computer.seotda.deck import deck_of
from bot.games.moves import Option
from bot.games.seotda import Rules
from bot.games.seotda.hand import PLAY_TWO, REMATCH, SHOW_ONE
from bot.games.view import View
from bot.i18n import Phrase, phrase


class SeotdaModel(GameModel):
    call_actions, fold_action = frozenset({"check", "call"}), "die"

    def __init__(self, view: View) -> None:
        super().__init__(view)
        assert isinstance(view.rules, Rules)
        self.rules, self.deck = view.rules, deck_of(view.rules)
        self.equity = self.deck.equity
        # A replay is a 2-card deal even at a 3-card table.
        self._three_cards = self.rules.cards == 3 and not any(shown.replay for shown in view.showdowns)
        self._third_card_due = self._three_cards and len(self.me.cards) < 3
        self._unseen = np.array([place for card, place in self.deck.indices.items() if card not in self.seen])

    def holdings(self, seat: int) -> Holdings:
        deck, showdowns = self.deck, self.view.showdowns
        if showdowns and not showdowns[-1].replay and seat in showdowns[-1].shown:
            kinds = np.array([deck.kind(showdowns[-1].shown[seat])])
            return Holdings(kinds, np.ones(1), (deck.strengths[kinds],) * 2)
        known = [deck.indices[card] for card in self.view.seats[seat].cards if card]
        if not self._three_cards:
            counts = np.bincount(deck.of_two[self._completions(known, 2)])
            kinds = np.flatnonzero(counts)
            return Holdings(kinds, counts[kinds].astype(float), (deck.strengths[kinds],))
        cards = self._completions(known, 3)
        kinds, potential = deck.of_three[cards], deck.potential[cards[:2]]
        strengths = (potential,) if self._third_card_due else (deck.strengths_of_three[kinds], potential)
        return Holdings(kinds, np.ones(len(kinds)), strengths)

    def price(self, seat: int, standing: int) -> int:
        return standing - self.view.seats[seat].bet

    def still_to_pay(self, standing: int, opponents: float) -> float:
        if self._third_card_due:
            return self.view.pot / 4
        # A deferred check must still be paid for.
        return self.view.terms.stake if not standing and self.rules.check == "defer" else 0

    def decide(self, shares: Callable[[], Floats]) -> tuple[str, Phrase]:
        options, deck = self.view.options, self.deck
        if self.view.phase == SHOW_ONE:
            return min(options, key=self._potential_of).action, phrase("hint-show-one")
        if self.view.phase == PLAY_TWO:
            by_kind = shares()
            best = max(options, key=lambda option: by_kind[deck.kind(option.cards)])
            return best.action, phrase("hint-play-two", hand=best.name)
        # A rematch is worth an even share, so stand only on a tie that already has a larger share.
        winners = self.view.showdowns[-1].winners
        if self.seat in winners and len(winners) <= len(self.opponents):
            return "stand", phrase("hint-stand")
        return REMATCH, phrase("hint-rematch")

    def solution(self) -> Mapping[str, float] | None:
        strategy = heads_up.strategy(self.view)
        if strategy is None:
            return None
        hand = heads_up.HANDS[frozenset(card for card in self.me.cards if card)]
        return {action: float(chances[hand]) for action, chances in strategy.items()}

    def _potential_of(self, option: Option) -> float:
        """How good a hand the card tends to make. Showing the lesser card keeps the better one hidden."""
        return float(self.deck.potential[self.deck.indices[option.cards[0]]].sum())

    def _completions(self, known: list[int], size: int) -> tuple[Ints, ...]:
        """Every way to fill a hand from the unseen cards, as one array for each card."""
        missing = size - len(known)
        draws = np.indices((len(self._unseen),) * missing).reshape(missing, len(self._unseen) ** missing)
        for one, other in combinations(range(missing), 2):
            draws = draws[:, draws[one] != draws[other]]
        return (*[np.full(draws.shape[1], place) for place in known], *self._unseen[draws])
