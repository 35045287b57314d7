"""What a solution is about."""

from collections.abc import Sequence
from typing import Final

from mythtable.core.abilities.puzzles import Theme
from mythtable.core.messages import tr
from mythtable.delphi.rules.actions.prices import price
from mythtable.delphi.rules.components import CARD, EXTRA, GODS
from mythtable.delphi.rules.moves import DelphiMove
from mythtable.delphi.rules.state import DelphiState

THEMES: Final = {
    "zeus": Theme(tr("Home to Zeus"), tr("Finish your tasks and reach Zeus in this turn.")),
    "rising-god": Theme(tr("A god in time"), tr("Bring a god to the top row, and use that god in the same turn.")),
    "two-tasks": Theme(tr("Two tasks at once"), tr("Work on two tasks or more in one turn.")),
    "rewards": Theme(tr("The right reward"), tr("Choose the companion or equipment that helps most.")),
    "injuries": Theme(tr("Injuries"), tr("Heal before your injuries cost you a turn.")),
    "gods": Theme(tr("A god's power"), tr("This is the moment to use a god.")),
    "monsters": Theme(tr("Monsters"), tr("Reach a monster with the means to defeat it.")),
    "islands": Theme(tr("Islands and shrines"), tr("Explore the right island, or build a shrine.")),
    "statues": Theme(tr("Statues"), tr("Load or raise the right statue.")),
    "offerings": Theme(tr("Offerings"), tr("Load or make the right offering.")),
    "favor": Theme(tr("Spending favor"), tr("It is worth paying 3 favor or more.")),
    "oracle-cards": Theme(tr("Oracle cards"), tr("An Oracle card gives you the action that you lack.")),
}

_BY_AIM: Final[dict[str, str]] = {
    "zeus": "zeus",
    "recruit": "rewards",
    "take": "rewards",
    "heal": "injuries",
    "fight": "monsters",
    "island": "islands",
    "load-statue": "statues",
    "raise": "statues",
    "load-offering": "offerings",
    "offer": "offerings",
    **dict.fromkeys(map(str, GODS), "gods"),
}
_TASK_AIMS: Final = frozenset({"fight", "island", "load-statue", "raise", "load-offering", "offer"})


def themes_of(s: DelphiState, moves: Sequence[DelphiMove], aims: frozenset[str]) -> list[str]:
    deeds = {aim.split()[0] for aim in aims}
    found = {_BY_AIM[deed] for deed in deeds}
    ready = s.players[s.turn].top_gods()
    if any(god in deeds and not ready >> number & 1 for number, god in enumerate(GODS)):
        found.add("rising-god")
    if max(len(deeds & _TASK_AIMS), sum(" " in aim and aim.split()[0] in _TASK_AIMS for aim in aims)) > 1:
        found.add("two-tasks")
    if any(CARD <= move.source < EXTRA for move in moves):
        found.add("oracle-cards")
    s, paid = s.copy(), 0
    for move in moves:
        paid += price(s, move)
        s.apply(move)
    if paid >= 3:
        found.add("favor")
    return [theme for theme in THEMES if theme in found]
