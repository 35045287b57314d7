"""The questions that a waiting player can answer ahead of time."""

from mythtable.core.messages import series, tr
from mythtable.core.move import ComingQuestion
from mythtable.delphi.rules.components import TOP_ROW, TRIPLES
from mythtable.delphi.rules.gains import STEPS
from mythtable.delphi.rules.moves import PASS
from mythtable.delphi.rules.orders import FREE_STEP, recovery_key
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.rules.turn import must_recover, recover_options
from mythtable.delphi.text.names import COLOUR_NAMES, GOD_NAMES


def coming_questions(s: DelphiState, seat: int) -> list[ComingQuestion]:
    player, found = s.players[seat], []
    gods = {STEPS[god].text: GOD_NAMES[god] for god, row in enumerate(player.gods) if 0 < row < TOP_ROW}
    if gods:
        text = tr("On a rival's roll, step the first of these that fits")
        found.append(ComingQuestion(FREE_STEP, text, gods | {PASS.text: tr("Pass")}, ranked=True))
    if must_recover(s, player):
        choices = {
            move.text: series(COLOUR_NAMES[colour] for colour in TRIPLES[move.item])
            for move in recover_options(s, seat, 0)
        }
        found.append(ComingQuestion(recovery_key(s, seat), tr("When you recover, discard these injuries"), choices))
    return found
