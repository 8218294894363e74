"""One path through the chapters and the ladder, and where on it a player stands. That is worked
out from their games and progress each time, so that it travels with an export."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from little_spider.activities.activity import Wanted
from little_spider.activities.course import (
    CHAPTERS,
    DEAL,
    RULES,
    chapter_sentence,
    chapter_title,
    lessons_of,
)
from little_spider.activities.ladder import Ladder
from little_spider.activities.lesson import Lessons
from little_spider.content import GRADES, ladder
from little_spider.content.steps import STEPS
from little_spider.games import BY_HAND, SavedGames
from little_spider.games.record import FREE_PLAY
from little_spider.games.saved import SKIPPED, GameResult
from little_spider.rules import DEFAULT_RULES, NotationError
from little_spider.rules.dealers import CAREFUL
from little_spider.rules.deals import read_deal_name
from little_spider.words import Phrase, phrase

# So many wins without help suggest the next level, and so many losses in a row the one before.
TO_RISE, TO_FALL = 2, 3
# The game's description says that a good player wins more than half the time.
TOP_GAMES = 20
TOP_WINS = TOP_GAMES // 2 + 1

TOP = "top"
LEVELS = (*map(str, STEPS), *GRADES, TOP)

Kind = Literal["chapter", "step", "grade", "top"]


@dataclass(frozen=True)
class Stage:
    """`done` counts a chapter's solved exercises, or else wins without help."""

    name: str
    kind: Kind
    title: Phrase
    about: list[Phrase]
    done: int
    of: int

    @property
    def activity(self) -> str:
        return {"chapter": Lessons.name, "step": Ladder.name}.get(self.kind, FREE_PLAY)

    @property
    def wanted(self) -> Wanted:
        return Wanted(group=None if self.name == TOP else self.name.removeprefix("step-"))


def path(saved: SavedGames) -> tuple[list[Stage], Stage]:
    """Every stage, and the one to suggest. Nothing is locked. To take the suggestion is to give up
    the game on the table, so for the suggestion that one counts as lost."""
    results, on_table = saved.results(DEFAULT_RULES), saved.on_table()
    games = [game for game in results if game.at is not None]
    given_up = [it for it in results if it.at is None and on_table and it.id == on_table.original]
    solved = {entry.id for entry in saved.progress() if entry.solved}
    suggested = _suggested_level(games + given_up, GRADES[0] if SKIPPED in solved else LEVELS[0])
    stages: list[Stage] = []
    candidates: list[Stage] = []
    for level in LEVELS:
        chapters = [_chapter(name, solved) for name in CHAPTERS if _level_after(name) == level]
        stages += [*chapters, _level(level, games)]
        if level == suggested:
            unread = [it for it in chapters if it.done < it.of and SKIPPED not in solved]
            candidates = [*unread, stages[-1]]
    return stages, candidates[0]


def _level_after(chapter: str) -> str:
    """The principles are spread over the steps, so that the last step can use them all."""
    if chapter in (RULES, DEAL):
        return LEVELS[0] if chapter == RULES else TOP
    principles = CHAPTERS[1:-1]
    return LEVELS[1 + principles.index(chapter) * (len(STEPS) - 1) // len(principles)]


def _level_of(game: GameResult) -> str | None:
    """A daily deal is not the player's choice of level."""
    if game.activity == Ladder.name:
        return ladder()[game.task].group if game.task in ladder() else None
    if game.activity != FREE_PLAY or game.is_daily:
        return None
    return game.grade or (TOP if game.dealer in (CAREFUL, BY_HAND) else None)


def _suggested_level(games: list[GameResult], first: str) -> str:
    """Wins at a higher level count too, so a player who jumps ahead is not called back."""
    at, losses, wins = LEVELS.index(first), 0, dict.fromkeys(LEVELS, 0)
    for game in games:
        if not (level := _level_of(game)) or (played := LEVELS.index(level)) < at:
            continue
        wins[level] += game.won and not game.helped
        if played == at:
            losses = 0 if game.won else losses + 1
        if wins[level] >= TO_RISE:
            at, losses, wins[level] = min(played + 1, len(LEVELS) - 1), 0, 0
        elif losses >= TO_FALL and level != TOP:  # An ungraded deal may be past winning.
            at, losses, wins[level] = max(at - 1, 0), 0, 0
    return LEVELS[at]


def _chapter(name: str, solved: set[str]) -> Stage:
    names = [lesson.id for lesson in lessons_of(name)]
    title, about, done = chapter_title(name), [chapter_sentence(name)], len(solved & set(names))
    return Stage(name, "chapter", title, about, done, len(names))


def _level(level: str, games: list[GameResult]) -> Stage:
    played = [game for game in games if _level_of(game) == level]
    if level == TOP:
        return _top(played)
    wins = min(_unaided(played), TO_RISE)
    if level in GRADES:
        title, about = phrase(f"grades.{level}"), [phrase("ladder.about_grade")]
        return Stage(level, "grade", title, about, wins, TO_RISE)
    step = STEPS[int(level)]
    title, about = phrase("ladder.step", number=level), [phrase("ladder.cards", count=step.cards)]
    if step.is_arranged:
        about.append(phrase("ladder.about_arranged"))
    return Stage(f"step-{level}", "step", title, about, wins, TO_RISE)


def _top(played: list[GameResult]) -> Stage:
    """A deal that the player has met before is no test."""
    firsts: dict[int, GameResult] = {}
    for game in played:
        with suppress(NotationError):  # The stored name may be damaged.
            firsts.setdefault(read_deal_name(game.deal or "")[0], game)
    latest = list(firsts.values())[-TOP_GAMES:]
    wins = _unaided(latest)
    about = [phrase("ladder.top.about", wins=TOP_WINS, games=TOP_GAMES)]
    if latest:
        standing = "reached" if wins >= TOP_WINS else "so_far"
        about.append(phrase(f"ladder.top.{standing}", wins=wins, count=len(latest)))
    title, done = phrase("ladder.top.name"), min(wins, TOP_WINS)
    return Stage(TOP, "top", title, about, done, TOP_WINS)


def _unaided(games: list[GameResult]) -> int:
    return sum(game.won and not game.helped for game in games)
