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

        # These two go through libuv, which raises no audit event.
        look_up, connect = uvloop.Loop.getaddrinfo, uvloop.Loop.create_connection

        def checked_look_up(loop, host, *arguments, **options):
            check("socket.getaddrinfo", [host])
            return look_up(loop, host, *arguments, **options)

        def checked_connect(loop, protocol, host=None, port=None, **options):
            if host or port:
                check("socket.connect", [None, (host, port)])
            return connect(loop, protocol, host, port, **options)

        uvloop.Loop.getaddrinfo, uvloop.Loop.create_connection = checked_look_up, checked_connect


if __name__ == "__main__":
    port, sys.argv = int(sys.argv[1]), sys.argv[2:]
    confine_to(port)
    with discord_at(port):
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
