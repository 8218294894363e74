"""An installed Firefox, driven through WebDriver BiDi. Playwright needs a build of its own."""

import json
import subprocess
from contextlib import closing, contextmanager
from itertools import count

import websocket

from tests.processes import PATIENCE_SECONDS, running, wait_until


@contextmanager
def firefox(program, profile):
    profile.mkdir()
    (profile / "user.js").write_text('user_pref("intl.accept_languages", "en");', encoding="utf-8")
    words = [program, "--headless", "--no-remote", "--profile", profile]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with running([*words, "--remote-debugging-port", "0"], **quiet):
        file = profile / "WebDriverBiDiServer.json"
        where = json.loads(wait_until(lambda: file.exists() and file.read_text(encoding="utf-8")))
        url = "ws://{ws_host}:{ws_port}/session".format(**where)
        options = {"suppress_origin": True, "http_no_proxy": ["*"]}
        with closing(websocket.create_connection(url, PATIENCE_SECONDS, **options)) as socket:
            tab = FirefoxTab(socket)
            yield tab
            tab.send("browser.close")


class FirefoxTab:
    """`faults` collects script errors and what the page logs as errors."""

    def __init__(self, socket):
        self._socket, self._numbers, self.faults = socket, count(), []
        self.send("session.new", capabilities={})
        self._context = self.send("browsingContext.create", type="tab")["context"]
        self.send("session.subscribe", events=["log.entryAdded"], contexts=[self._context])
        viewport = {"width": 1366, "height": 650}
        self.send("browsingContext.setViewport", context=self._context, viewport=viewport)

    def send(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv())).get("id") != number:
            if message["params"]["level"] == "error":
                self.faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, function, argument=None):
        call = f"Promise.resolve(({function})({json.dumps(argument)}))"
        outcome = self.send(
            "script.evaluate",
            expression=f"{call}.then((value) => JSON.stringify(value ?? null))",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])

    def wait_for(self, selector, text=None):
        function = "(selector) => document.querySelector(selector)?.textContent"
        wait_until(
            lambda: (
                (found := self.evaluate(function, selector)) is not None and text in (None, found)
            )
        )

    def click(self, selector):
        self._perform("pointer", [self._move_to(selector), _PRESS, _RELEASE])

    def drag(self, start, end):
        self._perform("pointer", [self._move_to(start), _PRESS, self._move_to(end), _RELEASE])

    def type(self, keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._perform("key", strokes)

    def _move_to(self, selector):
        function = "(selector) => document.querySelector(selector).getBoundingClientRect()"
        box = self.evaluate(function, selector)
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        return {"type": "pointerMove", "x": x, "y": y}

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self._context, actions=[source])


_PRESS, _RELEASE = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
