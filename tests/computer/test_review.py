"""The review of a finished hand."""

from random import Random

import pytest

from bot.computer import advise, review_hand
from bot.computer.review.report import HandInPlay, Verdict
from bot.games import seka, seotda
from bot.games.catalog import GAMES
from bot.games.game import deal_as_needed
from bot.games.moves import LEAVE, SHOW_CARDS, TIME_OUT, Move
from bot.games.setup import Setup
from bot.games.state import SHUFFLE, Terms
from bot.games.view import view_of
from tests.computer.test_any_table import PHASES, hands, with_other_hidden_cards
from tests.support.matches import VARIANTS, hard, reviewed
from tests.support.playing import seka_hand
from tests.support.stacked import StackedRng

STRONG, WEAK = "AS KS 10S", "6H 7D 8C"


def review(game, dealt, *moves, seat, thirds="", stacks=None, **rules):
    """Each move is made by the first seat that is waited for. A tuple among them is the cards of a replay."""
    setup, terms = Setup(game.GAME, game.Rules(**rules)), Terms(stacks or (5000,) * len(dealt), 100, 100)
    hand, steps, rng = game.GAME.hand(setup.rules, terms), [], StackedRng()
    for move in [(*dealt, thirds), *moves]:
        if isinstance(move, tuple):
            rng.stack(*move)
            hand, shuffles = deal_as_needed(hand, rng)
            steps += shuffles
        else:
            action, *amount = move.split()
            steps.append(Move(next(iter(hand.pending), seat), action, *map(int, amount)))
            hand = hand.play(steps[-1])
    return review_hand(setup, terms, steps, seat)


def review_of(steps, seat, causes=None):
    hand = steps[0].before
    game = next(game for game in GAMES.values() if isinstance(hand, game.hand))
    return review_hand(Setup(game, hand.rules), hand.terms, causes or [step.cause for step in steps], seat)


def test_a_hand_in_play_is_refused():
    with pytest.raises(HandInPlay):
        review(seotda, ["1R 2A", "5A 6A"], "full", seat=0)
    with pytest.raises(HandInPlay):
        review(seka, [STRONG, WEAK, "9H 9D 9C"], "fold", seat=0)


def test_a_seat_that_was_not_dealt_in_is_refused():
    with pytest.raises(ValueError, match="not dealt in"):
        review(seotda, ["1R 2A", "5A 6A"], "die", seat=2)


def test_a_bad_call_costs_its_price_less_its_share_of_the_pot():
    result = review(seotda, ["9A 9R", "2A 8A"], "pping", "full", "full", "call", seat=1)
    call = result.decisions[-1]
    assert (call.pot, call.price, call.paid) == (1100, 300, 300)
    assert call.cost.value == pytest.approx(
        (call.price - call.chance.value * (call.pot + call.price)) / 100, abs=0.02
    )
    assert call.cost.is_exact and call.chance.is_exact and call.is_mistake
    assert (result.verdict, result.headline) == (Verdict.MISTAKE, call)


def test_a_decision_is_judged_alike_whether_it_won_or_lost():
    won, lost = (
        review(seka, [theirs, "9H 8H 6D"], "bet 100", "reveal", seat=1) for theirs in ("6S 7D 8C", STRONG)
    )
    assert won == lost
    assert (won.verdict, won.headline, won.cost) == (Verdict.WELL_PLAYED, None, (0, True))


def test_a_size_that_the_solution_lacks_is_an_estimate_and_so_is_what_follows():
    bet, reveal = review(seka, [STRONG, WEAK], "bet 140", "match", "reveal", seat=0).decisions
    assert bet.is_solved and not bet.cost.is_exact
    assert not (reveal.is_solved or reveal.cost.is_exact or reveal.chance.is_exact)


def test_the_review_and_the_hint_agree():
    for playing, result in (
        (seka_hand(STRONG, "KH QH 6D"), review(seka, [STRONG, "KH QH 6D"], "bet 100", "fold", seat=1)),
        (
            seka_hand(STRONG, WEAK, "9H 9D 9C"),
            review(seka, [STRONG, WEAK, "9H 9D 9C"], "bet 100", "fold", "fold", seat=1),
        ),
    ):
        advice, [decision] = advise(playing.play("bet 100").seen_by(1), Random(0)), result.decisions
        assert (decision.chance.value, decision.frequencies) == (advice.chance, advice.frequencies)
        assert sum(advice.frequencies.values()) == pytest.approx(1)


@pytest.mark.parametrize("variant", ["seotda-2", "seka"])
def test_the_solution_finds_no_mistake_in_its_own_play(variant):
    reviews = [reviewed(VARIANTS[variant], [hard, hard], deal % 2, deal)[1] for deal in range(40)]
    assert not any(decision.is_mistake for each in reviews for decision in each.decisions)
    assert sum(each.cost.value for each in reviews) < 0.5


def test_among_several_only_a_move_that_is_wrong_against_any_cards_is_a_mistake():
    unbeatable, good = (
        review(seotda, ["5A 6A", cards, "5R 6R"], "pping", "die", "die", seat=1)
        for cards in ("3G 8G", "9A 9R")
    )
    assert (unbeatable.verdict, good.verdict) == (Verdict.MISTAKE, Verdict.DOUBTFUL)
    assert good.headline.cost.value > 2 and not good.cost.is_exact


def test_playing_the_worse_two_cards_is_a_mistake_and_the_card_shown_is_not_judged():
    moves = ("pick0", "pick0", "pping", "call", "pping", "call", "pick0", "pick0")
    show, *_, play = review(seotda, ["10A 2A", "1R 6R"], *moves, thirds="10R 6A", cards=3, seat=0).decisions
    assert show.cost is None and not show.is_mistake
    assert play.is_mistake
    assert [move.action for move in play.frequencies] == ["pick1"]


def test_a_beaten_gusa_that_stands_gives_up_half_the_pot():
    stand = review(seotda, ["4R 9R", "1R 2A"], "pping", "call", "stand", seat=0).decisions[-1]
    assert stand.cost == (2, False)
    assert stand.is_mistake


def test_the_decisions_of_a_svara_are_reviewed_too():
    moves = ("bet 100", "reveal", "split", "svara", (WEAK, "AS AH AD"), "bet 100", "fold")
    result = review(seka, ["AS KS 6H", "AH KH 6S"], *moves, seat=1)
    _, svara, fold = result.decisions
    assert (svara.cost.value, fold.pot, fold.price) == (0, 500, 100)
    assert result.headline == fold and fold.is_mistake


def test_leaving_and_showing_cards_are_not_decisions():
    assert review(seka, [STRONG, WEAK], LEAVE, seat=0).verdict == Verdict.NOTHING_TO_JUDGE
    assert len(review(seka, [STRONG, WEAK], "bet 100", "fold", SHOW_CARDS, seat=0).decisions) == 1


def test_a_move_made_when_time_ran_out_is_not_a_decision():
    assert review(seka, [STRONG, WEAK], TIME_OUT, seat=0).decisions == ()
    (call,) = review(seotda, ["9A 9R", "2A 8A"], TIME_OUT, "pping", "call", seat=0).decisions
    assert call.move.action == "call"


@pytest.mark.filterwarnings("error")
def test_every_decision_of_any_hand_is_reviewed():
    phases = set()
    for steps in hands():
        moves = [step for step in steps if step.before.phase != SHUFFLE and step.cause.action != LEAVE]
        if new := [step for step in moves if step.before.phase not in phases] or (
            len(phases) > 5 and moves[:1]
        ):
            seat = new[0].cause.seat
            decisions = review_of(steps, seat).decisions
            assert [each.move for each in decisions] == [
                step.cause for step in moves if step.cause.seat == seat
            ]
            for each in decisions:
                phases.add(each.phase)
                assert 0 <= each.chance.value <= 1
                assert each.cost is None or each.cost.value >= 0
    assert phases == PHASES


def test_a_review_does_not_change_when_the_cards_that_its_reader_never_saw_are_swapped():
    rng, changed = Random(5), 0
    for steps in hands()[:30]:
        hand, seat = steps[-1].after, rng.randrange(len(steps[-1].after.players))
        if hand.leavers and hand.showdowns:
            # A leaver's pick of two cards is made for them, and depends on what they hold.
            continue
        twin, causes = with_other_hidden_cards(steps, seat, rng)
        assert view_of(twin, seat) == view_of(hand, seat)
        changed += twin.cards != hand.cards
        assert review_of(steps, seat, causes) == review_of(steps, seat)
    assert changed > 10
