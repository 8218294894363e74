"""A private virtual environment in the checkout, made on first use.

An older Python 3 must be able to import this file, so that it gets a message, not a SyntaxError.
"""

import hashlib
import os
import platform
import shutil
import signal
import sqlite3
import subprocess
import sys
import venv
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
# Numba has no release for a newer Python on an Intel Mac.
NEWEST_PYTHON_ON_INTEL_MAC = (3, 13)
_LOCK_SECONDS = 3600


def prepare(name, extras="", *pip_options):
    """The Python of `.venv-NAME`. The first call installs the project there, over the network."""
    problem = python_problem(sys.version_info[:2], sys.platform, platform.machine())
    if problem:
        sys.exit(problem)
    folder = ROOT / f".venv-{name}"
    if not _is_ready(folder):
        try:
            with _one_at_a_time(folder):
                if not _is_ready(folder):
                    _set_up(folder, extras, pip_options)
        except KeyboardInterrupt:
            say("The set-up was stopped. Run the same command to start it again.")
            sys.exit(130)
        except (OSError, sqlite3.Error) as error:
            sys.exit(f"Cannot set up in {ROOT}: {error}. Is it writable, with room to spare?")
    return _python(folder)


def python_problem(version, system, machine):
    """Why this Python will not do and where to get one that will, or None."""
    oldest, newest, this = (
        "{}.{}".format(*it) for it in (OLDEST_PYTHON, NEWEST_PYTHON_ON_INTEL_MAC, version)
    )
    downloads = "https://www.python.org/downloads/"
    is_intel_mac = (system, machine) == ("darwin", "x86_64")
    if is_intel_mac and not OLDEST_PYTHON <= version <= NEWEST_PYTHON_ON_INTEL_MAC:
        return (
            f"On an Intel Mac, Little Spider needs Python {oldest} to {newest}, and this is "
            f"{this}. Get {newest} at {downloads} and run this with python{newest}. "
            "On Apple silicon, use a Python that does not run under Rosetta."
        )
    if version < OLDEST_PYTHON:
        return (
            f"Little Spider needs Python {oldest} or later, and this is {this}. "
            f"There is a newer one at {downloads}"
        )
    return None


def hand_over(command):
    """Run the command in place of this process, so that Ctrl-C and the exit status are its own."""
    command = [str(word) for word in command]
    if os.name == "posix":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def fingerprint(path, *context):
    """A text that changes whenever the file or the context does."""
    return hashlib.sha256(path.read_bytes() + ascii(context).encode()).hexdigest()


def has_stamp(stamp, text):
    return stamp.exists() and stamp.read_bytes() == text.encode()


def say(message):
    print(message, file=sys.stderr, flush=True)


def _python(folder):
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _wanted():
    """A ready environment's stamp. It changes if the dependencies, the folder or the Python do."""
    return fingerprint(ROOT / "pyproject.toml", str(ROOT), sys.version_info[:2])


def _is_ready(folder):
    return _python(folder).exists() and has_stamp(folder / "ready", _wanted())


def _set_up(folder, extras, pip_options):
    """The stamp is deleted first and written last, so that an interrupted set-up starts afresh."""
    say(f"Setting up in {folder.name}. This needs the network, and takes a minute or two, once.")
    (folder / "ready").unlink(missing_ok=True)
    if folder.exists():
        shutil.rmtree(folder)
    venv.create(folder, symlinks=os.name == "posix")
    options = ["--quiet", "--disable-pip-version-check", "--prefer-binary", *pip_options]
    install = [*_pip(_python(folder)), "install", *options, "--editable", f".{extras}"]
    if subprocess.call(install, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(
            "The set-up failed, as pip says above. If it could not connect, check the network and "
            "run this again. If a package has no release for this Python yet, use an older Python."
        )
    (folder / "ready").write_text(_wanted())


def _pip(python):
    """A command for a pip that installs into this Python. Debian ships Python without its own."""
    if _succeeds([python, "-I", "-m", "ensurepip"]):
        return [python, "-I", "-m", "pip"]
    outside = [sys.executable, "-m", "pip", "--python", python]
    if not _succeeds([*outside, "--version"]):
        sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    return outside


def _succeeds(command):
    return not subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode


@contextmanager
def _one_at_a_time(folder):
    """Locks through SQLite: no other standard lock is portable and is freed if its process dies."""
    with closing(sqlite3.connect(f"{folder}.lock", timeout=_LOCK_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
