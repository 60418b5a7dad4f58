"""`python -m tests.support.stand_in.launch PORT MODULE [ARGUMENT…]` runs a module against the stand-in."""

import runpy
import sys
from contextlib import contextmanager
from unittest.mock import patch

import discord
import yarl
from discord.gateway import DiscordWebSocket

HOST = "127.0.0.1"


@contextmanager
def discord_at(port):
    with (
        patch.object(discord.http.Route, "BASE", f"http://{HOST}:{port}/api/v10"),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://{HOST}:{port}/gateway")),
    ):
        yield


def confine_to(port):
    """From now on, this process can connect to nothing else, nor look up a name."""

    def check(event, arguments):
        if (event == "socket.connect" and arguments[1] != (HOST, port)) or (
            event == "socket.getaddrinfo" and arguments[0] != HOST
        ):
            raise PermissionError("only the stand-in may be reached")

    sys.addaudithook(check)
    if sys.platform != "win32":
        import uvloop

        look_up = uvloop.Loop.getaddrinfo  # It asks libuv, which raises no audit event.

        def checked_look_up(loop, host, *arguments, **options):
            check("socket.getaddrinfo", [host])
            return look_up(loop, host, *arguments, **options)

        uvloop.Loop.getaddrinfo = checked_look_up


if __name__ == "__main__":
    port, sys.argv = int(sys.argv[1]), sys.argv[2:]
    confine_to(port)
    with discord_at(port):
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
