"""`nox` lints, checks types, and tests the source and the package. `nox --list` shows the rest."""

import os
import shutil
from pathlib import Path

import nox

nox.options.sessions = ["lint", "types", "tests", "package"]
nox.options.reuse_venv = "yes"

ROOT = Path(__file__).parent
VENDOR_PAGE = "https://evolink.ai/docs/ja/api-manual/language-series/kimi/responses/responses-reference.md"
SECOND_SERVER = "https://api.evolink.ai"
APPLICATION = """
import os
from urllib.request import Request, urlopen
key = {"authorization": "Bearer " + os.environ["OPENAI_API_KEY"]}
urlopen(Request(os.environ["OPENAI_BASE_URL"] + "/responses", b'{"model": "kimi-k3", "input": "Hi"}', key)).read()
"""


@nox.session
def lint(session):
    """Run ruff on all code, and check the import layers."""
    session.install("ruff>=0.17.8,<0.18", "import-linter>=2.18")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("lint-imports", "--no-cache")


@nox.session
def types(session):
    """Run mypy in strict mode on the source."""
    session.install("-e", ".[types]")
    session.run("mypy")


@nox.session
def tests(session):
    """Run the project's tests. Arguments after `--` go to pytest."""
    session.install("-e", ".[test]")
    # One more than the CPU count, because each worker often waits for a server.
    worker_count = min((os.cpu_count() or 1) + 1, 4)
    # Some tests start the command, which is faster with cached bytecode.
    arguments = session.posargs or [f"--numprocesses={worker_count}", "--dist=worksteal"]
    session.run("pytest", *arguments, env={"PYTHONDONTWRITEBYTECODE": None})


@nox.session
def trials(session):
    """Run the checks that take too long for the tests."""
    session.install("-e", ".[test]")
    session.run("pytest", "-m", "trial", "tests", "benchmarks/test_trials.py", *session.posargs)


@nox.session
def package(session):
    """Build a wheel from the sdist, and run the demo, a two-sided run and the proxy from it outside the checkout."""
    temporary_directory = Path(session.create_tmp()).resolve()
    shutil.rmtree(temporary_directory / "dist", ignore_errors=True)
    session.install("build")
    session.run("python", "-m", "build", "--outdir", temporary_directory / "dist", silent=True)
    (wheel,) = (temporary_directory / "dist").glob("*.whl")
    session.install(str(wheel))
    session.install("--force-reinstall", "--no-deps", str(wheel))
    session.chdir(temporary_directory)
    session.run("kimi-conformance", "demo", silent=True)
    generated_cases = "--only=relay.generated", "--only=generated.seeded"
    session.run("kimi-conformance", "run", "--reference", "--upstream=0", *generated_cases, silent=True)
    session.run("kimi-conformance", "proxy", "--reference", "--", "python", "-c", APPLICATION, silent=True)


@nox.session
def bench(session):
    """Run the speed benchmark, or those named after `--`, such as defects, drills or mutation."""
    session.install("-e", ".[test]")
    for name in session.posargs or ["speed"]:
        session.run("python", "-m", f"benchmarks.{name}")


@nox.session
def nightly(session):
    """Check the live API and the vendor's page for drift. Options after `--`, such as --init, go to the API checks."""
    session.install(".")
    # Without the vocabulary, the checks still run, and the summary says what was not recounted.
    session.run("kimi-conformance", "install-vocabulary", success_codes=[0, 2])
    state_directory, output_directory = Path(os.environ.get("KIMI_STATE", "drift-state")), Path("reports/nightly")
    checks = {
        "first": [state_directory / "first.json", *session.posargs],
        "second": [state_directory / "second.json", f"--base-url={SECOND_SERVER}", "--suite=smoke", *session.posargs],
        "page": [
            "--spec",
            os.environ.get("KIMI_PAGE", VENDOR_PAGE),
            "--known",
            state_directory / "page.json",
            "--init",
        ],
    }
    if "--accept" in session.posargs:
        checks["page"].append("--accept")
    failed_checks = []
    for name, arguments in checks.items():
        try:
            session.run("kimi-conformance", "drift", *arguments, "--out", output_directory / name)
        except nox.command.CommandFailed:
            failed_checks.append(name)
    if results_files := sorted(output_directory.glob("*/results.json")):
        session.run("kimi-conformance", "report", *results_files, "--out", output_directory)
    if failed_checks:
        session.error(f"Drift or a run error in: {', '.join(failed_checks)}")


@nox.session
def servers(session):
    """Record llama.cpp, Ollama and LiteLLM on loopback into cassettes/. Needs micromamba."""
    session.install("-e", ".", "huggingface_hub")
    session.run("python", "-m", "benchmarks.servers.record", *session.posargs)


@nox.session
def gateways(session):
    """Install codex-relay, LiteLLM, llm-rosetta and nginx, and test each from both sides on loopback."""
    session.install("-e", ".")
    session.run("python", "-m", "benchmarks.servers.gateways", session.cache_dir / "gateways", *session.posargs)


@nox.session
def matrix(session):
    """Test six gateways with the real clients, and store the results that the demo shows. Needs Node.js."""
    session.install("-e", ".")
    session.run("kimi-conformance", "install-clients")
    session.run("python", "-m", "benchmarks.servers.matrix", session.cache_dir / "gateways", *session.posargs)


@nox.session
def clients(session):
    """Run every real client against every fault, and write conformance/clients/harm.json. Needs Node.js."""
    session.install("-e", ".[test]")
    session.run("kimi-conformance", "install-clients")
    session.run("python", "-m", "benchmarks.clients", *session.posargs)


@nox.session
def corpus(session):
    """Regenerate the stored corpus of generated requests."""
    session.install("-e", ".")
    session.run("python", "-m", "conformance.generation.corpus_builder")


@nox.session
def docs(session):
    """Write docs/rules.md and the sample report."""
    session.install("-e", ".")
    page = session.run("kimi-conformance", "rules", "--markdown", silent=True)
    (ROOT / "docs" / "rules.md").write_text(page, encoding="utf-8")
    temporary_directory = Path(session.create_tmp())
    session.run("kimi-conformance", "demo", "--out", temporary_directory, silent=True)
    (ROOT / "reports" / "sample").mkdir(parents=True, exist_ok=True)
    shutil.copy(temporary_directory / "report.html", ROOT / "reports" / "sample")
