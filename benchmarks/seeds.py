"""Runs the standard suite with twenty seeds against the reference server, whose model may decline a tool.

python -m benchmarks.seeds [OPTION]...   Each run gets the options, such as --suite=deep.
"""

import sys
import tempfile

from benchmarks.commands import run_command

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        command = "run", "--reference", *sys.argv[1:]
        runs = [run_command(directory, *command, f"--seed={seed}").results for seed in range(1, 21)]
    requests, tokens = ([run["spent"][name] for run in runs] for name in ("requests", "output_tokens"))
    failed_seeds = [seed for seed, run in enumerate(runs, 1) if run["exit_code"] or run["findings"]]
    print(f"{len(runs) - len(failed_seeds)} of {len(runs)} runs passed with no finding. Failed seeds: {failed_seeds}")
    print(
        f"They sent {min(requests)} to {max(requests)} requests, for {min(tokens):,} to {max(tokens):,} output tokens."
    )
    sys.exit(bool(failed_seeds))
