from tests.support.stand_in.process import BotProcess
from tests.support.stand_in.server import StandIn


async def test_a_launched_process_can_reach_nothing_but_its_stand_in(tmp_path):
    async with StandIn() as discord, StandIn() as other:
        (tmp_path / "stray.py").write_text(
            "import socket\n"
            f"socket.create_connection(('127.0.0.1', {discord.port})).close()\n"
            "print('reached its own')\n"
            f"socket.create_connection(('127.0.0.1', {other.port})).close()\n"
        )
        async with BotProcess(discord, tmp_path, module="stray") as stray:
            assert await stray.exited() == 1
    assert "reached its own" in stray.output
    assert "only the stand-in may be reached" in stray.output
