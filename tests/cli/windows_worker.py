"""The solver's child process, as if on Windows, where loading a native library hangs while a thread
waits on standard input. This one dies instead, and of any import at all."""

import os
import sys

from little_spider import pipes
from little_spider.cli import solver_worker


def forbid_loading(event, _):
    if event in ("import", "ctypes.dlopen"):
        os._exit(1)


def serve(take, real_serve=pipes.serve):
    sys.addaudithook(forbid_loading)
    real_serve(take)


pipes.serve = serve
solver_worker.main()
