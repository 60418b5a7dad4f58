"""The real `seotda-bot demo` process, and a real browser."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import pytest

PATIENCE = 60
"""Seconds for any one step, which is generous for the sake of busy machines."""

CHROMIUM = shutil.which("chromium")

_ROOT = Path(__file__).parents[2]


def require(found, what):
    """Skip without it, except where the environment says that these tests must run."""
    if found:
        return
    if os.environ.get("SEOTDA_TEST_BROWSER") == "required":
        pytest.fail(f"{what} is missing, and SEOTDA_TEST_BROWSER=required")
    pytest.skip(f"{what} is missing")


@contextmanager
def demo_process(folder, *options, **environment):
    """Runs in `folder`, and keeps its temporary files in `folder`/temp."""
    (folder / "temp").mkdir(exist_ok=True)
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "demo", *options],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(_ROOT), "TMPDIR": str(folder / "temp")} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def address_of(process):
    """Wait for the greeting, and return the address in it."""
    notice, address, _ = (process.stdout.readline() for _ in range(3))
    assert "simulation" in notice, notice + process.communicate(timeout=PATIENCE)[1]
    return address.split()[-1]


def has_demo_extra():
    return all(map(find_spec, ["av", "linkify_it", "markdown_it", "regex"]))
