"""Records what a release offers to programs: `PYTHONPATH=ITS/src python write.py`.

The files beside this one were written so by c9badad. The tests call the same functions today.
"""

import inspect
import json
import re
import subprocess
import sys
from pathlib import Path

import little_spider as ls

FOLDER = Path(__file__).parent
COMMANDS = ["play", "deal", "replay", "solve", "study"]
# Their output is the same on every run, to the letter.
EXACT = [
    "deal 1",
    "deal 32001 --aces red",
    "deal 99999999999999999999 --rules classic",
    "deal 0",
    "deal 1 --rules classic --aces red",
    "replay 51 2f 23",
    "replay 25 --json",
    "replay 32001 --rules classic 2f2,d --json",
    "replay 1 27 12",
    "replay 1 9x",
    "replay no-such-file",
    "solve 1 --time 0",
    "study",
    "play --text --port 1",
]
# These may gain fields, and their searches may improve.
JSON = [
    "solve 25 --time 5 --jobs 1 --memory 64M --json",
    "solve 51 --positions 500k --json",
    "study --deals 1-3 --positions 1k --jobs 1 --json",
]


def objects():
    return {
        "card": ls.Card(10, "H"),
        "move": ls.Move.parse("3f2"),
        "open": ls.deal(1).play("27"),
        "classic": ls.deal(1, "classic"),
        "result": ls.Result("winnable", (ls.Move.parse("15"), ls.Move.parse("d")), 3, 0.5),
        "illegal": raised(ls.deal(1).play, "12"),
        "notation": raised(ls.Move.parse, "x"),
        "board": raised(ls.parse_board, "KD"),
    }


def raised(function, argument):
    try:
        function(argument)
    except ValueError as error:
        return error


def library():
    callables = {name: getattr(ls, name) for name in ("deal", "parse_board", "solve", "Result")}
    callables |= {"Position": ls.Position, "play": ls.Position.play, "parse": ls.Move.parse}
    return {
        "names": ls.__all__,
        "parameters": {
            name: [[it.name, it.kind.name, repr(it.default)] for it in parameters.values()]
            for name, function in callables.items()
            if (parameters := inspect.signature(function).parameters)
        },
        "attributes": {name: public(value) for name, value in objects().items()},
        "refusals": [refusal.name for refusal in type(objects()["illegal"].refusal)],
        "faults": [fault.name for fault in type(objects()["board"].fault)],
    }


def public(value):
    """Without those that one version of Python has and another lacks."""
    return [name for name in dir(value) if name[0] != "_" and not hasattr(ValueError, name)]


def flags(usage):
    return sorted(set(re.findall(r"\[(--[\w-]+)", usage)))


def run(line):
    words = [sys.executable, "-m", "little_spider", *line.split()]
    done = subprocess.run(words, capture_output=True, encoding="utf-8", check=False)
    return done.returncode, done.stdout


if __name__ == "__main__":
    interface = {
        **library(),
        "flags": {name: flags(run(f"{name} --help")[1]) for name in COMMANDS},
        "exact": {line: run(line) for line in EXACT},
        "json": {line: json.loads(run(line)[1]) for line in JSON},
    }
    (FOLDER / "interface.json").write_text(json.dumps(interface) + "\n")
