"""The `play` command, as a real process on a real port."""

import re
import shutil
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psutil
import pytest

from little_spider.cli import main
from little_spider.storage import LOCAL_PLAYER, GameStore
from little_spider.storage.database import FILE_NAME
from little_spider.table import Table
from little_spider.web import serving
from tests.crashing import crash_rounds
from tests.playing import to_and_fro
from tests.processes import PATIENCE_SECONDS, wait_until
from tests.sampling import by_effort
from tests.serving import Server
from tests.small_game import BOARD


def test_being_killed_during_play_loses_no_acknowledged_move(tmp_path):
    rounds = list(crash_rounds(tmp_path, by_effort(2, 8)))
    assert all(stored - acknowledged in (0, 1) for acknowledged, stored in rounds)
    assert rounds[-1].acknowledged >= len(rounds)


def test_the_solver_starts_only_when_asked_and_dies_with_a_killed_server(tmp_path):
    with Server(tmp_path) as server:
        player = server.player()
        player.do("new/text", text=BOARD)
        process = psutil.Process(server.process.pid)
        others = set(process.children(recursive=True))
        assert not any("worker" in "".join(child.cmdline()) for child in others)
        player.ask("verdict")
        workers = set(process.children(recursive=True)) - others
        assert workers
        server.kill()
        wait_until(lambda: not any(map(is_alive, workers)))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_stops_it_quietly_even_while_the_coach_thinks(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor() as pool:
        player = server.player()
        player.do("new/text", text=BOARD)
        waiting = pool.submit(player.post, "coach/verdict")
        wait_until(psutil.Process(server.process.pid).children)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE_SECONDS) == 0
        assert waiting.result().is_success
    assert server.errors == ""


def moves_in_a_copy(folder):
    """Of the one file, without its log."""
    (folder / "copy").mkdir(exist_ok=True)
    shutil.copy(folder / FILE_NAME, folder / "copy")
    with closing(GameStore(folder / "copy")) as store:
        return Table(store, LOCAL_PLAYER).look().game.move_count


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_being_told_to_end_leaves_every_move_in_the_one_file(tmp_path, name):
    # Under nohup, the server would inherit the wish to ignore a hang-up.
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    with Server(tmp_path, "1") as server:
        signal.signal(signal.SIGHUP, inherited)
        server.player().move(*to_and_fro(3))
        server.process.stdout.close()
        server.process.send_signal(signal.Signals[name])
        assert server.process.wait(PATIENCE_SECONDS) == 0
    assert server.errors == ""
    assert [path.name for path in tmp_path.glob("games*")] == [FILE_NAME]
    assert moves_in_a_copy(tmp_path) == 3


def test_a_pause_in_play_brings_the_one_file_up_to_date(player, tmp_path):
    player.deal(1)
    player.move(*to_and_fro(3))
    wait_until(lambda: not (tmp_path / "games" / f"{FILE_NAME}-wal").stat().st_size)
    assert moves_in_a_copy(tmp_path / "games") == 3


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on another process's files")
def test_a_write_that_fails_is_reported_and_harms_nothing(tmp_path):
    with Server(tmp_path) as server:
        player = server.player()
        player.deal(1)
        first, second = to_and_fro(2)
        saved = player.move(first)
        process = psutil.Process(server.process.pid)
        _, unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, unlimited))
        assert player.post("table/move", move=second).status_code == 503
        assert player.look() == saved
        process.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))
        saved = player.move(second)
        server.kill()
        assert server.start().player().table == saved


def test_a_damaged_database_is_announced_in_the_terminal_and_on_the_page(tmp_path):
    (tmp_path / FILE_NAME).write_text("junk" * 100)
    with Server(tmp_path, "51") as server:
        player = server.player()
        (notice,) = player.session["notices"]
        assert player.table["game"]["deal"] == "51"
    assert (tmp_path / notice["file"]).read_text() == "junk" * 100
    assert notice["file"] in server.errors


def test_a_shared_table_prints_a_qr_code_and_the_owners_link(tmp_path):
    with Server(tmp_path, "--host", "127.0.0.1") as server:
        assert len(server.greeting.splitlines()) > 12
        player = server.player()
        link = re.search(r"http\S+/owner/\S+", server.greeting)[0]
        assert player.client.get(link).is_redirect
        assert player.table["game"] != player.look()["game"]


def test_a_free_port_is_taken_when_the_usual_one_is_busy(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setattr(serving, "USUAL_PORT", busy.getsockname()[1])
        with serving.listen(None, None) as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
            assert listener.getsockname() != busy.getsockname()


def test_what_keeps_the_table_from_opening_is_named(tmp_path, capsys):
    def complaint(*arguments):
        assert main(["play", "--no-browser", "--data-dir", str(tmp_path), *arguments]) == 2
        return capsys.readouterr().err

    (tmp_path / "file").touch()
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        assert f"Cannot listen on 127.0.0.1, port {port}" in complaint("--port", port)
    assert "not a deal number" in complaint("0")
    assert "--data-dir" in complaint("--data-dir", str(tmp_path / "file"))
