"""Everything that is stored about members."""

from bot.store import (
    admin_log,
    bans,
    calls,
    daily_scores,
    daily_tries,
    discord_ids,
    first_times,
    last_use,
    member_settings,
    solo_saves,
)
from bot.store.economy import accounts, chip_history, leaderboard, sources, tombstones
from bot.store.member_data import AccountData, UserData
from bot.store.play import albums, hands, records, reviewable, tables
from bot.store.tournaments import entries, saved

# In the order of a purge, each step of which leaves the books balanced. What needs to know whose an account
# is comes before `accounts`, and what points to an account comes before `chip_history`, which deletes them.
EVERYTHING: list[AccountData | UserData] = [
    saved.DATA,
    tables.DATA,
    entries.DATA,
    member_settings.DATA,
    first_times.DATA,
    accounts.DATA,
    leaderboard.DATA,
    records.DATA,
    sources.DATA,
    admin_log.DATA,
    bans.DATA,
    calls.DATA,
    albums.DATA,
    reviewable.DATA,
    hands.DATA,
    chip_history.DATA,
    tombstones.DATA,
    discord_ids.DATA,
    solo_saves.DATA,
    daily_scores.DATA,
    daily_tries.DATA,
    last_use.DATA,
]
OF_ACCOUNTS = [each for each in EVERYTHING if isinstance(each, AccountData)]
OF_USERS = [each for each in EVERYTHING if isinstance(each, UserData)]
