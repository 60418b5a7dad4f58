"""The leaderboards of this season, and those kept from earlier ones. Equals share a place."""

from enum import StrEnum
from typing import NamedTuple

from bot.store.db.connection import Session
from bot.store.economy.accounts import Account
from bot.store.member_data import AccountData, Data, deleting

KEPT_MEMBERS = 10_000
"""The most that a season's final standings list. Every server's writes wait while they are stored."""


class Ranking(StrEnum):
    CHIPS = "chips"
    """Balance and chips in play together."""
    WINNINGS = "winnings"
    """The net gain from the season's hands. It lists only those who have played one."""


class Standing(NamedTuple):
    place: int
    user_id: int | None
    """None if they have been erased since the season ended."""
    name: str | None
    username: str
    chips: int


_COLUMN = {Ranking.CHIPS: "worth", Ranking.WINNINGS: "winnings"}
# Each condition is that of a partial index, so a page or a place is read from the index.
_LISTED = {
    Ranking.CHIPS: "guild_id = ? AND kind = 'member' AND ranked AND NOT banned",
    Ranking.WINNINGS: "guild_id = ? AND kind = 'member' AND ranked AND NOT banned AND winnings IS NOT NULL",
}
_INDEX = {Ranking.CHIPS: "leaderboard", Ranking.WINNINGS: "leaderboard_by_winnings"}
_FINAL = """
    SELECT place, iif(kind = 'member', owner_id, NULL), iif(kind = 'member', name, NULL), username, chips
    FROM season_standings AS final CROSS JOIN accounts ON id = account_id
    WHERE final.guild_id = ? AND season = ? AND ranking = ?
"""


# This season


def leaders(session: Session, guild_id: int, by: Ranking, skip: int, count: int) -> list[Standing]:
    rows = session.run(
        f"SELECT owner_id, name, username, {_COLUMN[by]} FROM accounts INDEXED BY {_INDEX[by]}"
        f" WHERE {_LISTED[by]} ORDER BY {_COLUMN[by]} DESC, id LIMIT ? OFFSET ?",
        *(guild_id, count, skip),
    )
    standings: list[Standing] = []
    for place, (user_id, name, username, chips) in enumerate(rows, skip + 1):
        if standings and standings[-1].chips == chips:
            place = standings[-1].place
        elif skip and not standings:
            place = _place_of(session, guild_id, by, chips)  # It may be level with the page before.
        standings.append(Standing(place, user_id, name, username, chips))
    return standings


def standing_of(session: Session, guild_id: int, by: Ranking, user_id: int) -> Standing | None:
    """None for someone who is not on that leaderboard."""
    row = session.one(
        f"SELECT name, username, {_COLUMN[by]} FROM accounts WHERE {_LISTED[by]} AND owner_id = ?",
        *(guild_id, user_id),
    )
    if not row:
        return None
    name, username, chips = row
    return Standing(_place_of(session, guild_id, by, chips), user_id, name, username, chips)


def _place_of(session: Session, guild_id: int, by: Ranking, chips: int) -> int:
    (ahead,) = session.one(
        f"SELECT count(*) FROM accounts INDEXED BY {_INDEX[by]} WHERE {_LISTED[by]} AND {_COLUMN[by]} > ?",
        *(guild_id, chips),
    )
    return int(ahead) + 1


# Members whom an admin has taken off


def set_ranked(tx: Session, guild_id: int, user_id: int, ranked: bool) -> None:
    tx.run(
        "UPDATE accounts SET ranked = ? WHERE guild_id = ? AND kind = 'member' AND owner_id = ?",
        *(ranked, guild_id, user_id),
    )


def unranked(session: Session, guild_id: int, skip: int, count: int) -> list[Standing]:
    """Richest first. Their place is 0."""
    rows = session.run(
        "SELECT 0, owner_id, name, username, worth FROM accounts"
        " WHERE guild_id = ? AND kind = 'member' AND NOT ranked ORDER BY worth DESC, id LIMIT ? OFFSET ?",
        *(guild_id, count, skip),
    )
    return list(map(Standing._make, rows))


# Seasons that have ended


def keep_final(tx: Session, guild_id: int, season: int) -> None:
    for by in Ranking:
        tx.run(
            "INSERT INTO season_standings (guild_id, season, ranking, place, account_id, chips)"
            " SELECT guild_id, ?, ?, rank() OVER (ORDER BY chips DESC), id, chips FROM ("
            f"  SELECT guild_id, id, {_COLUMN[by]} AS chips FROM accounts INDEXED BY {_INDEX[by]}"
            f"  WHERE {_LISTED[by]} ORDER BY chips DESC, id LIMIT ?)",
            *(season, by, guild_id, KEPT_MEMBERS),
        )


def final_leaders(
    session: Session, guild_id: int, season: int, by: Ranking, skip: int, count: int
) -> list[Standing]:
    rows = session.run(
        f"{_FINAL} ORDER BY place, account_id LIMIT ? OFFSET ?", guild_id, season, by, count, skip
    )
    return list(map(Standing._make, rows))


def final_standing_of(
    session: Session, guild_id: int, season: int, by: Ranking, account_id: int
) -> Standing | None:
    query = _FINAL.replace("AS final", "AS final INDEXED BY standings_by_account")
    row = session.one(f"{query} AND account_id = ?", guild_id, season, by, account_id)
    return Standing._make(row) if row else None


def podium(session: Session, guild_id: int, season: int) -> list[Standing]:
    """All who ended the season in the first three places by chips."""
    rows = session.run(f"{_FINAL} AND place <= 3 ORDER BY place, account_id", guild_id, season, Ranking.CHIPS)
    return list(map(Standing._make, rows))


def _export(session: Session, account: Account) -> Data:
    ranked, winnings = session.one(
        "SELECT ranked AND NOT banned, winnings FROM accounts WHERE id = ?", account.id
    )
    rows = session.run(
        "SELECT season, ranking, place, chips FROM season_standings WHERE account_id = ? ORDER BY 1, 2",
        account.id,
    )
    past = [dict(zip(("season", "ranked_by", "place", "chips"), row, strict=True)) for row in rows]
    return {"on_leaderboard": bool(ranked), "winnings_this_season": winnings, "past_seasons": past}


_purge = deleting("season_standings", "guild_id, season, ranking, place, account_id")
DATA = AccountData(("season_standings",), _export, None, _purge)
