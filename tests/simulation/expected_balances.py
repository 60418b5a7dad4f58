"""What each player should hold, worked out from what an onlooker sees and with no look at the database."""

from collections import Counter, defaultdict
from typing import NamedTuple

STARTING_CHIPS = 10_000
DAILY_CHIPS = 2_000


class Dealt(NamedTuple):
    hand_id: int
    stacks: dict[tuple[int, int], int]
    """By server and user, in seat order."""


class ExpectedBalances:
    def __init__(self, tally):
        self.balances = defaultdict(lambda: STARTING_CHIPS)
        """By server and user."""
        self.hands = {}
        """The hands in play for chips, by table."""
        self.done = set()
        """Names each gift, claim, correction and season that has counted."""
        self._tally = tally

    def add(self, guild_id, changes):
        for user_id, chips in changes.items():
            self.balances[guild_id, user_id] += chips

    def has_chips_in_play(self, guild_id):
        return any(guild == guild_id for dealt in self.hands.values() for guild, _ in dealt.stacks)

    def watch(self, table):
        record, dealt = table.state, self.hands.get(table.state.id)
        assert record.voided != "fault", f"a hand at table {record.id} could not go on"
        if dealt is None:
            if table.playing and not any(seat.computer for seat in record.players):
                self._deal(record, table.view())
        elif record.hand_id != dealt.hand_id:
            assert record.hand_id is None and record.voided, f"hand {dealt.hand_id} vanished"
            self._pay(record.id, dealt.stacks.values())
            self._tally["void hands"] += 1
        elif not table.playing:
            self._settle(record, dealt, table.view())

    def check(self, sqlite):
        in_play = sum((Counter(dealt.stacks) for dealt in self.hands.values()), Counter())
        rows = sqlite.execute(
            "SELECT guild_id, owner_id, balance, in_play FROM accounts WHERE kind = 'member'"
        )
        saved = {(guild_id, user_id): chips for guild_id, user_id, *chips in rows}
        for member in sorted(saved.keys() | self.balances.keys()):
            held, due = saved.get(member, [STARTING_CHIPS, 0]), [self.balances[member], in_play[member]]
            assert held == due, f"member {member} has {held} in hand and in play, but should have {due}"

    def _deal(self, record, view):
        members = [(record.guild_id, seat.person.id) for seat in record.players]
        stacks = {member: min(self.balances[member], record.setup.limit) for member in members}
        assert view.terms.stacks == tuple(stacks.values()), f"hand {record.hand_id} has the wrong stacks"
        for member, stack in stacks.items():
            self.balances[member] -= stack
        self.hands[record.id] = Dealt(record.hand_id, stacks)

    def _settle(self, record, dealt, view):
        stacks = [stack - record.setup.ante for stack in dealt.stacks.values()]
        for action, seat, chips, *_, other in view.events:
            if action == "bonus":
                stacks[other] += chips
            if chips and seat is not None:
                stacks[seat] += chips if action in ("wins", "takes-back") else -chips
                assert stacks[seat] >= 0, f"seat {seat} of hand {dealt.hand_id} paid more than it had"
        assert sum(stacks) == sum(dealt.stacks.values()), f"hand {dealt.hand_id} made or lost chips"
        self._pay(record.id, stacks)
        self._tally["hands"] += 1
        self._tally[f"{record.setup.game.name} hands"] += 1
        self._tally["hands of six or more"] += len(stacks) >= 6
        self._tally["hands with a replay"] += any(showdown.replay for showdown in view.showdowns)
        self._tally["hands with side pots"] += sum(not payout.returned for payout in view.payouts) > 1

    def _pay(self, table_id, stacks):
        for member, stack in zip(self.hands.pop(table_id).stacks, stacks, strict=True):
            self.balances[member] += stack
