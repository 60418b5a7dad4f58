"""The ttaeng bonus (땡값), which the losers of a showdown pay to a winning ttaeng."""

from collections.abc import Mapping

from bot.games.betting import Betting
from bot.games.outcome import Bonus
from bot.games.seotda.ranking import GWANGTTAENG, JANGTTAENG, ONE_TTAENG, SAMPAL, Pair
from bot.i18n import phrase

_PERCENTS = {JANGTTAENG: 20, GWANGTTAENG: 30, SAMPAL: 50}


def percent_for(rank: int) -> int:
    return _PERCENTS.get(rank, 10) if rank >= ONE_TTAENG else 0


def ttaeng_bonus(winner: int, shown: Mapping[int, Pair], betting: Betting) -> Bonus | None:
    """What the sole winner of a showdown collects. `betting` holds the stacks after the pots are paid."""
    percent, put_in = percent_for(shown[winner].rank), betting.put_in()
    payments = []
    for seat, pair in shown.items():
        owed = min(put_in[seat], put_in[winner]) * percent // 100
        if pair.rank < ONE_TTAENG and (chips := min(owed, betting.players[seat].stack)):
            payments.append((seat, chips))
    if not payments:
        return None
    return Bonus(winner, tuple(payments), phrase("why-bonus", hand=shown[winner].name, percent=percent))
