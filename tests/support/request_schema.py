"""Checks a request against Discord's OpenAPI description (github.com/discord/discord-api-spec).

jsonschema is too slow to run on every body, so valid shapes are remembered. Two values have the same shape
if they differ only in strings that no rule of the schema can tell apart.
"""

import gzip
import os
import re
from bisect import bisect_right
from functools import cache
from pathlib import Path

import orjson
from jsonschema import Draft202012Validator, ValidationError, validators

VARIABLE = "DISCORD_OPENAPI"


@cache
def from_environment():
    """The schema whose path is in the variable, as JSON or gzipped JSON. None if the variable is unset."""
    if not os.environ.get(VARIABLE):
        return None
    path = Path(os.environ[VARIABLE])
    return Schema(gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes())


class Schema:
    def __init__(self, text):
        # The branches of Discord's `oneOf`s overlap, so a valid body may match several.
        document = orjson.loads(text.replace(b'"oneOf":', b'"anyOf":'))
        self._definitions = document["components"]["schemas"]
        # Discord also takes an id as a number, which is how discord.py sends some.
        self._definitions["SnowflakeType"] |= {"type": ["string", "integer"], "minimum": 0}
        # A literal segment, such as @original, goes before a parameter in the same place.
        self._routes = [
            (re.compile(re.sub(r"{\w+}", "[^/]+", template)), operations)
            for template, operations in sorted(document["paths"].items(), key=lambda item: item[0].count("{"))
        ]
        self._validator = validators.extend(Draft202012Validator, {"$ref": self._follow_reference})
        self._valid = set()

        rules = list(_objects_in(document))
        self._length_steps = sorted(
            {rule["minLength"] for rule in rules if "minLength" in rule}
            | {rule["maxLength"] + 1 for rule in rules if "maxLength" in rule}
        )
        self._literals = {value for rule in rules for value in [rule.get("const"), *rule.get("enum", [])]}
        self._patterns = [
            *map(re.compile, {r["pattern"] for r in rules if isinstance(r.get("pattern"), str)})
        ]
        self._examples = {}

    def problems(self, method, path, body):
        """A line for each way in which the request departs from the schema."""
        operations = next((operations for route, operations in self._routes if route.fullmatch(path)), {})
        operation = operations.get(method.lower())
        if operation is None:
            return ["the schema has no such route"]
        if "requestBody" not in operation:
            return ["this route takes no body"] if body else []
        validator = self._validator(operation["requestBody"]["content"]["application/json"]["schema"])
        if validator.is_valid(self._shape(body)):
            return []
        # The body itself has the last word, as a shape may repeat items that must be unique.
        errors = [_deepest(error) for error in validator.iter_errors(body)]
        return [f"{error.json_path}: {error.message[-200:]}" for error in errors]

    def _shape(self, value):
        """The value with each string replaced by the first one seen that the schema treats alike."""
        if isinstance(value, dict):
            return {key: self._shape(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self._shape(each) for each in value]
        if isinstance(value, str) and value not in self._literals:
            matches = [pattern.search(value) is None for pattern in self._patterns]
            return self._examples.setdefault((bisect_right(self._length_steps, len(value)), *matches), value)
        return value

    def _follow_reference(self, validator, reference, value, _):
        key = reference, orjson.dumps(value)
        if key in self._valid:
            return
        definition = self._definitions[reference.rpartition("/")[2]]
        # Most branches of a union are for another type of component or option, which is quick to see.
        types = definition.get("properties", {}).get("type", {}).get("enum")
        if types and isinstance(value, dict) and value.get("type") not in [*types, None]:
            yield ValidationError(f"the type {value['type']} is not allowed here")
            return
        errors = list(validator.descend(value, definition))
        if not errors:
            self._valid.add(key)
        yield from errors


def _objects_in(value):
    if isinstance(value, dict):
        yield value
    for each in value.values() if isinstance(value, dict) else value:
        if isinstance(each, dict | list):
            yield from _objects_in(each)


def _deepest(error):
    """Of the branches of a union, the one that got furthest into the body is the one that was meant."""
    return max(map(_deepest, error.context), key=lambda each: len(each.absolute_path), default=error)
