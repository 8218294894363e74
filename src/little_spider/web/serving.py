"""Listening on a port, and serving there until told to stop."""

import asyncio
import errno
import gc
import ipaddress
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from little_spider.web.app import create_app
from little_spider.web.state import ServerState

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8052
SWITCH_SECONDS = 0.0005
IS_WINDOWS, IS_LINUX = sys.platform == "win32", sys.platform == "linux"
# Windows' select() takes 512 sockets, and one more would end the event loop.
MAX_WINDOWS_CONNECTIONS = 500


class _BoundedProtocol(HttpToolsProtocol):
    """Turns a connection away before the loop has begun to watch it. The page tries again."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MAX_WINDOWS_CONNECTIONS:
            transport.abort()


def listen(host: str | None, port: int | None) -> socket.socket:
    """With no port asked for, take the usual one or else a free one. Raises OSError."""
    family, *_, address = socket.getaddrinfo(host or LOOPBACK, 0, type=socket.SOCK_STREAM)[0]
    if port is None:
        with suppress(OSError):
            return listen(host, USUAL_PORT)
    if port and not IS_LINUX:
        _refuse_if_busy(family, str(address[0]), port)
    listener = socket.create_server((address[0], port or 0), family=family, backlog=2048)
    # Connections inherit this. Without it, a response sent in two parts waits 40 ms in between.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _refuse_if_busy(family: socket.AddressFamily, host: str, port: int) -> None:
    """macOS and Windows let one address of a port be taken while another program listens on all
    of them, and that program would then lose its visitors. Linux refuses by itself."""
    if ipaddress.ip_address(host).is_unspecified:
        host = "::1" if family == socket.AF_INET6 else LOOPBACK
    with socket.socket(family) as probe:
        probe.settimeout(0.1)
        if not probe.connect_ex((host, port)):
            raise OSError(errno.EADDRINUSE, os.strerror(errno.EADDRINUSE))


def address_of(listener: socket.socket, name: str | None = None) -> str:
    """Where a browser finds the listener: by the name that it was asked for, if that is not just
    "every address"."""
    bound, port = listener.getsockname()[:2]
    is_everywhere = ipaddress.ip_address(bound).is_unspecified
    host = _outward_address(listener.family) if is_everywhere else name or bound
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def serve(state: ServerState, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            # The terminal was closed.
            if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
                signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
            on_ready()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            state.start_closing()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        create_app(state),
        lifespan="off",
        http=_BoundedProtocol if IS_WINDOWS else HttpToolsProtocol,
        ws="none",
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=bool(state.site.public_url),
        timeout_keep_alive=5 if IS_WINDOWS else 75,
        timeout_graceful_shutdown=5,
    )
    # A full collection goes through every game in memory, and holds up moves for a tenth of a
    # second. Games have no cycles, so it can be rare.
    gc.set_threshold(2000, 10, 100)
    # Whenever a move lets go of the interpreter, a busy coach's thread may keep it for this long.
    sys.setswitchinterval(SWITCH_SECONDS)
    # Windows' usual loop closes the listener when a client gives up during the handshake.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(Server(config).serve([listener]))


def _outward_address(family: socket.AddressFamily) -> str:
    """This machine's address on its network. Connecting a UDP socket sends nothing: it only makes
    the system choose a route, here to an address that is reserved for examples."""
    example = "2001:db8::1" if family == socket.AF_INET6 else "192.0.2.1"
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((example, 9))
        return str(probe.getsockname()[0])
    return socket.gethostname()
