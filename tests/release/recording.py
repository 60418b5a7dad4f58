"""What the recorders of the releases share.

A recorder runs against the checkout of its release, so nothing here imports the bot or its test harness.
A club is that harness's test server.
"""

import asyncio
import gzip
import json
import os
import re
import sqlite3
import sys
from contextlib import closing
from itertools import combinations, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
NAMES = ["mina", "boris", "yuna", "anya", "gleb", "vera", "jiho", "oleg", "sora", "dasha", "hana", "timur"]
STAYING_IN = ("reveal", "check", "call", "match", "pping", "bet", "rematch", "svara", "buy-in", "pick0")


def buttons(message):
    return [item.custom_id for row in message.components for item in row.children if not item.disabled]


def button_for(message, action):
    return next((each for each in buttons(message) if action in each.split(":")), None)


def label_of(message, button):
    return next(item.label for row in message.components for item in row.children if item.custom_id == button)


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

    def __init__(self, club, name, players, channel=None):
        self.club, self.name, self.players = club, name, players
        self.channel = channel or club.guild.create_text_channel(name)
        self.practice, self.command, self.steps, self.labels = False, None, [], []

    @property
    def live(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral][-1]

    @property
    def to_act(self):
        mention = re.search(r"<@(\d+)>", self.live.content)
        return mention and next(player for player in self.players if player.id == int(mention[1]))

    @property
    def is_playing(self):
        return bool(button_for(self.live, "cards"))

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
        step = {"member": player.name, "action": action, "button": button, "shuffles": shuffles[:]}
        self.steps.append(step)
        self.labels.append(label_of(message, button))

    async def play(self, deals, moves):
        for cards in deals:
            self.club.rng.stack(re.sub("[,|]", "", cards))
        if deals:
            await self.press(self.players[0], "deal")
        for action in moves.split():
            await self.press(self.to_act, action)

    async def play_to_the_end(self):
        while self.is_playing:
            action = next((each for each in STAYING_IN if button_for(self.live, each)), "pick0")
            if action == "match" and any(step["action"] == "match" for step in self.steps):
                action = "fold"  # Nobody may reveal while three are betting.
            await self.press(self.to_act, action)

    async def close(self):
        await self.players[0].slash(self.channel, "table close")


class Evening:
    """The members of a club, their open tables, and the pages that they have seen."""

    def __init__(self, club):
        self.club = club
        self.members = {name: club.member(name) for name in NAMES}
        self.admin = club.member("warden", manage_guild=True)
        self.deleted = club.member("ghost")
        self.rotation = cycle(self.members.values())
        self.tables, self.seen = [], []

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

    async def exports(self):
        exports = {}
        for member in [*self.members.values(), self.admin, self.deleted]:
            (file,) = answer(await self.club.slash(member, "privacy export")).attachments
            exports[member.name] = json.loads(await file.read())
        return exports

    async def look(self, club, member, command, **options):
        result = await club.slash(member, command, **options)
        page = {"server": club.guild.id, "channel": club.channel.id, "member": member.name}
        page |= {"command": command, "options": options, "lines": lines_of(answer(result)), "next": []}
        while turn := next_page(answer(result)):
            await member.click(answer(result), custom_id=turn)
            page["next"].append({"button": turn, "lines": lines_of(answer(result))})
        self.seen.append(page)


def describe_server(club, members, admin):
    ids = {member.name: member.id for member in [*members, admin]}
    return {"id": club.guild.id, "channel": club.channel.id, "members": ids, "admin": admin.name}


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


def stored_texts(variants, phrase_class):
    """Every Fluent id that a showdown can store, with the variables that are stored beside it.

    A variant is a game, its rules and the hands to try.
    """
    texts = {}

    def collect(phrase):
        assert texts.setdefault(phrase.key, sorted(phrase.values)) == sorted(phrase.values)
        for value in phrase.values.values():
            if isinstance(value, phrase_class):
                collect(value)

    for game, rules, hands in variants:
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


def main(version, record, usage):
    if len(sys.argv) != 2:
        sys.exit(usage)
    checkout = Path(sys.argv[1]).resolve()
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(checkout))
    os.chdir(checkout)
    import bot

    if not Path(bot.__file__).is_relative_to(checkout):
        sys.exit(f"{checkout} is not a checkout of the bot.")
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "copy.db"
        facts = asyncio.run(record(Path(folder) / "seotda.db", copy))
        (HERE / f"{version}.db.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))
    (HERE / f"{version}.json").write_text(as_json(facts) + "\n", "utf-8")
