"""What a computer knows of Seotda."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np

from bot.computer.equity import Floats, Ints
from bot.computer.game_model import Holdings, Sense
from bot.computer.seotda import heads_up
from bot.computer.seotda.deck import deck_of
from bot.games.moves import Option
from bot.games.seotda import Rules
from bot.games.seotda.hand import PLAY_TWO, REMATCH, SHOW_ONE
from bot.games.view import View
from bot.i18n import Phrase, phrase


class SeotdaSense(Sense):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        assert isinstance(view.rules, Rules)
        self.rules, self.deck = view.rules, deck_of(view.rules)
        self.ladder = self.deck.ladder
        # A replay is a 2-card deal even at a 3-card table.
        self._three_cards = self.rules.cards == 3 and not any(shown.replay for shown in view.showdowns)
        self._third_card_due = self._three_cards and len(self.me.cards) < 3
        self._unseen = np.array([place for card, place in self.deck.places.items() if card not in self.seen])

    def holdings(self, seat: int) -> Holdings:
        deck, showdowns = self.deck, self.view.showdowns
        if showdowns and not showdowns[-1].replay and seat in showdowns[-1].shown:
            kinds = np.array([deck.kind(showdowns[-1].shown[seat])])
            return Holdings(kinds, np.ones(1), (deck.strengths[kinds],) * 2)
        known = [deck.places[card] for card in self.view.seats[seat].cards if card]
        if not self._three_cards:
            counts = np.bincount(deck.of_two[self._completed(known, 2)])
            kinds = np.flatnonzero(counts)
            return Holdings(kinds, counts[kinds].astype(float), (deck.strengths[kinds],))
        cards = self._completed(known, 3)
        kinds, promise = deck.of_three[cards], deck.promise[cards[:2]]
        strengths = (promise,) if self._third_card_due else (deck.strengths_of_three[kinds], promise)
        return Holdings(kinds, np.ones(len(kinds)), strengths)

    def price(self, seat: int, standing: int) -> int:
        return standing - self.view.seats[seat].bet

    def still_to_pay(self, standing: int, rivals: float) -> float:
        if self._third_card_due:
            return self.view.pot / 4
        # A deferred check must still be paid for.
        return self.view.terms.stake if not standing and self.rules.check == "defer" else 0

    def decide(self, shares: Floats) -> tuple[Option, Phrase]:
        options, deck = self.view.options, self.deck
        if self.view.phase == SHOW_ONE:
            return min(options, key=self._gives_away), phrase("hint-show-one")
        if self.view.phase == PLAY_TWO:
            best = max(options, key=lambda option: shares[deck.kind(option.cards)])
            return best, phrase("hint-play-two", hand=best.name)
        # A rematch is worth an even share, so only a tie that already has a larger one stands.
        winners = self.view.showdowns[-1].winners
        if self.seat in winners and len(winners) <= len(self.rivals):
            return self.option("stand"), phrase("hint-stand")
        return self.option(REMATCH), phrase("hint-rematch")

    def solution(self) -> Mapping[str, float] | None:
        strategy = heads_up.strategy(self.view)
        if strategy is None:
            return None
        hand = heads_up.HANDS[frozenset(card for card in self.me.cards if card)]
        return {action: float(chances[hand]) for action, chances in strategy.items()}

    def _gives_away(self, option: Option) -> float:
        """Showing the card that promises less keeps the other one a surprise."""
        return float(self.deck.promise[self.deck.places[option.cards[0]]].sum())

    def _completed(self, known: list[int], size: int) -> tuple[Ints, ...]:
        """Every way to fill a hand from the unseen cards, as one array for each card."""
        missing = size - len(known)
        draws = np.indices((len(self._unseen),) * missing).reshape(missing, len(self._unseen) ** missing)
        for one, other in combinations(range(missing), 2):
            draws = draws[:, draws[one] != draws[other]]
        return (*[np.full(draws.shape[1], place) for place in known], *self._unseen[draws])
