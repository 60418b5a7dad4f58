"""A learner's chance of winning, and the reason for a move in one sentence."""

from bot.computer.catalog import sense_of
from bot.computer.expected_value import bets_on_offer
from bot.computer.game_model import Sense
from bot.computer.levels import decide
from bot.computer.ranges import Reading
from bot.games.moves import Move
from bot.games.state import BETTING, BUY_IN, SHUFFLE
from bot.games.view import View
from bot.i18n import Phrase, phrase


def explain(view: View, move: Move | None) -> tuple[float, Phrase]:
    sense = sense_of(view)
    if view.result:
        winners = view.result.winners
        return (sense.seat in winners) / len(winners), phrase("hint-over")
    if view.phase in (SHUFFLE, BUY_IN):
        chance = sense.me.live / (len(sense.rivals) + 1)
    else:
        chance = Reading(sense).chance() if sense.me.live else 0.0
    if move is None:
        return chance, phrase("hint-waiting") if sense.me.live else phrase("hint-out")
    return chance, _why_bet(sense, move, chance) if view.phase == BETTING else decide(sense)[1]


def _why_bet(sense: Sense, move: Move, chance: float) -> Phrase:
    view, bets = sense.view, bets_on_offer(sense)
    bet = next((bet for bet in bets if bet.move == move), None)
    cost = (bet or bets[0]).cost
    needed = cost / max(view.pot + cost, 1)
    price = {"cost": cost, "pot": view.pot, "percent": max(round(100 * needed), 1)}
    ahead = chance * (len(sense.rivals) + 1) > 1
    if bet is None:
        return phrase("hint-fold", **price) if chance < needed else phrase("hint-fold-early")
    if not cost:
        return phrase("hint-check-strong") if ahead else phrase("hint-check")
    if bet.standing > view.standing:
        if ahead:
            return phrase("hint-raise")
        # The least bet is also the cheapest way to stay in.
        if view.standing or cost > view.terms.stake or chance < needed:
            return phrase("hint-bluff")
    if chance < needed:
        return phrase("hint-stay-anyway")
    return phrase("hint-reveal", **price) if move.action == "reveal" else phrase("hint-stay", **price)
