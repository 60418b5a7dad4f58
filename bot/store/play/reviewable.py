"""The hands that a member can review: theirs for chips, and their last practice or tournament hand."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

from bot.games.catalog import GAMES
from bot.games.game import Pack
from bot.games.moves import Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.i18n import Refusal
from bot.store.db.connection import Session
from bot.store.member_data import BATCH, Data, UserData, deleting
from bot.store.play import codec, hand_history


class Reviewable(NamedTuple):
    setup: Setup
    terms: Terms
    steps: list[Move | Pack]
    """The shuffles among them hold everyone's cards, so they go only to the reviewer."""
    seat: int
    number: int | None
    """None for a practice or tournament hand."""
    in_tournament: bool


class LastHand(NamedTuple):
    id: int
    in_tournament: bool


def find(session: Session, guild_id: int, hand_id: int, user_id: int) -> Reviewable:
    """Refused unless the hand was played to its end with that member in it, and its moves are kept."""
    row = session.one(
        "SELECT setup, stacks, opener, steps, seat, NULL, in_tournament FROM last_hands"
        " WHERE guild_id = ? AND user_id = ? AND hand_id = ?",
        *(guild_id, user_id, hand_id),
    )
    saved, stacks, opener, stored_steps, seat, number, in_tournament = row or _from_history(
        session, guild_id, hand_id, user_id
    )
    setup, steps = codec.load_setup(saved), list[Move | Pack]()
    for mover, action, amount, shuffles in json.loads(stored_steps):
        if action:
            steps.append(Move(mover, action, amount))
        if shuffles:
            steps += map(tuple, codec.load_shuffles(shuffles, setup.rules.pack))
    if not steps:
        raise Refusal("story-dropped")
    terms = Terms(tuple(json.loads(stacks)), setup.stake, setup.ante, opener)
    return Reviewable(setup, terms, steps, seat, number, bool(in_tournament))


def _from_history(session: Session, guild_id: int, hand_id: int, user_id: int) -> tuple[Any, ...]:
    row = session.one(
        "SELECT status, number, setup, stacks, opener FROM hands WHERE id = ? AND guild_id = ?",
        *(hand_id, guild_id),
    )
    if not row:
        raise Refusal("review-only-the-last")
    status, number, *start = row
    if status != "done":
        raise Refusal("review-in-play" if status == "open" else "story-void")
    in_tournament = False
    if number is None:  # Only its table knows who played it.
        table = session.one("SELECT state FROM tables WHERE hand_id = ?", hand_id)
        if not table:
            raise Refusal("review-only-the-last")
        state = codec.load_table(table[0])
        seat, in_tournament = state.seat_number(user_id), state.tournament is not None
    else:
        (seat,) = session.one(
            "SELECT min(seat) FROM hand_seats CROSS JOIN accounts ON id = account_id"
            " WHERE hand_id = ? AND kind = 'member' AND owner_id = ?",
            *(hand_id, user_id),
        )
    if seat is None:
        raise Refusal("review-not-dealt-in")
    return *start, _steps(session, hand_id), seat, number, in_tournament


def _steps(session: Session, hand_id: int) -> str:
    query = "SELECT seat, action, amount, shuffles FROM hand_steps WHERE hand_id = ? ORDER BY number"
    return json.dumps(session.run(query, hand_id), separators=(",", ":"))


# The last practice or tournament hand


def keep_as_last(tx: Session, hand_id: int, seats: Mapping[int, int], in_tournament: bool) -> None:
    """`seats` gives each member's seat in a hand that has just ended."""
    steps = _steps(tx, hand_id)
    tx.many(
        "REPLACE INTO last_hands SELECT guild_id, ?, id, ?, ?, game, ended_at, setup, stacks, opener, story,"
        " ? FROM hands WHERE id = ?",
        [(user_id, seat, in_tournament, steps, hand_id) for user_id, seat in seats.items()],
    )


def last_hand(session: Session, guild_id: int, user_id: int) -> LastHand | None:
    row = session.one(
        "SELECT hand_id, in_tournament FROM last_hands WHERE guild_id = ? AND user_id = ?", guild_id, user_id
    )
    return LastHand(row[0], bool(row[1])) if row else None


def drop_some_last_hands(tx: Session, ended_before: float) -> bool:
    """Returns whether there were any."""
    some = "SELECT rowid FROM last_hands WHERE ended_at < ? LIMIT ?"
    return bool(tx.run(f"DELETE FROM last_hands WHERE rowid IN ({some}) RETURNING 1", ended_before, BATCH))


def _export(session: Session, user_id: int) -> Data:
    """The events that the member saw, and never the steps, whose shuffles hold the others' cards."""
    rows = session.run(
        "SELECT guild_id, in_tournament, game, ended_at, seat, story FROM last_hands WHERE user_id = ?",
        user_id,
    )
    return {
        "last_practice_or_tournament_hands": [
            {
                "server_id": str(guild_id),
                "in_tournament": bool(in_tournament),
                "game": game,
                "ended_at": datetime.fromtimestamp(ended_at, UTC).isoformat(),
                "seat": seat,
                "events": hand_history.exported_events(seat, story, GAMES[game]),
            }
            for guild_id, in_tournament, game, ended_at, seat, story in rows
        ]
    }


DATA = UserData(
    ("last_hands",),
    lambda session, user_id: [
        guild_id for (guild_id,) in session.run("SELECT guild_id FROM last_hands WHERE user_id = ?", user_id)
    ],
    _export,
    lambda tx, user_id, guild_id: tx.run(
        "DELETE FROM last_hands WHERE user_id = ? AND guild_id = coalesce(?, guild_id)", user_id, guild_id
    ),
    deleting("last_hands", "rowid"),
)
