"""What holds in every game, whatever the house rules and stacks."""

import subprocess
import sys
from functools import cache, reduce
from random import Random

import pytest

from bot.computer import Level, advise, choose
from bot.games.state import SHUFFLE
from bot.games.view import view_of
from bot.ui.core.texts import LANGUAGES, Texts
from tests.support.playing import seotda_hand
from tests.support.random_hands import advance, seeded_hands

PHASES = {"betting", "show-one", "play-two", "rematch", "svara", "buy-in", "blind"}


@cache
def hands():
    """At least 40 random hands, and as many more as it takes to reach every phase."""
    played, reached = [], set()
    for steps in seeded_hands(1000, buy_in=True):
        played.append(steps)
        reached.update(step.after.phase for step in steps)
        if len(played) >= 40 and reached >= PHASES:
            break
    return played


def some_turns(each_phase):
    """A few hands for each phase, each as its steps up to a decision in that phase."""
    rng, by_phase = Random(2), {phase: [] for phase in PHASES}
    for steps in hands():
        for taken, step in enumerate(steps, 1):
            if step.after.pending:
                by_phase[step.after.phase].append(steps[:taken])
    for phase, turns in sorted(by_phase.items()):
        assert turns, f"no hand reached {phase}"
        yield from rng.sample(turns, min(len(turns), each_phase * (8 if phase == "betting" else 1)))


def with_other_hidden_cards(steps, seat, rng):
    """The hand and its steps, with the last deal's cards that `seat` has not seen moved at random.

    Hands that were compared stay in place, since other cards could put the other player out.
    """
    hand = steps[-1].after
    seen = hand.face_up.union(hand.cards[seat], *[hand.cards[other] for other in hand.seen])
    last_deal = max(place for place, step in enumerate(steps) if step.before.phase == SHUFFLE)
    pack = steps[last_deal].cause
    hidden = [card for card in pack if card not in seen]
    rng.shuffle(hidden)
    causes = [step.cause for step in steps]
    causes[last_deal] = tuple(card if card in seen else hidden.pop() for card in pack)
    return reduce(advance, causes[last_deal:], steps[last_deal].before), causes


@pytest.mark.filterwarnings("error")
def test_every_choice_is_legal():
    for seed, steps in enumerate(some_turns(6)):
        hand = steps[-1].after
        for level in Level:
            for seat in list(hand.pending)[:2]:
                move = choose(view_of(hand, seat), level, Random(seed))
                assert move.seat == seat
                hand.play(move)  # The engine refuses an illegal move.


@pytest.mark.filterwarnings("error")
def test_any_seat_can_be_advised_at_any_moment():
    rng = Random(3)
    for steps in hands()[:10]:
        for step in steps:
            hand, seat = step.after, rng.randrange(len(step.after.players))
            advice = advise(view_of(hand, seat), rng)
            assert 0 <= advice.chance <= 1
            assert (advice.move is not None) == (seat in hand.pending)


def test_the_hint_is_worded_in_every_phase_and_language(caplog):
    for seed, steps in enumerate(some_turns(2)):
        hand = steps[-1].after
        why = advise(view_of(hand, next(iter(hand.pending))), Random(seed)).why
        sentences = {Texts(language).say(why) for language in LANGUAGES}
        assert len(sentences) == len(LANGUAGES)
        assert all(sentence.endswith(".") for sentence in sentences)
    assert not caplog.records, "Fluent logs a missing message or variable"


def test_a_choice_does_not_change_when_only_hidden_cards_change():
    rng, changed = Random(4), 0
    for seed, steps in enumerate(some_turns(6)):
        hand = steps[-1].after
        seat = next(iter(hand.pending))
        if hand.leavers and hand.showdowns:
            # A leaver's pick of two cards is made for them, and depends on what they hold.
            continue
        twin, _ = with_other_hidden_cards(steps, seat, rng)
        changed += twin.cards != hand.cards
        view, twin_view = view_of(hand, seat), view_of(twin, seat)
        for level in Level:
            assert choose(view, level, Random(seed)) == choose(twin_view, level, Random(seed))
        assert advise(view, Random(seed)) == advise(twin_view, Random(seed))
    assert changed > 30


def test_the_solved_strategy_does_not_depend_on_hidden_cards():
    for seed in range(20):
        views = [seotda_hand(theirs, "5A 4R").play("full").seen_by(1) for theirs in ("3G 8G", "2A 8A")]
        assert len({choose(view, Level.HARD, Random(seed)) for view in views}) == 1


def test_a_seat_cannot_choose_out_of_turn():
    with pytest.raises(ValueError, match="seat 1 has no move"):
        choose(seotda_hand("1G 2A", "5A 5R").seen_by(1), Level.HARD, Random(0))


def test_numpy_is_not_imported_before_the_first_choice():
    check = "import sys, bot.computer; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
