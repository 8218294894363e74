#!/usr/bin/env python3
"""Run every check: `python check.py`. The first run sets everything up.

Arguments go to pytest, as in `python check.py tests/rules -x`. Without any, the tests run on all
cores.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from tools.environment import ROOT, prepare, say
from tools.programs import find_npm, install_missing, install_node_modules

# Each worker gets a stretch of neighbouring tests, and an idle one takes the far end of another's.
# So a package's browser is started once or twice, however many files use it.
ON_ALL_CORES = ["--numprocesses", "logical", "--dist", "worksteal"]
# These run before the tests. Otherwise one worker would do the job while the others waited for it.
COMPILE = "from little_spider.solver import engine, task; engine.load(task.LIBRARIES)"
BUILD_SITE = "from tools.site.building import build_files; build_files()"


def main(arguments):
    # pip compiles nothing (--no-compile), so Python must keep the bytecode of what it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Installing is largely waiting, so each step begins as soon as it has what it needs.
    with ThreadPoolExecutor(8) as background:
        require(["npm", "git"])
        browsers = background.submit(set_up_browsers)
        modules = background.submit(install_node_modules, npm := find_npm())
        python = prepare("check", "[test]", "--no-compile")
        compiling = background.submit(passes, [python, "-c", COMPILE])
        modules.result()
        checks = linters(python, npm)
        linting = background.submit(lambda: {name: report(it) for name, it in checks.items()})
        if not arguments:
            passes([python, "-c", BUILD_SITE])
        compiling.result()
        browsers.result()
        say("\n== tests")
        have_passed = passes([python, "-m", "pytest", *(arguments or ON_ALL_CORES)])
    failed = [] if have_passed else ["tests"]
    for name, done in linting.result().items():
        say(f"\n== {name}\n{done.stdout.strip()}")
        if done.returncode:
            failed.append(name)
    say(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def set_up_browsers():
    """Each is installed by itself, as apt may lack one. The headless shell counts as Chromium."""
    for advice in [*install_missing(["headless shell"]), *install_missing(["webkit"])]:
        say(advice)
    require(["chromium"])


def require(programs):
    if advice := install_missing(programs):
        sys.exit("\n".join(["The checks need programs that are missing.", *advice]))


def linters(python, npm):
    return {
        "lint": [python, "-m", "ruff", "check"],
        "format": [python, "-m", "ruff", "format", "--check"],
        "types": [python, "-m", "mypy"],
        "import direction": [python.with_name("lint-imports"), "--no-cache", "--no-logo"],
        "page": [npm, "run", "--silent", "check"],
    }


def passes(command):
    return subprocess.call(command, cwd=ROOT) == 0


def report(command):
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(command, cwd=ROOT, encoding="utf-8", errors="replace", **output)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
