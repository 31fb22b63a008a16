"""Runs the test conversation in Codex, with no shell and with apply_patch confined to a temporary directory."""

from pathlib import Path

import tomlkit

from conformance.clients import catalog
from conformance.clients.processes import make_timeout_condition, run_command
from conformance.clients.prompts import PATCH_PROMPT, PROMPTS
from conformance.core.files import write_atomically, write_json
from conformance.core.json_values import parse_json
from conformance.recording.exchange import ClientReport

# Features that run commands, read files, retry without limit or contact OpenAI.
_DISABLED_FEATURES = [
    *("shell_tool", "unified_exec", "shell_snapshot", "view_image", "hooks", "multi_agent_v2", "goals", "sleep_tool"),
    *("apps", "plugins", "remote_plugin", "browser_use", "computer_use", "image_generation", "tool_suggest"),
    *("daemon_auto_start", "daemon_updates", "api_key_model_discovery", "unbounded_connection_retries"),
]


def write_settings(
    directory: Path, base_url: str, model: str, *, has_apply_patch: bool = True, has_search: bool = True
) -> None:
    """Write a Codex configuration into `directory` that uses `model` at `base_url`.

    Codex offers apply_patch only to a model whose catalog entry enables it. Without `has_apply_patch` the model has
    no entry, as in Moonshot's guide. Without `has_search`, Codex does not declare its default search tool.
    """
    model_entry = {
        "slug": model,
        "display_name": model,
        "base_instructions": "You are a coding agent. Do exactly what the user asks.",
        "apply_patch_tool_type": "freeform",
        "shell_type": "disabled",
        "supported_reasoning_levels": [],
        "visibility": "list",
        "supported_in_api": True,
        "priority": 1,
        "support_verbosity": False,
        "truncation_policy": {"mode": "tokens", "limit": 10_000},
        "experimental_supported_tools": [],
    }
    provider = {"name": "local", "base_url": base_url, "env_key": "OPENAI_API_KEY", "wire_api": "responses"}
    settings = {
        "model": model,
        "model_provider": "local",
        "check_for_update_on_startup": False,
        "approval_policy": "never",
        "sandbox_mode": "workspace-write",
        "sandbox_workspace_write": {"exclude_slash_tmp": True, "exclude_tmpdir_env_var": True},
        "model_providers": {"local": provider | {"request_max_retries": 0, "stream_max_retries": 0}},
        "agents": {"enabled": False},
        "analytics": {"enabled": False},
        "feedback": {"enabled": False},
        "features": dict.fromkeys(_DISABLED_FEATURES, False),
    }
    if not has_search:
        settings["web_search"] = "disabled"
    if has_apply_patch:
        settings["model_catalog_json"] = str(directory / "models.json")
        write_json(directory / "models.json", {"models": [model_entry]})
    write_atomically(directory / "config.toml", tomlkit.dumps(settings))


def run_conversation(
    base_url: str, model: str, home_directory: Path, environment: dict[str, str], timeout: float, *, has_search: bool
) -> ClientReport:
    """Run the test conversation against `base_url` within `timeout` seconds, with `home_directory` as CODEX_HOME."""
    work_directory = home_directory / "work"
    report = ClientReport()
    executable, should_stop = catalog.find_codex_executable() or "codex", make_timeout_condition(timeout)
    environment = environment | {"CODEX_HOME": str(home_directory)}
    work_directory.mkdir(parents=True)
    for field, prompt, has_apply_patch in (
        ("echo", PROMPTS["echo"], False),
        ("after_call", PATCH_PROMPT, True),
        ("follow_up_answer", PROMPTS["again"], True),
    ):
        write_settings(home_directory, base_url, model, has_apply_patch=has_apply_patch, has_search=has_search)
        resume_arguments = ["resume", "--last"] if field == "follow_up_answer" else []
        command = [executable, "exec", *resume_arguments, "--json", "--skip-git-repo-check", prompt]
        output = run_command(command, environment, should_stop, directory=work_directory)
        answer, error = "", output.stderr[-400:]
        for line in output.stdout.split("\n"):
            match parse_json(line):
                case {"type": "item.completed", "item": {"type": "agent_message", "text": str(text)}}:
                    answer += text
                case {"type": "turn.failed", "error": {"message": str(message)}}:
                    error = message
        setattr(report, field, answer)
        if output.status != 0:
            report.hung, report.crash = output.status is None, error or "Codex exited with no error message."
            break
    if (note_file := work_directory / "note.txt").is_file():
        report.tool_inputs = [note_file.read_text(encoding="utf-8", errors="replace")[:400]]
    return report
