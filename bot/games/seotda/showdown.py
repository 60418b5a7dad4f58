"""Who wins. Hands can beat each other in a circle, so the table is judged as a whole."""

from collections.abc import Sequence

from bot.games.cards import check_hands
from bot.games.outcome import Occasion, Verdict
from bot.games.seotda.cards import Hwatu
from bot.games.seotda.ranking import GWANGTTAENG, Pair, pair_of, plain_name
from bot.games.seotda.rules import Rules
from bot.i18n import Phrase, phrase


def judge(hands: Sequence[Sequence[Hwatu]], rules: Rules) -> Verdict:
    """The verdict on hands of two cards each, or of five under `cards=5`."""
    check_hands(hands, size=5 if rules.cards == 5 else 2)
    pairs = [pair_of(cards, rules) for cards in hands]
    best = max([pair.rank for pair in pairs])
    catchers = [place for place, pair in enumerate(pairs) if pair.catches(best)]
    winners = catchers or [place for place, pair in enumerate(pairs) if pair.rank == best]
    return Verdict(
        winners=tuple(winners),
        rematch=tuple([place for place, pair in enumerate(pairs) if pair.may_replay(best, rules)]),
        why=_why(pairs, winners, best),
        occasion=_occasion(pairs[winners[0]], best),
    )


def _occasion(winner: Pair, best: int) -> Occasion | None:
    if winner.rank < best:
        return Occasion(phrase("occasion-catch", hand=winner.name), "strike")
    if winner.rank >= GWANGTTAENG:
        return Occasion(phrase("occasion-gwangttaeng", hand=winner.name), "gold")
    return None


def _why(pairs: Sequence[Pair], winners: Sequence[int], best: int) -> Phrase:
    winner = pairs[winners[0]]
    losers = [pair for place, pair in enumerate(pairs) if place not in winners]
    runner_up = max(losers, key=lambda pair: pair.rank, default=None)
    if runner_up and winner.rank < best:
        return phrase("why-catches", winner=winner.name, loser=runner_up.name)
    if len(winners) > 1 or not runner_up:
        return phrase("why-tie", hand=plain_name(best))
    return phrase("why-beats", winner=_name_with_rank(winner), loser=_name_with_rank(runner_up))


def _name_with_rank(pair: Pair) -> Phrase:
    """A special hand whose power did not apply is named with the rank that it counted as."""
    return phrase("why-counts-as", hand=pair.name, rank=plain_name(pair.rank)) if pair.special else pair.name
