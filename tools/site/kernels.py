"""The solver's kernels as WebAssembly, with the vector instructions of every supported browser."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from little_spider.coach.backend import EFFORTS
from little_spider.solver import SolverError, layout
from little_spider.solver.objects import compile_in_child
from little_spider.solver.solving import cores
from tools.site.cache import cached

# Those that the coach uses.
LIBRARIES = sorted({effort.library for effort in EFFORTS.values()})
_TARGET = "wasm-simd"
_STACK_BYTES = 1 << 20


def kernel_files() -> dict[str, bytes]:
    with ThreadPoolExecutor(cores()) as pool:
        modules = zip(LIBRARIES, pool.map(_module, LIBRARIES), strict=True)
        files = {f"{library}.wasm": code for library, code in modules}
    return files | {"weights.bin": layout.WEIGHTS_FILE.read_bytes()}


def _module(library: str) -> bytes:
    solver = Path(layout.__file__).parent
    sources = [solver / "layout.py", solver / "compiler.py", *sorted(solver.glob("kernels/*.py"))]
    return cached(
        lambda: _link(compile_in_child(library, _TARGET)),
        *sources,
        Path(__file__),
        library,
        version("numba"),
    )


def _link(code: bytes) -> bytes:
    """The stack comes first in memory, so that overflowing it is a trap and not a wrong answer."""
    options = ["--no-entry", "--export=step", "--strip-all", "--stack-first"]
    linker = [sys.executable, "-m", "ziglang", "wasm-ld", *options, f"-zstack-size={_STACK_BYTES}"]
    with TemporaryDirectory() as folder:
        Path(folder, "kernels.o").write_bytes(code)
        done = subprocess.run(
            [*linker, "kernels.o", "-o", "kernels.wasm"], cwd=folder, capture_output=True, text=True
        )
        if done.returncode:
            raise SolverError(f"The solver could not be linked: {done.stderr.strip()}")
        return Path(folder, "kernels.wasm").read_bytes()
