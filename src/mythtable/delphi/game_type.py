"""The Oracle of Delphi, as the registry sees it."""

from collections.abc import Hashable
from typing import cast

from mythtable.core.abilities.chance import HasChanceWords, Occasion, Part
from mythtable.core.abilities.editor import Editor, HasEditor
from mythtable.core.abilities.encoding import Encoding, HasEncoding
from mythtable.core.abilities.judge import HasCoach, Judge
from mythtable.core.abilities.ladder import Attention, HasLadder, lower_levels
from mythtable.core.abilities.lesson import HasLesson, Lesson
from mythtable.core.abilities.perspectives import HasPerspectives, Secret
from mythtable.core.abilities.puzzles import HasPuzzles, Puzzles
from mythtable.core.abilities.reference import Chapter, HasReference
from mythtable.core.events import Event
from mythtable.core.game_type import GameType, Knowledge
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.messages import joined, tr
from mythtable.core.move import Move
from mythtable.core.state import Note
from mythtable.delphi.bots import search
from mythtable.delphi.bots.careless import CARELESSNESS, careless
from mythtable.delphi.knowledge import DelphiKnowledge
from mythtable.delphi.rules import flow, position, setup
from mythtable.delphi.rules.components import SHIPS
from mythtable.delphi.rules.moves import DelphiMove
from mythtable.delphi.rules.orders import ORDERS
from mythtable.delphi.rules.setup import DelphiSetup
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.rules.turn import tie_break
from mythtable.delphi.text import chance, narration
from mythtable.delphi.text.explanations import GROUPS
from mythtable.delphi.text.glossary import GUIDE, NOTATION
from mythtable.delphi.text.names import card_count, favor_amount


class DelphiGameType(
    GameType[DelphiState],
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
    strategies = search.STRATEGIES | lower_levels(careless, CARELESSNESS, search.adept)
    attention = (Attention(share=0.42, effort=0.25), Attention(share=0.8, effort=0.35))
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

    def occasion(self, state: DelphiState) -> Occasion:
        return chance.occasion(state)

    def outcome_words(self, state: DelphiState, outcome: Move) -> str:
        return chance.outcome_words(cast("DelphiMove", outcome))

    def outcome_parts(self, outcome: Move) -> tuple[Part, ...]:
        return chance.outcome_parts(cast("DelphiMove", outcome))

    def luck_stream(self, state: DelphiState) -> Hashable:
        """An island has the same tile whoever comes first, and a seat the same dice in each round."""
        kind, seat, detail = state.queue[-1]
        return (kind, detail) if kind == "island" else kind if kind == "display" else (kind, seat, state.round)

    def all_knowing(self, state: DelphiState, seat: int) -> DelphiKnowledge:
        knowledge = DelphiKnowledge(state, seat)
        knowledge.table = state.copy()
        return knowledge

    def over_the_shoulder(self, state: DelphiState, onlooker: int) -> DelphiKnowledge:
        knowledge = DelphiKnowledge(state, onlooker)
        knowledge.seat = state.to_move
        return knowledge

    def mid_step(self, state: DelphiState, seat: int) -> DelphiKnowledge:
        """Of two islands that are looked at together, the first is settled before the second."""
        knowledge, hidden = DelphiKnowledge(state, seat), chance.known_to_rivals(state, seat)
        knowledge.table = state.with_tiles([-1 if cloud in hidden else tile for cloud, tile in enumerate(state.tiles)])
        return knowledge

    def secrets(self, state: DelphiState, seat: int) -> list[Secret]:
        return chance.secrets(state, seat)

    def given_away(self, before: DelphiState, after: DelphiState, seat: int) -> list[str]:
        return chance.given_away(before, after, seat)

    # Most games never need these, so they import their modules late.

    def lesson(self) -> Lesson:
        from mythtable.delphi.text.lesson import lesson

        return lesson(self)

    def reference(self, setup: DelphiSetup) -> list[Chapter]:
        from mythtable.delphi.text.reference import reference

        return reference(setup)

    def editor(self) -> Editor:
        from mythtable.delphi.editor import DelphiEditor

        return DelphiEditor()

    def judge(self) -> Judge:
        from mythtable.delphi.bots.master.judge import JUDGE

        return JUDGE

    def puzzles(self) -> Puzzles[DelphiState]:
        from mythtable.delphi.puzzles import DelphiPuzzles

        return DelphiPuzzles()

    def encoding(self, options: Data) -> Encoding:
        from mythtable.delphi.encoding import DelphiEncoding

        return DelphiEncoding(options)

    def draw(self, shown: DelphiState | Knowledge) -> str:
        from mythtable.delphi.display.notebook import draw

        if isinstance(shown, DelphiKnowledge):
            return draw(shown.table, shown.seat, self.result)
        assert isinstance(shown, DelphiState)
        return draw(shown, None, self.result)
