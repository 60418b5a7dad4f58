"""Members' accounts."""

import hashlib
import json
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from bot.names import readable_name
from bot.store import guilds
from bot.store.db.connection import Database, Session
from bot.store.economy import ledger
from bot.store.economy.ledger import Reason, Transfer
from bot.store.play.table_state import Person

DAY = 86_400
NEVER = -1


def day_of(now: float) -> int:
    """The UTC day, counted from 1970."""
    return int(now // DAY)


def start_of(day: int) -> datetime:
    return datetime.fromtimestamp(day * DAY, UTC)


class DailyUse(NamedTuple):
    """What the daily limits need to know. It outlives a deletion, so that deleting does not reset them."""

    claimed_day: int = NEVER
    gift_day: int = NEVER
    """When the member last gave chips away."""
    refill_day: int = NEVER
    refills: int = 0
    """How many they took on that day."""
    received_day: int = NEVER
    """When they last got a gift."""
    received: int = 0
    """The chips that they got on that day."""

    def next_claim(self, now: float) -> datetime | None:
        """When the daily chips can next be claimed, or None if they can be now."""
        return start_of(self.claimed_day + 1) if self.claimed_day >= day_of(now) else None

    def gave_today(self, now: float) -> bool:
        return self.gift_day >= day_of(now)

    def refills_today(self, now: float) -> int:
        return self.refills if self.refill_day >= day_of(now) else 0

    def received_today(self, now: float) -> int:
        return self.received if self.received_day >= day_of(now) else 0

    def only_today(self, now: float) -> "DailyUse":
        """Without the earlier days, which limit nothing."""
        return DailyUse(
            self.claimed_day if self.next_claim(now) else NEVER,
            self.gift_day if self.gave_today(now) else NEVER,
            self.refill_day if self.refills_today(now) else NEVER,
            self.refills_today(now),
            self.received_day if self.received_today(now) else NEVER,
            self.received_today(now),
        )


DAILY_USE_COLUMNS = "claimed_day, gift_day, refill_day, refills, received_day, received"
"""In `accounts` and in `erasures`."""


class Account(NamedTuple):
    id: int
    user_id: int
    name: str
    username: str
    balance: int
    in_play: int
    used: DailyUse

    @property
    def worth(self) -> int:
        return self.balance + self.in_play

    @property
    def readable_name(self) -> str:
        return readable_name(self.name, self.username)


async def find(session: Session, guild_id: int, *user_ids: int) -> dict[int, Account]:
    """The accounts of those who have one, by user."""
    rows = await session.run(
        f"SELECT id, owner_id, name, username, balance, in_play, {DAILY_USE_COLUMNS} FROM accounts"
        " WHERE guild_id = ? AND kind = 'member' AND owner_id IN (SELECT value FROM json_each(?))",
        *(guild_id, json.dumps(user_ids)),
    )
    return {
        user_id: Account(account_id, user_id, name, username, balance, in_play, DailyUse(*used))
        for account_id, user_id, name, username, balance, in_play, *used in rows
    }


async def open_accounts(
    tx: Session, guild_id: int, people: Iterable[Person], now: float
) -> dict[int, Account]:
    """Their accounts, by user. A newcomer's is opened, with the starting chips unless they have had them."""
    by_id = {person.id: person for person in people}
    accounts = await find(tx, guild_id, *by_id)
    newcomers = [user_id for user_id in by_id if user_id not in accounts]
    if not newcomers:
        return accounts
    returning = await _take_tombstones(tx, guild_id, newcomers)
    await tx.many(
        f"INSERT INTO accounts (guild_id, kind, owner_id, name, username, ranked, {DAILY_USE_COLUMNS})"
        " VALUES (?, 'member', ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (guild_id, new, by_id[new].name, by_id[new].username, *returning.get(new, (True, *DailyUse())))
            for new in newcomers
        ],
    )
    server = await ledger.server_account(tx, guild_id)
    chips = (await guilds.settings(tx, guild_id)).starting_chips
    opened = (await find(tx, guild_id, *[new for new in newcomers if new not in returning])).values()
    await ledger.post(
        tx, [Transfer(f"start:{new.id}", server, new.id, chips, Reason.START) for new in opened], now
    )
    return await find(tx, guild_id, *by_id)


async def open_account(tx: Session, guild_id: int, person: Person, now: float) -> Account:
    return (await open_accounts(tx, guild_id, [person], now))[person.id]


async def account_of(db: Database, guild_id: int, person: Person, now: float) -> Account:
    """Like `open_account`, but it starts a transaction only for a newcomer."""
    if account := (await find(db.reader, guild_id, person.id)).get(person.id):
        return account
    async with db.write() as tx:
        return await open_account(tx, guild_id, person, now)


async def rename(db: Database, guild_id: int, person: Person) -> None:
    """Keep the names on an account up to date. Nothing is stored about someone without an account."""
    account = (await find(db.reader, guild_id, person.id)).get(person.id)
    if account and (account.name, account.username) != (person.name, person.username):
        # The account may have been erased since it was read.
        await db.write_one(
            "UPDATE accounts SET name = ?, username = ? WHERE id = ? AND kind = 'member'",
            *(person.name, person.username, account.id),
        )


def tombstone_of(user_id: int, salt: bytes) -> bytes:
    """A hash that recognises an erased member who comes back, without holding their id."""
    return hashlib.blake2b(str(user_id).encode(), key=salt, digest_size=16).digest()


async def mark_of(tx: Session, guild_id: int, user_id: int) -> bytes:
    """The user's tombstone in that server, whether or not they have been erased."""
    (salt,) = await tx.one(
        "INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO UPDATE SET salt = salt RETURNING salt", guild_id
    )
    return tombstone_of(user_id, salt)


async def balance_on_arrival(session: Session, guild_id: int, user_id: int) -> int:
    """Their balance or, if they have no account, what one would open with."""
    if account := (await find(session, guild_id, user_id)).get(user_id):
        return account.balance
    salt = await session.one("SELECT salt FROM guilds WHERE id = ?", guild_id)
    erased = salt and await session.one(
        "SELECT 1 FROM erasures WHERE guild_id = ? AND mark = ?", guild_id, tombstone_of(user_id, salt[0])
    )
    return 0 if erased else (await guilds.settings(session, guild_id)).starting_chips


async def _take_tombstones(tx: Session, guild_id: int, user_ids: list[int]) -> dict[int, tuple[int, ...]]:
    """Delete the tombstones of those who were erased here, and return what each had kept."""
    salt = await tx.one(
        "SELECT salt FROM guilds WHERE id = ? AND EXISTS (SELECT 1 FROM erasures WHERE guild_id = id)",
        guild_id,
    )
    returning = {}
    for user_id in user_ids if salt else ():
        if row := await tx.one(
            f"DELETE FROM erasures WHERE guild_id = ? AND mark = ? RETURNING ranked, {DAILY_USE_COLUMNS}",
            *(guild_id, tombstone_of(user_id, salt[0])),
        ):
            returning[user_id] = row
    return returning
