"""The tokens and invitations with which people come to a table."""

from pydantic import Field

from mythtable.server.routes.answers.common import Answer, Id


class Hosted(Id):
    host: str = Field(description="The host's token. It sees what a spectator sees.")


class Handed(Answer):
    """A token for a `human` seat, an invitation for a `friend`, and neither for a bot."""

    token: str = Field("", description="The seat's token.")
    invitation: str = Field("", description="What a friend trades for the seat's token, by joining.")


class Made(Hosted):
    """A new table."""

    seats: list[Handed] = Field(description="What each seat comes with.")


class Joined(Answer):
    seat: int = Field(description="Your seat, counted from 0.")
    token: str = Field(description="Your seat's token.")
    code: str = Field("", description="If there is a code, the token works only once another friend has approved it.")


class Invited(Answer):
    seat: int | None = Field(description="The seat, or null if the invitation has been used or withdrawn.")
    needs_approval: bool = Field(description="Whether another friend must approve whoever joins with it.")
