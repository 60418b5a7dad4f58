"""The answer to Hint at a practice table."""

from discord import ButtonStyle

from bot.computer import Advice
from bot.games.moves import Kind
from bot.games.view import View
from bot.state.table import TableState
from bot.ui.core.markup import lines
from bot.ui.core.message import Message, button, custom_id
from bot.ui.core.texts import Texts
from bot.ui.pages.review import frequencies_line
from bot.ui.table.buttons import option_label


def hint_message(state: TableState, view: View, decision: int, advice: Advice, t: Texts) -> Message:
    """It has the advised move as a button, since it pushes the prompt's off a phone's screen."""
    parts, row = [t("advice-chance", percent=round(100 * advice.chance))], []
    if move := advice.move:
        option = next(option for option in view.options if option.action == move.action)
        parts.append(t("advice-move", move=option_label(state, option, move.amount, t)))
        moves = frequencies_line(advice.frequencies, view.options, state.setup.game, t)
        parts.append(t("advice-frequencies", moves=moves))
        move_id = custom_id("take-hint", state.id, decision, move.action, move.amount)
        style = ButtonStyle.danger if option.kind is Kind.ALL_IN else ButtonStyle.primary
        row.append(button(option_label(state, option, move.amount, t.plain), move_id, style))
    return Message(lines([*parts, t.say(advice.why)]), rows=[row])
