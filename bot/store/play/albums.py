"""Members' albums, which are running totals, so that they outlive the cards and moves of old hands."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, astuple

from bot.store.db.connection import Session
from bot.store.economy.accounts import Account
from bot.store.member_data import AccountData, Data, deleting
from bot.store.play import codec


class Entry(Struct, frozen=True):
    """One hand of a game's ranking. It is stored as a list, in this order."""

    dealt: int = 0
    by_chance: float = 0.0
    won: int = 0
    cards: str = ""
    """The codes of the cards with which the member first made it."""


NEVER_DEALT = Entry()

Album = dict[str, Entry]
"""By the key of each hand's page in `/rules`."""


class Player(NamedTuple):
    seat: int
    account_id: int
    won: bool


class OldHand(NamedTuple):
    id: int
    setup: str
    story: str


def of_account(session: Session, account_id: int) -> dict[str, Album]:
    """By game."""
    rows = session.run("SELECT game, entries FROM albums WHERE account_id = ?", account_id)
    return {game: _load(entries) for game, entries in rows}


def add(tx: Session, account_id: int, game: str, more: Mapping[str, Entry]) -> None:
    row = tx.one("SELECT entries FROM albums WHERE account_id = ? AND game = ?", account_id, game)
    entries = codec.load(row[0])[1] if row else {}
    for key, new in more.items():
        dealt, by_chance, won, cards = entries.get(key) or astuple(NEVER_DEALT)
        entries[key] = dealt + new.dealt, by_chance + new.by_chance, won + new.won, cards or new.cards
    tx.run("REPLACE INTO albums VALUES (?, ?, ?)", account_id, game, codec.dump(entries))


def players_of(session: Session, hand_id: int) -> list[Player]:
    """Without those who have deleted their data."""
    rows = session.run(
        "SELECT seat, account_id, won FROM hand_seats CROSS JOIN accounts ON id = account_id"
        " WHERE hand_id = ? AND kind = 'member'",
        hand_id,
    )
    return [Player(seat, account_id, bool(won)) for seat, account_id, won in rows]


def backlog(session: Session) -> int:
    """The hands up to this id have yet to be counted."""
    return int(session.one("SELECT coalesce(max(last_hand), 0) FROM album_backlog")[0])


def take_from_backlog(tx: Session, count: int) -> list[OldHand]:
    """Remove that many hands, newest first, and return those that have ended and still have their cards."""
    rows = tx.run(
        "SELECT id, setup, story FROM hands WHERE id <= ? ORDER BY id DESC LIMIT ?", backlog(tx), count
    )
    if len(rows) == count and rows[-1][0] > 1:
        tx.run("UPDATE album_backlog SET last_hand = ?", rows[-1][0] - 1)
    else:
        tx.run("DELETE FROM album_backlog")
    return [OldHand(*row) for row in rows if row[2]]


def _load(entries: str) -> Album:
    return {key: Entry(*entry) for key, entry in codec.load(entries)[1].items()}


def _export(session: Session, account: Account) -> Data:
    albums = of_account(session, account.id).values()
    return {"album": {key: asdict(entry) for album in albums for key, entry in album.items()}}


DATA = AccountData(
    ("albums",),
    _export,
    lambda tx, account, now: tx.run("DELETE FROM albums WHERE account_id = ?", account.id),
    deleting("albums", "rowid", "account_id IN (SELECT id FROM accounts WHERE guild_id = ?1)"),
)
