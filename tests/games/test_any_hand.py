from collections import Counter

import pytest

from bot.games.catalog import GAMES
from bot.games.moves import LEAVE, Move
from bot.games.seka.hand import SekaHand
from bot.games.state import BETTING, SHUFFLE
from bot.i18n import Refusal
from bot.ui.core.texts import LANGUAGES, Texts
from tests.support.random_hands import advance, for_random_hands, seeded_hands

ACTIONS = {
    "check", "pping", "call", "ttadang", "quarter", "half", "full", "all-in", "die", "bet", "raise", "match",
    "reveal", "fold", "pick0", "pick1", "pick2", "rematch", "stand", "split", "svara", "buy-in", "pass",
    "blind", "look", "compare",
}  # fmt: skip


def listed_moves(hand):
    """Of a free amount, the least and the most."""
    for seat, options in hand.pending.items():
        for option in options:
            for amount in {option.amounts[0], option.amounts[-1], *option.sizes} if option.amounts else {0}:
                yield Move(seat, option.action, amount), option


def unlisted_moves(hand, seat):
    options = {option.action: option for option in hand.pending.get(seat, ())}
    for action in [*sorted(ACTIONS - options.keys()), "", "dealt"]:
        yield Move(seat, action)
        yield Move(seat, action, hand.standing + hand.terms.stake)
    for action, option in options.items():
        amounts = option.amounts or range(1)
        yield Move(seat, action, amounts.start - 1)
        yield Move(seat, action, amounts.stop)


@for_random_hands(60, hands_each=8)
def test_every_hand_ends_with_its_chips_conserved_and_no_stack_overdrawn(steps, rng):
    for _, _, hand in steps:
        assert sum(hand.stacks) + hand.pot == sum(hand.terms.stacks)
        assert sum(pot.amount for pot in hand.betting.pots()) == hand.pot or hand.result
        assert all(pot.contenders for pot in hand.betting.pots())
        assert min(hand.stacks) >= 0
        assert bool(hand.pending) == (hand.phase != SHUFFLE and not hand.result)
    assert steps[-1].after.pot == 0


@for_random_hands(30, hands_each=3)
def test_every_listed_move_is_accepted_at_its_listed_cost(steps, rng):
    for hand, _, _ in steps:
        for move, option in listed_moves(hand):
            events = hand.play(move).events[len(hand.events) :]
            cost = option.cost_of(move.amount)
            assert cost <= hand.stacks[move.seat]
            assert option.cards or events[0][:3] == (move.action, move.seat, cost)


@for_random_hands(30, hands_each=2)
def test_every_other_move_is_refused(steps, rng):
    hand = rng.choice(steps).after
    for seat in {*hand.pending, rng.randrange(len(hand.players)), -1}:
        for move in unlisted_moves(hand, seat):
            with pytest.raises(Refusal):
                hand.play(move)
    for stranger in (-1, len(hand.players)):
        with pytest.raises(Refusal):
            hand.play(Move(stranger, LEAVE))


@for_random_hands(30, hands_each=3)
def test_a_step_leaves_the_old_hand_as_it_was(steps, rng):
    first = steps[0].before
    hand, history = type(first)(first.rules, first.terms), []
    for step in steps:
        history.append((hand, repr(vars(hand))))
        hand = advance(hand, step.cause)
    assert [repr(vars(old)) for old, _ in history] == [as_it_was for _, as_it_was in history]
    assert vars(hand) == vars(steps[-1].after)


@for_random_hands(30, hands_each=6)
def test_a_hand_never_waits_for_a_leaver_and_has_a_default_for_everyone_else(steps, rng):
    for _, _, hand in steps:
        assert hand.leavers.isdisjoint(hand.pending)
        for seat in hand.pending:
            assert hand.play(hand.default_move(seat)).stacks[seat] >= hand.stacks[seat]


@for_random_hands(30, hands_each=4)
def test_a_betting_turn_has_one_fold_at_most_one_plain_way_to_stay_and_raises_that_raise(steps, rng):
    for hand in [step.before for step in steps if step.before.phase == BETTING]:
        [(seat, options)] = hand.pending.items()
        assert sum(option.is_fold for option in options) == 1
        assert sum(option.is_check or option.is_call for option in options) in (
            (1,) if hand.standing else (0, 1)
        )
        for option in options:
            # Seka's turns cost the whole standing bet again. In Seotda, earlier payments count.
            owed = hand.standing - (0 if isinstance(hand, SekaHand) else hand.players[seat].bet)
            assert option.is_raise == (option.cost > owed)
            assert not option.is_call or option.cost == min(owed, hand.stacks[seat]) > 0


def test_the_stack_of_a_settled_leaver_never_changes_again():
    settled = 0
    for steps in seeded_hands(400, buy_in=True):
        for _, _, hand in steps[:-1]:
            for seat in hand.settled_leavers:
                assert hand.stacks[seat] == steps[-1].after.stacks[seat]
                assert seat in steps[-1].after.settled_leavers
                settled += 1
    assert settled >= 50


def test_random_play_reaches_every_action_and_replays_often():
    seen = Counter()
    for steps in seeded_hands(1000):
        seen.update(step.cause.action for step in steps if isinstance(step.cause, Move))
        seen.update(f"replay-{showdown.replay}" for showdown in steps[-1].after.showdowns)
    replays = [seen["replay-tie"], seen["replay-rematch"], seen["replay-svara"]]
    assert {*ACTIONS, LEAVE} <= seen.keys()
    assert min(replays) >= 5


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_move_and_hand_can_be_put_into_words(language, caplog):
    texts = Texts(language)
    for steps in seeded_hands(60):
        hand = steps[-1].after
        [game] = [game for game in GAMES.values() if isinstance(hand, game.hand)]
        holding = hand.holding(hand.live[0])
        phrases = [holding.name, holding.why, holding.summary, *holding.notes, *holding.tags.values()]
        phrases += [
            hand.result.bonus and hand.result.bonus.why,
            hand.result.occasion and hand.result.occasion.name,
        ]
        for event in hand.events:
            if event.is_move:
                phrases += [
                    label(event.action, event.chips, "Jun") for label in (game.button_label, game.move_label)
                ]
            elif event.other is not None:
                phrases.append(event.words("Mina", "Jun"))
        assert all(map(texts.say, filter(None, phrases)))
    assert caplog.records == []
