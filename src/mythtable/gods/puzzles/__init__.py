"""The card game's part in mining and solving puzzles."""

from collections.abc import Hashable, Sequence
from pathlib import Path

from mythtable.core.abilities.puzzles import Puzzles, Reached, TurnSearch
from mythtable.core.game import View
from mythtable.core.luck import Luck
from mythtable.gods.puzzles.aims import CONCEDE, aims_of, trails
from mythtable.gods.puzzles.themes import THEMES, themes_of
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.state import BATTLE, INITIAL, GodsState


class GodsPuzzles(Puzzles[GodsState]):
    file = Path(__file__).with_name("puzzles.json")
    player_counts = (3, 3, 4, 3, 4, 5)
    themes = THEMES
    theme_share = 0.175

    def search(self, view: View, luck: Luck, effort: float) -> TurnSearch:
        from mythtable.gods.puzzles.search import GodsSearch

        return GodsSearch(view, luck, effort)

    def may_start(self, s: GodsState) -> bool:
        return s.phase in (INITIAL, BATTLE) and not s.queue and len(s.moves()) > 2

    def turn(self, s: GodsState) -> Hashable:
        return s.round, s.phase, s.turn

    def aims(self, s: GodsState, move: GodsMove) -> tuple[str, ...]:
        return aims_of(s, move)

    def is_safe(self, s: GodsState, seat: int) -> bool:
        return s.over or s.turn != seat or not (s.queue or trails(s))

    def is_as_good(self, tried: Reached[GodsState], solution: Reached[GodsState], seat: int) -> bool:
        if CONCEDE in tried.aims:  # to lose a fight is not the same as to decline it
            return CONCEDE in solution.aims and _means(tried.state, seat) >= _means(solution.state, seat)
        return super().is_as_good(tried, solution, seat)

    def themes_of(self, s: GodsState, moves: Sequence[GodsMove], aims: frozenset[str]) -> list[str]:
        return themes_of(s, moves, aims)

    def gist(self, s: GodsState, aims: frozenset[str]) -> str:
        """The cards that it turns on, whoever they are aimed at; or if it plays none, the cards that are held back."""
        cards = {aim.partition(" on ")[0] for aim in aims if " " in aim}
        return str(sorted(cards or {s.setup.cards[card].name for card in s.hands[s.turn].cards}))


def _means(s: GodsState, seat: int) -> int:
    """In cards, with a Follower as two."""
    return len(s.hands[seat].cards) + 2 * s.reserves[seat]
