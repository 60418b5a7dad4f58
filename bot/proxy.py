"""The HTTP proxy through which the bot reaches Discord, if it needs one."""

from contextlib import suppress
from urllib.parse import unquote
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

from discord.http import Route
from yarl import URL

from bot.config import Settings
from bot.env_file import BadSettings


def find(settings: Settings) -> URL | None:
    """SEOTDA_PROXY if it is set, and otherwise HTTPS_PROXY unless NO_PROXY lists Discord.

    It may hold a password, so show only its `origin()`.
    """
    if settings.proxy:
        chosen = settings.proxy.get_secret_value().strip()
        return None if chosen.lower() == "off" else _parse(chosen, "SEOTDA_PROXY")
    discord_host = URL(Route.BASE).authority
    if settings.https_proxy and not proxy_bypass_environment(discord_host, {"no": settings.no_proxy}):
        return _parse(settings.https_proxy.get_secret_value().strip(), "HTTPS_PROXY")
    return None


def url_for(settings: Settings) -> str | None:
    """What discord.py takes as `proxy`. It uses that for requests, interaction replies and the gateway."""
    return str(proxy) if (proxy := find(settings)) else None


def _parse(text: str, variable: str) -> URL:
    scheme, rest = text.split("://", 1) if "://" in text else ("http", text)
    # Split before parsing, because people rarely escape the @, # or / in a password.
    credentials, _, host = rest.rpartition("@")
    if not unquote(credentials).isascii():
        raise BadSettings(f"The user name and password in {variable} must be in Latin letters.")
    user, colon, password = map(unquote, credentials.partition(":"))
    with suppress(ValueError):
        url = URL(f"{scheme}://{host.rstrip('/')}")
        if url.scheme in ("http", "https") and url == url.origin() and url.port and " " not in host:
            return url.with_user(user or None).with_password(password if colon else None)
    raise BadSettings(
        f"{variable} must be an HTTP proxy, such as http://127.0.0.1:8080 or"
        " http://user:password@host:8080. SOCKS is not supported. To use none, set SEOTDA_PROXY=off."
    )
