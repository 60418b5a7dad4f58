"""The auditor. It reads the rows and does its own sums, and on purpose imports nothing of the ledger's."""

import sqlite3

_BALANCES = """
    WITH flows (id, chips) AS (
        SELECT target, amount FROM ledger UNION ALL SELECT source, -amount FROM ledger
    ),
    rebuilt (id, chips) AS (SELECT id, sum(chips) FROM flows GROUP BY id)
    SELECT kind, owner_id, guild_id, balance, coalesce(chips, 0) AS rebuilt
    FROM accounts LEFT JOIN rebuilt USING (id)
    WHERE balance != coalesce(chips, 0)
"""
_DEBTS = "SELECT kind, owner_id, guild_id, balance FROM accounts WHERE balance < 0 AND kind != 'server'"
_WORTHS = """
    SELECT kind, owner_id, guild_id, worth, balance + in_play AS rebuilt FROM accounts
    WHERE kind = 'member' AND worth != balance + in_play
"""
_WINNINGS = """
    SELECT kind, owner_id, guild_id, winnings,
        (SELECT sum(net) FROM records WHERE account_id = accounts.id) AS rebuilt
    FROM accounts WHERE kind = 'member' AND winnings IS NOT rebuilt
"""
_STRAY_ROWS = """
    SELECT ledger.id FROM ledger
    LEFT JOIN accounts AS giver ON giver.id = source LEFT JOIN accounts AS taker ON taker.id = target
    WHERE NOT coalesce(giver.guild_id = taker.guild_id, FALSE) OR typeof(amount) != 'integer' OR amount <= 0
"""
_CHIPS_IN_PLAY = """
    WITH stakes (id, chips) AS (
        SELECT account_id, brought - returned FROM hand_seats JOIN hands ON hands.id = hand_id
        WHERE status = 'open'
        UNION ALL SELECT account_id, fee
        FROM tournament_entries JOIN tournaments ON tournaments.id = tournament_id
        WHERE status IN ('sign-up', 'playing')
    ),
    rebuilt (id, chips) AS (SELECT id, sum(chips) FROM stakes GROUP BY id)
    SELECT kind, owner_id, guild_id, in_play, coalesce(chips, 0) AS rebuilt
    FROM accounts LEFT JOIN rebuilt USING (id)
    WHERE in_play != coalesce(chips, 0)
"""
_HANDS = """
    WITH due (id, chips) AS (
        SELECT id, (SELECT coalesce(sum(brought - returned), 0) FROM hand_seats WHERE hand_id = hands.id)
        FROM hands WHERE status = 'open'
    ),
    held (id, chips) AS (SELECT owner_id, balance FROM accounts WHERE kind = 'hand' AND balance)
    SELECT id, sum(held) AS held, sum(due) AS due
    FROM (SELECT id, chips AS held, 0 AS due FROM held UNION ALL SELECT id, 0, chips FROM due)
    GROUP BY id HAVING sum(held) != sum(due)
"""
_SEATS = """
    WITH entries (hand_id, account_id, brought, took, paid_in, paid_out) AS (
        SELECT hand_id, account_id, brought, coalesce(took, returned), 0, 0 FROM hand_seats
        UNION ALL SELECT owner_id, source, 0, 0, amount, 0
        FROM ledger JOIN accounts ON accounts.id = target WHERE kind = 'hand'
        UNION ALL SELECT owner_id, target, 0, 0, 0, amount
        FROM ledger JOIN accounts ON accounts.id = source WHERE kind = 'hand'
    )
    SELECT hand_id, account_id, sum(brought) AS brought, sum(took) AS took,
        sum(paid_in) AS paid_in, sum(paid_out) AS paid_out
    FROM entries GROUP BY hand_id, account_id
    HAVING sum(brought) != sum(paid_in) OR sum(took) != sum(paid_out)
"""
_REFUNDS = """
    SELECT hand_id, account_id, brought, took FROM hand_seats JOIN hands ON hands.id = hand_id
    WHERE status = 'void' AND took IS NOT brought
"""
_ORPHANS = """
    SELECT id FROM hands
    WHERE status = 'open' AND id NOT IN (SELECT hand_id FROM tables WHERE hand_id IS NOT NULL AND NOT closed)
"""
_POOLS = """
    WITH due (id, chips) AS (
        SELECT tournament_id, fee FROM tournament_entries JOIN tournaments ON tournaments.id = tournament_id
        WHERE status IN ('sign-up', 'playing')
    ),
    held (id, chips) AS (SELECT owner_id, balance FROM accounts WHERE kind = 'tournament' AND balance)
    SELECT id, sum(held) AS held, sum(due) AS due
    FROM (SELECT id, chips AS held, 0 AS due FROM held UNION ALL SELECT id, 0, chips FROM due)
    GROUP BY id HAVING sum(held) != sum(due)
"""
_ENTRIES = """
    WITH sums (tournament_id, account_id, fee, prize, paid_in, paid_out) AS (
        SELECT tournament_id, account_id, fee, coalesce(prize, 0), 0, 0 FROM tournament_entries
        UNION ALL SELECT owner_id, source, 0, 0, amount, 0
        FROM ledger JOIN accounts ON accounts.id = target WHERE kind = 'tournament'
        UNION ALL SELECT owner_id, target, 0, 0,
            iif(reason = 'prize', 0, -amount), iif(reason = 'prize', amount, 0)
        FROM ledger JOIN accounts ON accounts.id = source WHERE kind = 'tournament'
    )
    SELECT tournament_id, account_id, sum(fee) AS fee, sum(prize) AS prize,
        sum(paid_in) AS paid_in, sum(paid_out) AS paid_out
    FROM sums GROUP BY tournament_id, account_id
    HAVING sum(fee) != sum(paid_in) OR sum(prize) != sum(paid_out)
"""
_RESULTS = """
    SELECT tournament_id, account_id, status
    FROM tournament_entries JOIN tournaments ON tournaments.id = tournament_id
    WHERE status = 'cancelled' OR (status = 'finished') != (place IS NOT NULL)
"""
# A purge deletes a server's tournaments before its ledger.
_SERVER_PRIZES = """
    WITH sums (key, account_id, due, noted, paid) AS (
        SELECT 'night:' || tournament_id, account_id,
            iif(status = 'finished' AND NOT divided AND players >= 4 AND place = 1 AND (
                SELECT count(*) >= players AND sum(place = 1) = 1
                FROM tournament_entries WHERE tournament_id = tournaments.id
            ), prize_offered, 0), server_prize, 0
        FROM tournament_entries JOIN tournaments ON tournaments.id = tournament_id
        WHERE prize_offered OR server_prize
        UNION ALL SELECT key, target, 0, 0, amount FROM ledger WHERE reason = 'server_prize'
    )
    SELECT key, account_id, sum(due) AS due, sum(noted) AS noted, sum(paid) AS paid
    FROM sums JOIN accounts ON accounts.id = account_id
    WHERE guild_id NOT IN (SELECT id FROM guilds WHERE purging)
    GROUP BY key, account_id HAVING sum(due) != sum(paid) OR sum(noted) != sum(paid)
"""
_PLAYERS = """
    WITH players (id, removed, stack, hand_id) AS (
        SELECT tournaments.id, json_extract(state, '$.data.chips_removed'),
            json_extract(value, '$.stack'), json_extract(value, '$.hand_id')
        FROM tournaments, json_each(iif(json_valid(state), state, '{}'), '$.data.entrants')
        WHERE status = 'playing'
    )
"""
_TOURNAMENT_CHIPS = f"""
    {_PLAYERS} SELECT id, sum(stack) + removed AS chips, 5000 * count(*) AS due FROM players
    GROUP BY id HAVING chips != due
"""
_TOURNAMENT_HANDS = f"""
    {_PLAYERS} SELECT players.id, hand_id, sum(stack) AS stacks_held,
        (SELECT sum(value) FROM json_each(hands.stacks)) AS dealt
    FROM players JOIN hands ON hands.id = hand_id WHERE status = 'open'
    GROUP BY hand_id HAVING stacks_held != dealt
"""

_ACCOUNT = "The account of {kind} {owner_id} in server {guild_id}"
_CHECKS = {
    _BALANCES: _ACCOUNT + " holds {balance}, but its ledger rows add up to {rebuilt}.",
    _DEBTS: _ACCOUNT + " holds {balance}, which is less than nothing.",
    _WORTHS: _ACCOUNT + " is ranked by {worth} chips, but has {rebuilt}.",
    _WINNINGS: _ACCOUNT + " is ranked by winnings of {winnings}, but its records add up to {rebuilt}.",
    _STRAY_ROWS: "Ledger row {id} does not move whole chips between two accounts of one server.",
    _CHIPS_IN_PLAY: _ACCOUNT + " has {in_play} in play, but brought {rebuilt} to open hands and tournaments.",
    _HANDS: "Hand {id} holds {held}, but should hold {due}.",
    _SEATS: "Hand {hand_id} says that account {account_id} brought {brought} and took {took},"
    " but the ledger says {paid_in} and {paid_out}.",
    _REFUNDS: "Hand {hand_id} is void, but account {account_id} brought {brought} and got {took} back.",
    _ORPHANS: "Hand {id} is open at no table, so it can never end.",
    _POOLS: "The prize pool of tournament {id} holds {held}, but should hold {due}.",
    _ENTRIES: "Tournament {tournament_id} says that account {account_id} paid {fee} and won {prize},"
    " but the ledger says {paid_in} and {paid_out}.",
    _RESULTS: "Tournament {tournament_id} is {status}, which the entry of account {account_id} contradicts.",
    _SERVER_PRIZES: "Of the server's prize {key}, account {account_id} was due {due},"
    " but its entry says {noted} and the ledger {paid}.",
    _TOURNAMENT_CHIPS: "Tournament {id} accounts for {chips} tournament chips, but gave out {due}.",
    _TOURNAMENT_HANDS: "Hand {hand_id} was dealt on {dealt} chips, but its players have {stacks_held}"
    " in tournament {id}.",
}


def audit(connection: sqlite3.Connection) -> list[str]:
    """A sentence for each difference. Each check is one statement, so a running bot cannot upset it."""
    cursor = connection.cursor()
    cursor.row_factory = sqlite3.Row
    return [finding.format(**row) for query, finding in _CHECKS.items() for row in cursor.execute(query)]
