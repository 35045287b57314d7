"""What a move comes to by the end of the round, beside another: the battle, the Followers and the cards left.

Both moves are played out on the same imagined deals, and a difference is told only if it stands clear of their luck.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from math import fsum, sqrt
from typing import Final, Self

from mythtable.core.abilities.outlook import Claim, Measure, Outlook
from mythtable.core.luck import Luck
from mythtable.core.messages import tr, trn
from mythtable.core.move import Move
from mythtable.gods.cards.terms import ENTITY
from mythtable.gods.coach.outcome import Imagine
from mythtable.gods.rules import faith
from mythtable.gods.rules.moves import END
from mythtable.gods.rules.state import BATTLE, INITIAL, SETUP, GodsState

Policy = Callable[[GodsState, Luck], Move]  # it must choose from what the seat to move knows

CARD: Final = 0.2  # in Followers: to pray is about 8 cards better than to fight, and about 1.5 Followers worse
_CLEAR: Final = 2.0  # standard errors
_MOST_STEPS: Final = 600  # of one round
_MOST_EVENTS: Final = 1500  # for each deal on average, with those in the policy's searches
_FEWEST_DEALS: Final = 4  # that can show a difference

_WIN: Final = Measure("win", tr("Chance to win the game this round"), True, share=True, least=0.05)
_LOSS: Final = Measure("loss", tr("Risk that a rival wins the game this round"), False, share=True, least=0.05)
_FOLLOWERS: Final = Measure("followers", tr("Your Followers after the round"), True, least=0.2)
_LEADER: Final = Measure("leader", tr("The best rival's Followers after the round"), False, least=0.2)
_CARDS: Final = Measure("cards", tr("Cards left for the next round"), True, least=0.5)
_HELD: Final = Measure("held", tr("Cards in hand after these plays"), True, least=0.5)
_SEEN: Final = Measure("seen", tr("Cards that you know in rivals' hands"), True, least=0.5)
_STRONGEST: Final = Measure("strongest", tr("Printed Faith of your best Entity next round"), True, least=0.5)
_NO_ENTITY: Final = Measure("no-entity", tr("Risk of having no Entity next round"), False, share=True, least=0.1)
_ENTITIES: Final = Measure("entities", tr("Entities in your opening hand"), True, least=0.5)
_OPENER: Final = Measure("opener", tr("Printed Faith of the best Entity in your opening hand"), True, least=0.5)
_REVEALED: Final = Measure("faith", tr("Your Faith after the reveal"), True, least=0.5)
_LEAD: Final = Measure("lead", tr("Your lead in Faith after these plays"), True, least=0.5)
_RIVAL_CARDS: Final = Measure("rival-cards", tr("Cards left to your rivals"), False, least=0.5)
_IMPLIED_BY: Final = {_HELD: _CARDS, _STRONGEST: _NO_ENTITY}


@dataclass(frozen=True)
class RoundEnd:
    """One way that the round can go."""

    planned: GodsState  # once the mover's own line is played, short of ending the turn
    revealed: GodsState | None  # at the battle's first turn, if that was still to come
    table: GodsState  # with the round's notes
    sure: bool  # whether nothing hidden, no luck and no rival's choice had a part
    surely_planned: bool  # the same, up to `planned`


def round_end(s: GodsState, line: Sequence[Move], policy: Policy, luck: Luck) -> RoundEnd:
    """The mover follows the line as far as it is legal. All else is left to the policy."""
    seat, number, rest, blind = s.to_move, s.round, list(line), s.phase < BATTLE
    choices, sure, revealed = Luck.from_seed(luck.seed(), "choices"), not blind, None
    s.notes = []
    while rest and rest[0] != END and s.to_move == seat and s.round == number and rest[0] in (moves := s.moves()):
        s.apply(moves[moves.index(rest.pop(0))])
        while s.is_chance and s.round == number:
            s.apply(s.draw_lot(luck))
            sure = False
    for _ in range(_MOST_STEPS):  # a line stops at luck, and may leave its last card's questions open
        if not s.queue or s.round != number or not (s.is_chance or s.to_move == seat):
            break
        s.apply(s.draw_lot(luck) if s.is_chance else policy(s, choices))
        sure = False
    planned, surely_planned = s.copy(), sure
    if rest[:1] == [END] and s.to_move == seat and s.round == number and END in s.moves():
        s.apply(END)
    for _ in range(_MOST_STEPS):
        if s.over or s.round != number:
            break
        if blind and revealed is None and s.phase == BATTLE and not s.queue:
            revealed = s.copy()
        moves = [] if s.is_chance else s.moves()
        sure &= s.to_move == seat and len(moves) == 1
        s.apply(s.draw_lot(luck) if not moves else moves[0] if len(moves) == 1 else policy(s, choices))
    return RoundEnd(planned, revealed, s, sure, surely_planned)


class _TooMuchWork(Exception):
    pass


class GodsOutlook(Outlook):
    slip = 0.5

    def __init__(self, s: GodsState, imagine: Imagine, line: Sequence[Move], policy: Policy, seeds: list[int]) -> None:
        self._s, self._imagine, self._line, self._policy, self._seeds = s, imagine, line, policy, seeds

    @cached_property
    def ends(self) -> list[RoundEnd]:
        """One for each deal, or for as many as the work allows. Some decks make a round very slow to play."""
        ends, heard = [], count()

        def hear(*_: object) -> None:
            if next(heard) > _MOST_EVENTS * len(self._seeds):
                raise _TooMuchWork

        with suppress(_TooMuchWork):
            for seed in self._seeds:
                luck = Luck.from_seed(seed, "round")
                s = self._imagine(luck)
                s.listener = hear
                ends.append(round_end(s, self._line, self._policy, luck))
        return ends

    def margin_over(self, other: Self) -> float:
        """In Followers ahead of the best rival. Cards count too, unless the game ends."""
        gaps = []
        for own, theirs in zip(self._figures, other._figures, strict=False):
            lead = own[_FOLLOWERS] - own[_LEADER] - theirs[_FOLLOWERS] + theirs[_LEADER]
            gaps.append(lead + (CARD * (own[_CARDS] - theirs[_CARDS]) if _CARDS in own and _CARDS in theirs else 0))
        return _mean(gaps) if _is_clear(gaps) else 0.0

    def amount(self, margin: float) -> str:
        return tr("{followers:.1f} Followers", followers=margin)

    def claims(self, other: Self) -> list[Claim]:
        claims: dict[Measure, Claim] = {}
        planned = all(end.surely_planned for end in self.ends + other.ends)
        played = all(end.sure for end in self.ends + other.ends)
        both = list(zip(self._figures, other._figures, strict=False))
        for measure in self._measures():
            pairs = [(own[measure], theirs[measure]) for own, theirs in both if measure in own and measure in theirs]
            if 2 * len(pairs) > len(both) and _is_clear([own - theirs for own, theirs in pairs]):
                exact = len(set(pairs)) == 1 and (planned if measure in (_LEAD, _HELD) else played)
                own, theirs = (_mean(column) for column in zip(*pairs, strict=True))
                if claim := measure.claim(own, theirs, exact):
                    claims[measure] = claim
        return [claim for measure, claim in claims.items() if _IMPLIED_BY.get(measure) not in claims]

    def _measures(self) -> list[Measure]:
        """The weightiest first."""
        stakes = [_ENTITIES, _OPENER, _WIN, _LOSS, self._battle, _FOLLOWERS, _CARDS, _LEADER]
        return [*stakes, _REVEALED, _LEAD, _HELD, _SEEN, _NO_ENTITY, _STRONGEST, _RIVAL_CARDS]

    @cached_property
    def _battle(self) -> Measure:
        stake = self._s.island
        label = trn(
            "Chance to win the battle for {count} Follower", "Chance to win the battle for {count} Followers", stake
        )
        return Measure("battle", label if stake else tr("Chance to win the battle"), True, share=True, least=0.1)

    @cached_property
    def _figures(self) -> list[dict[Measure, float]]:
        return [dict(self._read(end)) for end in self.ends]

    def _read(self, end: RoundEnd) -> Iterator[tuple[Measure, float]]:
        s, seat, table, planned = self._s, self._s.to_move, end.table, end.planned
        rivals = [other for other in range(s.setup.players) if other != seat]
        yield _WIN, table.over and seat in table.winners
        yield _LOSS, table.over and seat not in table.winners
        if s.victor < 0 and s.phase <= BATTLE:
            yield self._battle, any(note[:2] == ("victor", seat) for note in table.notes or ())
        yield _FOLLOWERS, table.reserves[seat]
        yield _LEADER, max(table.reserves[rival] for rival in rivals)
        if not table.over:
            yield _CARDS, len(table.hands[seat].cards)
            yield _NO_ENTITY, not _entities(table, seat)
            yield _STRONGEST, max(_entities(table, seat), default=0)
            yield _RIVAL_CARDS, sum(len(table.hands[rival].cards) for rival in rivals)
        if s.phase == SETUP:
            yield _ENTITIES, len(_entities(planned, seat))
            yield _OPENER, max(_entities(planned, seat), default=0)
        elif not planned.queue and not planned.over:
            yield _HELD, len(planned.hands[seat].cards)
            yield _SEEN, sum(len(planned.hands[rival].glimpse(seat).held) for rival in rivals)
        if s.phase == INITIAL and end.revealed and end.revealed.battling >> seat & 1:
            yield _REVEALED, faith.faiths(end.revealed)[seat]
        fighting = (planned.phase, planned.round) == (BATTLE, s.round) and planned.battling >> seat & 1
        if s.phase == BATTLE and fighting and planned.victor < 0 and not planned.queue and not planned.over:
            yield _LEAD, faith.margin(planned, seat)


def _entities(s: GodsState, seat: int) -> list[int]:
    """The printed Faith of each in the hand."""
    cards = (s.setup.cards[card] for card in s.hands[seat].cards)
    return [card.faith or 0 for card in cards if card.type == ENTITY]


def _mean(figures: Sequence[float]) -> float:
    return fsum(figures) / len(figures)


def _is_clear(gaps: list[float]) -> bool:
    if (deals := len(gaps)) < _FEWEST_DEALS:
        return False
    mean = _mean(gaps)
    return abs(mean) > _CLEAR * sqrt(fsum((gap - mean) * (gap - mean) for gap in gaps) / (deals - 1) / deals)
