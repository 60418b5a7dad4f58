"""Nothing about a member can be stored without saying how it is exported, erased and purged."""

import sqlite3
from contextlib import closing

import pytest

from bot.store.db import schema
from bot.store.privacy import catalog

NOTHING_ABOUT_MEMBERS = {
    "album_backlog",  # One hand's id.
    "channel_setups",  # A channel's last house rules.
    "guilds",  # A server's settings.
    "nights",  # A server's weekly tournaments.
    "registered_commands",
}
DECLARED = [name for data in catalog.EVERYTHING for name in data.sql_tables]
WORDS_FOR_A_MEMBER = {"account", "admin", "entrant", "host", "member", "organiser", "owner", "player", "user"}


@pytest.fixture
def sqlite(tmp_path):
    schema.prepare(tmp_path / "seotda.db")
    with closing(sqlite3.connect(tmp_path / "seotda.db")) as connection:
        yield connection


def sql_tables(sqlite):
    rows = sqlite.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    return [name for (name,) in rows]


def points_to_members(sqlite, table):
    columns = [name for (name,) in sqlite.execute("SELECT name FROM pragma_table_info(?)", (table,))]
    parents = [name for (name,) in sqlite.execute('SELECT "table" FROM pragma_foreign_key_list(?)', (table,))]
    return "accounts" in parents or any(
        name.removesuffix("_id").split("_")[-1] in WORDS_FOR_A_MEMBER for name in columns
    )


def undeclared(sqlite, exempt=NOTHING_ABOUT_MEMBERS):
    """Being listed as exempt does not help a table that has a member's or an account's id."""
    others = [table for table in sql_tables(sqlite) if table not in DECLARED]
    return [table for table in others if table not in exempt or points_to_members(sqlite, table)]


def test_every_sql_table_is_declared_or_holds_nothing_about_members(sqlite):
    assert undeclared(sqlite) == [], "give its module a DATA, and list that in bot.store.privacy.catalog"


def test_each_sql_table_is_named_once_and_none_that_has_gone(sqlite):
    assert sorted([*DECLARED, *NOTHING_ABOUT_MEMBERS]) == sorted(sql_tables(sqlite))


def test_a_new_table_is_noticed_until_it_is_listed(sqlite):
    sqlite.execute("CREATE TABLE themes (guild_id INTEGER, colour TEXT)")
    assert undeclared(sqlite) == ["themes"]
    assert undeclared(sqlite, NOTHING_ABOUT_MEMBERS | {"themes"}) == []


@pytest.mark.parametrize(
    "column", ["user_id", "member_id", "account_id", "last_host_id", "winner INTEGER REFERENCES accounts"]
)
def test_a_table_with_a_members_id_is_noticed_even_if_it_is_listed_as_holding_none(sqlite, column):
    sqlite.execute(f"CREATE TABLE badges (guild_id INTEGER, {column})")
    assert undeclared(sqlite, NOTHING_ABOUT_MEMBERS | {"badges"}) == ["badges"]
