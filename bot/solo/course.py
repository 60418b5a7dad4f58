"""Where someone stands in a game's lessons, which end with a hand played unaided."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random
from typing import Self

from bot.computer import Level
from bot.games.game import Game
from bot.games.moves import Move
from bot.solo.lessons import LESSONS, Lesson, start_of_hand
from bot.solo.turns import computer_at, play_on
from bot.state.solo import YOU, Save, SoloHand
from bot.store import solo_saves
from bot.store.db.connection import Session
from bot.store.solo_saves import OldClick


class Stage(Enum):
    RULES = auto()
    DECISION = auto()
    OUTCOME = auto()
    UNAIDED = auto()
    FINISHED = auto()


def slot_of(game: Game) -> str:
    return f"learn {game.name}"


@dataclass(frozen=True, slots=True)
class Course:
    game: Game
    step: int = 0
    lessons_done: int = 0
    page: int = 0
    """A lesson has its pages of rules, then its decision, then its outcome."""
    hand: SoloHand | None = None
    """The unaided one, while it is on show."""

    @classmethod
    def of(cls, game: Game, save: Save) -> Self:
        return cls(game, save.step, hand=save.hands[0] if save.hands else None, **save.progress)

    def to_save(self) -> Save:
        progress = {"lessons_done": self.lessons_done, "page": self.page}
        return Save(self.step, progress, (self.hand,) if self.hand else ())

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        return LESSONS[self.game.name]

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.lessons_done]

    @property
    def stage(self) -> Stage:
        if self.lessons_done == len(self.lessons):
            return Stage.UNAIDED if self.hand else Stage.FINISHED
        decision = len(self.lesson.examples)
        return (
            Stage.RULES
            if self.page < decision
            else Stage.DECISION
            if self.page == decision
            else Stage.OUTCOME
        )

    def is_wrong(self, move: Move) -> bool:
        return self.stage is Stage.DECISION and move in self.lesson.wrong

    def forward(self, rng: Random) -> Self:
        """A decision cannot be skipped. After the last lesson, this deals the unaided hand."""
        if self.stage is Stage.RULES:
            return replace(self, page=self.page + 1)
        if self.stage is Stage.DECISION or (self.hand and not self.hand.view.result):
            raise OldClick
        if self.hand:
            return replace(self, hand=None)
        if self.lessons_done + 1 < len(self.lessons):
            return replace(self, lessons_done=self.lessons_done + 1, page=0)
        # The learner opens, so that the hand cannot end before they have moved.
        hand = _played_on(start_of_hand(self.game, seats=2, opener=YOU), rng)
        return replace(self, lessons_done=len(self.lessons), page=0, hand=hand)

    def back(self) -> Self:
        if self.page:
            return replace(self, page=self.page - 1)
        if not self.lessons_done or self.hand:
            raise OldClick
        earlier = self.lessons_done - 1
        return replace(self, lessons_done=earlier, page=len(self.lessons[earlier].examples) + 1)

    def restart(self) -> Self:
        return type(self)(self.game, self.step)

    def move(self, move: Move, rng: Random) -> Self:
        if self.stage is Stage.DECISION and move == self.lesson.right:
            return replace(self, page=self.page + 1)
        if self.hand is None or self.hand.view.result:
            raise OldClick
        return replace(self, hand=_played_on(self.hand.then(move), rng))


def _played_on(hand: SoloHand, rng: Random) -> SoloHand:
    return play_on(hand, computer_at(Level.EASY, rng), rng)


def load(session: Session, user_id: int, game: Game) -> Course:
    return Course.of(game, solo_saves.load(session, user_id, slot_of(game)))
