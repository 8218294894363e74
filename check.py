#!/usr/bin/env python3
"""Run every check: `python check.py`. The first run sets everything up.

Arguments go to pytest, as in `python check.py tests/rules -x`.
"""

import subprocess
import sys

from tools.environment import ROOT, fingerprint, has_stamp, prepare, say
from tools.programs import find_npm, install_missing


def main(arguments):
    python = prepare("check", "[test]")
    if advice := install_missing():
        sys.exit("\n".join(["The checks need programs that are missing.", *advice]))
    npm = find_npm()
    install_page_checkers(npm)
    checks = {
        "lint": [python, "-m", "ruff", "check"],
        "format": [python, "-m", "ruff", "format", "--check"],
        "types": [python, "-m", "mypy"],
        "import direction": [python.with_name("lint-imports"), "--no-cache", "--no-logo"],
        "page": [npm, "run", "--silent", "check"],
        "tests": [python, "-m", "pytest", *arguments],
    }
    failed = [name for name, command in checks.items() if not passes(name, command)]
    say(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def install_page_checkers(npm):
    stamp, wanted = ROOT / "node_modules" / ".ready", fingerprint(ROOT / "package-lock.json")
    if not has_stamp(stamp, wanted):
        if not passes("npm ci", [npm, "ci", "--no-audit", "--no-fund"]):
            sys.exit("The set-up failed, as npm says above. Check the network, and run this again.")
        stamp.write_text(wanted)


def passes(name, command):
    say(f"\n== {name}")
    return subprocess.call(command, cwd=ROOT) == 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
