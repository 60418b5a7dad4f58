"""Checks that the cards of a comparison reach its two players, and nobody else."""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import partial
from typing import NamedTuple

from bot.games.hand import Hand
from bot.games.house_rules import HouseRules
from bot.games.seka.cards import BY_CODE, SUIT_SIGNS, French
from bot.state.table import TableState
from bot.store.play import records
from bot.store.privacy import export
from bot.ui.core.texts import Texts
from bot.ui.pages.hand_history import LINES_ON_A_PAGE, replay_message
from bot.ui.table.panel import dm_message, panel_message, panel_of
from bot.ui.table.public_message import PublicMessages

_SUITS = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_CARD = re.compile(rf"(?<![\d,])(10|[6-9JQKA])([{''.join(_SUITS)}]|[CDHS]\b)")


class Comparison(NamedTuple):
    dealing: int
    cards: dict[int, tuple[French, ...]]
    """Of its two seats."""

    @classmethod
    def asked_by(cls, asker, hand):
        """The other player is the nearest before the asker who is still in and has chips."""
        before = [(asker - steps) % len(hand.cards) for steps in range(1, len(hand.cards))]
        neighbour = next(seat for seat in before if seat in hand.live and hand.stacks[seat])
        return cls(hand.dealings, {seat: hand.cards[seat] for seat in (asker, neighbour)})


class Rights(NamedTuple):
    """Who may see what in one hand. The seat None is everyone else."""

    state: TableState
    hand: Hand
    comparisons: list[Comparison]

    def shown_to(self, seat, comparisons):
        return _cards_in([each.cards for each in comparisons if seat in each.cards])

    def check(self, seat, where, seen, must_show=()):
        """`must_show` is the comparisons that have to be in what was seen, if the seat was in them."""
        own_or_public = [
            event.cards
            for event in self.hand.events
            if event.action in ("reveals", "shows") or (event.action, event.seat) == ("dealt", seat)
        ]
        found, number = _cards_in(seen), self.state.hand_id
        leaked = found - _cards_in(own_or_public) - self.shown_to(seat, self.comparisons)
        assert not leaked, f"in hand {number}, {where} shows {leaked} to seat {seat}"
        missing = self.shown_to(seat, must_show) - found
        assert not missing, f"in hand {number}, {where} keeps {missing} from seat {seat}"

    def some_seats(self, rng):
        """The two of the last comparison, and any one more."""
        return sorted({*self.comparisons[-1].cards, rng.randrange(len(self.state.players))})


def check_table(table, rights, now, rng):
    """Every view, the public message, and one player's panel and DM. A picture counts by its arguments."""
    in_this_deal = [each for each in rights.comparisons if each.dealing == rights.hand.dealings]
    for seat in (None, *range(len(table.state.players))):
        rights.check(seat, "the view", table.view(seat), in_this_deal)
    rights.check(None, "the table's message", _parts_of(PublicMessages(table).draw(now, (), ()).message))
    seat = rng.choice(rights.some_seats(rng))
    if panel := panel_of(table, table.state.players[seat].person.id):
        squeeze = rng.random() < 0.5
        for message in (dm_message(table, panel, squeeze), panel_message(panel, squeeze)):
            rights.check(seat, "a panel or a DM", _parts_of(message), in_this_deal)
        latest = [each for each in in_this_deal if seat in each.cards][-1:]
        rights.check(seat, "the panel's picture", (message.picture or message.spoiler).draw, latest)


async def check_history(db, rights, rng):
    """`/hands` and the export, for one of the hand's players or for a stranger."""
    state, english = rights.state, Texts("en")
    seat = rng.choice([None, *rights.some_seats(rng)])
    user_id = 1 if seat is None else state.players[seat].person.id
    past = await db.read(records.past_hand, state.guild_id, state.hand_number, user_id)
    lines = len(past.events) + len(past.seats) + len(past.rulings) + 2
    pages = [replay_message(past, user_id, page, english) for page in range(-(-lines // LINES_ON_A_PAGE))]
    rights.check(seat, "/hands", list(map(_parts_of, pages)), rights.comparisons)
    if seat is not None:
        rights.check(seat, "the export", await _exported(db, state, user_id), rights.comparisons)


async def _exported(db, state, user_id):
    servers = (await export.everything_about(db, user_id))["servers"]
    (server,) = [each for each in servers if each["server_id"] == str(state.guild_id)]
    async for batch in server["hands"]:
        if found := next((hand for hand in batch if hand["number"] == state.hand_number), None):
            await server["hands"].aclose()
            return found
    raise AssertionError(f"hand {state.hand_id} is not in the export of user {user_id}")


def _parts_of(message):
    embed = message.embed and message.embed.to_dict()
    controls = [item.to_component_dict() for row in message.rows for item in row]
    return message.content, embed, controls, message.picture, message.spoiler


def _cards_in(value):
    """However deep in a value they lie, and whether as objects or in words."""
    found, left = set(), [value]
    while left:
        match value := left.pop():
            case French():
                found.add(value)
            case int() | None | HouseRules():  # The rules name the jokers.
                pass
            case str():
                found.update(BY_CODE[rank + _SUITS.get(suit, suit)] for rank, suit in _CARD.findall(value))
            case tuple() | list() | set() | frozenset():
                left += value
            case Mapping():
                left += value.items()
            case partial():
                left += value.args, value.keywords
            case _ if is_dataclass(value):
                left += [getattr(value, field.name) for field in fields(value)]
    return found
