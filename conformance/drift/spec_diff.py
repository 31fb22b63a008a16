"""Detects changes to the schemas and descriptions in the vendor's API documentation."""

import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from conformance.core import safe_yaml
from conformance.core.errors import CannotJudge
from conformance.core.files import OPENAPI_DIRECTORY, read_text, read_versioned_json, write_json
from conformance.core.json_values import (
    JsonObject,
    as_list,
    dump_json,
    format_value,
    get_common_prefix_length,
    get_path,
    truncate,
)
from conformance.recording.redaction import sanitize_url
from conformance.results.model import Change, ChangeKind, Drift, Results, Target
from conformance.rules.evaluation import RULES
from conformance.spec.openapi import get_bundled_spec
from conformance.spec.requirements import load_requirements
from conformance.transport.http_client import fetch_document

FORMAT = 1
FINGERPRINTS = OPENAPI_DIRECTORY / "vendor-fingerprints.json"
_MAX_PAGE_BYTES = 16 << 20
_CONTEXT_LENGTH, _MAX_EXCERPT_LENGTH = 60, 800
_TEXT_KEYS = ("description", "summary", "title", "example", "examples")
_RESTRICTING_SUFFIXES = (
    *("required", "enum", "imum", "Items", "Length", "pattern"),
    *("/type", "/const", "/format", "/multipleOf", "/$ref", "Properties"),
)
_FENCED_BLOCK = re.compile(r"^( *)(`{3,}|~{3,})[^\n]*\n(.*?)^\1 {0,3}\2", re.MULTILINE | re.DOTALL)
# The documentation site's boilerplate, and the markup for callouts, quotes and emphasis.
_MARKUP = re.compile(
    r"^[> ]*## Documentation Index\n(?:[ \t]*>.*\n)*|^.*built (?:and hosted on|with) \[?Mintlify.*$"
    r"|</?(?-i:Note|Info|Tip|Warning|Check|Danger|Callout)\b[^>\n]*>|\[!\w+\]"
    r"|^[ \t>]+|^\s*[-*+] |^-{3,}$|\*\*|\\(?=\W|_)",
    re.MULTILINE | re.IGNORECASE,
)
_PAGE_POINTER, _INTRODUCTION_POINTER = "/page", "/info/description"


class SpecFingerprint(msgspec.Struct):
    """An OpenAPI document flattened by JSON pointer: constraint values, and texts with their fingerprints."""

    format: int = FORMAT
    texts: dict[str, str] = {}
    constraints: dict[str, Any] = {}
    words: dict[str, str] = {}  # Fingerprints of the same texts with their markup removed.
    wording: dict[str, str] = {}  # The full texts. The package does not redistribute the vendor's.


def build_spec_fingerprint(
    document: JsonObject, prose: str | None = None, known: SpecFingerprint | None = None
) -> SpecFingerprint:
    """Flatten the OpenAPI `document`. `prose` is the text of the page that embeds it, if any.

    A server keeps the pointer that it has in `known`.
    """
    spec = SpecFingerprint()

    def add_text(pointer: str, value: Any) -> None:
        text = value if isinstance(value, str) else dump_json(value, sort_keys=True).decode()
        spec.texts[pointer] = _compute_fingerprint(text)
        spec.wording[pointer] = " ".join(text.split())
        if isinstance(value, str):
            spec.words[pointer] = _compute_fingerprint(_MARKUP.sub("", value))

    def add_node(node: Any, pointer: str, has_property_names: bool) -> None:
        if isinstance(node, list) and any(isinstance(entry, dict) for entry in node):
            node = _index_entries_by_name(node, pointer, known.constraints if known else {})
        if not isinstance(node, dict) or not node:
            spec.constraints[pointer] = sorted(node, key=str) if isinstance(node, list) else node
            return
        for key, value in node.items():
            child_pointer = _join_pointer(pointer, str(key))
            if key in _TEXT_KEYS and not has_property_names:
                add_text(child_pointer, value)
            else:
                add_node(value, child_pointer, key == "properties" and not has_property_names)

    add_node(document, "", False)
    if prose is not None:
        add_text(_PAGE_POINTER, prose)
    return spec


def _index_entries_by_name(entries: list[Any], pointer: str, known_constraints: JsonObject) -> JsonObject:
    """Key the branches or servers in `entries` by name, so that an insertion does not change the other pointers.

    The name is the last segment of the URL, or the whole URL if that segment is not unique. A server that
    `known_constraints` has under `pointer` keeps its name.
    """
    urls = [str(get_path(entry, "$ref") or get_path(entry, "url") or index) for index, entry in enumerate(entries)]
    segments = [url.rpartition("/")[2] for url in urls]
    entries_by_name = {}
    for entry, url, segment in zip(entries, urls, segments, strict=True):
        known_names = (
            name for name in (segment, url) if known_constraints.get(f"{_join_pointer(pointer, name)}/url") == url
        )
        entries_by_name[next(known_names, segment if segments.count(segment) == 1 else url)] = entry
    return entries_by_name


def _join_pointer(pointer: str, key: str) -> str:
    return f"{pointer}/{key.replace('~', '~0').replace('/', '~1')}"


def _compute_fingerprint(text: str) -> str:
    return sha256("".join(text.split()).encode()).hexdigest()[:16]


def read_page(source: str, known: SpecFingerprint | None = None) -> SpecFingerprint:
    """Read and flatten `source`, the URL or path of an OpenAPI document or of a Markdown page that embeds one.

    `known` is as in `build_spec_fingerprint`.
    """
    if source.lower().startswith(("http://", "https://")):
        text = fetch_document(source, _MAX_PAGE_BYTES).decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    else:
        text = read_text(Path(source), "spec")
    fence = next(
        (match for match in _FENCED_BLOCK.finditer(text) if re.search(r"^\W{0,16}openapi\W?:", match[3], re.MULTILINE)),
        None,
    )
    try:
        document = safe_yaml.load(fence[3] if fence else text)
        if not (get_path(document, "openapi") and get_path(document, "paths")):
            raise ValueError("it holds no OpenAPI document, plain or in a fenced block")
        return build_spec_fingerprint(document, text.replace(fence[0], "") if fence else None, known)
    except (ValueError, TypeError) as error:
        raise CannotJudge(f"Cannot read {sanitize_url(source)}: {truncate(str(error), 300)}.") from None


def load_shipped_fingerprint() -> SpecFingerprint:
    """Return the shipped spec's constraints, with the fingerprints of the vendor's original texts."""
    known = read_versioned_json(FINGERPRINTS, SpecFingerprint, FORMAT, "list of fingerprints")
    return msgspec.structs.replace(known, constraints=build_spec_fingerprint(get_bundled_spec()).constraints)


def check_spec_drift(source: str, known: Path | None, init: bool, accept: bool) -> Results:
    """Compare `source` with the file `known`, or with the shipped spec if that file does not exist.

    `accept` writes `source` to `known`. `init` does so only if the file is missing and nothing has changed.
    """
    if accept and known is None:
        raise CannotJudge("To accept a changed page, name a file to keep it in with --known.")
    if known and known.exists():
        old, old_name = read_versioned_json(known, SpecFingerprint, FORMAT, "known page"), known.as_posix()
    else:
        old, old_name = load_shipped_fingerprint(), "the shipped spec"
    new = read_page(source, old)
    drift = Drift(
        old_name,
        compared=len(new.constraints) + len(new.texts),
        changes=list(_iter_changes(old, new)),
        is_of_a_page=True,
        accepted=accept,
    )
    results = Results(command="drift", target=Target("captures", sanitize_url(source)), profile="evolink", drift=drift)
    if accept and known:
        write_json(known, new)
        return results.with_notes(f"Accepted: {known} now holds these changes.")
    if init and known and not known.exists() and not drift.changes:
        write_json(known, new)
        return results.with_notes(f"Wrote {known}, so that a later change shows the old text beside the new.")
    return results


def _iter_changes(old: SpecFingerprint, new: SpecFingerprint) -> Iterator[Change]:
    """Yield the changed constraints between `old` and `new`, then the changed texts."""
    old_pointers, new_pointers = _collect_pointers(old), _collect_pointers(new)
    reported_roots: set[str] = set()
    for pointer in sorted(old.constraints.keys() | new.constraints.keys()):
        before, after = old.constraints.get(pointer), new.constraints.get(pointer)
        if pointer in old.constraints and pointer in new.constraints:
            if (before, type(before) is bool) != (after, type(after) is bool):
                yield _build_change(_classify_change(pointer, before, after), pointer, *_format_values(before, after))
            continue
        is_added = pointer in new.constraints
        # An added or removed subtree is one change, reported at its root.
        other_pointers = old_pointers if is_added else new_pointers
        root = next((ancestor for ancestor in _list_ancestors(pointer) if ancestor not in other_pointers), pointer)
        if root in reported_roots:
            continue
        reported_roots.add(root)
        value = format_value(after if is_added else before, 200) if root == pointer else "present"
        if is_added:
            is_restriction = root == pointer and pointer.endswith(_RESTRICTING_SUFFIXES)
            yield _build_change("breaking" if is_restriction else "additive", root, "absent", value)
        else:
            yield _build_change("breaking", root, value, "absent")
    yield from _iter_text_changes(old, new, reported_roots)


def _iter_text_changes(old: SpecFingerprint, new: SpecFingerprint, reported_roots: set[str]) -> Iterator[Change]:
    """Yield the texts that differ between `old` and `new`, except those under `reported_roots`."""
    # The shipped spec paraphrases the vendor's page, so a copy of the shipped spec is compared with that paraphrase.
    shipped = build_spec_fingerprint(get_bundled_spec())
    introduction = shipped.texts[_INTRODUCTION_POINTER]
    is_shipped_copy = new.texts.get(_INTRODUCTION_POINTER) == introduction != old.texts.get(_INTRODUCTION_POINTER)
    baseline = shipped if is_shipped_copy else old
    for pointer in sorted(baseline.texts.keys() | new.texts.keys()):
        fingerprint = new.texts.get(pointer)
        # A plain OpenAPI file has no surrounding page text to compare.
        if pointer == _PAGE_POINTER and not (fingerprint and pointer in baseline.texts):
            continue
        has_same_words = pointer in new.words and new.words[pointer] == old.words.get(pointer)
        is_unchanged = fingerprint == baseline.texts.get(pointer) or has_same_words
        if is_unchanged or reported_roots.intersection(_list_ancestors(pointer)):
            continue
        # Most of the contract is in descriptions, so any change to one counts as breaking.
        kind: ChangeKind = "breaking" if pointer.endswith(("description", _PAGE_POINTER)) else "additive"
        before, after = _format_excerpts(baseline.wording.get(pointer, ""), new.wording.get(pointer, ""))
        if not before and pointer in baseline.texts:
            before = "the known text, of which we hold only a fingerprint"
        yield _build_change(kind, pointer, before or "no text", after or "no text")


def _format_excerpts(old: str, new: str) -> tuple[str, str]:
    """Quote `old` and `new`, from just before their first difference to just after their last."""
    start = get_common_prefix_length(old, new)
    common_suffix_length = get_common_prefix_length(old[start:][::-1], new[start:][::-1])

    def format_excerpt(text: str) -> str:
        begin, end = max(start - _CONTEXT_LENGTH, 0), len(text) - max(common_suffix_length - _CONTEXT_LENGTH, 0)
        part = ("…" if begin else "") + text[begin:end] + ("…" if end < len(text) else "")
        return f"“{truncate(part, _MAX_EXCERPT_LENGTH)}”" if text else ""

    return format_excerpt(old), format_excerpt(new)


def _list_ancestors(pointer: str) -> list[str]:
    """Return every prefix of `pointer`, shortest first, including `pointer` itself."""
    segments = pointer.split("/")
    return ["/".join(segments[:end]) for end in range(2, len(segments) + 1)]


def _collect_pointers(spec: SpecFingerprint) -> set[str]:
    return {ancestor for pointer in (*spec.constraints, *spec.texts) for ancestor in _list_ancestors(pointer)}


def _format_values(before: Any, after: Any) -> tuple[str, str]:
    """Format `before` and `after`. A long list is reduced to its length and the values that differ."""
    if isinstance(before, list) and isinstance(after, list) and len(before) > 6:
        return _summarize_list(before, after), _summarize_list(after, before)
    return format_value(before, 200), format_value(after, 200)


def _summarize_list(values: list[Any], other_values: list[Any]) -> str:
    summary = f"{len(values)} values"
    if distinct_values := [value for value in values if value not in other_values]:
        summary += f", with {format_value(distinct_values, 200)}"
    return summary


def _classify_change(pointer: str, before: Any, after: Any) -> ChangeKind:
    widened = pointer.endswith("/enum") and all(value in as_list(after) for value in as_list(before))
    return "additive" if widened or pointer == "/info/version" else "breaking"


def _build_change(kind: ChangeKind, pointer: str, before: str, after: str) -> Change:
    """Build the change at `pointer`, with the clauses, rules and cases that depend on it as evidence."""

    def get_match_length(clause_pointer: str) -> int:
        is_related = pointer.startswith(clause_pointer) or clause_pointer.startswith(f"{pointer}/")
        return len(clause_pointer) if is_related else 0

    match_lengths = {name: max(map(get_match_length, clause.pointers)) for name, clause in load_requirements().items()}
    # Select the clauses at or below `pointer`, or else those of the nearest enclosing schema.
    min_length = min(max(match_lengths.values()), len(pointer))
    clause_names = [name for name, length in match_lengths.items() if length and length >= min_length]
    evidence = []
    for name in clause_names:
        rules = [rule.id for rule in RULES.values() if rule.clause == name]
        names_by_kind = {"rules": rules, "cases": load_requirements()[name].scenarios}
        checks = [f"{kind} {', '.join(names)}" for kind, names in names_by_kind.items() if names]
        evidence.append(
            f"The clause {name} rests on it" + (f", with the {' and the '.join(checks)}." if checks else ".")
        )
    return Change(
        kind, pointer.removeprefix("/components/schemas/").replace("~1", "/"), before, after, evidence=evidence
    )
