"""WebKitGTK, the engine of every browser on an iPhone, driven through WebDriver."""

import os
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from tests.processes import PATIENCE_SECONDS, running, wait_until
from tools.programs import find_webkit

_SETTINGS = {
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "LIBGL_ALWAYS_SOFTWARE": "1",
    "NO_AT_BRIDGE": "1",
    "JSC_useOMGJIT": "false",  # Optimising Python's WebAssembly costs more than a short run gains.
}


@contextmanager
def webkit(home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    words = ["xvfb-run", "-a", find_webkit(), f"--port={port}"]
    env = os.environ | _SETTINGS | {"HOME": str(home)}
    address = f"http://127.0.0.1:{port}"
    with (
        running(words, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as driver,
        httpx.Client(base_url=address, timeout=PATIENCE_SECONDS, trust_env=False) as client,
    ):
        try:
            wait_until(lambda: _answers(client))
            yield WebKitTab(client)
        finally:
            for process in psutil.Process(driver.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    process.terminate()


def _answers(client):
    with suppress(httpx.ConnectError):
        return client.get("/status")


class WebKitTab:
    def __init__(self, client):
        self._client, self._session = client, "/session"
        browser = next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"))
        wanted = {
            "webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]},
            "timeouts": dict.fromkeys(["script", "implicit"], PATIENCE_SECONDS * 1000),
        }
        self._session += "/" + self.send("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def send(self, command, **body):
        response = self._client.post(f"{self._session}/{command}".rstrip("/"), json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def evaluate(self, function, argument=None):
        return self.send(
            "execute/sync", script=f"return ({function})(...arguments)", args=[argument]
        )

    def wait_for(self, selector, text=None):
        self.evaluate(
            """async ([selector, text]) => {
                const found = () => document.querySelector(selector)?.textContent;
                while (found() === undefined || (text !== null && found() !== text)) {
                    await new Promise((resolve) => setTimeout(resolve, 30));
                }
            }""",
            [selector, text],
        )

    def press(self, label):
        """A real click, which lets the page use the clipboard, on a button once it can be used."""
        path = f'//button[not(@disabled)][.//text()="{label}"]'
        (element,) = self.send("element", using="xpath", value=path).values()
        self.evaluate(
            "() => Promise.allSettled(window.dialog.getAnimations().map((it) => it.finished))"
        )
        self.send(f"element/{element}/click")

    def type(self, keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.send("actions", actions=[{"type": "key", "id": "key", "actions": strokes}])
