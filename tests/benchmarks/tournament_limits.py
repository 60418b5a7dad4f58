"""A whole tournament of 60 on the stand-in, with Discord's rate limits enforced and waiting skipped.

python -m tests.benchmarks.tournament_limits
"""

import asyncio
from bisect import bisect_left
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.support.stand_in.harness import Harness
from tests.support.stand_in.launch import discord_at
from tests.support.stand_in.server import StandIn
from tests.support.stand_in.skipping import time_skips
from tests.support.stand_in.tournament_crowd import Crowd

ENTRANTS = 60


async def main(folder):
    with time_skips():
        async with StandIn() as discord:
            with discord_at(discord.port), patch("discord.utils.utcnow", discord.backend.clock.now):
                harness = Harness(discord, folder / "seotda.db")
                await harness.start()
                crowd = Crowd(harness, ENTRANTS, all_in=0.2)
                await crowd.play(seconds=3 * 3600)
                await harness.stop()
    assert crowd.has_ended, "the tournament did not end"
    times, gaps = [request.at for request in harness.global_requests()], crowd.seconds_between_edits()
    busiest = max(bisect_left(times, at + 1) - number for number, at in enumerate(times))
    print(f"{ENTRANTS} entrants, {(times[-1] - times[0]) / 60:.0f} minutes, {len(crowd.clicks):,} clicks")
    print(
        f"{len(discord.rest.requests):,} requests, {len(discord.rest.rate_limited)} refused for a rate limit"
    )
    print(f"{len(times):,} counted against the global limit, and at most {busiest} in any second")
    print(f"{len(gaps) + 1} edits of the standings, at least {min(gaps):.2f} s apart")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        asyncio.run(main(Path(name)))
