"""The real `seotda-bot demo` process."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

PATIENCE = 60
"""Seconds for any one step, which is generous for the sake of busy machines."""

ROOT = Path(__file__).parents[2]


@contextmanager
def demo_process(folder, *options, **environment):
    """Runs in `folder`, and keeps its temporary files in `folder`/temp."""
    (folder / "temp").mkdir(exist_ok=True)
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "demo", *options],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "TMPDIR": str(folder / "temp")} | environment,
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


def fetch(address):
    with build_opener(ProxyHandler({})).open(address, timeout=PATIENCE) as response:
        return response.read()


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_it_opens_a_browser_keeps_real_time_ignores_the_hosts_settings_and_leaves_nothing(tmp_path):
    browser, opened = tmp_path / "browser.py", tmp_path / "opened"
    browser.write_text("import sys, pathlib; pathlib.Path('opened').write_text(sys.argv[1])")
    (tmp_path / ".env").write_text("SEOTDA_SHARD_COUNT=many\n")

    with demo_process(tmp_path, BROWSER=f"{sys.executable} {browser} %s", SEOTDA_DATABASE="real.db") as demo:
        address = address_of(demo)
        assert address.startswith("http://127.0.0.1:")
        wait_until(lambda: opened.exists() and opened.read_text() == address)
        assert b"Simulation" in fetch(address)
        assert list(tmp_path.glob("temp/*/demo.db"))

        asked = time.time()
        wait_until(
            lambda: asked < json.loads(fetch(address.replace("#", "api/state?key=")))["now"] <= time.time()
        )

        demo.send_signal(signal.SIGTERM)
        farewell, errors = demo.communicate(timeout=PATIENCE)

    assert (demo.returncode, errors) == (0, "")
    assert "stopped" in farewell
    assert sorted(path.name for path in tmp_path.rglob("*")) == [".env", "browser.py", "opened", "temp"]


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with demo_process(tmp_path, "--no-browser", "--port", str(port)) as demo:
            printed, errors = demo.communicate(timeout=PATIENCE)

    assert (demo.returncode, printed) == (1, "")
    (line,) = errors.splitlines()
    assert f"127.0.0.1:{port}" in line and "in use" in line
    assert list((tmp_path / "temp").iterdir()) == []
