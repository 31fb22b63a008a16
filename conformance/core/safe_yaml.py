"""Loads untrusted YAML with limits on nesting depth and alias expansion."""

from typing import Any

import yaml

MAX_DEPTH = 900
MAX_ALIASED_NODES = 1_000_000


class Loader(yaml.CSafeLoader):
    """A safe loader that also accepts the harmless tags that vcrpy and Ruby's VCR write."""


# A timestamp stays a string, as in JSON.
for _tag, _standard_tag in {
    "python/unicode": "str",
    "python/str": "str",
    "python/tuple": "seq",
    "timestamp": "str",
}.items():
    Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", Loader.yaml_constructors[f"tag:yaml.org,2002:{_standard_tag}"])


def _construct_stream_body(loader: Any, tag_suffix: str, node: Any) -> bytes | None:
    """Return the bytes of a body that vcrpy stored as a BytesIO, or None for another object, such as an iterator."""
    if tag_suffix == "/new:_io.BytesIO":
        return next(iter(loader.construct_mapping(node, deep=True).get("state", ())), None)
    return None


Loader.add_constructor("!binary", Loader.yaml_constructors["tag:yaml.org,2002:binary"])
Loader.add_multi_constructor("tag:yaml.org,2002:python/object", _construct_stream_body)


def load(data: bytes | str) -> Any:
    """Parse `data` as YAML. Raise ValueError if it is invalid or exceeds MAX_DEPTH or MAX_ALIASED_NODES."""
    try:
        if _may_exceed_limits(data if isinstance(data, bytes) else data.encode()):
            _enforce_limits(data)
        return yaml.load(data, Loader)
    except yaml.YAMLError as error:
        raise ValueError(f"it is not valid YAML: {' '.join(str(error).split())}") from None


def _may_exceed_limits(data: bytes) -> bool:
    """Check `data` cheaply: each nesting level needs one of these characters, and each alias needs an anchor."""
    return b"&" in data or len(data) - len(data.translate(None, b"[{-?:")) > MAX_DEPTH


def _enforce_limits(data: bytes | str) -> None:
    # libyaml's composer recurses in C and crashes on deep nesting, so count on the event stream first.
    open_nodes: list[tuple[str | None, int]] = []
    anchor_sizes: dict[str | None, int] = {}
    total_size = aliased_size = 0
    for event in iter(Loader(data).get_event, None):
        if isinstance(event, yaml.ScalarEvent):
            node_size = anchor_sizes[event.anchor] = 1 + len(event.value) // 256
            total_size += node_size
        elif isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, total_size))
            total_size += 1
            if len(open_nodes) > MAX_DEPTH:
                raise ValueError(f"it nests deeper than the limit of {MAX_DEPTH:,} levels")
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = open_nodes.pop()
            anchor_sizes[anchor] = total_size - start
        elif isinstance(event, yaml.AliasEvent):
            # An alias to a node that is still open would expand without end.
            node_size = anchor_sizes.get(event.anchor, MAX_ALIASED_NODES + 1)
            total_size += node_size
            aliased_size += node_size
            if aliased_size > MAX_ALIASED_NODES:
                raise ValueError(f"its YAML aliases expand past the limit of {MAX_ALIASED_NODES:,} nodes")
