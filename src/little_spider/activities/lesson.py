"""An exercise of the course."""

from dataclasses import replace

from little_spider.activities.activity import WHAT_NEXT, Loss, Offer, Task, Wanted, register
from little_spider.activities.course import (
    RULES,
    chapter_sentence,
    chapter_title,
    goal_of,
    lessons_of,
)
from little_spider.activities.exercise import LEAVE, Exercise
from little_spider.activities.faults import fault_of_deal, fault_of_move
from little_spider.activities.goals import Goal, moves_along, shortest_way
from little_spider.content import Entry, lessons
from little_spider.games import BY_HAND, Game, GameError, Record, SavedGames, TableState
from little_spider.games.wording import choice_in_words, move_in_words
from little_spider.notation import parse_board
from little_spider.rules import DEFAULT_RULES, Dealing, Position
from little_spider.rules.dealers import careful
from little_spider.words import Phrase, phrase

# With no more cards than this, every move is judged at once by trying everything.
FEW_CARDS = 6

ABOUT_BREAKS = ("clean_piles", "keep_exits")

SKIP = Offer("skip", phrase("offers.skip"), "new/skip")


@register
class Lessons(Exercise):
    name = "lesson"

    def start(self, saved: SavedGames, wanted: Wanted, now: float) -> Record:
        """The group is a chapter, which goes on from its first exercise that is not solved."""
        name = wanted.task
        if name is None:
            solved = {entry.id for entry in saved.progress() if entry.solved}
            names = [lesson.id for lesson in lessons_of(wanted.group or RULES)]
            name = min(names, key=solved.__contains__, default="")
        if not (lesson := lessons().get(name)):
            raise GameError("not_found", phrase("impossible.no_such_lesson"))
        return replace(_start_of(lesson), activity=self.name, task=name)

    def shipped(self) -> dict[str, Entry]:
        return lessons()

    def title(self, record: Record) -> Phrase:
        return chapter_title(self.entry(record).group)

    def goal(self, record: Record) -> Goal:
        return goal_of(self.entry(record))

    def introduction(self, record: Record) -> list[Phrase]:
        lesson = self.entry(record)
        if lesson.topic:
            return [phrase(f"course.{lesson.group}.topics.{lesson.topic}")]
        # Chapters can be taken in any order, so each explains its terms.
        said, (done, _) = [chapter_sentence(lesson.group)], _place(lesson)
        if not done and lesson.group in ABOUT_BREAKS:
            said.append(phrase("course.breaks"))
        if done and lesson.keep:
            said.append(phrase("course.one_way"))
        return said

    def next_offer(self, record: Record) -> Offer:
        done, of = _place(self.entry(record))
        if done + 1 == of:
            return WHAT_NEXT
        following = lessons_of(self.entry(record).group)[done + 1]
        return Offer("next", phrase("offers.next"), "new/lesson", {"lesson": following.id}, True)

    def is_known_winnable(self, state: TableState) -> bool:
        return _is_judged_at_once(state) or super().is_known_winnable(state)

    def loss_at_sight(self, state: TableState) -> Loss | None:
        lesson, game = self.entry(state.record), state.content
        if not isinstance(game, Game):
            return None
        if lesson.deal:
            best = _start_of(lesson).with_choices(lesson.solution).start()
            assert isinstance(best, Position)
            why, cards = fault_of_deal(game.positions[0], best)
            return None if goal_of(lesson).is_met(game) else Loss(0, None, [why], cards)
        if not _is_judged_at_once(state):
            return super().loss_at_sight(state)
        made = map(game.timeline().step, range(1, game.move_count + 1))
        lost = (
            Loss(n, it)
            for n, it in enumerate(made)
            if shortest_way(goal_of(lesson), it.after) is None
        )
        return next(lost, None)

    def task(self, state: TableState, loss: Loss | None = None) -> Task:
        lesson = self.entry(state.record)
        known = loss or self.loss_at_sight(state) if state.outcome == "lost" else None
        if known and known.step and (fault := fault_of_move(lesson, known.step)):
            loss = replace(known, why=[fault[0]], cards=fault[1])
        task = super().task(state, loss or (known if _is_judged_at_once(state) else None))
        done, of = _place(lesson)
        task = replace(task, place=(done + (task.state == "solved"), of))
        if task.state == "solved":
            return replace(
                task, sentences=[phrase(f"course.{'done' if done + 1 == of else 'solved'}")]
            )
        # The first exercise shows the way, and so does any other after a slip.
        is_shown = task.state == "trying" and (not done or state.record.help == "retry")
        return self._showing(task, state) if is_shown else task

    def offers(self, state: TableState, task: Task | None) -> list[Offer]:
        lesson, offers = self.entry(state.record), super().offers(state, task)
        if lesson.deal and task and task.loss:
            offers[0] = replace(offers[0], operation="table/restart", data={})
        if lesson.group != RULES or (state.waiting and state.waiting.has_content):
            return offers
        # A newcomer has no game to go back to.
        stays = [offer for offer in offers if offer != LEAVE]
        return stays if _place(lesson)[0] else [*stays, SKIP]

    def _showing(self, task: Task, state: TableState) -> Task:
        if isinstance(game := state.content, Dealing):
            shown = phrase("course.choose", choice=choice_in_words(game, careful(game)))
            return replace(task, sentences=[*task.sentences, shown])
        if _is_judged_at_once(state):
            move = next(iter(shortest_way(self.goal(state.record), game.position) or ()), None)
        else:
            line = moves_along(game.positions[0], tuple(self.known_line(state.record)))
            move = line.get(game.position)
        if not move:
            return task
        shown = phrase("course.show", move=move_in_words(game.position, move))
        # Where that one move meets the goal, it says all.
        said = task.sentences[:-1] if self.entry(state.record).keep == 1 else task.sentences
        return replace(task, move=move, sentences=[*said, shown])


def _start_of(lesson: Entry) -> Record:
    if lesson.deal:
        return Record.of_deal(lesson.deal, DEFAULT_RULES, dealer=BY_HAND)
    return Record.of_board(parse_board(lesson.board or ""))


def _place(lesson: Entry) -> tuple[int, int]:
    """How many of its chapter's exercises come before it, and how many there are."""
    chapter = lessons_of(lesson.group)
    return chapter.index(lesson), len(chapter)


def _is_judged_at_once(state: TableState) -> bool:
    if state.record.deal:
        return True
    return sum(map(len, state.game.positions[0].piles)) <= FEW_CARDS
