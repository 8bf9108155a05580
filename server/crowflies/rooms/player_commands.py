"""What a player asks for during a round, whether by socket or by HTTP."""

import time
from functools import lru_cache, partial
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Raw, Struct
from msgspec.structs import asdict, replace

from crowflies.errors import ConflictError, ForbiddenError, InputError
from crowflies.play import hints, ids
from crowflies.play.solving.workers import Workers
from crowflies.play.verdicts import broken_rule, measure, read_route
from crowflies.puzzles.protocol import Remark
from crowflies.rooms import tokens
from crowflies.rooms.marking import Marking, can_wait, read_steps
from crowflies.rooms.personal_boards import PersonalBoards
from crowflies.rooms.records import Answer, Round, Sent, StepList, Submission, Work
from crowflies.rooms.room import Caller, Room
from crowflies.rooms.rules import answers, rounds, routes
from crowflies.rooms.storage.store import RoomStore

# Every route of a round would otherwise check and decode the same id again.
_board = lru_cache(maxsize=64)(ids.decode)


RequestId = (
    Annotated[str, Meta(min_length=1, max_length=100)] | Annotated[int, Meta(ge=0, le=2**63 - 1)]
)


class Sending(Struct):
    """A route, an exercise's steps, or an answer to the round's question."""

    # The puzzle knows a route's type, so it is checked once the round is known.
    route: Any = UNSET
    # Left as JSON, since the exercise knows a step's type.
    steps: Raw = Raw()
    answer: int | float | str | None = None
    request_id: RequestId | None = None
    only_if_better: bool = False
    # By the server's clock, for a route that may wait on a device with no connection.
    pressed_at: Annotated[float, Meta(gt=0)] | None = None

    def content(self) -> bytes:
        route = None if self.route is UNSET else self.route
        return msgspec.json.encode([route, self.answer]) + bytes(self.steps)

    def check(self) -> None:
        if [self.route is not UNSET, bool(self.steps), self.answer is not None].count(True) != 1:
            raise InputError("The request needs one of `route`, `steps` and `answer`.")
        if self.only_if_better and self.route is UNSET:
            raise InputError("`only_if_better` is for a `route`. Otherwise the latest counts.")


class HintRequest(Struct):
    route: Any
    # The third depth is the answer itself.
    depth: Literal[1, 2] = 1


def judge_and_store(
    store: RoomStore,
    boards: PersonalBoards,
    marking: Marking,
    code: str,
    caller: Caller,
    number: int,
    request: Sending,
    arrived_at: float,
) -> str:
    """The acknowledgement as a JSON object, once what was sent is on disk.

    It counts as of its arrival, however long storing it takes.
    """
    if caller.role != "player":
        raise ForbiddenError("Only a player can send a route.")
    request.check()
    room = store.recall(code)
    if room is None or number not in room.rounds or caller.player not in room.players:
        room = store.read(code)
    sent = Sent(
        round=number,
        player=caller.player,
        request_id=tokens.new_token() if request.request_id is None else request.request_id,
        arrived_at=arrived_at,
        pressed_at=min(request.pressed_at or arrived_at, arrived_at),
    )
    key = f"{caller.player} {sent.request_id!a}"
    if request.answer is None:
        work = _judged(room, boards, marking, sent, request)
        rule = partial(routes.store_work, digest=caller.digest, key=key, judged=work)
    else:
        value = answers.read(room.round(number).setup, request.answer)
        answer = Answer(**asdict(sent), value=value)
        rule = partial(answers.store_answer, digest=caller.digest, key=key, new=answer)
    return store.change(code, lambda it: rule(it, time.time()), key).receipts[key].answer


def hint(workers: Workers, round_: Round, request: HintRequest, now: float) -> dict[str, Any]:
    if not round_.setup.hints:
        raise ForbiddenError("This round has no hints.")
    board = _board(rounds.accepting(round_, now).board_id)
    route = read_route(board, request.route)
    return workers.give_feedback(hints.hint, board, route, round_.best, request.depth)


def _judged(
    room: Room, boards: PersonalBoards, marking: Marking, sent: Sent, request: Sending
) -> Work:
    round_ = boards.opened(room, sent.player, sent.round)
    if round_ is None:
        raise ConflictError("You have a board of your own in this round. Open it first.")
    work: Work
    if request.steps:
        steps = read_steps(round_, bytes(request.steps))
        credit = None if can_wait(round_) else marking.mark(round_, steps).credit
        work = StepList(**asdict(sent), steps=steps, credit=credit)
    elif algorithm := round_.setup.exercise:
        raise InputError(f"This round is the exercise {algorithm}. Send `steps`, not a `route`.")
    else:
        work = _judged_route(round_, sent, request)
    seat = room.board_seat(sent.round, sent.player)
    return work if seat == sent.player else replace(work, board_of=seat)


def _judged_route(round_: Round, sent: Sent, request: Sending) -> Submission:
    board = _board(round_.board_id)
    route = read_route(board, request.route)
    broken = broken_rule(board, route)
    verdict = broken or measure(board, route, round_.best)
    submission = Submission(
        **asdict(sent),
        route=msgspec.json.encode(route).decode(),
        verdict=verdict,
        fault=Remark(broken.message, broken.region) if broken else None,
        only_if_better=request.only_if_better,
    )
    if not broken:
        return submission
    try:
        # One record that cannot be read back would keep the whole room from loading.
        return msgspec.json.decode(msgspec.json.encode(submission), type=Submission)
    except msgspec.DecodeError:
        raise InputError("The route goes impossibly far off the board.") from None
