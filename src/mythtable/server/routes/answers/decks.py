"""The decks that the server keeps."""

from datetime import datetime
from typing import Any

from pydantic import Field

from mythtable.server.routes.answers.common import Id


class Kept(Id):
    """A deck that the server keeps."""

    version: int = Field(description="It rises each time that the deck is replaced.")
    updated: datetime = Field(description="When the deck last changed.")
    deck: dict[str, Any] = Field(description="The whole deck.")


class NewlyKept(Kept):
    token: str = Field(description="The maker's token, which changes or deletes the deck. It is sent only this once.")
