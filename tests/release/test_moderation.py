"""`/admin inspect` and `/admin log` cover what each release stored."""

import pytest

from bot.store import admin_log
from bot.store.db.connection import Session
from bot.store.db.database import Database
from bot.store.economy import accounts, sources
from bot.ui.core.texts import LANGUAGES, Texts
from bot.ui.pages.moderation import log_message, sources_message
from bot.ui.pages.paging import Page
from tests.release.released import RELEASES, copy_database
from tests.support import request_check

MEMBERS = """
    SELECT guild_id, owner_id,
        (SELECT total(took - brought) FROM hand_seats WHERE account_id = accounts.id),
        (SELECT total(iif(target = accounts.id, amount, -amount)) FROM ledger
            WHERE reason = 'gift' AND accounts.id IN (source, target))
    FROM accounts WHERE kind = 'member'
"""
ORDERED = """
    SELECT reason, amount FROM ledger JOIN accounts ON accounts.id = admin
    WHERE guild_id = ? AND reason != 'season' ORDER BY ledger.id DESC
"""


async def problems_of(message):
    return request_check.problems("POST", "/channels/1/messages", (await message.to_send()).fields)


@pytest.mark.parametrize("version", RELEASES)
async def test_old_hands_and_gifts_are_in_the_totals_and_old_grants_and_seasons_in_the_log(tmp_path, version):
    copy_database(tmp_path / "seotda.db", version)
    db, gains, logged = await Database.open(tmp_path / "seotda.db"), 0, 0
    try:
        for guild_id, user_id, hands, gifts in await db.read(Session.run, MEMBERS):
            account = (await db.read(accounts.find, guild_id, user_id))[user_id]
            found = await db.read(sources.of_account, account)
            assert (found.hands, found.gifts) == (hands, gifts)
            gains += len(found.gains)
            for language in LANGUAGES:
                assert (
                    await problems_of(sources_message(found, "name", account.worth, False, Texts(language)))
                    == []
                )
        for guild_id, season in await db.read(Session.run, "SELECT id, season FROM guilds"):
            log = await db.read(admin_log.entries, guild_id, 0, 100)
            corrections = [(each.action, each.details["chips"]) for each in log if each.action != "season"]
            assert corrections == await db.read(Session.run, ORDERED, guild_id)
            assert [each.details["season"] for each in log if each.action == "season"] == [
                *range(season, 1, -1)
            ]
            logged += len(log)
            assert await problems_of(log_message(log, Page(0), Texts("ru"))) == []
    finally:
        await db.close()
    assert gains and logged
