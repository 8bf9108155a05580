"""What a player asks for during a round, whether by socket or by HTTP."""

import time
from functools import lru_cache
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from crowflies.errors import ConflictError, ForbiddenError, InputError
from crowflies.play import hints, ids
from crowflies.play.solving.workers import Workers
from crowflies.play.verdicts import broken_rule, measure, read_route
from crowflies.puzzles.protocol import Remark
from crowflies.rooms import tokens
from crowflies.rooms.personal_boards import PersonalBoards
from crowflies.rooms.records import Round, Submission
from crowflies.rooms.room import Caller
from crowflies.rooms.rules import rounds, routes
from crowflies.rooms.storage.store import RoomStore

# Every route of a round would otherwise check and decode the same id again.
_board = lru_cache(maxsize=64)(ids.decode)


RequestId = (
    Annotated[str, Meta(min_length=1, max_length=100)] | Annotated[int, Meta(ge=0, le=2**63 - 1)]
)


class RouteRequest(Struct):
    # The puzzle knows a route's type, so it is checked once the round is known.
    route: Any
    request_id: RequestId | None = None
    only_if_better: bool = False
    # By the server's clock, for a route that may wait on a device with no connection.
    pressed_at: Annotated[float, Meta(gt=0)] | None = None


class HintRequest(Struct):
    route: Any
    # The third depth is the answer itself.
    depth: Literal[1, 2] = 1


def judge_and_store(
    store: RoomStore,
    boards: PersonalBoards,
    code: str,
    caller: Caller,
    number: int,
    request: RouteRequest,
    arrived_at: float,
) -> str:
    """The acknowledgement as a JSON object, once the route is on disk.

    The route counts as of its arrival, however long storing it takes.
    """
    if caller.role != "player":
        raise ForbiddenError("Only a player can send a route.")
    room = store.recall(code)
    if room is None or number not in room.rounds or caller.player not in room.players:
        room = store.read(code)
    round_ = boards.opened(room, caller.player, number)
    if round_ is None:
        raise ConflictError("You have a board of your own in this round. Open it first.")
    judged = _judged(round_, caller.player, request, arrived_at)
    if (seat := room.board_seat(number, caller.player)) != caller.player:
        judged = replace(judged, board_of=seat)
    key = f"{caller.player} {judged.request_id!a}"
    room = store.change(
        code, lambda it: routes.store_route(it, time.time(), caller.digest, key, judged), key
    )
    return room.receipts[key].answer


def hint(workers: Workers, round_: Round, request: HintRequest, now: float) -> dict[str, Any]:
    if not round_.setup.hints:
        raise ForbiddenError("This round has no hints.")
    board = _board(rounds.accepting(round_, now).board_id)
    route = read_route(board, request.route)
    return workers.find_hint(hints.hint, board, route, round_.best, request.depth)


def _judged(round_: Round, player: int, request: RouteRequest, arrived_at: float) -> Submission:
    board = _board(round_.board_id)
    route = read_route(board, request.route)
    broken = broken_rule(board, route)
    verdict = broken or measure(board, route, round_.best)
    submission = Submission(
        round=round_.number,
        player=player,
        request_id=tokens.new_token() if request.request_id is None else request.request_id,
        route=msgspec.json.encode(route).decode(),
        verdict=verdict,
        fault=Remark(broken.message, broken.region) if broken else None,
        only_if_better=request.only_if_better,
        arrived_at=arrived_at,
        pressed_at=min(request.pressed_at or arrived_at, arrived_at),
    )
    if not broken:
        return submission
    try:
        # One record that cannot be read back would keep the whole room from loading.
        return msgspec.json.decode(msgspec.json.encode(submission), type=Submission)
    except msgspec.DecodeError:
        raise InputError("The route goes impossibly far off the board.") from None
