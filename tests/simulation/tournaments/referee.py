"""What must be true of a simulated tournament. It works from the rules, and not from the bot's code."""

import json
from collections import Counter
from fractions import Fraction

from bot.store.economy.audit import audit

STARTING_CHIPS, STARTING_STACK = 10_000, 5000
STAKES = [min(stake * 2**doublings, 1_000_000) for doublings in range(15) for stake in (100, 150)]


def prize_percentages(entrants):
    bands = {4: [100], 8: [65, 35], 20: [50, 30, 20], 60: [40, 25, 15, 12, 8]}
    return next(shares for most, shares in bands.items() if entrants <= most)


class Referee:
    def __init__(self, tally):
        self._tally = tally
        self._stacks, self._channels = {}, {}
        self._dealt, self._ended = set(), set()
        self._busted, self._outlasted = set(), {}
        """Who has lost every chip, and for each player those who had done so before their last hand."""

    def watch(self, table):
        """Each player is dealt in with what their last hand left them, at whichever table that was."""
        state, hand = table.state, table._hand
        if hand is None:
            return
        users = [seat.person.id for seat in state.players]
        if state.hand_id not in self._dealt:
            self._dealt.add(state.hand_id)
            assert list(hand.terms.stacks) == [self._stacks.get(user, STARTING_STACK) for user in users]
            assert hand.terms.ante == hand.terms.stake == STAKES[min(state.tournament.level, len(STAKES)) - 1]
            assert len(users) <= 6 and not hand.rules.buy_in
            self._tally["short stacks"] += sum(stack <= hand.terms.ante for stack in hand.terms.stacks)
            for user in users:
                self._tally["changes of table"] += (
                    self._channels.get(user, state.channel_id) != state.channel_id
                )
                self._channels[user], self._outlasted[user] = state.channel_id, set(self._busted)
        if hand.result and state.hand_id not in self._ended:
            self._ended.add(state.hand_id)
            self._tally["hands"] += 1
            self._stacks.update(zip(users, hand.stacks, strict=True))
            self._busted.update(user for user in users if not self._stacks[user])

    def check_end(self, sqlite, tournament, no_shows):
        """`no_shows` is those who never pressed a button."""
        assert not (findings := audit(sqlite)), findings
        people = [entrant.id for entrant in tournament.entrants if not entrant.computer]
        places = dict(
            sqlite.execute(
                "SELECT owner_id, place FROM tournament_entries JOIN accounts ON accounts.id = account_id"
            )
        )
        gains = Counter()
        if tournament.status == "cancelled" or len(people) < len(tournament.entrants):
            assert not places
        else:
            self._check_places(people, places, no_shows)
            gains.update(_prizes(tournament.fee * len(people), people, places))
            gains.subtract(dict.fromkeys(people, tournament.fee))
            self._tally["shared places"] += len(places) - len(set(places.values()))
        for user, balance, in_play in sqlite.execute(
            "SELECT owner_id, balance, in_play FROM accounts WHERE kind = 'member'"
        ):
            assert (balance, in_play) == (STARTING_CHIPS + gains[user], 0), f"user {user} has {balance}"

    def _check_places(self, people, places, no_shows):
        assert sorted(places) == sorted(people)
        for user, place in places.items():
            assert place == 1 + sum(other < place for other in places.values())
            if user not in no_shows:
                assert all(place < places[other] for other in self._outlasted.get(user, ()))
        # Those who lost every chip without a click had run out of time, and so must be last.
        assert all(places[user] == max(places.values()) for user in no_shows & self._busted)


def _prizes(pool, people_in_entering_order, places):
    shares, prizes = prize_percentages(len(places)), {}
    for user, place in places.items():
        sharing = list(places.values()).count(place)
        prizes[user] = int(pool * Fraction(sum(shares[place - 1 : place - 1 + sharing]), 100) / sharing)
    prizes[next(user for user in people_in_entering_order if places[user] == 1)] += pool - sum(
        prizes.values()
    )
    return prizes


def check_seats(sqlite):
    """As saved: everyone still in has exactly one seat, and nobody is in a hand at another table."""
    assert not (findings := audit(sqlite)), findings
    in_a_hand = "SELECT state FROM tables JOIN hands ON hands.id = hand_id WHERE status = 'open'"
    all_tables = [json.loads(state)["data"] for (state,) in sqlite.execute(in_a_hand)]
    for (state,) in sqlite.execute("SELECT state FROM tournaments WHERE status = 'playing'"):
        data = json.loads(state)["data"]
        still_in = [entrant for entrant in data["entrants"] if not entrant["out"]]
        table_of = {entrant["person"][0]: entrant["table"] for entrant in still_in}
        assert len(table_of) == len(still_in) == len({entrant["seat"] for entrant in still_in})
        assert max(Counter(table_of.values()).values()) <= 6
        tables = [
            each for each in all_tables if each["tournament"] and each["tournament"]["id"] == data["id"]
        ]
        assert len({table["tournament"]["number"] for table in tables}) == len(tables)
        for table in tables:
            for seat in table["players"]:
                assert table_of.get(seat["person"][0]) == table["tournament"]["number"]
