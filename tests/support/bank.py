"""Short ways to move chips in a database: a real file in `tests/store`, and elsewhere `Tables.bank`."""

from contextlib import closing
from itertools import count

from bot.games.game import deal_as_needed
from bot.state.table import Person
from bot.store.db import schema
from bot.store.economy import accounts, chips, settlement, sources
from bot.store.economy.audit import audit
from bot.store.play import hand_history, hands, records
from tests.support.random_play import random_move

GUILD, NOON = 7, 20_000 * 86_400 + 43_200


def person(user_id):
    return Person(user_id, f"player {user_id}", f"player{user_id}", "en")


ADMIN = person(999)


def played_out(setup, terms, rng):
    hand, _ = deal_as_needed(setup.game.hand(setup.rules, terms), rng)
    while not hand.result:
        seat, options = next(iter(hand.pending.items()))
        hand, _ = deal_as_needed(hand.play(random_move(options, seat, rng)), rng)
    return hand


def begin_hand(tx, setup, terms, account_ids, guild_id=GUILD):
    hand_id, _ = hands.begin(tx, guild_id, setup, terms, False, NOON)
    settlement.take_stacks(tx, guild_id, hand_id, account_ids, terms.stacks, NOON)
    return hand_id


def settle_hand(tx, hand_id, hand, guild_id=GUILD):
    """As a table does, but for a hand that was played without one."""
    hands.finish(tx, hand_id, hand, NOON)
    settlement.pay_out(tx, guild_id, hand_id, hand_history.outcomes_of(hand), NOON)
    records.add_hand(tx, hand_id)
    sources.add_hand(tx, guild_id, hand_id)


class Bank:
    def __init__(self, db, path=None):
        self.db, self.path, self._keys = db, path, count(1)

    async def account(self, user_id):
        return await self.db.write(accounts.open_account, GUILD, person(user_id), NOON)

    async def balances(self, *user_ids):
        return [(await self.account(user_id)).balance for user_id in user_ids]

    async def give(self, giver, receiver, amount, key=None, now=NOON):
        await self.db.write(
            chips.give, GUILD, person(giver), person(receiver), amount, key or next(self._keys), now
        )

    async def grant(self, user_id, amount, key=None):
        await self.db.write(chips.grant, GUILD, ADMIN, person(user_id), amount, key or next(self._keys), NOON)

    async def take(self, user_id, amount, key=None):
        await self.db.write(chips.take, GUILD, ADMIN, person(user_id), amount, key or next(self._keys), NOON)

    async def claim(self, user_id, now=NOON):
        await self.db.write(chips.claim_daily, GUILD, person(user_id), now)

    async def begin(self, setup, terms, user_ids):
        account_ids = [(await self.account(user_id)).id for user_id in user_ids]
        return await self.db.write(begin_hand, setup, terms, account_ids)

    async def end(self, hand_id, hand=None):
        """Settle it, or with no hand void it."""
        await (
            self.db.write(settle_hand, hand_id, hand) if hand else self.db.write(hands.void, hand_id, NOON)
        )

    def findings(self):
        with closing(schema.connect_read_only(self.path)) as connection:
            return audit(connection)
