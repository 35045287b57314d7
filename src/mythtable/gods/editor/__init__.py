"""Setting up a position of the card game by hand."""

from mythtable.core.abilities.editor import Completion, Editor, Form
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.gods.editor import completing, form, sketching
from mythtable.gods.rules.state import GodsState


class GodsEditor(Editor):
    def fresh(self) -> Data:
        return sketching.fresh()

    def can_sketch(self, state: GodsState) -> bool:
        return not state.queue

    def sketch(self, state: GodsState, seat: int | None) -> Data:
        return sketching.sketch(state, seat)

    def left_out(self, state: GodsState) -> str:
        return sketching.left_out(state)

    def complete(self, sketch: Field, luck: Luck) -> Completion:
        return completing.complete(sketch, luck)

    def form(self, sketch: Field, completion: Completion) -> Form:
        return form.form(sketch, completion.state if isinstance(completion.state, GodsState) else None)
