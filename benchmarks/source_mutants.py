"""Mutates the source of the example bridge, runs the gate on each mutant, and prints those that pass it.

python -m benchmarks.source_mutants [--count 200] [--seed 0]

A survivor is a gap in the gate, or it is equivalent and belongs in equivalent_mutants.toml.
"""

import argparse
import ast
import io
import multiprocessing
import os
import re
import runpy
import socket
import sys
import textwrap
import time
import tomllib
from collections import Counter
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from conformance.cli.main import run_cli
from conformance.rules.evaluation import RULES

BRIDGE_PATH = Path(__file__).parents[1] / "docs/examples/bridge.py"
EQUIVALENTS_PATH = Path(__file__).with_name("equivalent_mutants.toml")
# From cheap to expensive. A mutant runs until a stage fails.
STAGES = [
    ["--suite=smoke"],
    ["--only=relay.content"],
    ["--only=relay.delivery", "--only=relay.habits", "--only=relay.caches", "--only=relay.fields"],
    ["--only=relay.upstream", "--only=relay.timing"],
    [f"--skip=relay.{name}" for name in ("silence", "upstream", "timing")],
    ["--only=relay.silence"],
]
# --rule turns off the experiments that reduce a failure.
GATE_OPTIONS = ["--without=search", "--backoff=0", "--timeout=60", "--upstream-key-env=UPSTREAM_KEY"]
GATE_OPTIONS += [f"--rule={rule.id}" for rule in RULES.values() if rule.level == "error"]
STARTUP_TIMEOUT_SECONDS = 20

# These arguments are never mutated, so that every mutant stays on loopback and on its own ports.
ADDRESS_KEYWORDS = ("host", "port", "base_url")
PROSE_PATTERN = re.compile(r"\w+ \w+ \w+")
SWAPPED_OPERATORS = {ast.And: ast.Or, ast.Eq: ast.NotEq, ast.In: ast.NotIn, ast.Is: ast.IsNot, ast.Lt: ast.GtE}
SWAPPED_OPERATORS[ast.Gt] = ast.LtE
SWAPPED_OPERATORS |= {swapped: operator for operator, swapped in SWAPPED_OPERATORS.items()}


@dataclass(frozen=True)
class Mutant:
    """The mutated `source`. `before` and `after` are the changed lines, each joined into one."""

    operator: str
    line_number: int
    before: str
    after: str
    source: str


def is_prose(node):
    """Return whether `node` is a docstring or a message, whose wording is no part of the behaviour."""
    literal = node.value if isinstance(node, ast.Expr) else node
    return isinstance(literal, ast.Constant | ast.JoinedStr) and bool(PROSE_PATTERN.search(ast.unparse(literal)))


def is_address(node):
    return isinstance(node, ast.keyword) and node.arg in ADDRESS_KEYWORDS


def iter_mutable_nodes(parent):
    """Yield each node below `parent` that may be mutated, with its own parent."""
    for node in ast.iter_child_nodes(parent):
        if not (is_prose(node) or is_address(node)):
            yield node, parent
            yield from iter_mutable_nodes(node)


def change_constant(value):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return 0 if value else 1
    return value + (b"X" if isinstance(value, bytes) else "X")


def iter_edits(node, parent):
    """Yield the edits of `node`: an operator's name, the first and last node to replace, and the replacement."""
    match node:
        case ast.If(test=test) | ast.IfExp(test=test) | ast.While(test=test) | ast.comprehension(ifs=[test]):
            yield "negate a condition", test, test, f"not ({ast.unparse(test)})"
        case ast.Compare(left, [operator], comparators):
            swapped = ast.Compare(left, [SWAPPED_OPERATORS[type(operator)]()], comparators)
            yield "swap an operator", node, node, ast.unparse(swapped)
        case ast.BoolOp(operator, values):
            yield "swap an operator", node, node, ast.unparse(ast.BoolOp(SWAPPED_OPERATORS[type(operator)](), values))
        case ast.Constant(value) if isinstance(parent, ast.JoinedStr):
            yield "change a constant", node, node, repr(change_constant(value))[1:-1]
        case ast.Constant(value) if value is not None:
            yield "change a constant", node, node, repr(change_constant(value))
        case ast.Assign() | ast.AugAssign() | ast.Expr() | ast.Return() | ast.Raise():
            yield "delete a statement", node, node, "pass"
        case ast.Dict(keys, values):
            yield from (("drop an element", key, value, "") for key, value in zip(keys, values, strict=True) if key)
        case ast.List(elements, ast.Load()) | ast.Tuple(elements, ast.Load()) | ast.Set(elements):
            yield from (("drop an element", element, element, "") for element in elements)
        case ast.Call(_, arguments, keywords):
            for argument in (*arguments, *keywords):
                if not is_address(argument):
                    yield "drop an argument", argument, argument, ""


def iter_mutants(source):
    """Yield every mutant of `source`."""
    lines = source.encode().splitlines(keepends=True)  # Column offsets count bytes.
    for node, parent in iter_mutable_nodes(ast.parse(source)):
        for operator, first, last, replacement in iter_edits(node, parent):
            start, end = first.lineno - 1, last.end_lineno
            suffix = lines[end - 1][last.end_col_offset :]
            if not replacement:
                suffix = suffix.removeprefix(b",").lstrip(b" ")
            changed = lines[start][: first.col_offset] + replacement.encode() + suffix
            before, after = (" ".join(text.decode().split()) for text in (b"".join(lines[start:end]), changed))
            mutated_source = b"".join([*lines[:start], changed, *lines[end:]]).decode()
            yield Mutant(operator, first.lineno, before, after, mutated_source)


def is_valid_python(source):
    try:
        compile(source, "mutant", "exec")
    except SyntaxError:
        return False
    return True


def select_mutants(source, count, seed):
    """Return `count` mutants of `source`, chosen by `seed`, that compile and are not known to be equivalent."""
    mutants = list(iter_mutants(source))
    equivalents = {(entry["before"], entry["after"]) for entry in tomllib.loads(EQUIVALENTS_PATH.read_text())["mutant"]}
    if stale := equivalents - {(mutant.before, mutant.after) for mutant in mutants}:
        sys.exit(f"{EQUIVALENTS_PATH.name} lists mutants that do not exist: {sorted(stale)}")
    # Sorting by a hash keeps the rest of the sample when an equivalent is listed or a line changes.
    mutants.sort(key=lambda mutant: sha256(f"{seed} {mutant.before} {mutant.after}".encode()).digest())
    selected = []
    for mutant in mutants:
        if (
            len(selected) < count
            and (mutant.before, mutant.after) not in equivalents
            and is_valid_python(mutant.source)
        ):
            selected.append(mutant)
    return selected


def find_free_ports():
    with socket.create_server(("127.0.0.1", 0)) as first, socket.create_server(("127.0.0.1", 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


def run_bridge(path, port, upstream_port):
    """Run the bridge at `path` in this process, as its command line would, and discard its output."""
    sys.argv[1:] = [str(port), f"http://127.0.0.1:{upstream_port}/v1"]
    sys.stdout = sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115 - open until the process is killed
    runpy.run_path(str(path), run_name="__main__")


@contextmanager
def start_bridge(path, port, upstream_port):
    """Run the bridge at `path` in a child process, and yield whether it listens on `port`."""
    process = multiprocessing.Process(target=run_bridge, args=(path, port, upstream_port))
    process.start()
    try:
        deadline, is_listening = time.monotonic() + STARTUP_TIMEOUT_SECONDS, False
        while not is_listening and process.is_alive() and time.monotonic() < deadline:
            time.sleep(0.02)
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                is_listening = True
        yield is_listening
    finally:
        process.kill()
        process.join()


def run_gate(source):
    """Run the stages on the bridge with `source`. Return the first exit code other than 0, and that stage's output."""
    port, upstream_port = find_free_ports()
    with TemporaryDirectory() as directory:
        path = Path(directory, "bridge.py")
        path.write_text(source)
        command = ["run", f"http://127.0.0.1:{port}", f"--upstream={upstream_port}", f"--out={directory}/report"]
        with start_bridge(path, port, upstream_port) as is_listening:
            if not is_listening:
                return 2, "The bridge did not start."
            for stage in STAGES:
                with redirect_stdout(io.StringIO()) as output, redirect_stderr(output):
                    exit_code = run_cli([*command, *GATE_OPTIONS, *stage])
                if exit_code:
                    return exit_code, output.getvalue()
    return 0, ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--shard", type=int, nargs=2, default=(0, 1), metavar=("INDEX", "COUNT"))
    options = parser.parse_args()
    os.environ["UPSTREAM_KEY"] = "sk-source-mutants-upstream"
    # Each bridge is forked from a process that has already imported its libraries.
    multiprocessing.set_start_method("forkserver")
    multiprocessing.set_forkserver_preload(["__main__", "aiohttp.web", "anyio", "httpcore", "httpx"])
    source = BRIDGE_PATH.read_text()
    mutants = select_mutants(source, options.count, options.seed)[options.shard[0] :: options.shard[1]]
    exit_code, output = run_gate(source)
    if exit_code:
        sys.exit(f"The unmutated bridge exits with {exit_code}:\n{output}")
    counts = Counter()
    for number, mutant in enumerate(mutants, 1):
        start_time = time.monotonic()
        exit_code, output = run_gate(mutant.source)
        counts[exit_code] += 1
        outcome = (
            f"exit {exit_code} {re.findall(r'--rule=(\S+)$', output, re.MULTILINE)[:1]}" if exit_code else "SURVIVED"
        )
        print(
            f"{number}. {outcome}, line {mutant.line_number}: {mutant.operator} ({time.monotonic() - start_time:.1f} s)"
        )
        if exit_code != 1:
            print(f"    - {mutant.before}\n    + {mutant.after}")
        if exit_code == 2:
            print(textwrap.indent(output.strip()[-500:], "    | "))
        sys.stdout.flush()
    print(f"Of {len(mutants)} mutants, {counts[1]} exit with 1, {counts[2]} exit with 2, and {counts[0]} survive.")


if __name__ == "__main__":
    main()
