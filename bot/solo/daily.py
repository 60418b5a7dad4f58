"""The daily deal: ten hands against the solved computer, scored by how well they were played."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from bot.computer import Level, review_hand
from bot.games.game import Game
from bot.games.moves import Move
from bot.solo.turns import computer_at, play_on
from bot.state.solo import YOU, Save, SoloHand
from bot.store.days import NEVER, Calendar
from bot.store.solo_saves import OldClick

FULL_POINTS = 10
_COST_OF_ALL_POINTS = 0.15
"""The stakes that a decision must give up, by the review, to earn nothing."""
_LATER_POINTS = 3
"""The most that later decisions can take away. Whether there are any depends on the computer's cards."""


def slot_of(game: Game) -> str:
    return f"daily {game.name}"


def points_for(hand: SoloHand) -> int:
    """The first decision, which was drawn for its difficulty, earns them."""
    review = review_hand(hand.setup, hand.terms, hand.steps, YOU)
    first, *later = [decision.cost.value if decision.cost else 0 for decision in review.decisions]
    earned = FULL_POINTS * (1 - first / _COST_OF_ALL_POINTS)
    return round(max(earned - _LATER_POINTS * min(sum(later) / _COST_OF_ALL_POINTS, 1), 0))


@dataclass(frozen=True, slots=True)
class Daily:
    game: Game
    step: int = 0
    day: int = NEVER
    run: int = 0
    """How many days in a row end with this one, once it is finished."""
    place: int = 0
    """Of the hand on show."""
    points: tuple[int, ...] = ()
    """For each hand. Empty until the last is over."""
    hands: tuple[SoloHand, ...] = ()

    @classmethod
    def of(cls, game: Game, save: Save) -> Self:
        if not save.hands:
            return cls(game, save.step)
        kept = save.progress
        return cls(
            game, save.step, kept["day"], kept["run"], kept["place"], tuple(kept["points"]), save.hands
        )

    def to_save(self) -> Save:
        progress = {name: getattr(self, name) for name in ("day", "run", "place", "points")}
        return Save(self.step, progress, self.hands)

    @property
    def hand(self) -> SoloHand:
        return self.hands[self.place]

    @property
    def score(self) -> int:
        return sum(self.points)

    def can_go_on(self, today: int) -> bool:
        """One that was begun just before midnight can still be finished."""
        return bool(self.hands) and not self.points and self.day >= today - 1

    def run_on(self, today: int, calendar: Calendar) -> int:
        """The run of finished days that a deal on that day would add to."""
        # A change of time zone can skip a date, which is nobody's missed day.
        was_lengthened = self.day == calendar.changed_on != NEVER
        next_day = calendar.day_of(calendar.end_of(self.day).timestamp()) if was_lengthened else self.day + 1
        return self.run if self.points and today <= next_day else 0

    def start(self, calendar: Calendar, now: float, rng: Random) -> Self:
        # Imported on first use, to keep NumPy out of the bot's start-up.
        from bot.solo.daily_hands import draw

        today = calendar.day_of(now)
        run = self.run_on(today, calendar) + 1
        return replace(self, day=today, run=run, place=0, points=(), hands=draw(self.game, rng))

    def next_hand(self) -> Self:
        if not self.hands or self.points or not self.hand.view.result:
            raise OldClick
        return replace(self, place=self.place + 1)

    def move(self, move: Move, rng: Random) -> Self:
        if not self.hands or self.hand.view.result:
            raise OldClick
        hand = play_on(self.hand.then(move), computer_at(Level.HARD, rng), rng)
        hands = (*self.hands[: self.place], hand, *self.hands[self.place + 1 :])
        is_over = hand.view.result and self.place == len(hands) - 1
        return replace(self, hands=hands, points=tuple(map(points_for, hands)) if is_over else ())
