"""Whatever the game, house rules and stacks."""

from dataclasses import replace
from random import Random

import pytest

from bot.computer import Level, advise, choose
from bot.games.catalog import GAMES
from bot.games.game import deal_as_needed
from bot.games.state import Terms
from bot.games.view import view_of


def any_rules(game, rng):
    rules = game.default_rules
    return replace(
        rules,
        **{
            name: rng.choice(values) if values else tuple(rng.sample(rules.pack, rng.randint(0, 2)))
            for name, values in rules.menu().items()
        },
    )


def any_terms(rules, rng):
    seats = rng.choice([2, 3, 4, rules.max_seats])
    stake = rng.choice([1, 7, 100])
    ante = rng.choice([0, stake, 3 * stake])
    stacks = tuple(ante + rng.randint(1, 20 * stake) for _ in range(seats))
    return Terms(stacks, stake, ante, rng.randrange(seats))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_choice_is_legal_and_every_seat_can_be_advised(game, tables=8):
    rng = Random(1)
    for _ in range(tables):
        rules = any_rules(game, rng)
        for _ in range(4):
            hand, _ = deal_as_needed(game.hand(rules, any_terms(rules, rng)), rng)
            while not hand.result:
                seat = next(iter(hand.pending))
                hand, _ = deal_as_needed(
                    hand.play(choose(view_of(hand, seat), rng.choice(list(Level)), rng)), rng
                )
                asker = rng.randrange(len(hand.players))
                advice = advise(view_of(hand, asker), rng)
                assert 0 <= advice.chance <= 1
                assert (advice.move is not None) == (asker in hand.pending)
                if advice.move:
                    hand.play(advice.move)
