"""The last setup that each channel used for each game."""

from bot.games.game import Game
from bot.games.setup import Setup
from bot.store import guilds
from bot.store.db.connection import Session
from bot.store.member_data import deleting
from bot.store.play import codec


def choose(tx: Session, guild_id: int, channel_id: int, setup: Setup) -> None:
    """Remember it for the channel, or refuse a stake that the server does not allow."""
    guilds.settings(tx, guild_id).check_stake(setup.stake)
    row = guild_id, channel_id, setup.game.name, codec.dump_setup(setup)
    tx.run("REPLACE INTO channel_setups VALUES (?, ?, ?, ?)", *row)


def recall(session: Session, guild_id: int, channel_id: int, game: Game) -> Setup | None:
    row = session.one(
        "SELECT setup FROM channel_setups WHERE guild_id = ? AND channel_id = ? AND game = ?",
        *(guild_id, channel_id, game.name),
    )
    return codec.load_setup(row[0]) if row else None


purge = deleting("channel_setups", "guild_id, channel_id, game")
