"""Finds, and where it can installs, the programs that the checks and the site need."""

import os
import shutil
import subprocess
import sys
from functools import cache

from tools.environment import ROOT, fingerprint, has_stamp, say

_HEADLESS_SHELL = "chromium-headless-shell"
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
    _HEADLESS_SHELL,
)


def find_chromium():
    """The browser named by $CHROMIUM, or else the first that is on PATH or in its usual place."""
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _CHROMIUM_NAMES
    return next(filter(None, (shutil.which(os.path.expandvars(name)) for name in names)), None)


def find_headless_shell():
    """The windowless Chromium, in which tests run faster, unless $CHROMIUM names a browser."""
    return find_chromium() if os.environ.get("CHROMIUM") else shutil.which(_HEADLESS_SHELL)


def find_npm():
    return shutil.which("node") and shutil.which("npm")


def find_webkit():
    """WebKitGTK's driver, which needs a virtual screen."""
    return shutil.which("xvfb-run") and shutil.which("WebKitWebDriver")


def find_git():
    return shutil.which("git")


# How to find each program, its Debian packages, and what to do where there is no apt.
_PROGRAMS = {
    "chromium": (
        find_chromium,
        ["chromium"],
        "Install Chromium or Chrome, or set CHROMIUM to its path.",
    ),
    "headless shell": (
        find_headless_shell,
        [_HEADLESS_SHELL],
        f"The tests would be quicker with {_HEADLESS_SHELL}.",
    ),
    "npm": (find_npm, ["nodejs", "npm"], "Install Node.js, with npm, from https://nodejs.org/"),
    "git": (find_git, ["git"], "Install Git from https://git-scm.com/"),
    "webkit": (
        find_webkit,
        ["webkit2gtk-driver", "xvfb", "xauth"],
        "The site's tests in WebKit are skipped: they need WebKitWebDriver and xvfb-run.",
    ),
}


def install_missing(needed=("chromium", "npm", "git")):
    """Install what apt can, and return advice on each program that is still missing."""
    programs = [_PROGRAMS[name] for name in needed]
    packages = [name for find, names, _ in programs if not find() for name in names]
    if packages and shutil.which("apt-get"):
        _apt_install(packages)
    return [advice for find, _, advice in programs if not find()]


def install_node_modules(npm):
    stamp, wanted = ROOT / "node_modules" / ".ready", fingerprint(ROOT / "package-lock.json")
    if not has_stamp(stamp, wanted):
        say("Setting up in node_modules.")
        if subprocess.call([npm, "ci", "--no-audit", "--no-fund"], cwd=ROOT, stdout=sys.stderr):
            sys.exit("The set-up failed, as npm says above. Check the network, and run this again.")
        stamp.write_text(wanted)


def _apt_install(packages):
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if (sudo and not shutil.which("sudo")) or not _may_install(packages):
        return
    say(f"Installing {', '.join(packages)} with apt.")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    _update_once(*apt)
    subprocess.call([*apt, "install", "--yes", "--no-install-recommends", *packages])


@cache
def _update_once(*apt):
    subprocess.call([*apt, "update"])


def _may_install(packages):
    """Someone at a terminal is asked. In CI there is nobody to ask, even if it has a terminal."""
    if os.environ.get("CI") or not (sys.stdin and sys.stdin.isatty()):
        return True
    say(f"These system packages are missing: {', '.join(packages)}. Install them with apt? [y/N]")
    return sys.stdin.readline().strip().lower() in ("y", "yes")
