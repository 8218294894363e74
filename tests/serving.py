"""A real server in a process of its own, for tests and benchmarks.

with Server(tmp_path) as server:
    server.url                 # "http://127.0.0.1:PORT/"
    player = server.player()   # player.deal(51); player.move("2f"); player.table["piles"]
    server.kill()              # SIGKILL
    server.start()             # again, on the same port and with the same saved games
"""

import re
import subprocess
import tempfile

import httpx

from tests.processes import PATIENCE_SECONDS, command


class Server:
    def __init__(self, data_dir, *options, port=0):
        self.data_dir = data_dir
        self.options = options
        self.port = port
        self.process = None
        self._clients = []

    def start(self):
        place = ["--data-dir", self.data_dir, "--port", self.port]
        words = command("play", "--no-browser", *place, *self.options)
        self._errors = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
        self.process = subprocess.Popen(
            words, stdout=subprocess.PIPE, stderr=self._errors, encoding="utf-8", errors="replace"
        )
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if "Ctrl+C" in line:
                self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", self.greeting)[1])
                return self
        self.process.wait()
        self._collect()
        raise RuntimeError(f"The server did not start: {self.errors}")

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def player(self):
        """A browser with no cookies yet."""
        client = httpx.Client(
            base_url=self.url, timeout=PATIENCE_SECONDS, trust_env=False, verify=False
        )
        self._clients.append(client)
        return Player(client)

    def kill(self):
        self.process.kill()
        self._collect()

    def stop(self):
        """End it politely. Afterwards `errors` is what it wrote to standard error."""
        self.process.terminate()
        self._collect()

    def _collect(self):
        self.process.wait(PATIENCE_SECONDS)
        self.process.stdout.close()
        if not self._errors.closed:
            self._errors.seek(0)
            self.errors = self._errors.read()
            self._errors.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        for client in self._clients:
            client.close()
        self.stop()


class Player:
    """Uses the API as the page does. `table` is the last table that it was sent."""

    def __init__(self, client):
        self.client = client
        self.session = self.get("session")
        self.look()

    def get(self, route, **params):
        return _json(self.client.get(f"/api/{route}", params=params))

    def post(self, route, **body):
        """The response, whatever its status."""
        return self.client.post(f"/api/{route}", json={"revision": self.table["revision"], **body})

    def look(self):
        self.table = self.get("table")
        return self.table

    def do(self, route, **body):
        self.table = _json(self.post(route, **body))
        return self.table

    def deal(self, number, **body):
        return self.do("new/deal", deal=str(number), **body)

    def move(self, *moves):
        for move in moves:
            self.do("table/move", move=move)
        return self.table

    def ask(self, question, **body):
        """The coach's final answer."""
        for _ in range(PATIENCE_SECONDS):
            answer = _json(self.post(f"coach/{question}", **body))
            if not answer["thinking"]:
                return answer
        raise TimeoutError(f"The coach never finished its {question}")


def _json(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json()
