"""Saving and finding tournaments."""

import json
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from bot.i18n import Refusal
from bot.store.db.connection import Session
from bot.store.tournaments import codec, entries
from bot.store.tournaments.state import MAIN_TABLE, Tournament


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
            "UPDATE tournaments SET ended_at = ?, divided = ?,"
            " season = coalesce((SELECT season FROM guilds WHERE id = guild_id), 1)"
            " WHERE id = ? AND ended_at IS NULL",
            *(int(now), tournament.ending == "divided", tournament.id),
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


async def is_playing_in(session: Session, guild_id: int, channel_id: int) -> bool:
    """Whether a tournament has a table in that channel or thread, or will have its final table there."""
    return any(
        channel_id in map(tournament.channel_of, (MAIN_TABLE, *tournament.tables))
        for tournament in await unfinished(session, guild_id)
        if tournament.status == "playing"
    )


async def ended(session: Session, guild_id: int) -> list[Tournament]:
    """The last one that ended in each of the server's channels, the latest first."""
    rows = await session.run("SELECT state FROM last_tournaments WHERE guild_id = ?", guild_id)
    states = [text for (text,) in rows] + [saved.state for saved in await with_state(session, guild_id)]
    found = [each for each in map(codec.load_tournament, states) if each.is_over]
    return sorted(found, key=lambda tournament: -tournament.counted_at)


async def ended_naming(session: Session, user_id: int, guild_id: int | None) -> list[Tournament]:
    rows = await session.run(
        "SELECT state FROM last_tournaments WHERE guild_id = coalesce(?, guild_id) AND instr(state, ?)",
        *(guild_id, str(user_id)),
    )
    return [each for (text,) in rows if (each := codec.load_tournament(text)).names(user_id)]


async def delete_ended(tx: Session, tournaments: Collection[Tournament]) -> None:
    await tx.many(
        "DELETE FROM last_tournaments WHERE tournament_id = ?", [(each.id,) for each in tournaments]
    )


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
    """Keep its state only as its channel's last result. If it had not ended, it is cancelled and refunded."""
    await entries.refund(tx, guild_id, tournament_id, now)
    await tx.run(
        "REPLACE INTO last_tournaments SELECT guild_id, channel_id, id, state FROM tournaments"
        " WHERE id = ? AND ended_at IS NOT NULL AND json_valid(state)"
        " AND (json_array_length(state, '$.data.entrants') OR json_array_length(state, '$.data.no_shows'))",
        tournament_id,
    )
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
