"""The check that every test's requests go through: it accepts good bodies, and fails on planted faults."""

import discord
import pytest

from tests.support import request_limits, request_schema
from tests.support.request_check import problems

POST = "POST", "/channels/1/messages"
REPLY = "POST", "/interactions/1/token/callback"
FOLLOW_UP = "POST", "/webhooks/1/token"
EDIT_FOLLOW_UP = "PATCH", "/webhooks/1/token/messages/2"
REGISTER = "PUT", "/applications/1/commands"


def button(custom_id="a", **fields):
    return {"type": 2, "style": 1, "label": "Deal", "custom_id": custom_id} | fields


def select(values="ab", **fields):
    return {"type": 3, "custom_id": "menu", "options": [{"label": v, "value": v} for v in values]} | fields


def row(*components):
    return {"type": 1, "components": list(components)}


def message(*components):
    return {"components": [row(*components)]}


def text_displays(*texts):
    return {"flags": 1 << 15, "components": [{"type": 10, "content": text} for text in texts]}


def command(name="seotda", **fields):
    return {"name": name, "description": "Play", "type": 1} | fields


def option(name, **fields):
    return {"name": name, "description": "An option", "type": 3} | fields


def suggestions(*names):
    return {"type": 8, "data": {"choices": [{"name": name, "value": "topic"} for name in names]}}


@pytest.fixture
def schema():
    return request_schema.from_environment() or pytest.skip(f"{request_schema.VARIABLE} is not set")


@pytest.mark.parametrize(
    ("route", "body"),
    [
        (POST, {"content": "x" * 2000, "attachments": [{"id": 0, "description": "x" * 1024}]}),
        (FOLLOW_UP, message(*(button(str(number), label="x" * 80) for number in range(5)))),
        (REPLY, {"type": 7, "data": message(select(min_values=0, required=False))}),
        (REPLY, suggestions(*["x" * 100] * 25)),
        (POST, text_displays("x" * 2000, "x" * 2000)),
        (REGISTER, [command(name_localizations={"ko": "섯다"})]),
    ],
)
def test_a_body_at_the_limits_passes(route, body):
    assert problems(*route, body) == []


BEYOND_THE_LIMITS = {
    "content is 2001": (POST, {"content": "x" * 2001}),
    "embeds is 6002": (FOLLOW_UP, {"embeds": [{"description": "x" * 3001}] * 2}),
    "alt text is 1025": (EDIT_FOLLOW_UP, {"attachments": [{"id": 0, "description": "x" * 1025}]}),
    "rows is 6": (POST, {"components": [row(button(str(number))) for number in range(6)]}),
    "a row is 6": (POST, message(*(button(str(number)) for number in range(6)))),
    "a row is 2": (POST, message(button(), select())),
    "custom id 'a' is repeated": (POST, {"components": [row(button()), row(button())]}),
    "custom id is 101": (POST, message(button("x" * 101))),
    "label is 0": (POST, message(button(label=""))),
    "a link button needs a URL": (POST, message(button(style=5))),
    "min_values 0 is required": (REPLY, {"type": 7, "data": message(select(min_values=0, required=True))}),
    "option value 'a' is repeated": (POST, message(select("aa"))),
    "options is 2, and must be 3": (POST, message(select(max_values=3))),
    "components is 4001": (POST, text_displays("x" * 2000, "x" * 2001)),
    "has content or embeds": (POST, text_displays("x") | {"content": "x"}),
    "no component shows": (POST, text_displays("x") | {"attachments": [{"id": 0, "filename": "a.png"}]}),
    "suggestions is 26": (REPLY, suggestions(*"x" * 26)),
    "title is 46": (REPLY, {"type": 9, "data": {"title": "x" * 46, "custom_id": "a", "components": []}}),
    "'내 패' is not a valid name": (REGISTER, [command(name_localizations={"ko": "내 패"})]),
    "name '패' is repeated": (REGISTER, [command(name, name_localizations={"ko": "패"}) for name in "ab"]),
    "required option follows": (REGISTER, [command(options=[option("a"), option("b", required=True)])]),
}


@pytest.mark.parametrize("fault", BEYOND_THE_LIMITS)
def test_a_body_beyond_a_documented_limit_fails(fault):
    route, body = BEYOND_THE_LIMITS[fault]
    assert fault in "\n".join(request_limits.problems(*route, body))


@pytest.mark.parametrize(
    ("route", "body"),
    [
        (("POST", "/channels/1/letters"), {}),
        (POST, message(button(style=9))),
        (POST, {"embeds": [{"color": "green"}]}),
        (POST, {"allowed_mentions": {"parse": ["friends"]}}),
        (REPLY, {"type": 4, "data": message({"type": 3, "custom_id": "no options"})}),
        (FOLLOW_UP, message({"type": 10, "content": "text in a row"})),
        (REGISTER, [command(options=[option("a", type=99)])]),
    ],
)
def test_a_body_that_departs_from_the_schema_fails(schema, route, body):
    assert schema.problems(*route, body)


@pytest.mark.parametrize(
    ("field", "good", "bad"),
    [("nonce", "x" * 25, "x" * 26), ("sticker_ids", ["123"], ["abc"]), ("flags", 4, "4")],
)
def test_remembering_a_good_body_does_not_let_a_similar_bad_one_through(schema, field, good, bad):
    assert schema.problems(*POST, {field: good}) == []
    (problem,) = schema.problems(*POST, {field: bad})
    assert problem.startswith(f"$.{field}")


def test_different_ids_are_not_taken_for_a_repeated_one(schema):
    assert schema.problems(*POST, {"allowed_mentions": {"users": ["101", "102"]}}) == []
    assert schema.problems(*POST, {"allowed_mentions": {"users": ["101", "101"]}})


async def send_a_required_empty_menu(bot, channel_id):
    menu = discord.ui.Select(options=[discord.SelectOption(label="a")], min_values=0)
    view = discord.ui.View().add_item(menu)
    view.stop()
    await bot.get_partial_messageable(channel_id).send(view=view)


async def test_requests_to_simcord_are_checked(guild, request_problems):
    await send_a_required_empty_menu(guild.env.bot, guild.channel.id)
    assert "min_values 0" in request_problems.pop()


async def test_requests_to_the_stand_in_are_checked_even_if_they_fail(harness, request_problems):
    harness.fault("POST", "/channels/*", status=503)
    with pytest.raises(discord.DiscordServerError):
        await send_a_required_empty_menu(harness.bot, harness.discord.channel().id)
    assert "min_values 0" in request_problems.pop()
