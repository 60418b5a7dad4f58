"""Plays an evening with version 1.0.0, and records its database and what it showed.

    git worktree add ../released 328fa2c
    python tests/release/record_release.py ../released

It runs the code and the test harness of that checkout, never today's. It writes two files beside itself:
`1.0.0.db.gz`, and `1.0.0.json` with what the tests expect to find in that database.
"""

import asyncio
import gzip
import json
import os
import re
import sqlite3
import sys
from contextlib import closing
from itertools import combinations, cycle, islice, product
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
NAMES = ["mina", "boris", "yuna", "anya", "gleb", "vera", "jiho", "oleg", "sora", "dasha", "hana", "timur"]
STAYING_IN = ("reveal", "check", "call", "match", "pping", "bet", "rematch", "svara", "buy-in", "pick0")

THREE_CARDS, ONLINE, SEKA = {"cards": 3}, {"preset": "online"}, {"game": "seka"}
PLAIN, GUSA, TIE = "3G 8G, 1R 2A", "4R 9A, 1R 2A", "1R 2A, 1G 2R, 5A 6A"
THREE_EACH = "3G 5A, 1R 2A | 8G 6R"
SEKA_PLAIN, SEKA_TIE = "AS KS 10S, 9S 8S AH", "AS KS 6H, AD QD 6C"
SEKA_TIE_OF_THREE = f"{SEKA_TIE}, 7S 8H 9D"
BEFORE_SECOND_PICK = "pick1 pick0 pping call pping call"

# Each is the command's options, the house rules, the deals and the moves. Commas part the players' cards.
FINISHED_HANDS = [
    ({}, {}, [PLAIN], "pping ttadang half full call"),
    ({}, {"ante": 40}, ["3G 7A, 9A 9R"], "quarter call"),
    ({}, {}, ["4A 7A, 1G 3G, 5A 6A"], "check pping die call"),
    ({}, {}, [GUSA], "pping call stand"),
    ({}, {}, ["4A 9A, 2A 2R", "10A 10R, 5A 6A"], "pping call rematch pping call"),
    ({}, {}, [PLAIN], "pping die"),
    (THREE_CARDS, {}, [THREE_EACH], f"{BEFORE_SECOND_PICK} pick1 pick0"),
    (ONLINE, {}, [TIE, "5A 6A, 5R 7A, 3G 8G"], "check check die buy-in check check check"),
    (ONLINE, {}, [TIE, "1G 4R, 4A 6A"], "check check check pass check check"),
    (SEKA | {"jokers": "7C"}, {}, ["7C AS KS, 9S 8S AH"], "bet raise match reveal"),
    (SEKA, {}, [SEKA_TIE], "bet reveal split split"),
    (SEKA, {}, [SEKA_TIE_OF_THREE, "6S 7H 8D, AS AH AD"], "bet match fold reveal svara bet reveal"),
    # The limit is more than either has, so the richer one takes chips back.
    (SEKA | {"stake": 20}, {"limit": 20_000}, ["9S 8S AH, AS KS 10S"], "all-in all-in"),
]

OPEN_TABLES = {
    "seotda-lobby": ({}, {}, [], ""),
    "three-card-lobby": (THREE_CARDS, {}, [], ""),
    "seka-lobby": (SEKA | {"jokers": "7C 6C"}, {}, [], ""),
    "two-card-betting": ({}, {}, [f"{PLAIN}, 5A 5R"], "pping ttadang"),
    "forty-cards-second-round": (
        {},
        {"deck": 40, "amounts": "free", "rounds": 2},
        ["9P 9Q, 8P 8G"],
        "pping call",
    ),
    "three-card-first-pick": (THREE_CARDS, {}, [THREE_EACH], "pick1"),
    "three-card-first-betting": (THREE_CARDS, {}, [THREE_EACH], "pick1 pick0 pping"),
    "three-card-second-betting": (THREE_CARDS, {}, [THREE_EACH], "pick1 pick0 pping call pping"),
    "three-card-second-pick": (THREE_CARDS, {}, [THREE_EACH], f"{BEFORE_SECOND_PICK} pick1"),
    "three-card-rematch-vote": (THREE_CARDS, {}, [f"{GUSA} | 5A 6R"], f"{BEFORE_SECOND_PICK} pick0 pick0"),
    "rematch-vote": ({}, {}, [GUSA], "pping call"),
    "rematch": ({}, {}, [GUSA, "10A 10R, 5A 6A"], "pping call rematch pping"),
    "seotda-buy-in": (ONLINE, {}, [TIE], "check check die"),
    "replayed-tie": (ONLINE, {}, [TIE, "5A 6A, 5R 7A, 3G 8G"], "check check die buy-in check"),
    "seotda-between-hands": (ONLINE, {}, ["1R 2A, 5A 6A, 3G 8G"], "check check check"),
    "seka-betting": (SEKA | {"jokers": "7C"}, {}, ["7C AS KS, AH KH QH"], "bet raise"),
    "svara-vote": (SEKA, {}, [SEKA_TIE], "bet reveal split"),
    "svara": (SEKA, {}, [SEKA_TIE, "6S 7H 8D, AS AH AD"], "bet reveal svara bet"),
    "seka-buy-in": (SEKA, {"buy_in": "on"}, [SEKA_TIE_OF_THREE], "bet match fold reveal svara"),
    "seka-between-hands": (SEKA, {}, [SEKA_PLAIN], "bet reveal"),
}

# Under the default rules, the other player would win each of these deals.
SAVED_RULES = {
    "seotda": ({"stake": 30}, {"ante": 7, "limit": 900, "deck": 40, "specials": "none"}, "3G 7A, 9P 9Q"),
    "seka": ({"stake": 25, "jokers": "7C"}, {"sixes": "on"}, "6S 6H 6D, 7C AS KS"),
}


def buttons(message):
    return [item.custom_id for row in message.components for item in row.children if not item.disabled]


def button_for(message, action):
    return next((each for each in buttons(message) if action in each.split(":")), None)


def next_page(message):
    items = [item for row in message.components for item in row.children if not item.disabled]
    return next((item.custom_id for item in items if getattr(item, "label", "") == "Next"), None)


def answer(result):
    return (result.followups[-1] if result.followups else result.response).message


def lines_of(message):
    parts = [
        message.content,
        *(text for embed in message.embeds for text in (embed.title, embed.description)),
    ]
    return [line for part in parts if part for line in part.splitlines() if line]


class Table:
    """A channel of its own, and the members who play there."""

    def __init__(self, club, name, players):
        self.club, self.name, self.players = club, name, players
        self.channel = club.guild.create_text_channel(name)
        self.practice, self.command, self.steps = False, None, []

    @property
    def live(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral][-1]

    @property
    def to_act(self):
        mention = re.search(r"<@(\d+)>", self.live.content)
        return mention and next(player for player in self.players if player.id == int(mention[1]))

    async def open(self, options, rules):
        host, *others = self.players
        options = {"game": "seotda", "stake": 10} | options
        await host.slash(self.channel, options.pop("game"), **options)
        await self.set_rules(rules)
        for player in others:
            await self.press(player, "join")

    async def set_rules(self, rules):
        host = self.players[0]
        for name, value in rules.items():
            panel = await host.slash(self.channel, "table rules")
            await self.club.choose(host, answer(panel), name)
            if name in ("ante", "limit", "turn_seconds"):
                form = await host.click(answer(panel), custom_id=button_for(answer(panel), "type"))
                await self.club.type_in(host, form, str(value))
            else:
                await self.club.choose(host, answer(panel), str(value), menu=1)

    async def press(self, player, action):
        message = self.live
        if action.startswith("pick"):
            message = answer(await player.slash(self.channel, "cards"))
        button, shuffles = button_for(message, action), self.club.rng.shuffles
        assert button, f"{self.name} offers no {action}, only {buttons(message)}"
        shuffles.clear()
        await player.click(message, custom_id=button)
        self.steps.append(
            {"member": player.name, "action": action, "button": button, "shuffles": shuffles[:]}
        )

    async def play(self, deals, moves):
        for cards in deals:
            self.club.rng.stack(re.sub("[,|]", "", cards))
        if deals:
            await self.press(self.players[0], "deal")
        for action in moves.split():
            await self.press(self.to_act, action)

    async def play_to_the_end(self):
        while not button_for(self.live, "deal"):
            action = next((each for each in STAYING_IN if button_for(self.live, each)), "pick0")
            if action == "match" and any(step["action"] == "match" for step in self.steps):
                action = "fold"  # Nobody may reveal while three are betting.
            await self.press(self.to_act, action)

    async def close(self):
        await self.players[0].slash(self.channel, "table close")

    async def describe(self):
        """What Discord holds of the table at the moment when the database is copied."""
        record = {"name": self.name, "server": self.club.guild.id, "channel": self.channel.id}
        record |= {"players": [player.name for player in self.players], "practice": self.practice}
        if self.command:
            return record | {"command": self.command, "messages": []}
        posted = [self.live]
        if self.to_act and len(button_for(self.live, "cards").split(":")) == 3:  # It is the Pick button.
            posted.append(answer(await self.to_act.slash(self.channel, "cards")))
        return record | {
            "messages": [
                {"id": each.id, "private": each.flags.ephemeral, "buttons": buttons(each)} for each in posted
            ]
        }


class Evening:
    def __init__(self, club, other):
        """A club is the release's test server. The second has settings of its own, and one table."""
        self.club, self.other = club, other
        self.members = {name: club.member(name) for name in NAMES}
        self.admin = club.member("warden", manage_guild=True)
        self.deleted = club.member("ghost")
        self.other_admin = self.other.member("keeper", manage_guild=True)
        self.visitors = [self.other.guild.add_member(self.members[name].user) for name in NAMES[:2]]
        self.rotation = cycle(self.members.values())
        self.tables = []

    def new_table(self, name, seats=2):
        self.tables.append(Table(self.club, name, list(islice(self.rotation, seats))))
        return self.tables[-1]

    async def finish_hand(self, players, options, rules, deals, moves):
        table = Table(self.club, "finished", players)
        await table.open(options, rules)
        await table.play(deals, moves)
        assert button_for(table.live, "deal"), f"the hand is not over after {moves}"
        await table.close()

    async def confirm(self, member, command):
        question = answer(await self.club.slash(member, command))
        await member.click(question, custom_id=buttons(question)[0])

    async def make_history(self):
        club, admin, ghost = self.club, self.admin, self.deleted
        mina, boris, yuna, *_, hana, timur = self.members.values()
        await self.finish_hand([mina, boris], {}, {}, ["10A 10R, 1G 9A"], "full call")
        await club.slash(mina, "chips give", member=boris, amount=1234)
        await club.slash(admin, "admin chips", starting=12_000, daily=1500)
        await self.confirm(admin, "admin season")
        await club.wait(3600)

        await club.slash(admin, "admin grant", member=timur, amount=777)
        for hand in FINISHED_HANDS[:-1]:
            await self.finish_hand([mina, boris, yuna][: hand[2][0].count(",") + 1], *hand)
            await club.wait(60)
        await self.finish_hand([timur, hana], *FINISHED_HANDS[-1])
        await club.slash(hana, "chips give", member=timur, amount=9000)
        await club.slash(admin, "admin take", member=yuna, amount=321)
        await club.slash(mina, "chips daily")

        await self.finish_hand([ghost, mina], {}, {}, ["1G 10A, 4R 10R"], "pping call")
        await club.slash(ghost, "chips daily")
        await club.slash(ghost, "chips give", member=mina, amount=55)
        await self.confirm(ghost, "privacy delete")

        for command, options in {
            "language": {"language": "ko"},
            "chips": {"starting": 3000, "daily": 450},
            "gifts": {"allowed": True, "cap": 600},
            "stakes": {"least": 5, "most": 250},
        }.items():
            await self.other.slash(self.other_admin, f"admin {command}", **options)
        await self.other.slash(self.visitors[0], "chips give", member=self.visitors[1], amount=400)

    async def open_tables(self):
        # The tables that need time to pass come first, so that no other player's turn runs out.
        for name, options in {"seotda": {}, "three-card": THREE_CARDS, "seka": SEKA}.items():
            table = await self.practice_table(f"{name}-practice", options)
            await table.press(table.players[0], "deal")
        await self.club.wait(2)
        table = self.new_table("away-player", 3)
        await table.open({}, {"turn_seconds": 15})
        await table.play([f"{PLAIN}, 5A 5R"], "pping")
        await self.club.wait(16)

        await self.practice_table("practice-lobby", {})
        table = await self.practice_table("computer-to-act", SEKA)
        await table.play([SEKA_TIE_OF_THREE], "bet")

        for name, (options, rules, deals, moves) in OPEN_TABLES.items():
            table = self.new_table(name, deals[0].count(",") + 1 if deals else 2)
            await table.open(options, rules)
            await table.play(deals, moves)

        table = self.new_table("player-has-left", 3)
        await table.open({}, {})
        await table.play([f"5A 5R, {PLAIN}"], "pping")
        await table.press(table.players[2], "leave")

        table = self.new_table("rules-to-accept")
        await table.open({}, {})
        await table.set_rules({"ante": 25})

        table = self.new_table("void-hand")
        await table.open({}, {})
        await table.play([PLAIN], "pping")
        await self.admin.slash(table.channel, "admin void")

        for game, (options, rules, _) in SAVED_RULES.items():
            table = self.new_table(f"saved-{game}-rules")
            await table.open(options | {"game": game}, rules)
            await table.close()
            table.command = game

        self.tables.append(table := Table(self.other, "korean-server", self.visitors))
        menu = answer(await self.other.slash(self.other_admin, "admin channels"))
        await self.other_admin.select(menu, [table.channel], custom_id="channels")
        await table.open({}, {})
        await table.play([PLAIN], "pping")

    async def practice_table(self, name, options):
        table = self.new_table(name, 1)
        table.practice = True
        await table.open(options, {})
        for level in ("easy", "hard"):
            await table.press(table.players[0], level)
        return table

    async def finish(self, table):
        """The clicks that bring the table's hand, or its next one, to an end."""
        host, guest, *_ = table.players
        table.steps = []
        if table.command:
            await host.slash(table.channel, table.command)
            await table.press(guest, "join")
            self.club.rng.stack(SAVED_RULES[table.command][2].replace(",", ""))
        if button_for(table.live, "accept"):
            await table.press(guest, "accept")
        if button_for(table.live, "deal"):
            await table.press(host, "deal")
        await table.play_to_the_end()
        return table.steps

    async def exports(self):
        exports = {}
        for member in [*self.members.values(), self.admin, self.deleted]:
            (file,) = answer(await self.club.slash(member, "privacy export")).attachments
            exports[member.name] = json.loads(await file.read())
        return exports

    async def pages(self, exports):
        club, pages = self.club, []
        mina, _, yuna, *_, timur = self.members.values()

        async def look(club, member, command, **options):
            result = await club.slash(member, command, **options)
            asked = {
                "server": club.guild.id,
                "channel": club.channel.id,
                "member": member.name,
                "command": command,
            }
            pages.append(asked | {"options": options, "lines": lines_of(answer(result)), "next": []})
            while turn := next_page(answer(result)):
                await member.click(answer(result), custom_id=turn)
                pages[-1]["next"].append({"button": turn, "lines": lines_of(answer(result))})

        for member in self.members.values():
            await look(club, member, "chips balance")
        for member, command in product((mina, yuna, timur), ("chips history", "chips top", "stats", "hands")):
            await look(club, member, command)
        for member in (mina, timur):
            for hand in exports[member.name]["servers"][0]["hands"]:
                if hand["status"] != "open":
                    await look(club, member, "hands", number=hand["number"])
        await look(club, self.admin, "admin settings")
        await look(self.other, self.other_admin, "admin settings")
        await look(self.other, self.visitors[1], "chips top")
        # Both have had today's chips, and deleting one's data does not bring them again.
        for member, command in product((mina, self.deleted), ("chips daily", "chips balance")):
            await look(club, member, command)
        return pages

    def servers(self):
        def describe(club, members, admin):
            ids = {member.name: member.id for member in [*members, admin]}
            return {"id": club.guild.id, "channel": club.channel.id, "members": ids, "admin": admin.name}

        return [
            describe(self.club, [*self.members.values(), self.deleted], self.admin),
            describe(self.other, self.visitors, self.other_admin),
        ]


def slash_commands(registered, prefix=""):
    """The options of each command, by its full name."""
    commands = {}
    for command in registered:
        name, options = prefix + command["name"], command.get("options", [])
        if options and options[0]["type"] <= 2:
            commands |= slash_commands(options, f"{name} ")
            continue
        commands[name] = {
            option["name"]: {
                "type": option["type"],
                "required": option.get("required", False),
                "choices": [choice["value"] for choice in option.get("choices", [])],
            }
            for option in options
        }
    return commands


def stored_texts():
    """Every Fluent id that a showdown can store, with the variables that are stored beside it."""
    from bot.games import seka, seotda
    from bot.games.phrase import Phrase

    texts = {}

    def collect(phrase):
        assert texts.setdefault(phrase.key, sorted(phrase.values)) == sorted(phrase.values)
        for value in phrase.values.values():
            if isinstance(value, Phrase):
                collect(value)

    for game, size, cards in ((seotda, 2, 20), (seka, 3, 12)):
        rules = game.Rules()
        hands = list(combinations(rules.pack[:cards], size))
        for hand in hands:
            collect(game.GAME.hand.describe(hand, rules).name)
        for first, second in combinations(hands, 2):
            if not set(first) & set(second):
                collect(game.GAME.hand.judge([first, second], rules).why)
    return dict(sorted(texts.items()))


def keep_shuffles(rng):
    shuffle, rng.shuffles = rng.shuffle, []

    def shuffle_and_keep(pack):
        shuffle(pack)
        rng.shuffles.append(" ".join(card.code for card in pack))

    rng.shuffle = shuffle_and_keep


def copy_database(source, target):
    """Through SQLite, since part of a database may be in its write-ahead log."""
    with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(target)) as writing:
        reading.backup(writing)


async def record(database, copy):
    from tests.discord.club import Club, open_club

    async with open_club(database) as club:
        keep_shuffles(club.rng)
        # SimCord makes ids from its clock. This keeps them apart from those that a test starts with.
        await club.wait(3600)
        club, other = (Club(club.env, club.settings, club.rng) for _ in range(2))
        evening = Evening(club, other)
        await evening.make_history()
        await evening.open_tables()
        tables = [await table.describe() for table in evening.tables]
        await club.env.bot.close()
        copy_database(database, copy)
        await club.restart()

        (registration,) = [request.json for request in club.env.http_requests if request.method == "PUT"]
        facts = {"commands": slash_commands(registration), "stored_texts": stored_texts()}
        facts |= {"seconds": club.env.backend.clock.elapsed, "servers": evening.servers(), "tables": tables}
        facts["exports"] = await evening.exports()
        facts["pages"] = await evening.pages(facts["exports"])

        # Like each test, the play starts from a fresh copy.
        await club.env.bot.close()
        copy_database(copy, database)
        await club.restart()
        for table, described in zip(evening.tables, tables, strict=True):
            if table.practice:
                cards = await table.players[0].slash(table.channel, "cards")
                described["cards"] = lines_of(answer(cards))
            else:
                described["steps"] = await evening.finish(table)
        facts["at_the_end"] = {
            name: [outcome(server) for server in export["servers"]]
            for name, export in (await evening.exports()).items()
        }
        assert not club.wire.unanswered()
        return facts


def outcome(server):
    """An exported account, without the times."""
    hands = [{key: value for key, value in hand.items() if key != "started_at"} for hand in server["hands"]]
    return {key: server[key] for key in ("server_id", "balance", "in_play", "records")} | {"hands": hands}


def as_json(value, depth=0):
    """Indented only where a value is too long for one line."""
    line = json.dumps(value, ensure_ascii=False)
    if len(line) <= 1000 or isinstance(value, str):
        return line
    indent = "\n" + " " * (depth + 1)
    if isinstance(value, list):
        return "[" + ",".join(indent + as_json(each, depth + 1) for each in value) + "]"
    return "{" + ",".join(f'{indent}"{key}": {as_json(each, depth + 1)}' for key, each in value.items()) + "}"


def main(checkout):
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(checkout))
    os.chdir(checkout)
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "copy.db"
        facts = asyncio.run(record(Path(folder) / "seotda.db", copy))
        (HERE / "1.0.0.db.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))
    (HERE / "1.0.0.json").write_text(as_json(facts) + "\n", "utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
