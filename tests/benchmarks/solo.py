"""A match's length, and what the daily deal's score follows: `python -m tests.benchmarks.solo`."""

import argparse
import statistics
import time
from random import Random

from bot.games.catalog import GAMES
from bot.solo.daily import Daily
from bot.solo.ladder import RUNGS, Ladder
from bot.state.solo import YOU
from bot.store.days import Calendar
from tests.support.opponents import always_call, always_raise, easy
from tests.support.solo_players import always_fold, any_button, finish, hard_by_the_buttons, play_match

PLAYERS = {
    "hard": hard_by_the_buttons,
    "easy": easy,
    "always-call": always_call,
    "always-raise": always_raise,
    "always-fold": always_fold,
    "any button": any_button,
}


def match_lengths(game, count, rng):
    """The easy computer stands in for a person, against each rung in turn."""
    places = [number % len(RUNGS[game.name]) for number in range(count)]
    matches = [play_match(Ladder(game, beaten=place), easy, rng) for place in places]
    for unit, lengths in (
        ("hands", [ladder.hand_number for ladder, _ in matches]),
        ("decisions", [decisions for _, decisions in matches]),
    ):
        low, median, high = statistics.quantiles(lengths)
        print(f"{game.name:7}a match has {median:.0f} {unit} (quartiles {low:.0f} and {high:.0f})")


def daily_scores(game, count, rng):
    started = time.process_time()
    deals = [Daily(game).start(Calendar(), 0, rng) for _ in range(count)]
    print(f"{game.name:7}drawing a daily deal takes {1000 * (time.process_time() - started) / count:.0f} ms")
    for name, player in PLAYERS.items():
        played = [finish(daily, player, rng) for daily in deals]
        scores = [daily.score for daily in played]
        chips = [sum(hand.hand.stacks[YOU] - hand.setup.limit for hand in each.hands) for each in played]
        follows = (
            f"{statistics.correlation(scores, chips):+.2f}"
            if len(set(scores)) > 1 and len(set(chips)) > 1
            else "none"
        )
        print(
            f"{game.name:7}{name:13} scores {statistics.fmean(scores):3.0f}, with a standard deviation of"
            f" {statistics.stdev(scores):.0f}. Correlation with the chips won: {follows}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=40)
    parser.add_argument("--deals", type=int, default=15)
    arguments = parser.parse_args()
    for game in GAMES.values():
        match_lengths(game, arguments.matches, Random(1))
        daily_scores(game, arguments.deals, Random(1))


if __name__ == "__main__":
    main()
