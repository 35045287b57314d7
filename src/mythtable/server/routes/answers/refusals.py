"""Why a request was turned down."""

from pydantic import Field

from mythtable.server.refusals import Code
from mythtable.server.routes.answers.common import Answer


class Mistake(Answer):
    """One thing that is wrong with a deck."""

    message: str = Field(description="The whole complaint, with its advice.")
    row: int | None = Field(description="The row as the spreadsheet numbers it, or null for the deck as a whole.")
    column: str = Field(description="The column's name, or empty for the deck as a whole.")
    cell: str = Field(description="The cell's text, with its spacing tidied.")
    word: str = Field(description="What is at fault.")
    span: tuple[int, int] | None = Field(description="The word's start and end in `cell`, in code points.")
    suggestion: str = Field(description="What could replace the word, if anything is likely.")
    fitting: list[str] = Field(description="All the words that could replace it.")
    brief: str = Field(description="`message` without its list of the words that fit.")
    fixes: list[str] = Field(description="For wording with two meanings, what could replace the word to give each.")


class Refused(Answer):
    """Why a request was turned down. Nothing has changed, unless `detail` says that it may have."""

    code: Code = Field(description="The kind of refusal, for a program. A code keeps its meaning in every release.")
    detail: str = Field(description="A sentence for a person. Its wording may change.")
    mistakes: list[Mistake] = Field([], description="With `bad_deck`, all that is wrong with the deck.")
