"""The ways in which a request is turned down. Each has a code for a program and a sentence for a person."""

from enum import StrEnum
from typing import Self

from mythtable.core.messages import tr

# Said in place of a `BadWeights`, whose own words tell a path.
NO_WEIGHTS = tr(
    "The weights of master and the coach are missing or damaged on this server, and its log says how to mend that. "
    "Levels 1 to 5 still play."
)


class Code(StrEnum):
    """The kinds of refusal. Programs rely on them, so one is never renamed."""

    status: int
    meaning: str

    def __new__(cls, code: str, status: int = 0, meaning: str = "") -> Self:
        member = str.__new__(cls, code)
        member._value_, member.status, member.meaning = code, status, meaning
        return member

    BAD_TOKEN = "bad_token", 401, "The token is not of this table, or the route needs one."
    FORBIDDEN = "forbidden", 403, "The token may not do that."
    OUT_OF_TURN = "out_of_turn", 403, "Another seat is to decide."
    WRONG_ORIGIN = "wrong_origin", 403, "The request comes from another site's page, or names another host."
    NOT_FOUND = "not_found", 404, "There is no such table, deck, seat, moment, invitation or route."
    WRONG_METHOD = "wrong_method", 405, "The address does not take this method."
    TOO_SLOW = "too_slow", 408, "The body took too long to arrive."
    STALE_VERSION = "stale_version", 409, "The table or deck has changed since you read it. Read it again."
    WRONG_STAGE = "wrong_stage", 409, "The table is not at a stage where that can be done."
    CONFLICT = "conflict", 409, "Something else stands in the way, such as a seat that is still open."
    TOO_LARGE = "too_large", 413, "The body is too large."
    MALFORMED = "malformed", 422, "The request is malformed, or has a field that is not known."
    ILLEGAL_MOVE = "illegal_move", 422, "The move or the undo is not legal."
    BAD_OPTION = "bad_option", 422, "The game does not take these options."
    BAD_DECK = "bad_deck", 422, "The deck cannot be read or played. `mistakes` lists what is wrong."
    BAD_RECORD = "bad_record", 422, "The record cannot be read."
    BUSY = "busy", 429, "Too much work is waiting, or the client is past a limit. `Retry-After` may say for how long."
    SERVER_FAULT = "server_fault", 500, "The server has met a fault of its own."
    NO_WEIGHTS = "no_weights", 503, "The weights of `master` and the coach are missing or damaged."
    UNAVAILABLE = "unavailable", 503, "The database has failed, the table is damaged, or the server is stopping."


class Refusal(Exception):
    code: Code

    def __init__(self, sentence: str, code: Code | None = None) -> None:
        """Give a code where there is a more exact one than the class's own."""
        super().__init__(sentence)
        self.code = code or self.code


class BadToken(Refusal):
    code = Code.BAD_TOKEN


class Forbidden(Refusal):
    code = Code.FORBIDDEN


class Missing(Refusal):
    code = Code.NOT_FOUND


class Conflict(Refusal):
    code = Code.CONFLICT


class Overtaken(Conflict):
    """Another process has changed the table since it was read."""

    code = Code.STALE_VERSION


class TooLarge(Refusal):
    code = Code.TOO_LARGE


class Malformed(Refusal):
    code = Code.MALFORMED


class Busy(Refusal):
    code = Code.BUSY

    def __init__(self, sentence: str, seconds: int | None = None) -> None:
        super().__init__(sentence)
        self.seconds = seconds  # until it may succeed, if that is known


class Unavailable(Refusal):
    """The fault is the server's, and the same request may succeed later."""

    code = Code.UNAVAILABLE
