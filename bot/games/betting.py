"""The chips of a hand: whose turn comes next, the pots, and what is carried into a replay."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.games.state import Terms


class Pot(NamedTuple):
    amount: int
    contenders: tuple[int, ...]
    """The seats that can win it, in order from the opener."""


class Player(NamedTuple):
    stack: int
    paid: int = 0
    """Chips paid in this deal, with the ante."""
    bet: int = 0
    """How much of this round's standing bet the player has covered."""
    turns: int = 0
    """Turns taken in this round, not counting a check."""
    checked: bool = False


class Betting(NamedTuple):
    """The stacks and pots of a hand. It is immutable: each change returns a new one.

    The methods that run on every turn build it directly, because `_replace` is several times slower.
    """

    players: tuple[Player, ...]
    live: tuple[int, ...]
    """The seats still in, in order from the opener."""
    bettors: tuple[int, ...]
    """The live seats that have chips."""
    pot: int
    """All the hand's pots together."""
    standing: int = 0
    carried: tuple[Pot, ...] = ()
    """The pots of earlier deals, which a replay is played for."""
    put_in_earlier: tuple[int, ...] = ()
    """What each seat put in before this deal, with buy-ins. It is empty in the first deal."""

    @classmethod
    def after_antes(cls, terms: Terms) -> "Betting":
        """A stack that is no larger than the ante is all in from the start."""
        ante = terms.ante
        players = tuple(
            [Player(stack - ante, ante) if stack > ante else Player(0, stack) for stack in terms.stacks]
        )
        seats = (*range(terms.opener, len(players)), *range(terms.opener))
        bettors = tuple([seat for seat in seats if players[seat].stack])
        return cls(players, seats, bettors, sum([player.paid for player in players]))

    def next_bettor(self, after: int) -> int:
        seat = (after + 1) % len(self.players)
        return seat if seat in self.bettors else self.next_bettor(seat)

    def previous_bettor(self, seat: int) -> int:
        return self.bettors[self.bettors.index(seat) - 1]

    def new_round(self) -> "Betting":
        players = tuple([Player(player.stack, player.paid) for player in self.players])
        return self._replace(players=players, standing=0)

    def pay(self, seat: int, player: Player, standing: int) -> "Betting":
        """Replace the player at `seat` with their state after paying, and add the payment to the pot."""
        players, live, bettors, pot, _, carried, earlier = self
        pot += players[seat].stack - player.stack
        players = (*players[:seat], player, *players[seat + 1 :])
        bettors = bettors if player.stack else _without(bettors, seat)
        return Betting(players, live, bettors, pot, standing, carried, earlier)

    def fold(self, seat: int) -> "Betting":
        players, live, bettors, pot, standing, carried, earlier = self
        carried = tuple([Pot(amount, _without(contenders, seat)) for amount, contenders in carried])
        return Betting(
            players, _without(live, seat), _without(bettors, seat), pot, standing, carried, earlier
        )

    def pots(self) -> list[Pot]:
        """The main pot, then the side pots.

        Pots carried into a replay come first. This deal's chips form one pot for each all-in total, and one
        for whatever was paid above those.
        """
        paid = [player.paid for player in self.players]
        all_in_totals = [paid[seat] for seat in self.live if seat not in self.bettors]
        pots, in_lower_pots = list(self.carried), 0
        for cap in sorted({*all_in_totals, max(paid)} - {0}):
            # Every pot has a contender, because the largest payment was made by a player who is still in,
            # or else a player who still has chips can win it.
            contenders = tuple([seat for seat in self.live if seat in self.bettors or paid[seat] >= cap])
            up_to_cap = sum([min(chips, cap) for chips in paid])
            pots.append(Pot(up_to_cap - in_lower_pots, contenders))
            in_lower_pots = up_to_cap
        return pots

    def is_unanswered(self, pot: Pot) -> bool:
        """Whether the pot holds only the part of one player's bets that nobody matched."""
        won_by_folds = len(self.live) == 1
        if won_by_folds or len(pot.contenders) != 1 or pot in self.carried:
            return False
        *_, second, most = sorted([player.paid for player in self.players])
        return pot.amount == most - second

    def put_in(self) -> tuple[int, ...]:
        """What each seat has put into the whole hand, less any part of a bet that nobody matched."""
        paid = [player.paid for player in self.players]
        matched, earlier = sorted(paid)[-2], self.put_in_earlier or (0,) * len(paid)
        return tuple(before + min(now, matched) for before, now in zip(earlier, paid, strict=True))

    def award(self, seat: int, chips: int) -> "Betting":
        """Move chips from the pot to a stack, or the other way if they are negative."""
        players, live, bettors, pot, standing, carried, earlier = self
        player = players[seat]._replace(stack=players[seat].stack + chips)
        players = (*players[:seat], player, *players[seat + 1 :])
        return Betting(players, live, bettors, pot - chips, standing, carried, earlier)

    def carry_over(self, pots: Sequence[Pot], seats: tuple[int, ...]) -> "Betting":
        """Start a replay among `seats` for these pots."""
        players = tuple(Player(player.stack) for player in self.players)
        carried = tuple(Pot(amount, tuple(s for s in former if s in seats)) for amount, former in pots)
        return self._replace(
            players=players, live=seats, standing=0, carried=carried, put_in_earlier=self.put_in()
        )

    def buy_in_price(self) -> int:
        return sum(pot.amount // 2 for pot in self.carried)

    def admit(self, buyers: Collection[int], opener: int) -> "Betting":
        """Charge each buyer the price, and add them to the replay and to every carried pot."""

        def with_buyers(seats: Sequence[int]) -> tuple[int, ...]:
            return tuple(sorted([*seats, *buyers], key=lambda seat: (seat - opener) % len(self.players)))

        betting, live, price = self, with_buyers(self.live), self.buy_in_price()
        for seat in buyers:
            betting = betting.award(seat, -price)
        earlier = tuple(chips + price * (seat in buyers) for seat, chips in enumerate(self.put_in_earlier))
        carried = tuple(Pot(pot + pot // 2 * len(buyers), with_buyers(seats)) for pot, seats in self.carried)
        bettors = tuple(seat for seat in live if betting.players[seat].stack)
        return betting._replace(live=live, bettors=bettors, carried=carried, put_in_earlier=earlier)


def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple([other for other in seats if other != seat])
