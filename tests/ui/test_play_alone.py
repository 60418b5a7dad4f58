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


async def test_a_whole_course_makes_no_global_request_and_ends_at_the_ladder(harness):
    mina = harness.discord.channel().member("mina")
    await asyncio.sleep(5)
    before = len(harness.global_requests())
    await harness.slash(mina, "learn", game="seka")
    lessons = "Next Next Reveal Next, Next Next Fold Next, Next Next Fold Next, Next Reveal Next"
    for start in f"{lessons}, Next Raise Next, Next Next Svara Play, Fold Next Play".replace(",", "").split():
        (screen,) = mina.private_messages
        text = text_of(screen)
        await harness.press(mina, next(each for each in buttons_of(screen) if each.startswith(start)), screen)
        await until(lambda before=text: text_of(mina.private_messages[0]) != before)
    (screen,) = mina.private_messages
    assert "Seka ladder" in text_of(screen) and len(harness.global_requests()) == before
