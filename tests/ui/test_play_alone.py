"""What playing alone asks of Discord."""

import asyncio

import pytest

from tests.support.stand_in.people import buttons_of, text_of, until


@pytest.mark.parametrize("slow", [False, True], ids=["answered at once", "deferred"])
async def test_a_match_makes_no_global_request_and_keeps_to_one_private_message(harness, monkeypatch, slow):
    mina = harness.discord.channel().member("mina")
    await asyncio.sleep(5)
    before = len(harness.global_requests())
    await harness.slash(mina, "play", game="seka")
    (screen,) = mina.private_messages
    if slow:
        monkeypatch.setattr("bot.ui.core.reply.DEFER_AFTER", 0)
    while "hand 3" not in text_of(screen):
        buttons = buttons_of(screen)
        label = next(each for each in ("Play Deer", "Fold", "Next hand") if each in buttons)
        await harness.press(mina, label, screen)
        await until(lambda before=buttons: buttons_of(mina.private_messages[0]) != before)
        (screen,) = mina.private_messages
    assert len(harness.global_requests()) == before
