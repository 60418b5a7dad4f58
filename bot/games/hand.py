"""The course of a hand: its decisions, its events and its result. Each game subclasses it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

from bot.games.betting import Betting, Player, Pot
from bot.games.cards import Card
from bot.games.house_rules import HouseRules
from bot.games.moves import LEAVE, SHOW_CARDS, TIME_OUT, Event, Forced, Kind, Move, Option
from bot.games.outcome import Bonus, BuyIn, Holding, Occasion, Payout, Result, Showdown, Verdict
from bot.games.state import BETTING, BUY_IN, OVER, SHUFFLE, Terms
from bot.i18n import Phrase, Refusal, phrase

Rules = TypeVar("Rules", bound=HouseRules)

_PASS = Option("pass", Kind.CHOICE, default=True)


class Hand(ABC, Generic[Rules]):
    """An immutable hand: `deal` and `play` return the next one, or raise a `Refusal`.

    It never shuffles: while its phase is SHUFFLE it waits to be given a shuffled pack. Private methods
    change a fresh shallow copy, which is safe because every field holds an immutable value.
    """

    def __init__(self, rules: Rules, terms: Terms) -> None:
        if not 2 <= len(terms.stacks) <= rules.max_seats or min(terms.stacks) < 1:
            raise ValueError(f"a hand cannot be dealt on {terms}")
        self.rules, self.terms = rules, terms
        self.betting = Betting.after_antes(terms)
        self.phase = SHUFFLE
        self.decision = 0
        """Goes up by one for each turn. A choice that several players make at once counts as one turn."""
        self.pending: Mapping[int, tuple[Option, ...]] = {}
        """The seats that the hand waits for, each with its legal moves."""
        self.chosen: Mapping[int, Option] = {}
        """The answers so far, when several players choose at once."""
        self._after_choices: Callable[[Any], None] = Hand._settle
        self.leavers: frozenset[int] = frozenset()
        self.undealt: tuple[Card, ...] = ()
        self.cards: tuple[tuple[Card, ...], ...] = ((),) * len(terms.stacks)
        self.face_up: frozenset[Card] = frozenset()
        self.seen: Mapping[int, tuple[int, ...]] = {}
        """For each seat, the seats whose cards it has been shown in private in this deal."""
        self.dealings = 0
        """How many times cards have been handed out."""
        self.showdowns: tuple[Showdown, ...] = ()
        self.buy_in: BuyIn | None = None
        self.payouts: tuple[Payout, ...] = ()
        self.result: Result | None = None
        self.events: tuple[Event, ...] = ()

    @property
    def players(self) -> tuple[Player, ...]:
        return self.betting.players

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(player.stack for player in self.players)

    @property
    def live(self) -> tuple[int, ...]:
        return self.betting.live

    @property
    def pot(self) -> int:
        return self.betting.pot

    @property
    def standing(self) -> int:
        return self.betting.standing

    @property
    def may_show(self) -> int | None:
        """The seat that has won by folds and can still choose to show its cards."""
        if not self.result or self.result.shown or len(self.live) > 1 or self.live[0] in self.leavers:
            return None
        return self.live[0]

    @property
    def settled_leavers(self) -> frozenset[int]:
        """The seats that have left and are out for good, so that their stacks will not change again."""
        about_to_pay = self._who_chose(BUY_IN) if self.phase == BUY_IN else ()
        return self.leavers.difference(self.live, about_to_pay)

    def may_bet(self, seat: int) -> bool:
        """Whether betting is going on, and a turn can still come to that seat."""
        return self.phase == BETTING and seat in self.betting.bettors and seat not in self.leavers

    def way_to_stay(self, seat: int) -> Option | None:
        """The check or call that the seat would be offered if its turn came now."""
        options = self._betting_options(seat) if self.may_bet(seat) else ()
        return next((option for option in options if option.is_check or option.is_call), None)

    def holding(self, seat: int) -> Holding:
        return self.describe(self.cards[seat], self.rules)

    def best_shown(self) -> tuple[int, Holding] | None:
        """The highest-ranking hand that everyone saw, with its seat."""
        shown = [
            (seat, self.describe(cards, self.rules))
            for showdown in self.showdowns
            for seat, cards in showdown.shown.items()
        ]
        if self.result and self.result.shown and self.result.shown.is_a_hand:
            shown.append((self.live[0], self.result.shown))
        return max(shown, key=lambda each: each[1].rank, default=None)

    def deal(self, pack: Sequence[Card]) -> Self:
        if self.phase != SHUFFLE:
            raise Refusal("move-not-offered")
        hand = self._copy()
        hand.undealt, hand.cards = tuple(pack), ((),) * len(self.cards)
        hand.face_up, hand.seen = frozenset(), {}
        hand._open_deal()
        return hand

    def play(self, move: Move) -> Self:
        seat, action, amount = move
        hand = self._copy()
        if action == LEAVE and not self.result and 0 <= seat < len(self.players):
            hand.leavers |= {seat}
            hand._answer_for_leavers()
        elif action == SHOW_CARDS and self.result and seat == self.may_show and not amount:
            hand._turn_over({seat: self.cards[seat]}, "shows")
            hand.result = self.result._replace(shown=self.holding(seat))
        elif action == TIME_OUT and seat in self.pending and not amount:
            hand._apply(seat, self._option_for(*self.default_move(seat)), forced="time")
        else:
            hand._apply(seat, self._option_for(seat, action, amount), amount)
        return hand

    def default_move(self, seat: int) -> Move:
        """What a seat does when its time runs out."""
        return Move(seat, next(option.action for option in self.pending[seat] if option.default))

    # What each game defines

    def stage(self) -> Phrase | None:
        """Which round of betting this is, in a game that has several."""
        return None

    def why_not_offered(self, seat: int) -> Phrase | None:
        """On that seat's turn to bet, why a move that a player would look for is not among the options."""
        return None

    @staticmethod
    @abstractmethod
    def describe(cards: Any, rules: Rules) -> Holding: ...

    @staticmethod
    @abstractmethod
    def judge(hands: Sequence[Any], rules: Rules) -> Verdict: ...

    @abstractmethod
    def _open_deal(self) -> None:
        """Start a deal, and go on until a player has something to decide."""

    @abstractmethod
    def _betting_options(self, seat: int) -> tuple[Option, ...]: ...

    @abstractmethod
    def _after_paying(self, player: Player, cost: int) -> Player:
        """The player's state after paying `cost` on their turn. A check costs 0."""

    @abstractmethod
    def _betting_is_over(self) -> bool: ...

    @abstractmethod
    def _after_betting(self) -> None: ...

    def _next_opener(self, winners: tuple[int, ...]) -> int | None:
        return None

    def _bonus(self, winners: tuple[int, ...]) -> Bonus | None:
        """What the winner collects on top of the pots, which have been paid by now."""
        return None

    # Decisions

    def _copy(self) -> Self:
        copy = object.__new__(type(self))  # Several times faster than copy.copy, and every move makes one.
        copy.__dict__ = self.__dict__.copy()
        return copy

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

    def _apply(self, seat: int, option: Option, amount: int = 0, forced: Forced = "") -> None:
        cost = option.cost_of(amount)
        if option.kind is not Kind.PICK:
            self.events += (Event(option.action, seat, cost, other=option.other, forced=forced),)
        if self.phase == BETTING:
            self._take_turn(seat, option, cost)
            self._pass_turn(after=seat)
        else:
            self._choose(seat, option)

    def _ask(self, phase: str, options: Mapping[int, tuple[Option, ...]]) -> None:
        self.phase, self.pending = phase, options
        self.decision += 1
        if self.leavers:
            self._answer_for_leavers()

    def _answer_for_leavers(self) -> None:
        while waiting := [seat for seat in self.pending if seat in self.leavers]:
            # On a betting turn the last default is the fold, so a leaver folds even if a check is free.
            defaults = [option for option in self.pending[waiting[0]] if option.default]
            self._apply(waiting[0], defaults[-1], forced="left")

    def _pass_turn(self, after: int) -> None:
        if len(self.betting.live) == 1:
            self._settle()
        elif self._betting_is_over():
            self._after_betting()
        else:
            seat = self.betting.next_bettor(after)
            self._ask(BETTING, {seat: self._betting_options(seat)})

    def _take_turn(self, seat: int, option: Option, cost: int) -> None:
        betting = self.betting
        if option.kind is Kind.FOLD:
            self.betting = betting.fold(seat)
        else:
            player = self._after_paying(betting.players[seat], cost)
            # An all-in that opens for less than a stake still makes the others pay a whole stake.
            standing = max(betting.standing, player.bet, self.terms.stake) if cost else betting.standing
            self.betting = betting.pay(seat, player, standing)

    def _ask_each(
        self, phase: str, options: Mapping[int, tuple[Option, ...]], then: Callable[[Self], None]
    ) -> None:
        """Let several seats choose at once, and call `then` when they have.

        Pass `then` as `Class.method`, not `self.method`, because it has to run on a later copy of the hand.
        """
        self.chosen, self._after_choices = {}, then
        if options:
            self._ask(phase, options)
        else:
            then(self)

    def _choose(self, seat: int, option: Option) -> None:
        self.chosen = {**self.chosen, seat: option}
        self.pending = {other: options for other, options in self.pending.items() if other != seat}
        if option.action == BUY_IN and self.buy_in:
            self.buy_in = self.buy_in._replace(bought=self._who_chose(BUY_IN))
        if option.decisive or not self.pending:
            self._after_choices(self)

    def _who_chose(self, action: str) -> tuple[int, ...]:
        return tuple([seat for seat, option in self.chosen.items() if option.action == action])

    # Cards

    def _hand_out(self, count: int) -> None:
        """Give `count` cards to each seat still in, in seat order."""
        cards, events = list(self.cards), []
        for place, seat in enumerate(sorted(self.live)):
            drawn = self.undealt[place * count : (place + 1) * count]
            cards[seat] += drawn
            events.append(Event("dealt", seat, cards=drawn, hidden=True))
        self.cards, self.undealt = tuple(cards), self.undealt[len(self.live) * count :]
        self.events += tuple(events)
        self.dealings += 1

    def _turn_over(self, shown: Mapping[int, tuple[Card, ...]], action: str) -> None:
        self.face_up = self.face_up.union(*shown.values())
        self.events += tuple([Event(action, seat, cards=cards) for seat, cards in shown.items()])

    def _show_privately(self, owner: int, viewer: int) -> None:
        self.seen = {**self.seen, viewer: (*self.seen.get(viewer, ()), owner)}
        self.events += (Event("sees", viewer, cards=self.cards[owner], hidden=True, other=owner),)

    def _show_down(self, shown: Mapping[int, tuple[Card, ...]]) -> tuple[int, ...]:
        """Turn the hands over, and return the seats entitled to a rematch."""
        self._turn_over(shown, "reveals")
        seats, verdict = list(shown), self.judge(list(shown.values()), self.rules)
        winners = tuple([seats[place] for place in verdict.winners])
        self.showdowns += (Showdown(shown, winners, verdict.why, occasion=verdict.occasion),)
        return tuple([seats[place] for place in verdict.rematch]) if self.pot else ()

    # The result

    def _winners_among(self, seats: tuple[int, ...]) -> tuple[int, ...]:
        if len(seats) == 1:
            return seats
        showdown = self.showdowns[-1]
        if seats == self.live:
            return showdown.winners
        verdict = self.judge([showdown.shown[seat] for seat in seats], self.rules)
        return tuple([seats[place] for place in verdict.winners])

    def _replayable_tie(self) -> tuple[int, ...]:
        """The tied players, if the same players are tied in every contested pot."""
        if len(self.showdowns[-1].winners) == 1:
            return ()
        outcomes = {self._winners_among(seats) for _, seats in self.betting.pots() if len(seats) > 1}
        return outcomes.pop() if len(outcomes) == 1 else ()

    def _pay_out(self, pot: Pot) -> None:
        winners, returned = self._winners_among(pot.contenders), self.betting.is_unanswered(pot)
        self.payouts += (Payout(pot.amount, winners, returned),)
        share, odd_chips = divmod(pot.amount, len(winners))
        for place, seat in enumerate(winners):
            chips = share + (place < odd_chips)
            self.betting = self.betting.award(seat, chips)
            self.events += (Event("takes-back" if returned else "wins", seat, chips),)

    def _settle(self) -> None:
        for pot in self.betting.pots():
            self._pay_out(pot)
        winners = self._winners_among(self.live)
        if bonus := self._bonus(winners):
            for seat, chips in bonus.payments:
                self.betting = self.betting.award(seat, -chips).award(bonus.winner, chips)
                self.events += (Event("bonus", seat, chips, other=bonus.winner),)
        occasions = [showdown.occasion for showdown in self.showdowns if showdown.occasion]
        next_opener = self._next_opener(winners) if self.payouts else None
        self.result = Result(winners, next_opener, bonus, occasions[-1] if occasions else None)
        self.betting, self.phase, self.pending = self.betting._replace(carried=()), OVER, {}
        self.decision += 1

    def _replay(self, kind: str, seats: tuple[int, ...], buy_in: bool, style: str = "clash") -> None:
        """Pay the pots that only one player can win, and carry the rest into a new deal among `seats`."""
        occasion = Occasion(phrase(f"occasion-{kind}"), style)
        self.showdowns = (*self.showdowns[:-1], self.showdowns[-1]._replace(replay=kind, occasion=occasion))
        pots = self.betting.pots()
        for pot in pots:
            if len(pot.contenders) == 1:
                self._pay_out(pot)
        self.events += (Event(f"replay-{kind}", chips=self.pot),)
        self.betting = self.betting.carry_over([pot for pot in pots if len(pot.contenders) > 1], seats)
        if buy_in:
            self._offer_buy_in()
        else:
            self._await_shuffle(buyers=())

    def _offer_buy_in(self) -> None:
        price = self.betting.buy_in_price()
        outsiders = {seat: stack for seat, stack in enumerate(self.stacks) if seat not in self.live}
        short = [seat for seat, stack in outsiders.items() if stack < price]
        self.buy_in = BuyIn(price, priced_out=tuple(seat for seat in short if seat not in self.leavers))
        offer = (Option(BUY_IN, Kind.CHOICE, price), _PASS)
        self._ask_each(BUY_IN, {seat: offer for seat in outsiders if seat not in short}, Hand._admit_buyers)

    def _admit_buyers(self) -> None:
        self._await_shuffle(self._who_chose(BUY_IN))

    def _await_shuffle(self, buyers: tuple[int, ...]) -> None:
        self.betting = self.betting.admit(buyers, self.terms.opener)
        self.phase, self.pending = SHUFFLE, {}
