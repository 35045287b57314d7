"""Setting up a position of Delphi by hand."""

from mythtable.core.abilities.editor import Completion, Editor, Form
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.delphi.editor import completing, form, sketching
from mythtable.delphi.rules.state import DelphiState


class DelphiEditor(Editor):
    def fresh(self) -> Data:
        return sketching.fresh()

    def can_sketch(self, state: DelphiState) -> bool:
        return sketching.stage_of(state) is not None

    def sketch(self, state: DelphiState, seat: int | None) -> Data:
        return sketching.sketch(state, seat)

    def complete(self, sketch: Field, luck: Luck) -> Completion:
        return completing.complete(sketch, luck)

    def form(self, sketch: Field, completion: Completion) -> Form:
        return form.form(sketch)
