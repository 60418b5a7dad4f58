"""Where a member's chips came from: running totals for each pair of members, and their tournaments.

In a hand, what each loser lost goes to those who gained, in proportion to their gains. With one winner, that
is exactly who paid whom. The totals are kept as hands end, so reading them does not go through any hands.
"""

from datetime import UTC, datetime
from typing import NamedTuple

from bot.store import member_data
from bot.store.db.connection import Session
from bot.store.economy.accounts import Account
from bot.store.member_data import AccountData, Data, deleting

MOST_GAINS, MOST_LOSSES = 10, 5

_ADDING = """
    ON CONFLICT DO UPDATE SET won = won + excluded.won, hands = hands + excluded.hands,
        given = given + excluded.given, gifts = gifts + excluded.gifts
"""
_OWN = "FROM chip_sources WHERE guild_id = ?1 AND account_id = ?2"
_FINISHED = "FROM tournament_entries WHERE account_id = ? AND prize IS NOT NULL"
_TOURNAMENT_NET = "prize + server_prize - fee"


class FromMember(NamedTuple):
    chips: int
    """Less what went the other way."""
    is_gift: bool
    times: int
    """The gifts, or the hands in which one gained and the other lost."""
    account_id: int
    name: str | None
    """None for all former players together."""
    username: str


class FromTournament(NamedTuple):
    chips: int
    """The prizes less the fee."""
    id: int
    ended_at: datetime
    place: int
    entrants: int


Source = FromMember | FromTournament


class Sources(NamedTuple):
    gains: list[Source]
    """The largest, in order, as are the losses."""
    losses: list[Source]
    hands: int
    gifts: int
    tournaments: int
    other: int
    """Starting chips, claims, refills, admins' corrections and new seasons."""


def add_hand(tx: Session, guild_id: int, hand_id: int) -> None:
    """Count a hand that has just been paid out."""
    nets = tx.run("SELECT account_id, took - brought FROM hand_seats WHERE hand_id = ?", hand_id)
    moved = sum(net for _, net in nets if net > 0)
    tx.many(
        f"INSERT INTO chip_sources VALUES (?, ?, ?, ?, 1, 0, 0) {_ADDING}",
        [
            (guild_id, own, other, net * abs(other_net) / moved)
            for own, net in nets
            for other, other_net in nets
            if net * other_net < 0
        ],
    )


def add_gift(tx: Session, guild_id: int, giver_account: int, receiver_account: int, chips: int) -> None:
    tx.many(
        f"INSERT INTO chip_sources VALUES (?, ?, ?, 0, 0, ?, 1) {_ADDING}",
        [
            (guild_id, receiver_account, giver_account, chips),
            (guild_id, giver_account, receiver_account, -chips),
        ],
    )


def of_account(session: Session, account: Account) -> Sources:
    won, gifts, worth = session.one(
        f"SELECT total(won), coalesce(sum(given), 0), (SELECT worth FROM accounts WHERE id = ?2) {_OWN}",
        *(account.guild_id, account.id),
    )
    (tournaments,) = session.one(f"SELECT coalesce(sum({_TOURNAMENT_NET}), 0) {_FINISHED}", account.id)
    hands = round(won)
    gains, losses = _largest(session, account, 1, MOST_GAINS), _largest(session, account, -1, MOST_LOSSES)
    return Sources(gains, losses, hands, gifts, tournaments, worth - hands - gifts - tournaments)


def _largest(session: Session, account: Account, sign: int, count: int) -> list[Source]:
    """Gains if `sign` is 1, and losses if it is -1."""
    order = "max(won, given) DESC" if sign > 0 else "min(won, given)"
    pairs = session.run(
        "SELECT won, hands, given, gifts, other_id, name, coalesce(username, '')"
        f" FROM (SELECT * {_OWN} ORDER BY {order} LIMIT ?3) LEFT JOIN accounts ON id = other_id",
        *(account.guild_id, account.id, count),
    )
    entries = session.run(
        "SELECT net, id, ended_at, place,"
        " (SELECT count(*) FROM tournament_entries WHERE tournament_id = held.id)"
        f" FROM (SELECT {_TOURNAMENT_NET} AS net, tournament_id, place {_FINISHED}"
        "  ORDER BY net * ? DESC LIMIT ?)"
        " JOIN tournaments AS held ON id = tournament_id",
        *(account.id, sign, count),
    )
    found: list[Source] = []
    for won, hands, given, gifts, *who in pairs:
        found += [FromMember(round(won), False, hands, *who), FromMember(given, True, gifts, *who)]
    for net, number, ended_at, place, entrants in entries:
        found.append(FromTournament(net, number, datetime.fromtimestamp(ended_at, UTC), place, entrants))
    return sorted((each for each in found if each.chips * sign > 0), key=lambda each: -abs(each.chips))[
        :count
    ]


def _export(session: Session, account: Account) -> Data:
    query = (
        "SELECT other_id, name, round(won, 2), hands, given, gifts FROM chip_sources"
        " LEFT JOIN accounts ON id = other_id WHERE account_id = ?1 AND other_id < ?2"
        " AND chip_sources.guild_id = (SELECT guild_id FROM accounts WHERE id = ?1)"
        " ORDER BY other_id DESC LIMIT ?3"
    )
    names = "name", "net_from_hands", "hands", "net_from_gifts", "gifts"
    batches = member_data.newest_first(session, query, account)
    return {
        "totals_by_member": ([dict(zip(names, row[1:], strict=True)) for row in rows] for rows in batches)
    }


def _erase(tx: Session, account: Account, now: float) -> None:
    """In everyone else's totals they are merged with the other former players, so no line is theirs alone."""
    key = account.guild_id, account.id
    tx.run(
        f"INSERT INTO chip_sources SELECT guild_id, other_id, 0, -won, hands, -given, gifts {_OWN}"
        f" AND other_id {_ADDING}",
        *key,
    )
    tx.run(
        "DELETE FROM chip_sources WHERE guild_id = ?1 AND other_id = ?2"
        f" AND account_id IN (SELECT other_id {_OWN})",
        *key,
    )
    tx.run(f"DELETE {_OWN}", *key)


DATA = AccountData(
    ("chip_sources",), _export, _erase, deleting("chip_sources", "guild_id, account_id, other_id")
)
