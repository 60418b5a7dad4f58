"""The ladder: five computers, each met in a heads-up match once the one below it is beaten."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

from bot.computer import Habit, Level
from bot.games.catalog import GAMES
from bot.games.game import Game
from bot.games.moves import Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.solo.turns import computer_at, play_on
from bot.state.solo import YOU, Save, SoloHand
from bot.store import solo_saves
from bot.store.db.connection import Session
from bot.store.solo_saves import OldClick

STACK = 3000
ANTES = (100, 200, 300, 500, 1000)
"""The stake is the same as the ante, since the shipped solutions are for such tables."""
HANDS_AT_AN_ANTE = 10


class Rung(NamedTuple):
    animal: str
    plays: Level | Habit


GOOSE = Rung("goose", Habit.CALLS_TOO_MUCH)
CUCKOO = Rung("cuckoo", Habit.BLUFFS_TOO_MUCH)
DEER = Rung("deer", Habit.FOLDS_TOO_MUCH)
BOAR = Rung("boar", Habit.NEVER_BLUFFS)
CRANE = Rung("crane", Level.HARD)

RUNGS: Mapping[str, tuple[Rung, ...]] = {
    "seotda": (GOOSE, DEER, CUCKOO, BOAR, CRANE),
    "seka": (DEER, CUCKOO, GOOSE, BOAR, CRANE),
}
"""From the bottom, in the order that `tests.benchmarks.ladder` measures."""


def slot_of(game: Game) -> str:
    return f"ladder {game.name}"


def ante_in(hand_number: int) -> int:
    return ANTES[min((hand_number - 1) // HANDS_AT_AN_ANTE, len(ANTES) - 1)]


@dataclass(frozen=True, slots=True)
class Ladder:
    game: Game
    step: int = 0
    beaten: int = 0
    """How many rungs, from the bottom."""
    lost_to: tuple[str, ...] = ()
    """The animals whose habits the player has been told."""
    playing: int = 0
    """The place of the rung in the latest match."""
    hand_number: int = 0
    hand: SoloHand | None = None
    """The latest, whose terms hold the stacks."""

    @classmethod
    def of(cls, game: Game, save: Save) -> Self:
        if not save.hands:
            return cls(game, save.step)
        kept = save.progress
        return cls(
            game,
            save.step,
            kept["beaten"],
            tuple(kept["lost_to"]),
            kept["playing"],
            kept["hand_number"],
            save.hands[0],
        )

    def to_save(self) -> Save:
        progress = {name: getattr(self, name) for name in ("beaten", "lost_to", "playing", "hand_number")}
        return Save(self.step, progress, (self.hand,) if self.hand else ())

    @property
    def rungs(self) -> tuple[Rung, ...]:
        return RUNGS[self.game.name]

    @property
    def opponent(self) -> Rung:
        return self.rungs[self.playing]

    @property
    def next_place(self) -> int:
        """Of the rung in the next match. Whoever has beaten them all plays the top one again."""
        return min(self.beaten, len(self.rungs) - 1)

    @property
    def has_won(self) -> bool | None:
        """How the latest match ended. None if it has not."""
        if self.hand is None or not self.hand.view.result:
            return None
        stacks = [seat.stack for seat in self.hand.view.seats]
        return None if all(stacks) else stacks[YOU] > 0

    @property
    def in_a_match(self) -> bool:
        return self.hand is not None and self.has_won is None

    def deal(self, rng: Random) -> Self:
        """The next hand of the match, or the first of a new one."""
        if self.hand is None or self.has_won is not None:
            match = replace(self, playing=self.next_place, hand_number=1)
            stacks: tuple[int, ...] = (STACK, STACK)
            opener = rng.randrange(2)
        elif self.hand.view.result:
            match = replace(self, hand_number=self.hand_number + 1)
            stacks, opener = self.hand.hand.stacks, 1 - self.hand.terms.opener
        else:
            raise OldClick
        ante = ante_in(match.hand_number)
        setup = Setup(self.game, self.game.default_rules, ante, ante, limit=2 * STACK)
        return match._played_on(SoloHand(setup, Terms(stacks, ante, ante, opener)), rng)

    def move(self, move: Move, rng: Random) -> Self:
        if self.hand is None or self.hand.view.result:
            raise OldClick
        return self._played_on(self.hand.then(move), rng)

    def _played_on(self, hand: SoloHand, rng: Random) -> Self:
        after = replace(self, hand=play_on(hand, computer_at(self.opponent.plays, rng), rng))
        if after.has_won is None:
            return after
        if after.has_won:
            return replace(after, beaten=max(self.beaten, self.playing + 1))
        return replace(after, lost_to=tuple(dict.fromkeys([*self.lost_to, self.opponent.animal])))


def load(session: Session, user_id: int, game: Game) -> Ladder:
    return Ladder.of(game, solo_saves.load(session, user_id, slot_of(game)))


def of_user(session: Session, user_id: int) -> list[Ladder]:
    return [load(session, user_id, game) for game in GAMES.values()]
