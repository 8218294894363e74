"""The solver's kernels as WebAssembly, with and without vector instructions."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from little_spider.solver import SolverError, layout
from little_spider.solver.objects import compile_in_child
from little_spider.solver.solving import cores
from little_spider.solver.task import LIBRARIES
from tools.site.cache import cached

TARGETS = {"wasm": ".wasm", "wasm-simd": "-simd.wasm"}
_STACK_BYTES = 1 << 20


def kernel_files() -> dict[str, bytes]:
    jobs = list(product(LIBRARIES, TARGETS))
    with ThreadPoolExecutor(cores()) as pool:
        modules = pool.map(lambda job: _module(*job), jobs)
        files = dict(zip((name + TARGETS[target] for name, target in jobs), modules, strict=True))
    return files | {"weights.bin": layout.WEIGHTS_FILE.read_bytes()}


def _module(library: str, target: str) -> bytes:
    solver = Path(layout.__file__).parent
    sources = [solver / "layout.py", solver / "compiler.py", *sorted(solver.glob("kernels/*.py"))]
    return cached(
        lambda: _link(compile_in_child(library, target)),
        [*sources, Path(__file__)],
        *(library, target, version("numba")),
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
