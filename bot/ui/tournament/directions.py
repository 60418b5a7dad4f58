"""The messages that tell players which table to go to."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain

from bot.state.tournament import MAIN_TABLE, Entrant, Tournament
from bot.tournament import balancing
from bot.ui.core.markup import lines, mention
from bot.ui.core.message import Message
from bot.ui.core.texts import Texts
from bot.ui.tournament.parts import channel_link


def players_to_direct(tournament: Tournament, directed_to: Mapping[int, int]) -> dict[int, list[Entrant]]:
    """Those who do not know where they now sit, by the channel in which they will be looking."""
    players: dict[int, list[Entrant]] = defaultdict(list)
    # At the start, waiting for every thread makes it one message.
    if all(map(tournament.channel_of, tournament.tables)):
        for entrant in chain(*tournament.tables.values()):
            last = directed_to.get(entrant.id)
            if not entrant.computer and last != tournament.channel_of(entrant.table):
                looks_in = last if last and last in tournament.threads.values() else tournament.channel_id
                players[looks_in].append(entrant)
    return players


def directions_message(
    tournament: Tournament, players: Sequence[Entrant], is_start: bool, t: Texts
) -> Message:
    parts = [t("tournament-has-begun")] if is_start else []
    for number in dict.fromkeys(player.table for player in players):
        who = lines((mention(player.id) for player in players if player.table == number), " ")
        channel_id = tournament.channel_of(number) or tournament.channel_id
        table = channel_link(channel_id)
        # Late entrants are sent to the main table too, and may outgrow it.
        has_shrunk = tournament.no_shows or len(tournament.remaining) < len(tournament.entrants)
        is_final = number == MAIN_TABLE and has_shrunk and balancing.tables_needed(tournament) == 1
        go = t("tournament-go-final" if is_final else "tournament-go", who=who, table=table)
        first = who if channel_id == tournament.channel_id else lines([table, who], " ")
        parts.append(first if is_start else go)
    return Message(lines(parts), mentions=[player.id for player in players])
