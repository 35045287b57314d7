"""The Oracle of Delphi, as the registry sees it."""

from mythtable.core.abilities.encoding import Encoding, HasEncoding
from mythtable.core.abilities.judge import HasCoach, Judge
from mythtable.core.abilities.lesson import HasLesson, Lesson
from mythtable.core.abilities.reference import Chapter, HasReference
from mythtable.core.events import Event
from mythtable.core.game_type import GameType, Knowledge
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.messages import joined, tr
from mythtable.core.state import Note
from mythtable.delphi.bots import search
from mythtable.delphi.knowledge import DelphiKnowledge
from mythtable.delphi.rules import flow, position, setup
from mythtable.delphi.rules.components import SHIPS
from mythtable.delphi.rules.orders import ORDERS
from mythtable.delphi.rules.setup import DelphiSetup
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.rules.turn import tie_break
from mythtable.delphi.text import narration
from mythtable.delphi.text.explanations import GROUPS
from mythtable.delphi.text.glossary import GUIDE, NOTATION
from mythtable.delphi.text.names import card_count, favor_amount


class DelphiGameType(GameType[DelphiState], HasCoach, HasEncoding, HasLesson, HasReference):
    name = "delphi"
    title = setup.TITLE
    summary = tr("A race across the Aegean with three coloured dice, for 2 to 4 players.")
    guide = GUIDE
    notation = NOTATION
    player_counts = setup.PLAYER_COUNTS
    options = setup.OPTIONS
    short_game = (tr("8 tasks, not 12"), {"tasks": 8})
    groups = GROUPS
    currency = tr("favor")
    orders = ORDERS
    usual_order = "recover"
    asks_in_vain = True
    strategies = search.STRATEGIES
    reveals = frozenset({"look", "explore"})

    def deal(self, options: Data, luck: Luck) -> DelphiState:
        return flow.deal(options, luck)

    def knowledge(self, state: DelphiState, seat: int | None) -> DelphiKnowledge:
        return DelphiKnowledge(state, seat)

    def write_state(self, state: DelphiState) -> Data:
        return position.write_state(state)

    def read_setup(self, field: Field) -> DelphiSetup:
        return setup.read_setup(field)

    def read_state(self, setup: DelphiSetup, field: Field) -> DelphiState:
        return position.read_state(setup, field)

    def narrate(self, setup: DelphiSetup, note: Note) -> Event:
        return narration.narrate(setup.seat_names, setup.board.zeus, note)

    def result(self, state: DelphiState) -> str:
        names = state.setup.seat_names
        sentences = [narration.verdict([names[seat] for seat in state.winners])]
        home = [seat for seat in range(len(names)) if state.is_home(seat)]
        for seat in home if len(home) > 1 else ():
            player = state.players[seat]
            held = {"cards": card_count(len(player.cards)), "favor": favor_amount(player.favor)}
            sentences.append(tr("{who} is at Zeus with {cards} and {favor}.", who=names[seat], **held))
        return joined(sentences)

    def score(self, state: DelphiState, seat: int) -> tuple[int, ...]:
        """The rules rank only those who are back at Zeus."""
        return tie_break(state.players[seat]) if state.is_home(seat) else ()

    def hit_round_limit(self, state: DelphiState) -> bool:
        return state.over and not state.winners

    def traits(self, state: DelphiState, seat: int) -> dict[str, str]:
        return {"ships": SHIPS[state.players[seat].ship]}

    # Most games never need these, so they import their modules late.

    def lesson(self) -> Lesson:
        from mythtable.delphi.text.lesson import lesson

        return lesson(self)

    def reference(self, setup: DelphiSetup) -> list[Chapter]:
        from mythtable.delphi.text.reference import reference

        return reference(setup)

    def judge(self) -> Judge:
        from mythtable.delphi.bots.master.judge import JUDGE

        return JUDGE

    def encoding(self, options: Data) -> Encoding:
        from mythtable.delphi.encoding import DelphiEncoding

        return DelphiEncoding(options)

    def draw(self, shown: DelphiState | Knowledge) -> str:
        from mythtable.delphi.display.notebook import draw

        if isinstance(shown, DelphiKnowledge):
            return draw(shown.table, shown.seat, self.result)
        assert isinstance(shown, DelphiState)
        return draw(shown, None, self.result)
