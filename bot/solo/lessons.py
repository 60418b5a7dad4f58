"""The arranged hands of `/learn`, which the rules engine deals and judges. Their words are in learn.ftl."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.games.game import Game, Pack
from bot.games.moves import Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.state.solo import YOU, SoloHand

RIVAL, SECOND_RIVAL = 1, 2
_STACK = 3000


@dataclass(frozen=True, slots=True)
class Lesson:
    key: str
    examples: tuple[tuple[str, ...], ...]
    """For each page of rules, the hands in its picture, if it has one."""
    hands: tuple[str, ...]
    """By seat."""
    before: tuple[Move, ...]
    """The moves that lead to the decision, starting with the opener's."""
    right: Move
    wrong: tuple[Move, ...]
    replay: tuple[str, ...] = ()
    """The hands of the deal that the right move brings about, if it does."""
    after: tuple[Move, ...] = ()
    face_up: bool = False
    """Whether the learner sees the rival's cards, so that the ranking alone decides."""

    def at_decision(self, game: Game) -> SoloHand:
        start = start_of_hand(game, len(self.hands), opener=self.before[0].seat)
        return start.then(_arranged(game, self.hands), *self.before)

    def played_out(self, game: Game) -> SoloHand:
        shuffles = [_arranged(game, self.replay)] if self.replay else []
        return self.at_decision(game).then(self.right, *shuffles, *self.after)


def start_of_hand(game: Game, seats: int, opener: int) -> SoloHand:
    setup = Setup(game, game.default_rules)
    return SoloHand(setup, Terms((_STACK,) * seats, setup.stake, setup.ante, opener))


def _arranged(game: Game, hands: tuple[str, ...]) -> Pack:
    top = [card for hand in hands for card in game.parse_cards(hand)]
    return (*top, *[card for card in game.default_rules.pack if card not in top])


_CALL, _DIE, _RIVAL_PPINGS = Move(YOU, "call"), Move(YOU, "die"), Move(RIVAL, "pping")

_SEOTDA = (
    Lesson(
        "months",
        examples=(("4R 5A", "8A 10R", "2A 8A"),),
        hands=("2R 5R", "6A 8A"),
        before=(_RIVAL_PPINGS,),
        right=_CALL,
        wrong=(_DIE,),
        face_up=True,
    ),
    Lesson(
        "pairs",
        examples=(("10A 10R", "5A 5R", "1G 1R"), ("3G 8G", "1G 3G")),
        hands=("10A 10R", "1G 8G"),
        before=(_RIVAL_PPINGS,),
        right=_DIE,
        wrong=(_CALL,),
        face_up=True,
    ),
    Lesson(
        "names",
        examples=(("1R 2A", "1G 4R", "1R 9A"), ("1G 10R", "4A 10A", "4R 6A")),
        hands=("4A 6R", "2A 7R"),
        before=(_RIVAL_PPINGS,),
        right=_CALL,
        wrong=(_DIE,),
        face_up=True,
    ),
    Lesson(
        "betting",
        examples=((), ()),
        hands=("2R 8A", "7A 7R"),
        before=(Move(YOU, "pping"), Move(RIVAL, "full")),
        right=_DIE,
        wrong=(_CALL, Move(YOU, "ttadang")),
    ),
    Lesson(
        "catchers",
        examples=(("4A 7A", "3G 7A"), ("4R 7A", "3R 7A")),
        hands=("3G 7A", "9A 9R"),
        before=(Move(RIVAL, "full"),),
        right=_CALL,
        wrong=(_DIE,),
        face_up=True,
    ),
    Lesson(
        "rematch",
        examples=(("4R 9A", "4A 9A"), ()),
        hands=("4R 9R", "1R 2A"),
        before=(_RIVAL_PPINGS, _CALL),
        right=Move(YOU, "rematch"),
        wrong=(Move(YOU, "stand"),),
        replay=("6A 6R", "2R 9A"),
        after=(Move(RIVAL, "die"),),
    ),
)

_REVEAL, _MATCH, _FOLD = Move(YOU, "reveal"), Move(YOU, "match"), Move(YOU, "fold")
_YOU_BET, _RIVAL_BETS = Move(YOU, "bet", 100), Move(RIVAL, "bet", 100)

_SEKA = (
    Lesson(
        "suits",
        examples=(("AH KH 7H",), ("10D 7D AS", "KS 9H 6C")),
        hands=("9H 8H 6S", "AS KD QC"),
        before=(_RIVAL_BETS,),
        right=_REVEAL,
        wrong=(_FOLD,),
        face_up=True,
    ),
    Lesson(
        "triples",
        examples=(("AS AH AD", "7S 7H 7D"), ("AC AD 9C", "QS QC 8H")),
        hands=("KS KH 10S", "AD AC 6H"),
        before=(_RIVAL_BETS,),
        right=_FOLD,
        wrong=(_REVEAL,),
        face_up=True,
    ),
    Lesson(
        "paying",
        examples=((), ()),
        hands=("6S 7H 10D", "AH KH 9H", "QS JS 7C"),
        before=(_YOU_BET, Move(RIVAL, "raise", 300), Move(SECOND_RIVAL, "match")),
        right=_FOLD,
        wrong=(_MATCH,),
        after=(Move(RIVAL, "match"), Move(SECOND_RIVAL, "fold")),
    ),
    Lesson(
        "reveal",
        examples=((),),
        hands=("AH 10H 6C", "KS 9S 7D", "6S 7H 8D"),
        before=(_YOU_BET, Move(RIVAL, "match"), Move(SECOND_RIVAL, "fold")),
        right=_REVEAL,
        wrong=(_MATCH, _FOLD),
    ),
    Lesson(
        "bluffing",
        examples=((),),
        hands=("6S 8H 9D", "10C 7C JH"),
        before=(_RIVAL_BETS,),
        right=Move(YOU, "raise", 300),
        wrong=(_REVEAL, _FOLD),
        after=(Move(RIVAL, "fold"),),
    ),
    Lesson(
        "svara",
        examples=(("KS QS 6H", "AD 9D 7C"), ()),
        hands=("KH 10H 7S", "QC JC 8D"),
        before=(_RIVAL_BETS, _REVEAL, Move(RIVAL, "split")),
        right=Move(YOU, "svara"),
        wrong=(Move(YOU, "split"),),
        replay=("AS KS 8S", "6H 7D 9C"),
        after=(Move(RIVAL, "fold"),),
    ),
)

LESSONS: Mapping[str, tuple[Lesson, ...]] = {"seotda": _SEOTDA, "seka": _SEKA}
