"""What a released version offered may be added to, but never removed or changed."""

import random
import re
from functools import cache
from importlib.resources import files
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor
from pydantic import SecretStr

import card_images
from bot import cli
from bot.client import create_bot
from bot.config import Settings
from bot.games import seka, seotda
from tests.release.released import RELEASES

SUBCOMMAND, SUBCOMMAND_GROUP = 1, 2

# The variable, its field, its default, and another value as it is written and as it is read.
SETTINGS = [
    ("SEOTDA_DATABASE", "database", Path("seotda.db"), "cards.db", Path("cards.db")),
    ("SEOTDA_SHARD_COUNT", "shard_count", None, "4", 4),
    ("SEOTDA_SHARD_IDS", "shard_ids", None, "0,1", (0, 1)),
    ("SEOTDA_FLOOD_BURST", "flood_burst", 30, "7", 7),
    ("SEOTDA_REQUESTS_PER_SECOND", "requests_per_second", 50, "1200", 1200),
    ("SEOTDA_LOG_LEVEL", "log_level", "INFO", "DEBUG", "DEBUG"),
    # Since 1.1.0.
    ("SEOTDA_BACKUP_FOLDER", "backup_folder", None, "backups", Path("backups")),
    ("SEOTDA_BACKUPS_KEPT", "backups_kept", 7, "3", 3),
    ("SEOTDA_HAND_DETAIL_DAYS", "hand_detail_days", None, "90", 90),
    ("SEOTDA_RESTART_SECONDS", "restart_seconds", 0, "120", 120),
    ("SEOTDA_PROXY", "proxy", None, "off", SecretStr("off")),
    ("HTTPS_PROXY", "https_proxy", None, "http://127.0.0.1:8080", SecretStr("http://127.0.0.1:8080")),
    ("NO_PROXY", "no_proxy", "", "discord.com", "discord.com"),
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
        "cards": [2, 3, 5],
        "deal": ["together", "apart"],
        "deck": [20, 40],
        "specials": ["exact", "loose", "none"],
        "amhaengeosa": [True, False],
        "meong_ceiling": ["jang", "nine", "gwang"],
        "rematch": ["ask", "auto"],
        "ties": ["split", "replay"],
        "buy_in": [False, True],
        "ttaeng_bonus": [False, True],
        "sizing": ["pot", "raise"],
        "amounts": ["named", "free"],
        "check": ["defer", "pass"],
        "laps": [4, 1, 2, 3],
        "rounds": [1, 2, 3, 4],
        "opener": ["rotate", "winner"],
    },
    seka: {
        "deck": [36, 32],
        "jokers": [(), tuple(seka.parse_cards("7C")), tuple(seka.parse_cards("7C 6C"))],
        "sixes": [False, True],
        "sevens": [False, True],
        "blind": [False, True],
        "compare": [False, True],
        "buy_in": [False, True],
        "open_reveal": [None, *range(1, 21)],
    },
}

# Where each preset differs from the defaults.
ONLINE = {
    "meong_ceiling": "nine",
    "rematch": "auto",
    "ties": "replay",
    "buy_in": True,
    "sizing": "raise",
    "check": "pass",
    "laps": 2,
    "opener": "winner",
}
JOKER_AND_BLINDS = {"jokers": tuple(seka.parse_cards("7C")), "blind": True, "buy_in": True}
PRESETS = {
    seotda: {"classic": {}, "online": ONLINE, "tazza": ONLINE | {"deal": "apart", "ttaeng_bonus": True}},
    seka: {
        "classic": {},
        "online": JOKER_AND_BLINDS | {"sixes": True, "compare": True},
        "svara": JOKER_AND_BLINDS | {"deck": 32, "sevens": True, "open_reveal": 2},
    },
}

STORED_MOVES = """
    check pping call ttadang quarter half full all-in die bet match raise reveal fold
    rematch stand split svara buy-in pass blind look compare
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


@pytest.mark.parametrize("version", RELEASES)
async def test_every_slash_command_keeps_its_options_and_requires_no_new_one(guild, version):
    (registered,) = [request.json for request in guild.env.http_requests if request.method == "PUT"]
    today = options_by_command(registered)
    for command, released_options in RELEASES[version]["commands"].items():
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
        monkeypatch.delenv(variable.lower(), raising=False)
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


def test_the_version_option_prints_the_version(capsys):
    with pytest.raises(SystemExit) as stopped:
        cli.main(["--version"])
    assert stopped.value.code == 0
    assert re.fullmatch(r"seotda-bot \d+\.\d+\.\d+\n", capsys.readouterr().out)


@pytest.mark.parametrize("game", HOUSE_RULES, ids=lambda game: game.GAME.name)
def test_every_house_rule_keeps_its_values_and_its_default(game):
    for name, values in HOUSE_RULES[game].items():
        assert getattr(game.Rules(), name) == values[0], name
        for value in values:
            assert getattr(game.Rules(**{name: value}), name) == value, name


@pytest.mark.parametrize("game", PRESETS, ids=lambda game: game.GAME.name)
def test_every_preset_keeps_its_value_of_each_released_rule(game):
    assert game.GAME.default_rules == game.GAME.presets["classic"] == game.Rules()
    defaults = {name: values[0] for name, values in HOUSE_RULES[game].items()}
    for preset, changes in PRESETS[game].items():
        today = {name: getattr(game.GAME.presets[preset], name) for name in defaults}
        assert today == defaults | changes, preset


def test_the_public_names_of_the_games_keep_their_meaning():
    ttaengjabi, nine_ttaeng, gusa, ali = map(seotda.parse_cards, ("3G 7A", "9A 9R", "4R 9R", "1R 2A"))
    verdict = seotda.judge([ttaengjabi, nine_ttaeng], seotda.Rules())
    assert (verdict.winners, verdict.rematch) == ((0,), ())
    assert seotda.judge([ttaengjabi, nine_ttaeng], seotda.Rules(specials="none")).winners == (1,)
    assert seotda.judge([ali, gusa], seotda.Rules()).rematch == (1,)
    assert seka.score(seka.parse_cards("7C AS KS"), seka.Rules(jokers=seka.parse_cards("7C"))) == 32


@pytest.mark.parametrize("game", HOUSE_RULES, ids=lambda game: game.GAME.name)
def test_cards_or_rules_that_cannot_be_read_raise_a_value_error(game):
    with pytest.raises(ValueError):
        game.parse_cards("11Z")
    with pytest.raises(ValueError):
        game.Rules(deck=52)


def test_a_hand_of_either_game_is_drawn_as_a_png():
    assert card_images.hand_png(seotda.parse_cards("3G 8G"), "38 gwangttaeng").startswith(b"\x89PNG")
    assert card_images.hand_png(seka.parse_cards("AS KS 10S")).startswith(b"\x89PNG")


def test_a_bot_is_created_without_a_token(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    assert not create_bot(Settings(database="cards.db")).is_ready()
    assert not create_bot(Settings(database="cards.db"), rng=random.Random(1)).is_ready()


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
    for release in RELEASES.values():
        for key, stored_variables in release["stored_texts"].items():
            assert Variables(messages, key).names <= set(stored_variables), key
    assert [move for move in STORED_MOVES.split() if f"action-{move}" not in messages] == []
