"""The card game's `Judge`."""

from functools import cache, cached_property, partial
from pathlib import Path
from typing import cast

from mythtable.core.abilities.judge import Judge, Schooling, Verdict
from mythtable.core.abilities.outlook import Outlook
from mythtable.core.game import View
from mythtable.core.learning.calibration import at_the_end, stated, stated_for_one
from mythtable.core.learning.network import Network, one_thread, read_weights
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.gods.bots.master.decision import Decision
from mythtable.gods.bots.master.features import LAYOUT, Observer
from mythtable.gods.bots.master.inference import read_evidence
from mythtable.gods.bots.master.lines import LinePlayer
from mythtable.gods.bots.master.odds import Valuer, chance
from mythtable.gods.bots.master.value import valuer
from mythtable.gods.bots.outlook import outlook
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.rules.moves import GodsMove

WEIGHTS = Path(__file__).with_name("master.weights")

# In sixteenths, for the chances that it states. A move's is lower, since the best of many lines is often overrated.
_POWER = 18
_POWER_FOR_A_MOVE = 15
_MIXED = 0.016  # log-odds below the best move, which at even chances is 0.4 points
_LOTS = 16  # that the best move gets


class GodsJudge(Judge):
    def __init__(self, weights: Path = WEIGHTS) -> None:
        self.weights_file = weights

    @cached_property
    def _value(self) -> Valuer:
        return valuer(Network(read_weights(self.weights_file, LAYOUT, "gods")["value"]))

    def weigh(self, view: View, luck: Luck, effort: float = 1.0, also: Move | None = None) -> list[Verdict]:
        table = cast("GodsKnowledge", view._knowledge).table
        asked = next((cast("GodsMove", move) for move in view.moves if move == also), None)
        with one_thread():
            found = Decision(table, view.history, self._value, luck, effort).weigh(asked)
        stated_for = partial(stated_for_one, players=table.setup.players, sixteenths=_POWER_FOR_A_MOVE)
        return [Verdict(line.moves[0], stated_for(own), line.moves[1 : line.sure]) for own, line in found]

    def choose(self, view: View, luck: Luck, effort: float = 1.0) -> Move:
        """To pray or to place tells rivals of a hand, so of such moves it mixes those that come close."""
        verdicts = self.weigh(view, luck, effort)
        if not any(cast("GodsMove", move).kind == "pray" for move in view.moves):
            return verdicts[0].move
        best = verdicts[0].chance
        margin = _MIXED * best * (1 - best) + 1e-9
        lots = [one.move for one in verdicts for _ in range(round(_LOTS * (1 - (best - one.chance) / margin)))]
        return luck.pick(lots)

    def outlook(self, view: View, verdict: Verdict, luck: Luck, effort: float = 1.0) -> Outlook:
        return outlook(view, verdict, luck, effort)

    def chances(self, view: View, luck: Luck) -> tuple[float, ...]:
        knowledge = cast("GodsKnowledge", view._knowledge)
        evidence = read_evidence(view.history, [len(hand.cards) for hand in knowledge.table.hands])
        observer = Observer(knowledge.table, view.seat, evidence)
        line = LinePlayer(observer).at_rest(knowledge.imagine(luck))
        s = line.state
        if s.over:
            return at_the_end(s, s.setup.players)
        with one_thread():
            return stated([chance(odds) for odds in self._value(observer.rows(s, line.unseen))], _POWER)

    def train(self, schooling: Schooling) -> bytes:
        from mythtable.gods.bots.master.training.loop import GodsTrainer
        from mythtable.workers.training import train

        return train(GodsTrainer(schooling.seed, schooling.scale), schooling)


@cache
def judge() -> GodsJudge:
    return GodsJudge()
