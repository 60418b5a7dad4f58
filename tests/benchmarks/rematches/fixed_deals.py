"""The real bot, except that its deals are fixed."""

from unittest.mock import patch

from bot.cli import main
from tests.support.stacked import StackedRng

DEALS = {"hwatu": ("4R 9R", "1R 2A"), "french": ("AS KS 10S", "6H 7D 8C")}
"""Gusa against ali, which always offers a rematch, and two Seka hands that do not tie."""


class FixedDeals(StackedRng):
    def shuffle(self, pack):
        self.stack(*DEALS[pack[0].family])
        super().shuffle(pack)


def run():
    with patch("bot.client.SystemRandom", FixedDeals):
        main()


if __name__ == "__main__":
    run()
