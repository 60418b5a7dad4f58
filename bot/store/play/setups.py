"""A table's setup as JSON, and the last one that each channel used for each game."""

import json
from dataclasses import replace
from functools import lru_cache

from bot.games.catalog import GAMES
from bot.games.game import Game
from bot.games.setup import AMOUNTS, Setup
from bot.store.db.connection import Session


@lru_cache(maxsize=256)
def dump(setup: Setup) -> str:
    rules = {name: getattr(setup.rules, name) for name in setup.rules.menu()}
    amounts = {name: getattr(setup, name) for name in AMOUNTS}
    return json.dumps({"game": setup.game.name, "rules": rules, **amounts}, default=lambda card: card.code)


@lru_cache(maxsize=256)
def load(text: str) -> Setup:
    saved = json.loads(text)
    game = GAMES[saved.pop("game")]
    rules = {
        name: game.parse_cards(" ".join(value)) if isinstance(value, list) else value
        for name, value in saved.pop("rules").items()
    }
    return Setup(game, replace(game.default_rules, **rules), **saved)


async def remember(tx: Session, guild_id: int, channel_id: int, setup: Setup) -> None:
    await tx.run(
        "REPLACE INTO channel_setups VALUES (?, ?, ?, ?)", guild_id, channel_id, setup.game.name, dump(setup)
    )


async def recall(session: Session, guild_id: int, channel_id: int, game: Game) -> Setup | None:
    row = await session.one(
        "SELECT setup FROM channel_setups WHERE guild_id = ? AND channel_id = ? AND game = ?",
        guild_id,
        channel_id,
        game.name,
    )
    return load(row[0]) if row else None
