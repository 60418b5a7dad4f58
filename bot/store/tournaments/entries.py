"""Members' entries: the fee going into the prize pool, and coming out as a refund or a prize."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from bot.i18n import Refusal
from bot.store.db.connection import Session
from bot.store.economy import accounts, ledger
from bot.store.economy.ledger import Reason, Transfer
from bot.store.play.table_state import Person
from bot.store.tournaments.state import Result, Tournament

_WITH_OWNERS = "tournament_entries AS entries JOIN accounts ON accounts.id = account_id"
_WITH_TOURNAMENTS = "tournament_entries JOIN tournaments ON tournaments.id = tournament_id"


class TournamentRecord(NamedTuple):
    """A member's finished tournaments in one season."""

    entered: int
    won: int
    placed: int
    net: int


class Entry(NamedTuple):
    tournament_id: int
    game: str
    fee: int
    place: int | None
    prize: int | None
    ended_at: datetime | None


async def pay_fee(tx: Session, tournament: Tournament, person: Person, now: float) -> None:
    account = await accounts.open_account(tx, tournament.guild_id, person, now)
    if account.balance < tournament.fee:
        raise Refusal("tournament-cannot-afford", fee=tournament.fee, balance=account.balance)
    (entry_id,) = await tx.one(
        "INSERT INTO tournament_entries (tournament_id, account_id, fee) VALUES (?, ?, ?) RETURNING id",
        *(tournament.id, account.id, tournament.fee),
    )
    if tournament.fee:
        pool = await ledger.tournament_account(tx, tournament.guild_id, tournament.id)
        fee = Transfer(f"entry:{entry_id}:in", account.id, pool, tournament.fee, Reason.FEE)
        await ledger.post(tx, [fee], now)


async def refund(
    tx: Session, guild_id: int, tournament_id: int, now: float, user_id: int | None = None
) -> None:
    """Undo one member's entry, or everyone's. It needs no state, so it works if that cannot be read."""
    undone = await tx.run(
        f"DELETE FROM tournament_entries WHERE id IN (SELECT entries.id FROM {_WITH_OWNERS}"
        " WHERE tournament_id = ? AND prize IS NULL AND owner_id = coalesce(?, owner_id))"
        " RETURNING id, account_id, fee",
        *(tournament_id, user_id),
    )
    await _pay_out(tx, guild_id, tournament_id, undone, Reason.FEE_REFUND, now)


async def pay_prizes(tx: Session, tournament: Tournament, results: Sequence[Result], now: float) -> None:
    rows = await tx.run(
        f"SELECT owner_id, entries.id, account_id, fee FROM {_WITH_OWNERS} WHERE tournament_id = ?",
        tournament.id,
    )
    if sum(result.prize for result in results) != sum(fee for *_, fee in rows):
        raise ValueError(f"tournament {tournament.id} would not pay out exactly its pool")
    by_user = {result.entrant.id: result for result in results}
    paid = [(entry_id, account_id, by_user[user_id]) for user_id, entry_id, account_id, _ in rows]
    await tx.many(
        "UPDATE tournament_entries SET place = ?, prize = ?, placed = ? WHERE id = ?",
        [(result.place, result.prize, result.placed, entry_id) for entry_id, _, result in paid],
    )
    prizes = [(entry_id, account_id, result.prize) for entry_id, account_id, result in paid]
    await _pay_out(tx, tournament.guild_id, tournament.id, prizes, Reason.PRIZE, now)


async def record_of(session: Session, account_id: int, season: int) -> TournamentRecord:
    row = await session.one(
        "SELECT count(*), total(place = 1 AND NOT divided), total(placed), coalesce(sum(prize - fee), 0)"
        f" FROM {_WITH_TOURNAMENTS} WHERE account_id = ? AND season = ?",
        *(account_id, season),
    )
    return TournamentRecord(*map(int, row))


async def of_account(session: Session, account_id: int) -> list[Entry]:
    """Newest first."""
    rows = await session.run(
        f"SELECT tournament_id, game, fee, place, prize, ended_at FROM {_WITH_TOURNAMENTS}"
        " WHERE account_id = ? ORDER BY tournament_id DESC",
        account_id,
    )
    return [
        Entry(tournament_id, game, fee, place, prize, at and datetime.fromtimestamp(at, UTC))
        for tournament_id, game, fee, place, prize, at in rows
    ]


async def _pay_out(
    tx: Session,
    guild_id: int,
    tournament_id: int,
    payments: Sequence[tuple[int, int, int]],
    reason: Reason,
    now: float,
) -> None:
    """Each payment is an entry, its account and an amount."""
    if any(amount for _, _, amount in payments):
        pool = await ledger.tournament_account(tx, guild_id, tournament_id)
        # A prize and a refund share their key, so an entry cannot have both.
        transfers = [
            Transfer(f"entry:{entry_id}:out", pool, account_id, amount, reason)
            for entry_id, account_id, amount in payments
        ]
        await ledger.post(tx, transfers, now)
