"""How many games a model needs to climb the path, playing through the API with the verdict on.

It plays the level that the path suggests. Told that it cannot win, it goes back with `coach/rescue`
and plays otherwise. It gives a game up after ten slips, or when it has nothing left to try.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from benchmarks.measuring import print_table
from benchmarks.release import ROOT, environments
from little_spider import Move, parse_board
from little_spider.players import Observation, model
from little_spider.rules import Step

GOALS = {"student-30": "easy", "student-10": "step-5"}  # the stage to get past
MAX_SLIPS, MAX_MOVES = 10, 2000


class Seat:
    def __init__(self, worker, player):
        self._worker, self._player, self.table = worker, player, {}

    def ask(self, method, route, **body):
        request = self._player, method, route, {"revision": self.table.get("revision"), **body}
        print(json.dumps(request), file=self._worker.stdin, flush=True)
        answer = json.loads(self._worker.stdout.readline())
        assert "error" not in answer, (route, answer["error"])
        self.table = answer if "piles" in answer else self.table
        return answer

    def position(self):
        tops = " ".join(shown["cards"][-1] for shown in self.table["foundations"])
        piles = (f"{n}: {' '.join(pile) or '-'}" for n, pile in enumerate(self.table["piles"], 1))
        return parse_board("\n".join([f"Foundations: {tops}", *piles]))


def play(seat, choose):
    """Moves that can be taken back change no verdict, so they go with the next one that cannot."""
    position, made, tried, slips = seat.position(), [], defaultdict(list), 0
    while position.legal_moves() and len(made) < MAX_MOVES:
        if not (move := choose(Observation.of(position, made, tried[position]))):
            break
        step = Step(position, Move.parse(str(move)), position.play(move))
        position, made = step.after, [*made, str(move)]
        if step.is_final or len(made) - seat.table["move_count"] == 100:
            seat.ask("POST", "table/move", moves=made[seat.table["move_count"] :])
            if seat.ask("POST", "coach/verdict")["verdict"] == "unwinnable":
                kept = seat.ask("POST", "coach/rescue")["move_count"]
                position = seat.position()
                slips += not tried[position]
                tried[position].append(made[kept])
                made = made[:kept]
                if slips > MAX_SLIPS:
                    break


def games_needed(seat, name, most):
    """Or one more than the most."""
    for games in range(most + 1):
        stages = seat.ask("GET", "path")["stages"]
        at = next(n for n, stage in enumerate(stages) if stage["is_next"])
        if GOALS[name] not in (stage["name"] for stage in stages[at:]):
            return games
        offer = next(stage["offer"] for stage in stages[at:] if stage["kind"] != "chapter")
        if games < most:
            seat.ask("POST", offer["operation"], **offer["data"])
            play(seat, model(f"{name}-seed-{games + 1}"))
    return most + 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=11, help="of each model")
    parser.add_argument("--most", type=int, default=40, help="games before a learner stops")
    args = parser.parse_args()

    def shown(games):
        return f"over {args.most}" if games > args.most else f"{games:g}"

    def rows(folder):
        for source, environment in environments(folder).items():
            command = [
                sys.executable,
                "-m",
                "benchmarks.table_worker",
                Path(folder, f"games of {source}"),
            ]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            with subprocess.Popen(command, env=environment, cwd=ROOT, **pipes) as worker:
                for n, (name, goal) in enumerate(GOALS.items()):
                    players = range(1 + n * args.learners, 1 + (n + 1) * args.learners)
                    needed = sorted(
                        games_needed(Seat(worker, it), name, args.most) for it in players
                    )
                    yield source, name, goal, shown(median(needed)), ", ".join(map(shown, needed))

    with tempfile.TemporaryDirectory() as folder:
        print_table(["source", "model", "gets past", "median games", "each learner"], rows(folder))


if __name__ == "__main__":
    main()
