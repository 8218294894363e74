"""An exercise of the course. It needs no coach: a small search for its goal judges each move."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from little_spider.activities.activity import WHAT_NEXT, Loss, Offer, Task, Wanted, register
from little_spider.activities.course import RULES, chapter_title, lessons_of, solved_tasks
from little_spider.activities.exercise import LEAVE, Exercise
from little_spider.activities.faults import fault_of_deal, fault_of_move
from little_spider.activities.goals import ClosingCard, Goal, SendUp
from little_spider.content import Entry, lessons
from little_spider.games import BY_HAND, Game, GameError, Record, TableState
from little_spider.games.wording import choice_in_words, move_in_words
from little_spider.rules import DEFAULT_RULES, Build, Card, Dealing, Position, Step
from little_spider.rules.dealers import careful
from little_spider.rules.steps import steps
from little_spider.storage import SavedGames
from little_spider.strategy.techniques import Use, main_use, uses
from little_spider.strategy.ways import is_met, shortest_way
from little_spider.words import CARDS, Phrase, phrase

WALKTHROUGH = "walkthrough"  # the topic of the whole game, and the activity that plays it
FETCHING = "fetching"  # the topic of the one exercise in which the table may do the shuffling

SKIP = Offer("skip", phrase("offers.skip"), "new/skip")


@register
class Lessons(Exercise):
    name = "lesson"

    def start(self, saved: SavedGames, wanted: Wanted, now: float) -> Record:
        """The group is a chapter or a technique. It goes on from its first unsolved exercise."""
        name = wanted.task
        if name is None:
            names = [lesson.id for lesson in lessons_of(wanted.group or RULES)]
            name = min(names, key=solved_tasks(saved.solved()).__contains__, default="")
        if not (lesson := lessons().get(name)):
            raise GameError("not_found", phrase("impossible.no_such_lesson"))
        activity = WALKTHROUGH if lesson.topic == WALKTHROUGH else Lessons.name
        return replace(_start_of(lesson), activity=activity, task=name)

    def shipped(self) -> dict[str, Entry]:
        return lessons()

    def title(self, record: Record) -> Phrase:
        return chapter_title(self.entry(record).group)

    def goal(self, record: Record) -> Goal:
        lesson = self.entry(record)
        return ClosingCard() if lesson.deal else SendUp(_goal_card(lesson))

    def allows_fetching(self, record: Record) -> bool:
        return self.entry(record).topic == FETCHING

    def needs_check(self, state: TableState) -> bool:
        return False

    def better_line(self, state: TableState, loss: Loss) -> Sequence[Step]:
        """None is named: the player is in the technique's chapter already."""
        return ()

    def next_offer(self, record: Record) -> Offer:
        if not (following := _following(self.entry(record))):
            return WHAT_NEXT
        return Offer("next", phrase("offers.next"), "new/lesson", {"lesson": following.id}, True)

    def loss_at_sight(self, state: TableState) -> Loss | None:
        lesson, game = self.entry(state.record), state.content
        if not isinstance(game, Game) or self.goal(state.record).is_met(game):
            return None
        if lesson.deal:
            best = _start_of(lesson).with_choices(lesson.solution).start()
            assert isinstance(best, Position)
            return Loss(0, None, *fault_of_deal(game.positions[0], best))
        timeline, number = game.timeline(), game.move_count
        while number and _is_hopeless(lesson, timeline.positions[number]):
            number -= 1
        if number == game.move_count:
            return None
        # A move is only to blame if the goal is known to have been within reach before it.
        step = timeline.step(number + 1)
        if better := _way_on(lesson, step.before):
            return Loss(
                number, step, *fault_of_move(step, better, _goal_card(lesson), lesson.topic)
            )
        return Loss(0)

    def task(self, state: TableState, loss: Loss | None = None) -> Task:
        lesson, task = self.entry(state.record), super().task(state)
        chapter = {it.id for it in lessons_of(lesson.group)}
        solved = solved_tasks(state.solved) | ({lesson.id} if task.state == "solved" else set())
        task = replace(task, place=(len(chapter & solved), len(chapter)))
        if task.state == "solved":
            ending = [] if _following(lesson) else [phrase(f"course.{lesson.group}.done")]
            return replace(task, sentences=[phrase("course.solved"), *ending])
        return self.instructing(task, state) if task.state == "trying" else task

    def instructing(self, task: Task, state: TableState) -> Task:
        """The first exercise on each thing shows the way, and so does any other after a failure."""
        lesson, game = self.entry(state.record), state.content
        is_first = lesson in (
            *lessons_of(lesson.group)[:1],
            *lessons_of(lesson.technique or "")[:1],
        )
        is_shown = is_first or state.record.help == "retry"
        said = [_introduction(lesson), *task.sentences]
        if isinstance(game, Dealing):
            shown = phrase("course.choose", choice=choice_in_words(game, careful(game)))
            return replace(task, sentences=[*said, shown] if is_shown else said)
        if lesson.topic == FETCHING and game.move_count:  # The card that it named may have gone up.
            said[0] = phrase("course.fetch_on")
        card = _goal_card(lesson)
        task = replace(task, sentences=said, cards=[card] if card else [])
        if not is_shown or not (way := _way_on(lesson, game.position)):
            return task
        if lesson.technique and game.move_count:
            # Once play has begun, the introduction gives way to what the next move is for.
            timeline = game.timeline()
            made = [timeline.step(number + 1) for number in range(game.move_count)]
            use = _purpose([*made, *way], len(made), lesson.technique)
            said[:1] = [use.in_words()] if use else []
        shown = phrase("course.show", move=move_in_words(game.position, way[0].move))
        return replace(task, move=way[0].move, sentences=[*said, shown])

    def offers(self, state: TableState, task: Task | None) -> list[Offer]:
        lesson, offers = self.entry(state.record), super().offers(state, task)
        if lesson.deal and task and task.loss:
            offers[0] = replace(offers[0], operation="table/restart", data={})
        if lesson.group != RULES or (state.waiting and state.waiting.has_content):
            return offers
        # A newcomer has no game to go back to.
        stays = [offer for offer in offers if offer != LEAVE]
        return [*stays, SKIP] if lesson == lessons_of(RULES)[0] else stays


def _start_of(lesson: Entry) -> Record:
    if lesson.deal:
        return Record.of_deal(lesson.deal, DEFAULT_RULES, dealer=BY_HAND)
    return Record.of_board(lesson.start)


def _following(lesson: Entry) -> Entry | None:
    chapter = lessons_of(lesson.group)
    return next(iter(chapter[chapter.index(lesson) + 1 :]), None)


def _goal_card(lesson: Entry) -> Card | None:
    return CARDS[lesson.home] if lesson.home else None


def _introduction(lesson: Entry) -> Phrase:
    """It may name the cards with which the solution first uses the lesson's technique, and the
    first card that the solution sends up."""
    key = f"course.topics.{lesson.topic}"
    if not lesson.technique:
        return phrase(key)
    solution = _solution(lesson)
    use = next(it for it in uses(solution) if it.technique == lesson.technique)
    first_up = next(it.card for it in solution if not isinstance(it.move, Build))
    return phrase(key, card=use.card, other=use.other, first_up=first_up)


def _purpose(line: Sequence[Step], number: int, technique: str) -> Use | None:
    """What this move of the line is part of, or else leads up to. The lesson's own technique is
    named where there is a choice."""
    own = (use for use in uses(line) if use.technique == technique and number in use.moves)
    return next(own, None) or main_use(line, [number]) or main_use(line, range(number, len(line)))


def _solution(lesson: Entry) -> list[Step]:
    """As far as the goal."""
    line = steps(lesson.start, lesson.line)
    return list(takewhile(lambda step: not is_met(step.before, _goal_card(lesson)), line))


def _way_on(lesson: Entry, position: Position) -> Sequence[Step] | None:
    """The solution is preferred, as the whole game can still be won after it."""
    solution = _solution(lesson)
    rests = (solution[number:] for number, it in enumerate(solution) if it.before == position)
    return next(rests, None) or shortest_way(position, _goal_card(lesson)).steps


def _is_hopeless(lesson: Entry, position: Position) -> bool:
    if _way_on(lesson, position):
        return False
    return shortest_way(position, _goal_card(lesson)).is_impossible
