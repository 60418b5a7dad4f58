"""How a module that stores something about members says how to export, erase and purge it.

Each has a `DATA` of one of these two kinds, which is listed in `bot.store.privacy.catalog`.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.store.db.connection import Session

if TYPE_CHECKING:
    from bot.store.economy.accounts import Account

Data = dict[str, object]
"""Part of an export. Discord's ids are strings, as many readers of JSON would round them."""
Purge = Callable[[Session, int], object]
"""Deletes some of a server's rows, and returns whether it did. It is called until it does not."""

BATCH = 500
"""Rows in one transaction of a purge, or one query of an export. Tables go on playing between them."""
DISOWN = "UPDATE accounts SET kind = 'server', owner_id = -id, name = '', username = ''"
"""Makes accounts the server's own. Those may go below zero, so their rows can be undone in any order."""


class AccountData(NamedTuple):
    """What hangs on a member's account in one server. A long list is exported as a generator of batches."""

    sql_tables: tuple[str, ...]
    export: Callable[[Session, "Account"], Data]
    erase: Callable[[Session, "Account", float], object] | None
    """None if it is other people's history too. It then stays, with an account that is nobody's."""
    purge: Purge


class UserData(NamedTuple):
    """What is stored under a user's id. Where a server is None, it means outside or in all of them."""

    sql_tables: tuple[str, ...]
    servers: Callable[[Session, int], Iterable[int | None]]
    """Where the user has any."""
    export: Callable[[Session, int], Data]
    erase: Callable[[Session, int, int | None], object]
    """It is called again with None once the user has nothing left in any server."""
    purge: Purge


def deleting(sql_table: str, key: str, where: str = "guild_id = ?1") -> Purge:
    """A purge of the rows that match `where`, in which ?1 is the server. `key` tells rows apart."""
    some = f"SELECT {key} FROM {sql_table} WHERE {where} LIMIT ?2"
    sql = f"DELETE FROM {sql_table} WHERE ({key}) IN ({some}) RETURNING 1"
    return lambda tx, guild_id: tx.run(sql, guild_id, BATCH)


def deleting_owners(sql_table: str, kind: str, rows_in_each: int) -> Purge:
    """A purge of hands or tournaments, whose accounts of that `kind` become the server's own."""
    some = f"SELECT id FROM {sql_table} WHERE guild_id = ? LIMIT ?"

    def purge(tx: Session, guild_id: int) -> object:
        sql = f"DELETE FROM {sql_table} WHERE id IN ({some}) RETURNING guild_id, id"
        gone = tx.run(sql, guild_id, BATCH // rows_in_each + 1)
        tx.many(f"{DISOWN} WHERE guild_id = ? AND kind = '{kind}' AND owner_id = ?", gone)
        return gone

    return purge


def newest_first(session: Session, query: str, account: "Account") -> Iterator[list[Any]]:
    """The query takes the account, an id to stay below and a limit. Its first column is that id."""
    below = 2**63 - 1
    while rows := session.run(query, account.id, below, BATCH):
        yield rows
        below = rows[-1][0]
