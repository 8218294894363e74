"""Finds, and where it can installs, the programs that the checks need besides Python."""

import os
import shutil
import subprocess

from tools.environment import say

_CHROMIUM_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)


def find_chromium():
    """The browser named by $CHROMIUM, or else the first that is on PATH or in its usual place."""
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _CHROMIUM_NAMES
    return next(filter(None, (shutil.which(os.path.expandvars(name)) for name in names)), None)


def find_npm():
    return shutil.which("node") and shutil.which("npm")


_PROGRAMS = (
    (find_chromium, ["chromium"], "Install Chromium or Chrome, or set CHROMIUM to its path."),
    (find_npm, ["nodejs", "npm"], "Install Node.js, with npm, from https://nodejs.org/"),
    (lambda: shutil.which("git"), ["git"], "Install Git from https://git-scm.com/"),
)


def install_missing():
    """Install what apt can, and return advice on each program that is still missing."""
    packages = [name for find, names, _ in _PROGRAMS if not find() for name in names]
    if packages and shutil.which("apt-get"):
        _apt_install(packages)
    return [advice for find, _, advice in _PROGRAMS if not find()]


def _apt_install(packages):
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not shutil.which("sudo"):
        return
    say(f"Installing {', '.join(packages)} with apt.")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.call([*apt, "update"])
    subprocess.call([*apt, "install", "--yes", "--no-install-recommends", *packages])
