"""What a tournament's messages share."""

from collections.abc import Callable, Mapping

from discord import ButtonStyle

from bot.names import distinct_names
from bot.state.tournament import Entrant, Tournament
from bot.tournament import places, prizes
from bot.ui.core.markup import LONGEST_MESSAGE, Markup, clip, fit, heading, lines, small
from bot.ui.core.message import Button, button, custom_id
from bot.ui.core.texts import Texts
from bot.ui.table.notices import game_name

Names = Mapping[int, str]
"""By user."""

_NAME_LENGTHS = (70, 24, 16, 12, 9, 7, 5, 3)


def title(tournament: Tournament, t: Texts) -> Markup:
    return t(
        "night-title" if tournament.is_weekly else "tournament-title", game=game_name(tournament.setup, t)
    )


def title_line(tournament: Tournament, t: Texts) -> Markup:
    return heading(title(tournament, t))


def channel_link(channel_id: int) -> Markup:
    return Markup(f"<#{channel_id}>")


def full_time(moment: float) -> Markup:
    """With its weekday and date, on each reader's own clock."""
    return Markup(f"<t:{int(moment)}:F>")


def enter_button(tournament: Tournament, t: Texts) -> Button:
    return button(t("button-enter"), custom_id("tournament-enter", tournament.id), ButtonStyle.success)


def how_to_play_button(tournament: Tournament, t: Texts) -> Button:
    return button(t("button-how-to-play"), custom_id("tournament-how-to-play", tournament.id))


def prizes_line(tournament: Tournament, t: Texts) -> Markup:
    fewest, chips = places.FEWEST_FOR_A_SERVER_PRIZE, tournament.server_prize
    return lines([_pool_line(tournament, t), t("night-prize", chips=chips, fewest=fewest) if chips else None])


def _pool_line(tournament: Tournament, t: Texts) -> Markup | None:
    if not tournament.pool:
        return None
    on_offer = enumerate(prizes.on_offer(tournament.pool, len(tournament.entrants)), 1)
    each = lines((t("tournament-prize", place=place, chips=chips) for place, chips in on_offer), " · ")
    return t("tournament-prizes", prizes=each)


def placed_name(entrant: Entrant, place: int | None, t: Texts, names: Names) -> Markup:
    """With no place, it is not certain yet."""
    name = t("tournament-name", name=names[entrant.id], gave_up="yes" if entrant.gave_up else "no")
    return t("tournament-place", place=place, name=name) if place else name


def no_shows_line(tournament: Tournament, t: Texts, names: Names) -> Markup | None:
    gone = tuple(names[person.id] for person in tournament.no_shows)
    return small(t("tournament-no-shows", names=gone, fee=tournament.fee)) if gone else None


def names_of(tournament: Tournament) -> Names:
    people = [*(entrant.person for entrant in tournament.entrants), *tournament.no_shows]
    distinct = distinct_names((person.name, person.username) for person in people)
    return {person.id: name for person, name in zip(people, distinct, strict=True)}


def with_every_name(tournament: Tournament, write: Callable[[Names], str]) -> Markup:
    """Sixty names may not fit in a message, so they are cut shorter until they all do."""
    names, text = names_of(tournament), ""
    for length in _NAME_LENGTHS:
        text = write({user_id: clip(name, length) for user_id, name in names.items()})
        if len(text) < LONGEST_MESSAGE:
            break
    return fit(text)
