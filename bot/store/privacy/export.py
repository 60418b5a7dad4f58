"""All that is stored about one user, as plain data. The long lists are read as they are written out."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime
from typing import Any

from bot.games.catalog import GAMES
from bot.store import discord_ids, member_settings
from bot.store.db.connection import Session
from bot.store.economy import accounts, chip_history
from bot.store.economy.accounts import NEVER, Account, start_of
from bot.store.economy.chip_history import Movement
from bot.store.play import hand_history, records
from bot.store.play.table_state import TableState
from bot.store.privacy import erasure
from bot.store.privacy.json_files import Batches, Data, Sections
from bot.store.tournaments import entries, messages, saved
from bot.store.tournaments.state import Tournament

BATCH = 200
"""Rows in one query. Tables use the same connection between them."""
_ABOVE_ANY_ID = 2**63 - 1


async def everything_about(session: Session, user_id: int) -> Data:
    """Discord's ids are strings, as many readers of JSON would round them."""
    servers = Sections()
    for guild_id in await erasure.guilds_of(session, user_id):
        for account in (await accounts.find(session, guild_id, user_id)).values():
            servers.append({"server_id": str(guild_id)} | await _account(session, account))
    dm_channel = await discord_ids.dm_channel(session, user_id)
    chosen = (await member_settings.of(session, user_id))[user_id]
    tournaments = await saved.naming(session, user_id, None) + await saved.ended_naming(
        session, user_id, None
    )
    return {
        "user_id": str(user_id),
        "dm_channel_id": dm_channel and str(dm_channel),
        "settings": {"dms": chosen.dms, "ping": chosen.ping, "squeeze": chosen.squeeze},
        "tables": [_table(record, user_id) for record in await erasure.tables_naming(session, user_id, None)],
        "tournaments": [await _tournament(session, each, user_id) for each in tournaments],
        "servers": servers,
        "marked_as_deleted_in": [str(each) for each in await erasure.guilds_with_tombstone(session, user_id)],
    }


def _table(state: TableState, user_id: int) -> Data:
    data: Data = {"server_id": str(state.guild_id), "channel_id": str(state.channel_id), "id": str(user_id)}
    if person := next((each for each in state.people if each.id == user_id), None):
        data |= {"name": person.name, "username": person.username, "language": person.language}
    if seat := state.seat_of(user_id):
        data["seat"] = {"away": seat.away, "sitting_out": seat.sitting_out, "hands_missed": seat.hands_missed}
    if (best := state.sitting.best) and best.person.id == user_id:
        data["best_hand_of_the_sitting"] = [card.code for card in best.cards]
    for move in state.advance_moves:
        if move.seat == state.seat_number(user_id):
            data["move_in_advance"] = "fold" if move.call_price is None else f"call {move.call_price}"
    return data | {
        "is_host": state.host_id == user_id,
        "removed_by_host": state.has_removed(user_id),
        "net_this_sitting": state.sitting.net_of(user_id),
    }


async def _tournament(session: Session, tournament: Tournament, user_id: int) -> Data:
    data: Data = {
        "number": tournament.id,
        "server_id": str(tournament.guild_id),
        "channel_id": str(tournament.channel_id),
        "organiser": tournament.organiser_id == user_id,
    }
    if entrant := tournament.entrant(user_id):
        data |= entrant._asdict() | {"person": entrant.person._asdict() | {"id": str(user_id)}}
    for person in tournament.no_shows:
        if person.id == user_id:
            data |= {"person": person._asdict() | {"id": str(user_id)}, "withdrawn_as_a_no_show": True}
    if channel_id := (await messages.load(session, tournament.id)).directed_to.get(user_id):
        data["last_sent_to"] = str(channel_id)
    return data


async def _account(session: Session, account: Account) -> Data:
    ranked, winnings = await session.one("SELECT ranked, winnings FROM accounts WHERE id = ?", account.id)
    standings = await session.run(
        "SELECT season, ranking, place, chips FROM season_standings WHERE account_id = ? ORDER BY 1, 2",
        account.id,
    )
    return {
        "name": account.name,
        "username": account.username,
        "balance": account.balance,
        "in_play": account.in_play,
        "last_daily_claim": _date(account.used.claimed_day),
        "last_gift": _date(account.used.gift_day),
        "last_refill": _date(account.used.refill_day),
        "refills_that_day": account.used.refills,
        "last_gift_received": _date(account.used.received_day),
        "chips_received_that_day": account.used.received,
        "on_leaderboard": bool(ranked),
        "winnings_this_season": winnings,
        "past_seasons": [
            {"season": season, "ranked_by": ranking, "place": place, "chips": chips}
            for season, ranking, place, chips in standings
        ],
        "records": [
            record._asdict()
            | {"best_hand": record.best_hand and [card.code for card in record.best_hand.cards]}
            for record in await records.of_account(session, account.id)
        ],
        "tournament_entries": [
            entry._asdict() | {"ended_at": entry.ended_at and entry.ended_at.isoformat()}
            for entry in await entries.of_account(session, account.id)
        ],
        "movements": _movements(session, account),
        "ordered_as_admin": _orders(session, account),
        "hands": _hands(session, account),
    }


async def _movements(session: Session, account: Account) -> Batches:
    async for movements in chip_history.in_batches(session, account.id, BATCH):
        yield map(_movement, movements)


def _movement(movement: Movement) -> Data:
    return {
        "at": movement.at.isoformat(),
        "reason": movement.reason,
        "change": movement.change,
        "balance": movement.balance,
        "hand_id": movement.hand_number,
        "name": movement.name,
    }


async def _orders(session: Session, account: Account) -> Batches:
    query = "SELECT id, at, reason, amount FROM ledger WHERE admin = ? AND id < ? ORDER BY id DESC LIMIT ?"
    async for rows in _newest_first(session, query, account):
        yield ({"at": _time(at), "reason": reason, "amount": amount} for _, at, reason, amount in rows)


async def _hands(session: Session, account: Account) -> Batches:
    query = (
        "SELECT hand_id, number, game, status, started_at, seat, brought, took, story"
        " FROM hand_seats CROSS JOIN hands ON id = hand_id WHERE account_id = ? AND hand_id < ?"
        " ORDER BY hand_id DESC LIMIT ?"
    )
    async for rows in _newest_first(session, query, account):
        yield (_hand(*row[1:]) for row in rows)


async def _newest_first(session: Session, query: str, account: Account) -> AsyncIterator[list[Any]]:
    """The query takes the account, an id to stay below and a limit. Its first column is that id."""
    below = _ABOVE_ANY_ID
    while rows := await session.run(query, account.id, below, BATCH):
        yield rows
        below = rows[-1][0]


def _hand(
    number: int,
    game: str,
    status: str,
    at: int,
    seat: int,
    brought: int,
    took: int | None,
    story: str | None,
) -> Data:
    events = [
        event._asdict() | {"cards": [card.code for card in event.cards]}
        for event in hand_history.events_for(seat, story or "[]", GAMES[game])
    ]
    facts: Data = {"number": number, "game": game, "status": status, "started_at": _time(at)}
    if status == "done" and story is None:
        facts["events_dropped"] = True
    return facts | {"seat": seat, "brought": brought, "took": took, "events": events}


def _date(day: int) -> str | None:
    return None if day == NEVER else start_of(day).date().isoformat()


def _time(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()
