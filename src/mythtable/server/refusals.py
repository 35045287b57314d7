"""The ways in which a request is turned down. Each carries a sentence for a person, and nothing has changed."""

# Said in place of a `BadWeights`, whose own words tell a path.
NO_WEIGHTS = (
    "The weights of master and the coach are missing or damaged on this server, and its log says how to mend that. "
    "The other levels still play."
)


class Refusal(Exception):
    status: int


class Unknown(Refusal):
    """The token is not of this table, or one is needed."""

    status = 401


class Forbidden(Refusal):
    status = 403


class Missing(Refusal):
    status = 404


class TooSlow(Refusal):
    status = 408


class Conflict(Refusal):
    """The table has moved on, or is not at the stage for this."""

    status = 409


class Overtaken(Conflict):
    """Another process has changed the table since it was read."""


class TooLarge(Refusal):
    status = 413


class Malformed(Refusal):
    status = 422


class Busy(Refusal):
    """Too much long work is waiting, or the client has had its allowance."""

    status = 429

    def __init__(self, sentence: str, seconds: int | None = None) -> None:
        super().__init__(sentence)
        self.seconds = seconds  # until it may succeed, if that is known


class Unavailable(Refusal):
    """The fault is the server's, such as its database's, and the same request may succeed later."""

    status = 503
