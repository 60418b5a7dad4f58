"""Declaring how a NamedTuple or a dataclass is stored as a JSON object."""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any, NamedTuple, TypedDict, get_type_hints

import msgspec


class Form(NamedTuple):
    """The way from a value to what msgspec can encode, and back."""

    dump: Callable[[Any], Any]
    load: Callable[[Any], Any]


def record(kind: type, names: str, renamed: Mapping[str, str] | None = None, **forms: Form) -> Form:
    """An object with the stored `names`, each of which holds the field of that name.

    msgspec reads a field by its annotation (a NamedTuple is an array), unless `forms` has its stored name. A
    field that a document lacks takes its default. `renamed` gives the field of a stored name, if they differ.
    """
    types = get_type_hints(kind)
    fields = {name: (renamed or {}).get(name, name) for name in names.split()}
    if unmatched := types.keys() ^ fields.values():
        raise TypeError(f"{kind.__name__} and its stored names differ in {', '.join(sorted(unmatched))}")
    stored_types = {name: Any if name in forms else types[field] for name, field in fields.items()}
    stored = TypedDict("stored", stored_types, total=False)  # type: ignore[misc]
    values_of = attrgetter(*fields.values())

    def dump(value: object) -> dict[str, Any]:
        data = dict(zip(fields, values_of(value), strict=True))
        for name, form in forms.items():
            data[name] = None if data[name] is None else form.dump(data[name])
        return data

    def load(data: object) -> Any:
        values: dict[str, Any] = dict(msgspec.convert(data, stored))
        for name in forms.keys() & values.keys():
            values[name] = None if values[name] is None else forms[name].load(values[name])
        return kind(**{fields[name]: value for name, value in values.items()})

    return Form(dump, load)


def tuple_of(form: Form) -> Form:
    return Form(lambda values: list(map(form.dump, values)), lambda data: tuple(map(form.load, data)))
