"""The HTTP proxy through which the bot reaches Discord, if it needs one."""

from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

from discord.http import Route

from bot.config import Settings
from bot.env_file import BadSettings


class Proxy(NamedTuple):
    url: str
    """With the user name and password, if it has them."""
    address: str
    """Without them, so that it can be shown."""

    def __repr__(self) -> str:
        return self.address


def find(settings: Settings) -> Proxy | None:
    """SEOTDA_PROXY if it is set, and otherwise HTTPS_PROXY unless NO_PROXY lists Discord."""
    if settings.proxy:
        chosen = settings.proxy.get_secret_value().strip()
        return None if chosen.lower() == "off" else _parse(chosen, "SEOTDA_PROXY")
    discord_host = urlsplit(Route.BASE).netloc
    if settings.https_proxy and not proxy_bypass_environment(discord_host, {"no": settings.no_proxy}):
        return _parse(settings.https_proxy.get_secret_value().strip(), "HTTPS_PROXY")
    return None


def url_for(settings: Settings) -> str | None:
    """What discord.py takes as `proxy`. It uses that for requests, interaction replies and the gateway."""
    return proxy.url if (proxy := find(settings)) else None


def _parse(text: str, variable: str) -> Proxy:
    scheme, rest = text.split("://", 1) if "://" in text else ("http", text)
    # Split before parsing, because people rarely escape the @, # or / in a password.
    credentials, _, host = rest.rpartition("@")
    address = f"{scheme.lower()}://{host.rstrip('/')}"
    if not _is_http_address(address):
        raise BadSettings(
            f"{variable} must be an HTTP proxy, such as http://127.0.0.1:8080 or"
            " http://user:password@host:8080. SOCKS is not supported. To use none, set SEOTDA_PROXY=off."
        )
    if not unquote(credentials).isascii():
        raise BadSettings(f"The user name and password in {variable} must be in Latin letters.")
    escaped = ":".join(quote(unquote(part), safe="") for part in credentials.split(":", 1))
    return Proxy(address.replace("://", f"://{escaped}@") if credentials else address, address)


def _is_http_address(address: str) -> bool:
    try:
        parts = urlsplit(address)
        is_only_a_host = address == f"{parts.scheme}://{parts.netloc}" and " " not in address
        return (
            parts.scheme in ("http", "https") and is_only_a_host and bool(parts.hostname) and parts.port != 0
        )
    except ValueError:  # The port is not a number.
        return False
