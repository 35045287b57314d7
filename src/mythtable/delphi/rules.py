"""The Oracle of Delphi, as the registry sees it."""

from mythtable.core.encoding import Encoding
from mythtable.core.judge import Judge
from mythtable.core.lesson import Lesson
from mythtable.core.luck import Luck
from mythtable.core.reading import Data, Field
from mythtable.core.reference import Chapter
from mythtable.core.rules import Knowledge, Rules
from mythtable.core.words import plural
from mythtable.delphi import opening, position, setup
from mythtable.delphi.bots import STRATEGIES
from mythtable.delphi.components import SHIPS
from mythtable.delphi.explanations import GROUPS
from mythtable.delphi.glossary import GUIDE, NOTATION
from mythtable.delphi.narration import verdict
from mythtable.delphi.orders import ORDERS
from mythtable.delphi.setup import DelphiSetup
from mythtable.delphi.state import DelphiState
from mythtable.delphi.view import DelphiKnowledge


class DelphiRules(Rules[DelphiState]):
    name = "delphi"
    title = setup.TITLE
    summary = "A race across the Aegean with three coloured dice, for 2 to 4 players."
    guide = GUIDE
    notation = NOTATION
    player_counts = setup.PLAYER_COUNTS
    options = setup.OPTIONS
    short_game = ("8 tasks, not 12", {"tasks": 8})
    groups = GROUPS
    currency = "favor"
    orders = ORDERS
    strategies = STRATEGIES
    reveals = frozenset({"look", "explore"})

    def deal(self, options: Data, luck: Luck) -> DelphiState:
        s = DelphiState(setup.deal_setup(options, luck))
        opening.stock_islands(s, luck)
        s.schedule(opening.opening_steps(s.setup))
        return s

    def setup_of(self, state: DelphiState) -> DelphiSetup:
        return state.setup

    def knowledge(self, state: DelphiState, seat: int | None) -> DelphiKnowledge:
        return DelphiKnowledge(state, seat)

    def write_state(self, state: DelphiState) -> Data:
        return position.write_state(state)

    def read_setup(self, field: Field) -> DelphiSetup:
        return setup.read_setup(field)

    def read_state(self, setup: DelphiSetup, field: Field) -> DelphiState:
        return position.read_state(setup, field)

    def result(self, state: DelphiState) -> str:
        names = state.setup.seat_names
        sentence = verdict([names[seat] for seat in state.winners])
        home = [seat for seat in range(len(names)) if state.is_home(seat)]
        if len(home) < 2:
            return sentence
        holdings = (
            f"{names[seat]} has {plural(len(state.players[seat].cards), 'Oracle card')} "
            f"and {state.players[seat].favor} favor"
            for seat in home
        )
        return f"{sentence} At Zeus, {'; '.join(holdings)}."

    def hit_round_limit(self, state: DelphiState) -> bool:
        return state.over and not state.winners

    def traits(self, state: DelphiState, seat: int) -> dict[str, str]:
        return {"ships": SHIPS[state.players[seat].ship]}

    # Most games never need these, so they import their modules late.

    def lesson(self) -> Lesson:
        from mythtable.delphi.lesson import lesson

        return lesson(self)

    def reference(self, setup: DelphiSetup) -> list[Chapter]:
        from mythtable.delphi.reference import reference

        return reference(setup)

    def judge(self) -> Judge:
        from mythtable.delphi.bots.master.judge import JUDGE

        return JUDGE

    def encoding(self, options: Data) -> Encoding:
        from mythtable.delphi.encoding import DelphiEncoding

        return DelphiEncoding(self, options)

    def draw(self, shown: DelphiState | Knowledge) -> str:
        from mythtable.delphi.drawing import draw

        return draw(shown, self.result)
