"""Members' entries: the fee going into the prize pool, and coming out as a refund or a prize."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from bot.i18n import Refusal
from bot.state.table import Person
from bot.state.tournament import Result, Tournament
from bot.store.db.connection import Session
from bot.store.economy import accounts, ledger
from bot.store.economy.accounts import Account
from bot.store.economy.ledger import Reason, Transfer
from bot.store.member_data import AccountData, Data, deleting_owners

_WITH_OWNERS = "tournament_entries AS entries JOIN accounts ON accounts.id = account_id"
_WITH_TOURNAMENTS = "tournament_entries JOIN tournaments ON tournaments.id = tournament_id"


class TournamentRecord(NamedTuple):
    """A member's finished tournaments in one season."""

    entered: int
    won: int
    placed: int
    net: int


def pay_fee(tx: Session, tournament: Tournament, person: Person, now: float) -> None:
    account = accounts.open_account(tx, tournament.guild_id, person, now)
    if account.balance < tournament.fee:
        raise Refusal("tournament-cannot-afford", fee=tournament.fee, balance=account.balance)
    (entry_id,) = tx.one(
        "INSERT INTO tournament_entries (tournament_id, account_id, fee) VALUES (?, ?, ?) RETURNING id",
        *(tournament.id, account.id, tournament.fee),
    )
    if tournament.fee:
        pool = ledger.account(tx, tournament.guild_id, "tournament", tournament.id)
        fee = Transfer(f"entry:{entry_id}:in", account.id, pool, tournament.fee, Reason.FEE)
        ledger.post(tx, [fee], now)


def refund(tx: Session, guild_id: int, tournament_id: int, now: float, user_id: int | None = None) -> None:
    """Undo one member's entry, or everyone's. It needs no state, so it works if that cannot be read."""
    undone = tx.run(
        f"DELETE FROM tournament_entries WHERE id IN (SELECT entries.id FROM {_WITH_OWNERS}"
        " WHERE tournament_id = ? AND prize IS NULL AND owner_id = coalesce(?, owner_id))"
        " RETURNING id, account_id, fee",
        *(tournament_id, user_id),
    )
    _pay_out(tx, guild_id, tournament_id, undone, Reason.FEE_REFUND, now)


def pay_prizes(tx: Session, tournament: Tournament, results: Sequence[Result], now: float) -> None:
    rows = tx.run(
        f"SELECT owner_id, entries.id, account_id, fee FROM {_WITH_OWNERS} WHERE tournament_id = ?",
        tournament.id,
    )
    if sum(result.prize for result in results) != sum(fee for *_, fee in rows):
        raise ValueError(f"tournament {tournament.id} would not pay out exactly its pool")
    by_user = {result.entrant.id: result for result in results}
    paid = [(entry_id, account_id, by_user[user_id]) for user_id, entry_id, account_id, _ in rows]
    tx.many(
        "UPDATE tournament_entries SET place = ?, prize = ?, placed = ? WHERE id = ?",
        [(result.place, result.prize, result.placed, entry_id) for entry_id, _, result in paid],
    )
    prizes = [(entry_id, account_id, result.prize) for entry_id, account_id, result in paid]
    _pay_out(tx, tournament.guild_id, tournament.id, prizes, Reason.PRIZE, now)


def pay_server_prize(tx: Session, tournament: Tournament, champion_id: int, now: float) -> None:
    account = accounts.find(tx, tournament.guild_id, champion_id)[champion_id]
    server, chips = ledger.server_account(tx, tournament.guild_id), tournament.server_prize
    tx.run(
        "UPDATE tournament_entries SET server_prize = ? WHERE tournament_id = ? AND account_id = ?",
        *(chips, tournament.id, account.id),
    )
    ledger.post(tx, [Transfer(f"night:{tournament.id}", server, account.id, chips, Reason.SERVER_PRIZE)], now)


def record_of(session: Session, account_id: int, season: int) -> TournamentRecord:
    row = session.one(
        "SELECT count(*), total(place = 1 AND NOT divided), total(placed),"
        " coalesce(sum(prize + server_prize - fee), 0)"
        f" FROM {_WITH_TOURNAMENTS} WHERE account_id = ? AND season = ?",
        *(account_id, season),
    )
    return TournamentRecord(*map(int, row))


def _pay_out(
    tx: Session,
    guild_id: int,
    tournament_id: int,
    payments: Sequence[tuple[int, int, int]],
    reason: Reason,
    now: float,
) -> None:
    """Each payment is an entry, its account and an amount."""
    if any(amount for _, _, amount in payments):
        pool = ledger.account(tx, guild_id, "tournament", tournament_id)
        # A prize and a refund share their key, so an entry cannot have both.
        transfers = [
            Transfer(f"entry:{entry_id}:out", pool, account_id, amount, reason)
            for entry_id, account_id, amount in payments
        ]
        ledger.post(tx, transfers, now)


def _export(session: Session, account: Account) -> Data:
    columns = "tournament_id", "game", "fee", "place", "prize", "server_prize"
    rows = session.run(
        f"SELECT {', '.join(columns)}, ended_at FROM {_WITH_TOURNAMENTS} WHERE account_id = ?"
        " ORDER BY tournament_id DESC",
        account.id,
    )
    entries = [
        dict(zip(columns, row, strict=True), ended_at=at and datetime.fromtimestamp(at, UTC).isoformat())
        for *row, at in rows
    ]
    return {"tournament_entries": entries}


_purge = deleting_owners("tournaments", "tournament", rows_in_each=20)
DATA = AccountData(("tournament_entries",), _export, None, _purge)
