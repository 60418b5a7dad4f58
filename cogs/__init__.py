"""The slash commands and buttons. A cog reads the interaction, calls `bot`, and answers."""

from cogs.admin import Admin
from cogs.base import Cog
from cogs.chips import Chips
from cogs.games import Games
from cogs.play import Play
from cogs.privacy import Privacy
from cogs.records import Records
from cogs.reference import Reference
from cogs.settings import Settings
from cogs.table import TableCommands

COGS: tuple[type[Cog], ...] = (
    Games,
    Play,
    TableCommands,
    Reference,
    Chips,
    Records,
    Settings,
    Admin,
    Privacy,
)
