"""The page's scripts that need no page, run by the Node.js that comes with Playwright."""

import json
import shutil
import subprocess
from dataclasses import asdict
from pathlib import Path

import playwright

from bot.demo.commands import registered_commands
from tests.demo.tab import open_demo

PAGE = Path(__file__).parents[2] / "bot/demo/page"
NODE = shutil.which("node", path=Path(playwright.__file__).parent / "driver")


def run(folder, script, given=None):
    """What the script prints, as JSON. Each text of the page is its own id."""
    page = shutil.copytree(PAGE, folder / "page")
    (page / "package.json").write_text('{"type": "module"}')
    prelude = f"""
        import {{ state }} from "./state.js";
        const given = {json.dumps(given)};
        state.setup = {{ texts: new Proxy({{}}, {{ get: (_, id) => `${{id}} {{option}}` }}) }};
        state.view = {{ members: ["7"], names: {{ 7: "Friend" }}, roles: {{}}, channels: [] }};
    """
    (page / "test.js").write_text(prelude + script)
    return json.loads(subprocess.check_output([NODE, page / "test.js"], timeout=60))


TYPED = {
    "/admin chips 20 000": {"starting": 20_000},
    "/admin chips 20\u00a0000 500": "option-unclear starting",
    "/admin chips 20.000": {"starting": 20_000},
    "/admin chips 20,000 500": {"starting": 20_000, "daily": 500},
    "/admin chips 20000 500": {"starting": 20_000, "daily": 500},
    "/admin chips 1 000 000": {"starting": 1_000_000},
    "/admin chips 20 500": "option-unclear starting",
    "/admin chips starting 20 500 daily 1 000": {"starting": 20_500, "daily": 1000},
    "/admin chips daily:2 500": {"daily": 2500},
    "/admin chips 2.5": "option-number starting",
    "/chips give Friend 1 500": {"member": "7", "amount": 1500},
    "/seotda 3 500": {"cards": 3, "stake": 500},
    "/seotda 3 cards 500 online": {"cards": 3, "stake": 500, "preset": "online"},
    "/seka jokers 7C 6C stake 500": {"jokers": "7C 6C", "stake": 500},
    "/settings ping never": {"ping": "never"},
    "/settings ping never dms false": {"ping": "never", "dms": False},
    "/settings ping = never": {"ping": "never"},
    "/настройки упоминание never": {"ping": "never"},
    "/settings ping nevr": "option-choices ping",
    "/rules how long is a turn": {"topic": "how long is a turn"},
}


async def test_a_typed_command_is_read_as_it_was_meant_or_its_fault_is_named(tmp_path):
    async with open_demo(tmp_path) as demo:
        commands = await registered_commands(demo.simulator.bot, "en")
    script = """
        const { parse, readOptions } = await import("./commands.js");
        state.setup.commands = given.commands;
        const read = given.lines.map(parse).map(({ command, fields }) => readOptions(command, fields));
        console.log(JSON.stringify(read.map(({ options, error }) => error ?? options)));
    """
    read = run(tmp_path, script, {"commands": list(map(asdict, commands.values())), "lines": list(TYPED)})
    assert dict(zip(TYPED, read, strict=True)) == TYPED


def test_a_click_is_said_to_have_failed_only_if_it_was_never_sent(tmp_path):
    script = """
        let now = 0;
        const [sent, banners] = [[], []];
        Date.now = () => now;
        Object.assign(globalThis, {
          location: { search: "?language=en", hash: "#key" },
          document: { getElementById: () => ({ set textContent(text) { banners.push(text); } }) },
          reportError: console.error,
          setTimeout: (then) => then(),
          // The server answers after 23 seconds, and the page waits 10 for each request.
          async fetch(url) {
            sent.push(url);
            if ((now += 10_000) < 23_000) throw new DOMException("", "TimeoutError");
            return Response.json({ played: true });
          },
        });
        const { act } = await import("./connection.js");
        const outcomes = await Promise.all([act({ kind: "click" }), act({ kind: "click" })]);
        console.log(JSON.stringify({ outcomes, sent, banners }));
    """
    seen = run(tmp_path, script)
    first, queued = seen["outcomes"]
    assert first == {"played": True} and queued["error"].startswith("not-sent")
    assert len(seen["sent"]) == 3 and len(set(seen["sent"])) == 1
    assert [banner.split()[0] for banner in seen["banners"]] == ["slow", "slow"]
