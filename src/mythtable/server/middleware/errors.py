"""Every error is answered as `{"detail": "a sentence"}`."""

import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from mythtable.core.errors import BadDeck, BadWeights, Error
from mythtable.core.words import quote
from mythtable.server.json_text import encode
from mythtable.server.refusals import NO_WEIGHTS, Malformed, Refusal, Unavailable, Unknown
from mythtable.server.routes.context import as_json

log = logging.getLogger(__name__)

_NOT_JSON = "The body cannot be read as JSON."
_AN_OBJECT = "should be a JSON object"
_COMPLAINTS = {
    "missing": "is missing",
    "extra_forbidden": "is not known here",
    "string_unicode": "holds something that is not text",
    "model_type": _AN_OBJECT,
    "model_attributes_type": _AN_OBJECT,
    "dict_type": _AN_OBJECT,
    "list_type": "should be a list",
    "string_type": "should be text",
    "bool_type": "should be true or false",
    "int_type": "should be a whole number",
    "int_parsing": "should be a whole number",
    "int_parsing_size": "is too large",
    "float_type": "should be a number",
    "finite_number": "should be a number",
    "greater_than_equal": "should be at least {ge}",
    "less_than_equal": "should be at most {le}",
    "string_too_long": "should have at most {max_length} characters",
    "string_too_short": "should not be empty",
    "too_long": "should have at most {max_length} entries",
    "value_error": "{error}",
}


def refuse(status: int, sentence: str) -> Response:
    response = as_json(encode({"detail": sentence}), status)
    if status == Unknown.status:
        response.headers["www-authenticate"] = "Bearer"
    return response


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return refuse(refusal.status, str(refusal))

    @app.exception_handler(BadWeights)
    async def unfit(request: Request, cause: BadWeights) -> Response:
        log.error("%s", cause)
        return refuse(Unavailable.status, NO_WEIGHTS)

    @app.exception_handler(Error)
    async def against_the_rules(request: Request, error: Error) -> Response:
        return refuse(Malformed.status, str(error))

    @app.exception_handler(BadDeck)
    async def unplayable(request: Request, refusal: BadDeck) -> Response:
        mistakes = [mistake.to_dict() for mistake in refusal.mistakes]
        return as_json(encode({"detail": str(refusal), "mistakes": mistakes}), Malformed.status)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return refuse(Malformed.status, _in_words(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 400:  # how FastAPI reports a body that its JSON reader gave up on
            return refuse(Malformed.status, _NOT_JSON)
        sentences = {404: "There is nothing at this address.", 405: f"This address does not take {request.method}."}
        response = refuse(error.status_code, sentences.get(error.status_code, f"{error.detail}."))
        response.headers.update(error.headers or {})
        return response


def _in_words(error: Mapping[str, Any]) -> str:
    if error["type"] == "json_invalid":
        return _NOT_JSON
    where, *path = error["loc"]
    if not path and error["type"] != "string_unicode":
        return "The body should be a JSON object, sent as application/json."
    name = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).removeprefix(".")
    subject = f"The {'field' if where == 'body' else 'parameter'} {quote(name)}" if path else "The body"
    return f"{subject} {_COMPLAINTS.get(error['type'], 'is not valid').format(**error.get('ctx', {}))}."
