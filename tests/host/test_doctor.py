"""What `doctor` makes of the application's settings in the Developer Portal."""

import asyncio
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from bot.ui.core.permissions import invite_link
from tests.support.stand_in.launch import discord_at
from tests.support.stand_in.rest import TOKEN
from tests.support.stand_in.server import StandIn

INVITED = discord.Permissions(int(parse_qs(urlsplit(invite_link(1)).query)["permissions"][0]))


def installs(*scopes, permissions=0, kind="0"):
    defaults = {"scopes": scopes, "permissions": str(permissions)}
    return {"integration_types_config": {kind: {"oauth2_install_params": defaults}}}


@pytest.fixture
def doctor(seotda_bot, monkeypatch):
    async def run(application=None, commands=()):
        monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
        async with StandIn() as stand_in:
            stand_in.rest.application = application or {}
            stand_in.backend.commands[None] = {
                (name, kind): {"name": name, "type": kind} for name, kind in commands
            }
            with discord_at(stand_in.port):
                result = await asyncio.to_thread(seotda_bot, "doctor")
        assert {request.method for request in stand_in.rest.requests} == {"GET"}
        return result

    return run


@pytest.mark.parametrize(
    ("application", "verdict", "advice"),
    [
        (installs("bot", "applications.commands", permissions=INVITED.value), "ok  ", "suit the bot"),
        (installs("applications.commands"), "warn", "add the scope bot, with View Channels, Send Messages,"),
        (installs("bot", permissions=INVITED.value - (1 << 15)), "warn", "add Attach Files."),
        (installs("applications.commands", kind="1"), "FAIL", "tick Guild Install"),
        ({"bot_require_code_grant": True}, "FAIL", "turn off Requires OAuth2 Code Grant"),
        ({"interactions_endpoint_url": "https://example.com"}, "FAIL", "clear the Interactions Endpoint"),
    ],
)
async def test_a_setting_that_spoils_an_install_is_named(doctor, application, verdict, advice):
    result = await doctor(application)
    (line,) = [line for line in result.text.splitlines() if line.startswith(f"{verdict} application")]
    assert advice in line and result.failed == (verdict == "FAIL")


@pytest.mark.parametrize(
    ("commands", "expected"),
    [
        ([("seotda", 1), ("seka", 1), ("launch", 4)], "2 are registered. The Entry Point command /launch"),
        ([("music", 1)], "not registered. It registers them when it starts, in place of /music,"),
    ],
)
async def test_it_says_what_registering_the_commands_will_do(doctor, commands, expected):
    assert expected in (await doctor(commands=commands)).text


def test_the_invite_lets_a_tournament_open_threads():
    assert INVITED.create_public_threads and not INVITED.administrator


def test_a_backup_folder_that_cannot_be_made_is_found(seotda_bot):
    Path(".env").write_text("SEOTDA_BACKUP_FOLDER=.env/backups")
    assert "FAIL backups" in seotda_bot("doctor").text
