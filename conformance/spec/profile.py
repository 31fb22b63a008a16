"""Loads profiles: TOML files that define a contract's models, prices, overlays and rule levels."""

import re
from pathlib import Path
from typing import Any, Literal

import msgspec

from conformance.core.errors import CannotJudge
from conformance.core.files import OPENAPI_DIRECTORY, convert, read_toml, require_format
from conformance.core.json_values import JsonObject, as_list, as_object, filter_objects
from conformance.core.tokenizer import Tokenizer

PROFILE_FORMAT_VERSION = 1
DEFAULT_PROFILE = "evolink"
_BUNDLED_PROFILE_DIRECTORY = OPENAPI_DIRECTORY / "profiles"
_VERSION_SUFFIX = re.compile(r"[-@_:]?(\d{4}-\d\d-\d\d|\d{8}|\d{6}|\d{4})(-preview)?$|[-:]latest$")


class Model(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The capabilities and prices of one model."""

    name: str = ""
    aliases: tuple[str, ...] = ()
    efforts: tuple[str, ...] = ()
    structured_output: bool = False
    cache_options: bool = False
    other_sampling: Literal["ignored", "refused", "unknown"] = "unknown"
    # How certain it is that the model uses Kimi's tokenizer. With "other", usage is not recounted.
    vocabulary: Literal["known", "likely", "other"] = "other"
    # Prices are in US dollars per million tokens.
    input_price: float | None = None
    cached_input_price: float | None = None  # For input that is read from the cache.
    cache_write_1h_price: float | None = None  # A five-minute write costs `input_price`.
    output_price: float | None = None

    def compute_cost(
        self, *, uncached_tokens: int = 0, cached_tokens: int = 0, write_1h_tokens: int = 0, output_tokens: int = 0
    ) -> float | None:
        """Return the cost in US dollars, or None if a nonzero token count has no price."""
        total = 0.0
        for token_count, price in (
            (uncached_tokens, self.input_price),
            (cached_tokens, self.cached_input_price),
            (write_1h_tokens, self.cache_write_1h_price),
            (output_tokens, self.output_price),
        ):
            if token_count and price is None:
                return None
            total += token_count * (price or 0)
        return total / 1e6

    def matches_returned_name(self, returned_name: str, requested_name: str) -> bool:
        """Return whether a response may name this model `returned_name` when the request used `requested_name`."""
        names = {name.lower() for name in (self.name, requested_name, *self.aliases)}
        base_names = names | {_VERSION_SUFFIX.sub("", name) for name in names if name.endswith("latest")}
        returned_name = returned_name.lower()
        return returned_name in names or _VERSION_SUFFIX.sub("", returned_name) in base_names


class Profile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The contract that a server is tested against. docs/profiles.md describes each field."""

    format: int
    name: str
    base_url: str | None = None  # The default target.
    overlays: tuple[str, ...] = ()
    extensions: bool = False
    models: dict[str, Model] = {}
    any_model: Model | None = None
    fixed_sampling: dict[str, float] = {}
    effort_aliases: dict[str, str] = {}
    smallest_limit: int = 1
    refuses_as_moonshot: bool = False  # The server also rejects the requests that Moonshot rejects.
    rules: dict[str, Literal["error", "warning", "off"]] = {}
    key_variables: dict[str, str] = {}
    search_price: float = 0
    price_source: str = ""
    without: tuple[str, ...] = ()  # The features that the server declares unsupported.
    tokenizer: Tokenizer | None = None  # Recounts the billed tokens. It is set at run time, not in the file.

    def find_model(self, name: str) -> Model | None:
        """Return the model whose name or alias is `name`, or None if the profile has none."""
        if name in self.models:
            return self.models[name]
        for model in self.models.values():
            if name in model.aliases:
                return model
        return self.any_model and msgspec.structs.replace(self.any_model, name=name)

    def with_aliases(self, aliases: dict[str, str]) -> Profile:
        """Return a copy with `aliases` added, which maps each model name to the server's name for it."""
        models = dict(self.models)
        for name, alias in aliases.items():
            model = self.find_model(name)
            if model is None:
                raise CannotJudge(
                    f"The {self.name} profile has no model {name!r}; it has {', '.join(self.models)}. If your "
                    f"server uses another name, pass --model {next(iter(self.models), 'NAME')}={name}."
                )
            models[model.name] = msgspec.structs.replace(model, aliases=(*model.aliases, alias))
        return msgspec.structs.replace(self, models=models)


def list_bundled_profiles() -> list[str]:
    """Return the names of the bundled profiles."""
    return sorted(path.stem for path in _BUNDLED_PROFILE_DIRECTORY.glob("*.toml"))


def load_profile(name_or_path: str | Path = DEFAULT_PROFILE) -> Profile:
    """Load the bundled profile or TOML file `name_or_path`. Raise `CannotJudge` if it is missing or invalid."""
    data = _read_profile_data(_locate_profile(str(name_or_path), Path()), ())
    models = as_object(data.get("models"))
    if isinstance(data.get("any_model"), dict):
        data["any_model"] = _resolve_like("any_model", data["any_model"], models)
    models |= {name: _resolve_like(name, model, models) | {"name": name} for name, model in models.items()}
    for rule_id, level in as_object(data.get("rules")).items():
        data["rules"][rule_id] = str(level).lower()
        if data["rules"][rule_id] not in ("error", "warning", "off"):
            raise CannotJudge(
                f"In the profile {name_or_path}, the rule {rule_id} must be in quotes, "
                'and be "error", "warning" or "off".'
            )
    return convert(data, Profile, f"The profile {name_or_path}")


def _locate_profile(name: str, directory: Path) -> Path:
    if name.lower() in list_bundled_profiles():
        return _BUNDLED_PROFILE_DIRECTORY / f"{name.lower()}.toml"
    if not (directory / name).is_file():
        raise CannotJudge(
            f"There is no profile {name!r}. Give a TOML file, or one of {', '.join(list_bundled_profiles())}."
        )
    return (directory / name).resolve()


def _read_profile_data(path: Path, extended_by: tuple[Path, ...]) -> JsonObject:
    """Read `path` and merge it over the profile it extends. `extended_by` lists its descendants, to detect cycles."""
    if path in extended_by:
        raise CannotJudge(f"The profile {path} extends itself.")
    data = {"format": PROFILE_FORMAT_VERSION, "name": path.stem} | read_toml(path, "profile")
    require_format(data, PROFILE_FORMAT_VERSION, f"The profile {path}")
    parent = data.pop("extends", None)
    if not parent and path.parent != _BUNDLED_PROFILE_DIRECTORY:
        raise CannotJudge(f'The profile {path} must say which one it builds on, such as extends = "{DEFAULT_PROFILE}".')
    base = _read_profile_data(_locate_profile(str(parent), path.parent), (*extended_by, path)) if parent else {}
    overlays = [str(path.parent / str(overlay)) for overlay in as_list(data.get("overlays"))]
    if isinstance(data.get("overlays", []), list):
        data["overlays"] = [*base.get("overlays", ()), *overlays]
    for model in filter_objects([data.get("any_model"), *as_object(data.get("models")).values()]):
        if "input_price" in model:
            # The cache prices that `extends` or `like` would supply belong to another input price.
            model.setdefault("cached_input_price", None)
            model.setdefault("cache_write_1h_price", None)
    return _merge_tables(base, data)


def _merge_tables(base: JsonObject, overrides: JsonObject) -> JsonObject:
    return base | {
        key: _merge_tables(as_object(base.get(key)), value) if isinstance(value, dict) else value
        for key, value in overrides.items()
    }


def _resolve_like(name: str, model: Any, models: JsonObject) -> JsonObject:
    """Return `model` merged over the entry of `models` that its `like` key names. Aliases are not inherited."""
    fields = dict(as_object(model))
    if "like" not in fields:
        return fields
    base_name = str(fields.pop("like"))
    # Without the models that are already being resolved, a cycle cannot recurse.
    other_models = {other_name: other for other_name, other in models.items() if other_name != name}
    if base_name not in other_models:
        raise CannotJudge(
            f"The model {name} is said to be like {base_name!r}, which is not another model of the profile, "
            "or is itself like it."
        )
    return _resolve_like(base_name, models[base_name], other_models) | {"aliases": ()} | fields
