"""Loads and validates the settings of a run, from pyproject.toml and the command line."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from conformance.core.errors import CannotJudge
from conformance.core.files import convert, read_toml
from conformance.core.json_values import JsonObject, as_object, as_text
from conformance.results.builder import ExitPolicy
from conformance.results.features import FEATURES
from conformance.rules.registry import Impact

Positive = Annotated[float, Meta(gt=0, le=1e9)]
Seconds = Annotated[float, Meta(ge=0, le=1e9)]
Count = Annotated[int, Meta(ge=1)]
Suite = Literal["smoke", "standard", "deep"]  # From the smallest to the largest.

DEFAULT_OUTPUT_DIRECTORY = "reports/latest"
_TOOL_NAME = "kimi-conformance"
_TARGET_OPTIONS = ("base-url", "replay", "reference")
_SERVER_TEST_OPTIONS = ("baseline", "update-baseline", "record", "upstream")
_PATH_OPTIONS = ("replay", "record", "baseline", "out")


class Settings(msgspec.Struct, forbid_unknown_fields=True, rename="kebab"):
    """One field for each option of `run`."""

    base_url: str | None = None
    api_key_env: str | None = None
    headers: dict[str, str] = {}
    label: str | None = None
    upstream: str | int | None = None
    upstream_key_env: str | None = None
    second_key_env: str | None = None
    replay: str | None = None
    reference: bool = False
    fault: list[str] = []
    profile: str | None = None
    model: list[str] = []
    suite: Suite = "standard"
    only: list[str] = []
    skip: list[str] = []
    include: list[str] = []
    scenarios: list[str] = []
    client: list[str] = []
    seed: int | None = None
    baseline: str | None = None
    update_baseline: bool = False
    strict: bool = False
    fail_on: Impact = "format"
    waive: list[str] = []
    without: list[str] = []
    rule: list[str] = []
    last_failed: bool = False
    example: list[str] = []
    out: str = DEFAULT_OUTPUT_DIRECTORY
    record: str | None = None
    resume: bool = False
    dry_run: bool = False
    max_requests: Count | None = None
    max_tokens: Count | None = None
    concurrency: Annotated[int, Meta(ge=1, le=64)] | None = None
    rate: Positive | None = None
    timeout: Positive = 900
    idle_timeout: Positive = 300
    retries: Annotated[int, Meta(ge=0, le=20)] = 3
    backoff: Seconds = 1
    wait: Seconds = 0

    @property
    def exit_policy(self) -> ExitPolicy:
        """The options that decide the exit code."""
        return ExitPolicy(
            Path(self.baseline) if self.baseline else None, self.update_baseline, self.strict, self.waive, self.rule
        )

    @property
    def aliases(self) -> dict[str, str]:
        """Maps each selected model to the name under which the server offers it."""
        pairs = [entry.partition("=") for entry in self.model]
        return {name.strip(): alias.strip() or name.strip() for name, _, alias in pairs}


_REPEATABLE_OPTIONS = {
    "header",
    *(field.encode_name for field in msgspec.structs.fields(Settings) if field.type == list[str]),
}


def load_settings(
    options: JsonObject, defaults: JsonObject | None = None, *, is_for_application: bool = False
) -> Settings:
    """Merge `defaults`, pyproject.toml and the command-line `options`, whose keys lack the leading dashes.

    `is_for_application` ignores the file's settings that apply only to testing a server.
    """
    merged = defaults or {}
    options = dict(options)
    files = (directory / "pyproject.toml" for directory in (Path.cwd(), *Path.cwd().parents))
    path = next(filter(Path.is_file, files), Path("pyproject.toml"))
    table = _read_tool_table(path) if path.is_file() else {}
    targets = as_object(table.pop("targets", {}))
    default_target = table.pop("target", None)
    # A target on the command line replaces the file's default target.
    target = options.pop("target", default_target if options.keys().isdisjoint(_TARGET_OPTIONS) else None)
    if target is not None and str(target) not in targets:
        raise CannotJudge(f"pyproject.toml has no target {target!r}. It has: {', '.join(targets) or 'none'}.")
    for layer in map(_normalize_layer, (table, as_object(targets.get(str(target))))):
        convert(layer, Settings, f"[tool.kimi-conformance] in {path}")
        merged = _merge_layers(merged, _resolve_paths(layer, path.parent))
        # The file's baseline and recording belong to the tests of the server.
        if is_for_application:
            merged = _omit_options(merged, *_SERVER_TEST_OPTIONS)
    settings = convert(_merge_layers(merged, _normalize_layer(options)), Settings, "An option")
    _require_consistent(settings)
    return settings


def format_arguments(names: Iterable[str], values: Mapping[str, Any]) -> list[str]:
    """Return the command-line arguments that set the options `names` to their `values`, except those that are None."""
    arguments = []
    for name in names:
        items = values[name] if isinstance(values[name], tuple | list) else [values[name]]
        arguments += [f"--{name.replace('_', '-')}={item}" for item in items if item is not None]
    return arguments


def _normalize_layer(layer: JsonObject) -> JsonObject:
    """Convert the shorthands in `layer`: one string for a repeatable option, and `header` for `headers`."""
    layer = {
        name: [value] if name in _REPEATABLE_OPTIONS and isinstance(value, str) else value
        for name, value in layer.items()
    }
    if isinstance(names := layer.get("without"), list):
        layer["without"] = [feature.strip().lower() for name in names for feature in str(name).split(",")]
    for name in ("suite", "fail-on"):
        if isinstance(layer.get(name), str):
            layer[name] = layer[name].lower()
    if isinstance(lines := layer.pop("header", []), dict):
        lines = [f"{name}: {value}" for name, value in lines.items()]
    if not isinstance(lines, list) or not all(":" in as_text(line) for line in lines):
        raise CannotJudge("A --header is written as 'Name: value'.")
    headers = {name.strip(): value.strip() for name, _, value in (line.partition(":") for line in lines)}
    return layer | {"headers": as_object(layer.get("headers")) | headers} if headers else layer


def _read_tool_table(path: Path) -> JsonObject:
    tools = as_object(read_toml(path, "settings file").get("tool"))
    for name, table in tools.items():
        if name.lower().replace("_", "-") == _TOOL_NAME and (name != _TOOL_NAME or not isinstance(table, dict)):
            raise CannotJudge(f"In {path}, write the settings under [tool.{_TOOL_NAME}], exactly so.")
    return dict(tools.get(_TOOL_NAME, {}))


def _resolve_paths(layer: JsonObject, directory: Path) -> JsonObject:
    """Resolve the paths in `layer` against `directory`, which holds the settings file."""
    resolved_paths: dict[str, Any] = {name: str(directory / layer[name]) for name in _PATH_OPTIONS if name in layer}
    if "profile" in layer and (directory / layer["profile"]).is_file():
        resolved_paths["profile"] = str(directory / layer["profile"])
    for name in layer.keys() & {"scenarios", "example"}:
        resolved_paths[name] = [str(directory / entry) for entry in layer[name]]
    return layer | resolved_paths


def _omit_options(layer: JsonObject, *names: str) -> JsonObject:
    return {name: value for name, value in layer.items() if name not in names}


def _merge_layers(base: JsonObject, overrides: JsonObject) -> JsonObject:
    """Return `base` with `overrides` applied."""
    if "replay" in overrides:
        base = _omit_options(base, "upstream")
    if any(name in overrides and overrides[name] != base.get(name) for name in _TARGET_OPTIONS):
        # Credentials that were configured for one URL must not be sent to another.
        credential_options = ("api-key-env", "second-key-env", "headers") if "base-url" in base else ()
        base = _omit_options(base, *_TARGET_OPTIONS, *credential_options)
    return base | overrides | {"headers": base.get("headers", {}) | overrides.get("headers", {})}


def _require_consistent(settings: Settings) -> None:
    """Raise an error if `settings` combines options that conflict."""
    is_live = not (settings.replay or settings.reference)
    unknown_features = [name for name in settings.without if name not in FEATURES]
    conflicts = {
        "Give only one of --base-url, --replay and --reference.": (
            sum((settings.base_url is not None, settings.replay is not None, settings.reference)) > 1
        ),
        "--replay needs a directory.": settings.replay == "",
        "--update-baseline needs --baseline FILE.": settings.update_baseline and not settings.baseline,
        "--fault works only with --reference.": settings.fault and not settings.reference,
        "--upstream cannot be combined with --replay, which holds both sides already.": (
            settings.upstream is not None and settings.replay
        ),
        "--upstream needs the gateway's address in --base-url.": (
            settings.upstream is not None and is_live and settings.base_url is None
        ),
        "--client cannot be combined with --replay, which runs nothing.": settings.client and settings.replay,
        "--record cannot be combined with --replay.": settings.record and settings.replay,
        "--resume continues a run against a server, and not a replay or the reference.": settings.resume
        and not is_live,
        f"--without takes a feature, and not {', '.join(unknown_features)}. They are: {', '.join(FEATURES)}.": (
            unknown_features
        ),
        "--example needs --upstream, as an example says what the upstream answers.": (
            settings.example and settings.upstream is None
        ),
        "--last-failed and --example cannot be combined with --resume, --dry-run or --update-baseline.": (
            (settings.last_failed or settings.example)
            and (settings.resume or settings.update_baseline or settings.dry_run)
        ),
        "Each --model must be named once.": len(settings.aliases) != len(settings.model) or "" in settings.aliases,
    }
    for message, has_conflict in conflicts.items():
        if has_conflict:
            raise CannotJudge(message)
