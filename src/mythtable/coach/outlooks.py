"""Two moves side by side, in the game's own terms."""

from typing import Final

from mythtable.core.abilities.judge import HasCoach, Verdict
from mythtable.core.abilities.outlook import Outlook
from mythtable.core.game import View
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.messages import joined, tr

_MOST_FOR: Final = 3  # claims that speak for the better move
_MOST_AGAINST: Final = 2


class Outlooks:
    """Those of one view's moves. Each is worked out once, and all on the same luck."""

    def __init__(self, view: View, luck: Luck, effort: float = 1.0) -> None:
        self._view, self._luck, self._effort = view, luck, effort
        self._known: dict[Verdict, Outlook] = {}

    def of(self, verdict: Verdict) -> Outlook:
        if verdict not in self._known:
            judge = HasCoach.of(self._view._rules).judge()
            self._known[verdict] = judge.outlook(self._view, verdict, self._luck.copy(), self._effort)
        return self._known[verdict]

    def comparison(self, own: Verdict, other: Verdict, advice: Data, others_advice: Data) -> Data:
        """As `answers.Comparison`."""
        ahead = (own.chance, -own.turns) >= (other.chance, -other.turns)
        found = self.of(own).claims(self.of(other))
        telling = [claim for claim in found if claim.gain == ahead][:_MOST_FOR]
        contrary = [claim for claim in found if claim.gain != ahead][:_MOST_AGAINST]
        name = others_advice["deed"]
        if name == advice["deed"] and others_advice["way"]:
            name = joined([name, others_advice["way"]], ", ")
        if telling:
            heading = tr("Compared with “{move}”:", move=name)
        elif contrary:
            heading = tr("Compared with “{move}”, though these figures do not show why one is better:", move=name)
        else:
            heading = tr("No figure sets it clearly apart from “{move}”.", move=name)
        return {
            "against": {"move": others_advice["move"], "deed": others_advice["deed"]},
            "heading": heading,
            "claims": [dict(vars(claim)) for claim in telling + contrary],
        }

    def margin(self, best: Verdict, made: Verdict) -> Data:
        """As `answers.Margin`, without the better move."""
        cost = self._lost(best, made)
        return {"cost": cost, "text": self.of(best).amount(cost)}

    def slips(self, best: Verdict, made: Verdict) -> float:
        """The margin that was lost, as a multiple of the least that is an error."""
        return self._lost(best, made) / self.of(best).slip

    def _lost(self, best: Verdict, made: Verdict) -> float:
        return 0.0 if best.move == made.move else round(max(0.0, self.of(best).margin_over(self.of(made))), 2)
