"""An HTTP proxy on loopback that wants a password, and forwards only to one port of this machine."""

import asyncio
from base64 import b64encode
from contextlib import suppress

from tests.support.stand_in.launch import HOST

USER, PASSWORD = "mina", "p@ss/w#rd:1"
_AUTHORIZATION = b"Basic " + b64encode(f"{USER}:{PASSWORD}".encode())


class LoopbackProxy:
    def __init__(self, target_port):
        self._target_port = target_port
        self.refused = []
        """The request line of each connection that lacked the password."""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, HOST, 0)
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"http://{USER}:{PASSWORD}@{HOST}:{self.port}"
        return self

    async def __aexit__(self, *_):
        self._server.close()

    async def _serve(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if _AUTHORIZATION not in head:
            self.refused.append(head.splitlines()[0].decode())
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
            writer.close()
            return
        target_reader, target_writer = await asyncio.open_connection(HOST, self._target_port)
        if head.startswith(b"CONNECT"):
            writer.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
        else:
            target_writer.write(head)
        await asyncio.gather(_copy(reader, target_writer), _copy(target_reader, writer))


async def _copy(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(65_536):
            writer.write(data)
    writer.close()
