"""Dataclasses as JSON values and back. Their annotations are the schema, so damage is caught on reading."""

from collections.abc import Sequence
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

annotations = cache(get_type_hints)


def of(value: Any, tagged: bool = False) -> Any:
    """Fields at their defaults are left out. With `tagged`, each object names its class under "is"."""
    if is_dataclass(value):
        data = {"is": type(value).__name__} if tagged else {}
        for each in fields(value):
            default = each.default if each.default_factory is MISSING else each.default_factory()
            if (held := getattr(value, each.name)) != default:
                data[each.name] = of(held, tagged)
        return data
    if isinstance(value, dict):
        return {name: of(each, tagged) for name, each in value.items()}
    return [of(each, tagged) for each in value] if isinstance(value, (list, tuple)) else value


def restore(data: Any, kind: Any) -> Any:
    """Raises TypeError unless the data is of that kind."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        for each in inner:
            try:
                return restore(data, each)
            except TypeError:
                continue
    elif origin is Literal:
        if data in inner:
            return data
    elif origin is dict and isinstance(data, dict):
        return {name: restore(each, inner[1]) for name, each in data.items()}
    elif origin in (list, tuple, Sequence) and isinstance(data, list):
        kinds = inner if origin is tuple and inner[-1] is not ... else inner[:1] * len(data)
        if len(kinds) == len(data):
            return (list if origin is list else tuple)(map(restore, data, kinds))
    elif isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        if data.get("is", kind.__name__) == kind.__name__:
            return built(kind, {name: each for name, each in data.items() if name != "is"}, annotations(kind))
    elif type(data) is kind or (kind is float and type(data) is int):
        return data
    raise TypeError


def built(kind: type, data: dict[str, Any], kinds: dict[str, Any]) -> Any:
    return kind(**{name: restore(each, kinds.get(name)) for name, each in data.items()})
