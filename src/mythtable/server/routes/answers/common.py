"""What answers on every subject are made of."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from mythtable.server.model.jobs import Status

INTERNAL = "What the page draws. It is internal and may change."
Version = Annotated[int, Field(description="It starts at 0, and rises by one with each move and undo.")]
Revision = Annotated[int, Field(description="It rises with every stored change, but not with chat or `present`.")]
Round = Annotated[int, Field(description="The round, or 0 while the table waits.")]
ToMove = Annotated[int | None, Field(description="The seat that decides, or null if none does.")]


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Id(Answer):
    id: str = Field(description="The id that names it in addresses.")


class Job(Answer):
    """Long work. Ask again until it is `done` or `failed`."""

    status: Status = Field(description="How far the job has come. Starting a failed job tries it anew.")
    ahead: int = Field(description="How many jobs must end before it starts.")
    done: float = Field(description="The share that is done, from 0 to 1.")
    note: str = Field(description="For a person: what is being done, or why it failed.")
