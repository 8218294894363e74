"""A poor connection to a server on this machine. DevTools' own throttling spares workers."""

import asyncio
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

BYTES_A_SECOND = 1_600_000 / 8
ROUND_TRIP = 0.150
PACKET_BYTES = 4096


class _Direction:
    """All connections share it."""

    free_at = 0.0

    async def carry(self, reader, writer):
        under_way = asyncio.Queue()

        async def deliver():
            while packet := await under_way.get():
                await asyncio.sleep(packet[0] - time.monotonic())
                writer.write(packet[1])
            writer.close()

        delivery = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while data := await reader.read(PACKET_BYTES):
                self.free_at = max(self.free_at, time.monotonic()) + len(data) / BYTES_A_SECOND
                under_way.put_nowait((self.free_at + ROUND_TRIP / 2, data))
                await asyncio.sleep(self.free_at - time.monotonic() - 0.01)
        under_way.put_nowait(None)
        await delivery


@contextmanager
def slow_link(url):
    """Gives another address for the same page."""
    port, up, down = urlsplit(url).port, _Direction(), _Direction()

    async def connect(reader, writer):
        await asyncio.sleep(ROUND_TRIP)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(up.carry(reader, far_writer), down.carry(far_reader, writer))

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    starting = asyncio.start_server(connect, "127.0.0.1", 0)
    server = asyncio.run_coroutine_threadsafe(starting, loop).result()
    try:
        yield url.replace(f":{port}", f":{server.sockets[0].getsockname()[1]}")
    finally:
        loop.call_soon_threadsafe(server.close)
