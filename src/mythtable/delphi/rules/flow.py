"""The queue. Every reward, prompt, roll and draw waits in it; when it is empty, the player acts.

A step is automatic, a matter of chance, or a choice. Chance with no outcome and a choice with fewer than two
options are passed through.
"""

from collections.abc import Sequence
from typing import Final, assert_never, get_args

from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.state import CHANCE, OVER
from mythtable.delphi.rules import gains, opening, turn
from mythtable.delphi.rules.actions import action_phase, islands, rewards, tasks
from mythtable.delphi.rules.kinds import AutomaticStep, ChanceStep, ChoiceStep, OutcomeKind, StepKind, WrongKind
from mythtable.delphi.rules.moves import DelphiMove, by_item
from mythtable.delphi.rules.setup import deal_setup
from mythtable.delphi.rules.state import DelphiState

# Compiled, a `match` that calls each rule by name is several times as fast as a table of functions. Its cases are
# tried in turn, so the most frequent come first.


def _run(s: DelphiState, kind: StepKind, seat: int, detail: int) -> None:
    match kind:
        case "end-turn":
            turn.end_turn(s, seat, detail)
        case "discard":
            gains.discard_oracle_card(s, seat, detail)
        case "descend":
            gains.return_god(s, seat, detail)
        case "next-round":
            turn.next_round(s, seat, detail)
        case "see":
            islands.see(s, seat, detail)
        case "uncover":
            islands.uncover(s, seat, detail)
        case "remove-statue":
            opening.remove_statue_tiles(s, seat, detail)
        case "remove-any-shrine":
            opening.remove_any_shrine_tiles(s, seat, detail)
        case "embark":
            opening.embark(s, seat, detail)
        case "fit-out":
            opening.fit_out(s, seat, detail)
        case "first-round":
            turn.begin_round(s, seat, detail)
        case _:
            raise WrongKind[ChanceStep | ChoiceStep](kind)


def _lots(s: DelphiState, kind: StepKind, seat: int, detail: int) -> Sequence[int]:
    """Always in order."""
    match kind:
        case "injury":
            return gains.injury_cards(s, seat, detail)
        case "consult":
            return turn.oracle_dice(s, seat, detail)
        case "oracle":
            return gains.oracle_cards(s, seat, detail)
        case "titan":
            return turn.titan_die(s, seat, detail)
        case "battle":
            return tasks.battle_die(s, seat, detail)
        case "island":
            return islands.undealt_tiles(s, seat, detail)
        case "display":
            return rewards.equipment_cards(s, seat, detail)
        case "sides":
            return opening.side_pairs(s, seat, detail)
        case "remove-shrine":
            return opening.shrine_tiles(s, seat, detail)
        case "remove-monster":
            return opening.coloured_monster_tiles(s, seat, detail)
        case "remove-offering":
            return opening.coloured_offering_tiles(s, seat, detail)
        case "offer-ship":
            return opening.boxed_ships(s, seat, detail)
        case "deal-ship":
            return opening.boxed_ships(s, seat, detail)
        case "first-roll":
            return turn.oracle_dice(s, seat, detail)
        case "first-injury":
            return gains.injury_cards(s, seat, detail)
        case _:
            raise WrongKind[AutomaticStep | ChoiceStep](kind)


def _options(s: DelphiState, kind: StepKind, seat: int, detail: int) -> list[DelphiMove]:
    match kind:
        case "omen":
            return turn.omen_options(s, seat, detail)
        case "recover":
            return turn.recover_options(s, seat, detail)
        case "uninjured":
            return turn.uninjured_options(s, seat, detail)
        case "step":
            return gains.step_options(s, seat, detail)
        case "persist":
            return tasks.persist_options(s, seat, detail)
        case "peek":
            return islands.peek_options(s, seat, detail)
        case "draft":
            return opening.draft_options(s, seat, detail)
        case "pardon":
            return opening.pardon_options(s, seat, detail)
        case "chart":
            return islands.chart_options(s, seat, detail)
        case "landfall":
            return islands.landfall_options(s, seat, detail)
        case "cure":
            return islands.cure_options(s, seat, detail)
        case "companion":
            return rewards.companion_options(s, seat, detail)
        case "equip":
            return rewards.equip_options(s, seat, detail)
        case "exalt":
            return rewards.exalt_options(s, seat, detail)
        case "stow":
            return rewards.stow_options(s, seat, detail)
        case _:
            raise WrongKind[AutomaticStep | ChanceStep](kind)


def _resolve(s: DelphiState, kind: StepKind, seat: int, detail: int, move: DelphiMove) -> None:
    match kind:
        case "omen" | "step":
            gains.take_step(s, seat, detail, move)
        case "injury":
            gains.draw_injury(s, seat, detail, move)
        case "consult":
            turn.consult(s, seat, detail, move)
        case "oracle":
            gains.draw_oracle_card(s, seat, detail, move)
        case "titan":
            turn.titan_attacks(s, seat, detail, move)
        case "recover":
            turn.recover(s, seat, detail, move)
        case "uninjured":
            turn.reward_uninjured(s, seat, detail, move)
        case "battle":
            tasks.resolve_battle(s, seat, detail, move)
        case "persist":
            tasks.persist(s, seat, detail, move)
        case "island":
            islands.deal_tile(s, seat, detail, move)
        case "display":
            rewards.put_on_display(s, seat, detail, move)
        case "sides":
            opening.turn_sides(s, seat, detail, move)
        case "remove-shrine" | "pardon":
            opening.return_tile(s, seat, detail, move)
        case "remove-monster" | "remove-offering":
            opening.remove_for_all(s, seat, detail, move)
        case "offer-ship":
            opening.offer_ship(s, seat, detail, move)
        case "deal-ship" | "draft":
            opening.take_ship(s, seat, detail, move)
        case "first-roll":
            turn.roll_dice(s, seat, detail, move)
        case "first-injury":
            opening.first_injury(s, seat, detail, move)
        case "peek":
            islands.peek(s, seat, detail, move)
        case "chart":
            islands.chart(s, seat, detail, move)
        case "landfall":
            islands.landfall(s, seat, detail, move)
        case "cure":
            islands.cure(s, seat, detail, move)
        case "companion":
            rewards.recruit(s, seat, detail, move)
        case "equip":
            rewards.equip(s, seat, detail, move)
        case "exalt":
            rewards.exalt(s, seat, detail, move)
        case "stow":
            rewards.stow(s, seat, detail, move)
        case _:
            raise WrongKind[AutomaticStep](kind)


def _outcome_kind(kind: ChanceStep) -> OutcomeKind:
    """What a record stores for it."""
    match kind:
        case "oracle" | "titan" | "battle" | "island" | "display":
            return kind
        case "injury" | "first-injury":
            return "injury"
        case "consult" | "first-roll":
            return "roll"
        case "sides":
            return "monsters"
        case "remove-shrine" | "remove-monster" | "remove-offering":
            return "remove"
        case "offer-ship" | "deal-ship":
            return "ship"
    assert_never(kind)


AUTOMATIC: Final[frozenset[StepKind]] = frozenset(get_args(AutomaticStep))
CHOICES: Final[frozenset[StepKind]] = frozenset(get_args(ChoiceStep))
# Each chance step's outcomes, by lot.
CHANCES: Final[dict[StepKind, tuple[DelphiMove, ...]]] = {k: by_item(_outcome_kind(k)) for k in get_args(ChanceStep)}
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
            _resolve(self, kind, seat, detail, move)
        else:
            action_phase.act(self, move)
        settle(self)

    def urn(self) -> Sequence[int]:
        kind, seat, detail = self.queue[-1]
        return _lots(self, kind, seat, detail)

    def sorted_urn(self) -> Sequence[int]:
        return self.urn()

    def outcome(self, lot: int) -> Move:
        return CHANCES[self.queue[-1][0]][lot]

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
    return _options(s, kind, seat, detail)


def settle(s: DelphiState) -> None:
    """Work through the queue until chance or a player has something to decide."""
    queue = s.queue
    while queue:
        kind, seat, detail = queue[-1]
        if kind == "omen":  # too frequent to list its options twice
            if turn.omens(s, seat):
                s.to_move = seat
                return
            queue.pop()
        elif kind in CHANCES:
            if len(_lots(s, kind, seat, detail)):
                s.to_move = CHANCE
                return
            queue.pop()
        elif kind in CHOICES:
            options = _options(s, kind, seat, detail)
            if len(options) > 1:
                s.to_move = seat
                return
            queue.pop()
            if options:
                _resolve(s, kind, seat, detail, options[0])
        else:
            queue.pop()
            _run(s, kind, seat, detail)
    if s.to_move != OVER:
        s.to_move = s.turn
