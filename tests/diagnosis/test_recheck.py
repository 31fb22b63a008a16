"""`--last-failed` and `--example` call a defect fixed only on evidence."""

import shutil

from tests.builders import find_free_port
from tests.gateways.bridge import Bridge, TranslationError
from tests.gateways.corruptions.hooks import make_message_hook
from tests.gateways.harness import get_error_defects, make_faulty_bridge, start_gateway


class ToolRefusingBridge(Bridge):
    def request(self, body):
        if "tools" in body:
            raise TranslationError("No tools.")


def test_last_failed_tells_fixed_defects_from_remaining_ones(cli, tmp_path):
    with start_gateway(cli, make_faulty_bridge("emails-masked", "pattern-stripped")) as gateway:
        assert gateway.run("", "--last-failed").exit_code == 2
        full_run = gateway.run("content.personal content.schema content.reasoning")
        passed_ids = full_run.get_case_ids("passed")
        shutil.copytree(full_run.output_directory / "defects", tmp_path / "kept")
        gateway.bridge = ToolRefusingBridge()
        result = gateway.run("", "--last-failed")
        (remaining,) = get_error_defects(result)
        assert (result.exit_code, remaining["rules"][0], remaining["trigger"]) == (1, "probe.refused", "")
        assert "fixed  `x@y` becomes" in result.output
        assert result.get_case_ids("passed") == passed_ids
        gateway.bridge = Bridge()
        assert gateway.run("", "--last-failed").exit_code == 0
        for file in (tmp_path / "kept").iterdir():
            file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
        assert gateway.run("", "--example=kept").exit_code == 0
        gateway.bridge = make_faulty_bridge("emails-masked")
        assert gateway.run("", "--example=kept").exit_code == 1
    assert gateway.run("", "--example=kept", "--retries=0").exit_code == 2


def test_a_reproducer_does_not_pass_by_failing_in_another_way(cli):
    def send_as_assistant(chat):
        chat["messages"] = [
            message | {"role": message["role"].replace("system", "assistant")} for message in chat["messages"]
        ]

    trimming_bridge, moving_bridge = Bridge(), Bridge()
    trimming_bridge.chat, moving_bridge.chat = make_message_hook(str.strip, "system"), send_as_assistant
    with start_gateway(cli, trimming_bridge) as gateway:
        (defect,) = get_error_defects(gateway.run("content.space"))
        gateway.bridge = moving_bridge
        assert gateway.run("", f"--example={defect['example']['file']}").exit_code == 1


def test_a_recheck_that_cannot_connect_keeps_the_results(cli):
    with start_gateway(cli, make_faulty_bridge("cut-completed")) as gateway:
        path = gateway.run("content.truncated").output_directory / "results.json"
    content = path.read_bytes()
    assert gateway.run("", "--last-failed", "--retries=0").exit_code == 2
    assert path.read_bytes() == content


def test_a_run_that_could_not_be_evaluated_is_not_rechecked(cli, serve):
    server = serve("no-annotations")
    assert cli.run(server, "--only=stream", "--max-requests=2", "--rule=usage.total").exit_code == 2
    assert cli.run(server, "--last-failed").exit_code == 2


def test_a_defect_that_no_experiment_reproduced_is_not_called_fixed(cli):
    class OnceFailingBridge(Bridge):
        has_failed = False

        def chat(self, body):
            if body["messages"][0]["role"] == "system" and not self.has_failed:
                self.has_failed = bool(body["messages"].pop(0))

    with start_gateway(cli, OnceFailingBridge()) as gateway:
        (defect,) = get_error_defects(gateway.run("content.instructions"))
        assert (defect["basis"], defect["trigger"]) == ("inferred", "")
        result = gateway.run("", "--last-failed")
    assert result.exit_code == 2
    assert "only the whole suite can show" in result.output


def test_a_reproducer_is_removed_once_its_case_passes(cli):
    with start_gateway(cli, make_faulty_bridge("retry-after-dropped")) as gateway:
        directory = gateway.run("upstream.429").output_directory / "defects"
        (directory / "notes.json").write_text("{}")
        gateway.bridge = Bridge()
        gateway.run("content.reasoning")
        assert list(directory.glob("relay.error-changed-*"))
        gateway.run("upstream.429")
    assert not list(directory.glob("relay.error-changed-*"))
    assert (directory / "notes.json").exists()


def test_a_misspelled_key_in_a_reproducer_is_refused(cli, tmp_path):
    with start_gateway(cli, make_faulty_bridge("retry-after-dropped")) as gateway:
        (defect,) = get_error_defects(gateway.run("upstream.429"))
        for key, misspelled in (("retry_after", "retry-after"), ("upstream", "upstrem")):
            (tmp_path / "kept.json").write_text(defect["example"]["reproducer"].replace(f'"{key}"', f'"{misspelled}"'))
            result = gateway.run("", "--example=kept.json")
            assert result.exit_code == 2
            assert f"`{misspelled}`" in result.output


def test_a_known_defect_fails_a_recheck_that_has_no_baseline(cli):
    with start_gateway(cli, make_faulty_bridge("retry-after-dropped")) as gateway:
        gateway.run("upstream.429", "--baseline=known.toml", "--update-baseline")
        assert gateway.run("upstream.429", "--baseline=known.toml").exit_code == 0
        assert "were not tested again" in gateway.run("", "--last-failed", "--baseline=known.toml").output
        assert gateway.run("", "--last-failed").exit_code == 1


def test_a_run_that_ended_with_2_and_a_warning_is_not_replaced_by_a_passing_recheck(cli, serve):
    first = cli.run(serve("no-cache-settings"), "--suite=smoke", "--max-requests=3")
    stored_results = first.results
    assert (first.exit_code, [defect["level"] for defect in stored_results["defects"]]) == (2, ["warning"])
    assert cli.run(f"http://127.0.0.1:{find_free_port()}", "--last-failed", "--retries=0").exit_code == 2
    assert first.results == stored_results
