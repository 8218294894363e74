"""Starting an activity, and the path through the course and the ladder."""

import time
from dataclasses import dataclass, replace

from little_spider.activities import Offer, Wanted
from little_spider.activities.activity import WHAT_NEXT, OfferData
from little_spider.activities.drill import due_mistakes
from little_spider.activities.free_play import game_set_aside
from little_spider.activities.ladder import Ladder
from little_spider.activities.lesson import Lessons
from little_spider.activities.path import Stage, path
from little_spider.activities.puzzle import LEVELS, THEMES, Puzzles, level_of
from little_spider.api.dealing import begin, put
from little_spider.api.registry import Context, operation
from little_spider.api.requests import Choice, Word
from little_spider.api.views import TableView
from little_spider.content import puzzles
from little_spider.games import Progress, Record
from little_spider.games.saved import SKIPPED
from little_spider.storage import SavedGames
from little_spider.words import Phrase, phrase


@dataclass(frozen=True, kw_only=True)
class ActivityChoice(Choice):
    """One `task`, or any of a `group`. With neither, whichever comes next."""

    activity: Word
    task: Word | None = None
    group: Word | None = None


@dataclass(frozen=True, kw_only=True)
class LadderChoice(Choice):
    """A `board` by its id, or else one of the `step`."""

    step: int = 1
    board: Word | None = None


@dataclass(frozen=True, kw_only=True)
class LessonChoice(Choice):
    """A `lesson` by its id, or else the first of the `chapter` that is not solved."""

    lesson: Word | None = None
    chapter: Word | None = None


@dataclass(frozen=True, kw_only=True)
class PuzzleChoice(Choice):
    """Without a `puzzle`, the next one for this player, of the `theme` if there is one."""

    puzzle: Word | None = None
    theme: Word | None = None


@dataclass(frozen=True, kw_only=True)
class StageView(Stage):
    is_done: bool
    is_next: bool
    offer: Offer


@dataclass(frozen=True)
class PathView:
    next: Offer
    stages: list[StageView]
    why: list[Phrase]


@dataclass(frozen=True)
class ProgressView:
    level: int
    levels: int
    puzzles: int
    solved: int
    first_try: int
    mistakes: int  # that are still to be solved at the first try
    due: int
    themes: list[str]


@operation("POST", "new/activity", changes=True)
def new_activity(context: Context, request: ActivityChoice) -> TableView:
    return begin(context, request.activity, Wanted(request.task, request.group), request)


@operation("POST", "new/ladder", changes=True)
def new_ladder(context: Context, request: LadderChoice) -> TableView:
    return begin(context, Ladder.name, Wanted(request.board, str(request.step)), request)


@operation("POST", "new/lesson", changes=True)
def new_lesson(context: Context, request: LessonChoice) -> TableView:
    return begin(context, Lessons.name, Wanted(request.lesson, request.chapter), request)


@operation("POST", "new/puzzle", changes=True)
def new_puzzle(context: Context, request: PuzzleChoice) -> TableView:
    return begin(context, Puzzles.name, Wanted(request.puzzle, request.theme), request)


@operation("POST", "new/next", changes=True)
def new_next(context: Context, request: Choice) -> TableView:
    """Whatever the path suggests."""
    with context.table.saved() as saved:
        _, stage, _ = path(saved)
    return begin(context, stage.activity, stage.wanted, request)


@operation("POST", "new/skip", changes=True)
def skip_course(context: Context, request: Choice) -> TableView:
    """For a player who knows the game. The path suggests Easy deals and no chapters, until they
    solve an exercise after all."""

    def skipping(saved: SavedGames) -> Record:
        now = time.time()
        saved.save_progress(Progress(id=SKIPPED, created=now, changed=now, solved=True))
        return game_set_aside(saved)

    return put(context, skipping, request)


@operation("POST", "table/leave-practice", changes=True)
def leave_practice(context: Context, request: Choice) -> TableView:
    return put(context, game_set_aside, request)


@operation("GET", "path")
def read_path(context: Context) -> PathView:
    with context.table.saved() as saved:
        stages, suggested, why = path(saved)
    views = [_stage_view(stage, is_next=stage is suggested) for stage in stages]
    return PathView(replace(WHAT_NEXT, label=suggested.title), views, [why] if why else [])


@operation("GET", "puzzles")
def progress(context: Context) -> ProgressView:
    with context.table.saved() as saved:
        entries = saved.progress()
    shipped = [entry for entry in entries if entry.id in puzzles()]
    return ProgressView(
        level=level_of(entries),
        levels=len(LEVELS),
        puzzles=len(puzzles()),
        solved=sum(entry.solved for entry in shipped),
        first_try=sum(entry.first_try for entry in shipped),
        mistakes=sum(bool(entry.due) for entry in entries),
        due=len(due_mistakes(entries, time.time())),
        themes=list(THEMES),
    )


def _stage_view(stage: Stage, *, is_next: bool) -> StageView:
    data: OfferData = {"activity": stage.activity}
    if stage.wanted.group:
        data["group"] = stage.wanted.group
    label = phrase("offers.learn" if stage.kind == "chapter" else "offers.play")
    offer = Offer(stage.name, label, "new/activity", data, is_next)
    return StageView(**vars(stage), is_done=stage.done >= stage.of, is_next=is_next, offer=offer)
