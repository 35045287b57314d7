"""Battle of the Gods, as the registry sees it."""

from collections.abc import Hashable, Sequence
from typing import cast

from mythtable.core.abilities.chance import HasChanceWords, Occasion
from mythtable.core.abilities.editor import Editor, HasEditor
from mythtable.core.abilities.encoding import Encoding, HasEncoding
from mythtable.core.abilities.judge import HasCoach, Judge
from mythtable.core.abilities.ladder import Attention, HasLadder
from mythtable.core.abilities.lesson import HasLesson, Lesson
from mythtable.core.abilities.perspectives import HasPerspectives, Secret
from mythtable.core.abilities.puzzles import HasPuzzles, Puzzles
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
from mythtable.gods.rules.hidden_cards.laying_open import laid_open
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.orders.standing import ORDERS
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.rules.state import GodsState
from mythtable.gods.text import chance, narration
from mythtable.gods.text.glossary import GUIDE, NOTATION


class GodsGameType(
    GameType[GodsState],
    HasChanceWords,
    HasCoach,
    HasEditor,
    HasEncoding,
    HasLadder,
    HasLesson,
    HasPerspectives,
    HasPuzzles,
    HasReference,
):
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
    attention = (Attention(share=0.4, effort=0.1), Attention(share=0.8, effort=0.1))
    orders = ORDERS
    usual_order = "won"
    reveals = narration.REVEALS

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

    def occasion(self, state: GodsState) -> Occasion:
        return chance.occasion(state)

    def outcome_words(self, state: GodsState, outcome: Move) -> str:
        return chance.outcome_words(state, cast("GodsMove", outcome))

    def luck_stream(self, state: GodsState) -> Hashable:
        """A deck gives the same cards in the same order, however soon they are drawn."""
        kind, seat, _ = state.queue[-1]
        if kind in ("draw", "uncover"):
            return "deck", seat
        return (kind, state.round) if kind == "roll" else (kind, seat, state.round)

    def all_knowing(self, state: GodsState, seat: int) -> GodsKnowledge:
        return GodsKnowledge(laid_open(state, seat), seat)

    def over_the_shoulder(self, state: GodsState, onlooker: int) -> None:
        """The legal moves are the hand."""

    def mid_step(self, state: GodsState, seat: int) -> GodsKnowledge:
        return GodsKnowledge(state, seat)

    def secrets(self, state: GodsState, seat: int) -> list[Secret]:
        return chance.secrets(state, seat)

    def given_away(self, before: GodsState, after: GodsState, seat: int) -> list[str]:
        return chance.given_away(before, after, seat)

    # Most games never need these, so they import their modules late.

    def lesson(self) -> Lesson:
        from mythtable.gods.text.lesson import lesson

        return lesson(self)

    def reference(self, setup: GodsSetup) -> list[Chapter]:
        from mythtable.gods.text.reference import reference

        return reference(setup)

    def editor(self) -> Editor:
        from mythtable.gods.editor import GodsEditor

        return GodsEditor()

    def judge(self) -> Judge:
        from mythtable.gods.bots.master.judge import judge

        return judge()

    def puzzles(self) -> Puzzles[GodsState]:
        from mythtable.gods.puzzles import GodsPuzzles

        return GodsPuzzles()

    def encoding(self, options: Data) -> Encoding:
        from mythtable.gods.encoding import GodsEncoding

        return GodsEncoding(self, options)

    def draw(self, shown: GodsState | Knowledge) -> str:
        from mythtable.gods.display.notebook import draw

        if isinstance(shown, GodsKnowledge):
            return draw(shown.table, shown.seat, self.result)
        assert isinstance(shown, GodsState)
        return draw(shown, None, self.result)
