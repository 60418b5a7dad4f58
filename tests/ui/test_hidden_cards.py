"""A panel reaches only its owner, whatever answered the click whose token sent it, and however that failed.

The danger is that the first follow-up to a "thinking" reply is an edit of that reply, and is as public as it.
"""

from asyncio import sleep
from unittest.mock import patch

import pytest

from bot.ui.core.reply import Reply
from tests.support.stand_in.harness import done
from tests.support.stand_in.people import buttons_of, text_of

DEFERRALS = 5, 6
HANDS = "3G 8G", "4A 6A"


def on_answers(**fault):
    return {"method": "POST", "path": "/interactions/*", **fault}


LOST = on_answers(reset=True, carried_out=True)
# The bot then defers, which for a command is a "thinking" reply.
ONLY_DEFERRALS = on_answers(
    reset=True, times=None, only=lambda request: request.body["type"] not in DEFERRALS
)
NO_FOLLOW_UPS = {"method": "*", "path": "/webhooks/*", "status": 400, "times": None}
FAILURES = {
    "none": [],
    "the answer is lost": [LOST],
    "the answer hangs": [on_answers(delay=3600, carried_out=True)],
    "it has expired": [on_answers(status=404, code=10062, times=None)],
    "it is deferred": [ONLY_DEFERRALS],
    "its deferral is lost": [ONLY_DEFERRALS, LOST],
    "its deferral is never completed": [ONLY_DEFERRALS, NO_FOLLOW_UPS],
}
LAST_INTERACTIONS = {
    "a public command": lambda member: member.slash("table show"),
    "a private command": lambda member: member.slash("table rules"),
    "a click that edits": lambda member: member.press("Join"),
    "a click with a private answer": lambda member: member.press("House rules"),
}


@pytest.fixture
def cards_seen(harness):
    """The owner of each panel and who could see it, even if it was later edited or deleted."""
    seen = []

    def watch(request):
        for message in harness.discord.messages():
            for owner, hand in ("mina", "38 gwangttaeng"), ("boris", "Seryuk"):
                if f"Your hand, {hand}" in text_of(message) and "Back to the table" not in message.content:
                    seen.append((owner, harness.discord.viewers(message)))

    harness.discord.watchers.append(watch)
    return seen


async def deal_after(harness, interact, failure):
    """At a new table, Boris's last interaction meets with the failure, and then Mina deals."""
    mina, boris = await harness.seat("mina", "boris")
    lobby = mina.channel.live
    deal = buttons_of(lobby)["Deal"]
    for fault in FAILURES[failure]:
        harness.fault(**fault)
    interaction = interact(boris)
    await sleep(12)
    harness.discord.unanswered.pop(interaction.record.id, None)
    harness.heal()
    harness.rng.stack(*HANDS)
    await done(mina.click(lobby, deal))
    await sleep(3)
    assert "your turn" in mina.channel.text


@pytest.mark.parametrize("failure", FAILURES)
async def test_a_panel_is_seen_by_its_owner_alone(harness, cards_seen, failure):
    for interact in LAST_INTERACTIONS.values():
        await deal_after(harness, interact, failure)
    assert {owner for owner, _ in cards_seen} == {"mina", "boris"}
    assert [(owner, viewers) for owner, viewers in cards_seen if viewers != {owner}] == []


async def test_no_panel_goes_to_a_thinking_reply_that_is_still_open(harness, cards_seen):
    mina, boris = await harness.seat("mina", "boris")
    harness.fault(**ONLY_DEFERRALS)
    harness.fault("PATCH", "/webhooks/*", delay=5)
    command = await harness.slash(boris, "table rules")
    harness.heal()
    await harness.deal(mina, *HANDS)
    assert command.record.loading
    assert ("boris", {"boris"}) in cards_seen, "it went with the token of his Join"
    assert all(viewers == {owner} for owner, viewers in cards_seen)


async def test_a_bot_that_thought_in_public_and_trusted_any_token_would_be_caught(harness, cards_seen):
    async def defer_carelessly(reply):
        await reply.interaction.response.defer()
        reply._answered(None)

    with patch.object(Reply, "_try_to_defer", defer_carelessly):
        await deal_after(harness, LAST_INTERACTIONS["a private command"], "its deferral is never completed")
    assert any(owner == "boris" and "mina" in viewers for owner, viewers in cards_seen)


async def test_a_panels_button_on_a_public_message_is_refused(harness):
    mina, boris = await harness.seat_and_deal("mina", "boris", cards=3)
    pick = next(iter(buttons_of(boris.private_messages[-1]).values()))
    await done(boris.click(mina.channel.live, pick))
    assert harness.moves() == [] and "Your hand" not in mina.channel.text
