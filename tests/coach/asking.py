"""Asking the coach, with the real solver behind it."""

from little_spider.coach import Level
from little_spider.coach.backend import EFFORTS
from little_spider.notation import parse_board
from tests.playing import timeline_of, wait_for
from tests.processes import PATIENCE_SECONDS

POSITIONS = {Level.LONG: 500_000, Level.HINT: 30_000, Level.PAR: 200_000}
SHORTENED = {
    level: effort._replace(positions=POSITIONS.get(level, effort.positions))
    for level, effort in EFFORTS.items()
}

# The king of clubs goes home, and the queen of spades needed it. Only a search shows the loss.
_BOARD = "Foundations: QC JS 4D 2H\n1: 3D 2D\n2: KC\n3: -\n4: -\n5: KS QS\n6: AD\n7: -\n8: AH"
MISTAKE = timeline_of(parse_board(_BOARD), ["2f"])


def final(question, *arguments, **options):
    """The answer once its searches are over."""
    answer = wait_for(lambda: question(*arguments, **options), PATIENCE_SECONDS)
    assert not answer.search
    return answer
