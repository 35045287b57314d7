"""What a move comes to by the end of the turn, beside another: turns, tasks, dice, favor and the risk of injury."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from math import fsum
from typing import Final, Self

from mythtable.core.abilities.outlook import Claim, Measure, Outlook
from mythtable.core.messages import tr
from mythtable.delphi.coach.voyages import spaces_to_a_task
from mythtable.delphi.rules import turn
from mythtable.delphi.rules.actions.prices import price
from mythtable.delphi.rules.components import CARD, TOP_ROW, count_of
from mythtable.delphi.rules.moves import END, NOTHING, DelphiMove
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text.names import GOD_NAMES

_TURNS: Final = Measure("turns", tr("Turns to finish after this one"), False, least=0.1)
_COMING_TURNS: Final = Measure("turns", tr("Turns to finish after your next"), False, least=0.1)
_TASKS: Final = Measure("tasks", tr("Tasks done this turn"), True, least=0.15)
_UNUSED: Final = Measure("unused-dice", tr("Dice left unused"), False)
_RECOVERY: Final = Measure("recovery", tr("Risk of losing your next turn to injuries"), False, share=True, least=0.03)
_LOADS: Final = Measure("loads", tr("Statues and offerings loaded"), True)
_FAVOR_SPENT: Final = Measure("favor-spent", tr("Favor spent"), False, least=0.5)
_FAVOR: Final = Measure("favor", tr("Favor left"), True, least=0.5)
_CARDS: Final = Measure("cards", tr("Oracle cards left"), True)
_SAILING: Final = Measure("sailing-dice", tr("Dice spent on sailing"), False)
_SPACES: Final = Measure("spaces", tr("Spaces to the nearest task"), False, least=1)
_WAY_HOME: Final = Measure("spaces", tr("Spaces to Zeus"), False, least=1)
_STRUCK: Final = Measure("titan", tr("Risk of injury from the Titan"), False, share=True, least=0.1)
_INJURIES: Final = Measure("injuries", tr("Injuries left"), False)
_KNOWN: Final = Measure("islands", tr("Islands known"), True)
_ROWS: Final = [Measure(f"god-{n}", tr("{god}'s row", god=god), True, least=0.5) for n, god in enumerate(GOD_NAMES)]


@dataclass(frozen=True)
class TurnEnd:
    """One way that the mover's turn can go."""

    odds: float
    steps: tuple[tuple[DelphiState, DelphiMove], ...]  # each move or outcome of chance, with the table before it
    table: DelphiState


class DelphiOutlook(Outlook):
    """`turns` is the judge's estimate. The `search` is slow, so it is made only for claims."""

    slip = 0.25

    def __init__(self, s: DelphiState, turns: float, search: Callable[[], list[TurnEnd]]) -> None:
        self._s, self._turns, self._search = s, turns, search
        self._racing = not turn.is_last_round(s)

    def margin_over(self, other: Self) -> float:
        return other._turns - self._turns if self._racing else 0.0

    def amount(self, margin: float) -> str:
        return tr("{turns:.1f} turns", turns=margin)

    def claims(self, other: Self) -> list[Claim]:
        s = self._s
        in_turn = s.turn == s.to_move and all(step[0] != "first-round" for step in s.queue)
        turns = (_TURNS if in_turn else _COMING_TURNS).claim(self._turns, other._turns, sure=False)
        claims = {turns.kind: turns} if turns and self._racing else {}
        sure = len(self.ends) == len(other.ends) == 1
        for measure, own in self._means.items():
            if measure in other._means and (claim := measure.claim(own, other._means[measure], sure)):
                claims[claim.kind] = claim
        return _without_repeats(claims)

    @cached_property
    def ends(self) -> list[TurnEnd]:
        return self._search()

    @cached_property
    def _means(self) -> dict[Measure, float]:
        """Of each figure that every end has."""
        found = [(end.odds, dict(_figures(self._s, end))) for end in self.ends]
        shared = [measure for _, first in found[:1] for measure in first if all(measure in one for _, one in found)]
        return {measure: fsum(odds * figures[measure] for odds, figures in found) for measure in shared}


def _without_repeats(claims: dict[str, Claim]) -> list[Claim]:
    spent, left = claims.get(_FAVOR_SPENT.kind), claims.get(_FAVOR.kind)
    if spent and left and abs(spent.own + left.own - spent.other - left.other) < _FAVOR.least:
        del claims[left.kind]
    elif spent:  # some of the difference was earned, so only what is left tells the whole of it
        del claims[spent.kind]
    if _TASKS.kind in claims or _LOADS.kind in claims:  # to do a task is to move the nearest one away
        claims.pop(_SPACES.kind, None)
    return list(claims.values())


def _figures(s: DelphiState, end: TurnEnd) -> Iterator[tuple[Measure, float]]:
    """The weightiest first."""
    seat, table = s.to_move, end.table
    before, after = s.players[seat], table.players[seat]
    goes_on = not turn.is_last_round(table)
    yield _TASKS, before.tasks_left() - after.tasks_left()
    if not after.tasks_left():
        yield _WAY_HOME, spaces_to_a_task(table, seat) or 0
    yield _UNUSED, sum(len(was.players[seat].dice) for was, move in end.steps if move == END)
    risks = _titan_risks(table, seat) if goes_on and s.turn == seat else None
    if risks:
        yield _RECOVERY, risks[1]
    if goes_on:
        yield _LOADS, _fetched(after) - _fetched(before)
    yield _CARDS, len(after.cards)
    yield _FAVOR_SPENT, sum(_paid(was, move) for was, move in end.steps)
    yield _FAVOR, after.favor
    if not goes_on:
        return
    if after.tasks_left() and (spaces := spaces_to_a_task(table, seat)) is not None:
        yield _SPACES, spaces
    if risks:
        yield _STRUCK, risks[0]
    yield _INJURIES, len(after.injuries)
    for god in sorted(range(len(_ROWS)), key=lambda god: TOP_ROW - before.gods[god]):
        yield _ROWS[god], after.gods[god]
    if after.shrines_left:
        yield _KNOWN, count_of(table.face_up | after.looked)
    yield _SAILING, sum(move.kind == "sail" and move.source < CARD for _, move in end.steps)


def _paid(s: DelphiState, move: DelphiMove) -> int:
    return int(move.kind == "persist") if move.source == NOTHING else price(s, move)


def _fetched(player: Player) -> int:
    cargo = (player.statues_aboard, player.statues_raised, player.offerings_aboard, player.offerings_made)
    return sum(map(count_of, cargo))


def _titan_risks(s: DelphiState, seat: int) -> tuple[float, float] | None:
    """That the Titan adds an injury, and that the player must then recover. None if the deck may be shuffled first.

    Rivals draw from the same deck, which changes no odds, since nobody knows its order.
    """
    if len(s.injury_deck) < 2 * (seat + 1):
        return None
    player = s.players[seat]
    alike, in_all = turn.injury_limits(s, player)
    draws = partial(_draws, Counter(s.injury_deck))
    struck, recovery = [], []
    for roll in range(1, 7):
        for odds, drawn in draws(int(roll == 6) + int(player.shield < roll)):
            kept = [colour for colour in drawn if not player.heroes >> colour & 1]
            held = player.injuries + kept
            struck.append(odds * bool(kept))
            recovery.append(odds * (len(held) >= in_all or any(held.count(colour) >= alike for colour in held)))
    return round(fsum(struck) / 6, 9), round(fsum(recovery) / 6, 9)


def _draws(deck: Counter[int], count: int) -> Iterator[tuple[float, tuple[int, ...]]]:
    if not count:
        yield 1.0, ()
        return
    for colour, copies in deck.items():
        for odds, rest in _draws(deck - Counter([colour]), count - 1):
            yield odds * copies / deck.total(), (colour, *rest)
