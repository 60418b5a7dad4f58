-- A ban is kept under the member's mark, so it needs no account and a deletion leaves it in place.
CREATE TABLE bans (
    guild_id INTEGER NOT NULL,
    mark BLOB NOT NULL,
    PRIMARY KEY (guild_id, mark)
) WITHOUT ROWID;

-- A copy of it, for the leaderboards' indexes.
ALTER TABLE accounts ADD COLUMN banned INTEGER NOT NULL DEFAULT FALSE;
DROP INDEX leaderboard;
DROP INDEX leaderboard_by_winnings;
CREATE INDEX leaderboard ON accounts (guild_id, worth DESC) WHERE kind = 'member' AND ranked AND NOT banned;
CREATE INDEX leaderboard_by_winnings ON accounts (guild_id, winnings DESC)
WHERE kind = 'member' AND ranked AND NOT banned AND winnings IS NOT NULL;

-- Those who have asked to be told about games. The lowest `turn` is called first.
CREATE TABLE call_list (
    turn INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    UNIQUE (user_id, guild_id)
);

CREATE INDEX call_list_by_guild ON call_list (guild_id);

-- Under marks, so that neither a deletion nor leaving the list resets the daily limits.
CREATE TABLE call_counts (
    guild_id INTEGER NOT NULL,
    mark BLOB NOT NULL,
    day INTEGER NOT NULL,
    made INTEGER NOT NULL,
    received INTEGER NOT NULL,
    PRIMARY KEY (guild_id, mark)
) WITHOUT ROWID;

ALTER TABLE guilds ADD COLUMN called_at INTEGER;  -- when players were last called

-- What admins and moderators have done. A deletion sets its member's id and names to NULL.
CREATE TABLE admin_log (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    action TEXT NOT NULL,
    details TEXT NOT NULL,  -- a JSON object
    admin_id INTEGER,
    admin_name TEXT,
    admin_username TEXT,
    member_id INTEGER,  -- to whom it was done
    member_name TEXT,
    member_username TEXT
);

CREATE INDEX admin_log_by_guild ON admin_log (guild_id);
CREATE INDEX admin_log_by_admin ON admin_log (admin_id);
CREATE INDEX admin_log_by_member ON admin_log (member_id);

-- It starts with what the ledger knows. A season has a row there for each member, with the key season:N:ACCOUNT.
INSERT INTO admin_log
SELECT NULL, (SELECT guild_id FROM accounts WHERE id = done.admin), at, reason, details,
    admins.owner_id, admins.name, admins.username, members.owner_id, members.name, members.username
FROM (
    SELECT id, at, reason, json_object('chips', amount) AS details, admin,
        iif(reason = 'grant', target, source) AS member
    FROM ledger WHERE admin IS NOT NULL AND reason IN ('grant', 'take')
    UNION ALL
    SELECT min(id), at, reason, json_object('season', CAST(substr(key, 8) AS INTEGER)), admin, NULL
    FROM ledger WHERE admin IS NOT NULL AND reason = 'season' GROUP BY admin, CAST(substr(key, 8) AS INTEGER)
) AS done
LEFT JOIN accounts AS admins ON admins.id = done.admin AND admins.kind = 'member'
LEFT JOIN accounts AS members ON members.id = done.member AND members.kind = 'member'
ORDER BY done.id;

-- What one member has had from another, less what went the other way. Each pair has a row in both directions.
CREATE TABLE chip_sources (
    guild_id INTEGER NOT NULL,
    account_id INTEGER NOT NULL REFERENCES accounts,
    other_id INTEGER NOT NULL,  -- an account, or 0 for all former players together
    won REAL NOT NULL,  -- a share of a loss need not be whole
    hands INTEGER NOT NULL,
    given INTEGER NOT NULL,
    gifts INTEGER NOT NULL,
    PRIMARY KEY (guild_id, account_id, other_id)
) WITHOUT ROWID;

INSERT INTO chip_sources
SELECT own.guild_id, own.id, iif(other.kind = 'member', other.id, 0), total(won), sum(hands), sum(given), sum(gifts)
FROM (
    SELECT mine.account_id, theirs.account_id AS other_id,
        (mine.took - mine.brought) * 1.0 * abs(theirs.took - theirs.brought) / moved AS won,
        1 AS hands, 0 AS given, 0 AS gifts
    FROM (SELECT hand_id, sum(max(took - brought, 0)) AS moved FROM hand_seats GROUP BY hand_id)
    JOIN hand_seats AS mine USING (hand_id) JOIN hand_seats AS theirs USING (hand_id)
    WHERE sign(mine.took - mine.brought) * sign(theirs.took - theirs.brought) < 0
    UNION ALL
    SELECT target, source, 0, 0, amount, 1 FROM ledger WHERE reason = 'gift'
    UNION ALL
    SELECT source, target, 0, 0, -amount, 1 FROM ledger WHERE reason = 'gift'
)
JOIN accounts AS own ON own.id = account_id AND own.kind = 'member' JOIN accounts AS other ON other.id = other_id
GROUP BY 1, 2, 3;
