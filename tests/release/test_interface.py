"""What version 1.0.0 offered may be added to, but never removed or changed."""

import re
from functools import cache
from importlib.resources import files
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from bot import cli
from bot.config import Settings
from bot.games import seka, seotda
from tests.release.released import RELEASE

SUBCOMMAND, SUBCOMMAND_GROUP = 1, 2

# The variable, its field, its default, and another value as it is written and as it is read.
SETTINGS = [
    ("SEOTDA_DATABASE", "database", Path("seotda.db"), "cards.db", Path("cards.db")),
    ("SEOTDA_SHARD_COUNT", "shard_count", None, "4", 4),
    ("SEOTDA_SHARD_IDS", "shard_ids", None, "0,1", (0, 1)),
    ("SEOTDA_FLOOD_BURST", "flood_burst", 30, "7", 7),
    ("SEOTDA_REQUESTS_PER_SECOND", "requests_per_second", 50, "1200", 1200),
    ("SEOTDA_LOG_LEVEL", "log_level", "INFO", "DEBUG", "DEBUG"),
]

COMMAND_LINE = {
    "doctor": [],
    "audit": [],
    "backup": ["PATH"],
    "restore": ["PATH"],
    "demo": ["--port", "--no-browser"],
}

# The first value of each rule is its default.
HOUSE_RULES = {
    seotda: {
        "cards": [2, 3],
        "deck": [20, 40],
        "specials": ["exact", "loose", "none"],
        "amhaengeosa": [True, False],
        "meong_ceiling": ["jang", "nine", "gwang"],
        "rematch": ["ask", "auto"],
        "ties": ["split", "replay"],
        "buy_in": [False, True],
        "sizing": ["pot", "raise"],
        "amounts": ["named", "free"],
        "check": ["defer", "pass"],
        "laps": [4, 1, 2, 3],
        "rounds": [1, 2, 3, 4],
        "opener": ["rotate", "winner"],
    },
    seka: {
        "jokers": [(), tuple(seka.parse_cards("7C")), tuple(seka.parse_cards("7C 6C"))],
        "sixes": [False, True],
        "buy_in": [False, True],
        "open_reveal": [None, *range(1, 21)],
    },
}

STORED_MOVES = """
    check pping call ttadang quarter half full all-in die bet match raise reveal fold
    rematch stand split svara buy-in pass
"""


def options_by_command(commands, prefix=""):
    found = {}
    for command in commands:
        name, options = prefix + command["name"], command.get("options", [])
        if options and options[0]["type"] in (SUBCOMMAND, SUBCOMMAND_GROUP):
            found |= options_by_command(options, f"{name} ")
        else:
            found[name] = {option["name"]: option for option in options}
    return found


async def test_every_slash_command_keeps_its_options_and_requires_no_new_one(guild):
    (registered,) = [request.json for request in guild.env.http_requests if request.method == "PUT"]
    today = options_by_command(registered)
    for command, released_options in RELEASE["commands"].items():
        options = today[command]
        for name, released in released_options.items():
            choices = [choice["value"] for choice in options[name].get("choices", [])]
            assert options[name]["type"] == released["type"], f"/{command} {name}"
            assert set(released["choices"]) <= set(choices), f"/{command} {name}"
            assert released["choices"] or not choices, f"/{command} {name} took any value"
        required = [name for name, option in options.items() if option.get("required")]
        assert required == [name for name, option in released_options.items() if option["required"]], command


def test_every_setting_keeps_its_variable_and_its_default(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for variable in ("DISCORD_TOKEN", *(variable for variable, *_ in SETTINGS)):
        monkeypatch.delenv(variable, raising=False)
    defaults = Settings()

    monkeypatch.setenv("DISCORD_TOKEN", "a-token")
    for variable, _, _, written, _ in SETTINGS:
        monkeypatch.setenv(variable, written)
    changed = Settings()

    assert defaults.token is None and changed.token.get_secret_value() == "a-token"
    for variable, field, default, _, read in SETTINGS:
        assert (getattr(defaults, field), getattr(changed, field)) == (default, read), variable


@pytest.mark.parametrize(("command", "arguments"), COMMAND_LINE.items())
def test_every_subcommand_keeps_its_arguments_and_requires_no_new_one(command, arguments, capsys):
    with pytest.raises(SystemExit) as stopped:
        cli.main([command, "--help"])
    assert stopped.value.code == 0
    usage = capsys.readouterr().out.split("\n\n")[0].partition(command)[2]
    assert set(arguments) <= set(re.findall(r"[\w-]+", usage))
    required = re.sub(r"\[.*?\]", "", usage, flags=re.DOTALL).split()
    assert set(required) <= {argument for argument in arguments if not argument.startswith("--")}


@pytest.mark.parametrize("game", HOUSE_RULES, ids=lambda game: game.GAME.name)
def test_every_house_rule_keeps_its_values_and_its_default(game):
    for name, values in HOUSE_RULES[game].items():
        assert getattr(game.Rules(), name) == values[0], name
        for value in values:
            assert getattr(game.Rules(**{name: value}), name) == value, name


def test_every_preset_keeps_its_rules():
    assert seotda.GAME.default_rules == seotda.GAME.presets["classic"] == seotda.Rules()
    assert seka.GAME.default_rules == seka.GAME.presets["classic"] == seka.Rules()
    assert seotda.GAME.presets["online"] == seotda.Rules(
        meong_ceiling="nine",
        rematch="auto",
        ties="replay",
        buy_in=True,
        sizing="raise",
        check="pass",
        laps=2,
        opener="winner",
    )


@cache
def messages_in(language):
    parser = FluentParser(with_spans=False)
    resources = [
        parser.parse(file.read_text("utf-8")) for file in (files("bot") / "locales" / language).iterdir()
    ]
    return {each.id.name: each for file in resources for each in file.body if isinstance(each, ast.Message)}


class Variables(Visitor):
    """The variables that a text needs, with those of the texts that it quotes."""

    def __init__(self, messages, key):
        self.names, self._messages = set(), messages
        self.visit(messages[key].value)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)

    def visit_MessageReference(self, node):
        self.visit(self._messages[node.id.name].value)


@pytest.mark.parametrize("language", ["en", "ko", "ru"])
def test_every_text_that_an_old_hand_can_name_exists_and_needs_only_what_was_stored(language):
    messages = messages_in(language)
    for key, stored_variables in RELEASE["stored_texts"].items():
        assert Variables(messages, key).names <= set(stored_variables), key
    assert [move for move in STORED_MOVES.split() if f"action-{move}" not in messages] == []
