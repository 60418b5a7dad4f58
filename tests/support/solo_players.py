"""Playing a ladder's match and a daily deal below Discord. A player takes a view and a random generator."""

from bot.games.moves import Kind, Move
from bot.solo.daily import Daily
from bot.store.days import Calendar
from tests.support.matches import hard


def moves_on_offer(view):
    """The moves that have buttons, with only the first of equal raises."""
    moves = {}
    for option in view.options:
        for amount in (option.sizes or option.amounts[:1]) if option.amounts else (0,):
            key = option.cost_of(amount) if option.kind is Kind.RAISE else option.action
            moves.setdefault(key, Move(view.seat, option.action, amount))
    return list(moves.values())


def always_fold(view, rng):
    """Outside the betting it takes the default."""
    option = next((each for each in view.options if each.is_fold), view.options[0])
    return Move(view.seat, option.action)


def any_button(view, rng):
    return rng.choice(moves_on_offer(view))


def hard_by_the_buttons(view, rng):
    """The hard computer, which takes the nearest size that has a button."""
    move = hard(view, rng)
    alike = [each for each in moves_on_offer(view) if each.action == move.action]
    return min(alike, key=lambda each: abs(each.amount - move.amount), default=move)


def play_match(ladder, player, rng):
    """The ladder after a whole match, and the number of decisions that the player made."""
    ladder, decisions = ladder.deal(rng), 0
    while ladder.in_a_match:
        if ladder.hand.view.result:
            ladder = ladder.deal(rng)
        else:
            ladder, decisions = ladder.move(player(ladder.hand.view, rng), rng), decisions + 1
    return ladder, decisions


def finish(daily, player, rng):
    while not daily.points:
        view = daily.hand.view
        daily = daily.next_hand() if view.result else daily.move(player(view, rng), rng)
    return daily


def play_daily(game, player, rng):
    return finish(Daily(game).start(Calendar(), 0, rng), player, rng)
