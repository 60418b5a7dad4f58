"""The last setup that each channel used for each game."""

from bot.games.game import Game
from bot.games.setup import Setup
from bot.store.db.connection import Session
from bot.store.play import codec


async def remember(tx: Session, guild_id: int, channel_id: int, setup: Setup) -> None:
    row = guild_id, channel_id, setup.game.name, codec.dump_setup(setup)
    await tx.run("REPLACE INTO channel_setups VALUES (?, ?, ?, ?)", *row)


async def recall(session: Session, guild_id: int, channel_id: int, game: Game) -> Setup | None:
    row = await session.one(
        "SELECT setup FROM channel_setups WHERE guild_id = ? AND channel_id = ? AND game = ?",
        *(guild_id, channel_id, game.name),
    )
    return codec.load_setup(row[0]) if row else None
