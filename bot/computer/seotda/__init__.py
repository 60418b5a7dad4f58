"""What a computer knows of Seotda."""

from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import combinations

import numpy as np

from bot.computer.equity import Floats, Ints
from bot.computer.game_model import GameModel, Holdings
from bot.computer.seotda import five_cards
from bot.computer.seotda.deck import Deck, card_rules, deck_of, ttaeng_bonuses
from bot.computer.seotda.variant import SeotdaVariant, variant_for
from bot.games.moves import Option
from bot.games.seotda import Rules
from bot.games.seotda.cards import Hwatu
from bot.games.seotda.hand import PLAY_TWO, REMATCH, SHOW_ONE
from bot.games.view import View
from bot.i18n import Phrase, phrase


class SeotdaModel(GameModel):
    call_actions, fold_action = frozenset({"check", "call"}), "die"

    def __init__(self, view: View) -> None:
        super().__init__(view)
        assert isinstance(view.rules, Rules)
        self.rules = view.rules
        # A replay deals two cards together, except at a 5-card table.
        self._is_replay = replay = any(shown.replay for shown in view.showdowns)
        self._hand_size = 2 if replay and self.rules.cards == 3 else self.rules.cards
        self._one_at_a_time = self.rules.cards == 2 and self.rules.deal == "apart" and not replay
        self._card_to_come = len(self.me.cards) < self._hand_size
        self._unseen = [card for card in self.rules.pack if card not in self.seen]
        self.equity = five_cards.EQUITY if self._hand_size == 5 else self.deck.equity
        if self.rules.ttaeng_bonus:
            self.bonuses = ttaeng_bonuses(
                five_cards.RANKS if self._hand_size == 5 else self.deck.ranks, self.equity
            )

    @cached_property
    def deck(self) -> Deck:
        return deck_of(card_rules(self.rules))

    def holdings(self, seat: int) -> Holdings:
        known = [card for card in self.view.seats[seat].cards if isinstance(card, Hwatu)]
        if self._hand_size == 5:
            return five_cards.holdings(known or self._unseen, self.rules.pack)
        deck, showdowns = self.deck, self.view.showdowns
        if showdowns and not showdowns[-1].replay and seat in showdowns[-1].shown:
            kinds = np.array([deck.kind(showdowns[-1].shown[seat])])
            return Holdings(kinds, np.ones(1), (deck.strengths[kinds],) * 2)
        cards = self._completions(known)
        if self._hand_size == 3:
            kinds = deck.of_three[cards]
            final, early = deck.strengths_of_three[kinds], deck.potential_of_two[cards[:2]]
        elif self._one_at_a_time:
            kinds = deck.of_two[cards]
            final, early = deck.strengths[kinds], deck.potential_of_one[cards[0]]
        else:
            counts = np.bincount(deck.of_two[cards])
            kinds = np.flatnonzero(counts)
            return Holdings(kinds, counts[kinds].astype(float), (deck.strengths[kinds],))
        return Holdings(kinds, np.ones(len(kinds)), (early,) if self._card_to_come else (final, early))

    def price(self, seat: int, standing: int) -> int:
        return standing - self.view.seats[seat].bet

    def still_to_pay(self, standing: int, opponents: float) -> float:
        if self._card_to_come:
            return self.view.pot / 4
        # A check must still be paid for, unless everyone may check and that ends the round.
        must_pay = self.rules.check == "defer" or self.rules.only_opener_checks
        return self.view.terms.stake if not standing and must_pay else 0

    def decide(self, shares: Callable[[], Floats]) -> tuple[str, Phrase]:
        options = self.view.options
        if self.view.phase == SHOW_ONE:
            return min(options, key=self._potential_of).action, phrase("hint-show-one")
        worths = self.worths(shares)
        best = max(options, key=lambda option: (worths[option.action], option.action == "stand"))
        if self.view.phase == PLAY_TWO:
            return best.action, phrase("hint-play-two", hand=best.name)
        return best.action, phrase("hint-rematch") if best.action == REMATCH else phrase("hint-stand")

    def worths(self, shares: Callable[[], Floats]) -> Mapping[str, float]:
        if self.view.phase == SHOW_ONE:
            return {}
        pot = self.pot_for(0)
        if self.view.phase == PLAY_TWO:
            by_kind = shares()
            return {
                each.action: pot * float(by_kind[self.deck.kind(each.cards)]) for each in self.view.options
            }
        # A rematch is worth about an even share, so standing is better only on a tie with a larger one.
        winners = self.view.showdowns[-1].winners
        even = pot / (len(self.opponents) + 1)
        return {"stand": pot * (self.seat in winners) / len(winners), REMATCH: even}

    def may_raise(self, seat: int) -> bool:
        # Nobody raises after calling, so a call can only be the last move of a seat that has paid this round.
        moves = [event.action for event in self.view.events if event.is_move and event.seat == seat]
        return not (self.rules.no_raise_after_call and self.view.seats[seat].bet and moves[-1] == "call")

    def kind_played(self, option: Option) -> int | None:
        return self.deck.kind(option.cards) if self.view.phase == PLAY_TWO else None

    def variant(self) -> SeotdaVariant | None:
        # With more rounds the tree is too large to solve while a player waits.
        return variant_for(self.rules, self._is_replay) if self.rules.rounds == 1 else None

    def _potential_of(self, option: Option) -> float:
        """How good a hand the card tends to make. Showing the lesser card keeps the better one hidden."""
        return float(self.deck.potential_of_two[self.deck.indices[option.cards[0]]].sum())

    def _completions(self, known: list[Hwatu]) -> tuple[Ints, ...]:
        """Every way to fill a hand from the unseen cards, as one array of indices for each card."""
        indices, missing = self.deck.indices, self._hand_size - len(known)
        unseen = np.array([indices[card] for card in self._unseen])
        draws = np.indices((len(unseen),) * missing).reshape(missing, len(unseen) ** missing)
        for one, other in combinations(range(missing), 2):
            draws = draws[:, draws[one] != draws[other]]
        return (*[np.full(draws.shape[1], indices[card]) for card in known], *unseen[draws])
