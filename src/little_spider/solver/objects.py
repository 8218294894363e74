"""The kernels' machine code: from the cache, or else compiled and then cached."""

import os
import sys
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from little_spider.solver.result import SolverError

_HERE = Path(__file__).parent
_CHECKSUM_BYTES = 4
LENGTH_BYTES = 8


def object_codes(
    libraries: Sequence[str], machine: str, on_compile: Callable[[], object] | None
) -> list[bytes]:
    """Each library's code. `machine` names all that the code depends on besides the source. A cache
    that is damaged or cannot be written costs only the time to compile."""
    sources = [_HERE / "layout.py", _HERE / "compiler.py", *sorted(_HERE.glob("kernels/*.py"))]
    version = _checksum(b"".join(path.read_bytes() for path in sources)).hex()
    names = {name: f"{name}-{version}-{_checksum(machine.encode()).hex()}.o" for name in libraries}
    codes = {library: _cached(name) for library, name in names.items()}

    def make(library: str) -> None:
        codes[library] = compile_in_child(library, "native")
        _cache(names[library], codes[library], version)

    if missing := [library for library in libraries if not codes[library]]:
        from concurrent.futures import ThreadPoolExecutor

        if on_compile:
            on_compile()
        with ThreadPoolExecutor(len(missing)) as pool:
            list(pool.map(make, missing))
    return list(codes.values())


def compile_in_child(library: str, target: str) -> bytes:
    import signal
    import subprocess

    command = [sys.executable, "-P", "-m", "little_spider.solver.compiler", library, target]
    # The child must find this very package, however this process did.
    path = os.pathsep.join(filter(None, [str(_HERE.parents[1]), os.environ.get("PYTHONPATH")]))
    for options in (["--plain"],) if os.environ.get("NUMBA_BOUNDSCHECK") else ([], ["--plain"]):
        try:
            done = subprocess.run(
                [*command, *options],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                env=os.environ | {"PYTHONPATH": path},
            )
        except OSError as error:
            raise SolverError(f"The solver could not be compiled: {error}") from error
        length = int.from_bytes(done.stdout[-LENGTH_BYTES:])
        if not done.returncode and 0 < length < len(done.stdout):
            return done.stdout[-LENGTH_BYTES - length : -LENGTH_BYTES]
        # Try again after an error or a crash, but not after Ctrl-C or a kill.
        if done.returncode not in (0, 1, -signal.SIGSEGV, -signal.SIGABRT):
            break
    lines = done.stderr.decode(errors="replace").strip().splitlines()
    cause = lines[-1] if lines else "it was stopped, perhaps for lack of memory"
    raise SolverError(f"The solver could not be compiled: {cause}")


def _cache_folders() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen, "little-spider")
        return
    yield _HERE / "__pycache__"
    from platformdirs import user_cache_path

    yield user_cache_path("little-spider", appauthor=False)


def _cached(name: str) -> bytes:
    for folder in _cache_folders():
        with suppress(OSError):
            stored = (folder / name).read_bytes()
            if stored.endswith(_checksum(code := stored[:-_CHECKSUM_BYTES])):
                return code
    return b""


def _cache(name: str, code: bytes, version: str) -> None:
    """Keep the code in the first folder that takes it, and clear away that of older sources."""
    for folder in _cache_folders():
        partial = folder / f"{name}.{os.getpid()}"
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            try:
                partial.write_bytes(code + _checksum(code))
                partial.replace(folder / name)
            finally:
                partial.unlink(missing_ok=True)
            for older in folder.glob("*-*-*.o"):
                if version not in older.name:
                    older.unlink()
            return


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES)
