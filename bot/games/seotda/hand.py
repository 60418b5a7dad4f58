"""A hand of Seotda: its order of play and its betting."""

from itertools import combinations
from typing import cast

from bot.games.betting import Player
from bot.games.cards import Card
from bot.games.hand import Hand
from bot.games.moves import Kind, Option
from bot.games.outcome import Bonus, Holding
from bot.games.seotda import ranking, showdown
from bot.games.seotda.bonus import ttaeng_bonus
from bot.games.seotda.cards import Hwatu
from bot.games.seotda.rules import Rules
from bot.i18n import Phrase, phrase

SHOW_ONE, PLAY_TWO, REMATCH = "show-one", "play-two", "rematch"

_CHECK = Option("check", Kind.STAY, default=True)
_DIE = Option("die", Kind.FOLD, default=True)
_REMATCH_OR_STAND = (Option(REMATCH, Kind.CHOICE, default=True, decisive=True), Option("stand", Kind.CHOICE))
SHARES = (("quarter", 4), ("half", 2), ("full", 1))


class SeotdaHand(Hand[Rules]):
    describe = staticmethod(ranking.describe)
    judge = staticmethod(showdown.judge)

    rounds_left = 0
    """The betting rounds still to come after the present one, before the next card or the showdown."""
    last_card_due = False
    """Whether a card comes after this betting: the third of three, or the second of two dealt apart."""
    callers: frozenset[int] = frozenset()
    """The seats that have called in this round."""

    def stage(self) -> Phrase | None:
        three_cards = self.rules.cards == 3
        if self.last_card_due:
            return phrase("stage-before-third-card" if three_cards else "stage-before-second-card")
        if self.rules.rounds > 1:
            return phrase("stage-round", round=self.rules.rounds - self.rounds_left, rounds=self.rules.rounds)
        if self._deals_in_two_parts():
            return phrase("stage-after-third-card" if three_cards else "stage-after-second-card")
        return None

    def why_not_offered(self, seat: int) -> Phrase | None:
        options = self.pending[seat]
        if not self.standing and _CHECK not in options:
            return phrase("missing-second-check")
        if any(option.is_raise or option.kind is Kind.ALL_IN for option in options):
            return None
        return phrase("missing-raise-laps" if len(self.betting.bettors) > 1 else "missing-raise-all-in")

    def holding(self, seat: int) -> Holding:
        played: tuple[Card, ...] = ()
        if self.phase == PLAY_TWO and seat in self.chosen:
            played = self.chosen[seat].cards
        elif self.showdowns and len(self.cards[seat]) == 3:
            played = self.showdowns[0].shown.get(seat, ())
        return ranking.describe(_hwatu(self.cards[seat]), self.rules, _hwatu(played))

    def _deals_in_two_parts(self) -> bool:
        """Whether there is betting before the last card. A replay always deals all its cards together."""
        rules = self.rules
        return not self.showdowns and (rules.cards == 3 or (rules.cards == 2 and rules.deal == "apart"))

    def _open_deal(self) -> None:
        self.last_card_due = self._deals_in_two_parts()
        if not self.last_card_due:
            self._hand_out(5 if self.rules.cards == 5 else 2)
            self._open_rounds(self.rules.rounds)
        elif self.rules.cards == 2:
            self._hand_out(1)
            self._open_rounds(1)
        else:
            self._hand_out(2)
            options = {seat: self._cards_to_show(seat) for seat in self.live}
            self._ask_each(SHOW_ONE, options, SeotdaHand._show_picked_cards)

    def _cards_to_show(self, seat: int) -> tuple[Option, ...]:
        return tuple(
            Option(f"pick{place}", Kind.PICK, default=place == 0, cards=(card,))
            for place, card in enumerate(self.cards[seat])
        )

    def _show_picked_cards(self) -> None:
        self._turn_over({seat: self.chosen[seat].cards for seat in self.live}, "shows")
        self._open_rounds(1)

    def _open_rounds(self, rounds: int) -> None:
        self.rounds_left, self.callers = rounds - 1, frozenset()
        if self.standing or any(player.checked for player in self.players):
            self.betting = self.betting.new_round()
        self._pass_turn(after=self.terms.opener - 1)

    def _betting_options(self, seat: int) -> tuple[Option, ...]:
        stack, _, bet, turns, _ = self.players[seat]
        standing, stake = self.standing, self.terms.stake
        owed, stay = standing - bet, self._way_to_stay(seat)
        if stay and stay.kind is Kind.ALL_IN:
            return _DIE, stay
        options = [stay, _DIE] if stay else [_DIE]

        may_raise = len(self.betting.bettors) > 1 and turns < (1 if self.last_card_due else self.rules.laps)
        if self.rules.no_raise_after_call and seat in self.callers:
            may_raise = False
        if may_raise:
            least, whole_stack = max(stake, standing + 1), bet + stack
            for action, amount in self._named_bets(owed):
                if least <= amount < whole_stack:
                    options.append(Option(action, Kind.RAISE, amount - bet))
            if self.rules.amounts == "free" and least < whole_stack:
                action, amounts = "raise" if standing else "bet", range(least, whole_stack)
                options.append(Option(action, Kind.RAISE, least - bet, amounts, shares=self._shares(owed)))
            options.append(Option("all-in", Kind.ALL_IN, stack))
        return tuple(options)

    def way_to_stay(self, seat: int) -> Option | None:
        return self._way_to_stay(seat) if self.may_bet(seat) else None

    def _way_to_stay(self, seat: int) -> Option | None:
        stack, _, bet, _, checked = self.players[seat]
        if (owed := self.standing - bet) >= stack:
            return Option("all-in", Kind.ALL_IN, stack, is_call=True)
        if owed:
            return Option("call", Kind.STAY, owed, is_call=True)
        # The bettors are in order from the opener, so the first stands in for one who is out or all in.
        may_check = not self.rules.only_opener_checks or seat == self.betting.bettors[0]
        return _CHECK if may_check and not (self.standing or checked) else None

    def _named_bets(self, owed: int) -> list[tuple[str, int]]:
        """Each named bet, and the standing bet that it would make."""
        standing, (base, pot) = self.standing, self._shares(owed)
        first = ("ttadang", 2 * standing) if standing else ("pping", self.terms.stake)
        return [first, *[(action, base + pot // parts) for action, parts in SHARES]]

    def _shares(self, owed: int) -> tuple[int, int]:
        # Under `sizing=raise` the player calls first, and then adds a share of the pot with that call in it.
        return (self.standing, self.pot + owed) if self.rules.sizing == "raise" else (0, self.pot)

    def _take_turn(self, seat: int, option: Option, cost: int) -> None:
        super()._take_turn(seat, option, cost)
        if option.is_call:
            self.callers |= {seat}

    def _after_paying(self, player: Player, cost: int) -> Player:
        stack, paid, bet, turns, checked = player
        if not cost:
            return Player(stack, paid, bet, turns, checked=True)
        return Player(stack - cost, paid + cost, bet + cost, turns + 1, checked)

    def _betting_is_over(self) -> bool:
        players, bettors, standing = self.players, self.betting.bettors, self.standing
        if standing or len(bettors) < 2:
            return all(players[seat].bet == standing for seat in bettors)
        return self.rules.check == "pass" and all(players[seat].checked for seat in bettors)

    def _after_betting(self) -> None:
        if self.rounds_left:
            self._open_rounds(self.rounds_left)
        elif self.last_card_due:
            self.last_card_due = False
            self._hand_out(1)
            self._open_rounds(self.rules.rounds)
        elif len(self.cards[self.live[0]]) == 3:
            options = {seat: self._pairs_to_play(seat) for seat in self.live}
            self._ask_each(PLAY_TWO, options, SeotdaHand._reveal)
        else:
            self._reveal()

    def _pairs_to_play(self, seat: int) -> tuple[Option, ...]:
        cards = _hwatu(self.cards[seat])
        best = ranking.best_two(cards, self.rules)
        names = {two: ranking.pair_of(two, self.rules).name for two in combinations(cards, 2)}
        return tuple(
            Option(f"pick{place}", Kind.PICK, default=two == best, cards=two, name=name)
            for place, (two, name) in enumerate(names.items())
        )

    def _reveal(self) -> None:
        picked = self.phase == PLAY_TWO
        shown = {seat: self.chosen[seat].cards if picked else self.cards[seat] for seat in self.live}
        entitled = self._show_down(shown)
        if entitled and self.rules.rematch == "auto":
            self._replay(REMATCH, self.live, self.rules.buy_in, style="again")
        else:
            # A gusa that takes the main pot alone has no use for a rematch.
            asked = [seat for seat in entitled if self.showdowns[-1].winners != (seat,)]
            self._ask_each(REMATCH, dict.fromkeys(asked, _REMATCH_OR_STAND), SeotdaHand._replay_or_settle)

    def _replay_or_settle(self) -> None:
        if self._who_chose(REMATCH):
            self._replay(REMATCH, self.live, self.rules.buy_in, style="again")
        elif self.rules.ties == "replay" and (tied := self._replayable_tie()):
            self._replay("tie", tied, self.rules.buy_in)
        else:
            self._settle()

    def _next_opener(self, winners: tuple[int, ...]) -> int | None:
        return winners[0] if self.rules.opener == "winner" and len(winners) == 1 else None

    def _bonus(self, winners: tuple[int, ...]) -> Bonus | None:
        won_by_folds = len(self.live) == 1
        if not self.rules.ttaeng_bonus or won_by_folds or len(winners) > 1:
            return None
        shown = self.showdowns[-1].shown
        pairs = {seat: ranking.pair_of(_hwatu(cards), self.rules) for seat, cards in shown.items()}
        return ttaeng_bonus(winners[0], pairs, self.betting)


def _hwatu(cards: tuple[Card, ...]) -> tuple[Hwatu, ...]:
    return cast("tuple[Hwatu, ...]", cards)
