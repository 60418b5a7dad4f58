"""The slash commands as Discord receives them: translated, and registered beside what is already there."""

import re
from importlib.resources import files

import pytest

from bot.problem import Problem
from tests.support.stand_in.harness import done
from tests.support.stand_in.people import text_of

HANGUL, CYRILLIC = re.compile("[가-힣]"), re.compile("[а-яё]", re.IGNORECASE)
REGISTERING = "PUT", "/applications/*/commands"
ENTRY_POINT = {
    "id": "77",
    "name": "launch",
    "name_localizations": {"ko": "실행"},
    "description": "Launch an activity",
    "type": 4,
    "handler": 2,
}


def registered(harness):
    """Every command, subcommand and option, by its path of English names."""

    def walk(items, parent=""):
        for item in items:
            yield parent + item["name"], item
            yield from walk(item.get("options", []), f"{parent}{item['name']} ")

    return dict(walk(harness.requests(*REGISTERING)[-1].body))


async def restart_with_changed_commands(harness):
    await harness.stop()
    harness.discord.backend.commands[None].popitem()
    await harness.start()


async def test_every_command_and_option_has_a_korean_and_a_russian_name(harness):
    names = {path: item.get("name_localizations", {}) for path, item in registered(harness).items()}
    assert [names[path] for path in ("seotda", "table leave", "tournament open starts_in")] == [
        {"ko": "섯다", "ru": "сотта"},
        {"ko": "나가기", "ru": "уйти"},
        {"ko": "시작까지", "ru": "начало_через"},
    ]
    for language, letters in (("ko", HANGUL), ("ru", CYRILLIC)):
        unnamed = [path for path, name in names.items() if not letters.search(name.get(language, ""))]
        assert unnamed == [], f"add them to bot/locales/{language}/commands.ftl"
        # Discord refuses two names that are alike in one group, and a capital letter.
        placed = [(path.rpartition(" ")[0], name[language].lower()) for path, name in names.items()]
        assert len(set(placed)) == len(placed)
        assert all(name[language] == name[language].lower() for name in names.values())


@pytest.mark.parametrize("language", ["ko", "ru"])
async def test_texts_quote_commands_and_options_by_their_translated_names(harness, language):
    names = {path: item["name_localizations"][language] for path, item in registered(harness).items()}
    usages = {
        " ".join(names[" ".join(path.split()[: end + 1])] for end in range(len(path.split())))
        for path in names
    }
    texts = "".join(file.read_text("utf-8") for file in (files("bot") / "locales" / language).iterdir())
    quoted = set(re.findall(r"`/([^`:{]+)[`:]", texts))
    assert len(quoted) > 20
    assert quoted - usages == set()


async def test_every_description_and_choice_is_in_korean_and_russian(harness):
    items = registered(harness)
    for path, item in items.items():
        translations = item["description_localizations"]
        assert HANGUL.search(translations["ko"]) and CYRILLIC.search(translations["ru"]), path
        for choice in item.get("choices", []):
            assert choice["name_localizations"].keys() >= {"ko", "ru"}, path
    two_cards = items["seotda cards"]["choices"][0]
    names = two_cards["name_localizations"]
    assert (two_cards["name"], names["ko"], names["ru"]) == ("2 cards", "두 장", "2 карты")


async def test_help_lists_the_commands_under_the_names_that_the_member_sees(harness):
    channel = harness.discord.channel()
    korean, russian = [
        await harness.slash(channel.member(name, locale=name), "help") for name in ("ko", "ru")
    ]
    assert "`/족보`" in text_of(korean.message) and "`나가기`" in text_of(korean.message)
    assert "`/правила`" in text_of(russian.message)


@pytest.mark.parametrize(
    ("locale", "typed", "name"), [("en-GB", "gusa", "Gusa"), ("ko", "구사", "구사"), ("ru", "свар", "Свара")]
)
async def test_a_suggestion_is_in_the_members_language_and_opens_its_page(harness, locale, typed, name):
    mina = harness.discord.channel().member("mina", locale=locale)
    suggestions = (await done(mina.autocomplete("rules", topic=typed))).suggestions
    shown, value = next(iter(suggestions.items()))
    assert name in shown
    assert name in text_of((await harness.slash(mina, "rules", topic=value)).message)


async def test_autocomplete_answers_within_discords_limits_whatever_is_typed(harness):
    mina = harness.discord.channel().member("mina")
    offered = [
        len((await done(mina.autocomplete("rules", topic=typed))).suggestions)
        for typed in ("", "a", "x" * 100, "<@1> `*", "\N{ZERO WIDTH SPACE}")
    ]
    assert offered[0] > 0 and max(offered) <= 25


async def test_an_entry_point_command_is_kept_and_does_not_count_as_a_change(harness):
    harness.discord.rest.entry_point = ENTRY_POINT
    await restart_with_changed_commands(harness)
    assert registered(harness)["launch"] == ENTRY_POINT
    await harness.stop()
    await harness.start()
    assert len(harness.requests(*REGISTERING)) == 2


async def test_a_refused_registration_names_the_step_the_command_and_the_field(harness):
    position = [command["name"] for command in harness.requests(*REGISTERING)[0].body].index("seka")
    too_long = {"description": {"_errors": [{"code": "BASE_TYPE_MAX_LENGTH", "message": "Too long."}]}}
    harness.fault(*REGISTERING, status=400, code=50035, errors={position: {"options": {0: too_long}}})
    with pytest.raises(Problem) as refusal:
        await restart_with_changed_commands(harness)
    pattern = (
        r"Discord refused to register the slash commands .*50035.*'seka'.*'stake', description: Too long\."
    )
    assert re.fullmatch(pattern, str(refusal.value))


async def test_some_commands_work_in_dms_and_a_user_installs_them_only_if_the_application_allows(harness):
    def places():
        commands = harness.requests(*REGISTERING)[-1].body
        return {each["name"]: (each["contexts"], each["integration_types"]) for each in commands}

    anywhere = {"learn", "play", "rules", "judge", "help", "privacy", "settings"}
    assert {name for name, place in places().items() if place != ([0], [0])} == anywhere
    assert places()["privacy"] == ([0, 1], [0])

    harness.discord.rest.application["integration_types_config"] = {"0": {}, "1": {}}
    await harness.restart()
    assert {name for name, place in places().items() if place == ([0, 1, 2], [0, 1])} == anywhere
    assert places()["seotda"] == ([0], [0])
