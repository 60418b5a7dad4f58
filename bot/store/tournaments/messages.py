"""What the user interface has sent for a tournament, so that it carries on after a restart."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from bot.store.db.connection import Session


class TournamentMessages(NamedTuple):
    message_id: int | None
    """Of the sign-up, which becomes the standings."""
    directed_to: Mapping[int, int]
    """By user, the channel that they were last told to play in."""


def load(session: Session, tournament_id: int) -> TournamentMessages:
    row = session.one("SELECT sent FROM tournaments WHERE id = ?", tournament_id)
    if not (row and row[0]):
        return TournamentMessages(None, {})
    stored = json.loads(row[0])
    return TournamentMessages(stored["message_id"], dict(stored["directed_to"]))


def forget_user(tx: Session, tournament_id: int, user_id: int) -> None:
    sent = load(tx, tournament_id)
    others = {each: channel for each, channel in sent.directed_to.items() if each != user_id}
    save(tx, tournament_id, sent._replace(directed_to=others))


def save(tx: Session, tournament_id: int, sent: TournamentMessages) -> None:
    stored = {"message_id": sent.message_id, "directed_to": list(sent.directed_to.items())}
    tx.run(
        "UPDATE tournaments SET sent = ? WHERE id = ? AND state IS NOT NULL",
        json.dumps(stored),
        tournament_id,
    )
