"""What needs no network: plays that have no point, and lines that spend more cards for the same result."""

from typing import Final

from mythtable.gods.bots import answers
from mythtable.gods.bots.master.features import Observer
from mythtable.gods.bots.master.lines import Line
from mythtable.gods.rules import faith
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.piece import IN_PLAY, LASTING, NEXT_ROUND
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.state import BATTLE, INITIAL, GodsState

_WASTE: Final = 0.05  # the least that a wasted card costs, in log-odds


def sensible(observer: Observer, s: GodsState, moves: list[GodsMove]) -> list[GodsMove]:
    """The moves that could have a point. Those that draw come first, since they tell what else to play."""
    if s.queue and moves[0].kind == "pick":  # the network cannot tell a rival's cards apart, so the order decides
        return answers.picks(s, moves, lambda card: observer.profile(s, card).worth)
    if s.queue:
        return moves
    drawing, others = [], []
    for move in moves:
        if move.kind in ("cast", "equip"):
            profile = observer.profile(s, move.card)
            support = profile.support
            backwards = move.kind == "equip" and support.force() > 0 and profile.curse == (move.seat == s.turn)
            if backwards and (profile.curse or not _stops_a_win(s, move.seat)):
                continue
            can_wait = support.benefit() <= 0 and support.lock <= 0 and not s.setup.cards[move.card].face.to_play
            if s.phase == INITIAL and can_wait:
                continue
            if support.cards > 0:
                drawing.append(move)
                continue
        others.append(move)
    return drawing + others


def _stops_a_win(s: GodsState, ally: int) -> bool:
    """Whether this round would win the game for another rival, and not for this one."""
    needed = s.setup.goal - s.island
    rivals = SEATS[0][s.battling & ~(1 << s.turn)]
    return s.reserves[ally] < needed and any(s.reserves[rival] >= needed for rival in rivals)


def mark_waste(lines: list[Line], seat: int) -> None:
    """Of the lines that leave the dispute decided in one way, those that spend more cards fall behind the rest."""
    results: dict[tuple[int, ...], list[Line]] = {}
    for line in lines:
        s = line.state
        if not line.open and not s.over and (s.queue or (s.phase == BATTLE and not s.battling >> seat & 1)):
            results.setdefault(_result(line, seat), []).append(line)
    for alike in results.values():
        most, odds = -1, 0.0
        for line in alike:
            kept = len(line.state.hands[seat].cards)
            if kept > most or (kept == most and line.odds > odds):
                most, odds = kept, line.odds
        for line in alike:
            if spent := most - len(line.state.hands[seat].cards):
                line.odds, line.wasteful = min(line.odds, odds - _WASTE * spent), True


def _result(line: Line, seat: int) -> tuple[int, ...]:
    s = line.state
    result = [s.island, s.graveyard, s.battling, len(line.unseen), *s.reserves]
    result += [len(hand.cards) for other, hand in enumerate(s.hands) if other != seat]
    if s.table:
        faiths = faith.faiths(s)
        highest = max(faiths)
        result += [int(total == highest) for total in faiths]
        result += sorted([piece.card for piece in s.table if piece.face.final and piece.status == IN_PLAY])
        result += sorted([piece.card for piece in s.table if piece.status in (LASTING, NEXT_ROUND)])
    return tuple(result)
