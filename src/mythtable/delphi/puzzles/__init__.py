"""Delphi's part in mining and solving puzzles."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Final

from mythtable.core.abilities.puzzles import Puzzles, TurnSearch
from mythtable.core.game import View
from mythtable.core.luck import Luck
from mythtable.delphi.puzzles.aims import aims_of
from mythtable.delphi.puzzles.themes import THEMES, themes_of
from mythtable.delphi.rules.moves import DelphiMove
from mythtable.delphi.rules.state import DelphiState

_FIRST_ROUND: Final = 4  # earlier, one turn seldom matters enough


class DelphiPuzzles(Puzzles[DelphiState]):
    file = Path(__file__).with_name("puzzles.json")
    player_counts = (2, 2, 2, 2, 2, 2, 2, 3)
    themes = THEMES
    theme_share = 0.25

    def search(self, view: View, luck: Luck, effort: float) -> TurnSearch:
        from mythtable.delphi.puzzles.search import DelphiSearch

        return DelphiSearch(view, effort)

    def may_start(self, s: DelphiState) -> bool:
        if s.round < _FIRST_ROUND:
            return False
        if s.queue:
            return s.queue[-1][0] in ("companion", "equip")
        return len(s.players[s.turn].dice) >= 2

    def turn(self, s: DelphiState) -> Hashable:
        return s.round, s.turn, any(step[0] == "omen" for step in s.queue)

    def aims(self, s: DelphiState, move: DelphiMove) -> tuple[str, ...]:
        return aims_of(s, move)

    def themes_of(self, s: DelphiState, moves: Sequence[DelphiMove], aims: frozenset[str]) -> list[str]:
        return themes_of(s, moves, aims)

    def gist(self, s: DelphiState, aims: frozenset[str]) -> str:
        """Every game has another map, so only the same deeds with the same dice would feel alike."""
        return f"{sorted(aims)} {s.players[s.turn].dice}"
