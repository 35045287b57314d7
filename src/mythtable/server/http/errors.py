"""How a refusal is told: as `{code, detail}` over HTTP, and as a close code on a socket."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from mythtable.core.errors import BadDeck, BadOption, BadRecord, BadWeights, Error, IllegalMove
from mythtable.core.language import worded
from mythtable.core.messages import message_of, tr
from mythtable.core.words import quote
from mythtable.server import limits
from mythtable.server.json_text import for_reader
from mythtable.server.refusals import NO_WEIGHTS, Busy, Code, Refusal

log = logging.getLogger(__name__)

_LONGEST_REASON = 123  # bytes, by RFC 6455
_CODES = {IllegalMove: Code.ILLEGAL_MOVE, BadOption: Code.BAD_OPTION, BadRecord: Code.BAD_RECORD}
_NOT_JSON = tr("The body cannot be read as JSON.")
_WANTED = {
    **dict.fromkeys(("model_type", "model_attributes_type", "dict_type"), tr("a JSON object")),
    **dict.fromkeys(("int_type", "int_parsing"), tr("a whole number")),
    **dict.fromkeys(("float_type", "finite_number"), tr("a number")),
    **dict.fromkeys(("string_type", "string_unicode"), tr("text")),
    "list_type": tr("a list"),
    "bool_type": tr("true or false"),
}


def refuse(code: Code, sentence: str, **more: object) -> Response:
    headers = {"www-authenticate": "Bearer"} if code == Code.BAD_TOKEN else None
    return Response(for_reader({"code": code, "detail": sentence, **more}), code.status, headers, "application/json")


def answer_to(refusal: Refusal) -> Response:
    response = refuse(refusal.code, message_of(refusal))
    if isinstance(refusal, Busy) and refusal.seconds:
        response.headers["retry-after"] = str(refusal.seconds)
    return response


async def close_socket(socket: WebSocket, code: int, reason: str) -> None:
    with suppress(TimeoutError, RuntimeError):  # it does not read, or has just gone
        reason = reason.encode()[:_LONGEST_REASON].decode(errors="ignore")
        await asyncio.wait_for(socket.close(code, reason), limits.GREETING_SECONDS)


async def refuse_socket(socket: WebSocket, refusal: Refusal) -> None:
    await close_socket(socket, 4000 + refusal.code.status, worded(message_of(refusal)))


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return answer_to(refusal)

    @app.exception_handler(BadWeights)
    async def unfit(request: Request, cause: BadWeights) -> Response:
        log.error("%s", cause)
        return refuse(Code.NO_WEIGHTS, NO_WEIGHTS)

    @app.exception_handler(Error)
    async def against_the_rules(request: Request, error: Error) -> Response:
        code = next((code for kind, code in _CODES.items() if isinstance(error, kind)), Code.MALFORMED)
        return refuse(code, message_of(error))

    @app.exception_handler(BadDeck)
    async def unplayable(request: Request, refusal: BadDeck) -> Response:
        return refuse(Code.BAD_DECK, message_of(refusal), mistakes=[mistake.to_dict() for mistake in refusal.mistakes])

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return refuse(Code.MALFORMED, _in_words(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        known = {
            404: (Code.NOT_FOUND, tr("There is nothing at this address.")),
            405: (Code.WRONG_METHOD, tr("This address does not take {method}.", method=request.method)),
        }
        # FastAPI's only other one is for a body that its JSON reader gave up on.
        response = refuse(*known.get(error.status_code, (Code.MALFORMED, _NOT_JSON)))
        response.headers.update(error.headers or {})
        return response


def _in_words(error: Mapping[str, Any]) -> str:
    if error["type"] == "json_invalid":
        return _NOT_JSON
    where, *path = error["loc"]
    if not path and error["type"] != "string_unicode":
        return tr("The body should be a JSON object, sent as application/json.")
    name = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).removeprefix(".")
    field = (
        tr("The field {name}", name=quote(name)) if where == "body" else tr("The parameter {name}", name=quote(name))
    )
    field, facts = field if path else tr("The body"), error.get("ctx", {})
    match error["type"]:
        case kind if kind in _WANTED:
            return tr("{field} should be {wanted}.", field=field, wanted=_WANTED[kind])
        case "value_error":
            return tr("{field} should be {wanted}.", field=field, wanted=message_of(facts["error"]))
        case "missing":
            return tr("{field} is missing.", field=field)
        case "extra_forbidden":
            return tr("{field} is not known here.", field=field)
        case "greater_than_equal":
            return tr("{field} should be at least {least}.", field=field, least=facts["ge"])
        case "less_than_equal":
            return tr("{field} should be at most {most}.", field=field, most=facts["le"])
        case "string_too_long":
            return tr("{field} should have at most {most} characters.", field=field, most=facts["max_length"])
        case "too_long":
            return tr("{field} should have at most {most} entries.", field=field, most=facts["max_length"])
        case "string_too_short":
            return tr("{field} should not be empty.", field=field)
    return tr("{field} is not valid.", field=field)
