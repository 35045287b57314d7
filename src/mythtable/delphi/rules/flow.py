"""The queue. Every reward, prompt, roll and draw waits in it; when it is empty, the player acts.

A step is automatic, a matter of chance, or a choice. Chance with no outcome and a choice with fewer than two
options are passed through.
"""

from collections.abc import Callable, Sequence
from typing import Final

from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.state import CHANCE, OVER
from mythtable.delphi.rules import gains, opening, turn
from mythtable.delphi.rules.actions import action_phase, islands, rewards, tasks
from mythtable.delphi.rules.moves import DelphiMove, choice
from mythtable.delphi.rules.setup import deal_setup
from mythtable.delphi.rules.state import DelphiState

Urn = Callable[[DelphiState, int, int], Sequence[int]]
Options = Callable[[DelphiState, int, int], list[DelphiMove]]
Resolve = Callable[[DelphiState, int, int, DelphiMove], None]

AUTOMATIC: Final[dict[str, Callable[[DelphiState, int, int], None]]] = {
    "remove-statue": opening.remove_statue_tiles,
    "remove-any-shrine": opening.remove_any_shrine_tiles,
    "embark": opening.embark,
    "fit-out": opening.fit_out,
    "first-round": turn.begin_round,
    "next-round": turn.next_round,
    "end-turn": turn.end_turn,
    "discard": gains.discard_oracle_card,
    "descend": gains.return_god,
    "see": islands.see,
    "uncover": islands.uncover,
}

# The lots, what follows from one, and the kind of outcome that a record stores.
CHANCES: Final[dict[str, tuple[Urn, Resolve, str]]] = {
    "sides": (opening.side_pairs, opening.turn_sides, "monsters"),
    "remove-shrine": (opening.shrine_tiles, opening.return_tile, "remove"),
    "remove-monster": (opening.coloured_monster_tiles, opening.remove_for_all, "remove"),
    "remove-offering": (opening.coloured_offering_tiles, opening.remove_for_all, "remove"),
    "offer-ship": (opening.boxed_ships, opening.offer_ship, "ship"),
    "deal-ship": (opening.boxed_ships, opening.take_ship, "ship"),
    "first-roll": (turn.oracle_dice, turn.roll_dice, "roll"),
    "first-injury": (gains.injury_cards, opening.first_injury, "injury"),
    "consult": (turn.oracle_dice, turn.consult, "roll"),
    "titan": (turn.titan_die, turn.titan_attacks, "titan"),
    "battle": (tasks.battle_die, tasks.resolve_battle, "battle"),
    "oracle": (gains.oracle_cards, gains.draw_oracle_card, "oracle"),
    "injury": (gains.injury_cards, gains.draw_injury, "injury"),
    "island": (islands.undealt_tiles, islands.deal_tile, "island"),
    "display": (rewards.equipment_cards, rewards.put_on_display, "display"),
}
ROLLS: Final = ("first-roll", "consult", "titan", "battle")  # their odds are the same in any state

CHOICES: Final[dict[str, tuple[Options, Resolve]]] = {
    "draft": (opening.draft_options, opening.take_ship),
    "pardon": (opening.pardon_options, opening.return_tile),
    "recover": (turn.recover_options, turn.recover),
    "uninjured": (turn.uninjured_options, turn.reward_uninjured),
    "omen": (turn.omen_options, gains.take_step),
    "step": (gains.step_options, gains.take_step),
    "persist": (tasks.persist_options, tasks.persist),
    "peek": (islands.peek_options, islands.peek),
    "chart": (islands.chart_options, islands.chart),
    "landfall": (islands.landfall_options, islands.landfall),
    "cure": (islands.cure_options, islands.cure),
    "companion": (rewards.companion_options, rewards.recruit),
    "equip": (rewards.equip_options, rewards.equip),
    "exalt": (rewards.exalt_options, rewards.exalt),
    "stow": (rewards.stow_options, rewards.stow),
}

RESOLVE: Final[dict[str, Resolve]] = {kind: entry[1] for kind, entry in (CHANCES | CHOICES).items()}

_ODDS: Final[dict[str, list[tuple[Move, float]]]] = {}  # of each roll


class PlayableState(DelphiState):
    """A state joined to the rules. It is a subclass so that they can import its fields without a cycle."""

    def blank(self) -> DelphiState:
        return PlayableState.__new__(PlayableState)

    def moves(self) -> list[Move]:
        return legal_moves(self)  # type: ignore[return-value]  # a new list, so its variance is harmless

    def apply(self, move: object) -> None:
        if not isinstance(move, DelphiMove):
            self.refuse(move)
        if self.queue:
            kind, seat, detail = self.queue.pop()
            RESOLVE[kind](self, seat, detail, move)
        else:
            action_phase.act(self, move)
        settle(self)

    def urn(self) -> Sequence[int]:
        kind, seat, detail = self.queue[-1]
        return CHANCES[kind][0](self, seat, detail)

    def outcome(self, lot: int) -> Move:
        return choice(CHANCES[self.queue[-1][0]][2], lot)

    def chance_outcomes(self) -> list[tuple[Move, float]]:
        if not self.is_chance or self.queue[-1][0] not in ROLLS:
            return super().chance_outcomes()
        kind = self.queue[-1][0]
        return (_ODDS.get(kind) or _ODDS.setdefault(kind, super().chance_outcomes())).copy()


def deal(options: Data, luck: Luck) -> DelphiState:
    """A new map with its islands stocked, and the rest of the setup waiting in the queue."""
    s = PlayableState(deal_setup(options, luck))
    opening.stock_islands(s, luck)
    s.schedule(opening.opening_steps(s.setup))
    return s


def legal_moves(s: DelphiState) -> list[DelphiMove]:
    if s.to_move < 0:
        return []
    if not s.queue:
        return action_phase.action_moves(s)
    kind, seat, detail = s.queue[-1]
    return CHOICES[kind][0](s, seat, detail)


def settle(s: DelphiState) -> None:
    """Work through the queue until chance or a player has something to decide."""
    queue = s.queue
    while queue:
        kind, seat, detail = queue[-1]
        if (chance := CHANCES.get(kind)) is not None:
            if chance[0](s, seat, detail):
                s.to_move = CHANCE
                return
            queue.pop()
        elif (prompt := CHOICES.get(kind)) is not None:
            options = prompt[0](s, seat, detail)
            if len(options) > 1:
                s.to_move = seat
                return
            queue.pop()
            if options:
                prompt[1](s, seat, detail, options[0])
        else:
            queue.pop()
            AUTOMATIC[kind](s, seat, detail)
    if s.to_move != OVER:
        s.to_move = s.turn
