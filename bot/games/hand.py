"""The course of a hand: turns, choices, the showdown and replays. A game fills in what differs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

from bot.games.cards import Card
from bot.games.house_rules import HouseRules
from bot.games.moves import LEAVE, Event, Kind, Move, Option
from bot.games.outcome import Holding, Result, Showdown, Verdict
from bot.games.pots import Pot
from bot.games.state import BETTING, BUY_IN, OVER, SHUFFLE, HandState, Player, Terms, without
from bot.i18n import Phrase, Refusal

Rules = TypeVar("Rules", bound=HouseRules)

_PASS = Option("pass", Kind.CHOICE, default=True)


class Hand(HandState, ABC, Generic[Rules]):
    """An immutable hand: `deal` and `play` return the next one, or raise a `Refusal`.

    It has no source of chance. While its phase is SHUFFLE it waits to be given a shuffled pack.
    """

    def __init__(self, rules: Rules, terms: Terms) -> None:
        if not 2 <= len(terms.stacks) <= rules.max_seats or min(terms.stacks) <= terms.ante:
            raise ValueError(f"a hand cannot be dealt on {terms}")
        super().__init__(terms)
        self.rules = rules
        self.chosen: Mapping[int, Option] = {}
        self._once_chosen: Callable[[Any], None] = Hand._settle

    def deal(self, pack: Sequence[Card]) -> Self:
        if self.phase != SHUFFLE:
            raise Refusal("move-not-offered")
        hand = self._copy()
        hand.undealt, hand.cards, hand.face_up = tuple(pack), ((),) * len(self.players), frozenset()
        hand._open_deal()
        return hand

    def play(self, move: Move) -> Self:
        seat, action, amount = move
        hand = self._copy()
        if action == LEAVE and not self.result and 0 <= seat < len(self.players):
            hand.leavers |= {seat}
            hand._answer_for_leavers()
        else:
            hand._take(seat, self._option_for(seat, action, amount), amount)
        return hand

    def default_move(self, seat: int) -> Move:
        """What a seat does when its time runs out."""
        return Move(seat, next(option.action for option in self.pending[seat] if option.default))

    def stage(self) -> Phrase | None:
        """Which betting this is, in a game that has several."""
        return None

    @staticmethod
    @abstractmethod
    def describe(cards: Any, rules: Rules) -> Holding: ...

    @staticmethod
    @abstractmethod
    def judge(hands: Sequence[Any], rules: Rules) -> Verdict: ...

    @abstractmethod
    def _open_deal(self) -> None:
        """Hand out the first cards, and ask the first question."""

    @abstractmethod
    def _betting_options(self, seat: int) -> tuple[Option, ...]: ...

    @abstractmethod
    def _after_paying(self, player: Player, cost: int) -> Player:
        """The player once they have paid for a turn, or checked."""

    @abstractmethod
    def _betting_is_over(self) -> bool: ...

    @abstractmethod
    def _after_betting(self) -> None: ...

    def _next_opener(self, winners: tuple[int, ...]) -> int | None:
        return None

    def _option_for(self, seat: int, action: str, amount: int) -> Option:
        if seat not in self.pending:
            raise Refusal("move-not-your-turn")
        for option in self.pending[seat]:
            if option.action != action:
                continue
            if option.amounts and amount not in option.amounts:
                raise Refusal("move-amount-range", least=option.amounts[0], most=option.amounts[-1])
            if option.amounts or not amount:
                return option
        raise Refusal("move-not-offered")

    def _take(self, seat: int, option: Option, amount: int = 0) -> None:
        if self.phase == BETTING:
            self._take_turn(seat, option, option.cost_of(amount))
        else:
            self._choose(seat, option)

    def _ask(self, phase: str, options: Mapping[int, tuple[Option, ...]]) -> None:
        self.phase, self.pending = phase, options
        self.decision += 1
        if self.leavers:
            self._answer_for_leavers()

    def _answer_for_leavers(self) -> None:
        while waiting := [seat for seat in self.pending if seat in self.leavers]:
            # A leaver folds even where a check would be free.
            defaults = [option for option in self.pending[waiting[0]] if option.default]
            self._take(waiting[0], defaults[-1])

    # Betting

    def _open_betting(self) -> None:
        if self.standing or any(player.checked for player in self.players):
            self.players = tuple([Player(player.stack, player.paid) for player in self.players])
            self.standing = 0
        self._pass_turn(0)

    def _pass_turn(self, place: int) -> None:
        if len(self.live) == 1:
            self._settle()
        elif self._betting_is_over():
            self._after_betting()
        else:
            seat = self.bettors[place % len(self.bettors)]
            self._ask(BETTING, {seat: self._betting_options(seat)})

    def _take_turn(self, seat: int, option: Option, cost: int) -> None:
        place = self.bettors.index(seat)
        self.events += (Event(option.action, seat, cost),)
        if option.kind is Kind.FOLD:
            self._fold(seat)
        else:
            player = self._after_paying(self.players[seat], cost)
            self._update(seat, player)
            self.pot += cost
            if cost:
                self.standing = max(self.standing, player.bet, self.terms.stake)
            if player.stack:
                place += 1
            else:
                self.bettors = without(self.bettors, seat)
        self._pass_turn(place)

    # Choices that several players make at once

    def _ask_each(
        self, phase: str, options: Mapping[int, tuple[Option, ...]], then: Callable[[Self], None]
    ) -> None:
        """`then` is unbound, because it will run on a later copy of this hand."""
        self.chosen, self._once_chosen = {}, then
        if options:
            self._ask(phase, options)
        else:
            then(self)

    def _choose(self, seat: int, option: Option) -> None:
        self.chosen = {**self.chosen, seat: option}
        self.pending = {other: options for other, options in self.pending.items() if other != seat}
        if option.kind is Kind.CHOICE:
            self.events += (Event(option.action, seat, option.cost),)
        # A vote on a replay is named after it, and one vote in favour is enough.
        if not self.pending or option.action == self.phase != BUY_IN:
            self._once_chosen(self)

    def _anyone_chose(self, action: str) -> bool:
        return any(option.action == action for option in self.chosen.values())

    # The showdown

    def _show_down(self, shown: Mapping[int, tuple[Card, ...]]) -> tuple[int, ...]:
        """Turn the hands over, and return the seats entitled to a rematch."""
        self._turn_over(shown, "reveals")
        seats, verdict = list(shown), self.judge(list(shown.values()), self.rules)
        self.showdowns += (Showdown(shown, tuple([seats[place] for place in verdict.winners]), verdict.why),)
        return tuple([seats[place] for place in verdict.rematch]) if self.pot else ()

    def _winners_among(self, seats: tuple[int, ...]) -> tuple[int, ...]:
        if len(seats) == 1:
            return seats
        showdown = self.showdowns[-1]
        if seats == self.live:
            return showdown.winners
        verdict = self.judge([showdown.shown[seat] for seat in seats], self.rules)
        return tuple([seats[place] for place in verdict.winners])

    def _replayable_tie(self) -> tuple[int, ...]:
        """The players between whom every contested pot is tied, if there are such."""
        if len(self.showdowns[-1].winners) == 1:
            return ()
        outcomes = {self._winners_among(pot.contenders) for pot in self.pots() if len(pot.contenders) > 1}
        return outcomes.pop() if len(outcomes) == 1 else ()

    def _settle(self) -> None:
        pots = self.pots()
        for pot in pots:
            self._pay_out(pot, self._winners_among(pot.contenders))
        winners = self._winners_among(self.live)
        self.result = Result(winners, self._next_opener(winners) if pots else None)
        self.carried, self.phase, self.pending = (), OVER, {}
        self.decision += 1

    # Replays

    def _replay(self, kind: str, seats: tuple[int, ...], buy_in: bool) -> None:
        self.showdowns = (*self.showdowns[:-1], self.showdowns[-1]._replace(replay=kind))
        carried = []
        for pot in self.pots():
            if len(pot.contenders) == 1:
                self._pay_out(pot, pot.contenders)
            else:
                carried.append(Pot(pot.amount, tuple(seat for seat in pot.contenders if seat in seats)))
        self.events += (Event(f"replay-{kind}", chips=self.pot),)
        self.players = tuple(Player(player.stack) for player in self.players)
        self.carried, self.live, self.standing = tuple(carried), seats, 0

        price = sum(pot.amount // 2 for pot in carried)
        offer = (Option(BUY_IN, Kind.CHOICE, price), _PASS)
        outsiders = [seat for seat, stack in enumerate(self.stacks) if seat not in seats and stack >= price]
        self._ask_each(BUY_IN, dict.fromkeys(outsiders if buy_in else (), offer), Hand._admit_buyers)

    def _admit_buyers(self) -> None:
        buyers = [seat for seat, option in self.chosen.items() if option.action == BUY_IN]
        for seat in buyers:
            self._add_chips(seat, -self.chosen[seat].cost)
        self.carried = tuple(
            Pot(amount + amount // 2 * len(buyers), self._in_turn_order([*contenders, *buyers]))
            for amount, contenders in self.carried
        )
        self.live = self._in_turn_order([*self.live, *buyers])
        self.bettors = tuple(seat for seat in self.live if self.players[seat].stack)
        self.phase, self.pending = SHUFFLE, {}
