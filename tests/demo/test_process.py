import signal
import socket
import sys
import time
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.demo.running import PATIENCE, address_of, demo_process


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
def test_it_serves_on_loopback_ignores_the_hosts_settings_and_stops_leaving_nothing(tmp_path, stop):
    (tmp_path / ".env").write_text("SEOTDA_SHARD_COUNT=many\n")
    with demo_process(tmp_path, "--no-browser", SEOTDA_DATABASE="real.db") as demo:
        address = address_of(demo)
        assert address.startswith("http://127.0.0.1:")
        with build_opener(ProxyHandler({})).open(address, timeout=PATIENCE) as page:
            assert b"/demo.js" in page.read()
        assert list(tmp_path.glob("temp/*/demo.db"))

        demo.send_signal(stop)
        farewell, errors = demo.communicate(timeout=PATIENCE)

    assert (demo.returncode, errors) == (0, "")
    assert "stopped" in farewell
    assert sorted(path.name for path in tmp_path.rglob("*")) == [".env", "temp"]


def test_it_opens_a_browser_at_its_address(tmp_path):
    browser, opened = tmp_path / "browser.py", tmp_path / "opened"
    browser.write_text("import sys, pathlib; pathlib.Path('opened').write_text(sys.argv[1])")
    with demo_process(tmp_path, BROWSER=f"{sys.executable} {browser} %s") as demo:
        address, deadline = address_of(demo), time.monotonic() + PATIENCE
        while not (opened.exists() and opened.read_text()) and time.monotonic() < deadline:
            time.sleep(0.05)
    assert opened.read_text() == address


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with demo_process(tmp_path, "--no-browser", "--port", str(port)) as demo:
            printed, errors = demo.communicate(timeout=PATIENCE)

    assert (demo.returncode, printed) == (1, "")
    (line,) = errors.splitlines()
    assert f"127.0.0.1:{port}" in line and "in use" in line
    assert list((tmp_path / "temp").iterdir()) == []
