"""Helpers that parse, read and format JSON values of unknown shape."""

from typing import Any

import msgspec

JsonObject = dict[str, Any]
JsonLocation = tuple[str | int, ...]  # The keys and indices that lead to a value.

# The schema validator supports 255 levels, and Python's own limit depends on the interpreter.
MAX_JSON_DEPTH = 250
MAX_INT64 = 2**63 - 1  # The maximum of the int64 that a client in Go or Rust uses.
_decode = msgspec.json.Decoder().decode


def as_object(value: Any) -> JsonObject:
    """Return `value` if it is a dict, and otherwise an empty one."""
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    """Return `value` if it is a list, and otherwise an empty one."""
    return value if isinstance(value, list) else []


def as_text(value: Any) -> str:
    """Return `value` if it is a string, and otherwise an empty one."""
    return value if isinstance(value, str) else ""


def as_int(value: Any) -> int | None:
    """Return `value` if it is an integer that fits in 64 bits, and otherwise None."""
    return value if type(value) is int and abs(value) <= MAX_INT64 else None


def filter_objects(value: Any) -> list[JsonObject]:
    """Return the dicts in `value`, or an empty list if `value` is not a list."""
    return [entry for entry in value if isinstance(entry, dict)] if isinstance(value, list) else []


def get_path(value: Any, *keys: str) -> Any:
    """Follow `keys` through the nested dicts in `value`. Return None if one is missing."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


class InvalidJsonError(ValueError):
    """The data is not valid JSON. The message gives the cause."""


class JsonDepthError(InvalidJsonError):
    """The JSON exceeds the limit on nesting depth."""


def load_json(data: bytes | str, max_depth: int = MAX_JSON_DEPTH) -> Any:
    """Parse `data` as JSON that nests at most `max_depth` levels.

    Otherwise raise InvalidJsonError. Like strict parsers, it rejects a lone surrogate and a number beyond a double.
    """
    try:
        value = _decode(data)
        # Each level takes two brackets.
        if len(data) <= 2 * max_depth or not _is_too_deep(value, max_depth):
            return value
    except ValueError as error:
        raise InvalidJsonError(str(error).removeprefix("JSON is malformed: ")) from None
    except RecursionError:
        pass
    raise JsonDepthError(f"it nests deeper than the limit of {max_depth} levels")


def _is_too_deep(value: Any, max_depth: int) -> bool:
    level = [[value]]
    for _ in range(max_depth + 1):
        members = [*(container.values() if isinstance(container, dict) else container) for container in level]
        level = [member for member in members if type(member) in (dict, list)]
        if not level:
            return False
    return True


def parse_json(data: bytes | str) -> Any:
    """Parse `data` as JSON, or return None if it is invalid."""
    try:
        return load_json(data)
    except InvalidJsonError:
        return None


def dump_json(value: Any, *, sort_keys: bool = False) -> bytes:
    """Serialize `value` as compact JSON, with sorted object keys if `sort_keys`."""
    return msgspec.json.encode(value, order="sorted" if sort_keys else None)


def get_json_type_name(value: Any) -> str:
    """Return the JSON Schema type name of `value`."""
    type_names = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer", float: "number"}
    return type_names.get(type(value), "null")


def truncate(text: str, width: int) -> str:
    """Truncate `text` to `width` characters, with an ellipsis at the end if it was longer."""
    return text if len(text) <= width else text[: width - 1] + "…"


def format_value(value: Any, width: int = 80) -> str:
    """Format `value` as JSON of at most `width` characters, for use in a message."""
    if isinstance(value, bytes):
        value = value[: width * 4].decode(errors="replace")
    if isinstance(value, str):
        value = value[:width].encode(errors="replace").decode()
    return truncate(dump_json(value).decode(), width)


def get_common_prefix_length(first: str, second: str) -> int:
    """Return the length of the common prefix of `first` and `second`."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))


def pluralize(count: int, noun: str) -> str:
    """Format `count` followed by `noun`, in the plural unless `count` is 1."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
