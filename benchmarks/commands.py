"""Runs the installed command in a child process, and measures its time and memory."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("kimi-conformance"))


@dataclass
class Finished:
    code: int
    seconds: float
    megabytes: float  # The peak of the largest process.
    out: Path

    @property
    def results(self):
        return json.loads((self.out / "results.json").read_text())


def run_timed(command, directory):
    started = time.perf_counter()
    # A child inherits the peak memory of its parent, so a small intermediate process starts the command.
    launcher = (
        "import os,subprocess as s,sys;c=s.call(sys.argv[1:],stdout=s.DEVNULL,stderr=s.DEVNULL);import resource as r"
    )
    launcher += ";print(c,r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    output = subprocess.check_output(
        [sys.executable, "-S", "-c", launcher, *map(str, command)],
        cwd=directory,
        env=os.environ | {"KEY": "sk-benchmark"},
    )
    code, kilobytes = map(int, output.split())
    return Finished(code, time.perf_counter() - started, kilobytes / 1024, Path(directory, "reports/latest"))


def run_command(directory, *arguments):
    return run_timed([COMMAND, *arguments], directory)


def build_target_options(server):
    return [f"--base-url={server.url}", "--api-key-env=KEY", "--concurrency=1", "--backoff=0"]
