"""One player's coach."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from little_spider.coach.answers import Alternative, Analysis, Basis, Hint, Judgement, Par, Review
from little_spider.coach.backend import Level, SearchBackend
from little_spider.coach.hints.goals import purpose_of
from little_spider.coach.hints.guesses import guess
from little_spider.coach.hints.plans import Plan
from little_spider.coach.review.losing_move import reason_at_a_glance, review
from little_spider.coach.verdicts.known import KnownVerdicts
from little_spider.coach.verdicts.propagation import propagate
from little_spider.coach.verdicts.searches import NextSearch, Searches
from little_spider.players.fair import fair_move
from little_spider.rules import Move, Position, Step
from little_spider.rules.steps import legal_steps, steps
from little_spider.rules.timeline import Timeline
from little_spider.solver import Verdict
from little_spider.solver.proved import fewest_moves


class Coach:
    """Answers from what it has learned about one game, and asks its back end for the rest. Safe to
    use from several threads."""

    def __init__(self, backend: SearchBackend, known_line: Sequence[Move] = ()) -> None:
        """`known_line` wins from the start of the game."""
        self._searches = Searches(backend, known_line)
        self._plan: Plan | None = None
        self._slips: dict[Timeline, Review] = {}
        self._lock = threading.Lock()

    def judge(self, timeline: Timeline) -> Judgement:
        """Whether the position on the table can be won."""
        with self._up_to_date(timeline):
            return self._judge(timeline)

    def hint(self, timeline: Timeline, *, peek: bool = False) -> Hint:
        """The next move. Only with `peek` may it rely on the order of the stock."""
        position = timeline.position
        with self._up_to_date(timeline) as known:
            if position.stock and not peek:
                step = _fair_step(position)
                fair = Hint("unknown", "fair", is_bad_luck=self._is_bad_luck(step))
                return _following(Plan([step]), position, fair)
            judged = self._judge(timeline)
            if judged.search:
                return Hint("unknown", "guess", search=judged.search)
            is_proved = judged.verdict == "winnable"
            plan = self._plan
            if not (plan and plan.wins == is_proved and plan.goal_at(position)):
                # A win that was found for a verdict may be a long way round.
                if is_proved and (search := self._searches.search("hint", position, Level.HINT)):
                    return Hint("unknown", "guess", search=search)
                line = list(known.line(position)) if is_proved else _best_guess(position)
                plan = self._plan = Plan(line) if line else None
        basis: Basis = "proof" if is_proved else "guess"
        hint = Hint(judged.verdict, basis, reason=judged.reason, uses_stock=judged.uses_stock)
        if plan:
            return _following(plan, position, hint)
        return replace(hint, moves_left=0) if is_proved else hint

    def analyse(self, timeline: Timeline) -> Analysis:
        """The verdict after each legal move. One that can be taken back keeps the position's."""
        position = timeline.position
        options = legal_steps(position)
        one_way = [step for step in options if step.is_final]
        with self._up_to_date(timeline) as known:
            search = self._judge(timeline).search
            if not search and known.verdict(position) != "unwinnable":
                search = self._searches.decide_any("analysis", [step.after for step in one_way])
            for step in options:
                known.note_step(step)
            verdict = known.verdict(position)
            verdicts = dict.fromkeys((step.move for step in options), verdict)
            if verdict != "unwinnable":
                verdicts |= {step.move: known.verdict(step.after) for step in one_way}
        return Analysis(verdict, verdicts, search=search, uses_stock=bool(position.stock))

    def review(self, timeline: Timeline, *, explains: bool = True) -> Review:
        """Where on the timeline the game was winnable, where it was lost, and why."""
        with self._up_to_date(timeline):
            return review(self._searches, "review", timeline, explains=explains)

    def review_slips(self, timeline: Timeline, slips: Sequence[Timeline]) -> list[Review]:
        """A review of each slip, which is a few moves from anywhere in the game. They are searched
        one at a time, so the list ends with the first that waits for a search."""
        reviews = []
        with self._up_to_date(timeline):
            for slip in slips:
                reviews.append(self._slips.get(slip) or review(self._searches, "slip", slip))
                if reviews[-1].search:
                    break
                # To make a complete review again could stop the search for a later slip.
                self._slips[slip] = reviews[-1]
        return reviews

    def alternative(self, timeline: Timeline, starts: Sequence[Position]) -> Alternative:
        """The first of these other starts that turns out to be winnable."""
        with self._up_to_date(timeline) as known:
            verdicts = [known.verdict_at_sight(start) for start in starts]
            if "winnable" in verdicts:
                self._searches.stop("set-up")
                return Alternative("winnable", starts[verdicts.index("winnable")])
            verdict: Verdict = "unknown" if "unknown" in verdicts else "unwinnable"
            return Alternative(verdict, search=self._searches.decide_any("set-up", starts))

    def par(self, timeline: Timeline, own_line: Sequence[Move]) -> Par:
        """The length of the shortest win from the start that is known, the player's included."""
        start = timeline.positions[0]
        with self._up_to_date(timeline) as known:
            known.note_line(start, own_line)
            known.note_line(start, timeline.moves)
            moves = known.distance(start)
            is_proved = moves is not None and moves == fewest_moves(start)
            search = None if is_proved else self._searches.search("par", start, Level.PAR)
            return Par(moves, is_proved, search=search, uses_stock=bool(start.stock))

    def dismiss(self) -> None:
        """Stop searching: the player has gone on to another game."""
        with self._lock:
            self._searches.stop()

    @contextmanager
    def _up_to_date(self, timeline: Timeline) -> Iterator[KnownVerdicts]:
        with self._lock:
            self._searches.catch_up(timeline.positions[0])
            yield self._searches.known

    def _judge(self, timeline: Timeline) -> Judgement:
        position, known = timeline.position, self._searches.known
        if known.verdict(position) == "unknown":
            propagate(known, timeline)
        verdict = known.verdict(position)
        if verdict == "unknown":
            return Judgement(verdict, search=self._decide(timeline))
        self._searches.stop("table")
        return Judgement(
            verdict,
            reason=reason_at_a_glance(position),
            uses_stock=bool(position.stock),
            is_bad_luck=timeline.cursor > 0 and self._is_bad_luck(timeline.step(timeline.cursor)),
        )

    def _is_bad_luck(self, step: Step) -> bool:
        """Whether this is the fair hint, and has been seen to lose a game that could be won."""
        verdicts = [self._searches.known.verdict(end) for end in (step.before, step.after)]
        is_losing = bool(step.before.stock) and verdicts == ["winnable", "unwinnable"]
        return is_losing and step.move == fair_move(step.before)

    def _decide(self, timeline: Timeline) -> NextSearch:
        """The next search for the position on the table. Each position gets a quick one. The
        positions of a plateau share a verdict, so they also share one long search, which goes on
        while the player moves about between them."""
        plateau = [timeline.positions[point] for point in timeline.plateau(timeline.cursor)]
        running, known = self._searches.running("table"), self._searches.known
        if running and running.position in plateau:
            return running.result
        if (timeline.position, Level.QUICK) not in known.searched:
            return self._searches.search("table", timeline.position, Level.QUICK)
        if any((position, Level.LONG) in known.searched for position in plateau):
            return None
        return self._searches.search("table", timeline.position, Level.LONG)


def _fair_step(position: Position) -> Step:
    return next(steps(position, [fair_move(position)]))


def _best_guess(position: Position) -> list[Step]:
    return [_fair_step(position)] if position.stock else guess(position)


def _following(plan: Plan, position: Position, hint: Hint) -> Hint:
    """Fill the hint in with the plan's next move and its goal."""
    goal = plan.goal_at(position)
    assert goal
    rest = plan.line[goal.made :]
    purpose, _ = purpose_of(rest[: goal.moves])
    moves_left = len(rest) if hint.basis == "proof" else None
    return replace(hint, move=rest[0].move, goal=goal, purpose=purpose, moves_left=moves_left)
