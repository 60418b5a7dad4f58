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


def division(undecided, sure, first, stacks):
    """What those who are left get of an unfinished tournament. The `stacks` come largest first."""
    exact, sharing = {}, dict(enumerate(stacks))
    while sharing:
        rest = undecided - sum(exact.values()) - sure * len(sharing)
        shares = {n: sure + Fraction(rest * stack, sum(sharing.values())) for n, stack in sharing.items()}
        exact |= {n: first for n, share in shares.items() if share > first} or shares
        sharing = {n: stack for n, stack in sharing.items() if n not in exact}
    paid = [int(exact[n]) for n in range(len(stacks))]
    while sum(paid) < undecided:
        paid[max(n for n, prize in enumerate(paid) if prize < first)] += 1
    return paid


class Referee:
    def __init__(self, tally, now):
        self._tally, self._now = tally, now
        self._stacks, self._channels = {}, {}
        self._dealt, self._ended = set(), set()
        self._busted, self._outlasted = set(), {}
        """Who has lost every chip, and for each player those who had done so before their last hand."""
        self._asked, self._events_seen, self._chosen = {}, Counter(), set()
        """By hand: since when each decision has waited for whom, and what was seen and chosen in it."""
        self._absent, self._timed_out = set(), set()
        """Whose clock has run out since their last click, and whose has in a hand that counted."""
        self._tried_to_click, self._clicked = set(), set()
        """The two differ where a fault cut a click short, which may or may not have been saved."""
        self._tried_to_give_up, self._still_in_when_gave_up = set(), {}
        self._last_play, self._level = now(), 1
        self.may_be_cancelled_as = {"unplayed"}

    # What people do

    def tries_to_click(self, user):
        self._tried_to_click.add(user)

    def clicked(self, user):
        self._clicked.add(user)
        self._absent.discard(user)

    def entered_late(self, user, entrants):
        is_in_time = self._level == 1 and not self._busted and not self._still_in_when_gave_up
        assert is_in_time and user not in entrants, f"user {user} entered too late"
        self.tries_to_click(user)
        self.clicked(user)

    def chooses(self, user, hand_id, action):
        self._chosen.add((user, hand_id, action))

    def tries_to_give_up(self, user):
        self._tried_to_give_up.add(user)

    def gave_up(self, user, people):
        self._still_in_when_gave_up[user] = set(people) - self._busted - self._tried_to_give_up

    # What the tables show

    def watch(self, table):
        """Each player is dealt in with what their last hand left them, at whichever table that was."""
        state, hand = table.state, table._hand
        if not state.tournament:
            assert state.closed in ("", "asked", "idle", "unreachable"), "a tournament closed a table"
        if hand is None or not state.tournament:
            return
        users = [seat.person.id for seat in state.players]
        if state.hand_id not in self._dealt:
            self._dealt.add(state.hand_id)
            self._level = max(self._level, state.tournament.level)
            assert list(hand.terms.stacks) == [self._stacks.get(user, STARTING_STACK) for user in users]
            assert hand.terms.ante == hand.terms.stake == STAKES[min(state.tournament.level, len(STAKES)) - 1]
            assert len(users) <= 6 and not hand.rules.buy_in
            if state.tournament.level > 1:
                assert not self._timed_out.intersection(users) - self._tried_to_click, (
                    "a no-show was dealt in"
                )
            self._tally["short stacks"] += sum(stack <= hand.terms.ante for stack in hand.terms.stacks)
            for user in users:
                self._tally["changes of table"] += (
                    self._channels.get(user, state.channel_id) != state.channel_id
                )
                self._channels[user], self._outlasted[user] = state.channel_id, set(self._busted)
        self._check_folds(state, hand, users)
        if hand.result and state.hand_id not in self._ended:
            self._ended.add(state.hand_id)
            self._tally["hands"] += 1
            self._stacks.update(zip(users, hand.stacks, strict=True))
            self._busted.update(user for user in users if not self._stacks[user])
            self._timed_out.update(users[event.seat] for event in hand.events if event.forced == "time")

    def _check_folds(self, state, hand, users):
        hand_id, now = state.hand_id, self._now()
        asked = self._asked.get(hand_id, {})
        for (_, user), since in asked.items():
            if now - since > state.setup.turn_seconds - 0.1:
                self._absent.add(user)
        for event in hand.events[self._events_seen[hand_id] :]:
            self._last_play = now
            if event.action in ("die", "fold") and not state.players[event.seat].computer:
                user = users[event.seat]
                is_their_own = {
                    "": (user, hand_id, event.action) in self._chosen,
                    "left": user in self._tried_to_give_up,
                    "time": user in self._absent,
                }
                assert is_their_own[event.forced], f"user {user} was present, and was folded"
        self._events_seen[hand_id] = len(hand.events)
        waiting = [(hand.decision, users[seat]) for seat in hand.pending if not hand.result]
        self._asked[hand_id] = {each: asked.get(each, now) for each in waiting}

    # The end

    def check_end(self, sqlite, tournament, people):
        """`people` are in the order in which they entered."""
        assert not (findings := audit(sqlite)), findings
        places = dict(
            sqlite.execute(
                "SELECT owner_id, place FROM tournament_entries JOIN accounts ON accounts.id = account_id"
            )
        )
        chips = "SELECT owner_id, balance, in_play FROM accounts WHERE kind = 'member'"
        for user, balance, _ in sqlite.execute(chips):
            if user not in self._tried_to_click:
                assert balance >= STARTING_CHIPS, f"user {user} never played, and lost their fee"
        gains = Counter()
        if tournament.status == "cancelled":
            assert not places and tournament.ending in self.may_be_cancelled_as, "it was wrongly cancelled"
            assert tournament.ending != "unplayed" or len(self._clicked) < 2
        elif tournament.has_computers:
            assert not places
        else:
            placed = [user for user in people if user in places]
            # Giving up that a fault cut short counts only if it had been saved.
            gave_up = {each.id for each in tournament.entrants if each.gave_up} & self._tried_to_give_up
            left = [user for user in placed if user not in self._busted | gave_up]
            self._check_ending(sqlite, tournament, left)
            self._check_places(places, left)
            gains.update(self._prizes(tournament.fee * len(placed), placed, places, left))
            gains.subtract(dict.fromkeys(placed, tournament.fee))
            self._tally["shared places"] += len(places) - len(set(places.values()))
            self._tally["no-shows"] += len(people) - len(placed)
        for user, balance, in_play in sqlite.execute(chips):
            assert (balance, in_play) == (STARTING_CHIPS + gains[user], 0), f"user {user} has {balance}"

    def _check_ending(self, sqlite, tournament, left):
        """Only an hour's absence of everyone ends it with several left, and then it has no winner."""
        if len(left) > 1:
            has_stood_still = tournament.counted_at - self._last_play > 3599
            assert has_stood_still and self._absent.issuperset(left), "a pause ended the tournament"
        assert sqlite.execute("SELECT divided FROM tournaments").fetchall() == [(len(left) > 1,)]

    def _check_places(self, places, left):
        assert self._clicked <= places.keys() <= self._tried_to_click and len(places) >= 2
        for user, place in places.items():
            assert place == 1 + sum(other < place for other in places.values())
            assert all(place < places[other] for other in self._outlasted.get(user, set()) & places.keys())
            still_in = self._still_in_when_gave_up.get(user, set()) & places.keys()
            assert all(places[other] < place for other in still_in), f"user {user} gained by giving up"
        for user in left:
            assert places[user] == 1 + sum(self._stack(other) > self._stack(user) for other in left)

    def _prizes(self, pool, people_in_entering_order, places, left):
        shares, prizes = prize_percentages(len(places)), {}
        for user, place in places.items():
            sharing = list(places.values()).count(place)
            prizes[user] = int(pool * Fraction(sum(shares[place - 1 : place - 1 + sharing]), 100) / sharing)
        if len(left) > 1:
            by_place = [pool * share // 100 for share in shares] + [0] * len(left)
            left = sorted(left, key=self._stack, reverse=True)
            undecided = pool - sum(prize for user, prize in prizes.items() if user not in left)
            sure, first = by_place[len(left) - 1], pool - sum(by_place[1:])
            prizes.update(zip(left, division(undecided, sure, first, [*map(self._stack, left)]), strict=True))
        winner = next(user for user in people_in_entering_order if places[user] == 1)
        prizes[winner] += pool - sum(prizes.values())
        return prizes

    def _stack(self, user):
        return self._stacks.get(user, STARTING_STACK)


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
