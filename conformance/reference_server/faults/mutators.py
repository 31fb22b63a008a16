"""Builds a fault's function from a JSONPath (RFC 9535) and an edit.

The root `$` has the attributes of `ResponseContext`, as in `$.body.tools` or `$.events[-1]`.
A path that matches nothing leaves the context unchanged.
"""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

import jsonpath_rfc9535 as jsonpath

from conformance.reference_server.context import ResponseContext

Mutator = Callable[[ResponseContext], object]


def _find_nodes(path: str, context: ResponseContext) -> list[Any]:
    # vars() returns an object's own dictionary, so edits to the nodes reach the context.
    objects = {"model_output": context.model_output, "http_response": context.http_response, "error": context.error}
    return jsonpath.find(path, vars(context) | {name: vars(value) for name, value in objects.items() if value})


def remove(path: str) -> Mutator:
    """Return a mutator that deletes each member or element at `path`."""

    def mutate(context: ResponseContext) -> None:
        # In reverse, so that deleting an element does not shift the index of the next.
        for node in reversed(_find_nodes(path, context)):
            del node.parent().value[node.location[-1]]

    return mutate


def transform(path: str, function: Callable[[Any], object]) -> Mutator:
    """Return a mutator that replaces each value at `path` with the result of calling `function` on it."""

    def mutate(context: ResponseContext) -> None:
        for node in _find_nodes(path, context):
            node.value = function(node.value)

    return mutate


def add(path: str, addend: object) -> Mutator:
    """Return a mutator that adds `addend` to each number or string at `path`."""
    return transform(path, lambda value: value + addend)


def update(path: str, **fields: object) -> Mutator:
    """Return a mutator that sets `fields` in each object at `path`."""

    def mutate(context: ResponseContext) -> None:
        for node in _find_nodes(path, context):
            if isinstance(node.value, dict):
                node.value.update(deepcopy(fields))

    return mutate


def apply_if(condition: str, mutator: Mutator) -> Mutator:
    """Return a mutator that applies `mutator` only if the JSONPath filter expression `condition` is true."""
    return lambda context: _find_nodes(f"$[?{condition}]", context) and mutator(context)


def combine(*mutators: Mutator) -> Mutator:
    """Return a mutator that applies `mutators` in order."""
    return lambda context: [mutator(context) for mutator in mutators]
