"""Saving a hand step by step, and restoring it by playing those steps again."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from bot.games.catalog import GAMES
from bot.games.game import Pack
from bot.games.hand import Hand
from bot.games.moves import Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.store.db.connection import Session
from bot.store.economy import settlement
from bot.store.economy.accounts import Account
from bot.store.member_data import AccountData, Data, deleting_owners, newest_first
from bot.store.play import codec, hand_history, records


class Step(NamedTuple):
    """A move and the shuffles that it called for. Step 0 is the first shuffle alone."""

    number: int
    move: Move | None
    shuffles: Sequence[Pack]


def begin(
    tx: Session, guild_id: int, setup: Setup, terms: Terms, practice: bool, now: float
) -> tuple[int, int | None]:
    """The hand's id, and its number in the server.

    A `practice` hand is any that is not played for members' own chips. It has no number, and is
    deleted with its table's next deal.
    """
    hand_id, number = tx.one(
        "INSERT INTO hands (guild_id, game, setup, stacks, opener, practice, started_at, number)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7,"
        "  iif(?6, NULL, (SELECT coalesce(max(number), 0) + 1 FROM hands WHERE guild_id = ?1))"
        " ) RETURNING id, number",
        *(guild_id, setup.game.name, codec.dump_setup(setup), json.dumps(terms.stacks), terms.opener),
        *(practice, int(now)),
    )
    return hand_id, number


def add_step(tx: Session, hand_id: int, step: Step) -> None:
    tx.run(
        "INSERT INTO hand_steps (hand_id, number, seat, action, amount, shuffles) VALUES (?, ?, ?, ?, ?, ?)",
        *(hand_id, step.number, *(step.move or (None, None, None)), codec.dump_shuffles(step.shuffles)),
    )


def finish(tx: Session, hand_id: int, hand: Hand[Any], now: float) -> None:
    """Keep its events and rulings, so that its history does not depend on playing it again."""
    tx.run(
        "UPDATE hands SET status = 'done', story = ?, showdowns = ?, ended_at = coalesce(ended_at, ?)"
        " WHERE id = ?",
        *(codec.dump_events(hand.events), codec.dump_rulings(hand_history.rulings_of(hand))),
        *(int(now), hand_id),
    )
    if hand.result and hand.result.shown and hand.result.shown.is_a_hand:
        records.note_shown(tx, hand_id, hand.result.winners[0], hand.result.shown)


def void(tx: Session, hand_id: int, now: float) -> bool:
    """Refund a hand even if it cannot be restored. False if it had ended already."""
    row = tx.one(
        "UPDATE hands SET status = 'void', ended_at = ? WHERE id = ? AND status = 'open'"
        " RETURNING guild_id, practice",
        *(int(now), hand_id),
    )
    if row and not row[1]:
        settlement.pay_out(tx, row[0], hand_id, None, now)
    return bool(row)


def drop_if_practice(tx: Session, hand_id: int) -> None:
    tx.run("DELETE FROM hands WHERE id = ? AND practice", hand_id)


def restore(session: Session, hand_id: int) -> tuple[Hand[Any], int]:
    """The hand and how many steps it has. Raises if the rules no longer lead where the record says."""
    saved, stacks, opener, status = session.one(
        "SELECT setup, stacks, opener, status FROM hands WHERE id = ?", hand_id
    )
    steps = session.run(
        "SELECT seat, action, amount, shuffles FROM hand_steps WHERE hand_id = ? ORDER BY number", hand_id
    )
    setup = codec.load_setup(saved)
    hand = setup.game.hand(setup.rules, Terms(tuple(json.loads(stacks)), setup.stake, setup.ante, opener))
    for seat, action, amount, shuffles in steps:
        if action:
            hand = hand.play(Move(seat, action, amount))
        for pack in codec.load_shuffles(shuffles, setup.rules.pack):
            hand = hand.deal(pack)
    if status != ("done" if hand.result else "open" if hand.pending else None):
        raise ValueError(f"hand {hand_id} is saved as {status}, but its moves lead to {hand.phase}")
    return hand, len(steps)


def _export(session: Session, account: Account) -> Data:
    def hand(row: Sequence[Any]) -> Data:
        _, number, game, status, at, seat, brought, took, story = row
        told = hand_history.exported_events(seat, story or "[]", GAMES[game])
        started_at = datetime.fromtimestamp(at, UTC).isoformat()
        facts: Data = {"number": number, "game": game, "status": status, "started_at": started_at}
        if status == "done" and story is None:
            facts["events_dropped"] = True
        return facts | {"seat": seat, "brought": brought, "took": took, "events": told}

    query = (
        "SELECT hand_id, number, game, status, started_at, seat, brought, took, story"
        " FROM hand_seats CROSS JOIN hands ON id = hand_id WHERE account_id = ? AND hand_id < ?"
        " ORDER BY hand_id DESC LIMIT ?"
    )
    return {"hands": (map(hand, rows) for rows in newest_first(session, query, account))}


_purge = deleting_owners("hands", "hand", rows_in_each=10)
DATA = AccountData(("hands", "hand_steps", "hand_seats"), _export, None, _purge)
