"""The one message that follows a tournament: its sign-up, then its standings, and at last its results."""

from functools import partial

from bot.state.tournament import Entrant, Tournament
from bot.tournament import late_entry, levels, places, play, sign_up
from bot.ui.core.markup import Markup, lines, small
from bot.ui.core.message import Message
from bot.ui.core.texts import Texts
from bot.ui.table.formats import entrant_buttons
from bot.ui.table.notices import time_in
from bot.ui.tournament.ending import cancelled_line, results_text
from bot.ui.tournament.parts import (
    Names,
    channel_link,
    enter_button,
    how_to_play_button,
    no_shows_line,
    placed_name,
    prizes_line,
    title_line,
    with_every_name,
)
from bot.ui.tournament.sign_up import sign_up_message


def standings_message(tournament: Tournament, t: Texts) -> Message:
    match tournament.status:
        case "sign-up":
            return sign_up_message(tournament, t)
        case "playing":
            enter = [enter_button(tournament, t.plain)] if _takes_entrants(tournament) else []
            rows = [
                [*entrant_buttons(tournament.id, t.plain), *enter, how_to_play_button(tournament, t.plain)]
            ]
            return Message(with_every_name(tournament, partial(_standings, tournament, t)), rows=rows)
        case "finished":
            return Message(with_every_name(tournament, partial(results_text, tournament, t)))
        case "cancelled":
            return Message(lines([title_line(tournament, t), cancelled_line(tournament, t)]))


def last_result_message(tournament: Tournament, t: Texts) -> Message:
    ended = small(t("tournament-ended-at", when=time_in(0, tournament.counted_at)))
    if tournament.status == "cancelled":
        return Message(lines([standings_message(tournament, t).content, ended]))
    return Message(
        with_every_name(tournament, lambda names: lines([results_text(tournament, t, names), ended]))
    )


def _standings(tournament: Tournament, t: Texts, names: Names) -> str:
    remaining = tournament.remaining
    still_in = [
        t("tournament-still-in", count=len(remaining), entrants=len(tournament.entrants)),
        *_stacks(tournament, t, names),
        small(t("tournament-absent-key")) if any(entrant.absent for entrant in remaining) else None,
    ]
    head = [
        title_line(tournament, t),
        _level(tournament, t),
        _pause(tournament, t),
        prizes_line(tournament, t),
        small(t("tournament-late-entry", fee=tournament.fee)) if _takes_entrants(tournament) else None,
    ]
    gone = lines([_out(tournament, t, names), no_shows_line(tournament, t, names)])
    return lines([lines(head), lines(still_in), gone], "\n\n")


def _takes_entrants(tournament: Tournament) -> bool:
    return late_entry.is_open(tournament) and len(tournament.entrants) < sign_up.capacity(tournament)


def _level(tournament: Tournament, t: Texts) -> Markup:
    level = levels.level_of(tournament)
    present = t("tournament-level", level=level, stake=levels.stake_at(level))
    if play.is_paused(tournament) or levels.stake_at(level + 1) == levels.stake_at(level):
        return present
    when = time_in(levels.seconds_to_next_level(tournament), tournament.counted_at)
    return lines([present, t("tournament-next-level", stake=levels.stake_at(level + 1), when=when)], " · ")


def _pause(tournament: Tournament, t: Texts) -> Markup | None:
    if play.is_paused(tournament) and tournament.pause_asked:
        ends = time_in(play.PAUSE_ALLOWANCE - tournament.seconds_paused, tournament.counted_at)
        return lines([t("tournament-waits-for-resume"), t("tournament-resumes-by", when=ends)], " ")
    if play.is_paused(tournament):
        ends = time_in(play.LONGEST_ABSENCE - tournament.seconds_absent, tournament.counted_at)
        return lines([t("tournament-waits-for-return"), t("tournament-divided-at", when=ends)], " ")
    return t("tournament-pausing") if play.holds_deals(tournament) else None


def _stacks(tournament: Tournament, t: Texts, names: Names) -> list[Markup]:
    """A line for each player at one table, and a line for each table if there are several."""

    def largest_first(players: list[Entrant]) -> list[Markup]:
        return [
            t(
                "tournament-stack",
                name=names[each.id],
                stack=each.stack,
                absent="yes" if each.absent else "no",
            )
            for each in sorted(players, key=lambda each: -each.stack)
        ]

    tables = tournament.tables
    if len(tables) == 1:
        link = [_table_link(tournament, number, t) for number in tables if tournament.in_threads]
        return link + largest_first(tournament.remaining)
    return [
        lines([_table_link(tournament, number, t), lines(largest_first(players), " · ")], " ")
        for number, players in tables.items()
    ]


def _table_link(tournament: Tournament, number: int, t: Texts) -> Markup:
    channel_id = tournament.channel_of(number)
    return channel_link(channel_id) if channel_id else t("tournament-table-opening", number=number)


def _out(tournament: Tournament, t: Texts, names: Names) -> Markup | None:
    out = sorted(
        (entrant for entrant in tournament.entrants if entrant.out), key=lambda entrant: -entrant.out
    )
    listed = [placed_name(each, places.certain_place(tournament, each), t, names) for each in out]
    return lines([t("tournament-out"), lines(listed, " · ")], " ") if listed else None
