"""The reason that a learner is given."""

import re
from pathlib import Path

import pytest

import bot.computer
from bot.computer.hints import explain
from bot.games.moves import Move
from tests.support.playing import seka_hand, seotda_hand

SOURCE = Path(bot.computer.__file__).parent
STRONG, WEAK = "AS KS 10S", "6H 7D 8C"


def why(playing, action, amount=0):
    seat = playing.waiting[0]
    return explain(playing.seen_by(seat), Move(seat, action, amount))[1]


def test_a_raise_is_called_a_bluff_only_when_the_hand_is_behind():
    assert why(seka_hand(WEAK, STRONG).play("bet 100"), "raise", 200).key == "hint-raise"
    assert why(seka_hand(STRONG, WEAK).play("bet 100"), "raise", 200).key == "hint-bluff"


def test_matching_with_nothing_when_one_could_reveal_is_a_bluff():
    assert why(seka_hand(STRONG, WEAK).play("bet 100"), "match").key == "hint-bluff"


def test_a_fold_names_the_price_and_the_chance_that_it_needs():
    reason = why(seka_hand(STRONG, WEAK).play("bet 200"), "fold")
    assert (reason.key, reason.values) == ("hint-fold", {"cost": 200, "pot": 400, "percent": 33})


def test_a_call_is_said_to_be_worth_its_price_only_when_it_is():
    assert why(seotda_hand("2A 8A", "9A 9R").play("full"), "call").key == "hint-stay"
    assert why(seotda_hand("9A 9R", "2A 8A").play("full"), "call").key == "hint-stay-anyway"


def test_the_reason_never_contradicts_the_rounded_percentages():
    reasons = set()
    for bet in range(100, 400, 5):
        view = seka_hand(WEAK, STRONG, "9S 8S AH").play("fold", f"bet {bet}").seen_by(2)
        needed = round(100 * bet / (300 + 2 * bet))
        chance, fold = explain(view, Move(2, "fold"))
        _, stay = explain(view, Move(2, "reveal"))
        if round(100 * chance) == needed:
            assert (fold.key, stay.key) == ("hint-fold-close", "hint-reveal")
        elif round(100 * chance) < needed:
            assert (fold.key, stay.key) == ("hint-fold", "hint-stay-anyway")
        else:
            assert (fold.key, stay.key) == ("hint-fold-early", "hint-reveal")
        reasons.add(fold.key)
    assert len(reasons) == 3


def test_a_fold_is_not_blamed_on_later_betting_when_there_can_be_none():
    assert why(seka_hand(WEAK, STRONG).play("all-in"), "fold").key == "hint-fold-thin"


def test_a_fold_names_no_price_when_checking_is_free():
    assert why(seotda_hand("2A 8A", "9A 9R", "5A 6A", "5R 6R"), "die").key == "hint-fold-early"


def test_a_seat_without_a_move_is_told_why():
    playing = seka_hand(STRONG, WEAK, "9H 9D 9C").play("fold")
    assert [explain(playing.seen_by(seat), None)[1].key for seat in (0, 2)] == ["hint-out", "hint-waiting"]
    assert explain(playing.play("fold").seen_by(2), None)[1].key == "hint-over"


@pytest.mark.parametrize("language", ["en", "ko", "ru"])
def test_every_reason_is_worded_and_no_wording_is_unused(language):
    used = {
        key
        for path in SOURCE.rglob("*.py")
        for key in re.findall(r'"(hint-[\w-]+)"', path.read_text("utf-8"))
    }
    wording = (SOURCE.parent / "locales" / language / "hints.ftl").read_text("utf-8")
    assert set(re.findall(r"^([\w-]+) =", wording, re.MULTILINE)) == used
