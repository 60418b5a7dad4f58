"""Whole random hands for the property tests: any game, house rules, seats, stacks and leavers."""

from random import Random
from typing import NamedTuple

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from bot.games.catalog import GAMES
from bot.games.game import deal_as_needed
from bot.games.hand import Hand
from bot.games.moves import LEAVE, Move
from bot.games.state import SHUFFLE, Terms
from tests.support.random_play import TieProneRng, random_move, random_rules, random_setup, random_terms

MOST_STEPS = 2000


class Step(NamedTuple):
    before: Hand
    cause: Move | tuple
    """A move, or a shuffled pack."""
    after: Hand


class Table(NamedTuple):
    game: str
    rules: object
    terms: Terms


@st.composite
def tables(draw):
    game = draw(st.sampled_from(sorted(GAMES)))
    rules = random_rules(GAMES[game], Random(draw(st.integers(0, 2**32))))
    stake = draw(st.sampled_from([100, 7, 1]))
    ante = draw(st.sampled_from([stake, 0, 1, 2 * stake]))
    seats = draw(st.integers(2, 4) | st.integers(2, rules.max_seats))
    stack = st.integers(1, ante + 4 * stake) | st.integers(ante + 4 * stake, 50 * stake)
    stacks = draw(st.tuples(*[stack] * seats))
    return Table(game, rules, Terms(stacks, stake, ante, draw(st.integers(0, seats - 1))))


def play_out(table, rng):
    """The steps of one hand, played to its end."""
    hand, steps = GAMES[table.game].hand(table.rules, table.terms), []
    while not hand.result:
        assert len(steps) < MOST_STEPS, "the hand does not end"
        if hand.phase == SHUFFLE:
            cause = deal_as_needed(hand, rng)[1][0]
        elif rng.random() < 0.02:
            cause = Move(rng.randrange(len(hand.players)), LEAVE)
        else:
            seat = rng.choice(list(hand.pending))
            cause = (
                hand.default_move(seat) if rng.random() < 0.03 else random_move(hand.pending[seat], seat, rng)
            )
        steps.append(Step(hand, cause, advance(hand, cause)))
        hand = steps[-1].after
    return steps


def advance(hand, cause):
    return hand.play(cause) if isinstance(cause, Move) else hand.deal(cause)


def seeded_hands(count, **rules):
    """For tests that count rare events, which must not depend on what a version of Hypothesis draws.

    The game is any that has all the given house rules. Some hands have a stack too short for the ante.
    """
    rng = TieProneRng(1)
    for _ in range(count):
        setup = random_setup(rng)
        while not rules.keys() <= setup.rules.menu().keys():
            setup = random_setup(rng)
        setup = setup.with_rules(**rules)
        terms = random_terms(setup, rng)
        if rng.random() < 0.2:
            terms = terms._replace(stacks=(rng.randint(1, setup.ante + 1), *terms.stacks[1:]))
        yield play_out(Table(setup.game.name, setup.rules, terms), rng)


def for_random_hands(tables_drawn, hands_each):
    """Run a test, which takes a hand's steps and a generator, on the same hands every time."""

    def decorate(check):
        @settings(
            max_examples=tables_drawn,
            derandomize=True,
            phases=[Phase.generate],  # Shrinking a seed finds nothing simpler, and takes minutes.
            database=None,
            deadline=None,
            suppress_health_check=[HealthCheck.too_slow],
        )
        @given(table=tables(), seed=st.integers(0, 2**32))
        def test(table, seed):
            rng = TieProneRng(f"{check.__name__} {seed}")
            for _ in range(hands_each):
                check(play_out(table, rng), rng)

        test.__name__ = check.__name__
        return test

    return decorate
