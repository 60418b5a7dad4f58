"""The messages that tell players which table to go to."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from bot.state.tournament import MAIN_TABLE, Entrant, Tournament
from bot.ui.core.markup import lines, mention
from bot.ui.core.message import Message
from bot.ui.core.texts import Texts
from bot.ui.tournament.parts import channel_link


def players_to_direct(tournament: Tournament, directed_to: Mapping[int, int]) -> dict[int, list[Entrant]]:
    """Those who do not know where they now sit, by the channel in which they will be looking."""
    players: dict[int, list[Entrant]] = defaultdict(list)
    # At the start, waiting for every thread makes it one message.
    if all(map(tournament.channel_of, tournament.tables)):
        for number, seated in tournament.tables.items():
            for entrant in seated:
                last = directed_to.get(entrant.id, tournament.channel_id)
                if not entrant.computer and directed_to.get(entrant.id) != tournament.channel_of(number):
                    players[last if last in tournament.threads.values() else tournament.channel_id].append(
                        entrant
                    )
    return players


def directions_message(
    tournament: Tournament, players: Sequence[Entrant], is_start: bool, t: Texts
) -> Message:
    parts = [t("tournament-has-begun")] if is_start else []
    for number in dict.fromkeys(player.table for player in players):
        who = lines((mention(player.id) for player in players if player.table == number), " ")
        table = channel_link(tournament.channel_of(number) or tournament.channel_id)
        if is_start:
            parts.append(
                who if tournament.channel_of(number) == tournament.channel_id else lines([table, who], " ")
            )
        else:
            parts.append(
                t("tournament-go-final" if number == MAIN_TABLE else "tournament-go", who=who, table=table)
            )
    return Message(lines(parts), mentions=[player.id for player in players])
