"""A short run of the kill trial. `trial` says what it checks."""

import sys

import pytest

from tests.crashes.trial import run_trial

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")


async def test_nothing_is_lost_when_the_process_is_killed(tmp_path):
    tally = await run_trial(tmp_path, kills=3, seed=1)
    assert tally["hands restored"] > 0
    assert tally["kills with several tournament tables"] > 0
