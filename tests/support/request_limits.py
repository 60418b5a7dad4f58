"""The limits on a request that Discord's documentation gives in prose. Most are not in its schema."""

import re
from collections import Counter

_ACTION_ROW, _BUTTON, _TEXT_INPUT, _TEXT_DISPLAY = 1, 2, 4, 10
_SELECTS = {3, 5, 6, 7, 8}
_LINK_STYLE = 5
_COMPONENTS_V2 = 1 << 15
_AUTOCOMPLETE, _MODAL = 8, 9
_SLASH_COMMAND = 1
_COMMAND_NAME = re.compile(r"[-\w]{1,32}")


def problems(method, path, body):
    """A line for each limit that the request breaks."""
    if body is None:
        return []
    if method == "PUT" and path.endswith("/commands"):
        return list(_commands(body))
    if path.endswith("/callback"):
        check = {_AUTOCOMPLETE: _autocomplete, _MODAL: _modal}.get(body["type"], _message)
        return list(check(body.get("data") or {}))
    if path.endswith("/threads"):
        return list(_length("a thread's name", body.get("name"), 100, least=1))
    return list(_message(body)) if "/messages" in path or path.startswith("/webhooks/") else []


def _message(message):
    embeds, rows = message.get("embeds") or [], message.get("components") or []
    components = list(_flatten(rows))
    yield from _length("content", message.get("content"), 2000)
    yield from _length("the text of the embeds", "".join(map(_embed_text, embeds)), 6000)
    for embed in embeds:
        yield from _length("an embed's title", embed.get("title"), 256)
        yield from _length("an embed's description", embed.get("description"), 4096)
    yield from _length("attachments", message.get("attachments"), 10)
    for attachment in message.get("attachments") or []:
        yield from _length("alt text", attachment.get("description"), 1024)
    yield from _components(components)
    if (message.get("flags") or 0) & _COMPONENTS_V2:
        yield from _components_v2(message, components)
    else:
        yield from _length("rows", rows, 5)


def _embed_text(embed):
    parts = [embed.get("title"), embed.get("description")]
    parts += [embed.get("footer", {}).get("text"), embed.get("author", {}).get("name")]
    parts += [field["name"] + field["value"] for field in embed.get("fields", [])]
    return "".join(filter(None, parts))


def _components_v2(message, components):
    if message.get("content") or message.get("embeds"):
        yield "a Components V2 message has content or embeds"
    yield from _length("components", components, 40)
    text = "".join(each["content"] for each in components if each["type"] == _TEXT_DISPLAY)
    yield from _length("the text of the components", text, 4000)
    for attachment in message.get("attachments") or []:
        if "filename" in attachment and f"attachment://{attachment['filename']}" not in str(components):
            yield f"no component shows the attachment {attachment['filename']}"


def _flatten(components):
    for component in components:
        yield component
        yield from _flatten(component.get("components", []))
        yield from _flatten(component[key] for key in ("component", "accessory") if key in component)


def _components(components):
    yield from _unique("custom id", [each["custom_id"] for each in components if each.get("custom_id")])
    for component in components:
        yield from _length("a custom id", component.get("custom_id"), 100)
        if component["type"] == _ACTION_ROW:
            only_buttons = all(each["type"] == _BUTTON for each in component["components"])
            yield from _length("a row", component["components"], 5 if only_buttons else 1, least=1)
        elif component["type"] == _BUTTON:
            yield from _button(component)
        elif component["type"] in _SELECTS:
            yield from _select(component)
        elif component["type"] == _TEXT_INPUT:
            yield from _length("a text input's placeholder", component.get("placeholder"), 100)


def _button(button):
    yield from _length("a button's label", button.get("label"), 80, least=0 if button.get("emoji") else 1)
    is_link = button["style"] == _LINK_STYLE
    if bool(button.get("url")) != is_link or bool(button.get("custom_id")) == is_link:
        yield "a link button needs a URL, any other a custom id, and none may have both"


def _select(select):
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    yield from _length("a select's placeholder", select.get("placeholder"), 150)
    if least == 0 and select.get("required", True):
        yield "a select with min_values 0 is required"
    if least > most:
        yield "a select's min_values is above its max_values"
    options = select.get("options")
    preselected = select.get("default_values") or [each for each in options or [] if each.get("default")]
    yield from _length("a select's preselected values", preselected, most)
    if options is not None:
        yield from _length("a select's options", options, 25, least=max(most, 1))
        yield from _unique("option value", [option["value"] for option in options])
        for option in options:
            yield from _length("an option's label", option["label"], 100, least=1)
            yield from _length("an option's value", option["value"], 100, least=1)
            yield from _length("an option's description", option.get("description"), 100)


def _modal(modal):
    yield from _length("a modal's title", modal["title"], 45, least=1)
    yield from _length("a modal's custom id", modal["custom_id"], 100, least=1)
    yield from _length("a modal's fields", modal["components"], 5, least=1)
    yield from _components(list(_flatten(modal["components"])))


def _autocomplete(answer):
    yield from _length("suggestions", answer["choices"], 25)
    for choice in answer["choices"]:
        yield from _length("a suggestion's name", choice["name"], 100, least=1)
        yield from _length("a suggestion's value", str(choice["value"]), 100)


def _commands(commands):
    slash_commands = [each for each in commands if each.get("type", _SLASH_COMMAND) == _SLASH_COMMAND]
    yield from _length("slash commands", slash_commands, 100)
    yield from _siblings(slash_commands)
    for command in slash_commands:
        yield from _length(f"the text of /{command['name']}", _command_text(command), 8000)


def _siblings(siblings):
    """The commands of an application, the subcommands of a group, or the options of a command."""
    yield from _unique("name", [name for each in siblings for name in set(_in_every_locale(each, "name"))])
    required = [bool(each.get("required")) for each in siblings]
    if required != sorted(required, reverse=True):
        yield "a required option follows an optional one"
    for each in siblings:
        for name in _in_every_locale(each, "name"):
            if not _COMMAND_NAME.fullmatch(name) or name != name.lower():
                yield f"{name!r} is not a valid name"
        for description in _in_every_locale(each, "description"):
            yield from _length(f"the description of {each['name']}", description, 100, least=1)
        if each.get("choices") and each.get("autocomplete"):
            yield f"{each['name']} has both choices and autocomplete"
        yield from _length(f"the choices of {each['name']}", each.get("choices"), 25)
        yield from _length(f"the options of {each['name']}", each.get("options"), 25)
        yield from _siblings(each.get("options") or [])


def _in_every_locale(item, field):
    return [item.get(field, ""), *(item.get(f"{field}_localizations") or {}).values()]


def _command_text(item):
    """Of each field, only the longest translation counts."""
    own = [max(_in_every_locale(item, field), key=len) for field in ("name", "description")]
    children = [*(item.get("options") or []), *(item.get("choices") or [])]
    return "".join([*own, str(item.get("value", "")), *map(_command_text, children)])


def _length(what, value, most, least=0):
    length = len(value or ())
    if not least <= length <= most:
        yield f"the length of {what} is {length}, and must be {least} to {most}"


def _unique(what, values):
    if len(set(values)) < len(values):
        yield f"the {what} {Counter(values).most_common(1)[0][0]!r} is repeated"
