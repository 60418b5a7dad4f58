"""Saving and finding tournaments."""

import json
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from bot.i18n import Refusal
from bot.store.db.connection import Session
from bot.store.tournaments import codec, entries
from bot.store.tournaments.state import Tournament


class Forgotten(Refusal):
    """The tournament has ended, and its state has been cleared."""

    def __init__(self) -> None:
        super().__init__("tournament-over")


class SavedTournament(NamedTuple):
    """A row whose columns can be trusted even if its state cannot be read."""

    id: int
    guild_id: int
    channel_id: int
    state: str

    def load(self) -> Tournament:
        return codec.load_tournament(self.state)


async def create(tx: Session, guild_id: int, channel_id: int, game: str) -> int:
    (tournament_id,) = await tx.one(
        "INSERT INTO tournaments (guild_id, channel_id, game) VALUES (?, ?, ?) RETURNING id",
        *(guild_id, channel_id, game),
    )
    return int(tournament_id)


async def save(tx: Session, tournament: Tournament, now: float) -> None:
    await tx.run(
        "UPDATE tournaments SET status = ?, state = ? WHERE id = ?",
        *(tournament.status, codec.dump_tournament(tournament), tournament.id),
    )
    if tournament.is_over:
        await tx.run(
            "UPDATE tournaments SET ended_at = ?,"
            " season = coalesce((SELECT season FROM guilds WHERE id = guild_id), 1)"
            " WHERE id = ? AND ended_at IS NULL",
            *(int(now), tournament.id),
        )


async def find(session: Session, tournament_id: int) -> Tournament | None:
    row = await session.one("SELECT state FROM tournaments WHERE id = ?", tournament_id)
    return codec.load_tournament(row[0]) if row and row[0] else None


async def get(session: Session, tournament_id: int) -> Tournament:
    tournament = await find(session, tournament_id)
    if tournament is None:
        raise Forgotten
    return tournament


async def with_state(session: Session, guild_id: int | None = None) -> list[SavedTournament]:
    """Those that have not ended, or whose last message has yet to be sent. In one server, or in all."""
    where, values = ("", ()) if guild_id is None else (" AND guild_id = ?", (guild_id,))
    rows = await session.run(
        f"SELECT id, guild_id, channel_id, state FROM tournaments WHERE state IS NOT NULL{where}", *values
    )
    return [SavedTournament(*row) for row in rows]


async def unfinished(session: Session, guild_id: int) -> list[Tournament]:
    tournaments = [saved.load() for saved in await with_state(session, guild_id)]
    return [tournament for tournament in tournaments if not tournament.is_over]


async def naming(session: Session, user_id: int, guild_id: int | None) -> list[Tournament]:
    """Those whose state holds the user's id, in one server or in all."""
    tournaments = []
    for saved in await with_state(session, guild_id):
        if str(user_id) in saved.state:
            with suppress(ValueError, LookupError, TypeError):  # Its own process refunds and clears it.
                tournaments.append(saved.load())
    return [tournament for tournament in tournaments if tournament.names(user_id)]


async def is_playing_in(session: Session, channel_id: int) -> bool:
    row = await session.one(
        "SELECT status FROM tournaments WHERE channel_id = ? AND status IN ('sign-up', 'playing')", channel_id
    )
    return bool(row and row[0] == "playing")


async def void_among(session: Session, hand_ids: Collection[int]) -> set[int]:
    """Which of these hands are void. A tournament's void hand has usually been deleted too."""
    if not hand_ids:
        return set()
    rows = await session.run(
        "SELECT value FROM json_each(?)"
        " WHERE NOT EXISTS (SELECT 1 FROM hands WHERE hands.id = value AND status != 'void')",
        json.dumps(list(hand_ids)),
    )
    return {hand_id for (hand_id,) in rows}


async def forget(tx: Session, guild_id: int, tournament_id: int, now: float) -> None:
    """Clear the state, with its names. If the tournament had not ended, it is cancelled and refunded."""
    await entries.refund(tx, guild_id, tournament_id, now)
    await tx.run(
        "UPDATE tournaments SET state = NULL, sent = NULL,"
        " status = iif(status = 'finished', status, 'cancelled') WHERE id = ?",
        tournament_id,
    )
    # The row is kept only for the sake of members' results and of a pool's ledger rows.
    await tx.run(
        "DELETE FROM tournaments WHERE id = ?"
        " AND NOT EXISTS (SELECT 1 FROM tournament_entries WHERE tournament_id = tournaments.id)"
        " AND NOT EXISTS (SELECT 1 FROM accounts"
        "  WHERE guild_id = tournaments.guild_id AND kind = 'tournament' AND owner_id = tournaments.id)",
        tournament_id,
    )
