"""The slash commands and buttons. A cog reads the interaction, calls `bot`, and answers."""

from cogs.base import Cog
from cogs.chips import Chips
from cogs.games import Games
from cogs.play import Play
from cogs.table import TableCommands

COGS: tuple[type[Cog], ...] = (
    Games,
    Play,
    TableCommands,
    Chips,
)
