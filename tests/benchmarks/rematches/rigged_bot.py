"""The real bot, except that its deals are fixed and it remembers no solved rematch."""

from unittest.mock import patch

from bot.computer.heads_up import solutions
from tests.benchmarks.rematches import fixed_deals

# Without its cache every table solves a rematch of its own, as if no two pots were the same.
with patch.object(solutions, "_quick", solutions._quick.__wrapped__):
    fixed_deals.run()
