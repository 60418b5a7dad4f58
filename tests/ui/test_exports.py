"""`/privacy export` against Discord's upload limit, and with several members asking at once."""

import asyncio
import gzip
import json

from bot.store.db.connection import Session
from cogs import privacy
from tests.support.stand_in.people import text_of, until


def download(harness, message):
    (attachment,) = message.attachments
    return attachment["filename"], harness.discord.backend.cdn.get(attachment["url"])


def exports_of(member):
    return [message for message in member.private_messages if message.attachments]


async def test_an_export_past_the_upload_limit_comes_in_parts_that_each_open_alone(harness):
    mina = harness.discord.channel().member("mina")
    await harness.slash(mina, "chips daily")
    (account, server), amounts = harness.sql("SELECT id FROM accounts ORDER BY kind"), range(1, 1001)
    await harness.bot.registry.services.db.write(
        Session.many,
        "INSERT INTO ledger (key, source, target, amount, reason, at) VALUES (?1, ?2, ?3, ?1, 'grant', 0)",
        [(amount, *server, *account) for amount in amounts],
    )
    harness.discord.rest.upload_limit = 3_000
    mina.slash("privacy export")
    await until(lambda: "the last" in text_of(mina.private_messages[-1]))

    names, files = zip(*[download(harness, message) for message in exports_of(mina)], strict=True)
    assert names[:2] == ("seotda-data-1.json.gz", "seotda-data-2.json.gz")
    parts = [json.loads(gzip.decompress(file)) for file in files]
    assert {part["user_id"] for part in parts} == {str(mina.id)}
    movements = [each for part in parts for each in part["servers"][0].get("movements", [])]
    assert [each["change"] for each in movements] == [*reversed(amounts), 2_000, 10_000]
    assert (movements[0]["balance"], movements[-1]["balance"]) == (12_000 + sum(amounts), 10_000)


async def test_exports_go_one_at_a_time_and_each_member_waits_only_once(harness):
    channel = harness.discord.channel()
    mina, boris = channel.member("mina"), channel.member("boris")
    harness.fault("POST", "/interactions/*", delay=1)
    mina.slash("privacy export")
    await asyncio.sleep(0.2)
    boris.slash("privacy export")
    await asyncio.sleep(0.2)
    assert "still preparing" in text_of((await harness.slash(boris, "privacy export")).message)
    assert "You claimed" in text_of((await harness.slash(boris, "chips daily")).message)
    assert exports_of(boris) == []

    (export,) = await until(lambda: exports_of(boris))
    name, content = download(harness, export)
    assert (name, json.loads(content)["user_id"]) == ("seotda-data.json", str(boris.id))
    assert len(exports_of(mina)) == 1


async def test_an_export_that_waits_too_long_is_told_so(harness, monkeypatch):
    monkeypatch.setattr(privacy, "QUEUE_SECONDS", 0.3)
    channel = harness.discord.channel()
    mina, boris = channel.member("mina"), channel.member("boris")
    harness.fault("POST", "/interactions/*", delay=1)
    mina.slash("privacy export")
    await asyncio.sleep(0.2)
    assert "Too many exports" in text_of((await harness.slash(boris, "privacy export")).message)
    await until(lambda: exports_of(mina))
    boris.slash("privacy export")
    assert await until(lambda: exports_of(boris))
