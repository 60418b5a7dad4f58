"""The tree of a deal's betting, built by playing its moves in the rules engine."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, NamedTuple

import numpy as np

from bot.computer.equity import Floats, Ints
from bot.computer.heads_up.sizes import Chips, Offer
from bot.computer.heads_up.variant import Variant
from bot.games.hand import Hand
from bot.games.moves import Move
from bot.games.state import BETTING, Terms


class Act(Enum):
    FOLD = auto()
    CALL = auto()
    """Also a check."""
    BET = auto()
    ALL_IN = auto()
    WAIT = auto()
    """Fills a turn that is not the player's, so that the two always alternate."""


class Step(NamedTuple):
    act: Act
    size: float = 0


class Layer(NamedTuple):
    """The steps that can be taken on the nth turn. Even turns are the opener's."""

    steps: list[Step]
    starts: Ints
    """Where each position's steps begin, and then where the last one's end."""
    sources: Ints
    """For each step, the position that it is taken from."""
    onward: Ints
    """The steps after which the betting goes on. They lead to the next layer's positions, in order."""
    draws: Ints
    """The steps after which a card is dealt."""
    paid: Floats
    """For each player, what they have put in after each step."""
    folds: Floats
    """1 for each step that is a fold, and otherwise 0."""
    showdowns: Floats

    def steps_from(self, position: int) -> range:
        return range(self.starts[position], self.starts[position + 1])


class _Node(NamedTuple):
    hand: Hand[Any]
    bets: int
    """How many have been made in this round."""


def build_tree(variant: Variant, terms: Terms, shipped: bool) -> list[Layer]:
    layers: list[Layer] = []
    nodes = [_Node(variant.start(terms), 0)]
    while nodes:
        layer, nodes = _layer_from(nodes, len(layers) % 2, variant, shipped)
        layers.append(layer)
    return layers


def offer_in(hand: Hand[Any], variant: Variant) -> Offer:
    [(seat, options)] = hand.pending.items()
    me, other = hand.players[seat], hand.players[1 - seat]
    carried = (hand.pot - me.paid - other.paid) / 2
    pays_in_full = bool(variant.reveal_action)
    chips = Chips(me.paid + carried, me.stack, other.paid + carried, other.stack, pays_in_full)
    return Offer(seat, options, chips, hand.terms.stake, variant.reveal_action)


def _layer_from(nodes: list[_Node], seat: int, variant: Variant, shipped: bool) -> tuple[Layer, list[_Node]]:
    steps: list[Step] = []
    starts, onward, draws, paid, showdowns, following = [0], [], [], [], [], []
    for node in nodes:
        hand = node.hand
        for step, after in _steps_from(node, seat, variant, shipped):
            goes_on = step.act is not Act.FOLD and after.phase == BETTING
            is_new_round = after.dealings > hand.dealings
            if goes_on:
                onward.append(len(steps))
                following.append(_Node(after, 0 if is_new_round else node.bets + bool(step.size)))
            if is_new_round:
                draws.append(len(steps))
            paid.append([player.paid for player in hand.players])
            paid[-1][seat] += sum(event.chips for event in after.events[len(hand.events) :][:1])
            showdowns.append(not goes_on and step.act is not Act.FOLD)
            steps.append(step)
        starts.append(len(steps))
    layer = Layer(
        steps,
        np.array(starts),
        np.repeat(np.arange(len(nodes)), np.diff(starts)),
        np.array(onward, np.intp),
        np.array(draws, np.intp),
        np.array(paid).T / nodes[0].hand.terms.stake,
        np.array([step.act is Act.FOLD for step in steps], float),
        np.array(showdowns, float),
    )
    return layer, following


def _steps_from(node: _Node, seat: int, variant: Variant, shipped: bool) -> Iterator[tuple[Step, Hand[Any]]]:
    """Bets come last, smallest first. Nobody folds when a check is free."""
    hand = node.hand
    if seat not in hand.pending:
        yield Step(Act.WAIT), hand
        return
    offer = offer_in(hand, variant)
    if not offer.call or offer.cost_of(offer.call):
        yield Step(Act.FOLD), hand
    if offer.call:
        yield Step(Act.CALL), hand.play(offer.call)
    sizes = variant.sizes(hand, node.bets, shipped)
    bets: list[Move | None] = [*offer.named_bets] if sizes is None else list(map(offer.bet_near, sizes))
    by_size = {offer.size_of(bet): bet for bet in [*bets, offer.all_in] if bet}
    for size, bet in sorted(by_size.items()):
        yield Step(Act.ALL_IN if bet == offer.all_in else Act.BET, size), hand.play(bet)
