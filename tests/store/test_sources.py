"""Where a member's chips came from."""

from bot.games.state import Terms
from bot.store.db.connection import Session
from bot.store.economy import settlement, sources
from bot.store.economy.settlement import Outcome
from bot.store.privacy import erasure
from tests.support.bank import GUILD, NOON
from tests.support.nights import play_out
from tests.support.tables import BORIS, MINA, SEOTDA, with_tables


async def hand_with_nets(bank, *nets):
    """For members 1, 2 and so on."""
    hand_id = await bank.begin(SEOTDA, Terms((1000,) * len(nets), 100, 100), range(1, len(nets) + 1))
    await bank.db.write(settlement.pay_out, GUILD, hand_id, [Outcome(1000 + net) for net in nets], NOON)
    await bank.db.write(Session.run, "UPDATE hands SET status = 'done', ended_at = ?", NOON)
    await bank.db.write(sources.add_hand, GUILD, hand_id)


async def inspect(bank, user_id):
    return await bank.db.read(sources.of_account, await bank.account(user_id))


def named(found):
    return [(each.chips, each.name) for each in found]


async def test_each_loss_is_shared_among_the_winners_in_proportion_to_their_gains(bank):
    await hand_with_nets(bank, 300, 100, -360, -40, 0)
    assert named((await inspect(bank, 1)).gains) == [(270, "player 3"), (30, "player 4")]
    assert named((await inspect(bank, 3)).losses) == [(-270, "player 1"), (-90, "player 2")]
    assert await inspect(bank, 5) == ([], [], 0, 0, 0, 10_000)


async def test_totals_are_net_and_add_up_to_what_the_member_has(bank):
    await hand_with_nets(bank, 500, -500)
    await hand_with_nets(bank, -200, 200)
    await bank.give(1, 2, 50)
    await bank.give(3, 1, 700)
    await bank.grant(1, 5)
    found = await inspect(bank, 1)
    assert named(found.gains) == [(700, "player 3"), (300, "player 2")] and found.gains[1].times == 2
    assert named(found.losses) == [(-50, "player 2")]
    assert found[2:] == (300, 650, 0, 10_005)


async def test_former_players_share_one_line_and_one_who_comes_back_has_no_past(bank):
    await hand_with_nets(bank, 300, -100, -200)
    for user_id in (2, 3):
        await bank.db.write(erasure.erase, user_id, GUILD, NOON)
    assert await inspect(bank, 2) == ([], [], 0, 0, 0, 0)
    assert [(each.chips, *each[3:]) for each in (await inspect(bank, 1)).gains] == [(300, 0, None, "")]


@with_tables
async def test_a_tournament_counts_as_its_prize_less_its_fee(tables):
    await tables.start_tournament(2, "3G 8G", "2A 7A", fee=4000)
    winner, loser = tables.dealt_in()
    assert {winner, loser} == {MINA, BORIS}
    await play_out(tables)
    (gain,), (loss,) = (
        (await inspect(tables.bank, winner.id)).gains,
        (await inspect(tables.bank, loser.id)).losses,
    )
    assert (gain.chips, gain.place, gain.entrants, loss.chips, loss.place) == (4000, 1, 2, -4000, 2)
