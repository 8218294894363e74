"""One path through the chapters and the ladder, and where on it a player stands. That is worked
out from their games and progress each time, so that it travels with an export."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from little_spider.activities.activity import Wanted
from little_spider.activities.course import CHAPTERS, RULES, chapter_title, lessons_of, solved_tasks
from little_spider.activities.ladder import Ladder
from little_spider.activities.lesson import Lessons
from little_spider.content import GRADES, ladder, lessons
from little_spider.content.steps import ARRANGED, STEPS
from little_spider.games import BY_HAND, Progress, Record
from little_spider.games.record import FREE_PLAY
from little_spider.games.saved import SKIPPED, GameResult
from little_spider.rules import DEFAULT_RULES, NotationError
from little_spider.rules.dealers import CAREFUL
from little_spider.rules.deals import read_deal_name
from little_spider.storage import SavedGames
from little_spider.words import Phrase, phrase

# A win counts if it took no hints and at most this many slips.
MAX_SLIPS = 3
# So many wins that count suggest the next level, and so many losses in a row the one before.
TO_RISE, TO_FALL = 2, 3
# The game's description says that a good player wins more than half the time. Seven deals in ten
# can be won, and three quarters of those is over half of all.
TOP_GAMES, TOP_WINS = 20, 15

TOP = "top"
LEVELS = (*map(str, STEPS), *GRADES, TOP)

Kind = Literal["chapter", "step", "grade", "top"]


@dataclass(frozen=True)
class Stage:
    """`done` counts a chapter's solved exercises, or else the wins that count."""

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


@dataclass
class Standing:
    """The `level` to suggest and `why` it last moved, with the wins and the losses in a row
    since."""

    level: str
    why: Phrase | None = None
    wins: int = 0
    losses: int = 0


def path(saved: SavedGames) -> tuple[list[Stage], Stage, Phrase | None]:
    """Every stage, the one to suggest, and why the suggestion has moved. Nothing is locked. To take
    the suggestion is to give up the game on the table, so for the suggestion that one is lost."""
    results, on_table = saved.results(DEFAULT_RULES), saved.on_table()
    games = [game for game in results if game.at is not None]
    given_up = [it for it in results if it.at is None and on_table and it.id == on_table.original]
    solved, skips = solved_tasks(saved.solved()), _skips_course(saved.progress())
    standing = _standing(games + given_up, skips=skips)
    stages: list[Stage] = []
    candidates: list[Stage] = []
    for level in LEVELS:
        chapters = [_chapter(name, solved) for name in CHAPTERS if CHAPTERS[name] == level]
        stages += [*chapters, _level(level, results)]
        if level == standing.level:
            unread = [it for it in chapters if it.done < it.of and not skips]
            if any(game.won for game in games):  # Whoever has won a game knows the rules.
                unread = [it for it in unread if it.name != RULES]
            candidates = [*unread, stages[-1]]
    return stages, candidates[0], standing.why


def credit(saved: SavedGames, won: Record) -> list[Phrase]:
    """What a win counts towards, or why it does not count."""
    results = saved.results(DEFAULT_RULES)
    game = next((it for it in results if it.id == won.original and it.won), None)
    if not game or not (level := _level_of(game)):
        return []
    if level == TOP:
        return _level(TOP, results).about[1:]
    earlier = [it for it in results if it.at is not None and it.at < (game.at or 0)]
    before = _standing(earlier, skips=_skips_course(saved.progress()))
    if LEVELS.index(level) < LEVELS.index(before.level):
        return []
    if not _counts(game):
        key = "path.not_with_help" if game.helped else "path.not_with_slips"
        return [phrase(key, stage=_title(level), limit=MAX_SLIPS)]
    done = 1 + (before.wins if level == before.level else 0)
    return [phrase("path.counts", stage=_title(level), done=done, of=TO_RISE)]


def stages_set_back(games: list[GameResult], fewer: list[GameResult]) -> list[Phrase]:
    """The titles of the levels that would lose a win if only the `fewer` games were left."""
    return [_title(it) for it in LEVELS if _level(it, fewer).done < _level(it, games).done]


def _skips_course(progress: list[Progress]) -> bool:
    """From "I know the game" until the player solves an exercise of the course after all."""
    solved = [it for it in progress if it.solved and (it.id == SKIPPED or it.id in lessons())]
    return bool(solved) and max(solved, key=lambda entry: entry.changed).id == SKIPPED


def _level_of(game: GameResult) -> str | None:
    """A daily deal is not the player's choice of level."""
    if game.activity == Ladder.name:
        return ladder()[game.task].group if game.task in ladder() else None
    if game.activity != FREE_PLAY or game.daily:
        return None
    return game.grade or (TOP if game.dealer in (CAREFUL, BY_HAND) else None)


def _counts(game: GameResult) -> bool:
    return game.won and not game.helped and (game.slips or 0) <= MAX_SLIPS


def _standing(games: list[GameResult], *, skips: bool) -> Standing:
    """A win that counts at a higher level moves the player there, so nobody is called back."""
    now = Standing(GRADES[0] if skips else LEVELS[0])
    for game in games:
        if not (level := _level_of(game)):
            continue
        played, stage = LEVELS.index(level), _title(level)
        if played > LEVELS.index(now.level) and _counts(game):
            now = Standing(level, phrase("path.jumped", stage=stage))
        if level != now.level:
            continue
        now.wins += _counts(game)
        now.losses = 0 if game.won else now.losses + 1
        if now.wins >= TO_RISE and level != TOP:
            now = Standing(LEVELS[played + 1], phrase("path.rose", stage=stage))
        elif now.losses >= TO_FALL and played > 0:
            now = Standing(LEVELS[played - 1], phrase("path.fell", stage=stage))
    return now


def _title(level: str) -> Phrase:
    if level == TOP:
        return phrase("ladder.top.name")
    return phrase(f"grades.{level}") if level in GRADES else phrase("ladder.step", number=level)


def _chapter(name: str, solved: frozenset[str]) -> Stage:
    names = [lesson.id for lesson in lessons_of(name)]
    about, done = [phrase(f"course.{name}.about")], len(solved & set(names))
    return Stage(name, "chapter", chapter_title(name), about, done, len(names))


def _level(level: str, games: list[GameResult]) -> Stage:
    played = [game for game in games if _level_of(game) == level]
    if level == TOP:
        return _top(played)
    title, wins = _title(level), min(sum(map(_counts, played)), TO_RISE)
    if level in GRADES:
        return Stage(level, "grade", title, [phrase("ladder.about_grade")], wins, TO_RISE)
    about = [phrase("ladder.cards", count=STEPS[int(level)])]
    if int(level) in ARRANGED:
        about.append(phrase("ladder.about_arranged"))
    return Stage(f"step-{level}", "step", title, about, wins, TO_RISE)


def _top(played: list[GameResult]) -> Stage:
    """A deal that the player has met before is no test. A game in progress counts as soon as it has
    had a slip or a hint, so setting it aside gains nothing."""
    firsts: dict[int, GameResult] = {}
    for game in (it for it in played if it.at is not None or it.slips or it.helped):
        with suppress(NotationError):  # The stored name may be damaged.
            firsts.setdefault(read_deal_name(game.deal or "")[0], game)
    latest = list(firsts.values())[-TOP_GAMES:]
    wins = sum(game.is_flawless for game in latest)
    about = [phrase("ladder.top.about", wins=TOP_WINS, games=TOP_GAMES)]
    if latest:
        standing = "reached" if wins >= TOP_WINS else "so_far"
        about.append(phrase(f"ladder.top.{standing}", wins=wins, count=len(latest)))
    return Stage(TOP, "top", _title(TOP), about, min(wins, TOP_WINS), TOP_WINS)
