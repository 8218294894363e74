"""One whole game that the player steps through, with a sentence at each turning point."""

from dataclasses import replace
from typing import NamedTuple

from little_spider.activities.activity import Loss, Offer, Task, register
from little_spider.activities.goals import moves_along
from little_spider.activities.lesson import WALKTHROUGH, Lessons
from little_spider.games import TableState
from little_spider.games.wording import move_in_words
from little_spider.rules import Position
from little_spider.words import CARDS, phrase


class Stop(NamedTuple):
    """A turning point, after so many `moves` of the game. Its sentence names the `cards`. The moves
    to the next stop are played for the player, unless they are theirs `to_find`."""

    moves: int
    name: str
    cards: str
    to_find: bool = False


# The game is the course's last entry, which `lab.course.whole_game` chooses.
STOPS = (
    Stop(0, "plan", "KC 2S"),
    Stop(2, "ferry", "QH", to_find=True),
    Stop(3, "dig", "2C 3D"),
    Stop(11, "choose", "3S 4H 4S", to_find=True),
    Stop(12, "breaks", "4S"),
    Stop(22, "room", "2D 3D"),
    Stop(26, "pour", "3D 3H", to_find=True),
    Stop(29, "collect", "2D"),
    Stop(41, "reverse", "8H 7H"),
    Stop(47, "hold_back", "8H 9D"),
    Stop(56, "harvest", "9D"),
    Stop(64, "second_half", "6H"),
    Stop(71, "last_trap", "TC", to_find=True),
    Stop(72, "run", "JS"),
    Stop(79, "close", "KS AD KC"),
)


@register
class Walkthrough(Lessons):
    name = WALKTHROUGH

    def loss_at_sight(self, state: TableState) -> Loss | None:
        """Any move that leaves the game's line ends the try, whether or not it loses."""
        if self.goal(state.record).is_met(state.game) or self._moves_made(state) is not None:
            return None
        line, positions = self._line(state), state.game.timeline().positions
        return Loss(max(n for n in range(state.game.move_count) if positions[n] in line))

    def task(self, state: TableState, loss: Loss | None = None) -> Task:
        task = super().task(state)
        return replace(task, sentences=[phrase("course.other_way")]) if task.loss else task

    def instructing(self, task: Task, state: TableState) -> Task:
        if (made := self._moves_made(state)) is None:  # The player is looking ahead.
            return task
        stop, position = _stop_at(made), state.game.position
        cards = [CARDS[name] for name in stop.cards.split()]
        said = [phrase(f"course.stops.{stop.name}", **dict(zip("abc", cards, strict=False)))]
        move = self.known_line(state.record)[made]
        # A move to redo means that the player has tried here and come back, so the arrow helps.
        if stop.to_find and state.game.can_redo:
            said.append(phrase("course.show", move=move_in_words(position, move)))
            return replace(task, sentences=said, cards=cards, move=move)
        return replace(task, sentences=said, cards=cards)

    def offers(self, state: TableState, task: Task | None) -> list[Offer]:
        offers, made = super().offers(state, task), self._moves_made(state)
        if made is None or state.outcome or _stop_at(made).to_find:
            return offers
        end = next((stop.moves for stop in STOPS if stop.moves > made), None)
        moves = self.entry(state.record).solution[made:end]
        play_on = Offer("play_on", phrase("offers.play_on"), "table/move", {"moves": moves}, True)
        return [play_on, *offers]

    def _line(self, state: TableState) -> list[Position]:
        return list(moves_along(state.game.positions[0], tuple(self.known_line(state.record))))

    def _moves_made(self, state: TableState) -> int | None:
        """How far along the game's line the position is, if it is on it."""
        line, position = self._line(state), state.game.position
        return line.index(position) if position in line else None


def _stop_at(moves: int) -> Stop:
    return next(stop for stop in reversed(STOPS) if stop.moves <= moves)
