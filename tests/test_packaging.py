"""The package metadata matches the source."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_every_imported_package_is_a_declared_dependency():
    source = "".join(path.read_text() for path in (ROOT / "conformance").rglob("*.py") if "programs" not in path.parts)
    modules = re.findall(r"^ *(?:lazy )?(?:import ([\w.]+)|from ([\w.]+) import )", source, re.MULTILINE)
    modules, packages = ["".join(names) for names in modules], packages_distributions()
    third_party_modules = {module.partition(".")[0] for module in modules} - {*sys.stdlib_module_names, "conformance"}
    needed = {packages[module][0].lower().replace("_", "-") for module in third_party_modules}
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert needed - {re.match(r"[\w-]+", requirement)[0] for requirement in declared} == set()
    assert "vcr.patch" not in modules
