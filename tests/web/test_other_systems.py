"""What Windows and macOS do otherwise, as far as it can be simulated."""

import errno
import socket
import struct
import sys
from contextlib import ExitStack, suppress
from functools import partial

import httpx
import pytest

from little_spider.web import serving
from tests.processes import wait_until
from tests.serving import Server
from tests.web import windows_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="simulates other systems on Linux")


@pytest.fixture
def busy_port(monkeypatch):
    """Another program listens on it, and yet the system lets us take it."""
    monkeypatch.setattr(socket, "create_server", partial(socket.create_server, reuse_port=True))
    monkeypatch.setattr(serving, "IS_LINUX", False)
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


def test_a_port_that_another_program_answers_on_is_not_taken_for_free(busy_port, monkeypatch):
    with pytest.raises(OSError, match="in use") as raised:
        serving.listen(None, busy_port)
    assert raised.value.errno == errno.EADDRINUSE
    monkeypatch.setattr(serving, "USUAL_PORT", busy_port)
    with serving.listen(None, None) as listener:
        free_port = listener.getsockname()[1]
    assert free_port != busy_port
    serving.listen(None, free_port).close()


def test_on_windows_neither_aborted_nor_too_many_connections_end_the_server(tmp_path, monkeypatch):
    program = [sys.executable, windows_server.__file__]
    monkeypatch.setattr("tests.serving.command", lambda *words: [*program, *map(str, words)])
    with Server(tmp_path) as server:
        with ExitStack() as stack:
            for _ in range(2 * windows_server.SOCKETS):
                client = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            with suppress(ConnectionResetError):
                assert client.recv(1) == b""

        def is_answering():
            assert server.process.poll() is None
            with suppress(httpx.TransportError):
                return server.player()

        assert wait_until(is_answering).deal(51)
    assert server.errors == ""
