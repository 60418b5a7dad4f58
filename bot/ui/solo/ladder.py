"""What `/play` shows: the ladder, and a hand of a match."""

from collections.abc import Iterable
from dataclasses import replace

from discord import ButtonStyle

from bot.computer import Advice, Habit
from bot.games.catalog import GAMES
from bot.games.game import Game
from bot.games.view import View
from bot.solo.ladder import HANDS_AT_AN_ANTE, STACK, Ladder, Rung, ante_in
from bot.ui.core.markup import Markup, heading, lines, small
from bot.ui.core.message import Button, Message, Row, button, custom_id
from bot.ui.core.texts import Texts
from bot.ui.pages.review import frequencies_line
from bot.ui.solo.hand import hand_message, label_of, move_rows


def name_of(rung: Rung, t: Texts) -> str:
    return str(t.plain(f"ladder-name-{rung.animal}"))


def menu_button(game: Game, t: Texts) -> Button:
    return button(t.plain("button-ladder-menu"), custom_id("ladder", game.name))


def strength_of(view: View, t: Texts) -> Markup:
    """What a table tells a player of their cards, which is no hint."""
    return small(lines(map(t.say, view.holding.notes), " ") if view.holding and not view.result else "")


def menu_message(ladder: Ladder, t: Texts) -> Message:
    game, rungs = ladder.game, ladder.rungs
    listed = [_rung_line(ladder, place, t) for place in reversed(range(len(rungs)))]
    parts = [
        heading(t("ladder-title", game=t(f"game-{game.name}"))),
        *listed,
        small(t("ladder-how", chips=STACK, hands=HANDS_AT_AN_ANTE)),
    ]
    if ladder.in_a_match:
        go_on = t.plain("button-ladder-go-on", name=name_of(ladder.opponent, t))
        play = button(go_on, custom_id("match", game.name), ButtonStyle.success)
    else:
        play = _new_match_button(ladder, t)
    daily = button(t.plain("button-daily-deal"), custom_id("daily-deal", game.name), ButtonStyle.primary)
    others = [
        button(t.plain(f"game-{name}"), custom_id("ladder", name)) for name in GAMES if name != game.name
    ]
    return Message(lines(parts), rows=[[play], [daily, *others]])


def match_message(ladder: Ladder, t: Texts, advice: Advice | None = None) -> Message:
    assert ladder.hand
    game, view, names = ladder.game, ladder.hand.view, [name_of(ladder.opponent, t)]
    ante, number = view.terms.ante, ladder.hand_number
    title = t("ladder-hand", name=names[0], number=number, ante=ante)
    if view.result:
        rises = ladder.in_a_match and ante_in(number + 1) > ante
        below = t("ladder-ante-rises", ante=ante_in(number + 1)) if rises else _ending(ladder, t)
        rows = [_after_a_hand(ladder, t)]
    else:
        below = _hint(game, view, names, advice, t) if advice else strength_of(view, t)
        rows = _in_a_hand(ladder, view, names, advice, t)
    return hand_message(game, view, names, t, above=small(title), below=below, rows=rows)


def with_way_back(message: Message, back_id: str, t: Texts) -> Message:
    return replace(message, rows=[*message.rows, [button(t.plain("host-back"), back_id)]])


def as_of_now(message: Message, t: Texts) -> Message:
    """The answer to a click on a step that has passed."""
    return replace(message, content=lines([small(t("solo-old-click")), message.content]))


def rung_lines(ladders: Iterable[Ladder], t: Texts) -> Markup:
    """For `/stats`."""
    return lines(
        t(
            "ladder-stats-top" if ladder.beaten == len(ladder.rungs) else "ladder-stats",
            game=t(f"game-{ladder.game.name}"),
            rung=ladder.next_place + 1,
            rungs=len(ladder.rungs),
            name=name_of(ladder.rungs[ladder.next_place], t),
        )
        for ladder in ladders
        if ladder.hand
    )


def _rung_line(ladder: Ladder, place: int, t: Texts) -> Markup:
    rung = ladder.rungs[place]
    state = "beaten" if place < ladder.beaten else "next" if place == ladder.beaten else "later"
    is_told = rung.animal in ladder.lost_to or not isinstance(rung.plays, Habit)
    line = t("ladder-rung", number=place + 1, name=name_of(rung, t), state=state)
    return lines([line, small(t(f"ladder-habit-{rung.animal}")) if is_told else None])


def _ending(ladder: Ladder, t: Texts) -> Markup:
    rung = ladder.opponent
    if ladder.has_won is None:
        return Markup()
    if not ladder.has_won:
        return lines([heading(t("ladder-lost", name=name_of(rung, t))), t(f"ladder-habit-{rung.animal}")])
    if rung == ladder.rungs[-1]:
        what_next = t("ladder-at-the-top")
    else:
        what_next = t("ladder-next", name=name_of(ladder.rungs[ladder.next_place], t))
    return lines([heading(t("ladder-won", name=name_of(rung, t))), what_next])


def _hint(game: Game, view: View, names: list[str], advice: Advice, t: Texts) -> Markup:
    assert advice.move
    parts = [
        t("advice-chance", percent=round(100 * advice.chance)),
        t("advice-move", move=label_of(game, view, names, advice.move, t)),
        t.say(advice.why),
    ]
    mixed = t("advice-frequencies", moves=frequencies_line(advice.frequencies, view.options, game, t))
    return lines([f"> {lines(parts, ' ')}", small(mixed) if len(advice.frequencies) > 1 else None])


def _in_a_hand(ladder: Ladder, view: View, names: list[str], advice: Advice | None, t: Texts) -> list[Row]:
    game, at = ladder.game, (ladder.game.name, ladder.step)
    rows = move_rows(game, view, names, custom_id("match-move", *at), t, advice.move if advice else None)
    return [*rows, [button(t.plain("button-hint"), custom_id("match-hint", *at)), menu_button(game, t)]]


def _after_a_hand(ladder: Ladder, t: Texts) -> Row:
    assert ladder.hand
    at = ladder.game.name, ladder.step
    if ladder.in_a_match:
        go_on = button(t.plain("button-next-hand"), custom_id("match-deal", *at), ButtonStyle.success)
    else:
        go_on = _new_match_button(ladder, t)
    review = button(t.plain("button-review"), custom_id("match-review", *at, 0))
    return [go_on, review, menu_button(ladder.game, t)]


def _new_match_button(ladder: Ladder, t: Texts) -> Button:
    label = t.plain("button-ladder-play", name=name_of(ladder.rungs[ladder.next_place], t))
    return button(label, custom_id("match-deal", ladder.game.name, ladder.step), ButtonStyle.success)
