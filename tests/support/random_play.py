"""Random tables and random legal play, for property tests and simulations."""

from contextlib import suppress
from random import Random

from bot.games.catalog import GAMES
from bot.games.moves import Kind, Move
from bot.games.seka.cards import BY_CODE, POINTS, SUIT_SIGNS, French
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.i18n import Refusal

# An even choice would end most hands early, by folds and all-ins.
_WEIGHTS = {Kind.STAY: 6, Kind.FOLD: 1, Kind.RAISE: 1, Kind.ALL_IN: 0.5, Kind.CHOICE: 1, Kind.PICK: 1}


def random_rules(game, rng):
    """Any house rules that can work together."""
    rules = game.default_rules
    for name, values in rules.menu().items():
        value = _any_of(values, rng) if values else tuple(rng.sample(rules.pack, rng.randint(0, 2)))
        with suppress(Refusal):  # A value that clashes with an earlier one is left at its default.
            rules = rules.changed(**{name: value})
    return rules


def random_setup(rng):
    """Either game, with any house rules, stake, ante and limit."""
    game = rng.choice(list(GAMES.values()))
    rules = random_rules(game, rng)
    stake = rng.choice([1, 7, 100])
    ante = rng.choice([0, 1, stake, stake, 2 * stake])
    limit = stake * rng.choice([3, 10, 50])
    return Setup(game, rules, stake, ante, limit)


def random_terms(setup, rng):
    """Any number of seats, with uneven stacks of which some are very short."""
    seats = rng.randint(2, rng.choice([4, setup.rules.max_seats]))
    tops = rng.choices([setup.ante + setup.stake, setup.limit, setup.limit], k=seats)
    stacks = [rng.choice([top, rng.randint(setup.ante + 1, top)]) for top in tops]
    return Terms(tuple(stacks), setup.stake, setup.ante, rng.randrange(seats))


def random_move(options, seat, rng):
    """One of a seat's legal moves, most often one that stays in."""
    (option,) = rng.choices(options, [_WEIGHTS[option.kind] for option in options])
    if not option.amounts:
        return Move(seat, option.action)
    return Move(seat, option.action, rng.choice(rng.choice([option.amounts, option.amounts[:3]])))


class TieProneRng(Random):
    """Most of its shuffles deal equal hands, so that ties, rematches and svaras are common."""

    def shuffle(self, pack):
        super().shuffle(pack)
        if self.random() < 0.3:
            return
        pack[:] = self._equal_suits(pack) if isinstance(pack[0], French) else self._equal_sums(pack)
        for _ in range(self.randrange(4)):
            near, far = self.randrange(8), self.randrange(len(pack))
            pack[near], pack[far] = pack[far], pack[near]

    def _equal_suits(self, pack):
        """Three ranks in each suit, then three more in each, then the rest."""
        ranks = self.sample(list(POINTS)[-len(pack) // 4 :], len(pack) // 4)
        triples = ranks[:3], ranks[3:6], ranks[6:]
        return [BY_CODE[rank + suit] for triple in triples for suit in SUIT_SIGNS for rank in triple]

    def _equal_sums(self, pack):
        """Pairs whose months all add up to one digit. An odd one makes no ttaeng, and 3 makes gusa."""
        digit, rest, arranged = self.choice([1, 3, 3, 5, 7, 9]), list(pack), []
        while rest:
            card = rest.pop()
            place = next(
                place for place, other in enumerate(rest) if (card.month + other.month) % 10 == digit
            )
            arranged += card, rest.pop(place)
        return arranged


def _any_of(values, rng):
    """Of a long list, mostly the first few: a rule that starts on the twentieth turn is seldom reached."""
    return rng.choice(rng.choice([values, values[:4]]))
