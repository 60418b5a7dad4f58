"""Members' accounts."""

import json
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from bot.names import readable_name
from bot.state.table import Person
from bot.store import bans, guilds, member_data
from bot.store.days import NEVER, Calendar, date_of
from bot.store.db.connection import Session
from bot.store.economy import ledger, tombstones
from bot.store.economy.ledger import Reason, Transfer
from bot.store.member_data import DISOWN, AccountData, Data

DAY = 86_400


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

    def next_claim(self, calendar: Calendar, now: float) -> datetime | None:
        """When the daily chips can next be claimed, or None if they can be now."""
        return calendar.end_of(self.claimed_day) if self.claimed_day >= calendar.day_of(now) else None

    def gave_on(self, today: int) -> bool:
        return self.gift_day >= today

    def refills_on(self, today: int) -> int:
        return self.refills if self.refill_day >= today else 0

    def received_on(self, today: int) -> int:
        return self.received if self.received_day >= today else 0

    def only_on(self, today: int) -> "DailyUse":
        """Without the earlier days, which limit nothing."""
        return DailyUse(
            self.claimed_day if self.claimed_day >= today else NEVER,
            self.gift_day if self.gave_on(today) else NEVER,
            self.refill_day if self.refills_on(today) else NEVER,
            self.refills_on(today),
            self.received_day if self.received_on(today) else NEVER,
            self.received_on(today),
        )


DAILY_USE_COLUMNS = "claimed_day, gift_day, refill_day, refills, received_day, received"
"""In `accounts` and in `erasures`."""


class Account(NamedTuple):
    id: int
    guild_id: int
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


def find(session: Session, guild_id: int, *user_ids: int) -> dict[int, Account]:
    """The accounts of those who have one, by user."""
    where = "guild_id = ? AND owner_id IN (SELECT value FROM json_each(?))"
    return {account.user_id: account for account in _select(session, where, guild_id, json.dumps(user_ids))}


def of_user(session: Session, user_id: int) -> list[Account]:
    """One for each server in which they have one."""
    return _select(session, "owner_id = ?", user_id)


def _select(session: Session, where: str, *values: object) -> list[Account]:
    rows = session.run(
        f"SELECT id, guild_id, owner_id, name, username, balance, in_play, {DAILY_USE_COLUMNS}"
        f" FROM accounts WHERE kind = 'member' AND {where}",
        *values,
    )
    return [Account._make((*row[:7], DailyUse(*row[7:]))) for row in rows]


def open_accounts(tx: Session, guild_id: int, people: Iterable[Person], now: float) -> dict[int, Account]:
    """Their accounts, by user. A newcomer's is opened, with the starting chips unless they have had them."""
    by_id = {person.id: person for person in people}
    accounts = find(tx, guild_id, *by_id)
    newcomers = [user_id for user_id in by_id if user_id not in accounts]
    if not newcomers:
        return accounts
    take_mark = f"DELETE FROM erasures WHERE guild_id = ? AND mark = ? RETURNING ranked, {DAILY_USE_COLUMNS}"
    returning = {
        new: tx.one(take_mark, *key)
        for new in newcomers
        for key in tombstones.find(tx, new, guild_id).items()
    }
    tx.many(
        f"INSERT INTO accounts (guild_id, kind, owner_id, name, username, ranked, {DAILY_USE_COLUMNS})"
        " VALUES (?, 'member', ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (guild_id, new, by_id[new].name, by_id[new].username, *returning.get(new, (True, *DailyUse())))
            for new in newcomers
        ],
    )
    for user_id in bans.among(tx, guild_id, newcomers):
        bans.set_banned(tx, guild_id, user_id, True)  # For the new account's copy of it.
    server = ledger.server_account(tx, guild_id)
    chips = guilds.settings(tx, guild_id).starting_chips
    opened = find(tx, guild_id, *[new for new in newcomers if new not in returning]).values()
    ledger.post(tx, [Transfer(f"start:{new.id}", server, new.id, chips, Reason.START) for new in opened], now)
    return find(tx, guild_id, *by_id)


def open_account(tx: Session, guild_id: int, person: Person, now: float) -> Account:
    return open_accounts(tx, guild_id, [person], now)[person.id]


def rename(tx: Session, guild_id: int, person: Person) -> None:
    tx.run(
        "UPDATE accounts SET name = ?, username = ? WHERE guild_id = ? AND kind = 'member' AND owner_id = ?",
        *(person.name, person.username, guild_id, person.id),
    )


def balance_on_arrival(session: Session, guild_id: int, user_id: int) -> int:
    """Their balance or, if they have no account, what one would open with."""
    if account := find(session, guild_id, user_id).get(user_id):
        return account.balance
    was_erased = tombstones.find(session, user_id, guild_id)
    return 0 if was_erased else guilds.settings(session, guild_id).starting_chips


def _export(session: Session, account: Account) -> Data:
    def date(day: int) -> str | None:
        return None if day == NEVER else date_of(day).isoformat()

    return {
        "name": account.name,
        "username": account.username,
        "balance": account.balance,
        "in_play": account.in_play,
        "last_daily_claim": date(account.used.claimed_day),
        "last_gift": date(account.used.gift_day),
        "last_refill": date(account.used.refill_day),
        "refills_that_day": account.used.refills,
        "last_gift_received": date(account.used.received_day),
        "chips_received_that_day": account.used.received,
    }


def _erase(tx: Session, account: Account, now: float) -> None:
    """The account stays, empty and nobody's, as other people's rows and hands point to it."""
    if account.in_play:
        raise ValueError(f"account {account.id} has chips in a hand that no table holds")
    server = ledger.server_account(tx, account.guild_id)
    mark = tombstones.mark_of(tx, account.guild_id, account.user_id)
    ledger.post(
        tx, [Transfer(f"erasure:{account.id}", account.id, server, account.balance, Reason.ERASURE)], now
    )
    # Earlier days are left out, as they would only help someone to match the mark with the account.
    tx.run(
        f"INSERT INTO erasures (guild_id, mark, {DAILY_USE_COLUMNS}, ranked)"
        " SELECT guild_id, ?, ?, ?, ?, ?, ?, ?, ranked FROM accounts WHERE id = ?",
        *(mark, *account.used.only_on(guilds.today(tx, account.guild_id, now)), account.id),
    )
    tx.run(
        "UPDATE accounts SET kind = 'erased', owner_id = id, name = '', username = '', winnings = NULL,"
        f" ranked = TRUE, banned = FALSE, ({DAILY_USE_COLUMNS}) = (?, ?, ?, ?, ?, ?) WHERE id = ?",
        *(*DailyUse(), account.id),
    )


def _purge(tx: Session, guild_id: int) -> object:
    some = "SELECT id FROM accounts WHERE guild_id = ? AND kind IN ('member', 'erased') LIMIT ?"
    return tx.run(f"{DISOWN} WHERE id IN ({some}) RETURNING 1", guild_id, member_data.BATCH)


DATA = AccountData(("accounts",), _export, _erase, _purge)
