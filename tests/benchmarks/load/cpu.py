"""Processor time for a hand, beside a bare discord.py bot that sends the same requests."""

import asyncio
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.load.rig import AT_ONCE, Rig, cpu_seconds, open_rig
from tests.support.stand_in.process import BotProcess
from tests.support.stand_in.server import StandIn

TARGET = 2
_PAUSE = 0.4
"""Seconds after each click, so that no update is merged with the next, as none would be at a human pace."""
_WARM_UP_CLICKS = 80
_ANSWERS = {4: "reply", 5: "defer", 6: "defer", 7: "edit"}


class Recorder:
    """One table's script: for each click, who made it and the requests that followed, in order."""

    def __init__(self, party):
        self._party, self._records = party, {}
        self.steps, self.fell_back = [], False
        party.watchers.append(self._hear)

    def _hear(self, request, record):
        party, body = self._party, request.body or {}
        if record and record.id not in self._records:
            self._records[record.id] = len(self.steps)
            member = next(n for n, member in enumerate(party.members) if member.id == record.user_id)
            self.steps.append({"member": member, "requests": []})
        sent = {"method": request.method, "body": body.get("data", body), "sizes": request.upload_sizes}
        *_, second_last, last = request.path.split("/")
        if record is None and int(request.path.split("/")[2]) == party.channel.id:
            self.fell_back = True
        elif record is None:
            sent |= {"way": "dm", "member": party.dm_channel_ids.index(int(second_last))}
        elif last == "callback":
            sent |= {"way": _ANSWERS[body["type"]]}
        else:
            number = record.followup_ids.index(int(last)) if last.isdigit() else None
            sent |= {"way": "follow-up", "step": self._records[record.id], "number": number}
        self.steps[-1]["requests"].append(sent)


async def measure(players=4, dms=False, clicks=120):
    """That many `clicks` are timed at each table."""
    async with open_rig() as rig:
        parties = rig.add_regulars(AT_ONCE, players, dms)
        recorders = [Recorder(party) for party in parties]
        await asyncio.gather(*(party.open() for party in parties))
        await asyncio.gather(*(_play(party, _WARM_UP_CLICKS) for party in parties))
        starts, hands, before = [len(each.steps) for each in recorders], rig.hands, cpu_seconds(rig.bot)
        await asyncio.gather(*(_play(party, clicks) for party in parties))
        ours, played = cpu_seconds(rig.bot) - before, rig.hands - hands
    assert not any(each.fell_back for each in recorders), "this machine is too busy: follow-ups timed out"
    scripts = [each.steps for each in recorders]

    steps = [step for script, start in zip(scripts, starts, strict=True) for step in script[start:]]
    requests = [request for step in steps for request in step["requests"]]
    pictures = sum(len(request["sizes"]) for request in requests)
    print(
        f"a hand of {players} with DMs {'on' if dms else 'off'}: {len(steps) / played:.1f} clicks,"
        f" {len(requests) / played:.1f} requests, {pictures / played:.1f} pictures"
    )
    bare = await _replay(scripts, starts, players)
    print(f"CPU for a hand: ours {1000 * ours / played:.1f} ms, bare {1000 * bare / played:.1f} ms")
    print(f"ours to bare: {ours / bare:.2f} (target {TARGET})")
    return ours / bare <= TARGET


async def _play(party, clicks):
    await asyncio.sleep(party.rng.uniform(0, _PAUSE))
    for _ in range(clicks):
        await party.click()
        await asyncio.sleep(_PAUSE)


async def _replay(scripts, starts, players):
    """The bare bot's processor time for the steps from `starts` on."""
    async with StandIn(rate_limits=False) as discord:
        parties = Rig(discord).add_parties(len(scripts), players)
        tables = list(zip(parties, scripts, starts, strict=True))
        with TemporaryDirectory() as folder:
            by_channel = {
                party.channel.id: {"steps": script, "dms": party.dm_channel_ids}
                for party, script, _ in tables
            }
            await asyncio.to_thread(Path(folder, "scripts.json").write_text, json.dumps(by_channel))
            async with BotProcess(discord, Path(folder), module="tests.benchmarks.load.bare_bot") as bot:
                await bot.ready()
                await asyncio.gather(*(_click_through(party, script[:at]) for party, script, at in tables))
                before = cpu_seconds(bot)
                await asyncio.gather(*(_click_through(party, script[at:]) for party, script, at in tables))
                assert " ERROR " not in bot.output, bot.output
                return cpu_seconds(bot) - before


async def _click_through(party, steps):
    heard = []
    party.watchers = [lambda request, _: heard.append(request.method)]
    await asyncio.sleep(party.rng.uniform(0, _PAUSE))
    for step in steps:
        heard.clear()
        member, methods = party.members[step["member"]], [each["method"] for each in step["requests"]]
        if live := party.channel.live:
            member.click(live, "move")
        else:
            member.slash("seotda")
        await party.until(lambda methods=methods: heard == methods)
        await asyncio.sleep(_PAUSE)
