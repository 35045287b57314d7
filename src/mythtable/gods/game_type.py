"""Battle of the Gods, as the registry sees it."""

from collections.abc import Sequence

from mythtable.core.abilities.encoding import Encoding, HasEncoding
from mythtable.core.abilities.judge import HasCoach, Judge
from mythtable.core.abilities.lesson import HasLesson, Lesson
from mythtable.core.abilities.reference import Chapter, HasReference
from mythtable.core.events import Event
from mythtable.core.game_type import GameType, Knowledge
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.messages import tr
from mythtable.core.move import Move
from mythtable.core.state import Note
from mythtable.gods.bots import STRATEGIES
from mythtable.gods.display import page_aids
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.rules import flow, position, setup
from mythtable.gods.rules.orders.standing import ORDERS
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.rules.state import GodsState
from mythtable.gods.text import narration
from mythtable.gods.text.glossary import GUIDE, NOTATION


class GodsGameType(GameType[GodsState], HasCoach, HasEncoding, HasLesson, HasReference):
    name = "gods"
    title = setup.TITLE
    summary = tr("A card game of bluff and outbidding for an island's faith, for 3 to 5 players.")
    guide = GUIDE
    notation = NOTATION
    player_counts = setup.PLAYER_COUNTS
    options = setup.OPTIONS
    seat_options = ("decks",)
    short_game = (tr("6 Followers win"), {"goal": 6})
    groups = (tr("Battle"), tr("Prayer"), tr("Accessories"), tr("Spells"), tr("Active abilities"), tr("End"))
    strategies = STRATEGIES
    orders = ORDERS
    usual_order = "won"
    reveals = frozenset({"reveal", "see-hand", "see-entity", "discard-all"})

    def deal(self, options: Data, luck: Luck) -> GodsState:
        return flow.opening_state(setup.deal_setup(options, luck))

    def knowledge(self, state: GodsState, seat: int | None) -> GodsKnowledge:
        return GodsKnowledge(state, seat)

    def write_state(self, state: GodsState) -> Data:
        return position.write_state(state)

    def read_setup(self, field: Field) -> GodsSetup:
        return setup.read_setup(field)

    def read_state(self, setup: GodsSetup, field: Field) -> GodsState:
        return position.read_state(setup, field)

    def narrate(self, setup: GodsSetup, note: Note) -> Event:
        return narration.narrate(setup, note)

    def snapshots(self, before: GodsState, moves: Sequence[Move]) -> list[GodsState]:
        return page_aids.snapshots(before, moves)

    def result(self, state: GodsState) -> str:
        return narration.verdict(state.setup, state.winners, state.reserves[state.winners[0]])

    def score(self, state: GodsState, seat: int) -> tuple[int, ...]:
        return (state.reserves[seat],)

    def hit_round_limit(self, state: GodsState) -> bool:
        return state.over and max(state.reserves) < state.setup.goal

    def traits(self, state: GodsState, seat: int) -> dict[str, str]:
        return {"decks": state.setup.decks[seat].name}

    # Most games never need these, so they import their modules late.

    def lesson(self) -> Lesson:
        from mythtable.gods.text.lesson import lesson

        return lesson(self)

    def reference(self, setup: GodsSetup) -> list[Chapter]:
        from mythtable.gods.text.reference import reference

        return reference(setup)

    def judge(self) -> Judge:
        from mythtable.gods.bots.master.judge import judge

        return judge()

    def encoding(self, options: Data) -> Encoding:
        from mythtable.gods.encoding import GodsEncoding

        return GodsEncoding(self, options)

    def draw(self, shown: GodsState | Knowledge) -> str:
        from mythtable.gods.display.notebook import draw

        if isinstance(shown, GodsKnowledge):
            return draw(shown.table, shown.seat, self.result)
        assert isinstance(shown, GodsState)
        return draw(shown, None, self.result)
