"""Reads and writes files with errors that name the path, and locates the package's data files."""

import os
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from conformance.core.errors import CannotJudge
from conformance.core.json_values import JsonObject

_PACKAGE_DIRECTORY = Path(__file__).parents[1]
# A wheel carries the data inside the package; a checkout has it alongside.
_DATA_DIRECTORY = (
    _PACKAGE_DIRECTORY / "_data" if (_PACKAGE_DIRECTORY / "_data" / "openapi").is_dir() else _PACKAGE_DIRECTORY.parent
)
OPENAPI_DIRECTORY = _DATA_DIRECTORY / "openapi"
CASSETTE_DIRECTORY = _DATA_DIRECTORY / "cassettes"

MAX_DOCUMENT_BYTES = 512 << 20


def get_cache_directory() -> Path:
    """Return the user's cache directory for this package."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "kimi-conformance")


def read_text(path: Path, description: str) -> str:
    """Read the UTF-8 file at `path`. `description` names the kind of file in an error message."""
    try:
        if path.stat().st_size > MAX_DOCUMENT_BYTES:
            raise CannotJudge(f"The {description} {path} is larger than the limit of {MAX_DOCUMENT_BYTES >> 20} MiB.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise CannotJudge(f"Cannot read the {description} {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise CannotJudge(f"The {description} {path} is not UTF-8. Save it as UTF-8.") from None


def read_toml(path: Path, description: str) -> JsonObject:
    """Parse the TOML file at `path`. `description` names the kind of file in an error message."""
    try:
        return tomllib.loads(read_text(path, description))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise CannotJudge(f"The {description} {path} is not valid TOML: {error}.") from None


def convert[T](data: Any, target_type: type[T], source: str) -> T:
    """Validate `data` and convert it to `target_type`. `source` names the data in an error message."""
    try:
        return msgspec.convert(data, target_type)
    except msgspec.ValidationError as error:
        raise CannotJudge(f"{source} is not valid: {error}.") from None


def require_format(data: Any, max_version: int, source: str) -> None:
    """Raise unless the `format` field of `data`, which came from `source`, is from 1 to `max_version`."""
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise CannotJudge(f"{source} has no format version, so it is damaged or another kind of file.")
    if version > max_version:
        raise CannotJudge(
            f"{source} has format {version}, which is newer than {max_version}. Upgrade kimi-conformance."
        )


def parse_versioned_json[T](text: str, target_type: type[T], max_version: int, source: str) -> T:
    """Parse `text`, a JSON document from `source` with a format of at most `max_version`, as `target_type`."""
    try:
        data = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise CannotJudge(f"{source} is not valid JSON: {error}.") from None
    require_format(data, max_version, source)
    return convert(data, target_type, source)


def read_versioned_json[T](path: Path, target_type: type[T], max_version: int, description: str) -> T:
    """Read the versioned JSON file at `path` as `target_type`. See `parse_versioned_json` and `read_text`."""
    return parse_versioned_json(read_text(path, description), target_type, max_version, f"The {description} {path}")


@contextmanager
def report_write_errors(path: Path | str) -> Iterator[None]:
    """Convert an OSError into an error that names `path`, because a failed write() or close() has no filename."""
    try:
        yield
    except OSError as error:
        raise CannotJudge(f"Cannot write {path}: {error.strerror or error}.") from None


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace the file at `path` with `content` atomically, so that a failed write leaves the old file intact."""
    path = path.resolve()
    temporary_path = path.with_name(f".{path.name}.part")
    with report_write_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            temporary_path.write_bytes(content.encode() if isinstance(content, str) else content)
            temporary_path.replace(path)
        finally:
            temporary_path.unlink(missing_ok=True)


def write_json(path: Path, value: Any) -> None:
    """Write `value` to `path` atomically, as indented JSON."""
    write_atomically(path, msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n")
