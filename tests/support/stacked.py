"""A generator whose shuffles a test can arrange."""

from collections import deque
from random import Random


class StackedRng(Random):
    """Shuffles as a seeded generator does, except for the cards that a test has put on top."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self._queued = deque()

    def stack(self, *blocks):
        """Queue one shuffle, with these cards on top: `stack("3G 8G", "1R 2A")`.

        Cards go out a whole hand at a time, to the seats in the deal from the lowest up, whoever opens.
        The third cards of 3-card Seotda come after all the pairs: `stack("3G 8G", "1R 2A", "5A 6A")`.
        So do the second cards under `deal=apart`: `stack("3G", "1R", "8G 2A")`.
        """
        self._queued.append(" ".join(blocks).split())

    def shuffle(self, pack):
        super().shuffle(pack)
        if not self._queued:
            return
        codes = self._queued.popleft()
        by_code = {card.code: card for card in pack}
        if len(by_code.keys() & codes) < len(codes):
            raise ValueError(f"{' '.join(codes)} repeats a card, or names one that is not in the pack")
        top = [by_code.pop(code) for code in codes]
        pack[:] = [*top, *by_code.values()]
