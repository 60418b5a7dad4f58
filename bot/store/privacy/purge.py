"""Deleting a server's data in short transactions, so that other servers play on between them.

Each leaves the books balanced, and `run` goes on from wherever a crash left it. All the other accounts are
first made nameless accounts of the server's own. Those may go below zero, so the ledger's rows can then be
undone in any order.
"""

import asyncio
import json
from collections import Counter

from bot.store.db.connection import Database, Session
from bot.store.play import hands
from bot.store.tournaments import saved

BATCH = 500
"""Rows in a transaction."""
PAUSE = 0.03
"""Seconds between transactions: just over the longest that another process's SQLite sleeps between tries."""
_ROWS_IN_A_HAND, _ROWS_IN_A_TOURNAMENT = 10, 20

_LISTED = "(SELECT value FROM json_each(?))"
_DISOWN = "UPDATE accounts SET kind = 'server', owner_id = -id, name = '', username = ''"
_FIRST_ACCOUNTS = "SELECT id FROM accounts WHERE guild_id = ? LIMIT ?"


async def unfinished(session: Session) -> set[int]:
    return {guild_id for (guild_id,) in await session.run("SELECT id FROM guilds WHERE purging")}


async def run(db: Database, guild_id: int, now: float) -> None:
    await _begin(db, guild_id, now)
    for step in (_tournaments, _members, _hands, _ledger, _tombstones):
        while True:
            async with db.write() as tx:
                if not await step(tx, guild_id):
                    break
            await asyncio.sleep(PAUSE)
    await _forget_dm_channels(db)
    await db.write_one("DELETE FROM guilds WHERE id = ?", guild_id)
    await db.wipe_log()


async def _begin(db: Database, guild_id: int, now: float) -> None:
    """From here on the server's settings are refused, so no table or account can open in it."""
    async with db.write() as tx:
        await tx.run(
            "INSERT INTO guilds (id, purging) VALUES (?, TRUE) ON CONFLICT DO UPDATE SET purging = TRUE",
            guild_id,
        )
        for (hand_id,) in await tx.run("DELETE FROM tables WHERE guild_id = ? RETURNING hand_id", guild_id):
            if hand_id:
                await hands.void(tx, hand_id, now)
        for tournament in await saved.with_state(tx, guild_id):
            await saved.forget(tx, guild_id, tournament.id, now)
        await tx.run("DELETE FROM last_tournaments WHERE guild_id = ?", guild_id)
        await tx.run("DELETE FROM channel_setups WHERE guild_id = ?", guild_id)


async def _tournaments(tx: Session, guild_id: int) -> bool:
    gone = await tx.run(
        "DELETE FROM tournaments WHERE id IN (SELECT id FROM tournaments WHERE guild_id = ? LIMIT ?)"
        " RETURNING guild_id, id",
        *(guild_id, max(BATCH // _ROWS_IN_A_TOURNAMENT, 1)),
    )
    await tx.many(f"{_DISOWN} WHERE guild_id = ? AND kind = 'tournament' AND owner_id = ?", gone)
    return bool(gone)


async def _members(tx: Session, guild_id: int) -> bool:
    accounts = await tx.run(
        "SELECT id, owner_id FROM accounts WHERE guild_id = ? AND kind IN ('member', 'erased') LIMIT ?",
        *(guild_id, BATCH),
    )
    account_ids = json.dumps([account_id for account_id, _ in accounts])
    await tx.run(f"{_DISOWN} WHERE id IN {_LISTED}", account_ids)
    await tx.run(f"DELETE FROM season_standings WHERE account_id IN {_LISTED}", account_ids)
    await tx.run(f"DELETE FROM records WHERE account_id IN {_LISTED}", account_ids)
    await tx.run(
        f"DELETE FROM member_settings WHERE user_id IN {_LISTED}"
        " AND NOT EXISTS (SELECT 1 FROM accounts WHERE kind = 'member' AND owner_id = user_id)",
        json.dumps([user_id for _, user_id in accounts]),
    )
    return bool(accounts)


async def _hands(tx: Session, guild_id: int) -> bool:
    gone = await tx.run(
        "DELETE FROM hands WHERE id IN (SELECT id FROM hands WHERE guild_id = ? LIMIT ?)"
        " RETURNING guild_id, id",
        *(guild_id, max(BATCH // _ROWS_IN_A_HAND, 1)),
    )
    await tx.many(f"{_DISOWN} WHERE guild_id = ? AND kind = 'hand' AND owner_id = ?", gone)
    return bool(gone)


async def _ledger(tx: Session, guild_id: int) -> bool:
    """Undo some rows of the first accounts, and delete those accounts once no row names them."""
    account_ids = [account_id for (account_id,) in await tx.run(_FIRST_ACCOUNTS, guild_id, BATCH)]
    listed = json.dumps(account_ids)
    naming = " UNION ALL ".join(
        f"SELECT id FROM ledger WHERE {column} IN {_LISTED}" for column in ("source", "target", "admin")
    )
    rows = await tx.run(
        f"DELETE FROM ledger WHERE id IN ({naming} LIMIT ?) RETURNING amount, source, target",
        *(listed, listed, listed, BATCH),
    )
    undone = Counter[int]()
    for amount, source, target in rows:
        undone[source] += amount
        undone[target] -= amount
    await tx.many("UPDATE accounts SET balance = balance + ?2 WHERE id = ?1", undone.items())
    if not rows:
        await tx.run(f"DELETE FROM accounts WHERE id IN {_LISTED}", listed)
    return bool(account_ids)


async def _tombstones(tx: Session, guild_id: int) -> bool:
    some = "SELECT guild_id, mark FROM erasures WHERE guild_id = ? LIMIT ?"
    deleted = await tx.run(
        f"DELETE FROM erasures WHERE (guild_id, mark) IN ({some}) RETURNING 1", guild_id, BATCH
    )
    return bool(deleted)


async def _forget_dm_channels(db: Database) -> None:
    """These belong to no server. Forgetting one too many costs a request, and nothing more."""
    users = await db.reader.run(
        "SELECT user_id FROM dm_channels"
        " WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE kind = 'member' AND owner_id = user_id)"
    )
    for start in range(0, len(users), BATCH):
        async with db.write() as tx:
            await tx.many("DELETE FROM dm_channels WHERE user_id = ?", users[start : start + BATCH])
        await asyncio.sleep(PAUSE)
