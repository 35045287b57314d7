"""Trying a move on an imagined table, up to the end of the ability that it belongs to."""

from collections.abc import Callable
from typing import Final

from mythtable.core.build import pause
from mythtable.core.state import CHANCE
from mythtable.gods.cards.card import PREVENTIONS
from mythtable.gods.cards.terms import EventKind
from mythtable.gods.rules import faith, flow, phases, plays
from mythtable.gods.rules.events import triggers
from mythtable.gods.rules.moves import NOTHING, GodsMove
from mythtable.gods.rules.reading import occasions
from mythtable.gods.rules.running.acts import OF_TRAILING
from mythtable.gods.rules.state import BATTLE, COURSE, GodsState, Step

Answer = Callable[[GodsState, list[GodsMove]], GodsMove]  # for whoever is asked
Outcome = tuple[float, GodsState]  # with its chance

# It lies where the game's course was, and waits for chance. An empty queue would let a trigger carry the game on.
_STOP: Final[Step] = ("first", 0, ())
_MOST_CARDS: Final = 3  # that are tried as a card that is turned up or picked at random


def after(s: GodsState, move: GodsMove, answer: Answer) -> GodsState:
    """The table once the move has resolved, with middling luck."""
    if s.setup.eventful:
        return outcomes(s, move, answer, 1)[0][1]
    seat = s.to_move
    s = _begun(s, move, [])
    while s.queue:
        if s.to_move == CHANCE:
            urn = s.urn()
            s.apply(s.outcome(urn[len(urn) // 2]))
        else:
            moves = flow.legal_moves(s)
            s.apply(answer(s, moves) if s.to_move == seat and len(moves) > 1 else moves[0])
    if s.phase == BATTLE and not s.over:
        phases.settle_victor(s, seat, ())
    return s


def outcomes(s: GodsState, move: GodsMove, answer: Answer, most: int) -> list[Outcome]:
    """At most so many tables, for the ways in which its dice may fall. All its triggers have resolved."""
    return _resolved(_begun(s, move, _last_steps(s)), answer, 1.0, most)


def _last_steps(s: GodsState) -> list[Step]:
    return [_STOP, ("settle-victor", s.turn, ())] if s.phase == BATTLE else [_STOP]


def _begun(s: GodsState, move: GodsMove, last: list[Step]) -> GodsState:
    """A copy with the move made, and these steps in place of those that would carry the game on."""
    pause()
    s = s.with_hands([hand.quick_copy() for hand in s.hands])
    prompted = bool(s.queue)
    if not prompted:
        plays.play(s, move)
    onward = 0
    for depth, step in enumerate(s.queue):
        if step[0] in COURSE:
            onward = depth + 1
    if not s.over:
        s.queue = last + s.queue[onward:]
    if prompted:
        s.apply(move)
    else:
        flow.settle(s)
    return s


def _resolved(s: GodsState, answer: Answer, chance: float, most: int) -> list[Outcome]:
    while len(s.queue) > 1:
        if s.to_move != CHANCE:
            moves = flow.legal_moves(s)
            s.apply(answer(s, moves) if len(moves) > 1 else moves[0])
            continue
        kind = s.queue[-1][0]
        ways = most if kind == "chance" else min(most, _MOST_CARDS) if kind in ("uncover", "pick-at-random") else 1
        lots = _spread(list(s.urn()), ways)
        if len(lots) == 1:
            s.apply(s.outcome(lots[0][1]))
            continue
        found: list[Outcome] = []
        for share, lot in lots:
            pause()
            twin = s.copy()
            twin.apply(twin.outcome(lot))
            found += _resolved(twin, answer, chance * share, most // len(lots) if kind == "chance" else 1)
        return found
    if not s.over:
        s.queue.clear()
        s.to_move = s.turn
    return [(chance, s)]


def _spread(urn: list[int], most: int) -> list[tuple[float, int]]:
    """Each different lot with its chance, or if they are too many, so many that lie evenly apart."""
    if len(set(urn)) > most:
        urn = [urn[(2 * number + 1) * len(urn) // (2 * most)] for number in range(most)]
    return [(urn.count(lot) / len(urn), lot) for lot in sorted(set(urn))]


def at_turn_end(s: GodsState, answer: Answer, most: int) -> list[Outcome]:
    """Once the cards that wait for the end of this turn have acted, or nothing if there are none."""
    if s.phase != BATTLE or s.over or not _is_awaited(s, "turn-end"):
        return []
    pause()
    s = s.copy()
    s.queue = _last_steps(s)
    triggers.hear(s, occasions.of_entity(s, "turn-end", s.turn))
    s.push("settle-victor", s.turn)
    flow.settle(s)
    return _resolved(s, answer, 1.0, most)


def if_spared(s: GodsState, answer: Answer) -> GodsState | None:
    """The table if the player trails at the end of their turn, and a card keeps them in the battle."""
    seat = s.turn
    if s.phase != BATTLE or s.over or not s.battling >> seat & 1 or not _is_awaited(s, "defeated"):
        return None
    if faith.margin(s, seat) >= 0:
        return None
    pause()
    s = s.copy()
    s.queue = [_STOP, ("act", seat, (OF_TRAILING, 0, NOTHING))]
    flow.settle(s)
    s = _resolved(s, answer, 1.0, 1)[0][1]
    return s if s.battling >> seat & 1 else None


def _is_awaited(s: GodsState, kind: EventKind) -> bool:
    """By a trigger, or for a defeat by a card that prevents or replaces it."""
    for piece in s.table:
        face = piece.face
        for index in face.replacements if kind == "defeated" else face.triggers:
            if any(event.kind == kind for event in face.abilities[index].events):
                return True
        if face.kinds & PREVENTIONS and any(one.event is not None and one.event.kind == kind for one in face.constants):
            return True
    return False
