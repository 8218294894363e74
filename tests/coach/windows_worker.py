"""The solver's child process, as if on Windows, where loading a native library hangs while a thread
waits on standard input. This one dies instead, and of any import at all."""

import os
import sys

from little_spider.coach import worker


def forbid_loading(event, _):
    if event in ("import", "ctypes.dlopen"):
        os._exit(1)


class Input:
    @property
    def buffer(self):
        sys.addaudithook(forbid_loading)
        return sys.__stdin__.buffer


sys.stdin = Input()
worker.main()
