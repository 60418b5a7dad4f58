"""The real bot, except that its deals are fixed and it remembers no solved rematch."""

from unittest.mock import patch

from bot.cli import main
from bot.computer.heads_up import solutions
from tests.support.stacked import StackedRng

DEALS = {"hwatu": ("4R 9R", "1R 2A"), "french": ("AS KS 10S", "6H 7D 8C")}
"""Gusa against ali, which always offers a rematch, and two Seka hands that do not tie."""


class FixedDeals(StackedRng):
    def shuffle(self, pack):
        self.stack(*DEALS[pack[0].family])
        super().shuffle(pack)


# Without its cache every table solves a rematch of its own, as if no two pots were the same.
with (
    patch("bot.client.SystemRandom", FixedDeals),
    patch.object(solutions, "_quick", solutions._quick.__wrapped__),
):
    main()
