"""Saving and finding tournaments."""

import json
import time
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from bot.i18n import Refusal
from bot.state.tournament import Tournament
from bot.store.db.connection import Session
from bot.store.member_data import Data, UserData
from bot.store.tournaments import codec, entries, messages


class Forgotten(Refusal):
    """The tournament has ended, and its state has been cleared."""


class StillInTournament(Exception):
    """Its argument lists the channels whose tournaments hold a member's name, and perhaps their fee."""


class SavedTournament(NamedTuple):
    """A row whose columns can be trusted even if its state cannot be read."""

    id: int
    guild_id: int
    channel_id: int
    state: str

    def load(self) -> Tournament:
        return codec.load_tournament(self.state)


def create(
    tx: Session, guild_id: int, channel_id: int, game: str, night_on: int | None = None, prize: int = 0
) -> int:
    (tournament_id,) = tx.one(
        "INSERT INTO tournaments (guild_id, channel_id, game, night_on, prize_offered)"
        " VALUES (?, ?, ?, ?, ?) RETURNING id",
        *(guild_id, channel_id, game, night_on, prize),
    )
    return int(tournament_id)


def save(tx: Session, tournament: Tournament, now: float) -> None:
    tx.run(
        "UPDATE tournaments SET status = ?, state = ? WHERE id = ?",
        *(tournament.status, codec.dump_tournament(tournament), tournament.id),
    )
    if tournament.is_over:
        tx.run(
            "UPDATE tournaments SET ended_at = ?, divided = ?, players = ?,"
            " season = coalesce((SELECT season FROM guilds WHERE id = guild_id), 1)"
            " WHERE id = ? AND ended_at IS NULL",
            *(int(now), tournament.ending == "divided", tournament.players_who_acted, tournament.id),
        )


def find(session: Session, tournament_id: int) -> Tournament | None:
    row = session.one("SELECT state FROM tournaments WHERE id = ?", tournament_id)
    return codec.load_tournament(row[0]) if row and row[0] else None


def get(session: Session, tournament_id: int) -> Tournament:
    if (tournament := find(session, tournament_id)) is None:
        raise Forgotten("tournament-over")
    return tournament


def with_state(session: Session, guild_id: int | None = None) -> list[SavedTournament]:
    """Those that have not ended, or whose last message has yet to be sent. In one server, or in all."""
    where, values = ("", ()) if guild_id is None else (" AND guild_id = ?", (guild_id,))
    rows = session.run(
        f"SELECT id, guild_id, channel_id, state FROM tournaments WHERE state IS NOT NULL{where}", *values
    )
    return [SavedTournament(*row) for row in rows]


def unfinished(session: Session, guild_id: int) -> list[Tournament]:
    tournaments = [saved.load() for saved in with_state(session, guild_id)]
    return [tournament for tournament in tournaments if not tournament.is_over]


def naming(session: Session, user_id: int, guild_id: int | None) -> list[Tournament]:
    """Those whose state holds the user's id, in one server or in all."""
    tournaments = []
    for saved in with_state(session, guild_id):
        if str(user_id) in saved.state:
            with suppress(ValueError, LookupError, TypeError):  # Its own process refunds and clears it.
                tournaments.append(saved.load())
    return [tournament for tournament in tournaments if tournament.names(user_id)]


def is_playing_in(session: Session, guild_id: int, channel_id: int) -> bool:
    return any(channel_id in tournament.channels_in_use for tournament in unfinished(session, guild_id))


def ended(session: Session, guild_id: int) -> list[Tournament]:
    """The last one that ended in each of the server's channels, the latest first."""
    rows = session.run("SELECT state FROM last_tournaments WHERE guild_id = ?", guild_id)
    states = [text for (text,) in rows] + [saved.state for saved in with_state(session, guild_id)]
    found = [each for each in map(codec.load_tournament, states) if each.is_over]
    return sorted(found, key=lambda tournament: -tournament.counted_at)


def _ended_naming(session: Session, user_id: int, guild_id: int | None) -> list[Tournament]:
    rows = session.run(
        "SELECT state FROM last_tournaments WHERE guild_id = coalesce(?, guild_id) AND instr(state, ?)",
        *(guild_id, str(user_id)),
    )
    return [each for (text,) in rows if (each := codec.load_tournament(text)).names(user_id)]


def void_among(session: Session, hand_ids: Collection[int]) -> set[int]:
    """Which of these hands are void. A tournament's void hand has usually been deleted too."""
    if not hand_ids:
        return set()
    rows = session.run(
        "SELECT value FROM json_each(?)"
        " WHERE NOT EXISTS (SELECT 1 FROM hands WHERE hands.id = value AND status != 'void')",
        json.dumps(list(hand_ids)),
    )
    return {hand_id for (hand_id,) in rows}


def forget(tx: Session, guild_id: int, tournament_id: int, now: float) -> None:
    """Keep its state only as its channel's last result. If it had not ended, it is cancelled and refunded."""
    entries.refund(tx, guild_id, tournament_id, now)
    tx.run(
        "REPLACE INTO last_tournaments SELECT guild_id, channel_id, id, state FROM tournaments"
        " WHERE id = ? AND ended_at IS NOT NULL AND json_valid(state)"
        " AND (json_array_length(state, '$.data.entrants') OR json_array_length(state, '$.data.no_shows'))",
        tournament_id,
    )
    tx.run(
        "UPDATE tournaments SET state = NULL, sent = NULL,"
        " status = iif(status = 'finished', status, 'cancelled') WHERE id = ?",
        tournament_id,
    )
    # The row is kept only for the sake of members' results and of a pool's ledger rows.
    tx.run(
        "DELETE FROM tournaments WHERE id = ?"
        " AND NOT EXISTS (SELECT 1 FROM tournament_entries WHERE tournament_id = tournaments.id)"
        " AND NOT EXISTS (SELECT 1 FROM accounts"
        "  WHERE guild_id = tournaments.guild_id AND kind = 'tournament' AND owner_id = tournaments.id)",
        tournament_id,
    )


def _all_naming(session: Session, user_id: int) -> list[Tournament]:
    return naming(session, user_id, None) + _ended_naming(session, user_id, None)


def _exported(session: Session, tournament: Tournament, user_id: int) -> Data:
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
    if (champion := tournament.last_champion) and champion.id == user_id:
        data["named_as_last_champion"] = champion._asdict() | {"id": str(user_id)}
    if channel_id := messages.load(session, tournament.id).directed_to.get(user_id):
        data["last_sent_to"] = str(channel_id)
    return data


def _erase(tx: Session, user_id: int, guild_id: int | None) -> None:
    """A running tournament's own process has to take the member out first: see `bot.tournament.erasure`."""
    if running := naming(tx, user_id, guild_id):
        raise StillInTournament([tournament.channel_id for tournament in running])
    for tournament in _ended_naming(tx, user_id, guild_id):
        tx.run("DELETE FROM last_tournaments WHERE tournament_id = ?", tournament.id)


def _purge(tx: Session, guild_id: int) -> None:
    for tournament in with_state(tx, guild_id):
        forget(tx, guild_id, tournament.id, time.time())
    tx.run("DELETE FROM last_tournaments WHERE guild_id = ?", guild_id)


DATA = UserData(
    ("tournaments", "last_tournaments"),
    lambda session, user_id: [each.guild_id for each in _all_naming(session, user_id)],
    lambda session, user_id: {
        "tournaments": [_exported(session, each, user_id) for each in _all_naming(session, user_id)]
    },
    _erase,
    _purge,
)
