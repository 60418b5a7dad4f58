"""What the user interface has sent for each table, so that it can carry on after a restart."""

from typing import NamedTuple

from bot.store.db.connection import Session


class TableMessages(NamedTuple):
    message_id: int | None = None
    """The public message that is being kept up to date."""
    hand_id: int | None = None
    """The hand that it shows."""
    retired_id: int | None = None
    """An earlier message that stays as a record, but has yet to lose its buttons.

    If it is the same as `message_id`, that message is being posted again further down.
    """
    cards_sent: str = ""
    """The last `Table.cards_id` whose cards were sent to the players."""
    form_decision: int | None = None
    """The last `Table.decision` in which a form was opened from the message."""


def load_all(session: Session) -> dict[int, TableMessages]:
    rows = session.run(
        "SELECT id, message_id, message_hand_id, retired_id, cards_sent, form_decision FROM tables"
    )
    return {table_id: TableMessages(*columns) for table_id, *columns in rows}


def save(tx: Session, table_id: int, sent: TableMessages) -> None:
    tx.run(
        "UPDATE tables SET message_id = ?, message_hand_id = ?, retired_id = ?, cards_sent = ?,"
        " form_decision = ? WHERE id = ?",
        *(sent.message_id, sent.hand_id, sent.retired_id, sent.cards_sent, sent.form_decision, table_id),
    )
