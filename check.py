#!/usr/bin/env python3
"""Run every check: `python check.py`. The first run sets everything up.

Arguments go to pytest, as in `python check.py tests/rules -x`. Without any, the tests run on all
cores.
"""

import subprocess
import sys

from tools.environment import ROOT, prepare, say
from tools.programs import find_npm, install_missing, install_node_modules

# Each worker gets a stretch of neighbouring tests, and an idle one takes the far end of another's.
# So a package's browser is started once or twice, however many files use it.
ON_ALL_CORES = ["--numprocesses", "logical", "--dist", "worksteal"]


def main(arguments):
    python = prepare("check", "[test]")
    if advice := install_missing():
        sys.exit("\n".join(["The checks need programs that are missing.", *advice]))
    npm = find_npm()
    install_node_modules(npm)
    checks = {
        "lint": [python, "-m", "ruff", "check"],
        "format": [python, "-m", "ruff", "format", "--check"],
        "types": [python, "-m", "mypy"],
        "import direction": [python.with_name("lint-imports"), "--no-cache", "--no-logo"],
        "page": [npm, "run", "--silent", "check"],
        "tests": [python, "-m", "pytest", *(arguments or ON_ALL_CORES)],
    }
    failed = [name for name, command in checks.items() if not passes(name, command)]
    say(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def passes(name, command):
    say(f"\n== {name}")
    return subprocess.call(command, cwd=ROOT) == 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
