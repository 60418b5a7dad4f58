"""Members' accounts."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from bot.store import guilds, ledger
from bot.store.database import Database, Session
from bot.store.ledger import Reason, Transfer

DAY = 86_400


class Account(NamedTuple):
    id: int
    user_id: int
    name: str
    balance: int
    in_play: int
    claimed_day: int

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
    """The users' accounts. A newcomer's is opened, with the starting chips."""
    accounts = await find(tx, guild_id, *names)
    newcomers = [user_id for user_id in names if user_id not in accounts]
    if not newcomers:
        return accounts
    await tx.many(
        "INSERT INTO accounts (guild_id, kind, owner_id, name) VALUES (?, 'member', ?, ?)",
        [(guild_id, user_id, names[user_id]) for user_id in newcomers],
    )
    server = await ledger.server_account(tx, guild_id)
    chips = (await guilds.settings(tx, guild_id)).starting_chips
    opened = (await find(tx, guild_id, *newcomers)).values()
    await ledger.post(
        tx, [Transfer(f"start:{new.id}", server, new.id, chips, Reason.START) for new in opened], now
    )
    return await find(tx, guild_id, *names)


async def rename(db: Database, guild_id: int, user_id: int, name: str) -> None:
    """Keep the name on an account fresh. Someone without an account is not stored."""
    account = (await find(db.reader, guild_id, user_id)).get(user_id)
    if account and account.name != name:
        await db.write_one("UPDATE accounts SET name = ? WHERE id = ?", name, account.id)
