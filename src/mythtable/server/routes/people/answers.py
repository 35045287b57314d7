"""What the profile's routes answer."""

from datetime import datetime
from typing import Any

from pydantic import Field

from mythtable.server.routes.answers import Answer, Scene, Summary, Version


class Device(Answer):
    id: str
    label: str = Field(description="Its browser and system, as far as they are known.")
    created: datetime
    seen: datetime = Field(description="When it was last here, to within an hour.")


class Profile(Answer):
    name: str | None
    settings: dict[str, Any]
    has_recovery_code: bool
    device: str = Field(description="The id of the device that asks.")
    devices: list[Device]


class Secret(Answer):
    secret: str = Field(description="It is sent only this once.")


class Offer(Answer):
    """The profile that a link or a recovery code opens."""

    name: str | None
    yours: bool = Field(description="Whether this browser is already one of its devices.")


class EmailOffer(Offer):
    """The profile that a mailed link opens if the address is `confirmed`, or else for which it confirms that."""

    address: str
    confirmed: bool


class Email(Answer):
    address: str
    confirmed: bool
    notices: bool


class Notices(Answer):
    can_mail: bool
    endpoint: str | None = Field(description="Where this device's pushes go.")
    language: str | None = Field(description="That of this device's pushes.")
    devices: int = Field(description="How many of the profile's devices take pushes.")
    email: Email | None


class PushKey(Answer):
    key: str


class Looking(Answer):
    held: bool = Field(description="Whether a notice waits, so that the page must go on saying that it is in view.")


class YourGame(Summary):
    """A table, with what the profile `holds` there."""

    your_turn: bool
    can_delete: bool


class NextLevel(Answer):
    level: str
    reason: str = Field(description="Why, in a sentence.")
    table: str = Field(description="The latest table that counts.")
    played: str = Field(description="The level of that table's bots.")


class RecapScene(Scene):
    events: int = Field(description="How many events of your log had happened.")


class Recap(Answer):
    version: Version
    scenes: list[RecapScene]
