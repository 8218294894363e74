"""Asking the coach. A request waits for its answer without holding a thread or using the CPU."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from fastapi import APIRouter, Request
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from little_spider.coach import Aim, Answer, Purpose, Span
from little_spider.coach.answers import Basis, Reason
from little_spider.games import Table
from little_spider.games.coaching import RESCUE_SECONDS
from little_spider.solver import Verdict
from little_spider.web.house import House, OwnTable, TheHouse
from little_spider.web.requests import Change, HintQuestion, Question
from little_spider.web.views import MoveView, TableView, card_name, move_view, pile_name

# Less than a proxy lets a request stay silent.
LONGEST_WAIT = 20.0
REVIEW_WAIT = 2.0

A = TypeVar("A", bound=Answer)

router = APIRouter(prefix="/api/coach")


class AnswerView(BaseModel):
    revision: int
    thinking: bool
    uses_stock: bool


class VerdictView(AnswerView):
    verdict: Verdict
    reason: Reason | None


class PurposeView(BaseModel):
    code: Aim
    card: str | None
    pile: str | None


class HintView(VerdictView):
    basis: Basis
    move: MoveView | None
    purpose: PurposeView | None
    moves_left: int | None


class LosingMoveView(BaseModel):
    number: int
    move: MoveView


class ReviewView(AnswerView):
    length: int
    spans: tuple[Span, ...]
    reason: Reason | None
    last_winnable: int | None
    losing_move: LosingMoveView | None


@router.post("/verdict")
async def verdict(
    request: Request, table: OwnTable, house: TheHouse, body: Question
) -> VerdictView:
    ask = partial(house.coaching.verdict, table, body.revision)
    answer = await _awaited(request, house, table, ask, LONGEST_WAIT)
    return VerdictView(**_heading(body, answer), verdict=answer.verdict, reason=answer.reason)


@router.post("/hint")
async def hint(request: Request, table: OwnTable, house: TheHouse, body: HintQuestion) -> HintView:
    ask = partial(house.coaching.hint, table, body.revision, peek=body.peek)
    answer = await _awaited(request, house, table, ask, LONGEST_WAIT)
    state = await run_in_threadpool(table.look, body.revision)
    return HintView(
        **_heading(body, answer),
        verdict=answer.verdict,
        reason=answer.reason,
        basis=answer.basis,
        move=move_view(state.game.position, answer.move) if answer.move else None,
        purpose=_purpose(answer.purpose) if answer.purpose else None,
        moves_left=answer.moves_left,
    )


@router.post("/review")
async def review(request: Request, table: OwnTable, house: TheHouse, body: Question) -> ReviewView:
    ask = partial(house.coaching.review, table, body.revision)
    answer = await _awaited(request, house, table, ask, REVIEW_WAIT)
    trail = (await run_in_threadpool(table.look, body.revision)).game.trail()
    losing_move = None
    if number := answer.losing_move:
        move = move_view(trail.positions[number - 1], trail.moves[number - 1])
        losing_move = LosingMoveView(number=number, move=move)
    return ReviewView(
        **_heading(body, answer),
        length=len(trail.moves),
        spans=answer.spans,
        reason=answer.reason,
        last_winnable=answer.last_winnable,
        losing_move=losing_move,
    )


@router.post("/rescue")
async def rescue(request: Request, table: OwnTable, house: TheHouse, body: Change) -> TableView:
    coaching = house.coaching
    ask = partial(coaching.review, table, body.revision)
    await _awaited(request, house, table, ask, RESCUE_SECONDS)
    return await house.change(table, lambda: coaching.rescue(table, body.revision, body.seconds))


async def _awaited(
    request: Request,
    house: House,
    table: Table,
    ask: Callable[[], A],
    seconds: float,
) -> A:
    """Ask until the answer is final, the time is up, or nobody is listening. A change to the table
    wakes it to ask again, which is how it learns that it is stale."""
    clock = asyncio.get_running_loop().time
    deadline = clock() + seconds
    while True:
        change = house.next_change(table)
        answer = await run_in_threadpool(ask)
        if not answer.search or house.is_closing or clock() >= deadline:
            return answer
        # The body has been read, so all that can still arrive is word that the client has left.
        left = asyncio.ensure_future(request.receive())
        changed = asyncio.ensure_future(change.wait())
        news: list[asyncio.Future[Any]] = [left, changed, asyncio.wrap_future(answer.search)]
        done, _ = await asyncio.wait(
            news, timeout=deadline - clock(), return_when=asyncio.FIRST_COMPLETED
        )
        left.cancel()
        changed.cancel()
        if left in done:
            return answer


def _heading(question: Question, answer: Answer) -> dict[str, Any]:
    thinking = answer.search is not None
    return {"revision": question.revision, "thinking": thinking, "uses_stock": answer.uses_stock}


def _purpose(purpose: Purpose) -> PurposeView:
    pile = None if purpose.pile is None else pile_name(purpose.pile)
    return PurposeView(code=purpose.aim, card=card_name(purpose.card), pile=pile)
