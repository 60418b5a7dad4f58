"""In these tests nothing listens at Discord's address, so whatever arrives has come through the proxy."""

import asyncio
import logging
from pathlib import Path

import discord
import pytest
from discord.gateway import DiscordWebSocket

from bot import proxy
from bot.config import Settings
from bot.env_file import BadSettings
from bot.host.logs import RedactingFormatter
from tests.support.proxy import PASSWORD, LoopbackProxy
from tests.support.stand_in.harness import Harness
from tests.support.stand_in.launch import HOST
from tests.support.stand_in.people import until
from tests.support.stand_in.rest import TOKEN
from tests.support.stand_in.server import StandIn


async def test_requests_replies_and_the_gateway_all_go_through_it(tmp_path, monkeypatch):
    async with StandIn() as stand_in, LoopbackProxy(stand_in.port) as through:
        monkeypatch.setenv("HTTPS_PROXY", through.url)
        stand_in.gateway.url = str(DiscordWebSocket.DEFAULT_GATEWAY)
        harness = Harness(stand_in, tmp_path / "seotda.db")
        await harness.start()
        try:
            mina, boris = await harness.seat_and_deal("mina", "boris")
            await until(lambda: mina.dms and boris.dms)
            await mina.press("Die").answered()
            await until(lambda: "+100" in mina.channel.text)
        finally:
            await harness.stop()
    assert harness.requests("POST", "/interactions/*") and not through.refused


async def test_the_doctor_uses_it_and_shows_only_its_address(seotda_bot):
    async with StandIn() as stand_in, LoopbackProxy(stand_in.port) as through:
        Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\nSEOTDA_PROXY={through.url}")
        result = await asyncio.to_thread(seotda_bot, "doctor")
    assert not result.failed and "ok   token" in result.text
    assert f"through the proxy http://{HOST}:{through.port}\n" in result.text and PASSWORD not in result.text


@pytest.mark.parametrize(("scheme", "method"), [("http", "GET"), ("https", "CONNECT")])
async def test_a_wrong_password_is_named_and_not_shown(seotda_bot, monkeypatch, scheme, method):
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE.replace("http", scheme))
    async with LoopbackProxy(target_port=None) as through:
        Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\nSEOTDA_PROXY=mina:secret@{HOST}:{through.port}")
        result = await asyncio.to_thread(seotda_bot, "doctor")
    assert result.failed and "needs another user name or password" in result.text
    assert "secret" not in result.text and through.refused[0].startswith(method)


async def test_a_proxy_that_is_down_is_not_taken_for_discord(seotda_bot):
    async with LoopbackProxy(target_port=None) as closed:
        Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\nSEOTDA_PROXY={closed.url}")
    result = await asyncio.to_thread(seotda_bot, "doctor")
    assert f"The proxy http://{HOST}:{closed.port} cannot be reached" in result.text


def test_the_log_hides_its_password(caplog):
    used = proxy.find(Settings(proxy=f"http://mina:{PASSWORD}@proxy.example:8080"))
    logging.getLogger("aiohttp").warning("Could not use %s", used)
    logged = RedactingFormatter(TOKEN).format(caplog.records[0])
    assert logged.endswith("http://[password]@proxy.example:8080")


@pytest.mark.parametrize(
    ("variables", "url"),
    [
        ({}, None),
        ({"HTTPS_PROXY": "http://a:1"}, "http://a:1"),
        ({"https_proxy": "a:1/"}, "http://a:1"),
        ({"HTTPS_PROXY": "http://a:1", "SEOTDA_PROXY": "HTTPS://[::1]:2"}, "https://[::1]:2"),
        ({"HTTPS_PROXY": "socks5://a:1", "SEOTDA_PROXY": "Off"}, None),
        ({"HTTPS_PROXY": "http://a:1", "NO_PROXY": "localhost, .discord.com"}, None),
        ({"HTTPS_PROXY": "http://a:1", "no_proxy": "*"}, None),
        ({"HTTPS_PROXY": "http://a:1", "NO_PROXY": "localhost,127.0.0.1"}, "http://a:1"),
        ({"SEOTDA_PROXY": "http://a:1", "NO_PROXY": "*"}, "http://a:1"),
        ({"SEOTDA_PROXY": "http://me:p@ss#@a:1"}, "http://me:p%40ss%23@a:1"),
        ({"SEOTDA_PROXY": "http://me:p%40ss%23@a:1"}, "http://me:p%40ss%23@a:1"),
    ],
)
def test_which_proxy_is_chosen(monkeypatch, variables, url):
    monkeypatch.setattr(discord.http.Route, "BASE", "https://discord.com/api/v10")  # Nothing connects.
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert proxy.url_for(Settings()) == url


@pytest.mark.parametrize(
    "text",
    ["socks5://me:secret@a:1", "me:secret", "a:1:me:secret", "http://", "http://a/secret", "я:secret@a:1"],
)
def test_an_unusable_proxy_is_refused_without_being_quoted(text):
    with pytest.raises(BadSettings, match="SEOTDA_PROXY must be") as refused:
        proxy.find(Settings(proxy=text))
    assert "secret" not in str(refused.value)
