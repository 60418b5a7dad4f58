"""Members' accounts."""

import hashlib
import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from bot.i18n import Phrase, phrase
from bot.store import guilds
from bot.store.db.connection import Database, Session
from bot.store.economy import ledger
from bot.store.economy.ledger import Reason, Transfer

DAY = 86_400


class Account(NamedTuple):
    id: int
    user_id: int
    name: str
    balance: int
    in_play: int
    claimed_day: int

    @property
    def worth(self) -> int:
        return self.balance + self.in_play

    def claim_advice(self, daily_chips: int, now: float) -> Phrase:
        """Where more chips are to be had, and when."""
        if not daily_chips:
            return phrase("claim-off")
        when = self.next_claim(now)
        return phrase("claim-later", when=when) if when else phrase("claim-now")

    def next_claim(self, now: float) -> datetime | None:
        """When the daily chips can next be claimed, or None if they can be now."""
        if self.claimed_day < now // DAY:
            return None
        return datetime.fromtimestamp((self.claimed_day + 1) * DAY, UTC)


async def find(session: Session, guild_id: int, *user_ids: int) -> dict[int, Account]:
    """The accounts of those who have one, by user."""
    rows = await session.run(
        "SELECT id, owner_id, name, balance, in_play, claimed_day FROM accounts"
        " WHERE guild_id = ? AND kind = 'member' AND owner_id IN (SELECT value FROM json_each(?))",
        guild_id,
        json.dumps(user_ids),
    )
    return {account.user_id: account for account in map(Account._make, rows)}


async def open_accounts(
    tx: Session, guild_id: int, names: Mapping[int, str], now: float
) -> dict[int, Account]:
    """The users' accounts. A newcomer's is opened, with the starting chips unless they have had them."""
    accounts = await find(tx, guild_id, *names)
    newcomers = [user_id for user_id in names if user_id not in accounts]
    if not newcomers:
        return accounts
    returning = await _take_tombstones(tx, guild_id, newcomers)
    await tx.many(
        "INSERT INTO accounts (guild_id, kind, owner_id, name, claimed_day) VALUES (?, 'member', ?, ?, ?)",
        [(guild_id, user_id, names[user_id], returning.get(user_id, -1)) for user_id in newcomers],
    )
    server = await ledger.server_account(tx, guild_id)
    chips = (await guilds.settings(tx, guild_id)).starting_chips
    opened = (await find(tx, guild_id, *[new for new in newcomers if new not in returning])).values()
    await ledger.post(
        tx, [Transfer(f"start:{new.id}", server, new.id, chips, Reason.START) for new in opened], now
    )
    return await find(tx, guild_id, *names)


async def account_of(db: Database, guild_id: int, user_id: int, name: str, now: float) -> Account:
    """It writes only for a newcomer."""
    if account := (await find(db.reader, guild_id, user_id)).get(user_id):
        return account
    async with db.write() as tx:
        return (await open_accounts(tx, guild_id, {user_id: name}, now))[user_id]


async def rename(db: Database, guild_id: int, user_id: int, name: str) -> None:
    """Keep the name on an account fresh. Someone without an account is not stored."""
    account = (await find(db.reader, guild_id, user_id)).get(user_id)
    if account and account.name != name:
        # The account may have been erased since it was read.
        await db.write_one("UPDATE accounts SET name = ? WHERE id = ? AND kind = 'member'", name, account.id)


def tombstone_of(user_id: int, salt: bytes) -> bytes:
    """Recognises an erased member who comes back, without holding their id."""
    return hashlib.blake2b(str(user_id).encode(), key=salt, digest_size=16).digest()


async def _take_tombstones(tx: Session, guild_id: int, user_ids: list[int]) -> dict[int, int]:
    """Which of these users were erased here, each with the day of their last claim."""
    salted = await tx.one(
        "SELECT salt FROM guilds WHERE id = ? AND EXISTS (SELECT 1 FROM erasures WHERE guild_id = id)",
        guild_id,
    )
    returning = {}
    for user_id in user_ids if salted else ():
        if row := await tx.one(
            "DELETE FROM erasures WHERE guild_id = ? AND mark = ? RETURNING claimed_day",
            guild_id,
            tombstone_of(user_id, salted[0]),
        ):
            returning[user_id] = row[0]
    return returning
