import asyncio
import gc
import logging
import sqlite3

import pytest

from bot.games import seotda
from bot.host.logs import RedactingFormatter

TOKEN = "abc.def.ghi"
log = logging.getLogger("bot.test")


@pytest.fixture
def logged(caplog):
    return lambda: "\n".join(map(RedactingFormatter(TOKEN).format, caplog.records))


def test_tokens_are_blanked(logged):
    log.warning("Bot %s at /api/v10/interactions/12/aW50ZXJ/callback and /webhooks/3/aW50ZXJ?wait=1", TOKEN)
    assert logged().endswith(
        "Bot [token] at /api/v10/interactions/12/[token]/callback and /webhooks/3/[token]?wait=1"
    )


def test_a_traceback_keeps_its_code_but_no_message_that_could_name_a_card(logged):
    (card,) = seotda.parse_cards("3G")
    try:
        try:
            raise KeyError(card.code)
        except KeyError as error:
            raise sqlite3.OperationalError("disk I/O error") from error
    except sqlite3.Error:
        log.exception("It failed")
    assert "raise KeyError(card.code)" in logged() and "OperationalError: disk I/O error" in logged()
    assert "3G" not in logged()


async def test_a_forgotten_task_does_not_show_its_error_message(logged):
    async def fail(code):
        raise KeyError(code)

    await asyncio.wait([asyncio.create_task(fail("3G"))])
    await asyncio.sleep(0)
    gc.collect(0)
    assert "never retrieved" in logged() and "KeyError" in logged() and "3G" not in logged()
