"""A learner's chance of winning, and the reason for a move in one sentence."""

from bot.computer.catalog import model_of
from bot.computer.expected_value import bet_for, bets_on_offer
from bot.computer.game_model import GameModel
from bot.computer.heads_up.position import position_of
from bot.computer.levels import decide
from bot.computer.ranges import Ranges
from bot.games.moves import Move
from bot.games.state import BETTING, BUY_IN, SHUFFLE
from bot.games.view import View
from bot.i18n import Phrase, phrase


def chance_of(model: GameModel) -> float:
    """The viewer's share of the pot if everyone still in shows, in a hand that is not over."""
    if model.view.phase in (SHUFFLE, BUY_IN) or not model.view.holding or not model.me.live:
        return model.me.live / (len(model.opponents) + 1)
    position = position_of(model)
    chance = position.chance() if position else None
    return Ranges(model).chance() if chance is None else chance


def explain(view: View, move: Move | None) -> tuple[float, Phrase]:
    model = model_of(view)
    if view.result:
        winners = view.result.winners
        return (model.seat in winners) / len(winners), phrase("hint-over")
    chance = chance_of(model)
    if move is None:
        return chance, phrase("hint-waiting") if model.me.live else phrase("hint-out")
    return chance, _why_bet(model, move, chance) if view.phase == BETTING else decide(model)[1]


def _why_bet(model: GameModel, move: Move, chance: float) -> Phrase:
    view, bets = model.view, bets_on_offer(model)
    bet = None if move.action == model.fold_action else bet_for(model, move)
    cost = (bet or bets[0]).cost
    # The player reads whole percentages, so those are what the reason compares.
    percent, average = round(100 * chance), round(100 / (len(model.opponents) + 1))
    needed = max(round(100 * cost / max(model.pot_for(cost) + cost, 1)), 1)
    price = {"cost": cost, "pot": model.pot_for(cost), "percent": needed}
    if bet is None:
        if cost and percent <= needed:
            return phrase("hint-fold", **price) if percent < needed else phrase("hint-fold-close", **price)
        others_are_all_in = not any(view.seats[seat].stack for seat in model.opponents)
        if cost and (cost == model.me.stack or others_are_all_in):
            return phrase("hint-fold-thin", **price)
        return phrase("hint-fold-early")
    if bet.compares_with is not None:
        return phrase("hint-compare")
    if not cost:
        return phrase("hint-check-strong") if percent > average else phrase("hint-check")
    # Where the hands could be shown for the same price, a match is made to be answered, like a raise.
    invites = bets[0].ends_betting and not bet.ends_betting and len(model.opponents) == 1
    if bet.standing > view.standing or invites:
        if percent >= average:
            return phrase("hint-raise") if percent > average else phrase("hint-raise-even")
        # The minimum bet is no bluff if it is also the cheapest way to stay in.
        if view.standing or cost > view.terms.stake or percent < needed:
            return phrase("hint-bluff")
    if percent < needed:
        return phrase("hint-stay-anyway")
    return phrase("hint-reveal", **price) if bet.ends_betting else phrase("hint-stay", **price)
