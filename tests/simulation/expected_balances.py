"""What each player should hold, worked out from what an onlooker sees and with no look at the database."""

from collections import Counter, defaultdict
from typing import NamedTuple

STARTING_CHIPS = 10_000
DAILY_CHIPS = 2_000
REFILL_CHIPS, REFILLS_IN_A_DAY, DEFAULT_STAKE = 5_000, 3, 100


class Dealt(NamedTuple):
    hand_id: int
    stacks: dict[tuple[int, int], int]
    """By server and user, in seat order."""
    returned: Counter
    """What has already gone back to those who left."""


class ExpectedBalances:
    """A member is a server's id and a user's."""

    def __init__(self, tally):
        self.balances = defaultdict(lambda: STARTING_CHIPS)
        """By member. For one without an account, it is what a new account would hold."""
        self.accounts = set()
        """The members who have one."""
        self.hands = {}
        """The hands in play for chips, by table."""
        self.done = set()
        """Names each gift, claim, correction and season that has counted."""
        self.gave_on = set()
        """Each member and day on which they gave chips away."""
        self.received = Counter()
        """The chips that each member was given on each day. Like the other limits, it outlasts a deletion."""
        self.least_stake, self.gift_cap = defaultdict(lambda: 1), {}
        """What each server's admins have set."""
        self._refills, self._hands_dealt = Counter(), Counter()
        self._tally = tally

    # Outside hands

    def open_accounts(self, guild_id, user_ids):
        self.accounts.update((guild_id, user_id) for user_id in user_ids)

    def add(self, guild_id, changes):
        self.open_accounts(guild_id, changes)
        for user_id, chips in changes.items():
            self.balances[guild_id, user_id] += chips

    def in_play(self):
        return sum((Counter(dealt.stacks) - dealt.returned for dealt in self.hands.values()), Counter())

    def has_chips_in_play(self, guild_id):
        return any(guild == guild_id for guild, _ in self.in_play())

    def start_season(self, guild_id):
        assert not self.has_chips_in_play(guild_id), "a season began during a hand"
        self.balances.update({member: STARTING_CHIPS for member in self.accounts if member[0] == guild_id})

    def may_receive(self, member, day, amount):
        cap = self.gift_cap.get(member[0])
        return cap is None or self.received[member, day] + amount <= cap

    def allows(self, guild_id, setup):
        return setup.stake >= self.least_stake[guild_id]

    def may_refill(self, member, day):
        is_broke = self.balances[member] + self.in_play()[member] <= DEFAULT_STAKE
        return (
            is_broke and (member, day) not in self.gave_on and self._refills[member, day] < REFILLS_IN_A_DAY
        )

    def refill(self, member, day):
        assert self.may_refill(member, day), f"member {member} was not entitled to a refill"
        self._refills[member, day] += 1
        self.accounts.add(member)
        self.balances[member] += REFILL_CHIPS

    def erase(self, member):
        """Their chips are gone, and they get no starting chips if they come back."""
        assert all(member not in dealt.stacks for dealt in self.hands.values()), f"{member} was in a hand"
        if member in self.accounts:
            self.accounts.remove(member)
            self.balances[member] = 0

    # Hands

    def watch(self, table, leavers):
        """If a hand for chips has just ended, returns what each user gained in it."""
        state, dealt = table.state, self.hands.get(table.state.id)
        assert state.voided != "fault", f"a hand at table {state.id} could not go on"
        if dealt is None:
            if table.playing and not any(seat.computer for seat in state.players):
                self._deal(state, table.view())
        elif state.hand_id != dealt.hand_id:
            assert state.hand_id is None and state.voided, f"hand {dealt.hand_id} vanished"
            self._pay(state.id, dealt.stacks.values())
            self._tally["void hands"] += 1
        elif not table.playing:
            return self._settle(state, dealt, table.view())
        elif leavers:
            self._return_unbet(leavers, dealt, table.view())
        return {}

    def check(self, sqlite):
        rows = sqlite.execute(
            "SELECT guild_id, owner_id, balance, in_play FROM accounts WHERE kind = 'member'"
        )
        saved, in_play = {(guild_id, user_id): chips for guild_id, user_id, *chips in rows}, self.in_play()
        assert saved.keys() == self.accounts, f"accounts missing or to spare: {saved.keys() ^ self.accounts}"
        for member, held in sorted(saved.items()):
            due = [self.balances[member], in_play[member]]
            assert held == due, f"member {member} has {held} in hand and in play, but should have {due}"

    def _deal(self, state, view):
        self._hands_dealt[state.guild_id] += 1
        assert state.hand_number == self._hands_dealt[state.guild_id], f"hand {state.hand_id} is misnumbered"
        members = [(state.guild_id, seat.person.id) for seat in state.players]
        stacks = {member: min(self.balances[member], state.setup.limit) for member in members}
        assert view.terms.stacks == tuple(stacks.values()), f"hand {state.hand_id} has the wrong stacks"
        for member, stack in stacks.items():
            self.balances[member] -= stack
        self.hands[state.id] = Dealt(state.hand_id, stacks, Counter())

    def _return_unbet(self, leavers, dealt, view):
        """A leaver who is out gets their stack back at once, but no winnings while the hand may be void."""
        buyers = view.buy_in.bought if view.phase == "buy-in" else ()
        for seat, (member, brought) in enumerate(dealt.stacks.items()):
            is_out = seat in leavers and not view.seats[seat].live and seat not in buyers
            if is_out and member not in dealt.returned:
                dealt.returned[member] = min(_stacks(dealt, view)[seat], brought)
                self.balances[member] += dealt.returned[member]
                self._tally["stacks returned early"] += 1

    def _settle(self, state, dealt, view):
        stacks = _stacks(dealt, view)
        assert sum(stacks) == sum(dealt.stacks.values()), f"hand {dealt.hand_id} made or lost chips"
        self._pay(state.id, stacks)
        self._count(state.setup, view, stacks)
        return {
            user_id: took - brought
            for ((_, user_id), brought), took in zip(dealt.stacks.items(), stacks, strict=True)
        }

    def _pay(self, table_id, stacks):
        dealt = self.hands.pop(table_id)
        for member, stack in zip(dealt.stacks, stacks, strict=True):
            self.balances[member] += stack - dealt.returned[member]

    def _count(self, setup, view, stacks):
        rules, actions = vars(setup.rules), {event.action for event in view.events}
        bonus_payers = [event.seat for event in view.events if event.action == "bonus"]
        kinds = {
            "hands": True,
            f"{setup.game.name} hands": True,
            "hands of six or more": len(stacks) >= 6,
            "hands with a replay": any(showdown.replay for showdown in view.showdowns),
            "hands with side pots": sum(not payout.returned for payout in view.payouts) > 1,
            "hands with a blind": "blind" in actions,
            "hands with a comparison": "compare" in actions,
            "hands with a bonus": bool(bonus_payers),
            "hands with a bonus that took a whole stack": any(not stacks[seat] for seat in bonus_payers),
            "hands of five cards": rules.get("cards") == 5,
            "hands dealt one card at a time": rules.get("cards") == 2 and rules["deal"] == "apart",
            "hands from 32 cards": rules["deck"] == 32,
            "hands with sevens": rules.get("sevens"),
        }
        self._tally.update(kind for kind, applies in kinds.items() if applies)


def _stacks(dealt, view):
    """From the payments that everyone saw. None of them, not even a bonus, may be more than a stack."""
    stacks = [stack - view.terms.ante for stack in dealt.stacks.values()]
    for event in view.events:
        action, seat, chips, *_ = event
        if action == "bonus":
            stacks[event.other] += chips
        if chips and seat is not None:
            stacks[seat] += chips if action in ("wins", "takes-back") else -chips
            assert stacks[seat] >= 0, f"seat {seat} of hand {dealt.hand_id} paid more than it had"
    return stacks
