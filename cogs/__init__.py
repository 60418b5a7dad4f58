"""The slash commands and buttons. A cog reads the interaction, calls `bot`, and answers."""

from cogs.admin import Admin
from cogs.base import Cog
from cogs.calls import Calls
from cogs.chips import Chips
from cogs.daily_deal import DailyDeals
from cogs.games import Games
from cogs.host_controls import HostControls
from cogs.ladder import Ladders
from cogs.learn import Lessons
from cogs.panel import Panels
from cogs.play import Play
from cogs.privacy import Privacy
from cogs.records import Records
from cogs.reference import Reference
from cogs.review import Reviews
from cogs.seats import Seats
from cogs.settings import Settings
from cogs.table import TableCommands
from cogs.tournament import Tournaments

COGS: tuple[type[Cog], ...] = (
    Lessons,
    Games,
    Seats,
    Play,
    Panels,
    HostControls,
    TableCommands,
    Calls,
    Ladders,
    DailyDeals,
    Reference,
    Chips,
    Records,
    Reviews,
    Settings,
    Admin,
    Privacy,
    Tournaments,
)
