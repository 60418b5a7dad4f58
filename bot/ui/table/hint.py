"""The answer to Hint at a practice table."""

from bot.computer import Advice
from bot.games.moves import Kind
from bot.games.view import View
from bot.state.table import TableState
from bot.ui.core.markup import lines
from bot.ui.core.message import Message
from bot.ui.core.texts import Texts
from bot.ui.pages.review import frequencies_line
from bot.ui.table.buttons import option_label
from bot.ui.table.panel import pick_label


def hint_message(state: TableState, view: View, advice: Advice, t: Texts) -> Message:
    parts = [t("advice-chance", percent=round(100 * advice.chance))]
    if advice.move:
        option = next(option for option in view.options if option.action == advice.move.action)
        is_pick = option.kind is Kind.PICK
        move = pick_label(option, t) if is_pick else option_label(state, option, advice.move.amount, t)
        parts.append(t("advice-move", move=move))
        moves = frequencies_line(advice.frequencies, view.options, state.setup.game, t)
        parts.append(t("advice-frequencies", moves=moves))
    return Message(lines([*parts, t.say(advice.why)]))
