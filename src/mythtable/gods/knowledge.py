"""What one seat knows of a Battle of the Gods."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from mythtable.core.game_type import Knowledge, Memo
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.move import Answered, Answers, ComingQuestion, Explanation, Move, Reason
from mythtable.gods import coach
from mythtable.gods.display.page_aids import aids, decision
from mythtable.gods.display.standing import has_faith
from mythtable.gods.rules import faith
from mythtable.gods.rules.abilities import sending
from mythtable.gods.rules.hand import Slot
from mythtable.gods.rules.hidden_cards.sampling import as_seen, deal_hand, deal_slots
from mythtable.gods.rules.hidden_cards.secrets import card_names
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.orders import ahead, standing
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.position import write_open
from mythtable.gods.rules.state import BATTLE, GodsState
from mythtable.gods.text import explanations, questions, refusals
from mythtable.gods.text.glossary import glossary
from mythtable.gods.text.legend import legend

if TYPE_CHECKING:
    from rich.console import RenderableType


class GodsKnowledge(Knowledge):
    """`table` is all that lies open, with this seat's own hand. Every other hand is a row of card backs."""

    def __init__(self, s: GodsState, seat: int | None) -> None:
        self.seat = seat
        self.table = s.with_hands([as_seen(s, holder, seat) for holder in range(len(s.hands))])
        self.setup = self.table.setup = s.setup.for_observer(seat)
        if s.queue and s.queue[-1][:2] == ("pick", seat):
            sending.show_to_picker(self.table, s)

    def face_down(self, seat: int) -> int:
        """The player's face-down Entity, if this seat knows it."""
        return self.table.hands[seat].face_down_for(self.seat)

    def to_dict(self) -> Data:
        s, setup = self.table, self.table.setup
        data = write_open(s)
        faiths, parts = (faith.faiths(s), faith.parts(s)) if s.phase >= BATTLE else ([], [])
        for seat, (player, hand) in enumerate(zip(data["players"], s.hands, strict=True)):
            shown = has_faith(s, seat)
            player |= {
                "name": str(setup.seat_names[seat]),  # as moves have it, in every language
                "hand_size": len(hand.cards),
                "deck_size": len(hand.deck),
                **self._hidden_cards(seat),
                "faith": faiths[seat] if shown else None,
                "faith_parts": [[setup.cards[p.card].name, n] for whose, p, n in parts if whose == seat and shown],
            }
        return data

    def _to_dict_beside(self, public: Data) -> Data:
        return public | {
            "players": [player | self._hidden_cards(seat) for seat, player in enumerate(public["players"])]
        }

    def _hidden_cards(self, seat: int) -> Data:
        """What this seat knows of that player's. It is all that differs between observers."""
        setup, hand, own, face_down = self.table.setup, self.table.hands[seat], seat == self.seat, self.face_down(seat)
        held = () if own else hand.glimpse(self.seat).held
        return {
            "hand": card_names(setup, hand.cards) if own else None,
            "known_cards": card_names(setup, held) if held else [],
            "face_down": setup.cards[face_down].name if face_down != HIDDEN else None,
            "top": self._names_in(hand.traced.top) if hand.traced else [],
            "bottom": self._names_in(hand.traced.bottom) if hand.traced else [],
            "on_offer": self._on_offer(seat),
        }

    def _names_in(self, slots: tuple[Slot, ...]) -> list[str | None]:
        return [self.table.setup.cards[slot.card].name if slot.card != HIDDEN else None for slot in slots]

    def _on_offer(self, seat: int) -> list[str]:
        """That player's cards from which this seat is now picking, whether they fit or not."""
        s = self.table
        if not s.queue or s.queue[-1][:2] != ("pick", self.seat) or s.queue[-1][2][0] != seat:
            return []
        return card_names(s.setup, [spot.card for spot in sending.on_offer(s) if spot.card != HIDDEN])

    def imagine(self, luck: Luck) -> GodsState:
        s = self.table.copy()
        for seat, hand in enumerate(s.hands):
            if seat != self.seat:
                deal_hand(s, seat, hand.glimpse(self.seat), luck)
            else:
                deal_slots(hand, luck)
        return s

    def question(self) -> str:
        return questions.question(self.table)

    def explain(self, move: Move) -> Explanation:
        return explanations.explain(self.table, cast("GodsMove", move))

    def reason(self, move: Move, line: Sequence[Move] = ()) -> Reason:
        return coach.reason(self.table, self.imagine, cast("GodsMove", move), line)

    def why_not(self, text: str) -> str:
        return refusals.why_not(self.table, text)

    # Rich is slow to import and only a terminal needs it, so these two import their module late.

    def picture(self, size: tuple[int, int], brief: bool, marked: Move | None = None) -> RenderableType:
        from mythtable.gods.display.terminal import picture

        return picture(self.table, self.seat, brief)

    def status(self) -> RenderableType:
        from mythtable.gods.display.terminal import status

        return status(self.table)

    def glossary(self) -> dict[str, str]:
        return glossary(self.table.setup)

    def legend(self) -> Data:
        return legend(self.table.setup)

    def aids(self, memo: Memo | None = None) -> Data:
        return aids(self.table, self.seat)

    def _aids_beside(self, public: Data, memo: Memo) -> Data:
        return public | {"decision": decision(self.table, self.seat)}

    def by_order(self, order: str | None, moves: Sequence[Move]) -> Move | None:
        return standing.by_order(self.table, order, moves)

    def coming_questions(self, answers: Answers) -> list[ComingQuestion]:
        return [] if self.seat is None else ahead.coming_questions(self.table, self.seat, answers)

    def by_answer(self, answers: Answers, moves: Sequence[Move]) -> Answered | None:
        return ahead.by_answer(self.table, answers, moves)
