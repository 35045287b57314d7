"""States cut down to one seat's turn, which is all that the tree looks at."""

from mythtable.core.luck import Luck
from mythtable.core.state import CHANCE
from mythtable.delphi.bots.search import adept
from mythtable.delphi.knowledge import DelphiKnowledge
from mythtable.delphi.rules import flow, turn
from mythtable.delphi.rules.gains import take_step
from mythtable.delphi.rules.moves import DelphiMove
from mythtable.delphi.rules.state import DelphiState


def in_opening(s: DelphiState) -> bool:
    return bool(s.queue) and s.queue[0][0] == "first-round"


def at_omen(s: DelphiState) -> bool:
    return bool(s.queue) and s.queue[-1][0] == "omen"


def has_played(s: DelphiState, seat: int) -> bool:
    """Whether the seat's turn in this round is over."""
    return seat < s.turn or (seat == s.turn and at_omen(s))


def turn_of(s: DelphiState, seat: int) -> DelphiState:
    """The seat's turn from here on if it is under way, or else its next one as if that began now."""
    s = s.copy()
    if seat == s.turn and not at_omen(s):
        s.queue = [step for step in s.queue if step[0] != "end-turn"]
        return s
    return begun(s, seat)


def after_omen(s: DelphiState, move: DelphiMove) -> DelphiState:
    """The next turn of the seat that is offered a step on a rival's roll, if it answers so."""
    seat, s = s.to_move, s.copy()
    take_step(s, seat, 0, move)
    return begun(s, seat)


def begun(s: DelphiState, seat: int) -> DelphiState:
    """Changes the state to the start of the seat's turn."""
    s.queue, s.fight, s.to_move = [], None, seat
    s.card_played = s.extra_used = s.apollo = False
    turn.begin_turn(s, seat)
    del s.queue[:-1]
    if not turn.must_recover(s, s.players[seat]):
        flow.settle(s)
    return s


def after_opening(s: DelphiState, seat: int | None, luck: Luck) -> DelphiState:
    """One way that the setup could end, with the choices of `adept`, as this seat would know it."""
    s = s.copy()
    while in_opening(s):
        if s.to_move == CHANCE:
            s.apply(s.draw_lot(luck))
        else:
            s.apply(adept(DelphiKnowledge(s, s.to_move), tuple(flow.legal_moves(s)), luck))
    return DelphiKnowledge(s, seat).table
