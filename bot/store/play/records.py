"""Members' records, and the hands that they have played."""

from datetime import UTC, datetime
from typing import NamedTuple

from bot.games.catalog import GAMES
from bot.games.moves import Event
from bot.games.outcome import Holding
from bot.i18n import Refusal
from bot.store.db.connection import Session
from bot.store.economy.accounts import Account
from bot.store.member_data import AccountData, Data, deleting
from bot.store.play import codec, hand_history
from bot.store.play.hand_history import Ruling, ShownHand


class Record(NamedTuple):
    game: str
    played: int
    won: int
    net: int
    biggest_pot: int
    best_hand: ShownHand | None


class Played(NamedTuple):
    """A hand, as it went for one of its players."""

    number: int
    game: str
    at: datetime
    void: bool
    gain: int
    shown: ShownHand | None


class Sitter(NamedTuple):
    name: str | None
    """None if they have been erased."""
    brought: int
    took: int
    username: str = ""


class PastHand(NamedTuple):
    """A hand that has ended, with no more in it than one member may know."""

    number: int
    game: str
    at: datetime
    void: bool
    stake: int
    ante: int
    seats: list[Sitter]
    events: list[Event]
    """Empty if the hand was void, or is so old that the operator no longer keeps them."""
    rulings: list[Ruling]
    id: int
    was_dealt_in: bool


def of_account(session: Session, account_id: int) -> list[Record]:
    rows = session.run(
        "SELECT game, played, won, net, biggest_pot, best_hand FROM records WHERE account_id = ?"
        " ORDER BY played DESC",
        account_id,
    )
    return [Record._make((game, *totals, _shown(best, game))) for game, *totals, best in rows]


def recent_hands(session: Session, account_id: int, skip: int, count: int) -> list[Played]:
    rows = session.run(
        "SELECT number, game, ended_at, status, took - brought, shown"
        " FROM hand_seats CROSS JOIN hands ON id = hand_id WHERE account_id = ? AND took IS NOT NULL"
        " ORDER BY hand_id DESC LIMIT ? OFFSET ?",
        *(account_id, count, skip),
    )
    return [
        Played(number, game, datetime.fromtimestamp(at, UTC), status == "void", gain, _shown(shown, game))
        for number, game, at, status, gain, shown in rows
    ]


def past_hand(session: Session, guild_id: int, number: int, user_id: int) -> PastHand:
    row = session.one(
        "SELECT id, game, status, ended_at, setup, story, showdowns FROM hands"
        " WHERE guild_id = ? AND number = ?",
        *(guild_id, number),
    )
    if not row:
        raise Refusal("hands-unknown", number=str(number))
    hand_id, game, status, ended_at, setup, story, showdowns = row
    if ended_at is None:
        raise Refusal("hands-still-playing", number=str(number))
    seats = session.run(
        "SELECT kind = 'member' AND owner_id = ?, iif(kind = 'member', name, NULL), brought, took, username"
        " FROM hand_seats CROSS JOIN accounts ON id = account_id WHERE hand_id = ? ORDER BY seat",
        user_id,
        hand_id,
    )
    own_seat = next((seat for seat, (is_asker, *_) in enumerate(seats) if is_asker), None)
    return PastHand(
        number,
        game,
        datetime.fromtimestamp(ended_at, UTC),
        status == "void",
        *codec.load_stake_and_ante(setup),
        [Sitter(*seat) for _, *seat in seats],
        hand_history.events_for(own_seat, story or "[]", GAMES[game]),
        list(map(Ruling._make, codec.load_rulings(showdowns or "[]", GAMES[game]))),
        hand_id,
        own_seat is not None,
    )


def add_hand(tx: Session, hand_id: int) -> None:
    """Count a hand that has just been paid out."""
    is_better = "best_merit IS NULL OR excluded.best_merit > best_merit"
    tx.run(
        "INSERT INTO records SELECT account_id, game, 1, won, took - brought, pots, merit, shown"
        " FROM hand_seats JOIN hands ON id = hand_id WHERE hand_id = ? ON CONFLICT DO UPDATE SET"
        " played = played + 1, won = won + excluded.won, net = net + excluded.net,"
        " biggest_pot = max(biggest_pot, excluded.biggest_pot),"
        f" best_merit = iif({is_better}, excluded.best_merit, best_merit),"
        f" best_hand = iif({is_better}, excluded.best_hand, best_hand)",
        hand_id,
    )
    tx.run(
        "UPDATE accounts SET winnings = coalesce(winnings, 0) + took - brought"
        " FROM hand_seats WHERE hand_id = ? AND id = account_id",
        hand_id,
    )


def note_shown(tx: Session, hand_id: int, seat: int, holding: Holding) -> None:
    """Count the cards that a winner by folds chose to show, after the hand was settled."""
    shown = hand_history.stored_form(holding)
    row = tx.one(
        "UPDATE hand_seats SET merit = ?1, shown = ?2"
        " WHERE hand_id = ?3 AND seat = ?4 AND (merit IS NULL OR merit < ?1) RETURNING account_id",
        *(holding.rank, shown, hand_id, seat),
    )
    if row:
        tx.run(
            "UPDATE records SET best_merit = ?1, best_hand = ?2"
            " WHERE account_id = ?3 AND (best_merit IS NULL OR best_merit < ?1) AND game = ("
            "  SELECT game FROM hands LEFT JOIN guilds ON guilds.id = guild_id"
            "  WHERE hands.id = ?4 AND hands.id > coalesce(last_old_hand, 0))",
            *(holding.rank, shown, row[0], hand_id),
        )


def _shown(shown: str | None, game: str) -> ShownHand | None:
    return ShownHand(*codec.load_shown_hand(shown, GAMES[game])) if shown else None


def _export(session: Session, account: Account) -> Data:
    return {
        "records": [
            record._asdict()
            | {"best_hand": record.best_hand and [card.code for card in record.best_hand.cards]}
            for record in of_account(session, account.id)
        ]
    }


DATA = AccountData(
    ("records",),
    _export,
    lambda tx, account, now: tx.run("DELETE FROM records WHERE account_id = ?", account.id),
    deleting("records", "account_id, game", "account_id IN (SELECT id FROM accounts WHERE guild_id = ?1)"),
)
