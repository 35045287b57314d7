"""The queue. Every reward, prompt, roll and draw waits in it; when it is empty, the player acts.

A step is automatic, a matter of chance, or a choice. Chance with no outcome and a choice with fewer than two
options are passed through.
"""

from collections.abc import Callable, Sequence
from typing import Final, assert_never, get_args

from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.state import CHANCE, OVER
from mythtable.delphi.rules import gains, opening, turn
from mythtable.delphi.rules.actions import action_phase, islands, rewards, tasks
from mythtable.delphi.rules.kinds import AutomaticStep, ChanceStep, ChoiceStep, OutcomeKind, StepKind
from mythtable.delphi.rules.moves import DelphiMove, choice
from mythtable.delphi.rules.setup import deal_setup
from mythtable.delphi.rules.state import DelphiState

Urn = Callable[[DelphiState, int, int], Sequence[int]]
Options = Callable[[DelphiState, int, int], list[DelphiMove]]
Resolve = Callable[[DelphiState, int, int, DelphiMove], None]
Run = Callable[[DelphiState, int, int], None]


def _automatic(kind: AutomaticStep) -> Run:
    match kind:
        case "remove-statue":
            return opening.remove_statue_tiles
        case "remove-any-shrine":
            return opening.remove_any_shrine_tiles
        case "embark":
            return opening.embark
        case "fit-out":
            return opening.fit_out
        case "first-round":
            return turn.begin_round
        case "next-round":
            return turn.next_round
        case "end-turn":
            return turn.end_turn
        case "discard":
            return gains.discard_oracle_card
        case "descend":
            return gains.return_god
        case "see":
            return islands.see
        case "uncover":
            return islands.uncover
    assert_never(kind)


def _chance(kind: ChanceStep) -> tuple[Urn, Resolve, OutcomeKind]:
    """The lots, what follows from one, and the kind of outcome that a record stores."""
    match kind:
        case "sides":
            return opening.side_pairs, opening.turn_sides, "monsters"
        case "remove-shrine":
            return opening.shrine_tiles, opening.return_tile, "remove"
        case "remove-monster":
            return opening.coloured_monster_tiles, opening.remove_for_all, "remove"
        case "remove-offering":
            return opening.coloured_offering_tiles, opening.remove_for_all, "remove"
        case "offer-ship":
            return opening.boxed_ships, opening.offer_ship, "ship"
        case "deal-ship":
            return opening.boxed_ships, opening.take_ship, "ship"
        case "first-roll":
            return turn.oracle_dice, turn.roll_dice, "roll"
        case "first-injury":
            return gains.injury_cards, opening.first_injury, "injury"
        case "consult":
            return turn.oracle_dice, turn.consult, "roll"
        case "titan":
            return turn.titan_die, turn.titan_attacks, "titan"
        case "battle":
            return tasks.battle_die, tasks.resolve_battle, "battle"
        case "oracle":
            return gains.oracle_cards, gains.draw_oracle_card, "oracle"
        case "injury":
            return gains.injury_cards, gains.draw_injury, "injury"
        case "island":
            return islands.undealt_tiles, islands.deal_tile, "island"
        case "display":
            return rewards.equipment_cards, rewards.put_on_display, "display"
    assert_never(kind)


def _choice(kind: ChoiceStep) -> tuple[Options, Resolve]:
    match kind:
        case "draft":
            return opening.draft_options, opening.take_ship
        case "pardon":
            return opening.pardon_options, opening.return_tile
        case "recover":
            return turn.recover_options, turn.recover
        case "uninjured":
            return turn.uninjured_options, turn.reward_uninjured
        case "omen":
            return turn.omen_options, gains.take_step
        case "step":
            return gains.step_options, gains.take_step
        case "persist":
            return tasks.persist_options, tasks.persist
        case "peek":
            return islands.peek_options, islands.peek
        case "chart":
            return islands.chart_options, islands.chart
        case "landfall":
            return islands.landfall_options, islands.landfall
        case "cure":
            return islands.cure_options, islands.cure
        case "companion":
            return rewards.companion_options, rewards.recruit
        case "equip":
            return rewards.equip_options, rewards.equip
        case "exalt":
            return rewards.exalt_options, rewards.exalt
        case "stow":
            return rewards.stow_options, rewards.stow
    assert_never(kind)


# mypy checks a `match` for every kind, but a table is faster to look in.
AUTOMATIC: Final[dict[StepKind, Run]] = {kind: _automatic(kind) for kind in get_args(AutomaticStep)}
CHANCES: Final[dict[StepKind, tuple[Urn, Resolve, OutcomeKind]]] = {k: _chance(k) for k in get_args(ChanceStep)}
CHOICES: Final[dict[StepKind, tuple[Options, Resolve]]] = {kind: _choice(kind) for kind in get_args(ChoiceStep)}
RESOLVE: Final[dict[StepKind, Resolve]] = {kind: entry[1] for kind, entry in (CHANCES | CHOICES).items()}
_ROLLS: Final[tuple[StepKind, ...]] = ("first-roll", "consult", "titan", "battle")  # their odds never change
_ODDS: Final[dict[StepKind, list[tuple[Move, float]]]] = {}  # of each roll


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
        if not self.is_chance or self.queue[-1][0] not in _ROLLS:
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
